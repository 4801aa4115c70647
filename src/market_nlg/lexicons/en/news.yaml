# How news items show events. A frame is a regular expression on an item, in which {x} stands for the part x. Its
# phrase is made of the item's own words (the groups name and what) and a neutral noun. The first frame of each
# timing that matches wins.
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
  business: "(?:(?:[A-Z][a-z]+maker|Insurer|Retailer|Miner|Broker-dealer|Brewer|Lender|Builder|Homebuilder|Refiner|Grocer|Railroad) )?"
  period: "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|January|February|March|April|June|July|August|Sept|September|October|November|December|Q[1-4]|H[12]|FY|\\d{4}|[Qq]uarterly|[Aa]nnual|[Ww]eekly|(?:first|second|third|fourth|1st|2nd|3rd|4th)[- ](?:quarter|qtr|half)|full-year)"
  detail: "(?:(?:{period}|core|official|flash|final|adjusted|net|operating|HSBC|Markit)\\.? ){0,3}"
  indicator: "(?i:jobless claims|jobless rate|unemployment(?: rate)?|(?:nonfarm |private )?payrolls|jobs? (?:growth|gains|openings)|(?:private sector |private )?(?:hiring|employment)|housing starts|(?:new |existing |pending )?home (?:sales|prices)|house prices|home ?builder (?:sentiment|confidence)|factory (?:activity|orders|output|growth)|manufacturing(?: (?:sector|activity|output|growth|PMI))?|services?(?: sector)? (?:activity|growth|PMI)|(?:factory )?PMI|industrial (?:output|production)|durable goods(?: orders)?|machinery orders|retail sales|consumer (?:confidence|sentiment|spending|prices|inflation)|producer prices|inflation|CPI|GDP|economic growth|trade (?:deficit|surplus|gap)|exports)"
  reported: "(?:(?:unexpectedly|barely|sharply|slightly) )?(?:rises?|rose|falls?|fell|drops?|dropped|jumps?|jumped|climbs?|slips?|dips?|slides?|surges?|soars?|tumbles?|plunges?|slumps?|sinks?|gains?|up|down|flat|steady|unchanged|grows?|grew|shrinks?|shrank|contracts?|expands?|slows?|slowed|cools?|eases?|rebounds?|declines?|increases?|improves?|weakens?|narrows?|widens?|accelerates?|picks? up|edges? \\w+|ticks? \\w+|hits? [\\w -]{0,22}(?:high|low)|at [\\w -]{0,22}(?:high|low)|near [\\w -]{0,22}(?:high|low)|beats?|tops?|sags?|(?:far |well )?(?:above|below) (?:forecast|estimate|expectation)s?|(?:strong|weak|tepid)(?:er)? (?:than|in {period})|miss(?:es)?|disappoints?|exceeds?|lags?|doubles?|triples?|stalls?|revised|posts?|points? to|signals?|data (?:shows?|points?|signals?)|report (?:shows?|points?))\\b"
  occasion: "(?:(?:policy |rate |debt |bailout |budget |nuclear |trade |peace |jobs |inflation |GDP )?(?:meeting|minutes|statement|decision|testimony|speech|talks|vote|election|referendum|summit|results|earnings|data|report))"
  policy: "(?i:\\b(?:rates?|policy|stimulus|QE|taper\\w*|bond[- ]buy\\w*|hikes?|easing|eases|inflation|patient|output|francs?)\\b)"
  strife: "(?i:\\b(?:debt|bailout|lenders|creditors|default|aid|loan|austerity|reforms?|IMF|euro zone|crisis|election|referendum|sanctions|troops|rebels|militants|ceasefire|truce|military|war|attacks?|strikes|violence|nuclear|Crimea)\\b)"
  release: "(?:{indicator}|jobs|jobless|housing|factory|trade|retail|growth)"
  tone: "(?i:strong|weak|solid|upbeat|tepid|soft|robust|poor|mixed|disappointing|grim|dismal)"
  # A market that the world's news moves, as an item's subject.
  traded: "^(?:U\\.S\\. |US |NY |Spot |German )?(?i:dollar|euro|yen|gold|copper|oil|brent|crude|bonds|bunds|yields|treasuries|futures|global \\w+|world \\w+|commodities|investors|markets)\\b"
  # "On" shows the past only straight after a move: one may also bet on, wait on or focus on what is to come.
  since: "(?:\\b(?:after|following|despite)|(?:\\b(?:gains?|loss(?:es)?|rises?|falls?|highs?|lows?|up|down|higher|lower|sharply|weakens|strengthens|firms|slips|jumps|drops|dips|sinks|slides|rallies|surges|tumbles|percent|pct|(?:vs\\.?|versus|against)(?: the)? \\w+(?:, \\w+)?)|\\$[\\d.,]+) on)"
  acted: "(?= (?!hopes|fears|jitters|nerves|bets|expectations|needs|awaits|looms|nears|is)(?:[a-z]+s|boost|lift|renew|point|dim|ease|help|drive|show|fuel)\\b)"
  ended: "(?=$|[,;:]| ?-)"
  mood: "(?:worries|concerns|fears|hopes|uncertainty|jitters|woes)"
  matter: "(?:debt|growth|slowdown|recession|stimulus|easing|taper|tapering|rate cut|rate hike|budget|fiscal|election|bailout)"
  lasting: "(?! (?:\\w+ ){0,2}(?:eas|fad|reced|abat|wan|dim|subsid|over|end|cool|ebb|dash|lessen|evaporat|calm))"
  troubled: "(?:Greece|Cyprus|Ukraine|Russia|Iraq|Iran|Syria|Libya|Egypt|Yemen|Spain|Italy|Portugal|Ireland)"
  due: "(?:(?:{place} )?(?:jobs (?:data|report)|payrolls(?: data| report)?)|{place} {release} (?:data|report)|(?:{bank}|{name}|{word}'s(?<!Chairman's)) {occasion}|{bank}(?=$|[,;]| meet\\b| outcome))"
  # The parts of `stories`.
  small: "(?i:a|an|the|of|to|in|on|at|by|as|is|are|be|for|from|with|and|or|but|after|amid|over|despite|before|ahead|into|its|his|her|their|our|this|that|another|new|big|more|most|no|not|up|down|off|out|any|some|own|fresh|first|second|next|last|major|deep\\w*|wider|longer|bad|worse|worst|huge|massive|possible|further|how|why|what|who|when|still|now|than|about|against|pct|percent|bln|billion|mln|million|trln|trillion|sources?|reports?|analysis|factbox|timeline|insight|{period})"
  proper: "(?:[Ee]uro[ -]zone|(?!{small}\\b|\\w+-U\\.?S\\b){word}(?: (?:of |& )?(?!{small}\\b){word}){0,2})"
  sector: "(?i:bank|banking|credit|financial|debt|mortgage|subprime|housing|auto|automaker|nuclear|trade|tariff|oil|energy|gas|currency|euro|yen|yuan|virus|coronavirus|budget|fiscal|political|economic|economy|global|liquidity|toxic[ -]assets?|tax|aid|rescue|bailout|stimulus|rating|recession|slowdown|deflation|inflation|contagion|default|growth|recovery|sovereign[ -]debt|stress[ -]test|rate[ -](?:cut|hike))"
  # Any other word that can qualify a noun. Verbs are told by their endings.
  plain: "(?!{small}\\b)(?:[a-z]+us|[a-z][a-z-]+[a-rt-z](?<!ed)(?<!ing)(?<!ly))"
  qualifier: "(?:{proper}(?:'s)?(?: {sector})?|(?:global )?{sector})"
  # "Hopes" and "fears" may be verbs, unless they follow a link or come before a verb of `presses`. These never are.
  gloom: "(?:woes|jitters|gloom|uncertainty|optimism|anxiety)"
  feeling: "(?:{gloom}|worr(?:y|ies)|concerns?|fears?|hopes)"
  presses: "(?:(?:to )?(?:hit|weigh|grow|mount|deepen|drag|drive|push|send|slam|hurt|sink|batter|pummel|rattle|grip|spark|fuel|spread|rise|boost|lift|buoy|persist|linger|loom|return)s?\\b)"
  growing: "(?:(?:renewed|fresh|new|rising|growing|increasing|mounting|deepening|lingering|persistent) )?"
  # The parts of `leanings`.
  rises: "(?:ris(?:e|es|ing)|rose|up|gains?|jumps?|surges?|rall(?:y|ies)|climbs?|soars?|higher|rebounds?|firms|strengthens|highs?|highest|grows?|expands?|widens?)"
  falls: "(?:falls?|fell|down|drops?|slides?|slips?|sinks?|tumbles?|plunges?|slumps?|dives?|lower|lows?|lowest|weakens|dips?|shrinks?|contracts|declines?|sags?|skids?|eases?|slows?|tightens?)"
  inverse: "(?:^yen|\\b(?:jobless (?:claims|rate)|unemployment(?: rate)?|inflation|(?:consumer|producer) prices|cpi|cds|swaps|spreads))"
  risky: "(?:^(?:\\S+ ){0,3}(?:copper|oil|brent|crude|peso|stocks|shares|adrs|futures|won|rand|aussie|euro|canadian dollar|commodities))"
  threat: "(?:tariffs?|sanctions|lockdowns?|war|shutdown|default)"
  # A recession is not among these, since items speak of one long before there is one.
  state: "(?:crisis|turmoil|meltdown|crunch|unrest|war|standoff|outbreak|epidemic|pandemic|lockdowns?|contagion|scandal|shutdown|disaster|slowdown)"
  blow: "(?:vote|referendum|election|bankruptcy|collapse|failure|demise|bailout|rescue|downgrade|default|devaluation|quake|earthquake|tsunami|attacks?|invasion|coup|tariffs|sanctions|intervention|stimulus|rate cuts?|rate hikes?|warning)"
  scheme: "(?:plan|package|deal|bill)"
  averted: "(?<![\\w.&'-])(?<!nd of )(?<!nd to )(?<!for )(?<!avert )(?<!avoid )(?<!prevent )(?<!isk of )(?<!no )(?<!No )(?<!from )(?<!since )(?<!ast )"
  deed: "(?:(?:files|votes) (?:for|to|against)|agrees to|steps down|cuts|slashes|raises|hikes|lifts|lowers|unveils|announces|launches|approves|passes|rejects|blocks|bans|halts|suspends|scraps|drops|downgrades|devalues|rescues|bails out|seizes|imposes|declares|invades|wins|loses|picks|names|fires|recalls|buys|sells|sues|fines|pledges|warns on|withdraws|beats|misses|gets|adopts|agrees|injects|pumps|reaches|seals|revives|expands|guarantees|nationali[sz]es|takes over|trims|(?:strikes|hits)(?= [A-Z]))"
  fate: "(?:fails|collapses|defaults|resigns|quits|intervenes|stalls|explodes|erupts)"
  # A report of prices is no deed: the checker alone may speak of those.
  doer: "(?!\\w+-[a-z]+ )(?!{traded})(?!(?:\\S+ ){1,3}(?i:shares?|stocks?|prices?|index|futures) )(?:{proper}(?:'s)?(?: {plain}){0,3})"
  sum: "(?:(?:up to |about |over )?\\$?\\d[\\d.,]*(?: (?:million|billion|trillion|mln|bln|trln))? (?!pct|percent))"
  thing: "(?!(?:as|after|amid|in|on|at|by|to|for|from|with|over|of|and|but|despite|ahead|again|up|down|off|out|due|pct|percent|[mb]illion|trillion|mln|bln|trln|highs?|lows?|record|ground|gains|losses|below|above|near|big|(?!supply|quarterly)[a-z]+ly|he|she|it|that|which)\\b)[A-Za-z][A-Za-z&.'-]*"
  supposed: "(?i:\\b(?:possible|probab\\w+|chances?|odds|risks?|loom\\w*|coming|threat\\w*|avoid\\w*|avert\\w*|prevent\\w*|warn\\w*|brink|fears?|future|next|averted|ends?|over)\\b)"
  hearsay: "[-:] ?(?:sources?|reports?|paper|media|traders?)$"
  stop: "(?=$|[,;:]| - | -[A-Za-z]| (?:as|after|amid|in|on|at|by|to|for|from|with|over|but|despite|ahead|again)\\b)"

