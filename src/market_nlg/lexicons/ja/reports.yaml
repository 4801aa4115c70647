# How Japanese reports speak. docs/reports.md explains the sections. Of several wordings, each is used in turn.
report:
  longest: 1100           # characters
  order: [N225, TOPIX, DJI, SPX, IXIC, RUT, NDX, SSEC, HSI, SZSC, CSI300, KS11, FTSE, GDAXI, FCHI,
          USDJPY, EURJPY, EURUSD, CL=F, BZ=F, GC=F]
  stop: 。
  contrast: 一方、
  abroad: 他の市場では、
  wider_market: 相場全体では、
  other_markets: このほか、
  lists: {any: [、, 、], place_in_year: [り、, り、]}
  nicknames: {}
  currencies: {JPY: 円, USD: 米ドル, CNY: 人民元, HKD: 香港ドル, EUR: ユーロ, GBP: ポンド}
  articles: {}
  subject: <name>は
  pronouns: {any: ""}     # a subject that has just been named is left out
  nouns: {stock: 同銘柄は}
  agreement: {singular: {}, plural: {}}
  units:
    day: {periodic: "", each: 日, run: 営業日, base: 前日比}
    week: {periodic: 週間, each: 週, run: 週, base: 前週末比}
    month: {periodic: 月間, each: カ月, run: カ月, base: 前月末比}
    quarter: {periodic: 四半期, each: 四半期, run: 四半期, base: ""}
    year: {periodic: 年間, each: 年, run: 年, base: 前年末比}
  then: {day: <since:since>, week: <since:since>, month: <since:month>, quarter: <since:fullmonth>, year: <since:year>年}

  times:
    when:
      day: <day:date>の
      week: 今週の
      month: <day:month>の
      quarter: <day:quarter>の
      year: <day:year>年の
      day_so_far: <day:date>の
      week_so_far: 今週の
      month_so_far: 今月の
      quarter_so_far: 今四半期の
      year_so_far: 今年の
    opening:
      day: <day:date>は、
      week: 週間では、
      month: 月間では、
      quarter: 四半期では、
      year: 年間では、
      day_so_far: <day:date>は、
      week_so_far: 今週は、
      month_so_far: 今月は、
      quarter_so_far: 今四半期は、
      year_so_far: 年初来では、
    within:
      week: 週間で
      month: 月間で
      quarter: 四半期で
      year: 年間で
      year_so_far: 年初来で

  verbs:
    up: {plain: [上昇, 値上がり], small: [上昇], large: [上昇]}
    down: {plain: [下落, 値下がり], small: [下落], large: [下落]}

  sentences:
    name: <name>
    headline: {up: <when><name>、<amount:value>高, down: <when><name>、<amount:value>安, flat: <when><name>、横ばい}
    record_headline: "　最高値を更新"
    extreme_headline: {up: "　<reach:span>ぶり高値", down: "　<reach:span>ぶり安値"}
    extreme_known_headline: {up: "　少なくとも<years:count>年ぶりの高値", down: "　少なくとも<years:count>年ぶりの安値"}
    year_extreme_headline: {up: "　終値で52週高値を更新", down: "　終値で52週安値を更新"}
    streak_headline: {up: "　<length:count><each>続伸", down: "　<length:count><each>続落"}
    snap_headline: {up: "　<with_this:count><run>ぶりに反発", down: "　<with_this:count><run>ぶりに反落"}
    biggest_headline: {up: "　<reach:duration>ぶりの<periodic>上昇率", down: "　<reach:duration>ぶりの<periodic>下落率"}
    biggest_known_headline: {up: "　少なくとも<years:count>年ぶりの<periodic>上昇率", down: "　少なくとも<years:count>年ぶりの<periodic>下落率"}

    move:
      up:
        - <when><subject><base><change:points>（<amount:pct>）高の<level:price>で取引を終えた<aside>
        - <when><subject><change:points>（<amount:pct>）上昇し、<level:price>で引けた<aside>
      down:
        - <when><subject><base><change:points>（<amount:pct>）安の<level:price>で取引を終えた<aside>
        - <when><subject><change:points>（<amount:pct>）下落し、<level:price>で引けた<aside>
      flat: &unchanged <when><subject>横ばいの<level:price>だった
    move_briefly:
      up: <when><subject><base><amount:value>高の<level:price>で引けた<aside>
      down: <when><subject><base><amount:value>安の<level:price>で引けた<aside>
      flat: *unchanged
    move_so_far:
      up:
        - <when><subject><base><change:points>（<amount:pct>）高の<level:price>となっている<aside>
        - <when><subject><change:points>（<amount:pct>）上昇し、<level:price>で推移している<aside>
      down:
        - <when><subject><base><change:points>（<amount:pct>）安の<level:price>となっている<aside>
        - <when><subject><change:points>（<amount:pct>）下落し、<level:price>で推移している<aside>
      flat: &unchanged_so_far <when><subject>横ばいの<level:price>となっている
    move_briefly_so_far:
      up: <when><subject><base><amount:value>高の<level:price>となっている<aside>
      down: <when><subject><base><amount:value>安の<level:price>となっている<aside>
      flat: *unchanged_so_far
    opened: {up: <when><subject><amount:value>高で始まった, down: <when><subject><amount:value>安で始まった, flat: <when><subject>横ばいで始まった}
    changes: [<opening><parts>だった, <opening><parts>となった]
    changes_so_far: <opening><parts>となっている
    change: &change {up: <name>が<amount:value>高, down: <name>が<amount:value>安, flat: <name>が横ばい}
    next_change: *change
    own_change: {up: <subject><within><amount:value>高となった<aside>, down: <subject><within><amount:value>安となった<aside>, flat: <subject><within>横ばいだった}
    own_change_so_far: {up: <subject><within><amount:value>高となっている, down: <subject><within><amount:value>安となっている, flat: <subject><within>横ばいとなっている}
    versus: {up: <subject>騰落率で<other>を<gap:gap>上回った, down: <subject>騰落率で<other>を<gap:gap>下回った}
    versus_so_far: {up: <subject>騰落率で<other>を<gap:gap>上回っている, down: <subject>騰落率で<other>を<gap:gap>下回っている}

    record: <subject>終値で最高値を更新した
    record_aside: [。終値で最高値を更新した, 。終値は史上最高値となった]
    extreme: {up: <subject>終値で<since:since>以来の高値となった, down: <subject>終値で<since:since>以来の安値となった}
    extreme_aside:
      up: [。終値は<since:since>以来の高値となった, 。終値で<since:since>以来の高値を付けた]
      down: [。終値は<since:since>以来の安値となった, 。終値で<since:since>以来の安値を付けた]
    year_extreme: {up: <subject>終値で52週高値を更新した, down: <subject>終値で52週安値を更新した}
    year_extreme_aside: {up: 。終値で52週高値を更新した, down: 。終値で52週安値を更新した}
    extreme_known: {up: <subject>終値で少なくとも<years:count>年ぶりの高値となった, down: <subject>終値で少なくとも<years:count>年ぶりの安値となった}
    extreme_known_aside: {up: 。終値は少なくとも<years:count>年ぶりの高値となった, down: 。終値は少なくとも<years:count>年ぶりの安値となった}
    milestone: {up: <subject>終値で<since:since>以来初めて<level:price>を上回った, down: <subject>終値で<since:since>以来初めて<level:price>を下回った}
    milestone_aside: {up: 。終値で<since:since>以来初めて<level:price>を上回った, down: 。終値で<since:since>以来初めて<level:price>を下回った}
    streak: {up: <subject><length:count><each>続伸した, down: <subject><length:count><each>続落した}
    streak_aside: {up: 。<length:count><each>続伸した, down: 。<length:count><each>続落した}
    snap: {up: <subject><with_this:count><run>ぶりに反発した, down: <subject><with_this:count><run>ぶりに反落した}
    snap_aside: {up: 。<with_this:count><run>ぶりに反発した, down: 。<with_this:count><run>ぶりに反落した}
    biggest: {up: <name>の<periodic>上昇率は<then>以来の大きさとなった, down: <name>の<periodic>下落率は<then>以来の大きさとなった}
    biggest_aside: {up: 。<periodic>上昇率は<then>以来の大きさとなった, down: 。<periodic>下落率は<then>以来の大きさとなった}
    biggest_known: {up: <name>の<periodic>上昇率は少なくとも<years:count>年ぶりの大きさとなった, down: <name>の<periodic>下落率は少なくとも<years:count>年ぶりの大きさとなった}
    biggest_known_aside: {up: 。<periodic>上昇率は少なくとも<years:count>年ぶりの大きさとなった, down: 。<periodic>下落率は少なくとも<years:count>年ぶりの大きさとなった}

    range: 高値は<high:price>で、安値は<low:price>だった
    range_so_far: 高値は<high:price>で、安値は<low:price>となっている
    volume: 出来高は約<volume:volume>株だった
    volume_so_far: 出来高は約<volume:volume>株となっている
    volume_ratio_only: 出来高は<sessions:digits>日平均の<ratio:ratio>倍だった
    volume_and_average: 出来高は約<volume:volume>株で、<sessions:digits>日平均出来高は約<average:volume>株だった
    volume_ratio: 出来高は約<volume:volume>株で、<sessions:digits>日平均の<ratio:ratio>倍だった
    touched: {up: 一時52週高値を付けた, down: 一時52週安値を付けた}
    touched_in_period: {up: 期間中に52週高値を付けた, down: この間に52週安値を付けた}
    place_in_year: <subject><parts>っている
    below_high: 52週高値の<extreme:price>を<distance:pct>下回
    above_low: 52週安値の<extreme:price>を<distance:pct>上回

    most_kicker: {up: <when>注目銘柄は値上がりが優勢, down: <when>注目銘柄は値下がりが優勢}
    all_kicker: {up: <when>注目銘柄は全面高, down: <when>注目銘柄は全面安}
    mixed_kicker: <when>注目銘柄は高安まちまち
    breadth: <opening><parts>だった
    one_of_total: &of_total {up: <total:count>銘柄のうち値上がりが<count:count>銘柄, down: <total:count>銘柄のうち値下がりが<count:count>銘柄}
    count_of_total: *of_total
    count: &count {up: 値上がりが<count:count>銘柄, down: 値下がりが<count:count>銘柄, flat: 変わらずが<count:count>銘柄}
    count_one: *count
    all_alike: {up: <opening><total:count>銘柄すべてが値上がりした, down: <opening><total:count>銘柄すべてが値下がりした, flat: <opening><total:count>銘柄すべてが変わらずだった}
    both: {up: <opening>2銘柄とも値上がりした, down: <opening>2銘柄とも値下がりした, flat: <opening>2銘柄とも変わらずだった}
    largest: {up: <name>が上昇率首位で、<amount:pct>高の<level:price>だった, down: <name>が下落率首位で、<amount:pct>安の<level:price>だった}
    runners_up: <parts>だった
    new_extreme: &extreme {up: <parts>が52週高値を付けた, down: <parts>が52週安値を付けた}
    new_extremes: *extreme
    new_extreme_in_session: &in_session {up: <parts>が一時52週高値を付けた, down: <parts>が一時52週安値を付けた}
    new_extremes_in_session: *in_session
    new_extreme_in_period: &in_period {up: <parts>が期間中に52週高値を付けた, down: <parts>がこの間に52週安値を付けた}
    new_extremes_in_period: *in_period
    many_extremes: &many {up: <parts>など<count:count>銘柄が52週高値を付けた, down: <parts>など<count:count>銘柄が52週安値を付けた}
    many_extremes_in_period: *many
    heavy_volume: <opening><parts>だった
    heavy: <name>の出来高は<sessions:digits>日平均の<ratio:ratio>倍
    heavy_too: <name>は<ratio:ratio>倍

    whole_portfolio: ポートフォリオ
    currency_part: <currency>建てポートフォリオ
    other_part: その他のポートフォリオ
    kicker: {up: <when><holder>は<percent:pct>高, down: <when><holder>は<percent:pct>安, flat: <when><holder>は横ばい}
    portfolio:
      up: <when><holder>の損益は<gain:money>（<percent:pct>）のプラスとなった<aside>
      down: <when><holder>の損益は<gain:money>（<percent:pct>）のマイナスとなった<aside>
      flat: <when><holder>は損益ゼロとなった<aside>
    portfolio_so_far:
      up: <when><holder>の損益は<gain:money>（<percent:pct>）のプラスとなっている<aside>
      down: <when><holder>の損益は<gain:money>（<percent:pct>）のマイナスとなっている<aside>
      flat: <when><holder>は損益ゼロとなっている<aside>
    value_only: {up: <holder>の評価額は<value:money>となっている, down: <holder>の評価額はマイナス<value:money>となっている}
    worth_aside: {up: 。評価額は<value:money>となっている, down: 。評価額はマイナス<value:money>となっている}
    contributions: &contributions
      up: プラス寄与が最も大きかったのは<holding>（<gain:money>）で、<parts>が続いた
      down: マイナス寄与が最も大きかったのは<holding>（<gain:money>）で、<parts>が続いた
    contributions_alone: &alone
      up: プラス寄与が最も大きかったのは<holding>（<gain:money>）だった
      down: マイナス寄与が最も大きかったのは<holding>（<gain:money>）だった
    offsets: *contributions
    offsets_alone: *alone
    sole_holding: 保有銘柄は<name>の<shares:digits>株のみで、直近の株価は<level:price>だった
    positions: <parts>だった
    position: {up: <holding>が<gain:money>のプラス寄与, down: <holding>が<gain:money>のマイナス寄与}
    one_contribution: {up: プラス寄与は<holding>（<gain:money>）のみだった, down: マイナス寄与は<holding>（<gain:money>）のみだった}
    contribution: <holding>（<gain:money>）
    portfolio_versus: {up: <holder>の騰落率は<other>を<gap:gap>上回った, down: <holder>の騰落率は<other>を<gap:gap>下回った}
    portfolio_versus_so_far: {up: <holder>の騰落率は<other>を<gap:gap>上回っている, down: <holder>の騰落率は<other>を<gap:gap>下回っている}
    on_cost: {up: 取得価額に対する含み益は<gain:money>（<percent:pct>）だった, down: 取得価額に対する含み損は<gain:money>（<percent:pct>）だった}

  kicker_join: "　"
  kicker_contrast: "、一方で"
  dateline:
    day: <day:fulldate> <day:weekday>
    week: &as_of <day:fulldate>時点
    month: *as_of
    quarter: *as_of
    year: *as_of
  notes:
    several: <names>の<count:count>銘柄
    many: <names>など<count:count>銘柄
    no_price: （注）<names>は<day:date>の価格がない。
    holiday: （注）<names>は<day:date>、休場だった。
    no_change: （注）<names>は比較する価格がないため、騰落を算出していない。
    possible_split: （注）<names>は株式分割などの可能性があり、騰落を算出していない。
    unreadable: （注）<names>は価格を読み込めなかった。
    unchecked: （注）<names>に関する文は、検証できなかったため省いた。
    table_only: （注）<names>は、字数の都合で本文から省いた。
    not_valued: （注）<names>は有効な価格がないため、合計に含まない。
    last_price: （注）<names>は直近の価格で評価し、期間の損益には含まない。
    no_cost: （注）<names>は取得価額が不明のため、含み損益に含まない。
  table:
    total: 合計
    columns: {name: 銘柄, shares: 保有株数, last: 現在値, value: 評価額, change: 本日の騰落幅, gain: 本日の損益, percent: 本日の騰落率,
              return: 本日の損益率, year: 年初来, on_cost: 含み損益}
    periods:
      week: {change: 週間騰落幅, percent: 週間騰落率, gain: 週間損益, return: 週間損益率}
      month: {change: 月間騰落幅, percent: 月間騰落率, gain: 月間損益, return: 月間損益率}
      quarter: {change: 四半期騰落幅, percent: 四半期騰落率, gain: 四半期損益, return: 四半期損益率}
      year: {change: 年間騰落幅, percent: 年間騰落率, gain: 年間損益, return: 年間損益率}
  chart: {rising: red, bars: 各銘柄の騰落率, closes: 終値}

