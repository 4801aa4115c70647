# How English reports and analyses name what their figures measure. docs/lexicon.md explains the sections.
forms:
  average: averages avg
  band: bands
  price: prices
  value: values
  reading: readings
  level: levels
  line: lines
  returns: return returned
  ranges: range ranged ranging
  peak: peaks
  remains: remain remained remaining
  sits: sit sat sitting
  shows: show showed showing
  lies: lie lay
  beats: beat beating
  outperforms: outperform outperformed outperforming
  underperforms: underperform underperformed underperforming
  trails: trail trailed
  lags: lag lagged lagging

# For a correction that turns a move round: each word, and those that it replaces.
opposites:
  down: [up]
  up: [down, "off"]
  lower: [higher, firmer, stronger]
  higher: [lower, weaker, softer]
  below: [above, over]
  above: [below, under, beneath]
  fell: [rose, climbed, advanced, rallied, jumped, surged, soared, leapt, leaped, spiked, firmed, strengthened]
  rose: [fell, dropped, declined, slid, slipped, dipped, eased, retreated, sank, tumbled, plunged, plummeted, slumped, skidded, weakened]
  lost: [gained, added]
  gained: [lost, shed]
  decreased: [increased]
  increased: [decreased]
  fallen: [risen]
  risen: [fallen]
  falls: [rises, climbs, advances, rallies, jumps, surges, soars, firms]
  rises: [falls, drops, declines, slides, slips, dips, eases, retreats, sinks, tumbles, plunges, slumps]
  loses: [gains, adds]
  gains: [loses, sheds]
  falling: [rising, climbing, gaining, advancing, jumping, surging, adding]
  rising: [falling, dropping, losing, declining, sliding, slipping, shedding]
  loss: [gain]
  gain: [loss]
  fall: [rise, climb, jump, surge, rally]
  rise: [fall, drop, slide, slip, plunge]

past: >
  was were had did rose fell gained lost added shed climbed dropped declined slid slipped jumped surged soared tumbled
  plunged plummeted sank rallied advanced retreated eased dipped edged closed ended finished settled opened traded
  crossed broke pulled reached touched peaked bottomed posted rebounded recovered spiked slumped stood moved cooled skidded crashed
present: is are has have remains remain sits stands trades rises falls

words:
  day_unit: [day, d, period, session]
  and: [and, ",", ", and", /, "&"]
  sma: ["[simple] moves average", "simple average"]
  ema: ["exponential [moves] average"]
  vwma: ["volume weighted [moves] average"]
  rsi: [relative strength index]
  atr: [average true ranges]
  macd: ["moves average convergence [/] divergence"]
  bollinger: [bollinger band]
  stochastic: ["(slow|fast|full) stochastic", stochastic oscillator]
  its: [a, an, the, its, their, another]
  earlier_one: [recent, swing, recent swing, earlier swing, prior, previous, local, cycle, key, major, significant, sharp,
                multi (week|month), "(short|near) term", latest, last]
  of_session: ["(session|day) [' s]", daily, intraday]
  peaks: ["(high|peak|(maximum|max) @of_many) @sign=1", "(low|trough|bottom|(minimum|min) @of_many) @sign=-1"]
  well: [well, far, just, slightly, significantly, comfortably, firmly, decisively, clearly, marginally, back, still]
  side: ["(above|higher than) @sign=1", "(below|under|beneath|lower than|short of|shy of) @sign=-1"]

