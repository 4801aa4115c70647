# How Japanese analyses name what their figures measure. docs/lexicon.md explains the sections.
words:
  is_at: ["は|が|:"]
  sign_of_x: ["−|+"]
  one_period: ["(一日|日次) @per=day", "週間 @per=week", "月間 @per=month"]
  day_count: ["[営業] 日"]

phrases:
  - {kind: term, metric: previous_close, say: "前日終値"}
  - {kind: term, metric: average_close, say: "平均終値|終値の平均"}
  - {kind: peak, basis: close, say: "[の] 終値 (ベース|基準) [で] の ((高値|最高値) @sign=1|(安値|最安値) @sign=-1)"}
  - {kind: term, metric: change, say: 騰落幅}
  - {kind: term, metric: amplitude, say: "値幅率|振幅"}
  - {kind: term, metric: bias, say: "[<whole:first> 日 [移動平均] [線] [から] [の]] [移動平均] (乖離率|かい離率)"}
  - {kind: term, metric: total_return, say: "トータルリターン|配当込み [の] (リターン|収益率)"}
  - {kind: term, metric: annual_return, say: "年率 (リターン|収益率)"}
  - {kind: term, metric: daily_volatility, say: "[の] 日次ボラティリティ"}
  - {kind: term, metric: median_move, say: "[の] 日次変動率の中央値"}
  - {kind: term, metric: drawdown, say: "[最大] ドローダウン|最大 dd|高値からの最大下落率"}
  - {kind: term, metric: vwma, say: "[<whole:first> 日] 出来高加重移動平均 [線]"}
  - {kind: term, metric: macd_signal, say: "macd [の] シグナル [線]"}
  - {kind: term, metric: macd_histogram, say: "[macd [の]] ヒストグラム"}
  - {kind: term, metric: bollinger_upper, say: "{bollinger} [の] (上限|アッパーバンド)"}
  - {kind: term, metric: bollinger_middle, say: "{bollinger} [の] (中心線|ミドルバンド)"}
  - {kind: term, metric: bollinger_lower, say: "{bollinger} [の] (下限|ロワーバンド)"}
  - {kind: term, metric: bollinger_width, say: "{bollinger} [の] (幅|バンド幅)"}
  - {kind: term, metric: highest_volume, say: "(最大|最高) [の] 出来高"}
  - {kind: term, metric: lowest_volume, say: "(最小|最低) [の] 出来高"}
  - {kind: term, metric: turnover, say: "[売買] 回転率"}
  - {kind: unknown, say: "(>|\\<|≥|≤) [=] [−] <number:x> [%]"}    # a threshold

  - {kind: statement, role: verb, say: "[の] (上昇した日|上昇日数) {is_at} <number:x> {day_count} {done}", claims: [{metric: up_days, operand: x}]}
  - {kind: statement, role: verb, say: "[の] (下落した日|下落日数) {is_at} <number:x> {day_count} {done}", claims: [{metric: down_days, operand: x}]}
  - {kind: statement, role: verb, say: "[の] (営業日数|取引日数) {is_at} <number:x> {day_count} {done}", claims: [{metric: sessions, operand: x}]}
  - {kind: statement, role: verb, say: "[の] {one_period} [の] 最大 [の] 上昇率 {is_at} <number:x> % {done}",
     claims: [{metric: best, parameters: [per], operand: x}]}
  - {kind: statement, role: verb, say: "[の] {one_period} [の] 最大 [の] 下落率 {is_at} <number:x> % {done}",
     claims: [{metric: worst, parameters: [per], operand: x, sign: -1}]}
  - {kind: statement, role: verb, say: "[の] 高値と安値の差 {is_at} <number:x> [円|ドル|ポイント] {done}", claims: [{metric: price_range, operand: x}]}
  - {kind: statement, role: verb, say: "[の] <name:other> に対するベータ [値] {is_at} [{sign_of_x}] <number:x> {done}",
     claims: [{metric: beta, operand: x, versus: other}]}
  - {kind: statement, role: verb, say: "[の] <name:other> との相関係数 {is_at} [{sign_of_x}] <number:x> {done}",
     claims: [{metric: correlation, operand: x, versus: other}]}
  - {kind: statement, role: verb, say: "[の] (上昇率|騰落率) {is_at} <number:x> 位 {done}", claims: [{metric: rank, operand: x}]}
  - {kind: statement, role: verb, say: "終値で最後に <number:x> [円|ドル] を上回ったのは <time:day> {done}",
     claims: [{metric: last_above, parameters: [x], relation: above, operand: x, day: day}]}
  - {kind: statement, role: verb, say: "終値で最後に <number:x> [円|ドル] を下回ったのは <time:day> {done}",
     claims: [{metric: last_below, parameters: [x], relation: below, operand: x, day: day}]}
  - {kind: statement, say: "[<name:name> [株]] <number:shares> 株の (評価額|時価) {is_at} <number:x> [円|ドル] {done}",
     claims: [{metric: worth, kind: position, parameters: [shares], operand: x}]}