# The other series that a wrap often has.
subjects:
  CHINEXT: {name: 創業板指数}
  RUT: {name: ラッセル2000}
  NDX: {name: ナスダック100}
  KS11: {name: 韓国総合}
  FCHI: {name: 仏CAC40}
  AXJO: {name: 豪ASX200}
  SZSC: {name: 深セン成分指数}
  CSI300: {name: CSI300}
  EURUSD: {name: ユーロドル}
  GBPUSD: {name: ポンドドル}
  USDCNY: {name: ドル人民元}
  ETHUSD: {name: イーサリアム}
  VIX: {name: VIX指数}
  US2Y: {name: 米2年債利回り}
  US5Y: {name: 米5年債利回り}
  US10Y: {name: 米10年債利回り}
  US30Y: {name: 米30年債利回り}
  CL=F: {name: WTI原油}
  BZ=F: {name: ブレント原油}
  NG=F: {name: 天然ガス}
  GC=F: {name: NY金}
  SI=F: {name: NY銀}
  HG=F: {name: NY銅}

# How the checker reads the sentences that only a report has. docs/lexicon.md explains the patterns.
words:
  money: ["(ペンス|セント) @measure=minor"]
  per: ["四半期 @per=quarter", "年 @per=year"]
  currency_code: ["AED|ARS|AUD|BRL|CAD|CHF|CLP|CNH|CNY|COP|CZK|DKK|EGP|EUR|GBP|HKD|HUF|IDR|ILS|INR|ISK|JPY|KES|KRW|KWD|MXN|MYR|NGN|NOK|NZD",
                  "PEN|PHP|PKR|PLN|QAR|RON|RUB|SAR|SEK|SGD|THB|TRY|TWD|USD|USDT|VND|ZAR"]
  periodic: ["週間 @per=week|月間 @per=month|四半期 @per=quarter|年間 @per=year"]
  holder: ["[({currency_code}|<name:currency>|円|米ドル|人民元|香港ドル|ユーロ|ポンド) 建て|その他の] ポートフォリオ"]
  sum_after: ["ペンス|円|ドル|元|{currency_code}"]
  sum_x: ["<number:x> [{sum_after}]"]
  sum_y: ["<number:y> [{sum_after}]"]
  sum_z: ["<number:z> [{sum_after}]"]
  percent_of: ["<number:percent> (%|パーセント)"]
  top_gain: ["プラス寄与が最も大きかったのは <name:name> （ {sum_x} ）"]
  top_loss: ["マイナス寄与が最も大きかったのは <name:name> （ {sum_x} ）"]