phrases:
  # Prices, highs and lows.
  - {kind: term, metric: price, subject: owner, say: ["[stock|share|market|spot|last|last trades] price", last trades, quote]}
  - {kind: term, metric: close, subject: owner, tags: "yes", say: [
      "[last|latest|adjusted|adj] (closes|closing) (price|value|level)", "(the|a|its|last|latest|daily|' s|adjusted|adj) closes"]}
  - {kind: level, is_the_price: "yes", say: "on a {price} stock"}
  - {kind: unknown, say: ["(starts|starting|initial|beginning) price", "<periodic:per>", "daily @per=day"]}
  - {kind: record, role: aside, sign: 1, say: ath}
  - {kind: term, metric: open, say: ["(opens|opening) price", "(the|an|its|' s) opens"]}
  - {kind: term, metric: previous_close, say: "(previous|prior|prev [.]) [day [' s]|session [' s]] (closes|closing price)"}
  - {kind: term, metric: average_close, say: "(average|mean) (closes|closing price|price)"}
  - {kind: term, metric: change, say: [
      "[price|net|daily|(pct|%|percentage) @in_percent] (change|chg|returns|performance) [(%|\\( % \\)) @in_percent]",
      "gains / loss", "(%|\\( % \\)) @in_percent"]}
  - {kind: term, metric: total_return, say: ["total returns", "returns (with|including) dividends [reinvested]"]}
  - {kind: term, metric: cost, say: "(your|my|our) [average] (cost [basis]|(entry|purchase) [price])"}
  - {kind: term, metric: support, tags: "yes", say: "support [level|zone|area]"}
  - {kind: term, metric: resistance, tags: "yes", say: "resistance [level|zone|area]"}
  - {kind: peak, tags: "yes", say: [
      "[{hits}] [{its}] [new|fresh] [{earlier_one} @recent] [{of_session} @basis=intraday @stage=intraday|closing @basis=close] {peaks} [price|point|of the (day|session) @basis=intraday]",
      "[{its}] {furthest} @of_many [intraday @basis=intraday] [price|level|point|(closes|closing price) @basis=close]"]}
  - {kind: peak, say: "<number:count> <unit:unit> (window|period|rolling) {peaks}"}
  - {kind: peak, recent: "yes", say: ["(peaked|peaking|tops out) @sign=1", "(bottomed|bottoming) [out] @sign=-1"]}
  - {kind: peak, say: [
      "[{of_session} @basis=intraday] [price|trades] ranges [(from|between)]", "(trades|moves|swung|fluctuated|oscillated) between",
      "<number:count> <unit:unit> [price|trades] ranges", "(trades) in a [<word:x>] ranges (from|between|of)"]}

  # Indicators. Their abbreviations are in ../indicators.yaml.
  - {kind: term, each: "yes", metric: sma, say: "(<whole:first> {day_unit}|{lengths}) (average|line)"}
  - {kind: term, metric: sma, say: "closes <whole:first> sma"}    # close_50_sma, as stockstats names it
  - {kind: term, metric: ema, say: "closes <whole:first> ema"}
  - {kind: term, metric: macd_signal, say: ["{macd} [' s] signal [line]", signal line]}
  - {kind: term, metric: macd_signal, needs: macd, say: signal}
  - {kind: term, metric: macd_histogram, say: "[{macd} [' s]] (histogram|hist)"}
  - {kind: term, metric: bollinger_upper, say: ["[{bollinger}] upper ({bollinger}|band)", "{bollinger} upper"]}
  - {kind: term, metric: bollinger_lower, say: ["[{bollinger}] lower ({bollinger}|band)", "{bollinger} lower"]}
  - {kind: term, metric: bollinger_middle, say: ["[{bollinger}] (middle|mid) ({bollinger}|band|line)", "{bollinger} (middle|mid|basis)", midline]}
  - {kind: term, metric: bollinger_upper bollinger_lower, say: "(upper (and|/) lower|lower (and|/) upper) ({bollinger}|band)"}
  - {kind: term, metric: bollinger_width, say: "[{bollinger}] (band width|bandwidth)|{bollinger} width"}
  - {kind: term, needs: bollinger, metric: bollinger_upper, say: [upper, ub]}
  - {kind: term, needs: bollinger, metric: bollinger_lower, say: ["lower (:|=)", lb]}
  - {kind: term, needs: bollinger, metric: bollinger_middle, say: [middle, mid]}
  - {kind: term, needs: bollinger, metric: bollinger_middle bollinger_upper bollinger_lower, say: band}

  # Volume and risk.
  - {kind: term, metric: volume, tags: "yes", say: ["[trades|daily|total|share] (volume|volumes|vol)", changed hands, changing hands]}
  - {kind: term, metric: average_volume, say: ["[<whole:first> {day_unit}] (average|mean) [.] [daily] [trades] (volume|vol)", "<whole:first> {day_unit} volume average"]}
  - {kind: term, metric: volume_ratio, say: [volume ratio, relative volume]}
  - {kind: term, metric: turnover, say: "turnover [rate|ratio]"}
  - {kind: term, metric: volatility, say: "[annualized|annualised|annual|historical|realized|realised] volatility"}
  - {kind: term, metric: daily_volatility, say: daily volatility}
  - {kind: term, metric: drawdown, tags: "yes", say: "[{its}] [maximum|max|largest|biggest|deepest|worst] drawdown"}
  - {kind: term, metric: best, say: "best [single] <unit:per>"}
  - {kind: term, metric: worst, say: "worst [single] <unit:per>"}
  - {kind: term, metric: best, superlative: "yes", say: "{best}"}
  - {kind: term, metric: worst, superlative: "yes", say: "{worst}"}
  - {kind: term, metric: drawdown, say: "[{its}] [maximum|largest|biggest|worst] peak to trough {loss}"}
  - {kind: term, metric: median_move, say: "(median|typical) daily moves"}
  - {kind: term, metric: other, say: [
      implied volatility, "put / call ratio", "market (caps|capitalization)", "dividend [yield]", open interest, "williams % r"]}

  - {kind: relation, say: ["[{well} @well] {side} [both]", "[{well}] over (its|their|both) @sign=1", "(off (its|their|the)|under (its|their)) @sign=-1",
                            "(discount @sign=-1|premium @sign=1) to"]}
  - {kind: relation, sense: cross, say: "(crosses|breaks|moves|rises|falls|drops|slips|climbs|dips) [{well}] {side} [both]"}
  - {kind: unknown, say: "(>|\\<|≥|≤) [=] {price} [%]"}    # a threshold
  - {kind: value, say: "value|reading|level|line|figure|area|zone|region|indicator|marks|index"}
