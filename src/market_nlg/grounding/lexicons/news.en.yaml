# How news items show events. A frame is a regular expression on an item, in which {x} stands for the part x. Its
# phrase is made of the item's own words (\g<name>) and a neutral noun. The first frame of each timing that matches wins.
links: {after: [after, following], ahead: [ahead of, before], amid: [amid]}
# Links that say no timing. They fit an event of any.
loose_links: ["on", as, despite, over]
skipped_words: [the, a, an, s, by, from, latest]

parts:
  word: "[A-Z][A-Za-z]*(?:[&.-][A-Za-z]+)*\\.?"
  name: "(?!{common}\\b){word}(?: (?:of |& )?(?!{period}\\b){word}){0,2}"
  common: "(?:The|A|An|As|In|On|At|For|With|After|Why|How|What|Is|Some|Most|More|New|Big|Top|Strong|Weak|Higher|Lower|Record|Global|Quarterly|Annual|Corporate|Company|Companies|Bank|Banks|Oil|Retailers?|Stocks|Wall|Analysts?|Investors|Economists|Markets?|Court|Judge|Report|Study|Survey|Poll|Data|Government|Officials?|Regulator|Watchdog|Minister|Police|Union|Trade|Peace|Debt|Budget|Bailout|Credit|Financial|Economic|Mortgage|Housing|Rate|Key|No|Sources?)"
  place: "(?:U\\.S\\.|US|China|Chinese|Japan|Japanese|UK|U\\.K\\.|British|Britain|German|Germany|French|France|[Ee]uro[ -]?zone|Hong Kong|HK|Greek|Greece|Cyprus|Spain|Spanish|Italy|Italian|Portugal|Ireland|Irish|Ukraine|Russia|Crimea|Iraq|Iran|Syria|Libya|Egypt|Gaza|Yemen|North Korea|Scotland|Scottish)"
  bank: "(?:Fed|FOMC|Federal Reserve|ECB|BOJ|BoJ|BoE|BOE|PBOC|SNB|RBA|RBI|Bank of {word}|{word} central bank)"
  period: "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|January|February|March|April|June|July|August|Sept|September|October|November|December|Q[1-4]|H[12]|FY|\\d{4}|[Qq]uarterly|[Aa]nnual|[Ww]eekly|(?:first|second|third|fourth|1st|2nd|3rd|4th)[- ](?:quarter|qtr|half)|full-year)"
  detail: "(?:(?:{period}|core|official|flash|final|adjusted|net|operating|HSBC|Markit)\\.? ){0,3}"
  indicator: "(?i:jobless claims|jobless rate|unemployment(?: rate)?|(?:nonfarm |private )?payrolls|jobs? (?:growth|gains|openings)|(?:private sector |private )?(?:hiring|employment)|housing starts|(?:new |existing |pending )?home (?:sales|prices)|house prices|home ?builder (?:sentiment|confidence)|factory (?:activity|orders|output|growth)|manufacturing(?: (?:activity|output|growth|PMI))?|services?(?: sector)? (?:activity|growth|PMI)|(?:factory )?PMI|industrial (?:output|production)|durable goods(?: orders)?|machinery orders|retail sales|consumer (?:confidence|sentiment|spending|prices|inflation)|producer prices|inflation|CPI|GDP|economic growth|trade (?:deficit|surplus|gap)|exports)"
  reported: "(?:(?:unexpectedly|barely|sharply|slightly) )?(?:rises?|rose|falls?|fell|drops?|dropped|jumps?|jumped|climbs?|slips?|dips?|slides?|surges?|soars?|tumbles?|plunges?|slumps?|sinks?|gains?|up|down|flat|steady|unchanged|grows?|grew|shrinks?|shrank|contracts?|expands?|slows?|slowed|cools?|eases?|rebounds?|declines?|increases?|improves?|weakens?|narrows?|widens?|accelerates?|picks? up|edges? \\w+|ticks? \\w+|hits? [\\w -]{0,22}(?:high|low)|at [\\w -]{0,22}(?:high|low)|near [\\w -]{0,22}(?:high|low)|beats?|tops?|miss(?:es)?|disappoints?|exceeds?|lags?|doubles?|triples?|stalls?|revised|posts?|points? to|signals?|data (?:shows?|points?|signals?)|report (?:shows?|points?))\\b"
  occasion: "(?:(?:policy |rate |debt |bailout |budget |nuclear |trade |peace |jobs |inflation |GDP )?(?:meeting|minutes|statement|decision|testimony|speech|talks|vote|election|referendum|summit|results|earnings|data|report))"
  policy: "(?i:\\b(?:rates?|policy|stimulus|QE|taper\\w*|bond[- ]buy\\w*|hikes?|easing|eases|inflation|patient|output|francs?)\\b)"
  strife: "(?i:\\b(?:debt|bailout|lenders|creditors|default|aid|loan|austerity|reforms?|IMF|euro zone|crisis|election|referendum|sanctions|troops|rebels|militants|ceasefire|truce|military|war|attacks?|strikes|violence|nuclear|Crimea)\\b)"
  due: "(?:(?:{place} )?(?:jobs (?:data|report)|payrolls(?: data| report)?)|{place} {indicator} (?:data|report)|(?:{bank}|{name}) {occasion}|{bank}(?=$|[,;]))"

