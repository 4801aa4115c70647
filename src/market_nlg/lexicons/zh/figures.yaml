# How Chinese analyses name what their figures measure. docs/lexicon.md explains the sections.
words:
  is_at: ["为|是|达|达到|:"]
  sign_of_x: ["−|+"]
  yuan: ["元|点|美元|港元|日元"]

phrases:
  - {kind: term, metric: average_close, say: "平均收盘价|[收盘] 均价"}
  - {kind: term, metric: amplitude, say: 振幅}
  - {kind: term, metric: bias, say: ["[<whole:first> 日] 乖离率", "乖离率 \\( [ma] <whole:first> \\)"]}
  - {kind: term, metric: total_return, say: "总回报 [率]|含 (息|分红) (收益|回报) [率]"}
  - {kind: term, metric: annual_return, say: "年化 (收益|回报) [率]"}
  - {kind: term, metric: daily_volatility, say: "日 [度] 波动率"}
  - {kind: term, metric: median_move, say: "日涨跌幅绝对值 [的] 中位数|日波幅中位数"}
  - {kind: term, metric: vwma, say: "[<whole:first> 日] 成交量加权 [移动] (均线|平均线)"}
  - {kind: term, metric: bollinger_width, say: "{bollinger} [的] (带宽|宽度)|布林带宽"}
  - {kind: term, metric: highest_volume, say: "(最大|最高) [单日] 成交量"}
  - {kind: term, metric: lowest_volume, say: "(最小|最低) [单日] 成交量"}
  - {kind: unknown, say: "(>|\\<|≥|≤) [=] [−] <number:x> [%]"}    # a threshold

  - {kind: statement, role: verb, say: "[的] 成交量 {is_at} <whole:days> 日 (均量|平均成交量) 的 <number:x> 倍",
     claims: [{metric: volume_ratio, parameters: [days], operand: x}]}
  - {kind: statement, role: verb, say: "上涨天数 {is_at} <number:x> [天]", claims: [{metric: up_days, operand: x}]}
  - {kind: statement, role: verb, say: "下跌天数 {is_at} <number:x> [天]", claims: [{metric: down_days, operand: x}]}
  - {kind: statement, role: verb, say: "共有 <number:x> 个交易日", claims: [{metric: sessions, operand: x}]}
  - {kind: statement, role: verb, say: "[的] (高低价差|最高价与最低价相差) [{is_at}] <number:x> [{yuan}]", claims: [{metric: price_range, operand: x}]}
  - {kind: statement, role: verb, say: "(相对|相对于|对) <name:other> 的 (贝塔|beta|β) [系数|值] [{is_at}] [{sign_of_x}] <number:x>",
     claims: [{metric: beta, operand: x, versus: other}]}
  - {kind: statement, role: verb, say: "(与|和) <name:other> 的 (相关系数|相关性) [{is_at}] [{sign_of_x}] <number:x>",
     claims: [{metric: correlation, operand: x, versus: other}]}
  - {kind: statement, role: verb, say: "[涨幅] (排名|位列|排在) 第 <number:x> [位|名]", claims: [{metric: rank, operand: x}]}
  - {kind: statement, role: verb, say: "上 [一] 次 (收于|收在) <number:x> [{yuan}] (上方|以上|之上) 是 [在] <time:day>",
     claims: [{metric: last_above, parameters: [x], relation: above, operand: x, day: day}]}
  - {kind: statement, role: verb, say: "上 [一] 次 (收于|收在) <number:x> [{yuan}] (下方|以下|之下) 是 [在] <time:day>",
     claims: [{metric: last_below, parameters: [x], relation: below, operand: x, day: day}]}
  - {kind: statement, say: "[持有|持有的] <number:shares> 股 [<name:name>] [的] (市值|价值) [{is_at}] <number:x> [{yuan}]",
     claims: [{metric: worth, kind: position, parameters: [shares], operand: x}]}
