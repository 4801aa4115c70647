# Model-written phrasings of investors' questions, one a line.
# (a|b) is a choice, [a] an option, {list} a line of that list, and <slot> is filled in by the generator.
# Under `asks`, the key gives the intents. About a fifth of the lines are held out for validation and test.
language: en
space: " "
stops: [". ", ". ", ", ", " ", "! ", "... ", " - "]
marks: ["?", "?", "?", "?", "", "", "??", "???", "?!", "."]
letters: abcdefghijklmnopqrstuvwxyz
# Words that ask nothing. <word> is one of these, or nonsense.
chatter: >-
  the a an and but or so to of in on at for with about from as like just really very still even also only always never
  now then here there today yesterday week year day time morning night last next first new old big small good bad great
  nice sad smart real sure maybe probably I you we they he she it this that these some any all much more most lot
  is was are were be been has had have do did does got get make made take say said see saw look looking seems think know
  guess feel like love hate want need wait watch come came give tell play miss missed thing way man guy people money
  stock shares price company show talk point idea plan action run move drop dip high low up down red green close open
  early late long short after before over under again back out off not no yes what how who which my your their our

lists:
  it: |
    <stock>
    <stock>
    (it|it|this|this stock|this one|the stock|this thing|the price)
  on: |
    (for|on|in|with|of) {it}
    [here|now|right now]
  when: |
    (today|tomorrow|tomo|this week|next week|by Friday|on Monday|soon|this month|this year|by year end|by EOD|by the close)
    (in <n> (days|weeks|months|years)|by <year>|before the end of <year>|at the open|after the bell|anytime soon|again)
  now: |
    (now|here|right now|today|at this price|at these levels|at this point|up here|down here|yet|already)
  should: |
    (should I|should I|shud i|do I|shall I|should we|would you|is it time to|time to|is it smart to|is it ok to|do you think I should)
    (is now a good time to|wondering if I should|not sure whether to|does it make sense to|is it wise to|thinking I should|safe to|can I)
  will: |
    (will|will|can|could|do you think|you think|any chance|what are the odds|think) {it}
    is {it} (going to|gonna|about to|likely to|ready to|able to|set to)
    (will|can|are) we [going to]
  tell: |
    (what is|what's|whats|where is|where's|tell me|give me|can you give me|anyone know|need|what do you see as|show me)
  think: |
    (what do you think|what are your thoughts|thoughts|any thoughts|your take|what's your view|opinions|how do you feel|any opinion)

openers: |
  (hi|hey|hello|yo|hi all|hey guys|good morning|hi there|hey everyone|folks|ok so|guys)
  (quick|serious|dumb|honest|newbie|noob) question
  (new to this|first time investor here|long time lurker|need some advice|help me out|please help|sorry if this was asked)
  <stock>
closers: |
  (thanks|thx|thank you|ty|tx|thanks in advance|TIA|cheers|appreciate it|any help appreciated|pls|please advise|lol|lmao|smh|ugh)
  (what do you think|any ideas|be honest|asking for a friend|let me know|anyone|just curious|no complaints here)
  (🤔|🚀🚀|😭|📉|📈|🙏|#stocks|#investing|#trading)
  <stock>
holdings: |
  I (bought|purchased|picked up|grabbed|loaded|got) [{it}|<shares> shares|some] (at|@|for|around) <cost> [last week|yesterday|in <year>|<n> months ago|a share]
  (bought|bought in|got in|entered|went long|jumped in|chased it|fomo'd in) (at|@|around|near) <cost>
  my (cost|cost basis|average|avg|average price|entry|buy price|avg cost) (is|was|is about|is around) <cost>
  (cost|cost basis|avg|entry)[:] <cost>
  (I'm|im|I am|been) (in|long|stuck|holding|bagholding|trapped) (at|from) <cost>
  (I own|I have|I hold|holding|long) <shares> shares [of <stock>] (at|@|at an average of) <cost>
  I paid <cost> [a share|per share|for it]
  (still holding|sitting on a|stuck with a) <cost> (avg|average|cost basis)
  in at <cost>
  I put <pct>% of my (money|savings|portfolio) in at <cost>
  (I own|I have|I bought|holding|got) <shares> shares
  I'm (up|down) <pct>% [on {it}|so far|already]
  (been holding|held it|I've had it) for <n> (days|weeks|months|years)
fillers: |
  I (put|invested|have) <pct>% of my (money|savings|account|portfolio) in it
  (been watching|I've followed|eyeing|tracking) {it} for (a while|<n> days|<n> weeks|ages|months)
  my (friend|brother|dad|broker|coworker|wife|professor) (likes|hates|mentioned|told me about|keeps talking about) {it}
  (what a|such a|crazy|rough|wild|brutal|boring|nice) (day|week|ride|month|session|morning)
  (I'm|getting|feeling|a bit|kinda|so) (nervous|scared|excited|confused|tired of this|bored|greedy|sad|frustrated|happy)
  (saw|read|heard) (a post|an article|a video|someone|people) (about it|talking about it|on reddit|on tv|last night)
  (made|lost) (some|a little|a lot of|good) money (on it|trading it|last time|last <n> days)
  I have $<shares>0 to (invest|spend)
  (it's|already|now) (up|down) <pct>% (in the last month|this year|in <n> days|since <year>)
  (missed|sold before|caught|watched) the last (run|move|leg|one)
  (everyone|nobody|the crowd|twitter) (loves|hates|is talking about|ignores) {it}
  (I was just looking at|just checked|pulled up) (the chart|my account|my watchlist|the app)
  (looks|seems) (interesting|ugly|good|scary|dead|like a joke) to me
  I am <n>0 years old
  <word> <word> [<word>] [is|the|and|of|to] <word> [<word>]
  (the|my|this|so|just|that) <word> (is|was|and|in|on|for|with) (a|the|so|not|very|all) <word>
  <word> <word> <word> <word> <word> [<word> <word>] [<word> <word> <word>]
  <word> <word> <word> [<word> <word>]
  (it is|now at|trading at|closed at|it was) <price>
  (I sold at|wish I bought at|got out at) <price>
  <word> [<word>]

asks:
  support: |
    {tell} [the] support [level] {on}
    {tell} the (next|nearest|key|closest|main|strongest) support [level|zone|area] {on}
    where does {it} (have|find|get) support
    (any|is there any|is there) support (below|nearby|left|under here|down there)
    [<stock>] support [level|levels]
    {tell} the floor {on}
    what level (needs to|has to|must) hold {on}
    where (do|might|would) buyers step in
    what does {it} need to break to (fall|go|drop) lower
    is <below> (a|the|good|still|strong) support
    how far (away|down|below) is support
    (did|has) {it} (break|broken|lose|lost) support
    where's the (demand zone|line in the sand|bounce level)
    is {it} (near|at|close to|sitting on|holding) support
  support+outlook: |
    will (<below>|support|the floor) hold [{when}]
    {will} (break|lose|hold) (support|the support level) [{when}]
    (can|does) <below> hold [as support]
  resistance: |
    {tell} [the] resistance [level] {on}
    {tell} the (next|nearest|key|closest|main|first) resistance [level|zone|area] {on}
    where does {it} (hit|meet|face|run into) resistance
    (any|is there any|is there much) (resistance|overhead supply) [above|ahead|overhead]
    [<stock>] resistance [level|levels]
    {tell} the ceiling {on}
    what [level] does {it} need to (clear|beat|get past|get above)
    {tell} the breakout (level|point|price)
    is <above> (a|the|still|strong) resistance
    where (do|might|would) sellers (show up|come in)
    is (this|that) a [real] breakout
    is {it} (near|at|close to|stuck under) resistance
  resistance+rise: |
    {will} (break out|break resistance|break through|breakout) [{when}]
  support+resistance: |
    {tell} [the] support and resistance [levels] {on}
    (what are|give me|any) [the] (key levels|levels to watch|important levels|levels) {on}
    support (/|and|&|or) resistance
    which (prices|levels) (matter|should I watch) {on}
    {tell} the floor and [the] ceiling
  hold: |
    {should} (hold|sell|keep|dump|exit|unload|ditch) [{it}|my shares|my position] [{now}]
    (hold or sell|sell or hold|hold or fold|keep or dump|stay or go|in or out|sell or wait|cut or hold) [{it}] [{now}]
    {should} (hold|keep holding|hang on|stay in|sit tight|ride it out) or (sell|cut my losses|get out|bail|move on)
    what (should|do|can) I do [{now}|with {it}|with my shares]
    (what now|now what|what to do|how to handle it|how do I play this|what's my move|what would you do|what's the play)
    {should} (get out|bail|cut my losses|take the loss|jump ship|throw in the towel|give up|walk away|run) [{now}]
    is {it} (worth holding|worth keeping|still a hold|a sell|a hold)
    (are you|anyone|who's|you guys) [still] (holding|selling|keeping) [{it}] [overnight|over the weekend]
    {should} (trim|reduce|lighten up|sell half|sell some|close my position)
    how long should I (hold|keep) [{it}]
    (thinking of|thinking about|considering|tempted by) (selling|dumping|getting out of) {it}
    (any advice|need advice|advice) on my (position|shares)
    was (that|buying) a mistake
    {should} panic
    do I stick with {it}
    (keep|hold|sell|dump it|get out)
    where do I stand
  hold+entry: |
    (buy or sell|buy, sell or hold|buy hold or sell|long or short|sell or buy) [{it}] [{now}]
    would you buy or sell {it}
    is {it} a buy or a sell
    (good|sound|smart) (plan|strategy|idea) to sell (at|around) <above> and buy (at|around) <below>
  take_profit: |
    {should} (take|lock in|book|bank) [some|my] (profit|profits|gains) [{now}]
    {should} (cash out|cash in|take some off the table) [or let it (run|ride)]
    (where|when|at what price) (should I|do I|would you|to) (sell|exit|take profit)
    {tell} a good (exit|sell|selling) (price|point)
    {should} sell at <above>
    (let it ride|let it run) or (take profit|ring the register)
  entry: |
    {should} (buy|get in|enter|jump in|go long|buy in|start a position|pull the trigger|load up|nibble|invest) [{now}]
    {should} (buy|get into|invest in|pick up|grab|chase) [some] {it} [{now}|{when}]
    is {it} a [good|strong] buy [{now}]
    (is it|am I) too late [to (buy|get in|jump in|chase)]
    {tell} a good (entry|entry point|entry price|buy price|price to buy|buy limit|buy zone) {on}
    (where|when|at what price) (should I|do I|would you|to) (buy|get in|enter)
    (are you|are we|anyone|who's|who is) buying (the|this) [<stock>] dip
    {should} buy (the|this) [<stock>] dip
    buy [{it}] (now|here|today) or wait [for a pullback|for a dip]
    is {it} worth (buying|a shot|getting into|a look|owning) [{now}]
    did I miss (the boat|my chance|the train|the move) [to buy]
    {should} (buy|get in|enter) (at|around|near|under) <below>
    is <price> a good (entry|price|price to get in|buy)
    (thinking of|thinking about|looking at|planning on) (buying|getting into|starting a position in) {it}
    (I want to|I'd like to|looking to|itching to) (buy|get in|own it)
    is (this|now) a (good time|buying opportunity|bargain|falling knife|good entry)
    {should} (get back in|buy back|re-enter)
    {should} buy <shares> shares
    (who's|anyone) loading [up] [{now}]
    {should} (yolo|go all in|put my savings) into {it}
    I want to buy at <below>, (too greedy|ok|realistic)
  add: |
    {should} (add|add more|buy more|average down|double down|add to my position|top up|scale in|average up) [{now}]
    (where|when|at what price) (should I|do I|to) (add|average down|buy more)
    (add|average down|buy more) or (wait|hold off|leave it)
    is (averaging down|adding|doubling down) (smart|wise|a good idea|a mistake) [{now}]
    {should} add <shares> [more] shares [at <below>]
    (anyone|anyone else|who's) adding [{now}]
    {should} (dca|lower my cost|increase my position|grab some more)
    (thinking of|tempted by|considering) (adding|averaging down|buying more)
  add+hold: |
    (add|buy more|average down) or (sell|cut my losses|get out|hold)
    {should} (sell|cut it|hold) or (add|buy more|double down)
  stop: |
    where (should I|do I|would you|to) (put|set|place) (my|a|the) stop [loss] {on}
    {tell} a (good|sensible|safe|tight|reasonable) stop [loss] [level|price] {on}
    [<stock>] (stop loss|stop-loss|SL|stoploss) [level|suggestion|ideas]
    is <below> a good stop [loss]
    is a stop at <below> (too tight|ok|reasonable|too wide)
    how (do|can) I (limit|cap) my (loss|losses|downside|risk)
    at what (price|level) (should I|do I) (cut|bail)
    {should} (use|set|move up|tighten) (a|my) [trailing|<pct>%] stop
    where is the (trade|setup) invalidated
  target: |
    {tell} (the|your|a|a good|a realistic|the next) [price] target {on}
    (do you have|got|anyone have|any) [a] (target|price target|PT) {on}
    how much (upside|room to run) (is left|is there|does {it} have)
    [<stock>] (target|PT|upside|price target)
    {tell} the next stop [up] {on}
    is <above> a (realistic|fair|good) target
    what should I (aim for|target)
  target+outlook: |
    how (high|far) (can|will|could) {it} (go|run|get|fly|climb) [{when}]
    what (do you think|are we thinking) {it} will (hit|reach) [{when}]
    (is this|have we seen|where is|did we hit) the (top|peak)
    where (will|does) {it} top out
  breakeven: |
    how far am I from (breaking even|break even|breakeven|even)
    how much (does {it} need to (rise|gain|go up)|do I need) to (break even|get back to even|get my money back)
    (am I|how much am I) (up or down|in profit|underwater|in the red|down|losing)
    (I'm|totally|so|been) (stuck|underwater|trapped|bagholding|holding the bag) [, help|, any way out]
    {tell} my (profit|loss|gain|return|pnl) [so far|on this]
    how (do|can) I (get back to even|recoup my losses|get my money back)
    how much (have I|did I) (made|lost|make|lose)
  breakeven+timing: |
    (when|how soon) (will|can|do) I (break even|get my money back|get back to even|recover my loss)
    will I ever (break even|see my money back|see my initial investment|get back to even|get out of this bag)
    how long (until|before|till) I (break even|am back to even|recoup it)
  breakeven+outlook: |
    (will|can) I (break even|get my money back|get back to even) [{when}]
    any (chance|hope) of (breaking even|getting back to even) [{when}]
    {will} get back to my (cost|price|entry)
  trend: |
    {tell} the [current|short term|overall] (trend|direction|momentum) {on}
    is {it} (bullish or bearish|bullish|bearish|trending up|trending down|in an uptrend|in a downtrend|strong|weak) [{now}]
    how (does|is) the (chart|trend|setup|price action) (look|looking) {on}
    (has|did) the trend (changed|change|reversed|turn|break)
    is (this|that) a (reversal|pullback|correction|bull trap|consolidation|healthy dip)
    (technical analysis|technicals|TA|chart read|chart check) {on}
    is {it} (turning around|losing steam|gaining strength|going sideways|breaking down|rolling over)
    (bull or bear|bullish or bearish|uptrend or downtrend) {on}
    which way is {it} (trending|leaning)
    is the (uptrend|rally|downtrend) (intact|over|still on)
  average: |
    {tell} the <days>(-| )day (moving average|average|MA|SMA|line) {on}
    is {it} (above|below|over|under|near) (its|the) <days>(-| )day [moving average|MA|average]
    {tell} the (MA<days>|<days> MA|<days>dma|SMA <days>|<days> sma)
    (where are|how are|what about) the moving averages
    (did|has) {it} (cross|crossed|reclaim|lose|break) the <days>(-| )day (average|MA|moving average)
    how far is {it} from (its|the) <days>(-| )day (average|MA)
    is (this|that|there) a (golden|death) cross
  volume: |
    (how is|how's|how was|what is|what was|what about) [the|today's] volume [today] {on}
    is [the] volume (high|low|normal|unusual|picking up|drying up|above average|confirming) [today]
    how many shares (traded|were traded|changed hands) [today]
    (heavy|huge|big|crazy|low|light|thin|no) volume today[, right|, what does it mean|, is that bad]
    (any|is there) (volume|liquidity) behind (this|the move)
    [<stock>] (volume|vol) [check|today]
    how (actively|heavily) is {it} trading
  average_volume: |
    {tell} the [(5|10|20)(-| )day] average [daily] volume {on}
    how (big|high) is the (5|10|20) day average volume
  turnover: |
    {tell} the turnover [rate|ratio] [today] {on}
    (is|was) [the] turnover (high|low|normal)
  quote: |
    {tell} the (price|current price|last price|latest price|close|closing price|quote|share price) [today] {on}
    (where|what) did {it} (close|open) [at] [today]
    (what is|what's|where is) {it} trading [at] [now]
    what (was|is) (today's|the day's|the session's) (high|low|range|high and low|change|move)
    how did {it} (do|close|trade|finish) today
    how much (did|is) {it} (up|down|rise|fall|drop|gain|move) today
    is {it} (up or down|red or green|green or red) today
    (tell me|what were) the high and [the] low [for] today
    what was the (open|opening price|high today|low today)
  range: |
    {tell} the (52(-| )week|1 year|yearly|recent|monthly|all time) (high|low|range) {on}
    is {it} (at|near|close to) (a|its) (52 week|new|record|all-time) (high|low)
    how far is {it} off (its|the) (high|highs|low|lows)
    {tell} the (trading range|highest price|lowest price) [this year|this month|lately]
  performance: |
    how (has|did) {it} (done|do|performed|perform) (this week|this month|this year|lately|recently|over the last <days> days)
    how much (has|did) {it} (gained|lost|gain|lose|moved) (this week|this month|this year|in the past <days> days)
    {tell} the (weekly|monthly|YTD|yearly) (return|change|performance)
    [<stock>] performance [this month|this year]
  risk: |
    how (risky|volatile|safe|choppy) is {it}
    is {it} (risky|safe|too volatile|dangerous|too risky) [{now}]
    {tell} (the|my) (risk|downside|downside risk|volatility) {on}
    how much does {it} usually move [in a day]
    should I be (worried|concerned|scared|nervous)
  why: |
    why (is|did|does) {it} (down|up|falling|dropping|tanking|rising|rallying|drop|fall|jump|spike|crash|red|green) [today|so much|<pct>%|again]
    why (is|does) {it} (keep|always) (falling|dropping|going down|going up|bleeding)
    what [the hell|just] happened [to {it}|today|here]
    (what's|what is|whats) (going on|happening|up|wrong) with {it}
    (any|what's the|is there a) reason for (the|this|today's) (drop|move|spike|selloff|rally|pop|dump)
    (what's|what is) (driving|causing|behind) (the|this) (move|drop|rally|selloff|run)
    (how come|how is it that) {it} (is down|is up|isn't moving|fell|stays green)
    how (are we|is {it}) (down|up|red|green) [<pct>%] [today|after all that]
    (wtf|wth|what gives|what did I miss|can someone explain this)
    why (isn't|won't|doesn't) {it} (moving|move|go up|rallying|at <above>)
    why the (drop|selloff|spike|pop|weakness|sudden move) [from <above> to <below>]
    is {it} being manipulated
  why+news: |
    (any|is there) news (behind|causing|to explain) (the|this) (drop|move|spike)
    (why is {it}|and this is going) (down|up) on (good|bad|no|the good) news
  why+volume: |
    why is [the] volume so (high|low|heavy|light) [today]
  why+fundamentals: |
    why (is|did) {it} (down|up|drop|fall) after [great|good|bad] (earnings|guidance)
  news: |
    (any|is there any|what's the|what's the latest) news {on}
    (how will|will|does) the (merger|lawsuit|split|offering|buyback|FDA decision|Fed|rate cut|election|launch|recall|downgrade|tariffs) (affect|hurt|help|move) {it}
    is the (buyout|merger|takeover|split|bankruptcy) (rumor|rumour|news) (true|real)
    what (did|do) (the CEO|analysts|insiders) (say|think|announce)
    (any|what are the) (catalysts|announcements|upgrades|events) [coming]
    (is|will) {it} (going bankrupt|get delisted|be acquired|split|get halted)
    (is there|will there be) a short squeeze
    are insiders (buying|selling)
  fundamentals: |
    is {it} (overvalued|undervalued|fairly valued|overpriced|cheap|expensive|a good company|profitable) [{now}]
    {tell} the (PE|P/E ratio|EPS|dividend|dividend yield|market cap|revenue|fair value|debt|valuation) {on}
    (how were|how are|when are|what about|thoughts on) [the] (earnings|fundamentals|margins|sales|quarterly results)
    (will|did|can) {it} (beat|miss) (earnings|on revenue|guidance)
    is the dividend (safe|good|growing|going to be cut)
    is {it} (good|a good pick|a good play|ok) for (the long term|retirement|dividends)
    (what is {it} really worth|what does the company do|is it a scam)
    how is (the business|management|the balance sheet|cash flow)
  fundamentals+entry: |
    {should} buy [{it}] (before|after|ahead of) earnings [next week] [or wait]
    is {it} a good (long term|long-term|dividend) (buy|investment)
  fundamentals+hold: |
    {should} (hold|sell) [{it}] (through|before|into|after) (earnings|ER)
    earnings (today|tomorrow|next week), (hold or fold|sell or hold)
  options: |
    {should} (buy|sell|hold|roll|close) [my|some] (calls|puts|options|leaps|covered calls) [{when}]
    (calls or puts|puts or calls) {on}
    (what|which) (strike|expiry|strike and expiration) (should I pick|is best|do you like)
    (will|are) my $<n>0 (calls|puts) (print|be ok|expire worthless|toast)
    is (IV|the premium|theta) too high
    I have [a few] $<n>5 (Nov|June|weekly) (puts|calls), (sell or wait|what now)
  indicator: |
    {tell} the (RSI|MACD|VWAP|stochastic|Bollinger band|fib level|EMA) [saying] {on}
    is {it} (overbought|oversold) [{now}]
    is (this|that) a (head and shoulders|cup and handle|bull flag|double bottom|double top|falling wedge)
    (any|is there) (RSI|MACD|bullish|bearish) divergence
    (how is|what about) the (order book|order flow|premarket|after hours action|hourly chart|5 minute chart)
    will {it} fill the gap
  other: |
    is {it} better than (<other>|its peers|the market|an ETF)
    (<stock> or <other>|<stock> vs <other>|<other> versus <stock>)[, which is better]
    (what|which) (stock|stocks|other stocks) (should I buy|do you like|are good)
    how (is|does) {it} (compare to|compared with) (<other>|the sector|the nasdaq)
    (what about|how about|and) <other>
    (how is|where is) the (market|overall market|sector) (doing|going)
    (recommend|can you recommend) (a|some) (stock|stocks|ETF)
  other+hold: |
    {should} (sell|swap|dump) {it} (and buy|for) <other>
  reach: |
    {will} (hit|reach|break|touch|see|get to|go to|cross|pass|test|make it to|close above) <above> [{when}]
    {will} (drop to|fall to|go back to|retest|go below|see|head down to|dip to) <below> [{when}]
    <above> (possible|next|soon|incoming|EOW|by Friday|realistic|again)
    is <above> (possible|realistic|in the cards|in reach) [{when}]
    (<below> or <above>|<above> or <below>)[, which comes first| first| next]
    {will} (get|go|climb) back (to|above|over) <above>
    is {it} (heading|headed|going) (to|back to|for) <price>
  distance: |
    how far is {it} from <price>
    how far (away|off) is <price>
    (what percent|how much) (is it|does it need) to <above>
    is {it} (above|below|over|under) <price> [{now}]
  timing: |
    when (will|does|can) {it} (hit|reach|get to|get back to|see) <above>
    when (will|does|is) {it} (recover|bounce|go up|stop falling|turn around|take off|going to move|bottom|dip)
    how long (until|before|till) (we see|it hits|it reaches) <above>
    how long will it take to (double|recover|make <pct>%|come back)
    will {it} ever (recover|come back|see <above> again|go up)
    (what time|how soon) (do you think|will) (we|it) [will] hit <above>
    when (moon|dip|bounce|lambo|breakout)
  rise: |
    {will} (go up|rise|rally|recover|rebound|bounce|go higher|climb|come back|turn green|pop|run) [{when}]
    {will} (moon|rip|soar|explode|take off|fly|double|triple|blow up|go to the moon) [{when}]
    is (the|this) (rally|move|run) sustainable
    {will} (keep|continue) (going up|rising|climbing|running)
    {will} (go up|gain|rise) [another] <pct>% [{when}]
    is (a bounce|a rally|a rebound|more upside|a recovery) (coming|likely|due)
    {will} (make|get|hit) a new high [{when}]
    (any hope|is there any hope|is there hope) {on}
    (green|rally|bounce) {when}
    does (this|the) rally have legs
  fall: |
    {will} (go down|fall|drop|crash|tank|go lower|dip|pull back|sink|collapse|go to zero) [more|further|{when}]
    {will} (keep|continue) (falling|dropping|going down|bleeding|sinking)
    (is this|is that|have we hit|did we hit|are we at|are we near|what's|where's|where is) [the] bottom {on}
    how (low|much lower|far down) (can|will|could) {it} (go|fall|drop)
    has {it} bottomed [out] [yet]
    is (the worst over|{it} done falling|more pain coming|a crash coming|this a dead cat bounce|the selling over)
    (what if|what happens if|if) it (breaks|loses|falls below) <below>[, what is next]
    is the (selloff|drop) overdone
    (bottom in|bottom yet|more downside|more pain) [{when}]
  outlook: |
    where (is|do you see) {it} (going|headed|heading) [{when}|from here]
    (what's|what is) {it} (going to|gonna) do [{when}]
    {tell} (the|your) (outlook|forecast|prediction|guess) {on} [{when}]
    (up or down|green or red|red or green|higher or lower) {when}
    where will {it} (be|close|end up|open) {when}
    (what's next|what happens next|what to expect|what's the next move) {on}
    {will} go up or down [{when}]
    (predictions|any predictions|expectations) for (tomorrow|next week|Monday|<year>)
    is (tomorrow|Monday|next week) going to be (red or green|green or red|good|ugly)
  short: |
    {should} (short|be shorting|bet against) {it} [{now}]
    is {it} a [good] short [{now}]
    (anyone|who's) shorting {it}
  offtopic: |
    (what's the weather like|how is the weather) [today|in <word>]
    (tell me a joke|write me a poem|who are you|what's your name|what is the capital of <word>)
    (how do I|can you help me) (open an account|do my taxes|reset my password|translate this)
    (what is a|what is an) (stock|index fund|<word>|bond|limit order)
    what does (<word>|that word|ex-date) mean
  limit_up: |
    {will} (hit|go|close) limit(-| )up [{when}]
    {tell} the upper [price] limit [{when}]
  limit_down: |
    {will} (hit|go|close) limit(-| )down [{when}]
    {tell} the lower [price] limit [{when}]
  overview: |
    <stock>
    {think} [(on|about|of) {it}] [{now}]
    (how is|how's|how about|what about) <stock> [doing|looking] [{now}]
    (analyze|analyse|review|look at|take a look at|check|break down|tell me about) {it} [for me|please]
    (give me|can I get|need) (a|your) (quick|short|honest) (take|read|summary|rundown|opinion|update) {on}
    (anyone|who else is|is anyone) (watching|following|in|looking at) {it}
    is {it} (any good|ok|alright|dead|still alive|a good stock)
    (status|update|analysis|overview) {on}
    (what do you make of|how do you like|where do we stand on) {it}
    <word> [<word>]
