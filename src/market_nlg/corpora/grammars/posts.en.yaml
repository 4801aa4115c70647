# Model-written forum posts, in the notation of questions.en.yaml, whose lists and phrasings they also use.
# A post is one of the `asks` among some `statements`, with a prefix and a suffix. `shares` says how often each is asked.
prefixes: ["<ticker> ", "<ticker> ", "<ticker> ", "<ticker> ", "<ticker> ", "<ticker> ", "<ticker> ", ""]
suffixes: ["", "", "", "", "", "", "", " {emoji}", " {emoji}", " lol", " <name> <name>", " <ticker>", " {closers}"]
shares:
  {offtopic: 27, other: 3.5, news: 12, fundamentals: 8, indicator: 4.5, options: 3.5, why: 8, why+news: 1, rise: 5, fall: 3.5,
   reach: 6, outlook: 3, timing: 2, target: 2, entry: 4.5, hold: 2.5, add: 0.8, take_profit: 0.4, hold+entry: 0.3, short: 0.5,
   breakeven+outlook: 0.3, breakeven+timing: 0.3, trend: 1.8, overview: 2, support: 0.4, support+outlook: 0.4, resistance: 0.3,
   resistance+rise: 0.5, risk: 0.3, stop: 0.2, volume: 0.6, performance: 0.9, average: 0.3, rsi: 0.3, quote: 0.4}

