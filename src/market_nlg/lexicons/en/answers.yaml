# How English answers speak, and how English questions ask. docs/answers.md explains the sections.
language: en

style:
  stock: the stock
  again: it
  and: ", and "
  but: ", but "
  stop: ". "
  thousands: ","
  notice: This is a reading of prices, not investment advice.
  levels:
    average: the {days}-day average
    low: the {days}-day low
    high: the {days}-day high
    day_low: the latest session's low
    day_high: the latest session's high
    swing_low: an earlier swing low
    swing_high: an earlier swing high
    cost: your cost
    price: the price asked about
    second: the second price asked about

# The clauses that are written, by topic. Each is also read. (a|b) is a choice.
sentences:
  no_forecast:
    - prices (can't|cannot) (tell|show) what <name> will do next
    - past prices can't predict the next move
    - I can't forecast where <name> will go
    - no chart can say what happens next
  no_timing:
    - prices (can't|cannot) (tell|show) when or whether that will happen
    - I can't put a date on that from prices
    - no chart can say how long that will take
  no_reason:
    - prices alone (can't|cannot) (say|explain) why <name> is moving this way
    - I can't tell the cause from prices alone
    - the chart doesn't give the reason
  no_news:
    - prices alone (can't|cannot) tell what the news is or how it will be taken
    - I can't judge news or events from prices
    - news and events are beyond what prices can show
  no_fundamentals:
    - prices alone (can't|cannot) judge earnings, dividends or valuation
    - I can't assess the business or its value from prices
    - the fundamentals are beyond what prices can show
  no_options:
    - I can't (value|judge) options from the share price alone
    - options are beyond what share prices can show
  no_indicator:
    - this reading of daily bars doesn't cover that signal
    - I don't (compute|track) that signal from these daily bars
  no_answer:
    - that is not something prices can (answer|tell you)
  no_other:
    - these prices cover only <name> and no other stock or market
    - I can read only the prices of <name> here
  gain:
    - at <close>, <name> is <cost_gap>% above your cost of <cost>
    - you are (up|ahead) <cost_gap>% on your cost of <cost> at the last price of <close>
    - your cost of <cost> leaves you with a <cost_gap>% gain at <close>
  loss:
    - at <close>, <name> is <cost_gap>% below your cost of <cost>
    - you are down <cost_gap>% on your cost of <cost> at the last price of <close>
    - your cost of <cost> leaves you with a <cost_gap>% loss at <close>
  at_cost:
    - at <close>, <name> is (right at|level with) your cost of <cost>
  recovery:
    - breaking even (takes|needs) a rise of <recovery>%
    - it would (have|need) to gain <recovery>% to get you back to even
  no_cost:
    - I need a single clear cost to work out your break-even
    - without one clear cost I can't say how far you are from even
  price_above:
    - <price> is <price_gap>% above the (last|latest) price of <close>
    - reaching <price> (takes|needs) a rise of <price_gap>% from <close>
  price_below:
    - <price> is <price_gap>% below the (last|latest) price of <close>
    - at <close>, <name> is already above <price>, which is <price_gap>% lower
  price_at:
    - at <close>, <name> is (right at|level with) <price>
  second_above:
    - <second> (is|lies) <second_gap>% higher than the last price
  second_below:
    - <second> (is|lies) <second_gap>% lower than the last price
  trend_up:
    - <name> is (trending up|in an uptrend), above its <fast>-day and <slow>-day averages
    - <name> has (a rising|an upward) short-term trend, above its <slow>-day average of <slow_average>
    - <name> looks (firm|strong) at <close>, above both its <fast>-day and <slow>-day averages
  trend_down:
    - <name> is (trending down|in a downtrend), below its <fast>-day and <slow>-day averages
    - <name> has a (falling|downward) short-term trend, below its <slow>-day average of <slow_average>
    - <name> looks (weak|soft) at <close>, below both its <fast>-day and <slow>-day averages
  trend_pullback:
    - <name> is (pulling back|easing), below its <fast>-day average but above the <slow>-day
    - <name> has (slipped|dipped) under its <fast>-day average while holding above the <slow>-day at <slow_average>
    - <name> has a mixed trend, under its <fast>-day average but over the <slow>-day
  trend_rebound:
    - <name> is (bouncing|steadying), above its <fast>-day average but below the <slow>-day
    - <name> is over its <fast>-day average (but|though) below the <slow>-day at <slow_average>
    - <name> has a mixed trend, over its <fast>-day average but under the <slow>-day
  trend_flat:
    - <name> (sits|is) right on a short-term average, with no clear trend
  average_above:
    - at <close>, <name> is above its <days>-day average of <average>
    - the <days>-day average (is|stands) at <average>, below the last price of <close>
  average_below:
    - at <close>, <name> is below its <days>-day average of <average>
    - the <days>-day average (is|stands) at <average>, above the last price of <close>
  average_at:
    - <name> is right on its <days>-day average of <average>
  no_average:
    - the data is too short for a <days>-day average
  limit_up:
    - <name> is (at|locked at) its upper price limit of <close>
  limit_down:
    - <name> is (at|locked at) its lower price limit of <close>
  rose_instead:
    - in the latest session <name> (actually|in fact) rose <change>% to <close>
  fell_instead:
    - in the latest session <name> (actually|in fact) fell <change>% to <close>
  rose:
    - <name> (rose|gained) <change>% to <close> in the latest session
    - <name> is up <change>% on the day at <close>
  fell:
    - <name> (fell|lost) <change>% to <close> in the latest session
    - <name> is down <change>% on the day at <close>
  flat:
    - <name> is (flat|little changed) on the day at <close>
  last:
    - <name> last traded at <close>
  bar:
    - the session opened at <open>, with a high of <high> and a low of <low>
    - the day's range (is|runs) from <low> to <high> after an open of <open>
  no_bar:
    - the data lacks the session's open, high or low
  period_up:
    - <name> (is up|has gained) <period_change>% over the last <period> sessions
    - the last <period> sessions show a gain of <period_change>%
  period_down:
    - <name> (is down|has lost) <period_change>% over the last <period> sessions
    - the last <period> sessions show a loss of <period_change>%
  range:
    - at <close>, <name> compares with a <span>-session low of <range_low> and high of <range_high>
    - over the last <span> sessions <name> has ranged from <range_low> to <range_high>
  usual_move:
    - a (typical|normal) day moves it <usual_move>%
    - its median daily move is <usual_move>%
  upper_limit:
    - the next session's upper price limit is <upper_limit>
  lower_limit:
    - the next session's lower price limit is <lower_limit>
  turnover:
    - turnover (was|came to) <turnover>% in the latest session
  no_turnover:
    - the data has no turnover rate for this session
  volume_not_heavy:
    - volume was (actually|in fact) not heavy, at <volume_ratio> times its <slow>-day average
  volume_not_light:
    - volume was (actually|in fact) not light, at <volume_ratio> times its <slow>-day average
  volume_heavy:
    - volume was (heavy|high) at <volume>, or <volume_ratio> times its <slow>-day average
  volume_light:
    - volume was (light|thin) at <volume>, or <volume_ratio> times its <slow>-day average
  volume_normal:
    - volume was (ordinary|about normal) at <volume>, or <volume_ratio> times its <slow>-day average
  average_volume:
    - the <days>-day average volume is <average_volume>
  no_volume:
    - the data has no full volume reading for this session
  support:
    - support (is|lies) at <support> (<level>)
    - (key|the main) support is <level> at <support>
    - <level> at <support> offers support <support_gap>% down
    - there is support <support_gap>% lower at <support> (<level>)
  next_support:
    - a further level down is <next_support> (<level>)
    - below that (comes|lies) <level> at <next_support>
  no_support:
    - the last <lookback> sessions show no support within <reach>% below
  resistance:
    - resistance (is|lies) at <resistance> (<level>)
    - (key|the main) resistance is <level> at <resistance>
    - <level> at <resistance> offers resistance <resistance_gap>% up
    - there is resistance <resistance_gap>% higher at <resistance> (<level>)
  next_resistance:
    - a further level up is <next_resistance> (<level>)
    - above that (comes|lies) <level> at <next_resistance>
  no_resistance:
    - the last <lookback> sessions show no resistance within <reach>% above
  stop:
    - a natural stop level is <stop> (<level>), <stop_gap>% below the last price
    - <level> at <stop> (marks|gives) a stop level <stop_gap>% down
  no_stop:
    - the last <lookback> sessions give no level for a stop within <reach>% below
  target:
    - a (chart|technical) target is <target> (<level>), <target_gap>% above the last price
    - <level> at <target> (marks|gives) a chart target <target_gap>% up
  no_target:
    - the last <lookback> sessions give no level for a target within <reach>% above
  hold:
    - (holding|staying in) is reasonable while it stays above <support>
    - you could hold as long as <support> holds, and cut back if it breaks
    - if you own it, consider holding unless it closes below <support>
  exit:
    - consider (cutting back|stepping aside) if it closes below <support>
    - a close under <support> would be a reason to reduce
  trim:
    - consider (trimming|reducing) unless it gets back above <resistance>
    - if a bounce stalls under <resistance>, (selling some|cutting back) is reasonable
  take_profit:
    - consider (selling some|taking some off) if it stalls near <resistance>
    - if it fails at <resistance>, that is a place to lighten up
  buy_dip:
    - consider (buying|a small position) only if <support> holds on a dip
    - an entry near <support> is reasonable as long as that level holds
  buy_break:
    - consider waiting for a close above <resistance> before (buying|getting in)
    - buying is better left until it clears <resistance>
  add_dip:
    - consider adding (a little|some) only if <support> holds on a dip
    - adding is reasonable only while it stays above <support>
  add_break:
    - consider waiting for a close above <resistance> before adding
    - adding is better left until it clears <resistance>
  remark: []

words:
  name: ["<name:subject>", the stock, this stock, the shares, the price, it]
  level:
    - the <number:length> day (average @basis=average|low @basis=low|high @basis=high)
    - the latest session's (low @basis=day_low|high @basis=day_high)
    - an earlier swing (low @basis=swing_low|high @basis=swing_high)
  money: ["[$]"]
  at: ["[is|lies|sits|comes in|stands] [at|near|around|about] [$]"]
  average: ["day (moving average|average|ma|line)"]
placeholders: [name, level]

# Other people's wording, which is only read. A model that is fine-tuned on it can then write it too.
phrases:
  - {kind: connective, say: [",", ".", ";", ":", "!", and, but, so, while, also, however, meanwhile, for now]}
  - kind: remark
    say: [good luck, hope this helps, for reference only, not financial advice, this is not advice]
  - {kind: support, say: "[the] [first|nearest|key|main] (support|floor) [level] {at} <number:support>"}
  - {kind: support, say: "{name} has support {at} <number:support>"}
  - {kind: resistance, say: "[the] [first|nearest|key|main] (resistance|ceiling) [level] {at} <number:resistance>"}
  - {kind: resistance, say: "{name} (has|faces) resistance {at} <number:resistance>"}
  - {kind: stop, say: "[set|put|place|use] [a|the|your] stop [loss] ({at}|(below|under) {money}) <number:stop>"}
  - {kind: target, say: "[a|the|my] [first|price] target [of] {at} <number:target>"}
  - {kind: trend_up, say: ["{name} is (trending (up|higher)|in (an uptrend|a rising trend))", the trend is up]}
  - kind: trend_down
    say: ["{name} is (trending (down|lower)|in a (downtrend|(falling|weakening) trend))", the trend is down]
  - {kind: average_above, say: "{name} (is|trades|holds) above (its|the) <number:days> {average} [[of] {at} <number:average>]"}
  - {kind: average_below, say: "{name} (is|trades) (below|under) (its|the) <number:days> {average} [[of] {at} <number:average>]"}
  - {kind: last, say: "{name} (closed|is trading|trades|is) at {money} <number:close>"}
  - {kind: volume_heavy, say: ["volume (is|was) (heavy|high|strong)", on heavy volume]}
  - {kind: volume_light, say: ["volume (is|was) (light|low|thin)", on light volume]}
  - {kind: gain, say: "(you are|you're) (up|ahead) <number:cost_gap>% (on|from) your cost of {money} <number:cost>"}
  - {kind: loss, say: "(you are|you're) down <number:cost_gap>% (on|from) your cost of {money} <number:cost>"}
  - kind: hold
    say: "(hold|keep holding|keep) [it] [(while|if|as long as) {name} [can] (stays|stay|holds|is) [steady]] (above|over|on) {money} <number:support>"
  - kind: exit
    say: "(sell|exit|reduce|get out|cut) [it|some|all] [if {name} (closes|falls|breaks|drops)|on a (close|break)] (below|under) {money} <number:support>"
  - {kind: take_profit, say: "(take [some] (profit|profits)|sell [some]|trim) (at|near|around) {money} <number:resistance>"}
  - {kind: buy_dip, say: "(buy|enter) [it] [on a (dip|pullback)] (at|near|around|to) {money} <number:support>"}
  - {kind: buy_break, say: "(buy|enter) [it] [on a (close|break|breakout)] (above|over) {money} <number:resistance>"}

# Regular expressions over the question in lower case, where @ is the stock, & another stock and # a number.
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
  ticker_words: low all key fast well cost big run open next real play good love hope life cash safe target dow gap call put top max
  not_names: >-
    monday tuesday wednesday thursday friday mon tue wed thu fri yesterday tonight last next january february march
    april may june july august september october november december jan feb mar apr jun jul aug sep sept oct nov dec
    christmas calls puts options leaps more some half all back them these mine again long low high ipo ath ah pm pre
    premarket class rating signal
  unnamed: price prices data stock stocks quotes export daily history table chart bars close file input sample test ohlc ohlcv
  characters: "’' ‘' “\" ”\" —- –-"
  numerals: ""
  spelt_number: "(?!)"
  traded_company: "(?!)"
  keywords: >-
    support resistance bought should target volume average earnings dividend bottom breakout recover tomorrow
    analysis position profit entry selling buying holding happened turnover breakeven bullish bearish
  not_typos: shoulder butt bottle button setting sealing sellin burying busying holing hording profile entre entity emtry bullies bullshit learnings
  spellings:
    "@": " at "
    "(\\d)k\\b(?<!10k)(?<!401k)(?<!\\.\\dk)(?<!\\.\\d\\dk)": "\\g<1>000"
    "(\\d)\\.(\\d)k\\b": "\\1\\g<2>00"
    "\\b10k\\b(?! filing| report)": "10000"
    "(?<![\\d.,])(\\d+),(\\d\\d?)\\b(?![,.]\\d)": "\\1.\\2"
    "\\b(\\d\\d) ?(?:cents|c)\\b": "$0.\\1"
    "\\b(\\d) ?cents\\b": "$0.0\\1"
    "\\b(tomo|tmrw?|tmw|2moro|tomm?orr?ow?)\\b": tomorrow
    "\\b(shud|shld|shd|shoud)\\b": should
    "\\b(wat|wut|wht)\\b": what
    "\\b(what|where|how|it|that|who)'?s\\b": "\\1 is"
    "\\bi'?m\\b": i am
    "\\bgonna\\b": going to
    "\\bwanna\\b": want to
    "\\bgoin\\b": going
    "\\bu\\b": you
    "^y\\b": why
    "\\bavg\\b\\.?": average
    "\\b(bot|bght|brought|bought[a-z]+)\\b": bought
    "\\b(hodl|hld|hodling)\\b": hold
    "\\b(sel|seel)\\b": sell
    "\\bvol\\b": volume
    "\\b(supp|sup|spt)\\b": support
    "\\b(res|resistence|resist)\\b": resistance
    "\\b(pt|tgt)s?\\b": target
    "\\b(sl|stoploss|stop-loss)\\b": stop loss
    "\\btp\\b": take profit
    "\\bdownside (price )?targets?": next support
    "\\bbreak-?even\\b": break even
    "\\b(shs|shrs|sh)\\b": shares
    "\\b(ten|twenty|fifty|five)[- ]day": "\\1-day"
    "\\bfive-day": 5-day
    "\\bten-day": 10-day
    "\\btwenty-day": 20-day
    "\\bfifty-day": 50-day
    "([!?.])\\1+": "\\1"
  # The part of the number §, by the first rule that fits. A rule's name ends with the role that it gives, or else
  # the number is a mere quantity. A `maybe_` rule holds only for a number near the close.
  numbers:
    days:
      - '(?<![$])§[- ]?(day|d|period)?[- ]?(simple )?(moving|ma|sma|dma|mavg)\b'
      - '§[- ]?(day|d)[- ](average|line)|\b(s?ma) ?\(?§'
      - '\b(the|its|above|below|under|over) §[- ]?(day|d)\b(?![- ](high|low|range|chart|change|return|perf|volume|trend))'
      - '(?<![$])§-? ?(/|and|or|,) ?#[- ]?(day|d)?[- ]?(moving|ma\b|sma|dma|(?<=day )average)'
    period: ['(last|past|over|in the) § (trading )?(days|sessions)', '§[- ]day (high|low|range|change|return)']
    maybe_since_cost: ['\b(in|long|holding) since \$?§(?! ?([ap]m|days|weeks|months|years))']
    units:
      - '(?<![$])§ ?(%|percent|pct|bps?\b|x\b|times|bagger|fold|[ap]m\b|o.clock|(st|nd|rd|th)\b|[qk]\b|ema\b|of (them|these|those|it|my))'
      - '§ ?(mil|bil|[mb]n?\b|grand|thousand|hundred)|§ ?(-|to|or) ?# ?(%|percent|days|weeks|months|years|shares)'
      - '(?<![$])§[- +]?(more|new |extra |@ )? ?(shares?|stocks|units?|lots?|contracts?|coins?)\b|§ more\b'
      - '(?<![$])§[- +]?(trading |straight |red |green |more )?(min|hour|hr|h\b|day|d\b|session|week|wk|w\b(?!/)|month|mo\b|year|yr|y\b|quarter|candle|point|pts|kids|people)'
      - '\b(q|fy|h|covid-?)§|§ ?[:/]#|#[:/]§|§ for #\b.{0,8}split|# for §.{0,8}split'
      - '\b(jan(uary)?|feb(ruary)?|march|mar|apr(il)?|june?|july?|aug(ust)?|sept?(ember)?|oct(ober)?|nov(ember)?|dec(ember)?|in may) §(?!\$)'
      - '\b(since|by|before|until|during|end of|start of|early|late|mid|year|fy) §(?!\$)'
      - '\b(rsi|p/?e|ratio|eps|beta|yield|revenue|dividend|market cap|volume|float|s p|nasdaq|dow|age|aged|top|i am) (is |of |at |was )?(about |around |over |under )?\$?§'
      - '§\$? ?((jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|week|month)\w* )?(calls?|puts|put option|strike|crude|oil|dividend|eps|worth|budget|to (invest|spend|put))\b|§[cp]\b'
      - '\b(calls|puts|options|strike)( price)? (at|for|of) \$?§'
      - '\b(oil|crude|gold|bitcoin|btc|spy|vix) (is |at |above |below |over |under |hits )*\$?§'
    before_split:
      - '\b(bought|purchased|paid|cost|basis|average|got in)\b[^?!.,§]{0,25}§[^?!.,]{0,15}\b(before|pre)[- ]?(the |a |its )?(#[-:/ for]+# )?(reverse |stock )?split'
      - '\b(before|pre)[- ]?(the )?split,? (i )?(bought|purchased|paid|cost|basis|average|got in)\b[^?!.,]{0,15}§'
    never_bought: ['(wish|should have|should.ve|could have|would have|almost|never|if|n.t)( i| you| someone)?( had| have)? (bought|gotten in|got in|entered)\b[^?!,]{0,20}§']
    each_cost: ['\b(bought|paid|got|purchased|picked up)\b[^?!]{0,25}§\$? ?(dollars |bucks )?(each|apiece|a share|per share|/ ?share|a pop)']
    totals: ['§\$? (in )?total|total (cost )?(of |is |was )?\$?§|paid \$?§ for (#|the lot|all)']
    maybe_cost: ['(shares|#) (of @ )?for \$?§', '\bbought (@ |it |this )?\$§(?! (of|in))']
    sums: ['(shares|#) (of @ )?for \$?§', '\bbought (@ |it |this )?\$§']
    cost:
      - '(\b(bought|purchased|invested|picked (it |some |this |them )?up|grabbed|loaded|snagged|scooped|acquired|added|entered|chased|fomo.?e?d|aped|(got|jumped|went|came|am|been|was|all|stuck|trapped) in|got (mine|some|this|it|them|@|#)|went long|(am|been) (long|stuck|trapped)|i own|i hold|i have|bag ?hold\w*|bagged|filled|my (position|shares))|(^|[,.!?-] )(long|own|have|got #)|(?<!is )(?<!@ )(?<!it )holding(?! (for|at|around|near|up|steady)))(?![a-z])(?:(?!\b(should|will|can|sell|sold|stop|target|support|resistance|now|and it|it is|but|if|want|is|buy|add|order|limit|alert|bid|eye|dropped|fell|rose|sitting|trading)\b)[^?!.,]){0,45}?\b(at|for|around|near|from|about) +(about |around |like |roughly |an? (average|price|cost) (price |cost )?of )?[$€£~]* ?§'
      - '(\b(cost|basis|cb|my dca|my average|average (cost|price)|an average of|my entry|entry (price|was)|(my buy|purchase|my buying) price|my buy[- ]in|my price|my buy was|my break even|paid)|(^|[,.!?-] |money |savings |portfolio |@ )in at)( price| basis| cost| point| per share| on @| for @| in @| on this)?( is| was| of| at| around| about| like|:|=| sits)* *[$€£~]* ?§'
      - '§\$? ?(average|cost|basis)\b(?!( is)?[: ]+\$?#)|my \$?§\$? (entry|buy)'
      - '(^|[,.!?;:-] |with |@ |shares )(average|entry|buy price):? (is |of |at )?\$?§(?! (good|ok|a good))'
      - '(^|[,.!?-] )(@ )?# (shares )?(of @ )?at +\$?§'
    quantities:
      - '\b(invested|invest|put|putting|spent|lost|losing|made|make|have|saved) (in )?(about |around |over |like )?\$?§'
      - '\b(up|down|dropped|fell|gained|rose|by|another) (about |around |over |like )?\$?§(?! to)'
      - '\b(sold|sold (it|out|some|half|mine|@)|exited|got out) (at|for|around) \$?§'
      - '\bfrom \$?§\$? to|(fell|dropped|down|rose|went|up|sudden) from \$?#\$? to \$?§'
      - '\b(close of|closed at|currently( at)?|now at|(it|@|price|stock) (is|was)( only| now| at)*|trading at|here at|stuck at|sitting at) +\$?§|§\$? (now|right now|currently)[.,]'
      - '\bin §(?![$])|\b(bought|buy|own|holding|sold|add|added|got|purchased|i hold) (about |another |like )?(@ )?§(?![$s])'
    price:
      - '[$€£] ?§|§ ?(\$|dollars?|bucks|usd|ish\b|s\b)'
      - '\b(hit|hits|reach|reaches|break|breaks|touch|test|retest|cross|clear|see|pass|reclaim|to|above|below|under|over|past|at|near|around|towards?|target|target of|hold|far.{0,20} from) +(the |about |back )?§'
      - '§\+? (hold|going to|be|a good|a fair|the|support|resistance|level|possible|next|soon|again|incoming|eo[dwmy]|today|tomorrow|by|this|realistic)\b'
      - '\$# ?(-|or|to|and) ?§'
    maybe_price: [§]
  periods:
    "5": "\\b(this|last|past|the|on the) week\\b|weekly"
    "20": "\\b(this|last|past|the|one) month\\b|monthly"
    "60": "quarter|three months"
    "250": "\\b(this|last|past|the|one) year\\b|yearly|ytd"
  cues:
    support: ["support|\\bfloor|key (level|price|area)|levels\\b|#\\$? (going to )?hold\\b|buyers (step|show|come)|(hold|defend) \\$#|demand zone|line in the sand|break to (fall|go|drop)|bounce (level|zone|area)"]
    resistance: ["resistance|ceiling|overhead|key (level|price|area)|levels\\b|supply zone|break ?out|break(ing)? (through|above|higher)|need to (clear|beat|get (past|above|through))|\\bcapp(ed|ing)"]
    hold:
      - "\\b(sell|selling|dump|dumping|bail|exit|unload|offload|fold|liquidate|trim|ditch)\\b(?![- ]?off)|\\b(hold|holding|keep|keeping)\\b(?! (going|falling|dropping|rising|climbing|running|up))"
      - "get out|getting out|cut (my |the )?loss|cut (it|or)\\b|stay in|ride it|hang (on|in)|what (should|do|can|would) (i|you|we) do|what now|now what|what to do|where do i stand|my (move|play)|yolo out|give up|walk away|how to handle|take the (loss|l)\\b|jump ship|close (my|the) position|panic|sit tight|stick with"
    take_profit: ["(take|taking|lock|locking|book|booking|bank) (in )?(some |my |the )?(profit|gain)|cash (out|in)|off the table|let (it|@|my winners?) (run|ride)|(where|what price|when) (to|should i|do i|would you) (sell|exit)|(exit|sell|selling) (price|point|target)"]
    entry:
      - "\\b(buy|buying|buyable|entry|enter|entering|invest|investing|accumulate|nibble|long here)\\b|\\b(get|getting|jump|jumping|hop|go|going|get back|step) in\\b|too late|pull the trigger|(start|open|initiate|starting|take) a (new |small )?position"
      - "\\bgo(ing)? long|load up|pick (some |it )?up|\\bchas(e|ing)|miss(ed)? (my|the) (chance|boat|train|bus)|good (time|price|deal)|bargain|loading( up)?|yolo|all in\\b|ship (has )?sailed|falling knife|on board|btfd?|worth (a shot|it|getting|owning)"
    add: ["\\badd(ing)?\\b|averag(e|ing) (down|up)|(buy|buying|get|grab|pick up|load) (some |a few |# )?more|doubl(e|ing) down|\\bdca\\b|top up|lower my (cost|average|basis)|increase my (position|stake)|scale in"]
    stop: ["\\bstops?\\b(?! (falling|dropping|going|bleeding|rising|the|this|its))(?<!next stop)|(limit|cap|protect) (my|the) (loss|downside|risk|gain|profit)|(where|what price|what level).{0,20}(cut|bail)|invalidat"]
    target: ["target|upside|how (high|much higher)|how far (can|will|could)|next stop|room to (run|grow|go)|top out|\\bpeak|the top\\b|what.{0,25}\\b(hit|reach)\\b"]
    breakeven: ["break even|(back|get) to even|money back|initial investment|recoup|under ?water|\\bbag|\\bstuck\\b|trapped|recover my|get back to my|in the red|my loss(es)? back|made whole|(am i|i am) (up|down|in profit|losing)|how much (have|did|am) i|my (p l|pnl|profit|gain|loss|return)\\b"]
    trend: ["trend|bullish|bearish|\\bbull\\b|\\bbear\\b|momentum|direction|revers(al|ing)|turn(ed|ing)? (a)?round|\\b(strong|weak)\\b|technical|the chart|consolidat|sideways|pull ?back|correction|steam|rolling over|chart (read|check)"]
    average: ["moving average|\\b(s?ma|dma)s?\\b|\\bs?ma ?#|#[- ]?(day|d)[- ](average(?! volume)|line)|(above|below|under|over) (the|its) #[- ]?(day|d)\\b|(golden|death) cross|its averages?"]
    volume: ["volume|liquidity|shares (were )?(traded|changed hands)|how (actively|heavily)|trading activity"]
    average_volume: ["average (daily )?volume|volume average"]
    turnover: ["turnover"]
    quote:
      - "(what|where|how much)(?! happened).{0,16}\\b(close|closed|closing|open|opened|opening|trading( at)?|last price|current price|price (now|today|of)|the price|quote)\\b(?! target)"
      - "(day|today|session)'?s (high|low|range|change|move|price)|(high|low) (for )?(today|of the day)|high and (the )?low|how did .{0,12}(do|close|trade|finish|end)|(up|down|red|green) or (up|down|red|green) today|how much (did|is) .{0,12}(up|down|rise|fall|drop|gain|move|lose)|\\bquote\\b|(current|latest|last|share) price"
    range: ["#[- ]?(week|wk|year|month|day)s?[- ](high|low|range)|all[- ]time|\\bat[hl]\\b|new (high|low)|record (high|low)|trading range|(year|month|recent)(ly|'s)? (high|low|range)|off (its|the) (high|low)|highest|lowest"]
    performance: ["perform|how (has|did|much has|much did).{0,25}(week|month|year|lately|recently|days)|\\bytd\\b|(weekly|monthly|yearly) (return|change|gain)|(return|change|gain) (over|this|in the)"]
    risk: ["\\brisk|volatil|\\bsafe\\b|dangerous|downside|\\bswings\\b|usually move|typical (day|move)|choppy|worr(y|ied)|be (scared|nervous|concerned)"]
    short: ['\bshort(ing)?\b(?![- ](term|interest|squeeze|seller|take|read|summary|run|answer))|bet against']
    offtopic: ['weather|\bjoke\b|recipe|\bpoem|who (are|made) you|your name|\btax(es)?\b|broker(age)? (fee|account)|which broker|open an account|commission|password|capital of|football|movie|translate|what time does the market|market (open|closed) (today|on)|how do i (buy|open|transfer|withdraw|log)|what does .{1,20} mean|\bwhat is an? (?!good|safe|fair|real|reason|sensible|tight|decent|nice|smart)']
    why:
      - "\\bwhy\\b(?! not (buy|sell|hold|add|just))|how come|what (the \\w+ |just |on earth )?(happened|is happening|is going on|is up with|is wrong|gives|caused|is causing|is driving|is behind|is with|did i miss)|reason(?! to|able)|\\bwt[fh]\\b|explain"
      - "how (is|are|does|can|did) (it|we|this|@).{0,25}(down|up|red|green|drop|fall)|(down|up|dropping|falling|red) on (the |such )?(good|bad|great|no) |manipulat"
    news: ["\\bnews|announce|rumou?r|lawsuit|merger|acqui[rs]|buyout|takeover|\\bfda\\b|approval|\\bceo\\b|\\bsplit|offering|buyback|upgrade|downgrade|analyst|insider|\\bfed\\b|rate (cut|hike)|tariff|election|launch|catalyst|recall|\\bsec\\b|delist|bankrupt|short (interest|squeeze|sellers)|squeeze|\\bipo\\b|conference|\\bevent|\\bdeal with|reopen|\\bwar\\b|recession|inflation|halt"]
    fundamentals: ["earnings|\\ber\\b|\\beps\\b|revenue|dividend|\\bdivi?\\b|yield|valuation|(over|under)[- ]?(valued|priced)|fair(ly)? (value|priced)|\\bp/?e\\b|fundamental|balance sheet|\\bdebt|guidance|margins|cash flow|market cap|profitable|long[- ]term|retirement|good company|business|management|intrinsic|\\bsales\\b|quarterly|they report|expensive|\\bcheap\\b|competit|\\bmoat|product|(is|@) (it |this |@ )?(really )?worth\\?|what does .{0,15}(do|make|sell)\\b|fraud|scam"]
    options: ["\\bcalls\\b|\\bputs\\b|\\boptions\\b|\\bstrike|\\bleaps\\b|expir|covered call|(call|put) (option|spread)|#\\$? (call|put)\\b|#[cp]\\b|straddle|iron condor|\\biv\\b|theta|warrants|\\bpremium"]
    indicator: ["\\brsi\\b|macd|bollinger|stochastic|\\bfib|vwap|\\bema\\b|ichimoku|elliott|over(bought|sold)|head and shoulders|cup and handle|\\b(bull|bear) flag|wedge|double (top|bottom)|divergence|order (book|flow)|dark pool|level #\\b.{0,5}data|pre[- ]?market|after[- ]?hours|\\bgap (fill|to fill)|fill the gap|(minute|hourly|min) chart"]
    other: ["\\b(vs|versus)\\b|compared? (to|with)|better (than|buy|pick|stock)|instead|(other|which|what|best|any good) stocks?\\b|the (whole |overall |broader )?market\\b(?! (open|close|cap))|\\bsector|\\bpeers|nasdaq|s p #|\\bspy\\b|the dow|bitcoin|crypto|\\betf|recommend (a|some|me)"]
    timing: ["\\bwhen (will|does|can|could|might|is (it|this|@|the (bottom|bounce))|are we|do (we|you (think|see|expect))|do i (break|get (my|back))|moon|dip|bounce|lambo|breakout|rally|green|recover|\\$?#)|how (long|soon|many (days|weeks|months|years))|what time|\\beta\\b|\\bever\\b"]
    reach: ["\\b(hit|reach|break|touch|test|retest|cross|see|pass|reclaim|get|go|going|make it|run|drop|fall|head|heading|back|close|climb|be)\\b[^.?!]{0,18}\\$?#(?! ?(%|shares|day|week|month|year))|#\\$?\\+? (possible|next|soon|again|incoming|eo[dwmy]|by|realistic)"]
    rise: ["(will|can|could|going to|would|might|about to|ready to|think|chance|when|expect)\\b.{0,35}\\b(up|rise|rally|recover|rebound|bounce|climb|higher|moon|pop|run|rip|soar|fly|double|triple|green|come back|explode|blow|squeeze|take off|pump|surge|jump|gain)\\b|to the moon|any hope|hopium|sustainable|legs\\b|how much higher|(bounce|rally|rebound|upside|recovery) (coming|likely|due|incoming)|(keep|continue) (going|rising|climbing|running)"]
    fall: ["(will|can|could|going to|would|might|about to|think|chance|when|expect)\\b.{0,35}\\b(down|fall|drop|crash|tank|lower|dip|sink|red|plunge|collapse|bleed|slide|zero)\\b|bottom|how low|how much lower|(keep|continue) (falling|dropping|sinking|bleeding)|more (pain|downside)|done (falling|dropping)|worst (is )?over|dead cat|overdone|(dip|selloff|drop|selling) (is )?over\\b|if it (breaks|loses|falls|drops)"]
    outlook: ["outlook|forecast|predict|prospects|expect|what (is )?next|going to do|going to (close|open|end)|where (will|do|does|is|are)\\b.{0,25}\\b(going|headed|heading|go|end)\\b|where will|up or down|green or red|red or green|what will|from here|next move"]
    limit_up: ["limit[- ]up|upper (price )?limit|upper circuit"]
    limit_down: ["limit[- ]down|lower (price )?limit|lower circuit"]
    future: ["\\b(will|won't|would|can|could|might|may|going|about to|tomorrow|tonight|next|soon|future|later|monday|friday|eo[dwmy]|ever|chance|odds|likely|possible|continue|guess|hope|coming|incoming|yet|moon)\\b|'ll\\b|end of|in # (day|week|month|year)|this (week|month|year)"]
    says_down: ["(why|how (come|is|are|did|does)|reason|wt[fh]|what (is )?(caus|driv|behind|happen)).{0,40}\\b(down|drop|dropp\\w+|fall|falling|fell|tank\\w*|crash\\w*|red|dump\\w*|plung\\w+|sell[- ]?off|selling off|sink\\w*|bleeding)\\b|(dropped|fell|tanked|crashed|down|red)( #%| hard| so much)? today"]
    says_up: ["(why|how (come|is|are|did|does)|reason|wt[fh]|what (is )?(caus|driv|behind|happen)).{0,40}\\b(up|rise|rising|rose|rally\\w*|green|jump\\w*|spik\\w+|surg\\w+|soar\\w*|pump\\w*|ripping|flying|mooning)\\b|(rose|jumped|rallied|up|green)( #%| so much)? today"]
    says_heavy: ["(heavy|huge|high|big|massive|crazy|unusual|so much) volume|volume.{0,12}(so (high|heavy|big)|spik|surg|explod)"]
    says_light: ["(light|low|thin|no|weak|so little) volume|volume.{0,12}(so (low|light|thin)|dried|dry)"]
