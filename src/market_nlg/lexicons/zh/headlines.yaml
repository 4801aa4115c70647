# The English file explains each section.
sentences:
  up: <name>涨<amount:pct>
  down: <name>跌<amount:pct>
  flat: <name>基本持平
  open_up: <name>高开<amount:pct>
  open_down: <name>低开<amount:pct>
  open_flat: <name>基本平开
  level_up: <name>上涨<amount:points>至<level:price>
  level_down: <name>下跌<amount:points>至<level:price>
  level_flat: <name>持平于<level:price>
  resumed_up: <name>复牌涨<resumed:pct>
  resumed_down: <name>复牌跌<resumed:pct>
  resumed_flat: <name>复牌持平
  gap_up: <name>较<resumed:date>涨<resumed:pct>
  gap_down: <name>较<resumed:date>跌<resumed:pct>
  gap_flat: <name>较<resumed:date>持平
  gap_open_up: <name>较<resumed:date>高开<resumed:pct>
  gap_open_down: <name>较<resumed:date>低开<resumed:pct>
  gap_open_flat: <name>较<resumed:date>基本平开
  limit_up: ，封于涨停
  limit_down: ，封于跌停
  ex_dividend: ，除息
  record: ，创历史新高
  first_close: ，首次收于<crossing:price>上方
  milestone_up: ，<milestone:duration>来首次收于<crossing:price>上方
  milestone_down: ，<milestone:duration>来首次收于<crossing:price>下方
  crossing_up: ，站上<crossing:price>
  crossing_down: ，失守<crossing:price>
  extreme_up: ，创<extreme:span>新高
  extreme_down: ，创<extreme:span>新低
  streak_up: ，录得<streak:count>连涨
  streak_down: ，录得<streak:count>连跌
  snap_up: ，结束<snap:count>连涨
  snap_down: ，结束<snap:count>连跌
  biggest_up: ，创<biggest:duration>最大单日涨幅
  biggest_down: ，创<biggest:duration>最大单日跌幅
  week_up: ，本周累涨<week:pct>
  week_down: ，本周累跌<week:pct>
  month_up: ，本月累涨<month:pct>
  month_down: ，本月累跌<month:pct>
  quarter_up: ，本季度累涨<quarter:pct>
  quarter_down: ，本季度累跌<quarter:pct>
  annual_up: ，全年累涨<annual:pct>
  annual_down: ，全年累跌<annual:pct>
sources:
  currency_up: ["，同期<currency>走强", "，同期<currency>升值"]
  currency_down: ["，同期<currency>走弱", "，同期<currency>贬值"]
  currency_up_opposed: ["，尽管<currency>走强"]
  currency_down_opposed: ["，尽管<currency>走弱"]
  market_up: ["，同期<market>走高"]
  market_down: ["，同期<market>走低"]
  market_up_earlier: ["，此前<market>上涨", "，此前<market>走高"]
  market_down_earlier: ["，此前<market>下跌", "，此前<market>走低"]
  market_up_opposed: ["，尽管<market>上涨"]
  market_down_opposed: ["，尽管<market>下跌"]
at_edge:
  "<extreme:since>以来": "<extreme:duration>来"
after_subject: {}
whole_points: []

needs:
  huge: [飙升|重挫|暴]
  ordinary: ["^(回落|上扬|走高|走低)"]
editing:
  never_write: []
  takes_no_amount: ['走|小幅|大幅']
  never_after_amount: []

phrases:
  - {kind: level, role: verb, sense: first, say: "[{duration} 来] 首次收于 @closed {price} (上方 @sign=1|下方 @sign=-1)"}
  - {kind: scope, role: stem, say: "(本季度 @per=quarter|全年 @per=year) [累计|累]"}
