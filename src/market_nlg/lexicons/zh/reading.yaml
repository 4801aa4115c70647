# How Chinese market headlines speak. docs/lexicon.md explains the sections and the patterns.
language: zh
time_labels: ["本{}"]
scales: {万: 10000, 亿: 100000000, 萬: 10000, 億: 100000000}
implied_subject: "yes"    # a sentence with no subject is about the series that was last named
# Traditional characters, each with the simplified one that the patterns use.
variants: >
  漲涨 盤盘 開开 報报 點点 數数 證证 綜综 滬沪 創创 業业 恆恒 經经 東东 標标 瓊琼 納纳 達达 時时 國国 兌兑 幣币 揚扬 強强 貶贬 過过 約约
  個个 連连 續续 觸触 飆飙 為为 於于 間间 彈弹 勢势 擴扩 轉转 紅红 綠绿 錄录 來来 結结 終终 關关 復复 複复 歷历 單单 線线 週周 內内 計计
  後后 較较 隨随 儘尽 雖虽 價价 並并 沒没 難难 將将 預预 嗎吗 貨货 謠谣 動动 軌轨 帶带 撐撑 壓压 換换 當当 現现 對对 實实 標标 議议 損损
  買买 賣卖 萬万 億亿 處处 區区 離离 額额 輸输 贏赢 評评 積积 權权 圖图 號号 陽阳 陰阴 則则 與与 場场 臺台 衝冲 機机 穩稳 階阶 撤撤 縮缩

subjects:
  SSEC: {name: 沪指, names: [上证指数, 上证综指, 沪综指, 上证综合指数]}
  SZSC: {name: 深成指, names: [深证成指, 深圳成指, 深指]}
  CHINEXT: {name: 创业板指, names: [创业板指数, 创指]}
  CSI300: {name: 沪深300指数, names: [沪深300]}
  HSI: {name: 恒指, as_source: 港股, names: [恒生指数, 香港恒生指数]}
  N225: {name: 日经指数, as_source: 日股, names: [日经225指数, 日经225, 日经平均指数]}
  TOPIX: {name: 东证指数}
  SPX: {name: 标普500指数, as_source: 美股, names: [标普500, 标普]}
  DJI: {name: 道指, names: [道琼斯指数]}
  IXIC: {name: 纳指, names: [纳斯达克指数]}
  FTSE: {name: 富时100指数, as_source: 英股, names: [英国富时100指数]}
  USDJPY: {name: 美元兑日元, inverse: [日元]}
  USDCNY: {name: 美元兑人民币, inverse: [人民币]}
  BTCUSD: {name: 比特币}

# For a correction that turns a move round: each word, and those that it replaces.
opposites: {下跌: [上涨, 上漲, 上扬, 上升, 攀升], 上涨: [下跌, 下滑, 下挫, 回落], 跌: [涨, 漲], 涨: [跌], 低: [高], 高: [低]}

values:
  number: {一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10}
placeholders: [pct, points, price, span, duration, since, count, nth]