# An item that supposes, denies or forecasts shows nothing to have happened.
unsure: "(?i)\\?|\\b(?:not|no|never|deny|denies|denied|may|might|could|would|will|if|seen|sees?|expects?|(?<!than )(?<!than-)expected|likely|unlikely|set to|poised|should|must|poll|preview|rumou?rs?|fake|false)\\b|n't"
# Nor does one that says so before the end of the event's clause.
to_come: "(?i)\\b(?:next week|next$|tomorrow|postponed|delayed|cancell?ed|braces?|plans? to|to (?:come|speak|watch|set tone))\\b|^\\w+ to (?:gain|rise|fall|drop|rally|slide|climb|stay|hold|test|trade)\\b"
# An item about another market's move. What follows the link is what traders are watching.
market_report: "(?i)\\b(?:dollar|euro|yen|sterling|pound|yuan|won|rupee|peso|rouble|franc|aussie|gold|copper|oil|brent|crude|bonds?|bunds?|gilts?|yields?|treasuries|jgbs?|futures|shares|stocks|investors|markets?|traders)\\b.*?\\b(?:on|after|as|ahead of|before|amid|despite|awaits?|eyes?)\\b(.*)"
labels: "^(?:(?:UPDATE \\d+|WRAPUP \\d+|RPT|REFILE|CORRECTED|Exclusive|EXCLUSIVE|Instant [Vv]iew(?: \\d)?|INSTANT VIEW|Snap analysis|Highlights|HIGHLIGHTS|Text|TEXT)\\s*[-:]\\s*)+"
# In an item that is In Title Case, these words and the verbs of `deed` and `fate` are no names.
title_words: "a an the its of to in on at by as for from with and after amid over ahead before profit profits earnings revenue sales results loss quarterly annual full-year first second third fourth quarter first-quarter second-quarter third-quarter fourth-quarter estimates expectations forecast forecasts outlook guidance dividend buyback jobs staff prices rates stake bid offer merger deal contract lawsuit bankruptcy drug trial product plant new posts reports beat miss top tops rise rises fall falls jump jumps drop surges shares stock record high low may could says sees"

