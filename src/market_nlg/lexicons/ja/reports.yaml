# How Japanese reports speak. docs/reports.md explains the sections. Of several wordings, each is used in turn.
report:
  longest: 1100           # characters
  order: [N225, TOPIX, DJI, SPX, IXIC, RUT, NDX, SSEC, HSI, SZSC, CSI300, KS11, FTSE, GDAXI, FCHI]
  stop: 。
  contrast: 一方、
  lists: {any: [、, 、], place_in_year: [り、, り、]}
  nicknames: {}
  articles: {}
  subject: <name>は
  pronouns: {any: ""}     # a subject that has just been named is left out
  agreement: {singular: {}, plural: {}}
  units:
    day: {periodic: "", each: 日, base: 前日比}
    week: {periodic: 週間, each: 週, base: ""}
    month: {periodic: 月間, each: カ月, base: ""}
    quarter: {periodic: 四半期, each: 四半期, base: ""}
    year: {periodic: 年間, each: 年, base: ""}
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

  verbs:
    up: {plain: [上昇, 値上がり], small: [上昇], large: [上昇]}
    down: {plain: [下落, 値下がり], small: [下落], large: [下落]}

  sentences:
    name: <name>
    headline: {up: <when><name>、<amount:value>高, down: <when><name>、<amount:value>安, flat: <when><name>、横ばい}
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
      up: <when><subject><base><change:points>（<amount:pct>）高の<level:price>となっている<aside>
      down: <when><subject><base><change:points>（<amount:pct>）安の<level:price>となっている<aside>
      flat: &unchanged_so_far <when><subject>横ばいの<level:price>となっている
    move_briefly_so_far:
      up: <when><subject><base><amount:value>高の<level:price>となっている<aside>
      down: <when><subject><base><amount:value>安の<level:price>となっている<aside>
      flat: *unchanged_so_far
    opened: {up: <when><subject><amount:value>高で始まった, down: <when><subject><amount:value>安で始まった, flat: <when><subject>横ばいで始まった}
    changes: [<opening><parts>だった, <opening><parts>となった]
    changes_so_far: <opening><parts>となっている
    change: {up: <subject><amount:value>高, down: <subject><amount:value>安, flat: <subject>横ばい}
    versus: {up: <subject>騰落率で<other>を<gap:pp>上回った, down: <subject>騰落率で<other>を<gap:pp>下回った}

    record: <subject>終値で最高値を更新した
    record_aside: 。終値で最高値を更新した
    extreme: {up: <subject>終値で<since:since>以来の高値となった, down: <subject>終値で<since:since>以来の安値となった}
    extreme_aside: {up: 。終値は<since:since>以来の高値となった, down: 。終値は<since:since>以来の安値となった}
    year_extreme: {up: <subject>終値で52週高値を更新した, down: <subject>終値で52週安値を更新した}
    year_extreme_aside: {up: 。終値で52週高値を更新した, down: 。終値で52週安値を更新した}
    extreme_known: {up: <subject>終値で少なくとも<years:count>年ぶりの高値となった, down: <subject>終値で少なくとも<years:count>年ぶりの安値となった}
    extreme_known_aside: {up: 。終値は少なくとも<years:count>年ぶりの高値となった, down: 。終値は少なくとも<years:count>年ぶりの安値となった}
    milestone: {up: <subject>終値で<since:since>以来初めて<level:price>を上回った, down: <subject>終値で<since:since>以来初めて<level:price>を下回った}
    milestone_aside: {up: 。終値で<since:since>以来初めて<level:price>を上回った, down: 。終値で<since:since>以来初めて<level:price>を下回った}
    streak: {up: <subject><length:count><each>続伸となった, down: <subject><length:count><each>続落となった}
    streak_aside: {up: 。<length:count><each>続伸となった, down: 。<length:count><each>続落となった}
    snap: {up: <subject><with_this:count><each>ぶりに反発した, down: <subject><with_this:count><each>ぶりに反落した}
    snap_aside: {up: 。<with_this:count><each>ぶりに反発した, down: 。<with_this:count><each>ぶりに反落した}
    biggest: {up: <subject><then>以来の<periodic>上昇率を記録した, down: <subject><then>以来の<periodic>下落率を記録した}
    biggest_aside: {up: 。<then>以来の<periodic>上昇率を記録した, down: 。<then>以来の<periodic>下落率を記録した}
    biggest_known: {up: <subject>少なくとも<years:count>年ぶりの<periodic>上昇率を記録した, down: <subject>少なくとも<years:count>年ぶりの<periodic>下落率を記録した}
    biggest_known_aside: {up: 。少なくとも<years:count>年ぶりの<periodic>上昇率を記録した, down: 。少なくとも<years:count>年ぶりの<periodic>下落率を記録した}

    range: 高値は<high:price>で、安値は<low:price>だった
    range_so_far: 高値は<high:price>で、安値は<low:price>となっている
    shares: "株"
    volume: 出来高は<volume:volume><shares>だった
    volume_and_average: 出来高は<volume:volume><shares>で、<sessions:digits>日平均出来高は<average:volume><shares>だった
    volume_ratio: 出来高は<volume:volume><shares>で、<sessions:digits>日平均の<ratio:ratio>倍だった
    place_in_year: <subject><parts>っている
    below_high: 52週高値の<extreme:price>を<distance:pct>下回
    above_low: 52週安値の<extreme:price>を<distance:pct>上回

    breadth_kicker: {up: <opening><total:digits>銘柄のうち値上がりが<count:digits>銘柄, down: <opening><total:digits>銘柄のうち値下がりが<count:digits>銘柄}
    all_kicker: {up: <opening><total:digits>銘柄すべてが値上がりした, down: <opening><total:digits>銘柄すべてが値下がりした}
    breadth: <opening><parts>だった
    count_of_total: {up: <total:count>銘柄のうち値上がりが<count:count>銘柄, down: <total:count>銘柄のうち値下がりが<count:count>銘柄}
    count: &count {up: 値上がりが<count:count>銘柄, down: 値下がりが<count:count>銘柄, flat: 変わらずが<count:count>銘柄}
    count_one: *count
    all_alike: &all {up: <opening><total:count>銘柄すべてが値上がりした, down: <opening><total:count>銘柄すべてが値下がりした, flat: <opening><total:count>銘柄すべてが変わらずだった}
    both: *all
    largest: {up: <name>が上昇率首位で、<amount:pct>高の<level:price>だった, down: <name>が下落率首位で、<amount:pct>安の<level:price>だった}
    runners_up: <parts>だった
    new_extreme: &extreme {up: <opening><parts>が52週高値を付けた, down: <opening><parts>が52週安値を付けた}
    new_extremes: *extreme
    many_extremes: {up: <opening><parts>など<count:count>銘柄が52週高値を付けた, down: <opening><parts>など<count:count>銘柄が52週安値を付けた}
    heavy_volume: <opening><parts>だった
    heavy: <name>の出来高は<sessions:digits>日平均の<ratio:ratio>倍
    heavy_too: <name>は<ratio:ratio>倍

    whole_portfolio: ポートフォリオ
    currency_part: <currency>建てポートフォリオ
    other_part: その他のポートフォリオ
    kicker: {up: <when>ポートフォリオ<percent:pct>高, down: <when>ポートフォリオ<percent:pct>安, flat: <when>ポートフォリオ横ばい}
    portfolio:
      up: <when><holder>は<gain:money>（<percent:pct>）の評価益となった<aside>
      down: <when><holder>は<gain:money>（<percent:pct>）の評価損となった<aside>
      flat: <when><holder>は損益ゼロとなった<aside>
    value_only: {up: <holder>の評価額は<value:money>だった, down: <holder>の評価額はマイナス<value:money>だった}
    worth_aside: {up: 。評価額は<value:money>だった, down: 。評価額はマイナス<value:money>だった}
    contributions:
      up: プラス寄与が最も大きかったのは<holding>（<gain:money>）で、<parts>が続いた
      down: マイナス寄与が最も大きかったのは<holding>（<gain:money>）で、<parts>が続いた
    one_contribution: {up: プラス寄与は<holding>（<gain:money>）のみだった, down: マイナス寄与は<holding>（<gain:money>）のみだった}
    contribution: <holding>（<gain:money>）
    portfolio_versus: {up: <holder>の騰落率は<other>を<gap:pp>上回った, down: <holder>の騰落率は<other>を<gap:pp>下回った}
    on_cost: {up: 取得価額に対する含み益は<gain:money>（<percent:pct>）となっている, down: 取得価額に対する含み損は<gain:money>（<percent:pct>）となっている}

  kicker_join: "　"
  dateline:
    day: <day:fulldate> <day:weekday>
    week: 週間（<day:fulldate>まで）
    month: 月間（<day:fulldate>まで）
    quarter: 四半期（<day:fulldate>まで）
    year: 年間（<day:fulldate>まで）
  notes:
    several: <names>の<count:count>銘柄
    many: <names>など<count:count>銘柄
    no_price: （注）<names>は<day:date>の価格がない。
    no_change: （注）<names>は価格の欠落または株式分割の可能性があり、騰落を算出していない。
    unreadable: （注）<names>は価格を読み込めなかった。
    unchecked: （注）<names>に関する文は、検証できなかったため省いた。
    table_only: （注）<names>は、字数の都合で本文から省いた。
    not_valued: （注）<names>は価格がないため、合計に含まない。
    last_price: （注）<names>は直近の価格で評価し、期間の損益には含まない。
    no_cost: （注）<names>は取得価額が不明のため、含み損益に含まない。
  table:
    total: 合計
    columns: {name: 銘柄, shares: 株数, last: 現在値, value: 評価額, change: 騰落幅, gain: 期間損益, percent: 騰落率, year: 年初来, on_cost: 含み損益}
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
  holder: ["[{currency_code} 建て|その他の] ポートフォリオ"]
  sum_after: ["円|ドル|元|{currency_code}"]
  sum_x: ["<number:x> [{sum_after}]"]
  sum_y: ["<number:y> [{sum_after}]"]
  sum_z: ["<number:z> [{sum_after}]"]
  percent_of: ["<number:percent> (%|パーセント)"]

