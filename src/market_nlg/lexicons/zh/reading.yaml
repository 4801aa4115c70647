# How Chinese market headlines speak. docs/lexicon.md explains the sections and the patterns.
language: zh
scales: {万: 10000, 亿: 100000000}

subjects:
  SSEC: {name: 沪指, names: [上证指数, 上证综指, 沪综指, 上证综合指数]}
  SZSC: {name: 深成指, names: [深证成指]}
  CSI300: {name: 沪深300指数, names: [沪深300]}
  HSI: {name: 恒指, as_source: 港股, names: [恒生指数]}
  N225: {name: 日经指数, as_source: 日股, names: [日经225指数, 日经225]}
  TOPIX: {name: 东证指数}
  SPX: {name: 标普500指数, as_source: 美股, names: [标普500, 标普]}
  DJI: {name: 道指, names: [道琼斯指数]}
  IXIC: {name: 纳指, names: [纳斯达克指数]}
  FTSE: {name: 富时100指数, as_source: 英股, names: [英国富时100指数]}
  USDJPY: {name: 美元兑日元, inverse: [日元]}
  USDCNY: {name: 美元兑人民币, inverse: [人民币]}
  BTCUSD: {name: 比特币}

values:
  number: {一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10}
placeholders: [pct, points, price, span, duration, since, count, nth]

words:
  rising: [涨, 上涨, 上扬, 走高, 走强, 升, 升值, 上升, "攀升 @sense=clear"]
  falling: [跌, 下跌, 走低, 走弱, 回落, 下滑, 贬值, "下挫 @sense=clear"]
  moved: ["{rising} @sign=1", "{falling} @sign=-1"]
  way: ["涨 @sign=1", "跌 @sign=-1"]
  size: ["(小幅|微|微幅|略) @size=small", "(大幅|大|暴) @size=large"]
  stage: ["收盘 @phase=close", "开盘 @phase=open", "早盘 @phase=early", "午盘 @phase=midday", "尾盘 @phase=late"]
  before: ["(超|逾|超过) @qualifier=over", "近 @qualifier=nearly", "约 @qualifier=about"]
  money: ["点 @measure=points", "元 @measure=CNY", "美元 @measure=USD", "日元 @measure=JPY", "港元 @measure=HKD"]
  pct: ["[{before}] <number:number> %"]
  points: ["[{before}] <number:number> {money}"]
  price: ["<number:number> [{money}]"]
  unit: ["(日|天) @unit=day", "周 @unit=week", "[个] 月 @unit=month", "年 @unit=year"]
  span: ["[至少|{before}] <number:count> {unit}"]
  duration: ["[至少|{before}] <number:count> {unit}"]
  date: ["[<year:year> 年] <day:month> 月 <day:day> 日"]
  since: ["{date}", "[<year:year> 年] <day:month> 月", "<year:year> 年"]
  count: ["<number:length>"]
  nth: ["<number:length>"]
  per: ["日|天|个交易日", "周 @per=week", "个月 @per=month"]
  run: ["{count} 连 {way}", "{count} {per} 连 {way}", "连 {way} {count} {per}"]
  makes: ["创|创下|再创|刷新|续创|触及 @touch"]
  extremity: ["(新高|高位|高点|最高) @sign=1", "(新低|低位|低点|最低) @sign=-1"]

phrases:
  - {kind: direction, role: state, say: [
      "[{stage}] [{size}] {moved}", "[{size}] 收 ({way}|高 @sign=1|低 @sign=-1) @phase=close",
      "[{size}] (高开 @sign=1|低开 @sign=-1) @phase=open", "[{stage}] (飙升 @sign=1|重挫 @sign=-1) @size=large",
      "(涨幅 @sign=1|跌幅 @sign=-1) [为|达] @sense=noun"]}
  - {kind: size, role: state, sense: flat, say: ["[{stage}] [基本|大致] (持平|平盘)", "[基本] (收平 @phase=close|平开 @phase=open)"]}
  - {kind: amount, say: ["[了] {pct}", "[了] {points}"]}
  - {kind: phase, role: state, say: ["[截至] 收盘 @sense=close", "开盘 @sense=open", "[截至] (午盘|午间收盘) @sense=midday"]}

  - {kind: path, role: verb, say: [
      "[{stage}] (反弹|回升) @sign=1 @sense=rebound", "(续 {way}|延续 {way} 势) @sense=extend @by=session"]}
  - {kind: path, role: verb, by: bars, say: [
      "{way} 幅扩大 @sense=extend", "(跌 @sign=1|涨 @sign=-1) 幅收窄 @sense=pare",
      "(转 {way}|由跌转涨 @sign=1|由涨转跌 @sign=-1|翻红 @sign=1|翻绿 @sign=-1) @sense=turn"]}
  - {kind: streak, role: verb, say: ["[录得|迎来|走出] {run}", "连续 [第] {count} {per} {moved}"]}
  - {kind: streak, role: verb, sense: snap, say: "(结束|终结|止步) {run}"}

  - {kind: level, say: ["(至|报|于) {price}"]}
  - {kind: level, role: state, say: "(收报|收于) {price} @phase=close"}
  - {kind: level, role: verb, sense: cross, say: [
      "(站上|突破|收复|重回|升破) {price} [关口|整数关口] @sign=1", "(失守|跌破) {price} [关口|整数关口] @sign=-1"]}
  - {kind: extreme, role: verb, say: [
      "{makes} ({span} [来|以来]|{duration} 来) [收盘 @closed] {extremity}", "{makes} {since} 以来 [收盘 @closed] {extremity}",
      "{makes} (年内|今年以来) {extremity} @sense=period"]}
  # With no period, 创新高 claims a record.
  - {kind: record, role: verb, say: "{makes} [历史] [收盘 @closed] {extremity}"}
  - {kind: biggest_move, role: verb, say: [
      "{makes} ({duration} [来|以来]|{since} 以来|年内 @sense=period) 最大 [单日|单周 @per=week|单月 @per=month] {way} 幅"]}
  - {kind: scope, role: stem, say: [
      "((本周|全周|周线) @per=week|(本月|全月|月线) @per=month|(今年以来|年内) @per=year) [累计|累]", "复牌 [首日|后] @sense=resumption", "较 {date}"]}
  - {kind: price_limit, role: state, say: "[封于|封|封住] {way} 停 [板]"}

  - {kind: source, say: [
      "(同期|随着) <name:name> {moved}", "(此前|隔夜) <name:name> [收] {moved} @link=after", "(尽管|虽然) <name:name> {moved} @link=despite"]}

  - {kind: name, say: "<name:name> [股价]"}
  - {kind: filler, say: ["“|”|较前收盘|较上日", "\\(", "\\)"]}
  - {kind: join, say: [",|、|;|:|␣|并|但"]}
  - {kind: stop, say: ["。|!", "\n", "? @sense=question"]}
  - {kind: day, say: ["(周|星期) <day:weekday>", "{date}", "(今日|今天) @ago=0", "(昨日|昨天) @ago=1"]}
  - {kind: doubt, say: "不|未|没|没有|并非|难|或|或将|将|料|预计|有望|可能|如果|若|是否|吗|明日|明天|下周|上周|上月|去年|曾|盘中|期货|以来|谣言"}