phrases:
  - {kind: pronoun, subject: owner, say: 同銘柄は}
  - {kind: phase, sense: close, say: "取引を終えた|引けた"}
  - {kind: filler, say: "推移している|だった|となった|となっている|なっている|を記録した|一方、|一方で|他の市場では、|このほか、|相場全体では、|騰落率で"}
  - {kind: scope, say: "{periodic} では、"}
  - {kind: scope, role: stem, say: "(四半期 @per=quarter|年間 @per=year) で"}
  - {kind: scope, say: "(今週 @per=week|今月 @per=month) (の|は、)"}
  - {kind: scope, say: "前月末比 @per=month|前年末比 @per=year"}
  - {kind: level, role: verb, sense: first, say: "{since} 以来初めて {price} を (上回った @sign=1|下回った @sign=-1)"}
  - {kind: extreme, role: verb, say: "<number:count> 週 @unit=week {extremity} (を更新 [した]|を付けた @touch)"}
  - {kind: biggest_move, role: verb,
     say: ["({duration} ぶり|{since} 以来) の {periodic} {rate}", "{periodic} {rate} は ({duration} ぶり|{since} 以来) の大きさ"]}

  - {kind: statement, role: verb, say: "<name:other> を <number:x> ポイント上回っている", claims: [{metric: excess_return, operand: x, versus: other}]}
  - {kind: statement, role: verb, say: "<name:other> を <number:x> ポイント下回っている", claims: [{metric: excess_return, operand: x, versus: other, sign: -1}]}

  # A watchlist.
  - {kind: statement, say: "注目銘柄は値上がりが優勢",
     claims: [{metric: advancers, kind: breadth, relation: above, operand: {metric: decliners}},
              {metric: advancers, kind: breadth, relation: above, operand: {metric: unchanged}}]}
  - {kind: statement, say: "注目銘柄は値下がりが優勢",
     claims: [{metric: decliners, kind: breadth, relation: above, operand: {metric: advancers}},
              {metric: decliners, kind: breadth, relation: above, operand: {metric: unchanged}}]}
  - {kind: statement, say: "注目銘柄は全面高",
     claims: [{metric: advancers, kind: breadth, relation: at_least, operand: {metric: watched}}]}
  - {kind: statement, say: "注目銘柄は全面安",
     claims: [{metric: decliners, kind: breadth, relation: at_least, operand: {metric: watched}}]}
  - {kind: statement, say: "注目銘柄は高安まちまち",
     claims: [{metric: advancers, kind: breadth, relation: above, value: 0}, {metric: decliners, kind: breadth, relation: above, value: 0}]}
  - {kind: statement, role: verb, say: "期間中に <number:weeks> 週高値を付けた",
     claims: [{metric: new_extreme, parameters: [1, weeks], value: 1}]}
  - {kind: statement, role: verb, say: "(期間中に|この間に) <number:weeks> 週安値を付けた",
     claims: [{metric: new_extreme, parameters: [-1, weeks], value: 1}]}
  - {kind: statement, say: "<number:all> 銘柄のうち値上がりが <number:x> 銘柄",
     claims: [{metric: advancers, kind: breadth, operand: x}, {metric: watched, kind: breadth, operand: all}]}
  - {kind: statement, say: "<number:all> 銘柄のうち値上がりが <number:x> 銘柄 、値下がりが <number:y> 銘柄",
     claims: [{metric: advancers, kind: breadth, operand: x},
              {metric: watched, kind: breadth, operand: all},
              {metric: decliners, kind: breadth, operand: y}]}
  - {kind: statement, say: "<number:all> 銘柄のうち値下がりが <number:x> 銘柄",
     claims: [{metric: decliners, kind: breadth, operand: x}, {metric: watched, kind: breadth, operand: all}]}
  - {kind: statement, say: "<number:all> 銘柄のうち値下がりが <number:x> 銘柄 、値上がりが <number:y> 銘柄",
     claims: [{metric: decliners, kind: breadth, operand: x},
              {metric: watched, kind: breadth, operand: all},
              {metric: advancers, kind: breadth, operand: y}]}
  - {kind: statement, say: "変わらずが <number:x> 銘柄",
     claims: [{metric: unchanged, kind: breadth, operand: x}]}
  - {kind: statement, say: "<number:all> 銘柄 (すべてが|とも) 値上がりした",
     claims: [{metric: advancers, kind: breadth, operand: all}, {metric: watched, kind: breadth, operand: all}]}
  - {kind: statement, say: "<number:all> 銘柄 (すべてが|とも) 値下がりした",
     claims: [{metric: decliners, kind: breadth, operand: all}, {metric: watched, kind: breadth, operand: all}]}
  - {kind: statement, say: "<number:all> 銘柄 (すべてが|とも) 変わらずだった",
     claims: [{metric: unchanged, kind: breadth, operand: all}, {metric: watched, kind: breadth, operand: all}]}
  - {kind: statement, role: verb, say: "上昇率首位で",
     claims: [{metric: rank, value: 1}]}
  - {kind: statement, role: verb, say: "下落率首位で",
     claims: [{metric: rank_from_worst, value: 1}]}
  - {kind: statement, say: "<name:name> 、 <name:b> 、 <name:c> など <number:x> 銘柄が <number:weeks> 週高値を付けた",
     claims: [{metric: new_extremes, kind: breadth, parameters: [1, weeks], operand: x},
              {metric: new_extreme, series: name, parameters: [1, weeks], value: 1},
              {metric: new_extreme, series: b, parameters: [1, weeks], value: 1},
              {metric: new_extreme, series: c, parameters: [1, weeks], value: 1}]}
  - {kind: statement, say: "<name:name> 、 <name:b> 、 <name:c> など <number:x> 銘柄が <number:weeks> 週安値を付けた",
     claims: [{metric: new_extremes, kind: breadth, parameters: [-1, weeks], operand: x},
              {metric: new_extreme, series: name, parameters: [-1, weeks], value: 1},
              {metric: new_extreme, series: b, parameters: [-1, weeks], value: 1},
              {metric: new_extreme, series: c, parameters: [-1, weeks], value: 1}]}
  - {kind: statement, say: "[[<name:name> の] 出来高は] <number:days> 日平均の <number:x> 倍", claims: [{metric: volume_ratio, parameters: [days], operand: x}]}
  - {kind: statement, say: "<name:name> の出来高は <number:days> 日平均の <number:x> 倍 、 <name:b> は <number:y> 倍",
     claims: [{metric: volume_ratio, series: name, parameters: [days], operand: x},
              {metric: volume_ratio, series: b, parameters: [days], operand: y}]}
  - {kind: statement, say: "<name:name> の出来高は <number:days> 日平均の <number:x> 倍 、 <name:b> は <number:y> 倍 、 <name:c> は <number:z> 倍",
     claims: [{metric: volume_ratio, series: name, parameters: [days], operand: x},
              {metric: volume_ratio, series: b, parameters: [days], operand: y},
              {metric: volume_ratio, series: c, parameters: [days], operand: z}]}

  - {kind: statement, say: "出来高は約 <number:x> 株", claims: [&volume {metric: volume, relation: about, operand: x}]}
  - {kind: statement, say: "出来高は約 <number:x> 株で、 <number:days> 日平均出来高は約 <number:y> 株",
     claims: [*volume, {metric: average_volume, sessions: days, relation: about, operand: y}]}

  # Holdings. With none given, each of these is unverifiable.
  - {kind: statement, say: "{holder} [は] {percent_of} 高",
     claims: [{metric: portfolio_return, kind: portfolio, operand: percent}]}
  - {kind: statement, say: "{holder} [の損益] は {sum_x} （ {percent_of} ）の (プラス|評価益) (となった|となっている)",
     claims: [{metric: portfolio_gain, kind: portfolio, operand: x},
              {metric: portfolio_return, kind: portfolio, operand: percent}]}
  - {kind: statement, say: "[{holder} の] 評価額は {sum_x} (だった|となっている)",
     claims: [{metric: portfolio_value, kind: portfolio, operand: x}]}
  - {kind: statement, say: "{holder} の騰落率は <name:name> を <number:x> ポイント上回 (った|っている)",
     claims: [{metric: portfolio_excess, kind: portfolio, series: name, operand: x}]}
  - {kind: statement, say: "取得価額に対する含み益は {sum_x} （ {percent_of} ） (だった|となっている)",
     claims: [{metric: portfolio_gain_on_cost, kind: portfolio, operand: x},
              {metric: portfolio_return_on_cost, kind: portfolio, operand: percent}]}
  - {kind: statement, say: "プラス寄与は <name:name> （ {sum_x} ）のみだった",
     claims: [{metric: holding_gain, series: name, operand: x},
              {metric: contributors, kind: portfolio, parameters: [1], value: 1}]}
  - {kind: statement, say: "{holder} [は] {percent_of} 安",
     claims: [{metric: portfolio_return, kind: portfolio, operand: percent, sign: -1}]}
  - {kind: statement, say: "{holder} [の損益] は {sum_x} （ {percent_of} ）の (マイナス|評価損) (となった|となっている)",
     claims: [{metric: portfolio_gain, kind: portfolio, operand: x, sign: -1},
              {metric: portfolio_return, kind: portfolio, operand: percent, sign: -1}]}
  - {kind: statement, say: "[{holder} の] 評価額はマイナス {sum_x} (だった|となっている)",
     claims: [{metric: portfolio_value, kind: portfolio, operand: x, sign: -1}]}
  - {kind: statement, say: "{holder} の騰落率は <name:name> を <number:x> ポイント下回 (った|っている)",
     claims: [{metric: portfolio_excess, kind: portfolio, series: name, operand: x, sign: -1}]}
  - {kind: statement, say: "取得価額に対する含み損は {sum_x} （ {percent_of} ） (だった|となっている)",
     claims: [{metric: portfolio_gain_on_cost, kind: portfolio, operand: x, sign: -1},
              {metric: portfolio_return_on_cost, kind: portfolio, operand: percent, sign: -1}]}
  - {kind: statement, say: "マイナス寄与は <name:name> （ {sum_x} ）のみだった",
     claims: [{metric: holding_gain, series: name, operand: x, sign: -1},
              {metric: contributors, kind: portfolio, parameters: [-1], value: 1}]}
  - {kind: statement, say: "({holder} は損益ゼロ (となった|となっている)|{holder} [は] 横ばい)",
     claims: [{metric: portfolio_gain, kind: portfolio, relation: below, value: 0.005},
              {metric: portfolio_gain, kind: portfolio, relation: above, value: -0.005}]}
  - {kind: statement, say: "{top_gain}",
     claims: [&gain_1 {metric: holding_gain, series: name, operand: x},
              &gain_rank_1 {metric: contribution_rank, series: name, parameters: [1], relation: at_most, value: 1}]}
  - {kind: statement, say: "{top_gain} で、 <name:b> （ {sum_y} ） が続いた",
     claims: [*gain_1, *gain_rank_1, &gain_2 {metric: holding_gain, series: b, operand: y},
              &gain_rank_2 {metric: contribution_rank, series: b, parameters: [1], relation: at_most, value: 2}]}
  - {kind: statement, say: "{top_gain} で、 <name:b> （ {sum_y} ） 、 <name:c> （ {sum_z} ） が続いた",
     claims: [*gain_1, *gain_rank_1, *gain_2, *gain_rank_2, {metric: holding_gain, series: c, operand: z},
              {metric: contribution_rank, series: c, parameters: [1], relation: at_most, value: 3}]}
  - {kind: statement, say: "{top_loss}",
     claims: [&loss_1 {metric: holding_gain, series: name, operand: x, sign: -1},
              &loss_rank_1 {metric: contribution_rank, series: name, parameters: [-1], relation: at_most, value: 1}]}
  - {kind: statement, say: "{top_loss} で、 <name:b> （ {sum_y} ） が続いた",
     claims: [*loss_1, *loss_rank_1, &loss_2 {metric: holding_gain, series: b, operand: y, sign: -1},
              &loss_rank_2 {metric: contribution_rank, series: b, parameters: [-1], relation: at_most, value: 2}]}
  - {kind: statement, say: "{top_loss} で、 <name:b> （ {sum_y} ） 、 <name:c> （ {sum_z} ） が続いた",
     claims: [*loss_1, *loss_rank_1, *loss_2, *loss_rank_2, {metric: holding_gain, series: c, operand: z, sign: -1},
              {metric: contribution_rank, series: c, parameters: [-1], relation: at_most, value: 3}]}
  - {kind: statement, say: "保有銘柄は <name:name> の <number:y> 株のみで、直近の株価は {sum_x}",
     claims: [{metric: holding_shares, series: name, operand: y}, {metric: close, series: name, operand: x},
              {metric: holdings, kind: portfolio, value: 1}]}
  - {kind: statement, say: "<name:name> が {sum_x} のプラス寄与", claims: [{metric: holding_gain, series: name, operand: x}]}
  - {kind: statement, say: "<name:name> が {sum_x} のマイナス寄与", claims: [{metric: holding_gain, series: name, operand: x, sign: -1}]}
  # The columns of a portfolio's table.
  - {kind: term, metric: holding_shares, say: "保有株数"}
  - {kind: term, metric: holding_value, say: "評価額"}
  - {kind: term, metric: holding_gain, say: "損益"}
  - {kind: term, metric: holding_return, say: "損益率"}
  - {kind: term, metric: holding_gain_on_cost, say: "含み損益"}
