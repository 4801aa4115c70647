# What people say of a holding, and of how far back a move stands out. docs/lexicon.md explains `claims`.
words:
  owner: ["your|my|our|his|her|their|the"]
  shares_of: ["[{owner}] <number:shares> (shares [(of|in) <name:name>]|<name:name> shares)"]
  a_pct: ["<number:percent> (%|pct)"]

phrases:
  - {kind: statement, say: "{shares_of} is [now] worth [$] <number:x>", claims: [{metric: worth, kind: position, parameters: [shares], operand: x}]}
  - {kind: statement, say: "{shares_of} is [now] worth [$] <number:x> (each|{each})", claims: [{metric: close, kind: position, operand: x}]}
  - {kind: statement, say: "{shares_of} [,] (bought for|that cost|costing) [$] <number:outlay> in (all|total) [,] (shows a (gains|profit) of|is up) [$] <number:x>",
     claims: [{metric: profit, kind: position, parameters: [shares, outlay], operand: x}]}
  - {kind: statement, say: "{shares_of} [,] (bought for|that cost|costing) [$] <number:outlay> in (all|total) [,] (shows a loss of|is down) [$] <number:x>",
     claims: [{metric: profit, kind: position, parameters: [shares, outlay], operand: x, sign: -1}]}
  - {kind: statement, say: "{shares_of} for [$] <number:outlay> is an average (cost|price) of [$] <number:x> [{each}]",
     claims: [{metric: unit_cost, kind: position, parameters: [shares, outlay], operand: x}]}
  - {kind: statement, say: "[$] <number:sum> buys <number:x> [whole] (shares [of <name:name>]|<name:name> shares)",
     claims: [{metric: affordable, kind: position, parameters: [sum], operand: x}]}
  - {kind: unknown, say: "[$] <number:sum> buys <number:x> [whole] shares [of <name:name>] at [$] <number:price>"}    # the writer's own price
  - {kind: statement, say: "[$] <number:sum> (invested in|put into) <name:name> (became|grew to|shrank to|turned into) [$] <number:x> <time:when>",
     claims: [{metric: grown, kind: position, parameters: [sum], operand: x, window: when}]}
  - {kind: statement, role: verb, say: "needs (to (rises|gains|climbs)|a (rises|gains) of) {a_pct} to (reaches|get back to|returns to) [$] <number:price>",
     claims: [{metric: move_to, kind: distance, parameters: [price], operand: percent}]}
  - {kind: statement, say: "buying at [$] <number:cost> and selling at [$] <number:sale> (makes|returns|is a (gains|profit) of) {a_pct}",
     claims: [{metric: trade_return, kind: position, parameters: [cost, sale], operand: percent}]}
  - {kind: statement, say: "buying at [$] <number:cost> and selling at [$] <number:sale> (loses|is a loss of) {a_pct}",
     claims: [{metric: trade_return, kind: position, parameters: [cost, sale], operand: percent, sign: -1}]}
  - {kind: statement, say: "buying {shares_of} at [$] <number:cost> and selling at [$] <number:sale> (makes|is a (gains|profit) of) [$] <number:x>",
     claims: [{metric: trade_profit, kind: position, parameters: [shares, cost, sale], operand: x}]}
  - {kind: statement, say: "buying {shares_of} at [$] <number:cost> and selling at [$] <number:sale> (loses|is a loss of) [$] <number:x>",
     claims: [{metric: trade_profit, kind: position, parameters: [shares, cost, sale], operand: x, sign: -1}]}

  - {kind: statement, role: verb, say: "last (rises|gains) (more|further|as much) <time:day> [,] (when it (rises|gains)|by) {a_pct}",
     claims: [{metric: last_bigger_move, operand: percent, day: day}]}
  - {kind: statement, role: verb, say: "last (falls|drops|loses) (more|further|as much) <time:day> [,] (when it (falls|drops|loses)|by) {a_pct}",
     claims: [{metric: last_bigger_move, operand: percent, sign: -1, day: day}]}
  - {kind: term, metric: volume_ratio, say: "<whole:first> {day_unit} (volume ratio|relative volume)"}
  - {kind: term, metric: amplitude, say: "[daily|intraday|price] amplitude"}
  - {kind: term, metric: annual_return, say: "(annualized|annualised) returns|cagr|compound annual (growth rate|returns)"}