frames:
  - {kind: data, timing: after, phrase: '{name} {what} data', match: "^(?:(?P<name>{place}|{name}(?= [a-z]|'s| {period}| [A-Z]{3}))(?:'s)? )??{detail}(?P<what>{indicator})(?: growth| expansion|, [a-z]+(?: [a-z]+)?)? {reported}"}
  - {kind: data, timing: after, phrase: '{name} {what} data', match: "^(?:(?P<name>{place})(?:'s)? )?{tone} (?P<what>{release}) (?:data|report){acted}"}
  - {kind: data, timing: after, phrase: '{name} {what} data', match: "^{tone} (?P<name>{place}) (?P<what>{release}) (?:data|report){acted}", sure: "yes"}
  - {kind: data, timing: after, phrase: '{name} {what} data', match: "{since}(?: {tone})? (?P<name>{place}) (?P<what>{release}) (?:data|report){ended}", sure: "yes"}
  - {kind: data, timing: after, phrase: '{name} {what} data', match: "^(?P<name>{place}) (?P<what>{release})(?:, \\w+)? (?:data|report) (?:shows?|points?|supports?|signals?|suggests?|boosts?|lifts?|fuels?|improves?|disappoints?|beats?)\\b", sure: "yes"}
  - {kind: data, timing: after, phrase: '{what} data', match: "^(?:U\\.S\\.|US|Dollar|Treasuries) .*{since}(?: {tone})? (?P<what>{release}) (?:data|report){ended}"}
  - {kind: data, timing: after, phrase: '{name} {what} data', match: "^(?P<name>{place}) (?:economy |private sector |employers |companies )?(?:adds?|added|sheds?|shed|creates?|created) [\\w, ]{0,25}(?P<what>jobs)\\b"}
  - {kind: data, timing: after, phrase: '{name} {what} data', match: "^(?P<name>{place})(?:'s)? (?P<what>economy) (?:grows|grew|shrinks|shrank|contracts|contracted|expands|expanded)", topic: growth}
  - {kind: policy, timing: after, phrase: '{name} {what} rates', match: "^(?:U\\.S\\. )?(?P<name>{bank}|China) (?:unexpectedly )?(?P<what>cuts|raises|hikes|holds|slashes) (?:key |interest |benchmark )*rates\\b"}
  - {kind: policy, timing: after, phrase: '{name} {what}', match: "(?:^|[:-] ?)(?:U\\.S\\. )?(?P<name>{bank}) (?P<what>minutes|statement|Beige Book)(?=$|:| (?:shows?|signals?|hints?|reveals?|suggests?|points?))", sure: "yes"}
  - {kind: policy, timing: after, phrase: '{name} {what}', match: "^(?:U\\.S\\. )?(?P<name>{bank})\\b.*[:-] ?(?P<what>minutes|Beige Book)$", sure: "yes"}
  - {kind: policy, timing: after, phrase: '{name} {what}', match: "{traded}.*{since} (?:U\\.S\\. |US )?(?P<name>{bank}) (?P<what>minutes|statement|announcement|(?:rate )?decision){ended}"}
  - {kind: policy, timing: after, phrase: '{name} {what}', match: "{traded}.* after (?:U\\.S\\. |US )?(?P<name>{bank}) (?P<what>rate cut|rate hike){ended}"}
  - {kind: comments, timing: after, phrase: '{name} {what}', match: "{traded}.*{since} (?!{place}\\b)(?P<name>{word})(?:'s)? (?P<what>comments|remarks|testimony|speech){ended}"}
  - {kind: comments, timing: after, phrase: 'comments by {name}''s {what}', match: "[:-] ?(?P<name>{bank})'s (?P<what>{word})$", sure: "yes"}
  - {kind: comments, timing: after, phrase: 'comments by {name}''s {what}', match: "^(?:U\\.S\\. )?(?P<name>{bank})(?:'s| chief| chair| Chair| governor| Governor) (?P<what>[A-Z][a-z]+)(?::|-[a-z]| - | (?:says|said|warns|sees|cites|testifies|urges|signals|backs|defends|repeats|vows|hints)\\b)", sure: "yes"}
  - {kind: comments, timing: after, phrase: '{name} comments', match: "^(?!{place}\\b|\\w+(?:ian|ish|ese)\\b)(?P<name>(?!{common}\\b){word})(?: (?:says|warns|urges|vows|signals|cites|testifies)\\b)", sure: "yes"}
  - {kind: comments, timing: after, phrase: '{name} {what}', match: "^(?:{bank} (?:chief|chair|Chair) )?(?!{place}\\b|{common}\\b)(?P<name>[A-Z][a-z]+)(?:'s)? (?:prepared )?(?P<what>remarks|comments|testimony) (?:at|to|after|on)\\b", sure: "yes"}
  - {kind: results, timing: after, phrase: '{name} results', match: "^{business}(?!{place}\\b)(?P<name>{name})(?:'s|')? {detail}(?:profit|earnings|revenue|results|loss)s?(?:, \\w+)? {reported}"}
  - {kind: results, timing: after, phrase: '{name} results', match: "^{business}(?!{place}\\b)(?P<name>{name}) (?:posts|reports|swings to) [\\w$.% -]{0,35}(?:profit|earnings|revenue|results|loss)\\b"}
  - {kind: deal, timing: after, phrase: '{name} deal news', match: "^{business}(?!{place}\\b)(?P<name>{name}) (?:to buy|to acquire|agrees to buy) {word}.*\\b(?:billion|bln) deal\\b", topic: deals}
  - {kind: news, timing: after, phrase: '{name} news', match: "^(?:U\\.S\\. )?(?P<name>{bank}|OPEC)(?: [a-z]+s\\b|,)(?=.*{policy})"}

  - {kind: due, timing: ahead, phrase: '{what}', match: "\\b(?:[Aa]head of|[Bb]efore|awaits?|awaiting|braces? for|focus (?:turns|turning|shifts) to) (?:the |key |this week's )?(?:U\\.S\\. (?=Fed))?(?P<what>{due})(?![\\w'-])", sure: "yes"}
  - {kind: due, timing: ahead, phrase: '{what}', match: "(?:^|\\bas |[,;] )(?P<what>{due}) (?:looms?|awaited|eyed|nears|due|next week|tomorrow|later this week)\\b", sure: "yes"}

  - {kind: story, timing: amid, phrase: '{name} {what}', match: "(?<![\\w-])(?<!nd of )(?<!for )(?<!avert )(?<!avoid )(?<!prevent )(?<!risk of )(?P<name>{place}) (?P<what>(?:debt |political |banking )?(?:crisis|conflict|tensions|turmoil|unrest|standoff|protests|fighting)|(?:debt|bailout|budget|nuclear) talks)\\b(?! (?:is )?(?:over|end))"}
  - {kind: story, timing: amid, phrase: '{name} {what}', match: "\\b(?:on|amid) (?P<name>{place}|{bank}) (?P<what>{matter} {mood}|(?!hopes){mood})\\b{lasting}"}
  - {kind: story, timing: amid, phrase: '{name} {what}', match: "(?:^|\\bas )(?P<name>{place}|{bank}) (?P<what>{matter} {mood}|concerns|uncertainty|jitters|woes)\\b{lasting}"}
  - {kind: story, timing: amid, phrase: 'focus on {what}', match: "{traded}.*\\b(?:eyes|focus) on (?P<what>{due})(?![\\w'-])"}
  - {kind: story, timing: amid, phrase: 'focus on {what}', match: "{traded}.*[,;] (?P<what>{due}|{bank}|{troubled}) in focus"}
  - {kind: story, timing: amid, phrase: '{what}', match: "{traded}.* (?:on|amid|as) (?P<what>(?:global )?(?:growth|slowdown|recession|inflation|stimulus|earnings) {mood})\\b{lasting}"}
  - {kind: news, timing: amid, phrase: '{what} news', match: "(?P<what>fiscal cliff|debt ceiling|government shutdown|U\\.S\\. (?:budget|fiscal)(?= (?:talks|deal|standoff|impasse|fight|battle)))", sure: "yes"}
  - {kind: news, timing: amid, phrase: '{name} {what} news', match: "(?<![\\w-])(?P<name>{troubled}|Greek|Spanish|Italian|Irish|[Ee]uro zone) (?P<what>debt|bailout|aid|rescue|election|referendum|sanctions)\\b", sure: "yes"}
  - {kind: news, timing: amid, phrase: '{name} {what} news', match: "(?<!NY )\\b(?P<name>{bank}) (?P<what>stimulus|tapering|taper|easing|policy)\\b(?!-)", sure: "yes"}
  - {kind: news, timing: amid, phrase: '{name} news', match: "^(?=.*{strife})(?:.* (?:on|over|in|for|with|to) )?(?P<name>{troubled})(?:'s|,|$| )", sure: "yes"}
  - {kind: news, timing: amid, phrase: '{name} news', match: "^(?:U\\.S\\. )?(?P<name>{bank}) (?:seen|poised|set|likely|may|could|to)\\b.*{policy}", sure: "yes"}