# An item that supposes, denies or forecasts shows nothing to have happened.
unsure: "(?i)\\?|\\b(?:not|no|never|deny|denies|denied|may|might|could|would|will|if|seen|sees?|expects?|(?<!than )(?<!than-)expected|likely|unlikely|set to|poised|should|must|poll|preview|rumou?rs?|fake|false)\\b|n't"
# An item about another market's move. What follows the link is what traders are watching.
market_report: "(?i)\\b(?:dollar|euro|yen|sterling|pound|yuan|won|rupee|peso|rouble|franc|aussie|gold|copper|oil|brent|crude|bonds?|bunds?|gilts?|yields?|treasuries|jgbs?|futures|shares|stocks|investors|markets?|traders)\\b.*?\\b(?:on|after|as|ahead of|before|amid|despite|awaits?|eyes?)\\b(.*)"
labels: "^(?:(?:UPDATE \\d+|WRAPUP \\d+|RPT|REFILE|CORRECTED|Exclusive|EXCLUSIVE|Instant [Vv]iew|INSTANT VIEW)\\s*[-:]\\s*)+"

frames:
  - {kind: data, timing: after, phrase: '\g<name> \g<what> data', match: "^(?:(?P<name>{place}|{name}(?= [a-z]|'s| {period}| [A-Z]{3}))(?:'s)? )??{detail}(?P<what>{indicator}) {reported}"}
  - {kind: data, timing: after, phrase: '\g<name> \g<what> data', match: "^(?:(?P<name>{place})(?:'s)? )?(?:[Ss]trong|[Ww]eak|[Ss]olid|[Uu]pbeat|[Tt]epid|[Ss]oft|[Rr]obust) (?P<what>jobs|{indicator}) (?:data|report)"}
  - {kind: data, timing: after, phrase: '\g<name> \g<what> data', match: "^(?P<name>{place}) (?:economy |private sector |employers |companies )?(?:adds?|added|sheds?|shed|creates?|created) [\\w, ]{0,25}(?P<what>jobs)\\b"}
  - {kind: data, timing: after, phrase: '\g<name> \g<what> data', match: "^(?P<name>{place})(?:'s)? (?P<what>economy) (?:grows|grew|shrinks|shrank|contracts|contracted|expands|expanded)", topic: growth}
  - {kind: policy, timing: after, phrase: '\g<name> \g<what> rates', match: "^(?:U\\.S\\. )?(?P<name>{bank}|China) (?:unexpectedly )?(?P<what>cuts|raises|hikes|holds|slashes) (?:key |interest |benchmark )*rates\\b"}
  - {kind: policy, timing: after, phrase: '\g<name> \g<what>', match: "(?:^|[:-] ?)(?:U\\.S\\. )?(?P<name>{bank}) (?P<what>minutes|statement|Beige Book)(?=$|:| (?:shows?|signals?|hints?|reveals?|suggests?|points?))", sure: "yes"}
  - {kind: policy, timing: after, phrase: '\g<name> \g<what>', match: "^(?:U\\.S\\. )?(?P<name>{bank})\\b.*[:-] ?(?P<what>minutes|Beige Book)$", sure: "yes"}
  - {kind: comments, timing: after, phrase: 'comments by \g<name>''s \g<what>', match: "^(?:U\\.S\\. )?(?P<name>{bank})(?:'s| chief| chair| Chair| governor| Governor) (?P<what>{word})(?::| (?:says|said|warns|sees|urges|signals|backs|defends|repeats|vows|hints)\\b)", sure: "yes"}
  - {kind: comments, timing: after, phrase: '\g<name> comments', match: "^(?!{place}\\b)(?P<name>(?!{common}\\b){word})(?: (?:says|warns|urges|vows|signals)\\b)", sure: "yes"}
  - {kind: results, timing: after, phrase: '\g<name> results', match: "^(?!{place}\\b)(?P<name>{name})(?:'s|')? {detail}(?:profit|earnings|revenue|results|loss)s?(?:, \\w+)? {reported}"}
  - {kind: results, timing: after, phrase: '\g<name> results', match: "^(?!{place}\\b)(?P<name>{name}) (?:posts|reports|swings to) [\\w$.% -]{0,35}(?:profit|earnings|revenue|results|loss)\\b"}
  - {kind: deal, timing: after, phrase: '\g<name> deal news', match: "^(?!{place}\\b)(?P<name>{name}) (?:to buy|to acquire|agrees to buy) {word}.*\\b(?:billion|bln) deal\\b", topic: deals}
  - {kind: news, timing: after, phrase: '\g<name> news', match: "^(?:U\\.S\\. )?(?P<name>{bank}|OPEC)(?: [a-z]+s\\b|,)(?=.*{policy})"}

  - {kind: due, timing: ahead, phrase: '\g<what>', match: "\\b(?:[Aa]head of|[Bb]efore|awaits?|awaiting|braces? for) (?:the |key |this week's )?(?P<what>{due})(?![\\w'-])", sure: "yes"}
  - {kind: due, timing: ahead, phrase: '\g<what>', match: "(?:^|\\bas |[,;] )(?P<what>{due}) (?:looms?|awaited|nears|due|next week|tomorrow|later this week)\\b", sure: "yes"}

  - {kind: story, timing: amid, phrase: '\g<name> \g<what>', match: "(?<![\\w-])(?P<name>{place}) (?P<what>(?:debt |political |banking )?(?:crisis|conflict|tensions|turmoil|unrest|standoff|protests|fighting)|(?:debt|bailout|budget|nuclear) talks)\\b(?! (?:is )?(?:over|end))"}
  - {kind: news, timing: amid, phrase: '\g<name> news', match: "^(?P<name>Greece|Cyprus|Ukraine|Russia|Iraq|Iran|Syria|Libya|Egypt|Yemen|Spain|Italy|Portugal|Ireland)(?:'s|,)? (?=.*{strife})", sure: "yes"}

