sentences:
  up: <name>涨<amount:pct>
  down: <name>跌<amount:pct>
  flat: <name>基本持平
  resumed_up: <name>复牌涨<resumed:pct>
  resumed_down: <name>复牌跌<resumed:pct>
  resumed_flat: <name>复牌持平
  gap_up: <name>较<resumed:date>涨<resumed:pct>
  gap_down: <name>较<resumed:date>跌<resumed:pct>
  gap_flat: <name>较<resumed:date>持平
  limit_up: ，封于涨停
  limit_down: ，封于跌停
  record: ，创历史新高
  extreme_up: ，创<extreme:span>新高
  extreme_down: ，创<extreme:span>新低
  streak_up: ，录得<streak:count>连涨
  streak_down: ，录得<streak:count>连跌
  snap_up: ，结束<snap:count>连涨
  snap_down: ，结束<snap:count>连跌
  biggest_up: ，创<biggest:duration>最大单日涨幅
  biggest_down: ，创<biggest:duration>最大单日跌幅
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
  "<(extreme|biggest):since>以来": "<\\1:duration>来"
editing:
  never_write: []
  takes_no_amount: ['走|小幅|大幅']
  never_after_amount: []
