# English statements that name their own metrics. docs/lexicon.md explains `claims`.
words:
  whose: ["<name:name> ' s", its, "the stock ' s"]
  versus: ["[the] <name:other> [index]"]
  gap: ["[percentage|pct] point", "%", pct]
  count_of_days: ["[trades] (day|session)"]
  counts: [has, recorded, registered, logs, posts, saw, notches]
  up_days: ["(up|winning|positive|green|advances) {count_of_days}", "{count_of_days} of gains"]
  down_days: ["(down|loses|negative|red|declines) {count_of_days}", "{count_of_days} of (loss|declines)"]
  closes_higher: [rises, gains, advances, "{ends} (up|higher)"]
  closes_lower: [falls, declines, drops, "{ends} (down|lower)"]
  of_the_last: ["(on|in) <number:x> [out] of (the|its) (last|past) <number:n> {count_of_days}"]
  per: ["((<day:one>|single) (day|session)|daily) @per=day", "<periodic:per>"]
  best: ["(biggest|largest|best|strongest) {per} [pct|percentage] {gain}"]
  worst: ["(biggest|largest|worst|steepest) {per} [pct|percentage] {loss}"]
  changes_to: [brings, takes, extends, lifts, pushes, widens, deepens, trims, pares, cuts, narrows]

phrases:
  - {kind: statement, role: verb, say: "(beats|outperforms) {versus} by <number:x> {gap}", claims: [{metric: excess_return, operand: x, versus: other}]}
  - {kind: statement, role: verb, say: "(trails|lags|underperforms) {versus} by <number:x> {gap}",
     claims: [{metric: excess_return, operand: x, versus: other, sign: -1}]}
  - {kind: statement, say: "beta (to|against|versus|vs [.]|with|relative to) {versus} [<time:when>] (is [about]|of|:) [−] <number:x>",
     claims: [{metric: beta, operand: x, versus: other, window: when}]}
  - {kind: statement, say: "[has] a beta of [−] <number:x> (to|against|versus|with) {versus}", claims: [{metric: beta, operand: x, versus: other}]}
  - {kind: statement, say: "correlation (to|with) {versus} [<time:when>] (is|of|:) [−] <number:x>",
     claims: [{metric: correlation, operand: x, versus: other, window: when}]}
  - {kind: statement, say: "[has] a correlation of [−] <number:x> (to|with) {versus}", claims: [{metric: correlation, operand: x, versus: other}]}
  - {kind: statement, role: verb, say: "(rises|gains|closes (up|higher)) on <number:x> {count_of_days}", claims: [{metric: up_days, operand: x}]}
  - {kind: statement, role: verb, say: "(falls|declines|closes (down|lower)) on <number:x> {count_of_days}", claims: [{metric: down_days, operand: x}]}
  - {kind: statement, role: verb, say: "rises on <number:x> [{count_of_days}] and falls on <number:y> [{count_of_days}]",
     claims: [{metric: up_days, operand: x}, {metric: down_days, operand: y}]}
  - {kind: statement, role: verb, say: "has <number:x> (up|winning|positive) day", claims: [{metric: up_days, operand: x}]}
  - {kind: statement, role: verb, say: "has <number:x> (down|loses|negative) day", claims: [{metric: down_days, operand: x}]}
  - {kind: statement, role: verb, say: "has <number:x> up day and <number:y> down day",
     claims: [{metric: up_days, operand: x}, {metric: down_days, operand: y}]}
  - {kind: statement, say: "{whose} best <unit:per> <time:when> is [<time:day> [,|with]] [up|a gains of|+] <number:x> (%|pct)",
     claims: [{metric: best, parameters: [per], operand: x, window: when, day: day}]}
  - {kind: statement, say: "{whose} worst <unit:per> <time:when> is [<time:day> [,|with]] (down|a (loss|falls|drops) of) <number:x> (%|pct)",
     claims: [{metric: worst, parameters: [per], operand: x, sign: -1, window: when, day: day}]}
  - {kind: statement, role: verb, say: "last closes above [$] <number:x> <time:day>",
     claims: [{metric: last_above, parameters: [x], relation: above, operand: x, day: day}]}
  - {kind: statement, role: verb, say: "last closes below [$] <number:x> <time:day>",
     claims: [{metric: last_below, parameters: [x], relation: below, operand: x, day: day}]}
  - {kind: statement, say: "{whose} high [to] low (ranges|spread) [<time:when>] is [$] <number:x> [point]",
     claims: [{metric: price_range, operand: x, window: when}]}
  - {kind: statement, role: verb, say: "trades on <number:x> (trades day|session)", claims: [{metric: sessions, operand: x}]}
  - {kind: statement, role: verb, say: "(rises|gains) the most|is the (best performer|(biggest|top) gainer)", claims: [{metric: rank, value: 1}]}
  - {kind: statement, role: verb, say: "(ranks|ranked) <number:x> (st|nd|rd|th)", claims: [{metric: rank, operand: x}]}

  - {kind: statement, role: verb, say: "{closes_higher} {of_the_last}", claims: [{metric: up_days, operand: x, sessions: n}]}
  - {kind: statement, role: verb, say: "{closes_lower} {of_the_last}", claims: [{metric: down_days, operand: x, sessions: n}]}
  - {kind: statement, role: verb, say: "{counts} <number:x> {up_days}", claims: [{metric: up_days, operand: x}]}
  - {kind: statement, role: verb, say: "{counts} <number:x> {down_days}", claims: [{metric: down_days, operand: x}]}
  - {kind: statement, say: "there (is|has been) <number:x> {up_days}", claims: [{metric: up_days, operand: x}]}
  - {kind: statement, say: "there (is|has been) <number:x> {down_days}", claims: [{metric: down_days, operand: x}]}

  - {kind: statement, role: verb, say: "(average|averaged) [$] <number:x> [{each}] <time:when>", claims: [{metric: average_close, operand: x, window: when}]}
  - {kind: statement, role: verb, say: "(average|averaged) <number:x> shares (a|per) (day|session) <time:when>",
     claims: [{metric: average_volume, operand: x, window: when}]}

  - {kind: statement, say: "{changes_to} {whose} (<time:when> {gain}|{gain} <time:when>) to <number:x> (%|pct)",
     claims: [{metric: change_pct, operand: x, window: when}]}
  - {kind: statement, say: "{changes_to} {whose} (<time:when> {loss}|{loss} <time:when>) to <number:x> (%|pct)",
     claims: [{metric: change_pct, operand: x, sign: -1, window: when}]}

  - {kind: statement, role: verb, say: "is $ <number:x> (short|shy) of $ <number:price>",
     claims: [{metric: distance, versus: price, operand: x, sign: -1}]}

  - {kind: statement, say: "{whose} {best} <time:when> is <number:x> (%|pct)", claims: [{metric: best, parameters: [per], operand: x, window: when}]}
  - {kind: statement, say: "{whose} worst <unit:per> <time:when> is a <number:x> (%|pct) {loss}",
     claims: [{metric: worst, parameters: [per], operand: x, sign: -1, window: when}]}
  - {kind: statement, say: "{whose} best <unit:per> <time:when> is a <number:x> (%|pct) {gain}",
     claims: [{metric: best, parameters: [per], operand: x, window: when}]}
  - {kind: statement, say: "{whose} {worst} <time:when> is <number:x> (%|pct)",
     claims: [{metric: worst, parameters: [per], operand: x, sign: -1, window: when}]}