lists:
  emoji: |
    (🚀|🚀🚀🚀|😂|😂😂|🤣🤣|🤔|👀|🔥|💰|📈|📉|😭|🐻|🐂|💎🙌|🤡|😎|🤷‍♂️|💩|🙏|😅|🤑|😳|🩸|🍿)
  you: |
    (you|you|you guys|y'all|yall|u|you all|you bears|you bulls|you shorts|you people|ya|everyone|you clowns|longs|bears|bulls|shorts|shorties)
  they: |
    [all] (the|the|those|these|my|our) (bears|bulls|shorts|shorties|pumpers|bashers|haters|trolls|longs|clowns|bagholders|paper hands|experts|gurus|idiots|bots|permabears|doubters|weak hands|fanboys|dip buyers|apes)
    (that|the) (guy|dude|clown|kid|idiot|genius|troll|lady|bear|pumper) (who said <price>|who was shorting|calling for <price>|who sold at <price>|from yesterday|with the puts|who said sell|that kept posting|who went all in|screaming buy)
    (everyone|the people|all the people|the ones) (who said it would (crash|moon|tank|hit <price>)|that sold|who bought the top|calling for <price>|who were laughing)
    <name>
  did: |
    (sold|bought|panic sold|bought the dip|sold at the bottom|bought at the top|got in|got out|loaded up|covered|shorted this|held|added|took profits|listened to me|got stopped out|chased|got shaken out|made money|lost money|got burned|averaged down|missed it|bought at <price>|sold at <price>|shorted at <price>|got filled|caught that)
  do: |
    (sell|buy|buy the dip|panic sell|get in|get out|load up|cover|hold|add|take profits|listen|get stopped out|make money|lose money|get some at <price>|sell at <price>|catch that move|get cheapies|learn your lesson|get filled)
  whale: |
    (institutions|MMs|market makers|hedge funds|hedgies|whales|algos|shorts|big money|smart money|the big boys|tutes|funds|retail|the machines|wall street)
  boss: |
    (the CEO|management|the CFO|the board|the company|they|they|IR|the founder|Elon|<name>|insiders|these guys)
  celebrity: |
    (Cramer|Cathie|ARK|Buffett|Trump|Biden|Powell|Musk|Citron|Goldman|Morgan Stanley|Motley Fool|CNBC|Pelosi|Bezos|Burry|Hindenburg|JPM|Seeking Alpha|Barron's|<name>)
  market: |
    (the market|the market|the stock market|the overall market|the whole sector|tech|the Nasdaq|the Dow|futures|small caps|EV stocks|oil|crypto|biotech|banks|airlines|weed stocks|China stocks|the economy|gold|semis|SPACs|meme stocks|bonds|the dollar|growth stocks)
  thing: |
    (this|this|it|it|this thing|this stock|this one|this POS|this turd|this baby|this dog|this junk|this beast|she|the price|the stock|this garbage|this pig|this puppy|this crap|<ticker>|the share price)
  soon: |
    (|)
    (|)
    {when}
    (today|tomorrow|tmrw|EOD|eow|EOY|AH|premarket|at open|power hour|next week|Monday|by Friday|this week|soon|into close|after ER|before earnings|into earnings|by Christmas|by March|overnight|this afternoon|after the split|in a year|tonight|long term|next month|on the news|after lunch)
  go_up: |
    (go up|go up|run|pop|rip|moon|fly|bounce|recover|rally|explode|take off|break out|go green|close green|gap up|rebound|climb|go higher|double|spike|blast off|come back|turn around|go parabolic|pump|rocket|wake up|move up|keep running|keep going|hit new highs|make a new ATH|skyrocket|launch|soar|blow up|get going|lift off|run up|surge|reverse|jump|go back up|finish green|10x|see green|catch up)
  go_down: |
    (go down|drop|tank|dump|crash|fall|dip|go red|close red|sell off|bleed|pull back|gap down|go lower|sink|collapse|fade|keep dropping|keep falling|plummet|go to zero|crater|drill|roll over|get crushed|correct|make new lows|nosedive|retrace|cool off|come back down|drop more|dump again)
  up_move: |
    (bounce|run|rally|pop|breakout|rip|green day|gap up|reversal|recovery|leg up|moon|liftoff|spike|rebound|run up|pump|new highs|ATH|comeback|big move up|red to green|green close|rocket|blast off|jump|launch)
  down_move: |
    (dump|drop|crash|pullback|selloff|sell off|dip|red day|gap down|correction|rug pull|leg down|fade|bloodbath|flush|new lows|more pain|more downside|green to red|collapse)
  moving: |
    (down|down|up|up|dropping|tanking|falling|red|green|dumping|running|ripping|flying|bleeding|selling off|going down|going up|not moving|so low|so weak|spiking|popping|crashing|stuck|flat|not going up|not running|down so much|up so much|lagging|getting hammered|getting killed|mooning|sinking|fading|surging|moving|struggling|down <pct>%|up <pct>%|not at <above>|still under <above>|so volatile|dead|pumping|dipping|getting crushed|so strong|jumping|sliding|not higher)
  event: |
    (merger|offering|buyout|split|reverse split|FDA approval|approval|PR|announcement|vote|conference|investor day|lawsuit|partnership|deal|contract|launch|trial data|phase 3 results|lockup expiry|upgrade|downgrade|acquisition|IPO|ticker change|uplisting|delisting|bankruptcy|halt|buyback|press release|presentation|interview|stimulus|filing|8-K|spinoff|shareholder meeting|recall|investigation|short report|webcast|EUA|hearing|product reveal|dilution)
  figure: |
    (earnings|ER|EPS|revenue|guidance|dividend|divi|float|market cap|PE|P/E ratio|cash position|debt|margins|sales|book value|valuation|share count|profit|deliveries|cash burn|Q3 numbers|subscriber growth|yield|backlog|payout|fair value)
  contract: |
    (calls|puts|calls|puts|leaps|weeklies|options|warrants|<price> calls|<price> puts|<price>c|<price>p|covered calls|spreads|contracts|Jan calls|lottos)
  pattern: |
    (cup and handle|bull flag|bear flag|head and shoulders|inverse H&S|double bottom|double top|falling wedge|pennant|ascending triangle|hammer|doji|shooting star|wave 3|bullish engulfing|divergence|wyckoff accumulation|inside day)
  wonder: |
    (|)
    (|)
    (|)
    (anyone know|does anyone know|anybody know|can someone tell me|can someone explain|any idea|so|ok so|serious question|wondering|curious|honest question|guys|just wondering|who knows|someone tell me|lol|damn|hmm|wait)
  someone: |
    (he|she|they|you|you|people|anyone|this guy|that guy|these people|everyone|nobody|the CEO|management|the company|the board|analysts|the FDA|the SEC|the government|customers|investors|the media|<name>|<name>|{celebrity}|{they}|{you})
  object: |
    (the|a|their|this|that|his|your|my|those|any|the new|their own|such a) [real|big|stupid|whole|old|free|next|same|fake|best] (product|plan|idea|story|job|website|patent|drug|trial|phone|car|store|factory|deal|loan|money|salary|bonus|article|video|post|comment|account|name|question|answer|logic|problem|reason|rule|law|vote|customer|market share|technology|platform|network|wallet|coin|service|brand|game|movie|team|family|house|life|friend|opinion|theory|mistake|lie|truth|link|picture|report|data|number|price tag|fee|license|strategy|target audience|promise|<name>)
  verb: |
    (say|do|make|take|give|use|need|want|like|hate|know|think about|believe|trust|keep|get|find|read|write|post|pay for|sell|buy|build|fix|change|stop|start|leave|lose|hide|ignore|explain|promote|support|hold|drop|raise|cut|call|block|follow|mention|remember|forget|imagine|expect|predict|approve|deliver|open|close|run|move|care about|talk about|work on|look at|wait for|go after|give up on|break|hit|miss|<name>)
  quality: |
    (so quiet|so stupid|serious|real|legal|true|fair|normal|a joke|the same|different|worth anything|any good|wrong|right|lying|still around|involved|important|possible|allowed|free|safe to use|better|worse|available|necessary|going to matter|<name>)

# They ask nothing, and are full of the words that questions use.
statements: |
  {market} (is|is still|was) (green|red|up|down|ripping|tanking|at all time highs|on fire|bleeding|flat|selling off) [today]
  (everything else|every other stock|<other>|the rest of my portfolio|the competition) is (up|green|flying|down|running|up <pct>%)
  {whale} (are|keep|have been) (loading|buying|selling|accumulating|dumping|manipulating this|holding it down|shaking the tree|covering|trapped|playing games|in control)
  [the|an|big] {event} (is coming|next week|is priced in|any day now|is done|was a joke|tomorrow|is huge|got delayed|soon)
  {figure} (was great|looks solid|is next week|beat|missed|is growing|is a joke|was terrible|is up <pct>%|is insane|is tiny|will be huge)
  (great|good|bad|no|huge|solid|terrible|amazing|blowout) (news|earnings|volume|company|numbers|guidance|fundamentals|management|product|chart|day|close|entry|call)
  {celebrity} (said buy|is buying|sold|upgraded it|downgraded it|is pumping it|hates it|loves this|mentioned it|has a <price> target|is wrong again)
  [I] [just|already|finally] {did} [today|yesterday|this morning|last week|again]
  (I'm|im|I am|still) (holding|long|not selling|buying more|out|all in|done with this|adding every dip|in for the long haul|bullish|bearish|loaded|waiting|watching|staying away|not worried|on the sidelines|holding strong|never selling)
  (buy the dip|hold the line|load up|sell now|get out while you can|take profits|don't sell|stay strong|cover now|buy buy buy|do your DD|be patient|zoom out|add more|don't chase|run for the exits|set your stops|HODL|BTFD|let's go|LFG|buckle up|get in now) [folks|boys|people|guys|bulls]
  {thing} (will|is going to|is about to|is gonna|should|has to) ({go_up}|{go_down}|hit <price>) {soon}
  (<price>|<price> PT|next stop <price>|see you at <price>|<price> incoming|<price> is coming|target <price>|easy <price>) [by Friday|soon|EOY][!]
  (mark my words|told you so|called it|not financial advice|just my opinion|imo|you heard it here first|you've been warned|trust me|time will tell|we shall see|good luck all|GLTA|stay tuned|just saying|enough said|facts|nothing to see here|rinse and repeat|same old story|it is what it is)
  (lol|lmao|wow|omg|damn|ugh|smh|haha|yikes|unreal|ridiculous|what a joke|pathetic|this is nuts|unbelievable|insane|ouch|oof|jeez|holy cow|beautiful|love it|nice|garbage|what a scam|so frustrating|boring|here we go|come on)
  (been|I've been) (holding|in this|bagholding|waiting|watching this|long|adding) (for months|since <price>|since March|since the IPO|for <n> years|all week|forever)
  (from|went from|dropped from|ran from) <price> to <price> [in a week|in <n> days]
  (up|down) <pct>% (today|this week|in a month|from the high|premarket|on no news|on low volume|since I bought|after hours)
  (<n> red days in a row|every pop gets sold|every dip gets bought|same pattern every day|it always fades|new high every day|it can't hold a gain|stuck in this range|slow bleed|higher lows all week|volume is picking up|no volume|chart looks great|chart is broken|RSI is high|way oversold|way overbought|sitting on support|holding the 50 day|broke resistance|gap filled)
  (nice|textbook|beautiful|possible|huge) {pattern} [on the daily|forming|on the weekly]
  {they} (are quiet|are getting wrecked|are back|never learn|are scared|will be sorry|got burned|are crying|are in trouble|are so annoying|got played)
  (this is|it's|such) a (scam|steal|gift|gold mine|pump and dump|great company|long term hold|no brainer|bubble|dead stock|money printer|falling knife|value trap|casino|sleeping giant|buy|dumpster fire)
  (way|so|extremely|still|ridiculously) (undervalued|overvalued|cheap|expensive|manipulated|shorted|hyped)
  (covid|the election|the Fed|inflation|the vaccine|stimulus|tariffs|the war|rates|the holiday season|lockdown) (is coming|changes everything|is killing us|will help|is over|is priced in|doesn't matter)
  (I love|just tried|my kids love|everyone uses|nobody wants|just ordered|my wife bought) (their product|the app|their stuff|the new model|their food|the service)
  (good morning|happy Friday|have a great weekend|going to bed|time for a beer|back to work|my wife is going to kill me|ramen for dinner|new here|first post|long time holder)
  (join|check out|follow|try) (my|our|this|the best) (free chat room|discord|alerts|newsletter|watchlist|profile|channel|trading group)
  (we|our members|I) (made|banked|alerted|nailed) <pct>% (on this|today|this week)
  {someone} (will|should|can't|won't|didn't|needs to|is trying to|just wants to) {verb} {object}
  {object} is [not|still|just] {quality}
  (I'm thinking|my guess is|I say|maybe|hoping for|expecting) [a close|a finish|a bounce|an open] (around|near|above|at) <price>
  (can't sleep|no position|waiting on my funds|looking for an entry soon|fingers crossed|wish me luck|asking because I'm new|not complaining|still holding my {contract}|got some {contract} too)
  (would be|it's|you'd be) (silly|crazy|stupid|smart|wise) to (sell|buy|short|hold|chase) (now|here|at the low|at the top|before the {event})
  {holdings}
  {fillers}
  {openers}

asks:
  offtopic: |
    (where are|where's|wheres|where r|where did|what happened to|whatever happened to|anyone seen|anyone heard from|who let in) {they} [at|now|go|today|hiding]
    (how are|how's it going for|how is that working out for|why are|what's up with|what is wrong with) {they} [doing|feeling|so quiet|so mad|still here|crying|today|so salty]
    (bears|shorts|bulls|shorties|longs|haters|pumpers) (you ok|wya|still here|you there|what happened|how does it feel|feeling the heat|any last words|had enough|ready to cry|still alive|scared yet|where you at|what now|nervous|why so quiet|is that all you got)
    (did|didn't) ({you}|anyone|anybody|anyone else|he|<name>) [really|actually|just] {do} [today|yesterday|this morning|yet|already|too]
    (who|who else|who here|anyone else|how many of you|which one of you|what idiot|who the hell|am I the only one who) {did} [today|yesterday|this morning|with me|last week|like me]
    (are|r|aren't) {you} (ready|ok|serious|kidding me|scared|happy now|having fun|still here|awake|new here|stupid|mad|crying|seeing this|entertained|drunk|a bot|paid to post|for real|blind|tired of losing|still short|even in this|rich yet|sleeping well|with me)
    (do|don't|dont) {you} (even own shares|have a life|ever learn|get it|feel stupid|believe me now|know how to read|have a job|ever sleep|understand|remember me|like losing money|hear that|smell that|realize that|really believe that|get paid for this|want to be rich)
    (what's|what is|whats) (your|everyone's|everyones|y'alls) (average|avg|cost basis|position|position size|share count|biggest loss|favorite stock app|problem|point|excuse|strategy|story|drink tonight|favorite product)
    how (much|many shares) (did|do|are|have) {you} (lose|make|have|own|down|up|holding|lost|made) [today|on this]
    why (do|would|did|are) ({you}|people|anyone|{they}) [always|even|still|keep] (sell|selling|short this|panic|post here|lie|care|complain|complaining|listen to him|hate this stock|bash|chase|so negative|so angry|here|spam|pump this|sell at a loss|buy at the top)
    why (did|didn't|do|don't) I [always|ever|not|even] (sell|buy|buy more|listen|hold|sell at <price>|buy at <price>|touch this|do this to myself|bother|wait|chase|sell so early)
    (what did I (say|tell you)|didn't I tell you|who called it|was I right or what|remember when I said <price>|remember when this was <price>|believe me now|see|see what I mean|am I right|told ya didn't I|who's laughing now|any questions|get it|need I say more|sound familiar|coincidence|surprised|make sense|right|ya feel me|how about that|who knew)
    (really|seriously|are you kidding me|is this a joke|is this real life|am I dreaming|what's the point|who cares|so what|why bother|why not|what else is new|what could go wrong|what more do you want|what are you waiting for|what's not to love|can you believe it|isn't it obvious|how dumb can you be|what a time to be alive|why me|why worry|why panic|you mad|isn't this fun|who does that|huh|for real|what can I say|what do I know|how is this legal|is that all)
    (anyone|anybody|is anyone) (here|home|alive|awake|still here|else bored|else tired of this|else having fun|else feel sick|else excited|else drinking|else love this company|want a beer|watching the game|from Canada|else hate Mondays|else not worried|else losing sleep)
    (is|anyone else's|why is|is anyone else's) (Robinhood|Webull|TD|Etrade|Fidelity|Stocktwits|my app|thinkorswim|this board|my broker|my screen|Coinbase) (down|frozen|lagging|glitching|not working|broken|so slow|so quiet|dead|full of spam|not letting me trade)
    (how do I|how do you|where can I|can I|what's the best way to) (buy after hours|trade premarket|block someone|transfer my account|report a post|get level 2|learn to trade|file taxes on this|set an alert|change my name|day trade under 25k|read a chart|post a picture|buy this in Europe)
    (what|which) (broker|app|platform|scanner|charting software|wallet|exchange|book) (do you use|is best|do you recommend|is that|are you using)
    (is the market|are markets|is trading) (open|closed) (today|tomorrow|Monday|on Friday)
    (what time|when) does (premarket|after hours|the market|power hour) (open|start|close|end)
    (what does|what's|what is|what do you mean by) (DD|HODL|PT|AH|a bagholder|a wash sale|FOMO|SSR|PDT|<name>|diamond hands|a stop limit) [mean]
    (want|wanna|looking|ready|would you like|do you want) [to] (make money|make big profits|learn to trade|get free alerts|join a winning team|double your account|quit your job|know our next pick|get rich|see how we did it|trade like a pro)
    (tired of|sick of|still) (losing money|missing the big moves|trading alone|guessing|bad alerts)
    (have you|did you) (joined|checked out|seen|tried|heard of) (our room|my page|this community|our alerts|the new scanner|my video)
    (who's|who is|whos) (ready|with me|excited|crying now|laughing|having fun|pumped|still here|drinking tonight|buying the lambo|going to Vegas|the bagholder now|the idiot now|your daddy|this clown|<name>|gonna tell him|getting rich)
    (what color|which) (lambo|yacht|island|Tesla) (are you getting|should I get|are we buying)
    when (will|are|do) (people|{they}|{you}) [going to|gonna] (learn|wake up|give up|shut up|realize|admit it|stop|get it|understand)
    (can|could|will) (someone|somebody|you|the mods|we) [please] (ban this guy|block him|stop spamming|shut up|hold my hand|wake me up|lend me money|send help|pass the popcorn|stop crying|keep it civil)
    (how does it feel|how's it feel|how do you sleep|imagine|how stupid do you have to be) (to be short|selling at <price>|to lose money|being a bear|to sell here|to buy at <price>|at night|missing this)
    (set|turn on|create|send me|cancel|give me) [a|an|daily] (alert|alerts|notification|notifications|reminder|updates) (for|on|about|when) (my stocks|the stock market|this stock|it moves|market news)
    (open|launch|log in to|close) (my brokerage app|my account|Robinhood|the stocks app|my portfolio page)
    <name> [<name>]
    {statements}
    {statements}. {statements}
    {statements}, (right|no|eh|huh|yeah|am I wrong|ok|get it|remember|you know)
    (why|how|when|where) (would|does|did|do|can't|doesn't|won't|didn't|can|should|will) {someone} [even|still|just|always|ever|really] {verb} {object} [(for|with|in|about|on|after|before) {object}]
    (why|how|when|where) (would|does|did|do|can't|doesn't|won't|didn't|can|should|will) {someone} [even|still|just|always|ever|really] {verb} {object} [(and|or|but not|instead of) {verb} {object}]
    (does|did|do|can|will|would|could|should|can't|didn't|don't) {someone} [even|still|just|ever|really] {verb} {object} [(for|with|in|about|on) {object}] [today|tomorrow|soon|yet|this week|now]
    (does|did|do|can|will|would|could|should|can't|didn't|don't) ({someone}|we|I) [even|still|just|ever|really] {verb} {object} [today|tomorrow|soon|yet|next year|now]
    (is|are|was|isn't|why is|how is|why are|aren't) ({someone}|{object}) [really|still|even|always] {quality}
    (is|are|was|isn't|why is|how is|why are|aren't) {object} (of|for|in|with) {object} {quality}
    (what|who|where|how much|how good|what else|what exactly) (is|was|are|about) {object} [(of|for|in|behind|with) {object}]
    (what if|what happens if|what happens when|imagine if|you think|so you're saying|you mean|remember when|how come|any idea why) {someone} (will|would|can't|could|didn't|don't|had to) {verb} {object}
    (who|who else|how many|which one|what kind of idiot) (would|will|wants to|is going to|can|has to) {verb} {object}
    (thoughts on|what do you think of|any opinion on|anyone have|anyone know|anyone seen|how about|what about|any prediction for|what's wrong with|what happened to) {object}
    [so|and|or|just|only|no|wow] {object} [(and|or|for|in|from) {object}]
    (are|is) {someone} (going to|gonna|about to|ready to|trying to|supposed to) {verb} {object} [when this hits <price>|if it goes up|tomorrow|when it drops|at <price>]
    (are|is|will) {they} [going to|gonna] (disappear|cry|apologize|show up|cover|admit it|delete their posts) {soon} (when|if|once) (this|it|we) (hits|finishes over|closes above|drops to|breaks) <price>
    (is it|is it not) (<n>am|<n>pm|Monday|Friday|the weekend|market open|<n>30) yet
    (anyone|who) [here] (like|likes|love|remember|noticed) (<price>|that number|the number <n>|round numbers)
  other: |
    {wonder} (is|will|when will|why is|why did) {market} (going to crash|crash|recover|{moving}|{go_up}|{go_down}|a bubble|open green) {soon}
    (what's|what is|how's|how is|where is) {market} (doing|going to do|headed|looking|at) {soon}
    (what|which|any|any other|what other|got any) (stocks|plays|tickers|picks|names|penny stocks|ETFs|coins|sectors|good buys|runners|bargains|ideas) (are you watching|should I buy|for tomorrow|out there|look good|are moving|like this one|do you like|are hot|to buy now|for next week|under <price>)
    (what's|what is|who's) the next (big thing|runner|Tesla|GME|play|10 bagger|Amazon|one to pop)
    is {thing} the next (Tesla|Amazon|GME|Enron|Netflix|<other>|Apple|Nikola)
    (<other> or <ticker>|this or <other>|which is better, this or <other>|should I switch to <other>|what about <other>|anyone in <other>|anyone looking at <other>|thoughts on <other>)
    (what else|what) (is everyone|are you guys|are y'all|should I be) (buying|watching|trading|holding) [today|besides this]
    (how are|show me|list|what are|tell me) (the top stocks|the most active stocks|world markets|today's hot stocks|the best stocks to own|the market movers|exchange rates|tech stocks) [doing|today]
    (compare|which is better,) <name> (and|or) <name> [stock]
    (anyone|anybody|who's|is anyone) (looking into|in|playing|watching|buying|following) (<other>|<other>|<name>|{market})
    how (is|are|was|did) (the US market|the European market|the Asian markets|Wall Street|the stock market|the markets|the exchange) (performance|doing|performing|do|close|looking) [today]
  news: |
    {wonder} (any|is there any|was there|is there|did I miss|got any|where's the|what's the|no|still no|any new|anyone got|anyone have|anyone see any) (news|news|PR|update|updates|catalyst|catalysts|rumors|word|announcement|filing|info) [today|yet|on this|coming|out|this morning|on the {event}]
    {wonder} (when is|when's|whens|what time is|what day is|what's the date of|how long until|any date for|any word on|any update on|what happened to|where is|what's the status of|any details on|who has a link to) the {event}
    {wonder} (is|was|has|did) the {event} (confirmed|done|today|still on|approved|real|cancelled|delayed|happen|go through|priced in|good or bad|official|announced|over|a good thing|closed|bad for us) [yet]
    [another|possible|an|a] {event} (coming|soon|incoming|today|tomorrow|next week|in the works|on the way|maybe|rumor|imminent|when|anyone|again|after hours|)
    {wonder} (will|would|could|did|are|is) (they|the company|management|<name>|Apple|Amazon|someone) (announce something|do an offering|buy them out|get approved|merge|split|dilute|file for bankruptcy|get delisted|sign the deal|get the contract|raise money|partner with them|release data|settle|get sued|go private|get bailed out|being acquired|going bankrupt)
    (what did|did|has|why did|why would|when does|is) ({celebrity}|{boss}) (say|tweet|buy|sell|buy more|mention it|resign|speak|comment|sell shares|upgrade it|downgrade this|on TV|get fired|know something|respond|lying|in jail) [today|again|yet]
    why (doesn't|don't|won't|hasn't|can't|isn't) {boss} (say something|release PR|announce it|buy back shares|do something|respond|update us|step down|fix this|communicate)
    (did|has) (anyone|anybody|you guys|y'all) (see|read|hear|watch|catch|listen to|seen|heard) (the|this|that|about the) (article|news|interview|tweet|report|call|filing|video|{event}) [today|yet|from {celebrity}]
    (is it true|is this true|can anyone confirm|true or false|any truth to the rumor|source|link|is this legit|fake news|can someone verify) [about the {event}|that they got the deal|that the CEO left]
    (what|how) (does|will|would) (the {event}|the election|a Biden win|the vaccine|stimulus|the new law|covid|the tariff|this news) (mean for us|affect us|affect the company|do to our shares|mean for shareholders|impact this|work)
    what happens to (my|our|the) (shares|stock|warrants) (after|in|with) (the|a) {event}
    (why is this|why are we|how is this|are we|is this|why's it) [still|not] (trending|halted|on the news|on the SSR list|suspended|in the S&P|on Robinhood)
    (someone|somebody|does someone|who) (know|knows) something [we don't]
    (where is|where's|is|will) the SEC [investigating|going to look at this|asleep|on this]
    (any|what are the|new|where are the) (analyst ratings|upgrades|downgrades|analyst targets|upcoming catalysts|insider buys)
    <name> <name> (sold|bought|acquired|disposed of) <shares> shares
    (has|did|will|is|can|could) <name> [<name>] (abandon|beat|buy|replace|kill|save|sue|challenge|copy|overtake|disrupt|join) <name> [for <name>|in <name>|this year] [<name>.com/<name>]
    what if (the FDA|the court|{boss}|the regulator|the buyer) (is|was|decides to|will|doesn't) {verb} {object}
    (thoughts on|any thoughts on|what do you think about|how do you read) (the|this|that|today's) ({event}|news|article|tweet|CEO change)
    (why does|why do|how does|how can|who gave) (this stock|it|analysts|this|{celebrity}) (have|give it|put|keep) a [price] target of <price>
  fundamentals: |
    {wonder} (when is|when's|when are|what time is|what day is|what date is|when do they report|when do we get) [the|next] (earnings|ER|earnings call|dividend|ex-div date|report|results|Q3|dividend paid|10-Q) [today|again|due]
    (earnings|ER|results|the call) (today|tomorrow|when|before or after the bell|after close|premarket|date|this week|AH or PM|out yet|predictions|expectations|beat or miss|leaked)
    {wonder} (what is|what's|what was|how much is|how big is|what are|how was|how were|how bad is|anyone have) (the|their|the expected|its|the current|the real) {figure} [here|on this|now|this quarter|estimate]
    (will|did|do you think|can|are) (they|we|the company) [going to|gonna] (beat|miss|beat earnings|raise guidance|be profitable|cut the dividend|raise the dividend|turn a profit|make money|survive|grow|pay off the debt|meet demand|run out of cash|deliver|hit their numbers|compete with <name>) [this quarter|this year|tomorrow]
    (is|isn't|how is|why is) (the|their) {figure} (safe|good|real|right|accurate|so low|so high|sustainable|too high|priced in|negative|that bad|correct)
    (is|isn't|how is|anyone else think) {thing} [still|really|so|not] (undervalued|overvalued|profitable|a scam|a fraud|a real company|worth <shares> billion|a good company|fairly valued|a Chinese company|legit|a REIT|a SPAC|overpriced)
    (what does|what do|how does|how do) (this company|they|<ticker>|these guys) [even|actually] (do|make|sell|make money|own|produce)
    (do|does|did|don't) (they|this company|it|this) [even|still] (have|pay|make|own|sell|ship) (a dividend|dividends|revenue|any debt|a product|patents|a factory|cash|customers|a moat|stores in Europe|chips|a vaccine|batteries|earnings)
    (who are|who is|who's) (their|the) (competitors|customers|supplier|CEO|biggest customer|partner|auditor|competition)
    how many (shares outstanding|stores|employees|cars did they sell|subscribers|users|units|coins are there|patients|trucks|shares are there) [are there|do they have]
    (why don't|why doesn't|when will|why can't|will) (they|the company) (expand|sell online|lower prices|open in Europe|make a better app|start production|advertise|ship it|build more|release the new model|go international)
    (has anyone|anyone|who has) (tried|used|tested|ordered|been to) (their|the) (product|app|food|service|store|new model|software)
    how (can|do you|does anyone) justify (this|a <shares> billion) (valuation|market cap|multiple)
    (what's|what is) the (bull case|bear case|business model|long term story|moat|thesis|ticker|stock symbol) [here|for this company]
    do I (get|still get|qualify for) the dividend if I (buy|sell) (today|tomorrow|now)
    (what do you think about|thoughts on|is anyone worried about|anyone bothered by|any prediction for|what's the consensus for|what are you expecting for) (the|their|this quarter's|<ticker>'s) ({figure}|ROE|growth|return on capital|balance sheet) [of <pct>%]
    <pct>% (earnings growth|revenue growth|dividend yield|margins|of the float|more users) [next year|this quarter]
    (they|the company) (have|has|made|lost|pay|pays|spent|owe|raised) (<shares> million|<n> billion|$<n> a quarter) [now|in cash|last year]
  indicator: |
    {wonder} (who is|who's|whos|who keeps|who the hell is|who just|who would be) (selling|dumping|buying all these shares|shorting this|unloading|holding this down|sold <shares> shares|bought <shares>k shares|on the ask|propping this up|manipulating this) [here|today|at <price>|after hours]
    (are|is|did|have|why are|when will) {whale} [still|just|finally] (buying|selling|loading|covering|accumulating|dumping|in this|shorting|manipulating this|cover|holding it down|pinning it|walking it down|stop hunting|done) [yet|today|again]
    {wonder} (what's|what is|how high is|anyone have|any update on) the (short interest|short float|borrow rate|short volume|days to cover|institutional ownership|dark pool volume|order flow|cost to borrow|level 2|VWAP|SI)
    (any|how many|are there) shares (left|available) to (short|borrow)
    (did you see|anyone see|what was|what's with|who placed|what is) (that|the) (block trade|huge order|sell wall|buy wall|big print|<shares>k buy|bid|spread|wall at <price>|dark pool print|AH trade|last candle)
    [is that a|is this a|anyone see the|do I see a|possible|nice] {pattern} [forming|on the daily|on the weekly|here|on the 5 min|anyone|playing out]
    (manipulation|algos|stop hunt|short attack|bear raid|tree shake|short ladder|shorts covering|accumulation|short covering|insider selling) [much|again|or what|anyone|today]
    (any|how's the|how is the|what's the) (premarket|after hours|pre market|AH|overnight) (action|activity|trades|volume)
  options: |
    (should I|time to|anyone|who's|who is|is it too late to|thinking of|good time to|would you) (buy|buying|sell|selling|hold|holding|roll|grab|load|playing|exercise) [my|some|the|these] {contract} [here|now|for Friday|for earnings|overnight|for next week|expiring <n>/1<n>]
    (will|are|is|how are|what happens to) (my|these|the|those) {contract} (print|pay|going to print|safe|dead|toast|worthless|be ok|gonna make it|looking|expire worthless|screwed|ITM) [tomorrow|by Friday|at open]
    (calls or puts|puts or calls|calls|puts|shares or calls|lotto calls) [tomorrow|for earnings|here|anyone|today]
    (what|which) (strike|expiry|calls|puts|strike and date|options) (are you buying|should I get|do you like|is best|are you in)
    (thoughts on|what do you think of|how about|any advice on|any hope for|how much will I make on) [my|the] {contract} [for next week|expiring Friday|for <n>/2<n>]
    (why are|why is|how are) (my|the) ({contract}|premiums|IV) (down|so expensive|not moving|so high|losing value|so cheap|red)
    (what's|where is|how bad is) (max pain|the IV|IV crush|the put call ratio|the expected move|open interest) [this week]
  why: |
    {wonder} (why is|why's|why the hell is|why tf is|how is|how come|y is|why on earth is|why oh why is) {thing} [still|always|suddenly] {moving} [today|so hard|again|after hours|premarket|on good news|right now|when the market is green|after a beat|with no news|all of a sudden]
    {wonder} why ({thing} is|we are|we're|its|it's|are we|we|it|this|so) {moving} [today|so much|again|AH|now|so hard]
    {wonder} (why did|why'd|why does|why would|what made|how did) {thing} [just|always|suddenly] ({go_down}|{go_up}) [today|like that|so much|yesterday|at the close|on good news|after earnings]
    why (won't|can't|doesn't|isn't|wont|cant) {thing} [ever|just] (move|go up|run|hold gains|break <above>|stay green|moving|go anywhere|get going|catch a bid)
    {wonder} (why the|what's with the|whats with the|what's up with the|reason for the|any reason for the|what caused the|what's behind the|what's driving the|what triggered the|what is causing this|explain the|why this|what was that) [sudden|big|huge|late|random|AH|<pct>%] (drop|dip|spike|selloff|sell off|pop|jump|dump|run|move|surge|weakness|rally|decline|fade|pump|reversal|price action) [today|here|this morning]
    (what happened|what just happened|wtf happened|what the hell happened|what's going on|what is going on|whats happening|what's happening|wtf is going on|what gives|what's the deal|what did I miss|what is wrong|what's wrong|what's up|wth is happening|what in the world is going on|what the heck happened) [here|today|with {thing}|to {thing}|after hours|this morning|guys|now]
    (wtf|wth|what the hell|what the heck|what the f) [was that|is this|is that|just happened]
    (good news|great earnings|beat on everything|market is green|upgrade|record sales|everything is up) (and|but|yet) ({thing} is|we're|we are|it's) [still] {moving}[. why|. how|. makes no sense|. explain]
    {moving} (why|for what|on what|for what reason|because|how come)
    (why|but why|why though|whyyy|any reason|reason)
  why+news: |
    (why is it|why are we|why) {moving}? (any news|news|did I miss something|is there news|something leak)
    (any|is there|what's the|was there) (news|catalyst|PR) (for|behind|causing|driving|to explain) (this|the) (drop|spike|move|run|selloff|pop|jump)
    (what happened|what's going on)? (any news|news|offering|buyout|downgrade)
  rise: |
    {wonder} (will|can|could|does|would) ({thing}|we) [ever|finally|still|please|actually|just] {go_up} {soon} [or what|again]
    (is {thing}|are we|we|this|is it) [finally|ever|still] (going to|gonna|about to|ready to|set to|getting ready to|due to|starting to) {go_up} {soon} [or what]
    (ready to|about to|time to|gonna|going to|getting ready to|finally time to) {go_up} {soon}
    (anyone think|who thinks|do you think|you guys think|think|anyone else feel like|any chance|what are the chances) ({thing} will|we|it can|this could|we'll|it's gonna) {go_up} {soon}
    [another|big|a|nice|possible|huge] {up_move} (coming|incoming|soon|time|today|tomorrow|next week|ahead|on the way|into close|before earnings|from here|anyone|maybe|starting|in the cards|Monday|at open|imminent)
    (do we get|will we see|can we get|are we getting|is this the start of|ready for|due for|time for|expecting|I smell|I feel|is there) (a|the|another|a big) {up_move} {soon}
    (is there|any|still|does it have) [any|more] (hope|upside|room to run|gas left|juice left|legs|life|chance of recovery|steam left) [here|for this|in this|left]
    (green|higher|up|moon|to the moon|squeeze) (today|tomorrow|Monday|next week|by close|from here|time)
    (is today|is this|could this be|is tomorrow) (the day|our day|the week|the big one|liftoff|the one)
    [a] {up_move} (like it did|like last time|like in March|like last week|is on the way|in progress|brewing|in the making|around the corner|overdue)
    (will|does|can) {thing} (go|get|climb) [back] (above that|above my average|over that|higher than that) {soon}
  fall: |
    {wonder} (will|could|does|would) ({thing}|we) [still|really|just] {go_down} {soon} [again|more|further]
    (is {thing}|are we|we|this|is it) [really|still] (going to|gonna|about to|ready to|due to) {go_down} {soon}
    (anyone think|who thinks|do you think|you guys think|anyone else worried|any chance) ({thing} will|we|it could|we'll) {go_down} {soon}
    [another|big|a|possible|huge] {down_move} (coming|incoming|soon|time|today|tomorrow|next week|ahead|on the way|into close|after earnings|from here|first|Monday|imminent)
    (will we see|are we getting|is this the start of|due for|time for|expecting|should we expect) (a|the|another) {down_move} {soon}
    (is this|was that|is that|have we hit|did we hit|are we at|did we find|are we near|have we seen|is <below>|where is|where's|what's|who's calling) (the bottom|bottom|the low|the floor|rock bottom|the top|the peak) [yet|here|for today]
    (bottom|top|bottom in|bottomed|bottomed out|topped out|top is in|dead cat bounce|dead cat|capitulation) [yet|here|finally]
    how (low|far down|much lower|much further|far) (can|will|does|could|is) ({thing}|we) (go|drop|fall|going|sink|gonna go) {soon}
    is the (bleeding|selling|dip|drop|pain|selloff|run|party|rally|pullback|dump|worst) (over|done|finished) [yet|now]
  reach: |
    <price> {soon}
    <price> (today|tomorrow|EOD|eow|by Friday|next week|soon|next|EOY|incoming|coming|by close|at open|possible|anyone|again|or what|on deck|here we come|after earnings|in play|too much to ask|this week|close|Monday|by Christmas|in the cards|realistic|still possible)
    {wonder} (will|can|could|do|does|did|should) (we|{thing}) [ever|finally|still|really|please] (see|hit|break|get|reach|touch|test|close above|close over|get to|get back to|crack|push through|open at|go to|retest|make|get past|close at|be at|tag|take out|reclaim|get above) <above> {soon} [again]
    (is {thing}|are we|we|this) (going to|gonna hit|headed to|heading to|going back to|heading back to|on the way to|going under|dropping to|going below|about to break|gonna see|running to) <price> {soon}
    (back to|down to|up to|heading to|going to|next stop|on to|road to|under|over|below|sub|break|push to|run to|retest|close above|drop to|dip to|ready for|why not|how about|can I get|do I hear|dare I say) <price> {soon}
    (who thinks|anyone think|you think|any chance|what are the odds|what are the chances|is it possible|anyone else see|who's ready to see) (we hit|this hits|it gets to|we see|of|we close above|it goes back to|we break|it drops to|this reaches) <price> {soon}
    <above> or <below> (first|next|tomorrow|by Friday|)
    (triple digits|double digits|single digits|a dollar|penny land|new ATH) (soon|today|by EOY|next|this week|again)
  outlook: |
    [any|your|price|what are your|EOD|EOW] (predictions|prediction|guesses|forecast|expectations|bets|outlook) [for] {soon}
    (where|what price) (do|does|will|are|is) (we|{thing}) (close|open|end up|go|going|headed|land|finish|heading|be|go from here|settle) {soon}
    (what|how) (will|does|is|do you think) {thing} (do|going to do|gonna do|open|close|look|react|play out|trade) {soon}
    (up or down|green or red|red or green|moon or bust|pump or dump|rip or dip|gap up or down|higher or lower|which way|breakout or breakdown|boom or bust) {soon}
    (what's|what is|whats) (next|the next move|in store|coming|the play|the outlook|going to happen|gonna happen|the forecast|the consensus) [for us|for {thing}|here] {soon}
    what (are we|is everyone|do we|should we|can we|do you guys|are y'all) (expecting|thinking|expect|looking at|predicting) [for] (today|tomorrow|Monday|next week|at open|this week)
    (how's|how is|how does) (tomorrow|Monday|next week|the open) (looking|look)
    where do you (see|think) {thing} (in <n> years|by EOY|next year|goes|in a month|will be)
  timing: |
    {wonder} when (will|does|is|do|can|the hell will|tf will) ({thing}|we) [finally|ever|going to|gonna] ({go_up}|move|stop dropping|stop bleeding|bottom|hit <above>|see <above>|get back to <above>|break <above>|do something)
    (when|wen) (moon|lambo|<above>|bounce|breakout|liftoff|pump|reversal|green|ATH|run|recovery|rocket)
    (how long|how much longer|how many days|how many more months|how soon) (until|till|before|til) (<above>|we {go_up}|it recovers|this moves|the bounce|we see <above>|it turns around|the next leg)
    (how long|how much longer) (will|can|is|does) ({thing}|the bleeding|this dip|the run|this consolidation) (last|stay down|go on|keep dropping|be stuck here|trade sideways|continue|stay flat)
    when (is|does) the (bleeding|pain|selling|run|bounce|next leg up|breakout) (stop|end|start|coming|begin|going to end)
  target: |
    [any|your|what's the|what's your|whats everyones|realistic|new|short term|EOY|next|good] (PT|pt|price target|target|price targets|targets|PTs) [here|on this|for today|for tomorrow|guys|anyone|after earnings|for EOY|now]
    how (high|far|much higher|far up) (can|will|could|does|do you think|are) ({thing}|we) (go|run|fly|going|get|climb|squeeze) {soon}
    (what's|where's|where is) the (ceiling|top|upside|next stop|next target|limit) [here|on this|for this run]
    how much (upside|room|more room|more upside|gas|higher) [is left|does it have|is there|from here]
  entry: |
    (good|is this a good|is now a good|still a good|decent|safe|right|best|what's a good|what is a good|looking for an) (entry|time to buy|entry point|buy|time to get in|price to buy|spot to enter|place to start|price to get in|level to buy|buy in price) [here|now|at <price>|today|or wait]
    (should I|do I|time to|is it time to|safe to|ok to|too late to|is it too late to|too early to|still time to|would you|worth it to|smart to|good to|tempted to|can I still) (buy|get in|jump in|buy in|enter|load up|buy the dip|go long|start a position|chase|hop on|grab some|buy back|get back in|invest|nibble|go all in|pull the trigger|catch this knife|scoop some|reenter) [here|now|today|at <price>|before earnings|or wait|for a swing]
    (am I|is it) (too late|late|too early) [to the party|to the game|for this|here]
    (did I miss|have I missed) (the boat|the run|the train|it|the dip|the move|my entry)
    (anyone|who's|who is|anybody|who else is|are you|you guys|are we|anyone else) (buying|loading|buying the dip|getting in|buying this dip|jumping in|nibbling|going long|loading up|picking some up) [here|today|now|at <price>|at these levels|down here]
    (is {thing}|still|is it still) (a buy|worth buying|worth it|a good buy|a good investment|buyable|worth a look|a steal|a good swing|worth getting into|a good long term buy) [here|now|at <price>|at this price]
    (buy|buy now|buy here|buy the dip|load|dip buy|buying opportunity|loading zone|entry|get in now|worth it|worth a shot) [or wait|here|now|time|or nah]
    (where|when|what price|at what price) (should I|do I|would you|to|are you looking to) (buy|get in|enter|load|buy back|jump in)
  hold: |
    (should I|do I|time to|is it time to|would you|should we|better to|is it smart to) (sell|hold|get out|bail|dump this|cut my losses|keep holding|cut it|take the loss|stay in|exit|jump ship|hold overnight|hold through earnings|sell now|keep it|ride it out|give up|move on|hold over the weekend) [here|now|or hold|or sell|or wait|today|before earnings]
    (hold or sell|sell or hold|hold or fold|keep or dump|stay or go|hold|sell|sell now|cut losses|bail|still a hold|worth holding|safe to hold|hold overnight|dump it) [here|now|guys|through ER|long term]
    (anyone|who's|who is|who else is|are you guys|are we|you guys|anybody) [still] (holding|selling|holding overnight|holding through earnings|holding over the weekend|swinging this|staying in|bailing) [here|today|this]
    (what should I do|what do I do|what would you do|any advice|what now|advice|what's the move|am I screwed|what to do|help) [now|here|guys|with my shares]
    (any|give me a|is there a|one good) reason to (hold|stay|keep holding|keep this|not sell)
  add: |
    (should I|time to|do I|good time to|would you|anyone|who's|is it smart to|safe to) (add|average down|buy more|add more|double down|adding|averaging down|load more|avg down|top up|adding more) [here|now|at <price>|on this dip|or wait]
  short: |
    (time to|should I|safe to|good time to|is it time to|too late to|anyone going to|would you|who's gonna) (short|short this|go short|open a short|fade this|short it) [here|now|at <price>|yet]
    (good|easy|is this a|is it a) short [here|at <price>|now|entry]
  breakeven+outlook: |
    (will I|am I going to|can I|any chance I|do you think I'll) [ever] (break even|get my money back|see my <cost> again|get back to even|get out of these bags|recover|be green again)
    (my average is <cost>|I'm in at <cost>|bought at <cost>|stuck at <cost>|avg <cost>)[,|.] (any hope|is there hope|am I screwed|will I be ok|will it get back there|will this go above that|any chance it comes back) {soon}
  breakeven+timing: |
    (when will I|how long until I|how long before I|how long to) (break even|get my money back|get back to even|unload these bags|see my <cost> again)
  trend: |
    [is this a|is this the|is that a|finally a|trend|possible|are we seeing a] (reversal|trend change|uptrend|downtrend|turnaround|consolidation|higher low|breakdown|bull trap|bear trap|fakeout|healthy pullback) [here|now|starting|confirmed|or what|finally]
    (is {thing}|are we|still|is the chart|does this look|looking) [still|finally|now] (bullish|bearish|turning|in an uptrend|in a downtrend|consolidating|reversing|turning around|losing steam|breaking down|strong|trending up|turning the corner|rolling over|basing)
    (bullish or bearish|bull or bear|bullish|bearish) [here|on this|now|short term]
    (how does|how's|what does|what do you see in|any chartists have a read on|can someone read) the (chart|daily chart|technicals|trend|TA) [look|say|looking|here]
    is the (trend|uptrend|downtrend|momentum|run) (still intact|broken|over|changing|fading|back)
  overview: |
    (thoughts|any thoughts|opinions|what do you think|what do you guys think|what do we think|what's everyone think|how are we feeling|how we looking|your take|any insight|what's the word|any input|views|how does it look|what y'all think) [on this|on this one|here|today|about {thing}|on this stock|guys|at these levels]
    (tell me about|give me details on|info on|update me on|what's the story with|how about|details of|brief me on) (<name>|<stock>|this) [stock|shares]
    (help me find|find|look up|get me|show me|I want|I need) (<name>'s|<stock>|the) (stock information|stock info|stock details|stock data|share information)
  support+outlook: |
    (will|can|does|is|think) <below> [support] (hold|going to hold|gonna hold|holds) {soon}
    (can|will) (we|{thing}) (hold|stay above|defend|keep) <below> {soon}
  resistance+rise: |
    (is {thing}|are we) [finally] (breaking out|about to break out|going to break through|clearing resistance)
    (breakout|break out|breaking out) [time|today|coming|here|soon|or fakeout]
  volume: |
    (where is|where's|what's with|what's up with|how's|anyone see|did you see|look at) (the|this|that) volume [today|go]
    (no|low|huge|big|only <shares>k|<n> million) volume [today|already]
  performance: |
    [wait|wow|really|only|already|so] (up|down) <pct>% [today|already|in one day|really|this week]
    (are we|is it|is this|did it just go|did we close|we're) [really|actually|still] (green|red|up|down) [today|now|again]
  quote: |
    [alexa|ok google|siri|hey|olly|please] (tell me|give me|show|show me|find|check|look up|get|what is|what's|mention|display|i want|let me know|search) [the] [current|latest|today's] (stock price|share price|price|stock|stocks|stock value|rate|quote|stock rate) (of|for) <name> [today|please|right now|company|in nasdaq]
    how much (does|is|for) [a share of|one] <name> [stock|share] [cost|worth|trading at|going for|selling for]
