# How English questions ask. docs/answers.md explains the sections.
# The patterns are regular expressions over the question in lower case. In those under `numbers` and `cues`, @ is the
# stock, & another series, # a number, ~ a past time, ^ a future one, and = a bare length such as "50-day".
questions:
  common: >-
    the is are was be it its this that what whats where when why how should shall would could will can do does did
    my me we you your of to in on at for with and or but not now any about still going buy sell hold bought stock
    shares price support have has get good up down from here today thoughts
  foreign: >-
    el los las una que por para debo deberia comprar vender acciones donde esta cual es soporte precio mis ahora le les
    des une est dois je faut acheter vendre quel quelle ou du ce cette der das ist ich soll sollte kaufen verkaufen
    aktie wo wie und oder nicht jetzt liegt devo onde qual suporte agora comprare vendere azioni dove il che moet ik
    kopen verkopen waar apakah saham beli jual saya harus nen mua khong bu mi almali hisse czy kupic akcje
  ticker_words: >-
    low all key fast well cost big run open next real play good love hope life cash safe target dow gap call put top max
    best cat coin shop snap spot meta dis pep visa coke
  not_names: >-
    monday tuesday wednesday thursday friday mon tue wed thu fri yesterday tonight last next january february march
    april may june july august september october november december jan feb mar apr jun jul aug sep sept oct nov dec
    christmas calls puts options leaps more some half all back them these mine again long low high ipo ath ah pm pre
    premarket class rating signal usd eur gbp inr jpy cny rmb hkd cad aud rs rsi macd ema sma ma atr kdj vwap ytd mtd
    qtd ttm current latest share closing opening one each
  # A file whose name has only these words does not say whose prices it holds.
  unnamed: >-
    price prices data stock stocks quote quotes export daily history historical table chart bars close file input sample
    test ohlc ohlcv my yahoo stooq investing nasdaq tiingo download eod us sh sz d new copy final series sheet book
  traded_company: '(?:\b(?:[Bb]ought|purchased|own|buy|sell|hold|shorted) (?:[\d,]+ )?(?:shares of |some |my )?|\b(?:price|stock|shares|quote) (?:of|for) )(?P<name>[A-Z][a-z]+|[A-Z]{2,5})\b'
  the_market: '(?i)\bthe (?:(?:whole|overall|broader|stock) )?(?:market|index|benchmark)\b(?! (?:open|close|cap|price|value))'

  characters: "’' ‘' “\" ”\" —- –-"
  keywords: >-
    support resistance bought should target volume average earnings dividend bottom breakout recover tomorrow
    analysis position profit entry selling buying holding happened turnover breakeven bullish bearish bollinger
    drawdown volatility performance yesterday current
  not_typos: >-
    shoulder butt bottle button setting sealing sellin burying busying holing hording profile entre entity emtry bullies
    bullshit learnings currency
  number_words:
    {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
     thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20,
     thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100, thousand: 1000}
  spelt_number: '\b(?:a (?=hundred|thousand))?(?<!\d )(?!one\b(?![- ](?:hundred|thousand)))NUMERAL(?:(?:[- ]|(?<=hundred) and )NUMERAL)*\b'
  scales: {k: 1000, grand: 1000, thousand: 1000, hundred: 100, million: 1000000, lakh: 100000}
  spellings:
    " ?@ ?": " at "
    "p ?& ?l\\b|\\bp/l\\b": pnl
    "&": " and "
    "\\b401k\\b": retirement account
    "\\b10k (?=filing|report)": "annual "
    "(?:[€£₹¥₩]|\\b(?:us|hk|[ac])\\$|\\b(?:usd|eur|gbp|inr|jpy|cny|rmb|hkd|cad|aud|chf|rs)\\b\\.?|\\b(?:usd|inr|rs)) ?(?=\\d)": "$"
    "(?<=\\d) ?(?:[€£₹]|(?:usd|eur|gbp|inr|euros?|pounds|rupees|yen|yuan|dollars?|bucks|quid)\\b)": "$"
    "(?<![\\d.,])(\\d+),(\\d\\d?)\\b(?![,.]\\d)": "\\1.\\2"
    "(?<![\\d.])(\\d\\d) ?cents\\b": "$0.\\1"
    "(?<![\\d.])(\\d) ?cents\\b": "$0.0\\1"
    "(?<=\\d) ?(percent|per cent|pct)\\b": "%"
    "\\b(tomo|tmrw?|tmw|2moro|tomm?orr?ow?)\\b": tomorrow
    "\\b(shud|shld|shd|shoud)\\b": should
    "\\b(wat|wut|wht)(s?)\\b": "what\\2"
    "\\b(what|where|how|it|that|who|when)(?:'s|(?<!it)s)\\b": "\\1 is"
    "\\bhow'd\\b": how did
    "\\bi'?m\\b": i am
    "\\b(today|yesterday)s\\b": "\\1's"
    "\\bgonna\\b": going to
    "\\bgoin\\b": going
    "\\bu\\b": you
    "^y\\b": why
    "\\bavg\\b\\.?": average
    "\\b(bot|bght|brought|bought[a-z]+)\\b": bought
    "\\b(hodl|hld|hodling)\\b": hold
    "\\b(sel|seel)\\b": sell
    "\\b(close|price|high|low|return|volume|range|gain|drop|change|performance) (?:of|for) (?=(?:19|20)\\d\\d\\b(?![$.,]\\d| shares))": "\\1 in "
    "\\bohlc\\b": open high low close
    "\\b(open|high|low|close),(?: and)? (?=(?:the )?(?:open|high|low|close)\\b)": "\\1 and "
    "\\blvl": level
    "(?<![\\d.$])(\\d+)(?:[- ]day)?,(?: and)? (?=(?:\\d+(?:[- ]day)?(?:, and|,| and) )*\\d+[- ]day (?:moving|[se]?ma|average))": "\\1-day and "
    "\\b(?:over|for|across|in) (?:the|its) (?:whole|entire|full) (?:period|history|file|data|series|time)\\b": all time
    "\\b(pull|look|bring) up\\b": show
    "^\\W*good (?:morning|afternoon|evening)\\b": hello
    "\\bpx\\b": price
    "\\bchg\\b": change
    "\\bperf\\b": performance
    "(?<=[a-z] )hi\\b": high
    "\\blo\\b": low
    "(?<![\\d.$])([1369]|12)m(?= (?:return|change|performance|high|low|range))": "\\1-month"
    "\\b(?:previous|prior|prev) (?=close|open|high|low)": "yesterday's "
    "\\bcurrent draw ?down|\\bdraw ?down (?:right )?(?:now|currently|today)": distance from its all time high
    "\\bvol\\b": volume
    "\\b(supp|sup|spt)\\b": support
    "\\b(res|resistence|resist)\\b": resistance
    "\\b(pt|tgt)s?\\b": target
    "\\b(sl|stoploss|stop-loss)\\b": stop loss
    "\\btp\\b": take profit
    "\\bdownside (price )?targets?": next support
    "\\bbreak-?even\\b": break even
    "\\b(shs|shrs|sh)\\b": shares
    "\\b(record|lifetime|historic(?:al)?) (?=high|low|clos|peak)": "all time "
    "\\bath\\b": all time high
    "\\batl\\b": all time low
    "\\b(?:yearly|annual) (?=high|low|range)": "52-week "
    "\\b(?<!since the )(start|beginning|end|high|low) of the (year|month|week|quarter)\\b": "\\1 of this \\2"
    "\\b(?:the )?day before yesterday": 2 days ago
    "\\b(?:(?<=last )|(?<=past )|a )fortnight\\b": 2 weeks
    "\\b(?:on )?(?:the )?(?:last|final) (?:trading )?(?:day|session) (?:of|in) ": "at the end of "
    "\\b(?:on )?(?:the )?first (?:trading )?(?:day|session|(close)) (?:of|in) ": "\\1 on the first session in "
    "\\b(?<!average )(?<!compound )annual (?=return|change|performance|gain)": "yearly "
    "^((?:what is |what was )?(?:the |its |.?'s )?)(week|month|quarter|year)ly (?=(?:return|change|performance|gain)\\W*$)": "\\g<1>1-\\2 "
    "\\ball (?=(?:year|month|week|quarter)\\b)": "this "
    "\\bthe (year|month|week|quarter)'s": "this \\1's"
    "\\b((?:19|20)\\d\\d) year(?:ly)? ": "\\1 "
    "\\b(?:year|yr)[- ]end ((?:19|20)\\d\\d)": "end of \\1"
    "\\b(end|finish|close) (?:out )?(?=(?:19|20)\\d\\d\\b|last (?:year|month|quarter|week))": "close in "
    "\\b(the|its|was|is) (jan(?:uary)?|feb(?:ruary)?|march|april|may|june|july|august|september|october|november|december)(?:'s)? (?=[a-z])": "\\1 in \\2 "
    "([!?.])\\1+": "\\1"

  # Times that the general reader of times lacks, and words that change a measure in a way that cannot be followed.
  future:
    - '\b(?:eo[dwmy]|tonight|by (?:the )?(?:(?:mon|tues|wednes|thurs|fri)day|christmas|close|year[- ]end|end of (?:the )?\w+|20\d\d))\b'
    - '\b(?:in|within) (?:a few|a couple(?: of)?) (?:day|week|month|year)s\b|\b\d+ (?:day|week|month|year)s? (?:from now|ahead|out)\b'
    - '(?:(?<=price )|(?<=\bbe ))in \d+ (?:day|week|month|year)s?\b'
  unread:
    - '\b(?:pre[- ]?market|after[- ]?hours|extended hours|at (?:noon|midday|lunch\w*)|(?:this|in the) (?:morning|afternoon)|(?:last|past|first|an|this) hour)\b'
    - '\b\d\d?(?::\d\d(?: ?[ap]m)?| ?[ap]m)\b|\b\d+[- ]?(?:min(?:ute)?|hour|hr|h)s?\b|\bhourly\b'
    - '(?<![\d$] )\b(?:since|during|before|after|around|on|at) (?:the |its |their |last )*(?:pandemic|covid|crash|crisis|war|election|earnings|split|merger|announcement|news|christmas|thanksgiving|easter|lockdown|recession|sell-?off)(?: day| report)?\b(?<!\bon earnings)(?<!\bon news)'
    - '\b(?:weekly|monthly)(?= (?:rsi|macd|ema|sma|ma|moving|atr|bollinger|stochastic|kdj|candle|chart|volatility|volume))|\bon the (?:weekly|monthly)\b'
    - '\b(?:median|in (?:euros|pounds|yen|rupees|bitcoin|gold|real terms)|(?:after|net of|including|with) (?:tax(?:es)?|fees|commissions?|inflation)|inflation[- ]adjusted|(?:second|third|2nd|3rd)[- ](?=highest|lowest|best|worst|biggest)|on (?:mon|tues|wednes|thurs|fri)days|implied|per (?:week|month))\b'
    - '\b(?:the )?(?:first|second|third|fourth|last|final|\d(?:st|nd|rd|th)) (?:\d+ )?(?:weeks?|days|sessions|months) of\b(?! trading)'
    - '\bon the day (?:it|of|when|that|i)\b(?: \w+)?|\bsince (?:(?:i|we|it) (?:bought|sold|got in|peaked|bottomed|split|crashed)|the last (?:high|low|peak))\b(?!.*\d)'
    - '\b(?:through|thru|until|till|up to) (?:the )?(?:end of )?(?:\d+ )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|20\d\d)\w*'
    - '\b(?:the|that|each|every) (?:year|month|week|quarter)\b'
    - "\\b(?:january|february|april|june|july|august|september|october|november|december)\\b"
  lately: ['lately|recently|of late|(?:in |over )?recent (?:days|weeks|sessions)']
  long_term:
    - 'long[- ]?(?:term|run|haul)|retire|(?:for|in|within|next|wait|hold) (?:a |a few |several |many |the next |another )?(?:\d+\+? )?(?:years?|decades?)\b(?<!this year)(?<!last year)(?! (?:ago|now))|(?:for|in|next) (?:[6-9]|[1-9]\d) months|\d+[- ]year (?:horizon|hold|view|plan|outlook)|years from now|multi-?year|bigger picture'
  clause_ends:
    - '[?!;:]|\.(?!#)|,(?!#)| (?=(?:and|but|so|also) (?:what|how|where|when|why|is|was|did|has|should|am|can|will)\b)'

  # The words that change nothing about these intents' answers, beside those that their cues spell out. An answer with
  # one right figure names any other word as unused. A plural, -ed or -ing may be added. `talk` is no intent: its words
  # only tell that a clause is about the market.
  understood:
    any:
      - ask asked asking friend cheers confirm app account portfolio noob dumb think name
      - a an the is are was were be been am it its this that these those there here s t d ll ve m re i me my we us our
      - you your they their them of to in on at for with as and also so then just please pls plz kindly thanks thank
      - thx hi hey hello ok okay yo um uh hmm well oh sorry quick quickly question curious wonder what whats which how
      - much do does did done has have had having can could would will should tell show give gimme get got find fetch
      - look check pull see let know need want like say read report display provide compute calculate work figure out
      - remind mention help exact exactly actually really roughly approximately approx about around again now right
      - currently current today latest present moment far still yet stock share price priced ticker symbol company inc
      - corp value level number point reading quote info information data file stand stood sit sitting trade trading
      - traded thing one guys anyone any idea according assistant siri alexa google lol bro dude mate man sir by over
      - during within throughout across period time ever all whole entire if whether or go going gone went come
      - came kind sort record history overall historical day session date usd terms select where able possible
      - appreciate way back hit reach reached happen
    quote open high low range from_low distance performance total_return annual_return compare invested: [up]
    streak up_days best leader breadth profit breakeven worth afford percent_price rsi macd: [up]
    quote open high low range performance volume average_volume highest_volume lowest_volume best worst: [daily]
    quote open high low range performance from_high from_low distance mean_price: [dollar bucks]
    quote:
      - close closing closed end finish final last recent most worth cost settle sell eod fetch print per each single
    first_session: [close]
    open: [open opening start began begin bell first morning print]
    high low range from_high from_low:
      - close closing when intraday point peak top bottom high highest low lowest between from set made make touch saw
      - seen extreme most
    range: [difference wide narrow big spread min max minimum maximum]
    from_high from_low distance:
      - percent percentage pct below above under off down away distance near close closer nearer from fallen fell drop
      - dropped risen rose rise fall rebound bounce recover climb gain rally lost lose new many gap
    performance total_return annual_return compare leader laggard breadth invested:
      - percent percentage pct change return gain loss lose lost down rise rose risen fall fell fallen drop dropped
      - move movement perform performance doing net total cumulative from many good bad better worse higher lower
      - green red grow grew grown growth increase decrease decline climb rally make made money flat positive negative
      - big delta shareholder investor close closing end finish since than vs versus compare compared comparison
      - action result progress treat advance slip slide jump gone winner loser basis bps absolute
    total_return: [dividend reinvested include including]
    annual_return: [annual annualized annualised yearly compound compounded rate average per year]
    mean_price: [close closing average mean daily]
    streak:
      - up down green red winning losing rise rose risen rising fall fell fallen falling gain loss many long higher
      - lower close week month run row
    up_days:
      - down many close closed higher lower green red rise rose fall fell gain loss versus vs end finish count total
    best worst:
      - when single percent percentage gain loss return move change perform performance big most week month quarter
      - weekly monthly
    drawdown:
      - max maximum worst biggest largest deepest deep big bad peak trough percent percentage decline fall drop loss
      - from
    volatility:
      - annual annualized annualised historical realized realised return move percent high typical usual average
      - fluctuation swing
    volume turnover average_volume highest_volume lowest_volume:
      - many total when changed hands unit count volume activity active heavy light busy most single
    volume average_volume:
      - than above below vs versus compare compared relative against usual normal average times multiple ratio high
      - low unusual
    worth: [market]
    average_volume: [per mean typical]
    turnover: [rate ratio]
    average cross:
      - simple exponential weighted volume moving average line above below under from close closing sma ema ma dma
    cross: [when last recent recently most cross crossed golden death]
    rsi macd bollinger atr stochastic kdj:
      - indicator oscillator index line signal band upper lower middle k j slow high low too above below strength
      - relative overbought oversold territory positive negative bullish bearish
    atr: [average true range daily]
    atr average cross rsi macd bollinger: [daily period]
    macd: [cross crossed crossover when last golden death]
    last_above last_below: [when last close closed closing finish end recent most recently]
    compare beta correlation:
      - vs versus against relative compare compared between benchmark index market coefficient return move closely
      - outperform underperform ahead behind beat than more less excess
    leader laggard breadth: [list watchlist portfolio name holding among many most best worst top who]
    profit breakeven worth average_cost afford invested percent_price:
      - buy buying bought purchase purchased paid pay cost basis average entry entered own owned hold holding held
      - position long short shorted each apiece per total more another lot some half mine picked grabbed added add
      - from money profit loss gain lose lost losing make made making down ahead behind pnl return percent percentage
      - worth many invest invested investment put spend spent cash budget unit unrealized unrealised paper dollar
      - afford bucks doing red green underwater even break rise but after new only into become grow grown turn no
    profit breakeven average_cost percent_price: [sold sell selling cover covered]
    breakeven distance: [rise climb gain move recover percent percentage need take required before until]
    percent_price: [stop target take above below under higher lower drop fall rise set place trailing]
    talk:
      - already agree potential anybody else nervous massive small finally coming test easy plan part sure yeah yep
      - nope ago every everything always almost least other same side own key zone area view odds possibly probably
      - definitely seem appear starting near next week's bottom top double triple higher lower fly rocket explode sink
      - bleed crazy insane love hate new old mean matter happen taking making getting running selling buying stopping
      - moving rising losing dipping popping setting heading headed further profit risk safe sub x c n o k why when
      - not no don doesn didn isn won wont dont cant never but too very more less good bad big huge great nice hard
      - fast slow soon last long short term think thought feel guess believe hope expect chance likely maybe gonna
      - keep stay start stop ready again ever y all yall everyone someone somebody people folks traders shit damn hell
      - wtf heck fuck fucking omg wow lmao haha please run rip ripping pop dip dump pump tank tanking drop dropping
      - moon crash spike sudden suddenly bounce rally sell off selloff bull bear bullish bearish chart trend uptrend
      - downtrend support resistance breakout break broke gap green red day week month year tomorrow morning open
      - close news reason cause behind happening play entry exit worth late early time dead money recovery recover
      - turn action flat sideways squeeze bag holder load wait waiting enough until till before after only such even
      - much yes something anything nothing wrong deal advice opinion should better best real end into than though
      - because cheap expensive weak strong

  # The role of the number §, by the first rule that fits. A rule's name ends with the role that it gives, or else the
  # number is a mere quantity. A `maybe_` rule holds only for a number near the close.
  numbers:
    percent: ['§ ?%']
    days:
      - '(?<![$])§[- ]?(period|bar)?[- ]?(simple |exponential )?(moving|[sedw]?ma|vwma|mavg|rsi|atr)\b'
      - '\b([se]?ma|vwma) ?[(-]?§|\b(rsi|atr)(\(|-)?§|\b(rsi|atr) §(?=\?|$| (value|reading|now|today))'
      - '(?<![$])§-? ?(/|and|or|,) ?(the )?(#|=)[- ]?(simple |exponential )?(moving|[sed]?ma|average)'
    option:
      - '§\$? ?((jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|week|month)\w* |[~^] )?(calls?|puts?|strike)\b|§[cp]\b'
      - '\b(calls?|puts|put option|options?|strike|contracts?|warrants?|leaps|#\$? put)( price)? (at|for|of) \$?§'
    maybe_since_cost: ['\b(in|long|short|holding) since \$?§']
    shares:
      - '(?<![$])§[- +]?(more |new |extra |whole |@ )?(shares?|stocks|units?|coins?)\b|(?<![$])§ more\b'
      - '\b(bought|buy|own|hold|holding|have|sold|sell|add|added|got|purchased|long|short|shorted|another|and|then|plus) (about |another |like )?§ (of )?(@ |of them |of these )?(at|for|from) '
      - '(^|[,.] )(@ )?§ (@ )?at +\$?#|\b(my|own|hold|bought|buy) § @'
    units:
      - '(?<![$])§ ?(bps?\b|x\b|times|bagger|fold|o.clock|(st|nd|rd|th)\b|q\b|of (them|these|those|it|my))'
      - '§ ?(mil|bil|[mb]n?\b)|§ ?(-|to|or) ?(# ?(%|shares)|=)'
      - '(?<![$])§[- +]?(trading |straight |red |green |more |consecutive )?(day|week|month|year|candle|point|pts|kids|people|lots?|contracts?)'
      - '\b(q|fy|h|covid-?|top )§|§ ?[:/]#|#[:/]§|§[- ]for[- ]#\b.{0,8}split|#[- ]for[- ]§.{0,8}split'
      - '\b(since|by|before|until|during|end of|start of|early|late|mid|year|fy) §(?!\$)'
      - '\b(rsi|macd|p/?e|ratio|eps|beta|yield|revenue|dividend|market cap|volume|float|age|aged|i am) (is |of |at |was )*(about |around |over |under |above |below )?\$?§'
      - '§\$? ?(crude|oil|dividend|eps)\b|(\b(oil|crude|gold|btc|spy|vix)|&) (is |above |below |over |under |hits )+\$?§'
    never_bought: ['(wish|should have|should.ve|could have|would have|almost|never|n.t)( i| you| someone)?( had| have)? (bought|gotten in|got in|entered)\b[^?!,]{0,20}§']
    sale:
      - '\b(sold(?! short)|exited|got out|covered|closed (it|out|(my|the) (position|short))|dumped|cashed out|bought (it |them )?back)\b(?:(?!bought|short|buy)[^?!.,]){0,25}?\b(at|for|around) +\$?§'
    each_cost: ['\b(bought|paid|got|purchased|picked up|cost)\b[^?!]{0,25}§\$? ?(each|apiece|a share|per share|/ ?share|a pop)']
    maybe_cost: ['\bpaid \$?§\$? for #', '(shares|#) (of @ )?for \$?§', '\bbought (@ |it |this )?\$§(?! (of|in|worth))']
    sum:
      - '§\$? (in )?total|total (cost )?(of |is |was )?\$?§|\b(paid|pay) \$?§\$? for (#|the lot|all|my|the shares|them)'
      - '(shares|#) (of @ )?for \$?§|\bbought (@ |it |this )?\$§|§\$? (worth|budget|investment|stake|invested|to (invest|spend|put)|of (@|it|stock|shares))'
      - '\b(invested|invest|investing|put|putting|spent|spend|saved|budget( is| of)?) (in )?(about |around |over |like )?\$?§'
      - '\b(have|got|with|(buy|get|afford)( \w+)? for) (an? |only |about )?(\$§|§\$)(?! (average|cost|entry|stop|target))|\b(buy|afford) with §'
      - '\b(would|will|does|did|can) (an? )?\$?§\$? (have|be worth|become|buy|get|grow|turn|in\b)'
    cost:
      - '(\b(bought|purchased|invested|shorted|short|picked (it |some |this |them )?up|grabbed|loaded|snagged|scooped|acquired|added|entered|chased|fomo.?e?d|aped|(got|jumped|jumed|went|came|am|been|was|all|stuck|trapped|(put|invested) \$?#\$?) in|got (mine|some|this|it|them|@|#)|went long|(am|been) (long|stuck|trapped)|i own|i hold|i have|bag ?hold\w*|bagged|filled|my (position|shares))|(^|[,.!?-] )(long|own|have|got #)|(?<!is )(?<!@ )(?<!it )holding(?! (for|at|around|near|up|steady)))(?![a-z])(?<!should i short)(?:(?!\b(should|will|can|sell|sold(?! short)|stop|target|support|resistance|now|and it|it is|but|if|want|is|buy|add|order|limit|alert|bid|eye|dropped|fell|rose|sitting|trading|term)\b)[^?!.,]){0,55}?\b(at|for|around|near|from|about) +(about |around |like |roughly |an? (average|price|cost) (price |cost )?of )?[$-]* ?§'
      - '(\b(cost|basis|cb|my dca|my average|average (cost|price)|an average of|my entry|entry (price|was)|(my buy|purchase|my buying) price|my buy[- ]in|my price|my buy was|my break even|paid)|(^|[,.!?-] |money |savings |portfolio |@ )in at)( price| basis| cost| point| per share| on @| for @| in @| on this)?( is| was| of| at| around| about| like|:| sits)* *[$-]* ?§'
      - '§\$? ?(average|cost|basis)\b(?!( is)?[: ]+\$?#)|my \$?§\$? (entry|buy|purchase)|is \$?§\$? a good average'
      - '(^|[,.!?;:-] |with |@ |shares |short )(average|entry|buy price):? (is |of |at )?\$?§(?! (good|ok|a good))'
      - '\b(bought|paid|got in|added)\b[^?!.]{0,25}\bat \$?#\$?(, \$?#)*(,| and| then| and again at| and then at) \$?§(?! (at|shares|more))'
      - '(^|[,.!?-] |and |then |another |plus )(@ )?# (more )?(shares )?(of @ |@ )?at +\$?§'
    quantities:
      - '\b(lost|losing|made|make|have) (about |around |over |like )?\$?§'
      - '\b(up|down|dropped|fell|gained|rose|by|another) (about |around |over |like )?\$?§(?! to)'
      - '\bfrom \$?§\$? to|(fell|dropped|down|rose|went|up|sudden) from \$?#\$? to \$?§'
      - '\bin §(?![$])|\b(bought|buy|own|holding|sold|add|added|got|purchased|i hold) (about |another |like )?(@ )?§(?![$s])'
    price:
      - '\$ ?§|§ ?(\$|ish\b|s\b)'
      - '\b(hit|hits|reach|reaches|break|breaks|touch|test|retest|cross|clear|see|pass|reclaim|to|above|below|under|over|past|at|near|around|towards?|target|target of|hold|than|far.{0,25} from) +(the |about |back )?§'
      - '§\+? (hold|going to|be|a good|a fair|the|support|resistance|level|possible|next|soon|again|incoming|today|\^|by|this|realistic)'
      - '\$# ?(-|or|to|and) ?§'
    maybe_price: [§]

  # An intent's cues, and then the flags that qualify an intent. planning/intents.py lists the intents.
  cues:
    quote:
      - "\\b(close[ds]?|closing|settled?|finish(ed)?|end(ed)?)\\b(?! (to|my|the position|above|below|over|under|higher|lower|up|down|green|red|of (?![@&])))|\\bquote\\b|trading (at|for)|(going|selling) for|how much is (it|@|a share|one share|the stock)( stock)?( worth)?( now| today)?\\W*$"
      - "\\b(price|prices|rate)\\b(?! (target|action|predict|cut|hike|range|to|should|do i|would|gives|is a|am i))(?<!good price)(?<!what price)(?<!entry price)(?<!this price)(?<!turnover rate)|(it|@|&|stock|share|one) (stock )?(worth|cost|at)\\W*(~|today|now|$)|where (was|is) (it|@) (trading|at)"
    open: ["\\bopen(ed|ing|s)?\\b(?! (a|an|interest|position)\\b)(?<!market open)(?<!at open)|trading (begin|start)"]
    high: ["\\b(high|highs|highest|peak|peaked|max|maximum|top price|dearest|most expensive)\\b(?! (volume|risk|enough|conviction))(?<!too high)(?<!so high)(?<!volume high)|best (close|closing|price)(?! to)"]
    low: ["\\b(low|lows|lowest|min|minimum|cheapest|trough|bottom price|bottomed (out )?at)\\b(?! (volume|risk|enough|conviction))(?<!too low)(?<!so low)(?<!volume low)|worst (close|closing|price)"]
    range: ["\\brange\\b(?<!true range)|(difference|gap|spread) between.{0,25}\\b(high|low)"]
    from_high: ["\\b(from|off|below|under|near|close (is (it|@) )?to|down from|at|making|hit|made|set) (its |the |an? |their )?(new |recent )?([~=]('s)? ?)?(closing )?(highs?|peak|top)\\b|new ([~=] )?high|(closer|nearer) to.{0,20}\\bhigh\\b"]
    from_low: ["\\b(from|off|above|over|near|close to|up from|at|making|hit|made|set) (its |the |an? |their )?(new |recent )?([~=]('s)? ?)?(closing )?(lows?|trough)\\b|new ([~=] )?low|(from|off) (the|its) bottom|(closer|nearer) to.{0,20}\\blow\\b"]
    performance:
      - "perform|\\breturn(s|ed)?\\b(?! to)|\\bchanged?\\b(?! hands)|\\bfared?\\b|appreciat|depreciat|\\bgain(s|ed)?\\b|\\bmoved?\\b(?<!my move)(?<!next move)(?<!good move)|^\\W*[~=]\\W*$"
      - "how (has|did|is|was|are|have)\\b.{0,30}\\b(do|done|doing|go|going|gone|been|trade)\\b|how (was|is) ~|how (much|many (points|dollars|percent))\\b.{0,25}\\b(up|down|rise|risen|fall|fallen|drop|dropped|lose|lost|grow|grown|climb|make|made|add|added|rall)"
      - "\\b(up|down|red|green|rise|fall|higher|lower) or (up|down|red|green|rise|fall|higher|lower)|\\b(is|was|did|has) (it|@|the (stock|price))( stock)? (go |gone )?(up|down|green|red|rise|risen|fall|fallen|drop|higher|lower)\\b(?! (from|against))"
      - "\\b((higher|lower|cheaper) than|(up|down) from|vs\\.?|versus|compared? (to|with))( (where |what )?it was( in| on)?)? ~|\\b(has|have) (it|@) (been (rising|falling|climbing|dropping|going (up|down))|doubled|tripled|halved)"
    total_return: ["total return|(with|including|incl\\.?|plus|counting) (the )?dividends|dividends? (reinvested|included)"]
    annual_return: ["\\bcagr\\b|(annuali[sz]ed|compound annual|average (annual|yearly)) (rate of )?(return|growth|gain|perf)|return (per|a) year"]
    mean_price: ["\\b(average|mean) (= )?(daily |share |stock |closing )*(price|close)\\b(?<!my average price)(?! (is|was|of) \\$?#)|(trade|close)d? (at )?on average"]
    streak: ["in a row|streak|consecutive|straight (day|session|week|month|gain|loss)|(days|sessions|weeks|months) (straight|running)"]
    up_days: ["(how many|number of|count)\\b.{0,25}\\b(days|sessions|times)\\b.{0,25}\\b(up|down|higher|lower|rise|fall|gain|lose|drop|green|red)|\\b(up|down|green|red|winning|losing|positive|negative) (days|sessions)"]
    best: ["\\b(best|strongest|greenest) (single |one[- ]|trading |= )*(day|session|week|month|quarter|=)|(biggest|largest|greatest|best|top|max\\w*|sharpest) (single[- ]|one[- ]|day |daily |weekly |monthly |= |percent\\w* )*(gain|rise|jump|rally|increase|up|pop|advance)|most (it|@) (has )?(~ )?(risen|gained|rose|jumped)|(day|week|month)\\b.{0,20}(rise|gain|jump) the most"]
    worst: ["\\b(worst|weakest|reddest) (single |one[- ]|trading |= )*(day|session|week|month|quarter|=)|(biggest|largest|greatest|worst|steepest|max\\w*|sharpest) (single[- ]|one[- ]|day |daily |weekly |monthly |= |percent\\w* )*(drop|fall|loss|decline|decrease|down|plunge|sell-?off)|most (it|@) (has )?(~ )?(dropped|fallen|fell|lost)|(day|week|month)\\b.{0,20}(drop|fall|lose) the most"]
    drawdown: ["draw ?down|peak[- ]to[- ](trough|bottom|valley)|\\bmdd\\b"]
    volatility: ["volatil|standard deviation|usually move|typical(ly)? (day|move|daily)|average (daily )?move|choppy|\\bswings\\b"]
    volume: ["volume|liquidity|(shares|stock) (were |was |have |got )?(been )?(traded|changed hands)|how (actively|heavily)|trading activity"]
    average_volume: ["(average|mean|typical|usual|normal) (= )?(daily |trading )*volume|volume average|shares.{0,25}(on average|typical day)|\\badt?v\\b"]
    highest_volume: ["(highest|heaviest|biggest|largest|peak|max\\w*|record|most|busiest) (daily |trading |single[- ]day )*volume|busiest (trading )?(day|session)|most (active|traded) day"]
    lowest_volume: ["(lowest|lightest|smallest|thinnest|min\\w*|least) (daily |trading )*volume|quietest (trading )?(day|session)"]
    turnover: ["turnover"]
    average: ["moving average|\\b([sedw]?ma|vwma)s?\\b|\\b[se]?ma#|#[sed]?ma\\b|= (simple |exponential )?(average|line)\\b(?! (daily |trading )*(volume|true))|\\b(above|below|under|over|is|from) (the|its) =(?=\\W*$| (and|or|at|now|today)\\b|[?,.])|its averages?"]
    cross: ["(golden|death) cross|macd.{0,20}cross|\\bcross(ed|over)\\b.{0,25}(average|[se]?ma\\b|=)|(average|[se]?ma|=)s? (last )?cross|did (it|@) (last )?cross.{0,20}(average|[se]?ma\\b|=)"]
    rsi: ["\\brsi(?![a-z])|relative strength ind|over(bought|sold)"]
    macd: ["macd"]
    bollinger: ["bollinger|\\bbb(ands)?\\b|(upper|lower) band"]
    atr: ["\\batr(?![a-z])|true range"]
    stochastic: ["stoch"]
    kdj: ["\\bkdj\\b"]
    last_above: ["(when|last|~|has (it|@))\\b.{0,25}\\b(above|over|higher than|north of) \\$?#|\\b(closed|been|traded) (above|over) \\$?#|(when|last time).{0,25}this high"]
    last_below: ["(when|last|~|has (it|@))\\b.{0,25}\\b(below|under|lower than|cheaper than|south of) \\$?#|\\b(closed|been|traded) (below|under) \\$?#|(when|last time).{0,25}this (low|cheap)"]
    distance: ["how (far|close|near|much|many|big)\\b.{0,45}\\b(from|to|reach|hit|above|below|is) \\$?#(?!%| shares)|what (percent\\w*|%|rise|gain|drop|move).{0,30}\\b(to|reach|hit) \\$?#|\\bis (it|@) (above|below|over|under) \\$?#"]
    compare: ["\\b(vs|versus|against|relative to|compared? (to|with)|than)\\b\\.? (the )?&|\\b(beat|beats|beating|beaten|outperform\\w*|underperform\\w*|lag\\w*|trail\\w*|outpac\\w+|ke(ep|pt|eping) up with) (the )?(&|market|index)|compare\\b.{0,20}&|(better|worse|more).{0,15}[@&] or [@&]|[@&] or [@&].{0,20}(better|worse|more)"]
    beta: ["\\bbeta\\b"]
    correlation: ["correlat|move(s|d)? (together|with|in line with|in step with) (the )?&"]
    leader: ["(which|what|who)\\b(?! (day|week|month|session|quarter)).{0,40}\\b((rose|gained|risen|up|climbed|rallied|grew|returned) (the )?most|(did|done|doing|performed|performing|is|was) (the )?best(?! (day|week|month|session|close|price|time|entry)))|(top|best|biggest|strongest) (perform\\w+|gainers?|winners?|risers?)|\\bwho led|\\bleader"]
    laggard: ["(which|what|who)\\b(?! (day|week|month|session|quarter)).{0,40}\\b((fell|lost|fallen|down|dropped|declined) (the )?most|(did|done|doing|performed|performing|is|was) (the )?worst(?! (day|week|month|session|close|price|that|case|single)))|(worst|weakest) perform\\w+|(worst|biggest|top) (losers?|fallers?|decliners?)|laggard"]
    breadth: ["how many (of )?(my |the |these )?(stocks|names|symbols|tickers|them|holdings|companies|(?=rose|fell|are (up|down)|were (up|down)|gained))|breadth|advancers"]

    profit: ["\\b(am i|i am|are we) (up|down|in (the )?(profit|red|green|money|black)|losing|making|winning|ahead|under ?water|profitable)\\b(?! #)|how (much|far)\\b.{0,12}\\b(have|did|am|do) i\\b(?! (need|buy|get))|how am i (doing|looking)|\\bmy (\\w+ )?(pnl|profit|gain|loss|return)\\b(?!es)|(did|do|would|will) i (make|lose|gain|earn)"]
    breakeven: ["break even|(back|get) to even|money back|initial investment|recoup|\\bbag|\\bstuck\\b|trapped|recover my|get back to my|my loss(es)? back|made whole"]
    worth: ["shares\\b.{0,20}\\bworth|(value|worth|cost|price) of (my |the )?(# (shares|@)|position|holding|my shares)|(position|holding|stake)s? worth|(cost|need|much) (me )?(to buy|for) # shares|how much (are|is|would|do) (my )?# shares"]
    average_cost: ["\\bmy (new )?(average|cost basis|blended)( cost| price)?( be| become| now)?(?=\\W*$|[?.]| (if|after))|what is (the|my) (new )?average cost"]
    afford: ["how many (whole )?shares\\b(?! (were|was|traded?|changed?|have|are|got))"]
    invested: ["if i('d| had)? (put|invested|bought)|had i (put|invested|bought)|\\$?#\\$? (invested|investment|put in)|(invested|put) \\$?#"]
    percent_price: ["(what|which|where)\\b.{0,30}#%|#% (stop|trailing|gain|profit|loss|target|above|below|higher|lower).{0,25}\\b(be|is|price|where|what)\\b"]
    limit_up: ["limit[- ]up|upper (price )?limit|upper circuit"]
    limit_down: ["limit[- ]down|lower (price )?limit|lower circuit"]

    support: ["support|\\bfloor|key (level|price|area)|levels\\b(?<!these levels)(?<!resistance levels)(?<!bb levels)|#\\$? (going to )?hold\\b|buyers (step|show|come)|(hold|defend) \\$#|demand zone|line in the sand|break to (fall|go|drop)|bounce (level|zone|area)"]
    resistance: ["resistance|ceiling|overhead|key (level|price|area)|levels\\b(?<!these levels)(?<!support levels)(?<!bb levels)|supply zone|break ?out|break(ing)? (through|above|higher)|need to (clear|beat|get (past|above|through))|\\bcapp(ed|ing)"]
    trend: ["trend(?!ing\\W*$)|bullish|bearish|\\bbull\\b|\\bbear\\b|momentum|direction|revers(al|ing)|turn(ed|ing)? (a)?round|\\b(strong|weak)\\b|technical|the chart|consolidat|sideways|pull ?back|correction|steam|rolling over|chart (read|check)"]
    risk: ["\\brisk|\\bsafe\\b|dangerous|downside|worr(y|ied)|be (scared|nervous|concerned)"]
    stop: ["\\bstops?\\b(?! (falling|dropping|going|bleeding|rising|the|this|its))(?<!next stop)|(limit|cap|protect) (my|the) (loss|downside|risk|gain|profit)|(where|what price|what level).{0,20}(cut|bail)|invalidat"]
    target: ["target|upside|how (high|much higher) (can|will|could|might|do)|how far (can|will|could)|next stop|room to (run|grow|go)|top out|the top\\b|what.{0,25}will (hit|reach)\\b"]
    hold:
      - "\\b(?<!if i )(sell|selling|dump|dumping|bail|exit|unload|offload|fold|liquidate|trim|ditch|cover)\\b(?![- ]?off| for\\W*$| short)|\\b(?<!i can )(hold|keep|keeping|holding(?=\\W*$|\\?))\\b(?! (going|falling|dropping|rising|climbing|running|up|#))"
      - "get out|getting out|cut (my |the )?los[st]|cut (it|or)\\b|stay in|ride it|hang (on|in)|what (should|do|can|would) (i|you|we) do|what now|now what|what to do|where do i stand|my (move|play)|give up|walk away|how to handle|take the (loss|l)\\b|jump ship|close (my|the) (position|short)|panic|sit tight|stick with"
    take_profit: ["(take|taking|lock|locking|book|booking|bank) (in )?(some |my |the )?(profit|gain)|cash (out|in)|off the table|let (it|@|my winners?) (run|ride)|(where|what price|when) (to|should i|do i|would you) (sell|exit)|(exit|sell|selling) (price|point|target)"]
    entry:
      - "\\b(buy|buying|buyable|entry|enter|entering|invest|investing|accumulate|nibble|long here)\\b(?<!my entry)(?<!# entry)(?<!my buy)|\\b(get|getting|jump|jumping|hop|go|going|get back|step) in\\b|too late|pull the trigger|(start|open|initiate|starting|take) a (new |small )?position"
      - "\\bgo(ing)? long|load up|pick (some |it )?up|\\bchas(e|ing)|miss(ed)? (my|the) (chance|boat|train|bus)|good (time|price|deal)|bargain|loading( up)?|yolo|all in\\b|ship (has )?sailed|falling knife|on board|btfd?|worth (a shot|it|getting|owning)"
    add: ["\\badd(ing)?\\b|averag(e|ing) (down|up)|(buy|buying|get|grab|pick up|load) (some |a few |# )?more|doubl(e|ing) down|\\bdca\\b|top up|lower my (cost|average|basis)|increase my (position|stake)|scale in"]
    short: ["\\b(should i|time to|can i|good|safe to|worth|anyone|to) (go |sell |be )?short(ing)?\\b(?![- ](term|interest|squeeze))|is (it|@|this) a short|bet against"]
    overview: ["thoughts|opinion|what do you (think|make of)|your (take|view)|analy[sz]|overview|summary|rundown|tell me about|how (is|about) @( stock)?\\W*$|^\\W*@\\W*$"]

    why:
      - "\\bwhy\\b(?! not (buy|sell|hold|add|just))|how come|what (the \\w+ |just |on earth )?(happened|is happening|is going on|is up with|is wrong|gives|caused|is causing|is driving|is behind|is with|did i miss)|reason(?! to|able)|\\bwt[fh]\\b|explain|manipulat"
    timing: ["\\bwhen (will|does|can|could|might|is (it|this|@|the (bottom|bounce))|are we|do (we|you (think|see|expect))|do i (break|get (my|back))|moon|dip|bounce|lambo|breakout|rally|green|recover|\\$?#)|how (long|soon)\\b(?! (is|has|was|ago|did))|how many \\w+ (until|before|till|will)|\\beta\\b"]
    reach: ["\\b(will|can|could|would|might|going|gonna|chance|odds|think|see|we|back)\\b[^.?!]{0,25}\\b(hit|reach|break|touch|test|retest|cross|see|pass|reclaim|to|at|above|below|under|over|be) \\$?#(?! ?(%|shares))|#\\$?\\+? (possible|next|soon|again|incoming|\\^|realistic)"]
    rise: ["(will|can|could|going to|would|might|about to|ready to|think|chance|expect)\\b.{0,35}\\b(up|rise|rally|recover|rebound|bounce|climb|higher|moon|pop|run|rip|soar|fly|double|triple|green|come back|explode|blow|squeeze|take off|pump|surge|jump|gain)\\b|to the moon|any hope|hopium|sustainable|legs\\b|(bounce|rally|rebound|upside|recovery) (coming|likely|due|incoming)|(keep|continue) (going|rising|climbing|running)"]
    fall: ["(will|can|could|going to|would|might|about to|think|chance|expect)\\b.{0,35}\\b(down|fall|drop|crash|tank|lower|dip|sink|red|plunge|collapse|bleed|slide|zero)\\b|bottom|how low (can|will|could)|(keep|continue) (falling|dropping|sinking|bleeding)|more (pain|downside)|done (falling|dropping)|worst (is )?over|dead cat|overdone|(dip|selloff|drop|selling) (is )?over\\b|if it (breaks|loses|falls|drops)"]
    outlook: ["outlook|forecast|predict|prospects|expect|what (is )?next|going to (do|close|open|end|be)|where (will|do|does|is|are)\\b.{0,25}\\b(going|headed|heading|go|end)\\b|(where|what|how) will(?! my)|will (it|@|the \\w+) (close|open|end|be)|next move"]
    news: ["\\bnews|announce|rumou?r|lawsuit|merg(e|ing)|acqui[rs]|buyout|takeover|\\bfda\\b|approval|\\bceo\\b|\\bsplit(?<!the split)|offering|buyback|upgrade|downgrade|analyst|insider|\\bfed\\b|rate (cut|hike)|tariff|election|launch|catalyst|recall|\\bsec\\b|delist|bankrupt|short (interest|squeeze|sellers)|squeeze|\\bipo\\b|conference|\\bevent|\\bdeal with|recession|halt"]
    fundamentals: ["earnings|\\ber\\b|\\beps\\b|revenue|dividend|\\bdivi?\\b|yield|valuation|(over|under)[- ]?(valued|priced)|fair(ly)? (value|priced)|\\bp/?e\\b|price[- ]to[- ](book|earn|sales)|book value|fundamental|balance sheet|\\bdebt|guidance|(?<!what )margins?\\b|cash flow|market cap|net income|outstanding|\\bfloat\\b|employees|salary|return on (equity|assets|capital)|good company|business|management|intrinsic|\\bsales\\b|they report|competit|\\bmoat|product|what does .{0,15}(do|make|sell)\\b|fraud|scam"]
    options: ["\\bcalls\\b|\\bputs\\b|\\boptions?\\b|\\bstrike|\\bleaps\\b|expir|covered call|(call|put) (option|spread)|(#\\$?|\\ba|\\bmy) (call|put)\\b|#[cp]\\b|straddle|iron condor|\\biv\\b|implied vol|theta|warrants?\\b|\\bpremium|\\bfutures\\b|open interest"]
    indicator: ["\\bfib|vwap|ichimoku|elliott|\\b(adx|obv|cci|mfi|sharpe|sortino|alpha|parabolic|williams|keltner|donchian|pivot)\\b|value at risk|head and shoulders|cup (and )?handle|\\b(bull|bear) flag|wedge|double (top|bottom)|divergence|order (book|flow)|dark pool|\\bbid[- ](and )?(ask|price)|\\bspread\\b|\\bgap (fill|to fill)|fill the gap"]
    other: ["(other|which|what|best|any good) stocks?\\b(?! price)|the (whole |overall |broader |stock )?market\\b(?! (open|close|cap|price|value))|\\bsector|\\bpeers|\\bspy\\b|crypto|\\betf|recommend (a|some|me)|price of (oil|gold|gas|silver)|\\b(oil|gold|gas|silver) price"]
    offtopic: ['weather|\bjoke\b|recipe|\bpoem|who (are|made) you|your name|\btax(es)?\b|broker(age)? (fee|account)|which broker|open an account|commission|password|capital of|football|movie|translate|what time|market (open|closed)|how do i (buy|open|transfer|withdraw|log)|what (does|do) .{1,25} mean\b(?! for)|\bwhat is an? (?!good|safe|fair|real|reason|sensible|tight|decent|nice|smart|#|typical|share)']
    follow_up: ['^(and|what about|how about) (~|in \w+|that|the other)\W*$|^why (that|this) \w+\W*$']

    traded: ["\\b(bought|purchased|invested|shorted|entered|got in|jumped in|went (long|short)|put (in )?\\$?#|been (holding|long|short|in)|held|owned|investment|paid|sold)(?![a-z])"]
    is_short: ["\\b(am|been|went|sold|was) short\\b|\\bshorted\\b|\\bmy short\\b(?![- ]term)|(^|[,.] )short (#|at|from|@|position|average)|short position|\\bcover(ed)?\\b(?! call)"]
    before_split: ["\\b(before|pre)[- ]?(the |a |its )?(#[-:/ for]+# )?(reverse |stock )?split"]
    closing: ["\\bclos(e|es|ed|ing)\\b(?! to)"]
    weekly: ["\\b(week|weeks|weekly)\\b"]
    monthly: ["\\b(month|months|monthly)\\b"]
    quarterly: ["\\b(quarter|quarters|quarterly)\\b"]
    longest: ["longest|\\b(most|record)\\b.{0,25}(in a row|consecutive|streak)"]
    half: ["\\bhalf\\b(?![- ](a )?year)"]
    exponential: ["\\bema(?![a-z])|#ema|exponential"]
    volume_weighted: ["vwma|volume[- ]weighted"]
    golden: ["golden"]
    death: ["death"]
    downward: ["#% (stop|trailing|loss|below|lower|drop|fall|down|less|under|decline|dip|pullback|discount|off)|(down|lose|loss of|stop( loss)? (of|at)|drops?|falls?|fell) (by )?#%"]
    from_here: ["from (here|now|today)|(current|last|latest|today's) (price|close)|trailing"]
    says_down: ["(why|how (come|is|are|did|does)|reason|wt[fh]|what (is )?(caus|driv|behind|happen)).{0,40}\\b(down|drop|dropp\\w+|fall|falling|fell|tank\\w*|crash\\w*|red|dump\\w*|plung\\w+|sell[- ]?off|selling off|sink\\w*|bleeding)\\b"]
    says_up: ["(why|how (come|is|are|did|does)|reason|wt[fh]|what (is )?(caus|driv|behind|happen)).{0,40}\\b(up|rise|rising|rose|rally\\w*|green|jump\\w*|spik\\w+|surg\\w+|soar\\w*|pump\\w*|ripping|flying|mooning)\\b"]
    limit_price: ["(price|upper|lower) limit|limit[- ](up|down) price"]
    day_extreme: ["(today|day|session).s (high|low)|(high|low) of the day"]
    # Figures that nothing here works out, and that a model would take for the nearest that it knows.
    unknown:
      - "deviation of (the |its )?(share |closing )?(price|close)|how many (trading )?(days|weeks|months|times) (did|has|was) (it|@) (beat|outperform|underperform|lag)"
      - "\\bon (the |its )?(up|down|green|red) days|shares (do|would|will) i need"
      - "\\bwas\\b.{0,25}\\bat the (high|low)\\b|\\bday (it|@) (hit|made|set|reached)|\\b(high|low) (above|below|over|under) the (high|low)\\b"
      - "(average|mean) (daily|weekly|monthly) (return|gain|loss)|(highest|lowest|average) open(ing)?\\b|\\bgap\\b.{0,12}\\bopen|opening gap"
      - "how (many (trading )?(days|sessions|times)|often|long has)\\b(?!.{0,30}(in a row|straight|until|till)).{0,30}\\b((above|below|over|under|more than|at least) (its |the |\\$)?[#=]|since the)"
      - "\\b(last|past) # (closes|closing prices)|\\b(close|closes|price|volume)\\b.{0,10}\\b(each|every) (day|session)|\\blist (the |its |all )*(daily )?(closes|closing prices)|how much (data|history)"
    spread: ["(difference|gap|spread) between.{0,25}\\b(high|low)|how wide"]
    ratio: ["how many times|\\bmultiple|\\bratio|\\b(than|above|below|vs|versus|compared? (to|with)|relative to|against)\\b.{0,12}(average|usual|normal)"]
    listed_close: ["\\b(open|high|low)( and |/)(the )?close\\b|high low close|(?<!est )\\bclose( and |/)(the )?(open|high|low)\\b"]
    first_session: ["first session (in )?~"]
    baseline: ["\\b(than|from|vs\\.?|versus|against|compared? (to|with))( (where |what )?it was( in| on)?| its (price|close)( in| on| of)?)? ~"]
    this_day: ["\\btoday"]
    sold: ["\\b(sold(?! short)|exited|got out|covered)\\b"]
    today: ["\\b(today|now|day.s|daily|session|currently)\\b|(for|on|of) the day"]
    and: ["\\b(and|or|vs|versus|then|also)\\b|/|\\b(open(?= high| close)|high(?= low)|low(?= close))|compared? (to|with)"]
    # A question about what people did is none about the stock.
    of_people: ["\\b(did|have|has) (you|y'?all|you guys|anyone|anybody|he|she)( else| just| all)? (sell|sold|buy|bought|hold|add|get|enter)|\\bwhy (did|didn't|do|does|are) (i|you|he|she|y'?all) (?!think|say|suppose)"]
    first_person: ["\\b(i|my|me|mine|we|our)\\b|^\\W*(@\\W*)?(bought|got|holding|long|short|average|in at)\\b"]
    asks: ["\\?|(^|[,.!@] )(what|where|when|why|how|should|is|will|can|any|thoughts)\\b"]
    pronoun: ["\\b(it|its|this (stock|one))\\b"]