# Frames for what no list of topics foresees. Each that matches counts. Any item has something like these, so one is
# named only if it is the day's story, or a stock's own news.
stories:
  - {kind: deed, timing: after, phrase: '{name} {what} {object}', match: "^(?P<name>{doer}) (?:unexpectedly )?(?P<what>{deed}) {sum}?(?P<object>{thing}(?: {thing}){0,3}){stop}(?!.*{hearsay})"}
  - {kind: deed, timing: after, phrase: '{name} {what}', match: "^(?P<name>{doer}) (?P<what>{fate}){stop}(?! to\\b)(?!.*{hearsay})"}
  - {kind: blow, timing: after, phrase: '{name} {what}', match: "(?:^| )(?:[Aa]fter|following) (?:the )?(?P<name>{qualifier}) (?P<what>{blow}(?: {scheme})?|{scheme}){stop}"}
  - {kind: blow, timing: after, phrase: '{name} {what}', match: "{averted}(?P<name>{proper})(?:'s)? (?P<what>quake|earthquake|tsunami|floods|hurricane)\\b(?!-| (?:risk|warning|drill|season|threat|alert))", sure: "yes"}
  - {kind: deed, timing: after, phrase: '{name} {what} {object}', match: "{traded}.* after (?P<name>{proper}) (?!{rises}|{falls}|says|sees)(?P<what>[a-z]+[a-rt-z]s) (?P<object>{thing}(?: {thing}){0,3})$"}
  - {kind: policy, timing: after, phrase: '{name} {what}', match: "{since} (?P<name>{bank}) (?P<what>(?:[a-z]+ )?(?:move|action|plan|steps)){ended}"}
  - {kind: data, timing: after, phrase: '{name} {what} data', match: "{since} (?P<name>{place}) (?P<what>{indicator}){ended}"}
  - {kind: state, timing: amid, phrase: '{name} {what}', match: "^(?P<name>{place}|Europe)(?: economy)? (?:in|enters|(?:slips|slides|sinks|falls) into) (?P<what>recession)(?=$|[,;:]| as\\b)", sure: "yes"}
  - {kind: state, timing: amid, phrase: '{name} {what}', match: "^(?!.*{supposed}).*?{averted}(?P<name>{qualifier}) (?P<what>{state})\\b(?!-| {mood}| talk)"}
  - {kind: mood, timing: amid, phrase: '{name} {what}', match: "\\b(?:on|amid|by|stokes?|fuels?|fans?|sparks?) (?:[\\w. ]{1,20}(?:,| and) )?{growing}(?P<name>(?:{qualifier}|(?!demand|supply){plain})(?: {state}| {blow}| {scheme})?) (?P<what>{feeling})\\b(?!-){lasting}", sure: "yes"}
  - {kind: mood, timing: amid, phrase: '{name} {what}', match: "(?:^|\\bas |[,;:] |Report-){growing}(?P<name>(?:{qualifier} )?(?:{sector}|{state}|{blow})|{proper}) (?P<what>{gloom}|{feeling}(?= {presses}|$|[,;:]))\\b(?!-){lasting}", sure: "yes"}
  - {kind: novel, timing: amid, phrase: '{what}', match: "{averted}(?P<what>{plain} (?:outbreak|epidemic|pandemic))\\b(?!-){lasting}"}
  - {kind: subject, timing: amid, phrase: '{name} {what} news', match: "{averted}(?P<name>{qualifier}) (?P<what>{blow}(?: {scheme})?|{scheme})\\b(?!-| swap)", sure: "yes"}
