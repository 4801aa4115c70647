# English statements that name their own metrics. docs/lexicon.md explains `claims`.
words:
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

  - {kind: term, metric: best, superlative: "yes", say: "{best}"}
  - {kind: term, metric: worst, superlative: "yes", say: "{worst}"}
  - {kind: statement, say: "{whose} {best} <time:when> is <number:x> (%|pct)", claims: [{metric: best, parameters: [per], operand: x, window: when}]}
  - {kind: statement, say: "{whose} worst <unit:per> <time:when> is a <number:x> (%|pct) {loss}",
     claims: [{metric: worst, parameters: [per], operand: x, sign: -1, window: when}]}
  - {kind: statement, say: "{whose} best <unit:per> <time:when> is a <number:x> (%|pct) {gain}",
     claims: [{metric: best, parameters: [per], operand: x, window: when}]}
  - {kind: statement, say: "{whose} {worst} <time:when> is <number:x> (%|pct)",
     claims: [{metric: worst, parameters: [per], operand: x, sign: -1, window: when}]}
  - {kind: term, metric: drawdown, say: "[{its}] [maximum|largest|biggest|worst] peak to trough {loss}"}
  - {kind: term, metric: price, subject: owner, say: quote}
  - {kind: relation, say: "(discount @sign=-1|premium @sign=1) to"}
