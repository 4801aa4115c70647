# How English market headlines speak. docs/lexicon.md explains the sections and the patterns.
language: en
time_labels: ["{} return", "for the {}"]    # where one of these is a time, so is a label of those words alone

subjects:
  SPX: {names: ["US stocks", "U.S. shares", "US shares", Wall St., Standard & Poor's 500, Standard and Poor's 500, Standard & Poor's, INX]}
  DJI: {names: [Dow industrial average, Dow Jones industrials, Dow average]}
  VIX: {names: [CBOE Volatility Index, Chicago Board Options Exchange Volatility Index, Volatility Index, CBOE VIX]}
  N225: {names: [Japan's Nikkei 225, Japan's Nikkei average, Japan Nikkei, Nikkei Stock Average, Japan shares, Tokyo shares, Japanese shares]}
  TOPIX: {names: [Japan Topix]}
  FTSE: {names: [UK FTSE, UK's FTSE 100, Britain's FTSE 100, UK stocks]}
  HSI: {names: [Hong Kong's Hang Seng, HK stocks, Hong Kong stocks, Hong Kong, HK]}
  SSEC: {names: [Chinese stocks, Chinese shares, China markets, Shanghai Comp, Shanghai index, China stocks, Shanghai stocks, Shanghai]}
  USDJPY: {inverse: [yen, Japanese yen]}

# Other forms of a word. A verb's first is the one that follows a plural name.
forms:
  a: an
  adds: add added adding
  advances: advance advanced advancing
  appreciates: appreciate appreciated
  books: book booked
  begins: begin began begun started
  brings: bring brought bringing
  costs: cost
  goes: go went gone going
  takes: take took taking
  batters: batter battered
  boosts: boost boosted boosting
  budges: budge budged
  buoys: buoy buoyed
  cools: cool cooled
  dents: dent dented
  drags: drag dragged dragging
  drives: drive drove driven driving
  gets: get got
  hovers: hover hovered
  hurts: hurt
  knocks: knock knocked
  makes: make made
  manages: manage managed
  caps: cap capped
  builds: build built
  continues: continue continued
  keeps: keep kept
  picks: pick picked
  stretches: stretch stretched
  strikes: strike struck
  tempers: temper tempered
  bolsters: bolster
  helps: help helped
  leads: lead
  offsets: offset
  produces: produce produced
  props: prop
  sends: send sent sending
  lifts: lift lifted lifting
  powers: power powered
  propels: propel propelled
  races: race raced
  rattles: rattle rattled
  roars: roar roared
  spikes: spike spiked
  spooks: spook spooked
  stalls: stall stalled
  vaults: vault vaulted
  weighs: weigh weighed
  scores: score scored
  bounces: bounce bounced bouncing
  breaches: breach breached
  breaks: break broke breaking
  claws: claw clawed
  climbs: climb climbed climbing
  closes: close closed
  crashes: crash crashed
  crawls: crawl crawled
  creeps: creep crept
  crosses: cross crossed
  cuts: cut cutting
  declines: decline declined declining
  deepens: deepen deepened
  depreciates: depreciate depreciated
  dips: dip dipped dipping
  dives: dive dived dove
  drifts: drift drifted
  drops: drop dropped dropping
  eases: ease eased easing
  edges: edge edged edging
  ekes: eke eked
  ends: end ended ending
  erases: erase erased erasing
  extends: extend extended extending
  falls: fall fell fallen falling
  falters: falter faltered
  finishes: finish finished finishing
  firms: firm firmed
  gains: gain gained gaining
  gives: give gave giving
  halts: halt halted halting
  has: have had
  heads: head headed heading
  hits: hit hitting
  holds: hold held holding
  inches: inch inched inching
  increases: increase increased
  is: are was were
  jumps: jump jumped jumping
  leaps: leap leapt leaped
  logs: log logged logging
  loses: lose lost losing
  marks: mark marked marking
  moves: move moved moving
  narrows: narrow narrowed
  notches: notch notched notching
  nudges: nudge nudged
  opens: open
  pares: pare pared paring
  plummets: plummet plummeted
  plunges: plunge plunged plunging
  posts: post posted posting
  pulls: pull pulled pulling
  pushes: push pushed pushing
  rallies: rally rallied rallying
  reaches: reach reached reaching
  rebounds: rebound rebounded rebounding
  recoups: recoup recouped recouping
  recovers: recover recovered recovering
  regains: regain regained
  retreats: retreat retreated retreating
  reverses: reverse reversed reversing
  rises: rise rose risen rising
  rockets: rocket rocketed
  sags: sag sagged
  scales: scale scaled
  sells: sell sold
  sets: set setting
  settles: settle settled settling
  sheds: shed shedding
  sinks: sink sank sunk sinking
  skids: skid skidded
  slides: slide slid sliding
  slips: slip slipped slipping
  slumps: slump slumped slumping
  snaps: snap snapped snapping
  soars: soar soared soaring
  softens: soften softened
  stands: stand stood
  starts: start
  stays: stay stayed
  steadies: steady steadied
  strengthens: strengthen strengthened strengthening
  stumbles: stumble stumbled
  suffers: suffer suffered
  surges: surge surged surging
  swoons: swoon swooned
  tanks: tank tanked
  ticks: tick ticked
  tops: top topped topping
  touches: touch touched touching
  tracks: track tracked tracking
  trades: trade traded trading
  treads: tread
  trims: trim trimmed trimming
  tumbles: tumble tumbled tumbling
  turns: turn turned turning
  weakens: weaken weakened weakening
  widens: widen widened
  wipes: wipe wiped wiping
  high: highs
  low: lows
  loss: losses
  record: records
  point: points pts pt
  pct: percent pc
  day: days
  session: sessions
  week: weeks wk wks
  month: months mth mths mnth mo mos
  quarter: quarters qtr
  year: years yr yrs

values:
  number: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15,
           twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90}
  ordinal: {second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10, eleventh: 11, twelfth: 12}
  unit: {day: day, session: day, week: week, month: month, quarter: quarter, year: year}
  period: {week: week, month: month, quarter: quarter, year: year}
  periodic: {weekly: week, monthly: month, quarterly: quarter, yearly: year, annual: year}
  weekday: {monday: 1, tuesday: 2, wednesday: 3, thursday: 4, friday: 5, saturday: 6, sunday: 7}
  scale: {k: 1000, thousand: 1000, m: 1000000, mn: 1000000, mln: 1000000, million: 1000000, b: 1000000000, bn: 1000000000, bln: 1000000000, billion: 1000000000, trillion: 1000000000000}
  month: {january: 1, jan: 1, february: 2, feb: 2, march: 3, april: 4, apr: 4, may: 5, june: 6, july: 7, august: 8, aug: 8, september: 9, sept: 9, sep: 9, october: 10, oct: 10, november: 11, nov: 11, december: 12, dec: 12}

# The lists under `words` whose text code writes, in this format, when a model uses the phrase.
placeholders: [pct, points, price, span, duration, since, count, nth]

words:
  # Verbs of movement. An ordinary one claims a direction alone; its sense only says when a model may use it.
  rising: [rises, gains, picks up, "(keeps|continues [to]) (rises|climbs)", "(climbs|advances) @sense=clear", "rallies @sense=strong", strengthens, firms, appreciates, increases, (gains|regains) ground, shot up, ran (up|higher), put on,
           (goes|moves|heads|pushes|claws|trades|is|stays|powers|marches|grinds) (up|higher), stays (strong|firms)]
  falling: [falls, decreased, decrease, "(cools|moderated) [off]", declines, retreats, weakens, softens, depreciates, loses ground, flounders, trips, swoons, succumbs, cools off, wilts, droops, (pulls|falls|slips|eases) back,
            "(slips|eases) @sense=mild", "(drops|slides|sags|falters|stumbles) @sense=clear", "(sinks|skids|sells off) @sense=strong",
            (goes|moves|heads|pushes|trades|is|stays) (down|lower), stays (weak|soft)]
  rising_little: ["(edges|inches|ticks|creeps|nudges|crawls|drifts) (up|higher)", "ekes out [a] [small|slight|slim|thin|modest|narrow] (gains|rises)"]
  falling_little: [dips, "(edges|inches|ticks|creeps|nudges|drifts) (down|lower)"]
  rising_much: [jumps, surges, soars, leaps, rockets, "(vaults|spikes|races|roars) [up|higher]"]
  falling_much: [cratered, collapsed, tumbles, plunges, plummets, dives, slumps, tanks, crashes]
  higher: [up, higher, firmer, stronger, strong, "back in [the] black", positive, "(in|into) (the black|positive territory)"]
  lower: [down, lower, weaker, weak, soft, softer, easier, negative, "(in|into) (the red|negative territory)"]
  flat: ["[near|nearly|almost|mostly|largely|roughly|virtually] (flat|unchanged)", near steadies, "(little|barely) (changed|changes)", steadies]
  little: [slightly, barely, modestly, marginally, a touch, a tad, a bit, fractionally]
  much: [sharply, firmly, steeply, strongly]
  size: ["{little} @size=small", "{much} @size=large"]

  lifting: [lifts, props up, supports, bolsters, perks up, perked up, boosts, buoys, propels, drives up, pushes up]
  hurting: ["(drags|pulls|knocks|weighs) down", drags, knocks, hits, hurts, sinks, batters, rattles, spooks, dents, saps, slams, pummels, "(drags|weighs) on"]
  steers: [leads, pushes, pulls, sends, drives, drags, lifts]
  causes: ["{lifting} @sign=1", "{hurting} @sign=-1"]
  place: [Japan, Tokyo, Britain, London, UK, China, Germany, France, America]
  sort: [benchmark, broad, broader, blue chip, "(tech|technology) (heavy|laced|laden|rich|loaded|focused|driven)", small caps,
         "<number:stocks> (stock|share)", key, main, U.S., cboe, broad based]
  company: ["[,] (inc|corp|co|ltd|plc|corporation|incorporated|company|group|holdings)"]
  named: ["[the|(shares|stock) (of|in) @company] [{place} ' s] [{sort}] [{sort}] [(nasdaq|nyse) :] <name:name> [{company} @company] [' s [stock|shares]|[stock] index|indexes|average|share average|stock|stocks|shares|etf]"]
  stocks: ["[the] [major|U.S.] (stocks|market|markets|indexes|equities)"]

  # Nouns of movement.
  modest: ["(small|slight|slim|thin|modest|moderate|narrow|mild) @size=small", "(sharp|steep|big|large|hefty) @size=large", solid, strong, broad]
  gain: [gains, rises, advances, rallies, climbs, increases, "jumps @size=large", "surges @size=large"]
  loss: [loss, decrease, falls, drops, declines, slides, sells off, selloff, retreats, "(plunges|tumbles|slumps|routs|rout) @size=large"]
  move: ["{gain} @sign=1", "{loss} @sign=-1"]
  undone: ["{loss} @sign=1", "{gain} @sign=-1"]
  extremity: ["(high|peak) @sign=1", "(low|trough) @sign=-1"]
  furthest: ["(highest|heaviest) @sign=1", "(lowest|lightest) @sign=-1"]
  ends: [ends, closes, finishes, settles, closes out, wrapped up]
  begins: [begins, entered, enters, kicked off]
  whole_period: ["[the] (<period:per>|<month:month> @per=month|<year:year> @per=year)"]
  posts: [posts, makes, manages, caps, closes out, marks, logs, notches, books, scores, suffers, has, "ekes out @size=small", "{ends}"]
  heading: ["(sets|on tracks|on course|on path|on pace|heads|poised) (for|to) [posts]", eyes]
  hits: ["(hits|touches|reaches|scales|sets|strikes|plumbs|saw|makes|formed|established|tested) @touch", marks, posts, logs, notches, books, scores, "ekes out @size=small"]

  # Numbers and times.
  qualifier: ["(over|more than) @qualifier=over", "(nearly|almost|near|just under) @qualifier=nearly", "{about} @qualifier=about"]
  about: [about, around, roughly, some, approximately, "approx [.]", "~", "≈"]
  signed: ["(+|▲|↑|⬆) @signed=1", "(−|▼|↓|⬇) @signed=-1"]
  pct: ["[{qualifier}] [(+|▲|↑|⬆) @sign=1|(−|▼|↓|⬇) @sign=-1] <number:number> (pct|%|per cent)"]
  currency_sign: ["[us] $ @measure=USD", "usd @measure=USD", "¥ @measure=JPY", "£ @measure=GBP", "€ @measure=EUR", "hk $ @measure=HKD"]
  currency_word: ["[of a] point @measure=points", "yen @measure=JPY", "yuan @measure=CNY", "(dollars|usd) @measure=USD", "euros @measure=EUR",
                  "(cents|cent|pence|p) @measure=minor"]
  sum: ["[{signed}] [{currency_sign} [{signed}]] <number:number> [<scale:scale>] [{currency_word}|shares @measure=shares]"]
  each: ["(a|an|per) (share|barrel|ounce|troy ounce)"]
  points: ["[{qualifier}] [{signed}] (<number:number> ({currency_word}|(basis point|bp|bps) @measure=bp|percentage point @measure=pp)|{currency_sign} <number:number> [<scale:scale>])"]
  price: ["[({about}|near|nearly|closes to) @qualifier=about] [~ @qualifier=about] {sum} [s @qualifier=band|+ @qualifier=over]"]
  rate: ["[{about} @qualifier=about] [{signed}] <number:number> (pct|%) @measure=pct"]
  span: ["[{qualifier}] <number:count> <unit:unit>"]
  duration: ["[{qualifier}|at least] [<number:count>|a] <unit:unit>"]
  date: ["<year:year> <day:month> <day:day>", "<month:month> [.] <day:day> [st|nd|rd|th] [, <year:year>]", "<day:day> <month:month> [<year:year>]"]
  part: ["early @day=10", "mid @day=20", late]
  since: ["[{part}] <month:month> [.] <year:year>", "{date}", "[{part}] <month:month>", "<year:year>"]
  reach: ["(in|for) {duration}", "since {since}", "since <weekday:weekday>",
          "((in|of) <year:year>|(this|of the) year) @sense=period"]
  count: ["<number:length>"]
  nth: ["<ordinal:length>", "<number:length> (st|nd|rd|th)"]
  straight: [straight, consecutive, successive]
  run: [streak, run, spell]
  winning: ["(winning|wins|win) [{run}] @sign=1", "loses [{run}] @sign=-1", "{move} [{run}]", "{run} [of {move}]"]

  # What a high, a record, a run or a biggest move is called, after its verb.
  extreme: ["[a|an|its|the] [new|fresh] {span} [closing @closed|intraday @touch] {extremity} [closes @closed]",
            "[a|its] [new|fresh] <year:year> [closing @closed|intraday @touch] {extremity} @sense=period",
            "[a] [new|fresh] {extremity} (for|of) [the] year @sense=period",
            "[its|their|the] {furthest} [closes @closed|finishes @closed|[closing @closed|intraday @touch] level|point] {reach}"]
  vague_extreme: ["[a] (new|fresh|another|[new|fresh] multi (week|month|year)) [closing @closed] {extremity}"]
  near: ["[hovers|holds|stays|trades|is|moves] (near|nears|nearer|around|closes to|closer to|[just] (shy|short) of @short|just below|just off) @near", "(from|off|below) recent @near"]
  record: ["[a|an|another|its|the] [new|fresh] [intraday @touch] (record|all time|lifetime) [closing @closed|intraday @touch] {extremity} [closes @closed]",
           "[a|another|its] [new|fresh] [intraday @touch|latest] record [(closes|finishes) @closed|level|levels] @sign=1", "[a] closing record @sign=1 @closed"]
  nth_move: ["[a|an|its|their] {nth} [{straight}] <unit:per> [in a row|running] [of {move}]",
             "[a|an|its|their] {nth} {straight} [daily|<periodic:per>] {move}",
             "[a|an|its|their] {nth} [daily|<periodic:per>] {move} in a row", "[a|an|its|their] {nth} (daily|<periodic:per>) {move}"]
  ended_run: ["[a|an|its|their] {count} <unit:per> {winning}", "{count} [{straight}] <unit:per> of {move}",
              "[a|its|their] ((winning|wins) @sign=1|loses @sign=-1) {run}"]
  biggest: ["[its|their|the] ((best|strongest) @sign=1|(worst|weakest) @sign=-1) (<unit:per>|<periodic:per> performance) {reach}",
            "[its|their|the] (biggest|largest|steepest|sharpest|strongest|best|worst) [<number:length> day|single day|daily|<periodic:per>] [pct|percentage] {move} {reach}",
            "<year:year> ' s (biggest|largest|best|worst) [<number:length> day|daily|<periodic:per>] [pct|percentage] {move} @sense=period"]
  beyond: ["(above|over|past|through) @sign=1", "(below|under) @sign=-1"]
  level: ["[the] {price} [level|marks|{each}]"]
  first_time: ["for [the] (first|<number:length> st) time [{reach}|ever] @sense=first"]

phrases:
  - {kind: direction, role: verb, say: [
      "{rising} @sign=1", "{falling} @sign=-1",
      "{rising_little} @sign=1 @size=small", "{falling_little} @sign=-1 @size=small",
      "{rising_much} @sign=1 @size=large", "{falling_much} @sign=-1 @size=large"]}
  - {kind: direction, role: verb, ledger: "yes", say: "(posts|books|scores|logs|notches|suffers|makes|manages|produces) [a] [{modest}] {move}"}
  - {kind: direction, say: "({steers}) {named} to ({rising} @sign=1|{falling} @sign=-1)"}
  - {kind: direction, role: aside, follows: "yes", say: "(a|an) [{modest}] {move}"}
  - {kind: direction, follows: "yes", say: ["with [a] [{modest}] {move}", "in [a] broad [based] {move}", "on [a] ({higher} @sign=1|{lower} @sign=-1) note"]}
  - {kind: direction, say: ["{causes} {named}", "{steers} {stocks} ({higher} @sign=1|{lower} @sign=-1) @subject=index", "gives [a|further] lifts to ({named}|{stocks} @subject=index) @sign=1", "{causes} {stocks} @subject=index", "gets [a] [late|mild] (lifts|boosts) @sign=1"]}
  - {kind: direction, role: stem, say: ["adds @sign=1", "(sheds|loses|gives up) @sign=-1", "[is] off @sign=-1"]}
  - {kind: direction, role: state, sign: -1, band: bollinger_lower, say: lower}
  - {kind: direction, say: "({steers}|leaves|leaving|left|puts|put|putting) {named} (up @sign=1|(down|off) @sign=-1)"}
  - {kind: direction, role: state, say: "[{size}] ({higher} @sign=1|{lower} @sign=-1)"}
  - {kind: direction, role: noun, say: ["strength @sign=1", "(weakness|loss|selloff) @sign=-1"]}
  - {kind: source, say: "[a|the] [slightly|much|sharply] ((strong|stronger|firms|firmer|higher|rises) @sign=1|(weak|weaker|soft|softer|lower|falls) @sign=-1) <name:name>"}
  - {kind: size, role: state, sense: flat, say: "{flat}"}
  - {kind: size, role: verb, sense: flat, say: ["(holds|trades|is|stays|turns) {flat}", treads water, "(barely|hardly) (moves|budges)", marks time, stalls]}
  - {kind: size, say: ["{little} @sense=small", "{much} @sense=large"]}
  # A bare number is a level until its neighbours make it a change.
  - {kind: level, say: ["{price} [{each}]", "of {level} @sense=of @lead=of"]}
  - {kind: amount, say: ["[by @lead=by|of @lead=of] {pct}", "[by @lead=by|of @lead=of] {points} [{each}]", "as much as ({pct}|{points}) @stage=intraday",
                         "[{qualifier}] <number:number> (times|x|×) @measure=times", "{pct} of @form=ratio", "{pct} of (its|their) value"]}
  - {kind: amount, role: verb, say: "(changed|moves) [by] {pct} @lead=by"}
  - {kind: amount, follows: "yes", say: "with a {pct} {move} @direction"}

  - {kind: phase, role: stem, say: ["{ends} [[the|a] [quiet|volatile|choppy|regular] (day|session)] @sense=close @noun=close", "(opens|starts) @sense=open @noun=open", "closing @sense=close"]}
  - {kind: phase, role: stem, follows: "yes", say: ["(to|before) {ends} [the (day|session)|trades] @sense=close", "before closing @sense=close", "to (opens|starts) @sense=open"]}
  - {kind: phase, say: [
      "(at|by) [the] (closes|closing bell) @sense=close", "at [the] (opens|starts|opening bell) @sense=open",
      "(early [in the (day|session)]|in (early|morning) trades|(shortly|just|soon) after the (opens|opening bell)) @sense=early",
      "((at|by|around) (midday|mid day|noon|lunch)|in midday trades) @sense=midday", "(late [in the (day|session)]|in late [afternoon] trades) @sense=late"]}
  - {kind: stage, stage: intraday, say: [
      "briefly|intraday|initially|at first|at <day:count> point|at (its|the) (session|day ' s) (high|low|peak|worst|best)",
      "(during|earlier in) the [trades|regular] (day|session)", "in (the (morning|afternoon)|afternoon trades)",
      "for (much|most|part) of the (day|session)",
      "[at|around|by] <day:count> [: <number:length>] (a.m.|p.m.|am|pm)"]}

  - {kind: level, say: [
      "to {level} @lead=to", "to {rate} @lead=to", "to {beyond} {level} @sense=beyond [{first_time}]", "(→|- >|⟶) {price} @lead=arrow",
      "from {level} @lead=from", "from {rate} @lead=from", "(vs [.]|versus|compared (to|with)) {price} @lead=versus",
      "as (high @peak=1|low @peak=-1) [intraday] as {price} @stage=intraday @lead=as"]}
  - {kind: level, role: state, say: ["(at|\\@) {level} @lead=at", "at {rate} @lead=at", "[back] {beyond} {level} @sense=beyond [{first_time}]"]}
  - {kind: level, role: verb, say: [
      "(trades|stands|is|[last] (changed|changing) hands) at {level} @lead=at @is", "(trades|stands|is) at {rate} @lead=at @is",
      "(is worth|costs|fetches|(goes|[is] (sells|selling)) for) [{currency_sign}] <number:number> [{each}] @lead=at @is @may_be_a_sum", "(hits|touches|reaches|breaches|crosses) {level} @touch",
      "(holds|stays|trades|is) {beyond} {level}",
      "((tops|scales) @sign=1|(breaks|crosses|moves) {beyond}) {level} @sense=cross [{first_time}]"]}

  - {kind: extreme, role: verb, say: ["{hits} {extreme}", "{hits} {vague_extreme}"]}
  - {kind: extreme, role: state, say: ["[stays|holds|is|trades] at {extreme}", "at {vague_extreme}"]}
  - {kind: extreme, say: ["to [{hits}] {extreme}", "{near} ({extreme}|{vague_extreme})", "{heading} {extreme} @near", "(after|following) [hits] ({extreme}|{vague_extreme}) @previous", "to {vague_extreme}", "(from|off) {extreme} @previous"]}
  - {kind: extreme, role: aside, say: "{extreme}"}
  - {kind: record, role: verb, say: ["{hits} {record}", "tops {record}", "(sets|on tracks|on course|on path|on pace|heads) (for|to) [{ends} at] {record} @near",
                                     "extends [its|their] (string|run) of record (closes|high) @sign=1"]}
  - {kind: record, role: state, say: "at {record}"}
  - {kind: record, say: ["to [{hits}] {record}", "{near} {record}", "(after|following) [hits] {record} @previous", "(from|off) {record} @previous"]}
  - {kind: record, role: aside, say: "{record}"}

  - {kind: streak, role: aside, say: "{nth_move}"}
  - {kind: streak, say: ["(for|in) {nth_move}", "for {count} {straight} <unit:per>", "for {count} <unit:per> in a row",
                         "(after|following) ({ended_run}|[a] (string|run) of {move}) @previous",
                         "(after|following) [a] {count} <unit:per> <name:name> {winning} @previous"]}
  - {kind: streak, role: verb, say: [
      "({posts}|sets) {nth_move} @closed", "{heading} ({nth_move}|{ended_run}) @pending",
      "extends [its|their] ((winning|wins) @sign=1|loses @sign=-1) {run}", "(posts|marks|logs|notches|books|scores|suffers|has|caps) [a|an|its|their] {count} <unit:per> {winning} @closed",
      "(extends|stretches) [its|their] ({winning}|{move}) (to|into|for) ({count} <unit:per>|[a] {nth} [{straight}] <unit:per>)"]}
  - {kind: streak, role: verb, sense: snap, say: [
      "(snaps|ends|breaks|halts) ({ended_run}|{run})", "{heading} (snaps|ends|breaks) {ended_run} @pending"]}
  - {kind: streak, sense: snap, say: "[{posts}|in|for|with] [its|their] (first|<day:count> st) [daily|<periodic:per>] {undone} in {count} [<unit:per>] @inclusive"}
  - {kind: streak, sense: snap, follows: "yes", say: "for [the] first time in {count} (day|session) @inclusive"}
  - {kind: streak, sense: snap, say: "{ended_run} (ends|is over|stalls)"}
  - {kind: streak, sense: snap, follows: "yes", say: "to (snaps|ends|breaks) {ended_run}"}

  - {kind: biggest_move, role: verb, say: ["{posts} {biggest} @closed", "{heading} {biggest} @pending"]}
  - {kind: biggest_move, say: ["(in|for|with|to) {biggest}", "(after|following) {biggest} @previous", "[the] most {reach}"]}
  - {kind: biggest_move, role: aside, say: "{biggest}"}

  - {kind: scope, say: [
      "(on|for) [the] [holiday shortened|shortened|full|whole|entire] <period:per>", "[so far] this <period:per> [so far]", "<period:per> to date",
      "(week (on|over) week|wow) @per=week", "month (on|over) month @per=month", "since {date}", "of <year:year> is @per=year", "<year:year> <day:month> @per=month",
      "since (it|they) last trades [on {date}] @sense=resumption"]}
  - {kind: scope, role: stem, say: "{ends} {whole_period} @closed"}
  - {kind: phase, role: stem, follows: "yes", sense: close, say: "to {ends} the <period:per>"}
  - {kind: scope, role: stem, say: "{heading} {ends} [the] (<period:per>|<month:month> @per=month) @pending"}
  - {kind: period, role: verb, say: [
      "(erases|wipes out) [its|their] (<year:year> [' s] @per=year|<periodic:per>) {undone}",
      "({posts}|holds (onto|on to)) [a] [{modest}] <periodic:per> {move} @closed", "{posts} [a] {move} (for|on) [the] <period:per> @closed",
      "{heading} [a] <periodic:per> {move} @pending", "{heading} [a] ({higher} @sign=1|{lower} @sign=-1) <period:per> @pending"]}
  - {kind: period, role: state, ledger: "yes", say: "(weekly @per=week|monthly @per=month|quarterly @per=quarter) {move}"}
  - {kind: period, role: aside, follows: "yes", say: "(for|to caps) a <periodic:per> {move}"}

  - {kind: path, role: verb, say: [
      "(rebounds|bounces [back]|recovers|snaps back|claws back) @sense=rebound @sign=1",
      "turns [{size}] ({higher} @sign=1|{lower} @sign=-1) @sense=turn",
      "(extends|adds [to]|widens|deepens|builds on) [its|their|early|earlier|recent] {move} @sense=extend",
      "(pares|trims|cuts|narrows|tempers|recoups|gives (up|back) some) [some] [its|their|early|earlier|initial|slight] {undone} @sense=pare",
      "(erases|reverses|wipes out|gives up|sheds) [its|their|early|earlier] {undone} @sense=erase",
      "(holds [on to|onto]|clings to|keeps) [its|their|early] {move} @sense=hold",
      "hits [a|new|fresh] (session|day ' s) {extremity} @sense=session"]}
  - {kind: path, say: [
      "(further|again) @sense=extend", "(after|in) [a] (late|early) (rebounds|recovery) @sense=pare @sign=1",
      "after [an] (early|earlier|morning) {undone} @sense=pare", "(at|to) (session|day ' s) {extremity} @sense=session",
      "off [session|its|day ' s] (low @sign=1|high @sign=-1) @sense=pare @is_a_base"]}

  - {kind: price_limit, role: state, say: "limit (up @sign=1|down @sign=-1)"}
  - {kind: price_limit, role: verb, say: "hits [its|the] [daily] (limit (up @sign=1|down @sign=-1)|(upper @sign=1|lower @sign=-1) limit)"}

  - {kind: ex_dividend, role: aside, say: "[trades] ex dividend"}

  # Grammar.
  - {kind: pronoun, subject: last, say: ["(it|they) @any", "the (index|benchmark|pair|coin|yield|contract)"]}
  - {kind: pronoun, subject: owner, of: stock, say: "[the [company ' s]|its] (stock|shares|etf|fund) [' s]"}
  - {kind: pronoun, subject: index, say: "{stocks}"}
  - {kind: name, say: ["{named}", "the <word:x> [<word:y>] <name:name> [index] @modified"]}
  - {kind: filler, say: [
      "from [the|its] (previous|prior|last) [day ' s|session ' s] closes @from_close",
      "(from|compared (with|to)|versus) [the|its] (previous|prior|last) (closes|session|day) [' s closes]",
      "(the|a|an|[also|better|widely|commonly] (known|seen|viewed) as) @describes", "has [been] @perfect", "' s @sense=possessive", "' s [trades] (session|trades)",
      ">|its|their|also|still|mostly|broadly|too|anew|meanwhile|however|overall|both|each|only|just|then|so far|thus far|combined|\"|“|”|↑|↓|⬆|⬇"]}
  - {kind: copula, say: "is|remains|stays|stands|sits|lies|trades|hovers|holds|shows|came in|comes in|reads|equals|=|totaled|totalled|totals|trades at a|prints|printed|printing|measures|clocks in|priced|valued|quoted|measured|calculated|computed"}
  - {kind: copula, ledger: "yes", say: [
      "recorded|registered|registers|registering",
      "(posts|logs|notches|books|scores|suffers|saw|delivered|delivers|experienced|enjoyed|achieved|generated) a"]}
  - {kind: join, say: [
      ", @sense=comma", ": @sense=colon", "(-|–|—|- -) @sense=dash", "(;|\\||but|yet|while|whereas|[,] though ,) @sense=break", "or @sense=or", /,
      "and @sense=and", "which @describes @relative"]}
  - {kind: link, role: clause, say: [
      "(as|with) @sense=as", "([a day] after|following) @sense=after", "(despite|even as|although|though) @sense=despite",
      "(suggesting|indicating|signaling|signalling|confirming|reflecting|implying|showing|supporting|reinforcing|because) @sense=as",
      "when @timely=always", "before @timely=past", "where", "that @sense=as @relative"]}
  - {kind: link, say: [
      "on @for", "of @sense=of", "to @sense=to @until", "amid|in [the] wake of|in (response|reaction) to|in line with|tracks|ahead of|near|toward|towards",
      "thanks to|due to|because of|along with|alongside|helping|led|mixed",
      "{causes}|weighs|helps|offsets|caps",
      "(led|helped|pressured|supported) by", "({lifting}|(pulls|pushes|led) higher) by @sign=1",
      "(hits|hurts|(drags|weighs|pulls) [down]|(drags|pulls|led) lower) by @sign=-1"]}
  # Unknown words after these may name another time, place or measure.
  - {kind: link, timely: often, say: ["in|at|over|into|by|across|among", "through @until", "for @for", "[away] from @sense=from"]}
  - {kind: link, timely: always, say: ["since @since", "during|throughout|within|between|per|prior to|under", "(versus|vs [.]|compared (to|with)) @sense=versus"]}
  - {kind: link, say: "(top|biggest|heaviest|main|a|the) drags on"}    # It does not say that the index fell.
  - {kind: unknown, say: ["to record (its|their|a|the)", "who @relative"]}
  - {kind: stop, say: [".|!", "? @sense=question"]}
  - {kind: day, say: [
      "(now|currently|current|presently|at present|latest|most recent) @sense=now", "opened @sense=open",
      "(previously|once|formerly|historically|prior|previous) @sense=recent", "earlier @sense=earlier",
      "([at] the (starts|beginning) of (the|this) <period:per>|[where it] ({begins}|opens|opened) {whole_period}) @sense=start"]}
  - {kind: stage, role: stem, stage: start, say: "{begins}"}
  - {kind: filler, say: "where it (is|stands|trades|closes)"}
  - {kind: doubt, say: "not|no|never|nor|neither|cannot|' t|hardly|without|fails|fail|failed|false|untrue|wrong|denies|denied|deny|doubt"}
  - {kind: doubt, sense: plan, say: [
      "if|unless|whether|until|could|would|will|might|should|may|must|can|seen (up|down|higher|lower|rises|falls|opens|at)|expected to|expect|expects|likely|unlikely|forecast|predicts",
      "target|targets|stop|stops|stop loss|entry|buy|consider|wait|watch|monitor|look for|needs|need|aim|see|sees|projected|estimate|estimates",
      "typically|usually|generally|considered|threshold|thresholds|assume|assuming|suppose|scenario|hypothetical|fair value",
      "to {causes} (<name:name>|{stocks})", "hopes for", "(a|any) [<word:x>] [sustained|decisive|daily] (breaks|breakout|breakdown)",
      "(a|any) [<word:x>] [sustained|decisive|daily] (closes|moves|dips|drops|falls|rises|pullback|retest) [decisively|back] (above|below|toward|towards|through)"]}
  - {kind: doubt, sense: local, say: [
      "against|relative|futures|future|options|adr|adrs|e mini|mini|equal (weight|weighted)|excluding|ex|inflation adjusted",
      "[in] (after (hours|market|the (closes|bell|closing bell))|extended [hours]|premarket|pre market|before the (opens|bell)|overnight) [trades]",
      "on (average|[a|an] [<word:x> [<word:y>]] basis|the day (of|that|after|before))", "an average of|eve|christmas|annually|annualized|hourly|ago",
      "(a|per|each|every|that|the (same|following|next)) <unit:unit>", "(weekly|monthly) (chart|rsi|macd|sma|ema|atr)"]}
  - {kind: doubt, sense: time, say: [
      "back (then|in the day)|(since|by|until) then|at (the|that) time|in those day|(a|<number:count>) <unit:unit> later",
      "has since", "(after|following) (its|their) last", "(that|this) [<number:count> <unit:unit>] (stretches|span|period)|<period:per> ends|<year:year> (closes|closing)", "on (its|their) (best|worst) <unit:unit>",
      "(each|every) <weekday:weekday>|mondays|tuesdays|wednesdays|thursdays|fridays"]}
  # These name a time, unless another noun follows. One that `opens` does so even then: "last earnings", "pre-split".
  - {kind: unknown, occasion: "yes", say: [
      "day|session|week|month|night|season|era|decade|decades|debut|ipo|anniversary|holiday|holidays",
      "thanksgiving|halloween|easter|diwali", "<month:month>", "(year|quarter|half) @occasion=timely",
      "(last|pre|post|the (day|week|month|last time)) @occasion=opens"]}