# Other words by which a person may name an event of that kind or topic. They are accepted, and never written.
also:
  data: [data, report, figures, numbers, reading]
  results: [results, earnings, profit, report]
  comments: [comments, remarks, speech]
  policy: [decision, rate, meeting]
  due: [data, report, meeting]
  jobs: [jobs, labor, employment]
  housing: [housing]
  factories: [factory, manufacturing]
  consumers: [consumer]
  inflation: [inflation]
  growth: [growth]
# A tone word needs a word of its own side in the item, and none of the other's.
tones:
  good:
    words: [strong, upbeat, solid, robust, positive, better, encouraging]
    shown_by: "(?i)\\b(?:strong\\w*|upbeat|solid|robust|better|beats?|tops?|exceeds?)\\b"
  bad:
    words: [weak, soft, poor, disappointing, downbeat, tepid, worse]
    shown_by: "(?i)\\b(?:weak\\w*|soft\\w*|poor|disappoint\\w*|downbeat|tepid|worse|miss(?:es)?|lags?)\\b"
# Whose figures matter to any market. Another place's are cited for its own market only.
watched_everywhere: [U.S., US, China, Chinese, Euro zone, euro zone, Eurozone]
# Whose figures a market's headline means if it names no place.
homes: {EUR: [German, Germany, French, France, Spain, Spanish, Italy, Italian], USD: [U.S., US], JPY: [Japan, Japanese], GBP: [UK, U.K., British, Britain], CNY: [China, Chinese], HKD: [Hong Kong, HK, China, Chinese]}