phrases:
  - {kind: phase, sense: close, say: "取引を終えた|引けた"}
  - {kind: filler, say: "だった|となった|となっている|なっている|を記録した|一方、|騰落率で"}
  - {kind: scope, say: "(週間 @per=week|月間 @per=month|四半期 @per=quarter|年間 @per=year) では、"}
  - {kind: scope, say: "(今週 @per=week|今月 @per=month) (の|は、)"}
  - {kind: level, role: verb, sense: first, say: "{since} 以来初めて {price} を (上回った @sign=1|下回った @sign=-1)"}
  - {kind: extreme, role: verb, say: "<number:count> 週 @unit=week {extremity} (を更新した|を付けた @touch)"}
  - {kind: biggest_move, role: verb,
     say: "({duration} ぶり|{since} 以来) の (週間 @per=week|月間 @per=month|四半期 @per=quarter|年間 @per=year) {rate}"}

  # A watchlist.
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
  - {kind: statement, say: "<number:all> 銘柄すべてが値上がりした",
     claims: [{metric: advancers, kind: breadth, operand: all}, {metric: watched, kind: breadth, operand: all}]}
  - {kind: statement, say: "<number:all> 銘柄すべてが値下がりした",
     claims: [{metric: decliners, kind: breadth, operand: all}, {metric: watched, kind: breadth, operand: all}]}
  - {kind: statement, say: "<number:all> 銘柄すべてが変わらずだった",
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
  - {kind: statement, say: "[<name:name> の出来高は] <number:days> 日平均の <number:x> 倍", claims: [{metric: volume_ratio, parameters: [days], operand: x}]}
  - {kind: statement, say: "<name:name> の出来高は <number:days> 日平均の <number:x> 倍 、 <name:b> は <number:y> 倍",
     claims: [{metric: volume_ratio, series: name, parameters: [days], operand: x},
              {metric: volume_ratio, series: b, parameters: [days], operand: y}]}
  - {kind: statement, say: "<name:name> の出来高は <number:days> 日平均の <number:x> 倍 、 <name:b> は <number:y> 倍 、 <name:c> は <number:z> 倍",
     claims: [{metric: volume_ratio, series: name, parameters: [days], operand: x},
              {metric: volume_ratio, series: b, parameters: [days], operand: y},
              {metric: volume_ratio, series: c, parameters: [days], operand: z}]}

  # Holdings. With none given, as in `check`, each of these is unverifiable.
  - {kind: statement, say: "ポートフォリオ {percent_of} 高",
     claims: [{metric: portfolio_return, kind: portfolio, operand: percent}]}
  - {kind: statement, say: "{holder} は {sum_x} （ {percent_of} ）の評価益となった",
     claims: [{metric: portfolio_gain, kind: portfolio, operand: x},
              {metric: portfolio_return, kind: portfolio, operand: percent}]}
  - {kind: statement, say: "[{holder} の] 評価額は {sum_x} だった",
     claims: [{metric: portfolio_value, kind: portfolio, operand: x}]}
  - {kind: statement, say: "{holder} の騰落率は <name:name> を <number:x> ポイント上回った",
     claims: [{metric: portfolio_excess, kind: portfolio, operand: x}]}
  - {kind: statement, say: "取得価額に対する含み益は {sum_x} （ {percent_of} ）となっている",
     claims: [{metric: portfolio_gain_on_cost, kind: portfolio, operand: x},
              {metric: portfolio_return_on_cost, kind: portfolio, operand: percent}]}
  - {kind: statement, say: "プラス寄与は <name:name> （ {sum_x} ）のみだった",
     claims: [{metric: contribution, series: name, operand: x},
              {metric: contributors, kind: portfolio, parameters: [1], value: 1}]}
  - {kind: statement, say: "プラス寄与が最も大きかったのは <name:name> （ {sum_x} ）で、 <name:b> （ {sum_y} ） が続いた",
     claims: [{metric: contribution, series: name, operand: x},
              {metric: contribution_rank, series: name, parameters: [1], relation: below, value: 2},
              {metric: contribution, series: b, operand: y},
              {metric: contribution_rank, series: b, parameters: [1], relation: below, value: 3}]}
  - {kind: statement, say: "プラス寄与が最も大きかったのは <name:name> （ {sum_x} ）で、 <name:b> （ {sum_y} ） 、 <name:c> （ {sum_z} ） が続いた",
     claims: [{metric: contribution, series: name, operand: x},
              {metric: contribution_rank, series: name, parameters: [1], relation: below, value: 2},
              {metric: contribution, series: b, operand: y},
              {metric: contribution_rank, series: b, parameters: [1], relation: below, value: 3},
              {metric: contribution, series: c, operand: z},
              {metric: contribution_rank, series: c, parameters: [1], relation: below, value: 4}]}
  - {kind: statement, say: "ポートフォリオ {percent_of} 安",
     claims: [{metric: portfolio_return, kind: portfolio, operand: percent, sign: -1}]}
  - {kind: statement, say: "{holder} は {sum_x} （ {percent_of} ）の評価損となった",
     claims: [{metric: portfolio_gain, kind: portfolio, operand: x, sign: -1},
              {metric: portfolio_return, kind: portfolio, operand: percent, sign: -1}]}
  - {kind: statement, say: "[{holder} の] 評価額はマイナス {sum_x} だった",
     claims: [{metric: portfolio_value, kind: portfolio, operand: x, sign: -1}]}
  - {kind: statement, say: "{holder} の騰落率は <name:name> を <number:x> ポイント下回った",
     claims: [{metric: portfolio_excess, kind: portfolio, operand: x, sign: -1}]}
  - {kind: statement, say: "取得価額に対する含み損は {sum_x} （ {percent_of} ）となっている",
     claims: [{metric: portfolio_gain_on_cost, kind: portfolio, operand: x, sign: -1},
              {metric: portfolio_return_on_cost, kind: portfolio, operand: percent, sign: -1}]}
  - {kind: statement, say: "マイナス寄与は <name:name> （ {sum_x} ）のみだった",
     claims: [{metric: contribution, series: name, operand: x, sign: -1},
              {metric: contributors, kind: portfolio, parameters: [-1], value: 1}]}
  - {kind: statement, say: "マイナス寄与が最も大きかったのは <name:name> （ {sum_x} ）で、 <name:b> （ {sum_y} ） が続いた",
     claims: [{metric: contribution, series: name, operand: x, sign: -1},
              {metric: contribution_rank, series: name, parameters: [-1], relation: below, value: 2},
              {metric: contribution, series: b, operand: y, sign: -1},
              {metric: contribution_rank, series: b, parameters: [-1], relation: below, value: 3}]}
  - {kind: statement, say: "マイナス寄与が最も大きかったのは <name:name> （ {sum_x} ）で、 <name:b> （ {sum_y} ） 、 <name:c> （ {sum_z} ） が続いた",
     claims: [{metric: contribution, series: name, operand: x, sign: -1},
              {metric: contribution_rank, series: name, parameters: [-1], relation: below, value: 2},
              {metric: contribution, series: b, operand: y, sign: -1},
              {metric: contribution_rank, series: b, parameters: [-1], relation: below, value: 3},
              {metric: contribution, series: c, operand: z, sign: -1},
              {metric: contribution_rank, series: c, parameters: [-1], relation: below, value: 4}]}
  - {kind: statement, say: "({holder} は損益ゼロとなった|ポートフォリオ横ばい)",
     claims: [{metric: portfolio_gain, kind: portfolio, relation: below, value: 0.005},
              {metric: portfolio_gain, kind: portfolio, relation: above, value: -0.005}]}
