# The English file explains each section.
sentences:
  up: <name><amount:pct>高
  down: <name><amount:pct>安
  flat: <name>横ばい
  open_up: <name><amount:pct>高で始まる
  open_down: <name><amount:pct>安で始まる
  open_flat: <name>横ばいで始まる
  level_up: <name><amount:points>上昇の<level:price>
  level_down: <name><amount:points>下落の<level:price>
  level_flat: <name>横ばいの<level:price>
  resumed_up: <name>売買再開で<resumed:pct>高
  resumed_down: <name>売買再開で<resumed:pct>安
  resumed_flat: <name>売買再開で横ばい
  gap_up: <name><resumed:date>比<resumed:pct>高
  gap_down: <name><resumed:date>比<resumed:pct>安
  gap_flat: <name><resumed:date>比横ばい
  gap_open_up: <name><resumed:date>比<resumed:pct>高で始まる
  gap_open_down: <name><resumed:date>比<resumed:pct>安で始まる
  gap_open_flat: <name><resumed:date>比横ばいで始まる
  limit_up: 、ストップ高
  limit_down: 、ストップ安
  ex_dividend: 、配当落ち
  record: 、最高値を更新
  first_close: 、初の<crossing:price>台
  milestone_up: 、<milestone:duration>ぶりに<crossing:price>台を回復
  milestone_down: 、<milestone:duration>ぶりに<crossing:price>割れ
  crossing_up: 、<crossing:price>台を回復
  crossing_down: 、<crossing:price>割れ
  extreme_up: 、<extreme:span>ぶり高値
  extreme_down: 、<extreme:span>ぶり安値
  streak_up: 、<streak:count>日続伸
  streak_down: 、<streak:count>日続落
  snap_up: 、<snap:count>連騰で止まる
  snap_down: 、<snap:count>日続落で止まる
  biggest_up: 、<biggest:duration>ぶりの上昇率
  biggest_down: 、<biggest:duration>ぶりの下落率
  week_up: 、週間では<week:pct>高
  week_down: 、週間では<week:pct>安
  month_up: 、月間では<month:pct>高
  month_down: 、月間では<month:pct>安
  quarter_up: 、四半期では<quarter:pct>高
  quarter_down: 、四半期では<quarter:pct>安
  annual_up: 、年間では<annual:pct>高
  annual_down: 、年間では<annual:pct>安
sources:
  currency_up: ["　<currency>高進む", "　為替は<currency>高"]
  currency_down: ["　<currency>安進む", "　為替は<currency>安"]
  currency_up_opposed: ["　<currency>高でも"]
  currency_down_opposed: ["　<currency>安でも"]
  market_up: ["　<market>も上昇"]
  market_down: ["　<market>も下落"]
  market_up_earlier: ["　<market>高の流れ引き継ぐ", "　<market>高を受け"]
  market_down_earlier: ["　<market>安の流れ引き継ぐ", "　<market>安を受け"]
  market_up_opposed: ["　<market>高でも"]
  market_down_opposed: ["　<market>安でも"]
# ぶり says that it last happened then, which the prices do not show.
at_edge:
  "<extreme:(span|since)>(ぶり|以来)の?(高値|安値)": "過去<extreme:duration>の最\\3"
after_subject: {"終値(?!、)": 、, "(?!、|終値)": は}
whole_points: [N225, DJI]

needs:
  huge: [急騰|暴落]
  ordinary: [堅調|軟調]
  exchange: [終値|寄り付|前引け|始まる]
editing:
  never_write: [大引け, に続く, の中$, きのう|昨日, 終値も, (し|して)$]
  takes_no_amount: ['.']
  never_after_amount: []

phrases:
  - {kind: level, role: stem, say: "終値 {price} で @phase=close"}
  - {kind: level, role: verb, sense: first, say: [
      "[終値 (で|も) @closed] [史上] 初の {price} (台|超|超え|突破) @sign=1",
      "{duration} ぶり [に] {price} ([台] [を] 回復 @sign=1|[台] 割れ @sign=-1)"]}
  - {kind: extreme, role: verb, say: "過去 {duration} の最 {extremity}"}
  - {kind: scope, role: stem, say: "(四半期 @per=quarter|年間 @per=year) (で|では)"}
  - {kind: source, say: ["<name:name> {way} (進む|の流れ [を] 引き継ぐ @link=after)", "␣ <name:name> も {moved}"]}
