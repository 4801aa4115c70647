# How Japanese market headlines speak. docs/lexicon.md explains the sections and the patterns.
language: ja
scales: {万: 10000, 億: 100000000, 兆: 1000000000000}
hundredths: 円銭
implied_subject: "yes"    # a sentence with no subject is about the series that was last named
topic_marker: は           # what it marks stays the subject past clauses about other things
home_market: N225         # what 株価 means where the prices hold several series

subjects:
  N225: {name: 日経平均, names: [日経平均株価, 平均株価, 日経225, 東証, 東京株, 東京株式, 東京株式市場, 日本株]}
  TOPIX: {name: TOPIX, names: [東証株価指数, トピックス]}
  SPX: {name: S&P500, as_source: 米株, names: [米国株, 米国株式, S&P500種, S&P500種株価指数]}
  DJI: {name: NYダウ, names: [ダウ, ダウ平均, ダウ工業株30種平均]}
  IXIC: {name: ナスダック, names: [ナスダック総合, ナスダック総合指数]}
  FTSE: {name: 英FTSE, as_source: 英国株, names: [FTSE100, 英FTSE100, ロンドン株]}
  HSI: {name: ハンセン指数, as_source: 香港株, names: [香港ハンセン指数]}
  SSEC: {name: 上海総合, as_source: 上海株, names: [上海総合指数, 中国株]}
  GDAXI: {name: 独DAX, as_source: ドイツ株}
  USDJPY: {name: ドル円, inverse: [円, 円相場]}
  EURJPY: {name: ユーロ円}
  BTCUSD: {name: ビットコイン}

# For a correction that turns a move round: each word, and those that it replaces.
opposites: {下落: [上昇], 上昇: [下落, 低下], 安: [高], 高: [安], 下: [上], 上: [下]}

values: {}
placeholders: [pct, points, price, span, duration, since, count, nth]

words:
  rising: [上昇, 上がり, 上がって, 上がった, 値上がり, 値を上げ, 上げ, 上げる, 高い, 堅調, プラス]
  falling: [下落, 低下, 下がり, 下がって, 下がった, 値下がり, 値を下げ, 下げ, 下げる, 安い, 軟調, マイナス]
  way: ["高 @sign=1", "安 @sign=-1"]
  moved: ["{rising} @sign=1", "{falling} @sign=-1"]
  size: ["(小幅[に|な]|小|わずかに|やや) @size=small", "(大幅[に|な]|大きく|急) @size=large"]
  done: ["[した|しました|する|し|して|て|た|ました|しています|している|ている|だ|[と|に] (なった|なり|なりました|なっています)|です|でした|だった|と]"]
  opened: ["始まる|始まった|始まり [ました]|寄り付く|寄り付いた|スタート [した|し]|取引を (開始 [した|し]|始めた)"]
  closed: ["[(この日|今日|きょう|本日) の] [(取引|取り引き) [を]] (終了 [した|しました|し]|終え [る|た|ました|て|ています])", "引け [る|た|ました]", "大引け [を迎えた|となった]"]
  before_today: ["(前日|前の日|前営業日|(前週末|先週末) @may_be=week|きのう|昨日) [の終値|終値]"]
  compared: ["(比 [で]|比べ|に比べ [て]|と比べ [て]|より [も]|から) [、]"]
  staged: ["(して|で) [、] ({opened} @phase=open|{closed} @phase=close)"]
  flat: ["[ほぼ] (横ばい|変わらず)", 小動き]
  before: ["(約|およそ) @qualifier=about"]
  after: ["(超|超え|余り|あまり|余|以上|を超える|を超えて) @qualifier=over", "(近く|弱) @qualifier=nearly", "(程度|前後|ほど) @qualifier=about"]
  money: ["円 @measure=JPY", "ドル @measure=USD", "元 @measure=CNY", "ポイント @measure=points"]
  pct: ["[{before}] <number:number> (%|パーセント) [{after}]"]
  points: ["[{before}] (<number:number> ({money}|ベーシスポイント @measure=bp)|<hundredths:number> @measure=JPY) [{after}]"]
  price: ["<number:number> [{money}]", "<hundredths:number> @measure=JPY"]
  amount: ["{pct}", "{points}"]
  versus: ["[{before_today} {compared}|<day:versus> 日 [の終値|終値] (比 [で]|に比べ [て]|と比べ [て]|より) [、]]"]
  signed: ["+ @sign=1", "− @sign=-1"]
  day_unit: [日]
  and: [と, 、, ・]
  sma: ["[単純] 移動平均 [線]"]
  ema: ["指数平滑移動平均 [線]"]
  bollinger: [ボリンジャーバンド]
  stochastic: [ストキャスティクス]
  unit: ["[営業] 日 @unit=day", "週 [間] @unit=week", "(カ|か|ヶ|ケ|ヵ) 月 @unit=month", "年 @unit=year"]
  span: ["[少なくとも|{before}] <number:count> {unit}"]
  duration: ["[少なくとも|{before}] <number:count> {unit}"]
  date: ["[<year:year> 年] <day:month> 月 <day:day> 日"]
  since: ["{date}", "[<year:year> 年] <day:month> 月", "<year:year> 年"]
  count: ["<number:length>"]
  nth: ["<number:length>"]
  per: ["[営業] 日", "週 @per=week", "(カ|か|ヶ) 月 @per=month"]
  extremity: ["(高値|高水準) @sign=1", "(安値|安値水準|低水準) @sign=-1"]
  renewed: ["[[を] 更新 {done}|を付ける|を付けた|に]"]
  rate: ["(上昇率|上げ|大幅高) @sign=1", "(下落率|下げ|大幅安) @sign=-1"]
  period: ["(週間|今週) @per=week", "(月間|今月) @per=month"]