# Words that say nothing of an item's subject.
stop_words: "us b c d e h k m n o p q t x a an the of to in on at by as is are be for from with and or but after amid over its has have says say said sees see seen may not no up down new more than s pct percent bln billion mln million news report source sources"
# Words that any story may have, and so are no story themselves.
common_words: "data comment remark result focus profit earning outlook quarter year beat forecast fall rise drop cut hit fear hope uncertainty plan package deal bill rate supply growth economy global world market price demand sale bank debt policy sector activity central oil gold copper dollar hike raise talk aid government"
# The words that count as one.
same_words:
  quake: earthquake
  job: payrolls
  rescue: bailout
  auto: automaker carmaker
  fed: fomc
  virus: coronavirus
  manufacturing: factory factories pmi
  fear: worry worries concerns jitters woes gloom anxiety
  hope: optimism
  crisis: turmoil crunch meltdown
  recession: slowdown downturn
  economy: economic econ
  bank: banking
  euro: eurozone zone europe european
  china: chinese
  japan: japanese
  britain: british uk
  greece: greek
  italy: italian
  spain: spanish
  ireland: irish
  russia: russian
  citigroup: citi
# What it is to fear for each of these. Such a story may stand for months under many names.
feared: {recession: economy growth demand, crisis: bank credit financial debt subprime mortgage}
# An event with one of these may move a whole market.
grave: "(?i)\\b(?:crisis|turmoil|bailouts?|rescue\\w*|bankruptcy|collapse|fail\\w*|recession|fears?|worr(?:y|ies)|concerns?|woes|jitters|gloom|(?:earth)?quake|tsunami|outbreak|pandemic|inva(?:des|sion)|war|downgrades?|devalu\\w+|default|contagion|fallout|disaster|emergency|panic|shock)\\b"
# A mood about the economy at large, which could be said on any day.
commonplace: "(?i)^(?:(?:global|world|us|u\\.s\\.) )?(?:economic|economy|growth)(?: growth)? (?:fears?|worr(?:y|ies)|concerns?|woes|jitters|gloom|hopes?)$"
# Whether an item, in lower case, is good or bad for stocks. The first that matches decides. Talk of help is only a
# little good, since it means that there is trouble. These patterns can have no look-arounds.
leanings:
  - {lean: 1, match: "\\b(?:(?:eases?|calms?|soothes?|allays?) (?:\\w+ ){0,2}(?:fears?|worr\\w+|concerns?)|(?:fears?|worries|concerns) (?:ease|fade|recede|abate))"}
  - {lean: 1, match: "\\b(?:(?:pauses|lifts|scraps|suspends|delays|drops|ends|averts) (?:\\w+ )?{threat}|{threat} (?:pause|truce|relief|averted|ends))\\b"}
  - {lean: -1, match: "\\b(?:fail\\w*|stalls?|reject\\w*|doubts?|s[kc]eptic\\w*|defeat\\w*|delays?|blocks?|opposes?|unclear|uncertain\\w*|not enough|dashe[sd]|fades?|dims?|disappoint\\w*|collapses?|impasse|deadlock)\\b"}
  - {lean: -1, match: "{inverse} (?:\\w+ )?{rises}\\b"}
  - {lean: 1, match: "{inverse} (?:\\w+ )?{falls}\\b"}
  - {lean: -1, match: "{risky} (?:\\w+ )?{falls}\\b"}
  - {lean: 0.3, match: "\\b(?:rescues?|bail(?:s? )?outs?|stimulus|aid|rate cuts?|(?:cuts?|slashes) (?:\\w+ ){0,2}rates?|liquidity|inject\\w*|guarantee\\w*|easing|(?:crisis|debt|bank) (?:deal|plan))\\b"}
  - {lean: -1, match: "\\b(?:fears?|worr\\w+|woes?|concerns?|jitters|gloom\\w*|recession|slowdown|crisis|turmoil|loss(?:es)?|loses?|lost|weak(?:er|ness)?|worst|worse\\w*|grim|bleak|dismal|warns?|warning|hurts?|bankruptcy|defaults|downgrades?|devalu\\w+|fallout|exposure|contagion|panic|disaster|(?:earth)?quake|tsunami|outbreak|pandemic|\\w*virus|inva(?:des|sion)|attacks?|{threat}|miss(?:es)?|layoffs|job cuts|cuts? [\\w, ]{0,15}jobs|sheds?|shock\\w*)\\b"}
  - {lean: 1, match: "\\b(?:hopes?|optimism|strong(?:er)?|upbeat|beats?|tops|boosts?|lifts?|recovery|relief|cheers?|welcomes?|agrees?|deal|truce|ceasefire|progress|better|improv\\w+|bright\\w*)\\b"}
  - {lean: 0, match: "^(?:\\S+ ){0,2}(?:dollar|gold|bonds?|bunds?|gilts?|treasuries|jgbs?|yields?)\\b"}  # These go either way with stocks.
  - {lean: -1, match: "\\b{falls}\\b"}
  - {lean: 1, match: "\\b{rises}\\b"}