words:
  rising: [涨, 上涨, 上扬, 走高, 走强, 升, 升值, 上升, "攀升 @sense=clear"]
  falling: [跌, 下跌, 走低, 走弱, 回落, 下滑, 贬值, "下挫 @sense=clear"]
  moved: ["{rising} @sign=1", "{falling} @sign=-1"]
  way: ["涨 @sign=1", "跌 @sign=-1"]
  size: ["(小幅|微|微幅|略) @size=small", "(大幅|大|暴) @size=large"]
  stage: ["收盘 @phase=close", "开盘 @phase=open", "(早盘|盘初) @phase=early", "(午盘|半日|午间) @phase=midday", "尾盘 @phase=late"]
  before: ["(超|逾|超过) @qualifier=over", "(近|接近|将近) @qualifier=nearly", "(约|大约|~) @qualifier=about"]
  money: ["点 @measure=points", "元 [/ 股] @measure=CNY", "美元 @measure=USD", "日元 @measure=JPY", "港元 @measure=HKD"]
  pct: ["[{before}] [+ @sign=1|− @sign=-1] <number:number> % [左右 @qualifier=about|以上 @qualifier=over]"]
  points: ["[{before}] [+ @signed=1|− @signed=-1] <number:number> ({money}|[个] 基点 @measure=bp|个百分点 @measure=pp)"]
  price: ["[(约|大约|~) @qualifier=about] [+ @signed=1|− @signed=-1] [¥ @measure=CNY|$ @measure=USD] <number:number> [{money}|股 @measure=shares|手 @measure=lots]
           [(附近|左右|一线) @qualifier=about]"]
  day_unit: [日, 天]
  and: [和, 与, 及, 、, /]
  sma: ["[简单] [移动] (均线|平均线)", 移动平均]
  ema: ["指数 [移动] (均线|平均线)"]
  rsi: [相对强弱指数, 相对强弱指标]
  atr: [平均真实波幅, 真实波幅]
  bollinger: [布林带, 布林线, 布林通道, 布林]
  stochastic: [随机指标]
  unit: ["(日|天) @unit=day", "周 @unit=week", "[个] 月 @unit=month", "年 @unit=year"]
  span: ["[至少|{before}] <number:count> {unit}"]
  duration: ["[至少|{before}] <number:count> {unit}"]
  date: ["[<year:year> 年] <day:month> 月 <day:day> 日"]
  since: ["{date}", "[<year:year> 年] <day:month> 月", "<year:year> 年"]
  count: ["<number:length>"]
  nth: ["<number:length>"]
  per: ["日|天|个交易日", "周 @per=week", "个月 @per=month"]
  run: ["{count} 连 {way}", "{count} {per} 连 {way}", "连 {way} {count} {per}"]
  single: ["单日 @per=day", "单周 @per=week", "单月 @per=month"]
  largest: ["最大 [单日|单周 @per=week|单月 @per=month] {way} 幅"]
  makes: ["创|创下|再创|刷新|续创|触及 @touch"]
  extremity: ["(新高|高位|高点|最高) @sign=1", "(新低|低位|低点|最低) @sign=-1"]

phrases:
  - {kind: direction, role: state, say: [
      "[{stage}] [{size}] {moved}", "[{size}] 收 ({way}|高 @sign=1|低 @sign=-1) @phase=close",
      "[{size}] (高开 @sign=1|低开 @sign=-1) @phase=open", "[{stage}] (飙升 @sign=1|重挫 @sign=-1) @size=large",
      "[日|单日] (涨幅 @sign=1|跌幅 @sign=-1) [为|达|达到] @sense=noun"]}
  - {kind: size, role: state, sense: flat, say: ["[{stage}] [基本|大致] (持平|平盘)", "[基本] (收平 @phase=close|平开 @phase=open)"]}
  - {kind: amount, say: [
      "[了|或] {pct}", "[了] {points}", "[的] [{before}] <number:number> 倍 @measure=times",
      "((高|高出) @sign=1|低 @sign=-1) ({pct}|{points}) @form=distance"]}
  - {kind: phase, role: state, say: [
      "[截至|截止] [a股|港股] (收盘|收市) @sense=close", "[a股|港股] (开盘|开市) @sense=open",
      "[截至|截止] [a股|港股] (午盘|午间收盘|午间休盘|午间休市|上午收盘|早盘收盘|半日收盘) @sense=midday"]}
  - {kind: stage, say: ["[a股|港股] 午评 @stage=midday @lasting", "[a股|港股] 收评 @stage=close", "(盘中|一度|盘中一度|此前一度|午后|日内|最多) @stage=intraday"]}
  - {kind: ex_dividend, role: aside, say: 除息}

  - {kind: path, role: verb, say: [
      "[{stage}] (反弹|回升) @sign=1 @sense=rebound", "(续 {way}|延续 {way} 势) @sense=extend @by=session"]}
  - {kind: path, role: verb, by: bars, say: [
      "{way} 幅扩大 @sense=extend", "(跌 @sign=1|涨 @sign=-1) 幅收窄 @sense=pare",
      "(转 {way}|由跌转涨 @sign=1|由涨转跌 @sign=-1|翻红 @sign=1|翻绿 @sign=-1) @sense=turn"]}
  - {kind: streak, role: verb, say: ["[录得|迎来|走出] {run}", "连续 [第] {count} {per} {moved}"]}
  - {kind: streak, role: verb, sense: snap, say: "(结束|终结|止步) {run}"}

  - {kind: level, say: [
      "(至|到) {price} @lead=to", "(报|于|报于) {price} @lead=at", "(至|报|于) [− @signed=-1] <number:number> % @measure=pct @lead=to", "(从|自|由) {price} @lead=from",
      "(触及|触碰) {price} @touch", "{price}"]}
  - {kind: level, role: state, say: [
      "(收报|收于|报收|报收于|收在|收盘 :) {price} @phase=close @lead=at", "(开于|开报|开盘 :) {price} @phase=open @lead=at",
      "(收于|收在) {price} (上方 @sign=1|下方 @sign=-1) @sense=beyond @phase=close"]}
  - {kind: level, role: verb, sense: cross, say: [
      "(站上|突破|收复|重回|升破) {price} [关口|整数关口] @sign=1", "(失守|跌破) {price} [关口|整数关口] @sign=-1"]}
  - {kind: extreme, role: verb, say: [
      "{makes} {since} 以来 [收盘 @closed] {extremity}", "{makes} ({span} [来|以来]|{duration} 来) [收盘 @closed] {extremity}",
      "{makes} (年内|今年以来) {extremity} @sense=period"]}
  # With no period, 创新高 claims a record.
  - {kind: record, role: verb, say: "{makes} [历史] [收盘 @closed] {extremity}"}
  - {kind: biggest_move, role: verb, say: [
      "{makes} {since} 以来 {largest}", "{makes} ({duration} [来|以来]|年内 @sense=period) {largest}"]}
  - {kind: scope, role: stem, say: [
      "((本周|全周|周线) @per=week|(本月|全月|月线) @per=month|(今年以来|年内) @per=year) [累计|累]", "复牌 [首日|后] @sense=resumption", "较 {date}"]}
  - {kind: period, role: state, say: "(周 @per=week|月 @per=month) (涨幅 @sign=1|跌幅 @sign=-1) [为|达|达到]"}
  - {kind: price_limit, role: state, say: "[封于|封|封住] {way} 停 [板]"}

  - {kind: source, say: [
      "(同期|随着) <name:name> {moved}", "(此前|隔夜) <name:name> [收] {moved} @link=after", "(尽管|虽然) <name:name> {moved} @link=despite"]}

  # What a figure measures. The indicators' abbreviations are in ../indicators.yaml.
  - {kind: term, metric: price, subject: owner, say: ["[当前] 股价 @of=stock", "价格|现价|当前价|最新价|当前价格|最新价格|点位"]}
  - {kind: term, metric: close, subject: owner, tags: "yes", say: "[最新] (收盘价|收盘价格)"}
  - {kind: term, metric: open, say: 开盘价|今开}
  - {kind: term, metric: previous_close, say: 昨收|昨收价|前收盘价}
  - {kind: term, metric: change, say: 涨跌幅|涨跌额|涨跌|收益率}
  - {kind: term, metric: cost, say: "[你的|您的] (成本|成本价|买入价)"}
  - {kind: term, metric: support, tags: "yes", say: "[第 <day:rank>|强|关键|重要] 支撑 [位]"}
  - {kind: term, metric: resistance, tags: "yes", say: "[第 <day:rank>|强|关键|重要] (阻力|压力) [位]"}
  - {kind: peak, tags: "yes", say: [
      "[(近期|前期|阶段) @recent|(盘中|日内|当日) @basis=intraday] ((最高|高点) @sign=1|(最低|低点) @sign=-1) [价|点|收盘价 @basis=close] [触及|达到|达|降至|升至|见|至|下探]",
      "<number:count> ((日|天) @unit=day|周 @unit=week|个月 @unit=month|年 @unit=year) [内] ((最高|高点) @sign=1|(最低|低点) @sign=-1) [价|点|收盘价 @basis=close]"]}
  - {kind: term, each: "yes", metric: sma, say: "<whole:first> 日 (线|均价)"}
  - {kind: term, metric: macd_signal, say: "[macd] 信号线"}
  - {kind: term, metric: macd_histogram, say: "[macd] (柱状图|柱状体|柱|红柱|绿柱)"}
  - {kind: term, metric: bollinger_upper, say: "[{bollinger}] 上轨"}
  - {kind: term, metric: bollinger_middle, say: "[{bollinger}] 中轨"}
  - {kind: term, metric: bollinger_lower, say: "[{bollinger}] 下轨"}
  - {kind: term, metric: volume, say: 成交量}
  - {kind: term, metric: average_volume, say: "[<whole:first> 日] (均量|平均成交量|日均成交量)"}
  - {kind: term, metric: volume_ratio, say: 量比}
  - {kind: term, metric: turnover, say: 换手率|换手}
  - {kind: term, metric: volatility, say: "[年化|历史] 波动率"}
  - {kind: term, metric: drawdown, say: "[最大] 回撤"}
  - {kind: term, metric: best, say: "(最大 {single}|{single} 最大) 涨幅"}
  - {kind: term, metric: worst, say: "(最大 {single}|{single} 最大) 跌幅"}
  - {kind: statement, role: verb, say: "[共] 有 <number:x> (个交易日|天) (上涨|收涨)", claims: [{metric: up_days, operand: x}]}
  - {kind: statement, role: verb, say: "[共] 有 <number:x> (个交易日|天) (下跌|收跌)", claims: [{metric: down_days, operand: x}]}
  - {kind: term, metric: other, say: "成交额|市盈率|市净率|市值|平均成本|获利比例|集中度|威廉"}
  - {kind: relation, say: ["(高于|站在) @sign=1", "低于 @sign=-1", "(上穿 @sign=1|下穿 @sign=-1) @sense=cross"]}
  - {kind: statement, role: verb, say: "跑赢 <name:other> <number:x> 个百分点", claims: [{metric: excess_return, operand: x, versus: other}]}
  - {kind: statement, role: verb, say: "跑输 <name:other> <number:x> 个百分点", claims: [{metric: excess_return, operand: x, versus: other, sign: -1}]}

  - {kind: name, say: "<name:name> [股价]"}
  - {kind: pronoun, subject: owner, say: 该股}
  - {kind: filler, say: "“|”|「|」|较前收盘|较上日|较前 [一] 日|较昨日|较前一交易日|较上一交易日|均|也|则|亦|仅|已|累计|全天|全日|最终|分别|双双|再度|小幅|继续|逐步|截至"}
  - {kind: colour, say: "(高|低) 开 ((高|低) 走|回落|回升|走高|走低)|回暖|拉升|跳水|缩量|放量|震荡|调整|整理|冲高回落|探底回升|窄幅|宽幅|单边|逆势|强势|尾盘拉升|集体|普遍|[{stage}] 涨跌 (不一|互现|各异)"}
  - {kind: filler, of: "yes", say: 的}
  - {kind: link, sense: to, say: 至}
  - {kind: copula, say: "为|是|在|达|达到|位于|处于|(维持|保持|稳定|运行) (在|于)|=|约为"}
  - {kind: value, say: "值|数值|指标|读数"}
  - {kind: link, say: ["(较|距|距离|比|相比|相较) @object @sense=versus"]}
  - {kind: join, say: [", @sense=comma", "、 @sense=and", ": @sense=colon", "(-|—|~) @sense=dash", "(;|但|而|\\||丨) @sense=break", "␣ @sense=space", "并|和|与"]}
  - {kind: stop, say: ["。|!", "? @sense=question"]}
  - {kind: day, say: "(当前|目前|最新|现) @sense=now"}
  - {kind: doubt, say: "不|未|没|没有|并非|难|是否|吗|谣言"}
  - {kind: doubt, sense: plan, say: "或|或将|将|料|预计|有望|可能|如果|若|建议|目标|止损|止盈|买入|卖出|等待|关注|考虑|通常|待"}
  - {kind: doubt, sense: local, say: "曾|期货|期指|以来|期间|盘后|盘前|夜盘"}
  - {kind: unknown, occasion: opens, say: "当天|当日|那天|当时"}
