sentences:
  up: <name><amount:pct>高
  down: <name><amount:pct>安
  flat: <name>横ばい
  resumed_up: <name>売買再開で<resumed:pct>高
  resumed_down: <name>売買再開で<resumed:pct>安
  resumed_flat: <name>売買再開で横ばい
  gap_up: <name><resumed:date>比<resumed:pct>高
  gap_down: <name><resumed:date>比<resumed:pct>安
  gap_flat: <name><resumed:date>比横ばい
  limit_up: 、ストップ高
  limit_down: 、ストップ安
  record: 、最高値を更新
  extreme_up: 、<extreme:span>ぶり高値
  extreme_down: 、<extreme:span>ぶり安値
  streak_up: 、<streak:count>日続伸
  streak_down: 、<streak:count>日続落
  snap_up: 、<snap:count>連騰で止まる
  snap_down: 、<snap:count>日続落で止まる
  biggest_up: 、<biggest:duration>ぶりの上昇率
  biggest_down: 、<biggest:duration>ぶりの下落率
sources:
  currency_up: ["　<currency>高の中", "　為替は<currency>高"]
  currency_down: ["　<currency>安の中", "　為替は<currency>安"]
  currency_up_opposed: ["　<currency>高でも"]
  currency_down_opposed: ["　<currency>安でも"]
  market_up: ["　<market>高の中"]
  market_down: ["　<market>安の中"]
  market_up_earlier: ["　<market>高に続く"]
  market_down_earlier: ["　<market>安に続く"]
  market_up_opposed: ["　<market>高でも"]
  market_down_opposed: ["　<market>安でも"]
at_edge:
  "<(extreme|biggest):since>以来": "<\\1:duration>ぶり"
editing:
  never_write: []
  takes_no_amount: ['.']
  never_after_amount: []