# A state of affairs with one of these words is no story of a move the other way.
moods:
  up: [hopes, optimism]
  down: [worry, worries, concern, concerns, fear, gloom, anxiety, default, bankruptcy, downgrade, fears, jitters, woes, uncertainty, crisis, turmoil, meltdown, crunch, recession, slowdown, tensions, contagion]
# An item speaks of an awaited event if it has all the event's words but these.
awaited_words: [us, s, data, report, focus, "on"]
# The monthly jobs report has many names. The private survey of two days before is another event.
jobs_report: "(?i)(?<!private )(?<!ADP )(?<!sector )\\b(?:payrolls?|jobs? (?:data|report|growth|gains|figures|numbers)|(?:unemployment|jobless) rate|(?:adds?|added|sheds?|creates?|loses?) [\\w, ]{0,25}jobs)\\b"
# A central bank's meeting is over once one of these is reported.
decision: "\\b(?:rates?|statement|announcement|decision)\\b"
# An item with one of these may still be waiting for the event that it speaks of.
waiting: "(?i)\\b(?:ahead|before|await\\w*|wait\\w*|eye[sd]?|focus|loom\\w*|due|nears?|caution|cautious|hinges?|bets?|hopes?|pre|later|next)\\b"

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
# What marks an item as a market's own country's. A feed in English is mostly about the United States as it is.
home_terms: {EUR: ECB Germany German France French, JPY: Japan BOJ yen, GBP: Britain BoE sterling, CNY: China PBOC yuan, HKD: China PBOC yuan HK Hong}
# Foreign money can hardly reach these markets, so only their own country's stories move them.
closed_markets: [CNY]
# Whose figures a market's headline means if it names no place.
homes: {EUR: [German, Germany, French, France, Spain, Spanish, Italy, Italian], USD: [U.S., US], JPY: [Japan, Japanese], GBP: [UK, U.K., British, Britain], CNY: [China, Chinese], HKD: [Hong Kong, HK, China, Chinese]}