phrases:
  - {kind: direction, role: state, say: [
      "[{size}] {moved} ({staged}|{done})", "{size} {way} [{staged}]",
      "(高く @sign=1|安く @sign=-1) (始まる @phase=open|引ける @phase=close)",
      "(急騰|急伸) @sign=1 @size=large {done}", "(急落|暴落) @sign=-1 @size=large {done}"]}
  - {kind: size, role: state, sense: flat, say: "{flat} [{staged}]"}
  - {kind: amount, role: state, say: [
      "{versus} <number:number> {moved} @measure=points @direction",
      "{versus} {amount} ({way}|[、] [の] [大幅な|大幅] ({moved}|(急騰|急伸) @sign=1|(急落|暴落) @sign=-1)) @direction ({staged}|{done})",
      "{before_today} {compared} [␣|:] {signed} ({amount}|<number:number> @measure=points) @direction",
      "+ @sign=1 ({amount}|<number:number> @measure=points) @direction",
      "((上げ幅|上昇幅|値上がり幅|上昇率) @sign=1|(下げ幅|下落幅|値下がり幅|下落率) @sign=-1) [は|が] [一時 @stage=intraday] [、] {amount} [を超え @qualifier=over|で|と|に達し] @direction {done}"]}
  # In 120円45銭（0.31%）高 the direction follows both figures.
  - {kind: amount, role: state, restates: "yes", say: "\\( {pct} \\) ({way}|[の] {moved}) @direction ({staged}|{done})"}
  - {kind: amount, say: ["[を] {amount} (上回 @sign=1|下回 @sign=-1) (る|り|った|っている) @form=distance", "の <number:number> 倍 @measure=times"]}
  - {kind: phase, role: state, say: [
      "(寄り付き|寄付) [は] @sense=open", "(前引け|午前の終値|午前終値) [は] @sense=lunch", "大引け [は] @sense=close",
      "{closed} @sense=close", "[の] 終値 [は|で|では|でも|も|として|としては|としても] @sense=close"]}
  - {kind: stage, say: ["(午前|前場) [の|は|に|中] @stage=lunch", "(一時|足元|午後|後場|取引時間中|取引中|取り引き時間中) [は|の|に|には] @stage=intraday"]}
  - {kind: ex_dividend, role: aside, say: 配当落ち}

  # 続伸 is a rise after a rise, and 反発 a rise after a fall.
  - {kind: path, role: state, by: session, say: [
      "[{size}] (続伸 @sign=1|続落 @sign=-1) @sense=extend ({staged}|{done})",
      "[{size}] (反発 @sign=1|反落 @sign=-1) @sense=rebound ({staged}|{done})"]}
  - {kind: path, role: state, by: bars, say: [
      "(上げ幅 @sign=1|下げ幅 @sign=-1) [を] (拡大|広げる) @sense=extend",
      "(下げ渋る|下げ渋り|下げ幅 [を] (縮小|縮める)) @sign=1 @sense=pare", "(伸び悩む|伸び悩み|上げ幅 [を] (縮小|縮める)) @sign=-1 @sense=pare",
      "(上げ @sign=1|下げ @sign=-1|上昇 @sign=1|下落 @sign=-1) (に転じる|に転じ|に転じた) @sense=turn"]}
  - {kind: streak, role: verb, say: [
      "{count} {per} (続伸 @sign=1|続落 @sign=-1) ({staged}|{done})", "{count} 連騰 @sign=1",
      "{count} {per} (連続 [で]|続けて) {moved} {done}"]}
  - {kind: streak, role: verb, sense: snap, say: [
      "{nth} {per} ぶり [に] [{size}] (反発 @sign=-1|反落 @sign=1) @inclusive ({staged}|{done})",
      "({count} 連騰 @sign=1|{count} {per} (続伸 @sign=1|続落 @sign=-1)) (で止まる|が止まる|ストップ)"]}

  - {kind: level, say: ["の [− @signed=-1] <number:number> % @measure=pct @lead=at", "の {price} [台 @qualifier=band] {staged} @lead=at", "の {price} [台 @qualifier=band] [で|と] {done} @lead=at",
                         "[の] {price} [台 @qualifier=band] まで @lead=to"]}
  - {kind: level, role: state, say: [
      "{price} 台 [で|に|をつけ [て|た|ました]] @qualifier=band",
      "([− @signed=-1] <number:number> ({money}|株 @measure=shares|% @measure=pct)|<hundredths:number> @measure=JPY) ([で|と|を] {done}|{staged})"]}
  - {kind: level, say: "[− @signed=-1] <number:number> [でした|です|だった|だ]"}
  - {kind: level, role: verb, sense: cross, say: [
      "{price} [台|の大台] ([を] [初めて] (回復|突破|上回る|上回った|超える|超え|超えて|超えた) {done}|[に] (乗せ|乗せる|乗せた)) @sign=1",
      "{price} [台|の大台] (割れ|[を] (割る|割り込む|割り込んだ|割り込み|割り込みました|割りました|下回る|下回った|下回りました)) @sign=-1"]}
  - {kind: extreme, role: verb, say: [
      "({span} ぶり [の]|{since} 以来 [の]) {extremity} {renewed}", "年初来 {extremity} @sense=period {renewed}"]}
  - {kind: record, role: verb, say: ["[史上|過去] [の] 最高値 @sign=1 {renewed}", "上場来 {extremity} {renewed}"]}
  - {kind: biggest_move, role: verb, say: [
      "({duration} ぶり|{since} 以来) [の] {rate}", "(上昇率 @sign=1|下落率 @sign=-1) は ({duration} ぶり|{since} 以来) の大きさ",
      "今年最大の {rate} @sense=period"]}
  - {kind: scope, role: stem, say: ["{period} [で|では|は]", "(売買|取引) [を] 再開 [で] @sense=resumption", "{date} 比", "(前週 @per=week|前月 @per=month) 比"]}
  - {kind: price_limit, role: state, say: "ストップ {way}"}

  # 円高 is a stronger yen. After a number, 円 is a unit, so 300円高 is a rise of 300 yen.
  - {kind: source, say: "[為替は] <name:name> {way} [進行] [で|の中|を背景に|(を受け [て]|に続く|に続き) @link=after|(でも|にもかかわらず) @link=despite]"}

  # What a figure measures. The indicators' abbreviations are in ../indicators.yaml.
  - {kind: term, metric: price, subject: owner, say: 現在値}
  - {kind: term, metric: open, say: 始値}
  - {kind: term, metric: change, say: 騰落率}
  - {kind: peak, tags: "yes", say: ["(高値 @sign=1|安値 @sign=-1) [を付ける|を付けた|をつけた]", "<number:count> {unit} (高値 @sign=1|安値 @sign=-1)"]}
  - {kind: term, each: "yes", metric: sma, say: "<whole:first> 日 (線|平均)"}
  - {kind: term, metric: macd_signal, needs: macd, say: シグナル}
  - {kind: term, metric: volume, say: 出来高|売買高}
  - {kind: term, metric: average_volume, say: "[<whole:first> 日] 平均出来高"}
  - {kind: term, metric: volatility, say: ボラティリティ}
  - {kind: term, metric: support, say: "(下値支持線|支持線|サポート)"}
  - {kind: term, metric: resistance, say: "(上値抵抗線|抵抗線|レジスタンス)"}
  - {kind: term, metric: other, say: 売買代金|時価総額}
  - {kind: statement, role: verb, say: "<name:other> を <number:x> ポイント上回 (る|った)", claims: [{metric: excess_return, operand: x, versus: other}]}
  - {kind: statement, role: verb, say: "<name:other> を <number:x> ポイント下回 (る|った)", claims: [{metric: excess_return, operand: x, versus: other, sign: -1}]}

  - {kind: name, say: "<name:name> [\\( <whole:stocks> 種 \\)] [株|の株価|株価] [は|が|も|で|では]"}
  - {kind: pronoun, subject: owner, say: "株価 [は|が|も]"}
  - {kind: filler, say: "「|」|に|で|週明けの|連休明けの|初めて|初の|結局|また|ともに|とも|速報|その後 [は]|しかし|場面 (も|が) (あった|ありました)|{before_today} {compared}"}
  - {kind: filler, of: "yes", say: の}
  # The か in these asks nothing, and a move before の is one that is only referred to.
  - {kind: unknown, ends_an_origin: "yes", say: "{compared}"}
  - {kind: unknown, occasion: opens, say: "の日|当日|初日|当時"}
  - {kind: unknown, say: ["ほか|かけて|なか", "(急騰|急伸|急落|暴落) の"]}
  - {kind: colour, say: "(史上|過去|歴代|今年) (最大|<day:rank> (位|番目)) [の]"}
  - {kind: copula, say: "は @topic|が"}
  - {kind: join, say: ["(、|,|し、|して、) @sense=comma", "・ @sense=and", ": @sense=colon", "␣ @sense=space", "=|…|. . .|―|─|—|\\|"]}
  - {kind: stop, say: ["。|!", "? @sense=question"]}
  - {kind: doubt, say: "ない|せず|なかった|ません|ならず|か|誤り"}
  - {kind: doubt, sense: plan, say: "見通し|予想|見込み|公算|だろう|なら|あす|目標"}
  - {kind: doubt, sense: local, say: "先物|以来|時間外"}
