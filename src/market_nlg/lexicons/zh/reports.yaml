# How Chinese reports speak. docs/reports.md explains the sections. Of several wordings, each is used in turn.
report:
  longest: 900            # characters
  order: [SSEC, SZSC, CHINEXT, CSI300, HSI, DJI, SPX, IXIC, RUT, NDX, N225, TOPIX, KS11, FTSE, GDAXI, FCHI,
          USDCNY, EURUSD, USDJPY, CL=F, BZ=F, GC=F]
  stop: 。
  contrast: 不过，
  abroad: 其他市场方面，
  wider_market: 大盘方面，
  other_markets: 此外，
  lists: {any: [，, ，], notes: &names [、, 、], contributions: *names, offsets: *names,
          new_extremes: *names, new_extremes_in_session: *names, new_extremes_in_period: *names,
          many_extremes: *names, many_extremes_in_period: *names}
  nicknames: {}
  currencies: {CNY: 人民币, JPY: 日元, USD: 美元, HKD: 港元, EUR: 欧元, GBP: 英镑}
  articles: {}
  subject: <name>
  pronouns: {stock: 该股, index: 该指数}
  nouns: {stock: 该股, index: 该指数}
  agreement: {singular: {}, plural: {}}
  units:
    day: {periodic: 单日, each: 个交易日, run: 日, summed: ""}
    week: {periodic: 单周, each: 周, run: 周, summed: 累计}
    month: {periodic: 单月, each: 个月, run: 个月, summed: 累计}
    quarter: {periodic: 单季, each: 个季度, run: 个季度, summed: 累计}
    year: {periodic: 年度, each: 年, run: 年, summed: 累计}
  then: {day: <since:date>, week: <since:date>, month: <since:fullmonth>, quarter: <since:fullmonth>, year: <since:year>年}

  times:
    when:
      day: <day:date>
      week: 本周
      month: <day:month>
      quarter: <day:quarter>季度
      year: <day:year>年
      day_so_far: 今日
      week_so_far: 本周以来
      month_so_far: 本月以来
      quarter_so_far: 本季度以来
      year_so_far: 今年以来
    opening:
      day: <day:date>，
      week: 本周，
      month: <day:month>，
      quarter: <day:quarter>季度，
      year: <day:year>年，
      day_so_far: 今日，
      week_so_far: 本周以来，
      month_so_far: 本月以来，
      quarter_so_far: 本季度以来，
      year_so_far: 今年以来，

  verbs:
    up: {plain: [上涨, 涨], small: [微涨, 小幅上涨], large: [大涨, 大幅上涨]}
    down: {plain: [下跌, 跌], small: [微跌, 小幅下跌], large: [大跌, 大幅下跌]}

  sentences:
    name: <name>
    headline: {up: <name><when>涨<amount:value>, down: <name><when>跌<amount:value>, flat: <name><when>持平}
    extreme_headline: {up: ，创<reach:duration>来新高, down: ，创<reach:duration>来新低}
    biggest_headline: {up: ，创<reach:duration>来最大<periodic>涨幅, down: ，创<reach:duration>来最大<periodic>跌幅}

    move:
      up: <opening><subject><verb><change:points>，涨幅<amount:pct>，收报<level:price><aside>
      down: <opening><subject><verb><change:points>，跌幅<amount:pct>，收报<level:price><aside>
      flat: &unchanged <opening><subject>持平，收报<level:price>
    move_briefly: {up: &briefly <opening><subject><verb><amount:value>，收报<level:price><aside>, down: *briefly, flat: *unchanged}
    move_so_far:
      up: <opening><subject><verb><change:points>，涨幅<amount:pct>，报<level:price><aside>
      down: <opening><subject><verb><change:points>，跌幅<amount:pct>，报<level:price><aside>
      flat: &unchanged_so_far <opening><subject>持平，报<level:price>
    move_briefly_so_far:
      up: &briefly_so_far <opening><subject><verb><amount:value>，报<level:price><aside>
      down: *briefly_so_far
      flat: *unchanged_so_far
    opened: {up: <opening><subject>高开<amount:value>，报<level:price>, down: <opening><subject>低开<amount:value>，报<level:price>, flat: <opening><subject>平开，报<level:price>}
    changes: <opening><parts>
    change: {up: <subject><summed>上涨<amount:value>, down: <subject><summed>下跌<amount:value>, flat: <subject>持平}
    next_change: {up: <subject>涨<amount:value>, down: <subject>跌<amount:value>, flat: <subject>持平}
    own_change: {up: <opening><subject><summed>上涨<amount:value><aside>, down: <opening><subject><summed>下跌<amount:value><aside>, flat: <opening><subject>持平}
    versus: {up: <subject>跑赢<other><gap:gap>, down: <subject>跑输<other><gap:gap>}

    record: <subject>收盘创历史新高
    record_aside: [，创历史新高, ，刷新历史新高]
    extreme: {up: <subject>创<since:date>以来收盘新高, down: <subject>创<since:date>以来收盘新低}
    extreme_aside: {up: ，创<since:date>以来收盘新高, down: ，创<since:date>以来收盘新低}
    year_extreme: {up: <subject>创52周收盘新高, down: <subject>创52周收盘新低}
    year_extreme_aside: {up: ，创52周收盘新高, down: ，创52周收盘新低}
    extreme_known: {up: <subject>创至少<years:count>年来收盘新高, down: <subject>创至少<years:count>年来收盘新低}
    extreme_known_aside: {up: ，创至少<years:count>年来收盘新高, down: ，创至少<years:count>年来收盘新低}
    milestone: {up: <subject>自<since:date>以来首次收于<level:price>上方, down: <subject>自<since:date>以来首次收于<level:price>下方}
    milestone_aside: {up: ，自<since:date>以来首次收于<level:price>上方, down: ，自<since:date>以来首次收于<level:price>下方}
    streak: {up: <subject>连续<length:count><each>上涨, down: <subject>连续<length:count><each>下跌}
    streak_aside: {up: ，连续<length:count><each>上涨, down: ，连续<length:count><each>下跌}
    snap: {up: <subject>结束<length:count><run>连跌, down: <subject>结束<length:count><run>连涨}
    snap_aside: {up: ，结束<length:count><run>连跌, down: ，结束<length:count><run>连涨}
    biggest: {up: <subject>创<then>以来最大<periodic>涨幅, down: <subject>创<then>以来最大<periodic>跌幅}
    biggest_aside: {up: ，创<then>以来最大<periodic>涨幅, down: ，创<then>以来最大<periodic>跌幅}
    biggest_known: {up: <subject>创至少<years:count>年来最大<periodic>涨幅, down: <subject>创至少<years:count>年来最大<periodic>跌幅}
    biggest_known_aside: {up: ，创至少<years:count>年来最大<periodic>涨幅, down: ，创至少<years:count>年来最大<periodic>跌幅}

    range: 最高<high:price>，最低<low:price>
    volume: 成交量<volume:volume>股
    volume_ratio_only: 成交量为<sessions:digits>日均量的<ratio:ratio>倍
    volume_and_average: 成交量<volume:volume>股，<sessions:digits>日均量为<average:volume>股
    volume_ratio: 成交量<volume:volume>股，为<sessions:digits>日均量的<ratio:ratio>倍
    touched: {up: 盘中触及52周新高, down: 盘中触及52周新低}
    touched_in_period: {up: 期间触及52周新高, down: 期内触及52周新低}
    place_in_year: 目前<parts>
    below_high: 较52周最高价<extreme:price>低<distance:pct>
    above_low: 较52周最低价<extreme:price>高<distance:pct>

    most_kicker: {up: <opening>自选股多数上涨, down: <opening>自选股多数下跌}
    all_kicker: {up: <opening>自选股全线上涨, down: <opening>自选股全线下跌}
    mixed_kicker: <opening>自选股涨跌互现
    breadth: <opening><parts>
    one_of_total: &of_total {up: <total:count>只股票中，<count:count>只上涨, down: <total:count>只股票中，<count:count>只下跌}
    count_of_total: *of_total
    count: &count {up: <count:count>只上涨, down: <count:count>只下跌, flat: <count:count>只持平}
    count_one: *count
    all_alike: {up: <opening><total:count>只股票全部上涨, down: <opening><total:count>只股票全部下跌, flat: <opening><total:count>只股票全部持平}
    both: {up: <opening>两只股票均上涨, down: <opening>两只股票均下跌, flat: <opening>两只股票均持平}
    largest: {up: <subject>领涨，涨<amount:pct>，报<level:price>, down: <subject>领跌，跌<amount:pct>，报<level:price>}
    runners_up: <parts>
    new_extreme: &extreme {up: <parts>触及52周新高, down: <parts>触及52周新低}
    new_extremes: *extreme
    new_extreme_in_session: &in_session {up: <parts>盘中触及52周新高, down: <parts>盘中触及52周新低}
    new_extremes_in_session: *in_session
    new_extreme_in_period: &in_period {up: <parts>期间触及52周新高, down: <parts>期内触及52周新低}
    new_extremes_in_period: *in_period
    many_extremes: &many {up: 共<count:count>只股票触及52周新高，包括<parts>, down: 共<count:count>只股票触及52周新低，包括<parts>}
    many_extremes_in_period: *many
    heavy_volume: <opening><parts>
    heavy: <name>成交量为<sessions:digits>日均量的<ratio:ratio>倍
    heavy_too: <name>为<ratio:ratio>倍

    whole_portfolio: 组合
    currency_part: <currency>组合
    other_part: 其余持仓
    kicker: {up: <opening><holder>涨<percent:pct>, down: <opening><holder>跌<percent:pct>, flat: <opening><holder>持平}
    portfolio:
      up: <opening><holder>盈利<gain:money>，涨幅<percent:pct><aside>
      down: <opening><holder>亏损<gain:money>，跌幅<percent:pct><aside>
      flat: <opening><holder>盈亏持平<aside>
    value_only: {up: <holder>持仓市值<value:money>, down: <holder>持仓净市值为负<value:money>}
    worth_aside: {up: ，持仓市值<value:money>, down: ，持仓净市值为负<value:money>}
    contributions: &contributions {up: <holding>贡献最大，盈利<gain:money>，其次是<parts>, down: <holding>拖累最大，亏损<gain:money>，其次是<parts>}
    contributions_alone: &alone {up: <holding>贡献最大，盈利<gain:money>, down: <holding>拖累最大，亏损<gain:money>}
    offsets: *contributions
    offsets_alone: *alone
    sole_holding: 持仓仅<name>一只，共<shares:digits>股，最新价<level:price>
    positions: <parts>
    position: {up: <holding>持仓盈利<gain:money>, down: <holding>持仓亏损<gain:money>}
    one_contribution: {up: 仅<holding>盈利，金额为<gain:money>, down: 仅<holding>亏损，金额为<gain:money>}
    contribution: <holding>（<gain:money>）
    portfolio_versus: {up: <holder>跑赢<other><gap:gap>, down: <holder>跑输<other><gap:gap>}
    on_cost: {up: 按成本计算，持仓浮盈<gain:money>，盈利比例<percent:pct>, down: 按成本计算，持仓浮亏<gain:money>，亏损比例<percent:pct>}

  kicker_join: ；
  kicker_contrast: ，但
  dateline:
    day: <day:fulldate> <day:weekday>
    week: &as_of 截至<day:fulldate>
    month: *as_of
    quarter: *as_of
    year: *as_of
  notes:
    several: <names>共<count:count>个标的
    many: <names>等<count:count>个标的
    no_price: 注：<names>无<day:date>的价格。
    holiday: 注：<names><day:date>休市。
    no_change: 注：<names>因缺少可比价格，未计算涨跌幅。
    possible_split: 注：<names>因疑似除权，未计算涨跌幅。
    unreadable: 注：<names>的价格无法读取。
    unchecked: 注：有关<names>的句子因无法核验而略去。
    table_only: 注：限于篇幅，正文未列出<names>。
    not_valued: 注：<names>因无有效价格，未计入合计。
    last_price: 注：<names>按最后已知价格计入市值，不计本期盈亏。
    no_cost: 注：<names>因无成本，未计入按成本计算的盈亏。
  table:
    total: 合计
    columns: {name: 名称, shares: 持股数, last: 最新价, value: 持仓市值, change: 今日涨跌, gain: 今日盈亏, percent: 今日涨跌幅,
              return: 今日盈亏比例, year: 今年以来, on_cost: 持仓盈亏}
    periods:
      week: {change: 本周涨跌, percent: 本周涨跌幅, gain: 本周盈亏, return: 本周盈亏比例}
      month: {change: 本月涨跌, percent: 本月涨跌幅, gain: 本月盈亏, return: 本月盈亏比例}
      quarter: {change: 本季度涨跌, percent: 本季度涨跌幅, gain: 本季度盈亏, return: 本季度盈亏比例}
      year: {change: 今年涨跌, percent: 今年涨跌幅, gain: 今年盈亏, return: 今年盈亏比例}
  chart: {rising: red, bars: 各标的涨跌幅, closes: 收盘价}

# The other series that a wrap often has.
subjects:
  RUT: {name: 罗素2000指数}
  NDX: {name: 纳斯达克100指数}
  KS11: {name: 韩国综指}
  FCHI: {name: 法国CAC40指数}
  AXJO: {name: 澳大利亚ASX200指数}
  GDAXI: {name: 德国DAX指数}
  EURUSD: {name: 欧元兑美元}
  GBPUSD: {name: 英镑兑美元}
  EURJPY: {name: 欧元兑日元}
  ETHUSD: {name: 以太坊}
  VIX: {name: VIX指数}
  US2Y: {name: 2年期美债收益率}
  US5Y: {name: 5年期美债收益率}
  US10Y: {name: 10年期美债收益率}
  US30Y: {name: 30年期美债收益率}
  CL=F: {name: WTI原油}
  BZ=F: {name: 布伦特原油}
  NG=F: {name: 天然气}
  GC=F: {name: 黄金}
  SI=F: {name: 白银}
  HG=F: {name: 纽约期铜}

# How the checker reads the sentences that only a report has. docs/lexicon.md explains the patterns.
words:
  money: ["便士 @measure=minor"]
  per: ["个季度 @per=quarter", "年 @per=year"]
  currency_code: ["AED|ARS|AUD|BRL|CAD|CHF|CLP|CNH|CNY|COP|CZK|DKK|EGP|EUR|GBP|HKD|HUF|IDR|ILS|INR|ISK|JPY|KES|KRW|KWD|MXN|MYR|NGN|NOK|NZD",
                  "PEN|PHP|PKR|PLN|QAR|RON|RUB|SAR|SEK|SGD|THB|TRY|TWD|USD|USDT|VND|ZAR"]
  holder: ["[{currency_code}|人民币|美元|港元|日元|欧元|英镑|<name:currency>] 组合", 其余持仓]
  sum_after: ["便士|元|美元|日元|港元|{currency_code}"]
  sum_x: ["<number:x> [{sum_after}]"]
  sum_y: ["<number:y> [{sum_after}]"]
  sum_z: ["<number:z> [{sum_after}]"]
  percent_of: ["<number:percent> %"]
  top_gain: ["<name:name> 贡献最大，盈利 {sum_x}"]
  top_loss: ["<name:name> 拖累最大，亏损 {sum_x}"]

phrases:
  - {kind: pronoun, subject: last, say: 该指数}
  - {kind: level, role: state, say: "收报 <number:number> % @measure=pct @phase=close @lead=at"}
  - {kind: join, sense: break, say: 不过，}
  - {kind: filler, say: "其他市场方面，|此外，|大盘方面，"}
  - {kind: scope, say: "(本周 @per=week|本月 @per=month|本季度 @per=quarter|今年 @per=year) [以来] ，"}
  - {kind: level, role: state, sense: first, say: "自 {since} 以来首次收于 {price} (上方 @sign=1|下方 @sign=-1) @phase=close"}
  - {kind: biggest_move, role: verb, say: "创 ({duration} 来|{since} 以来) 最大 (单季 @per=quarter|年度 @per=year) {way} 幅"}

  # A watchlist.
  - {kind: statement, say: "自选股多数上涨",
     claims: [{metric: advancers, kind: breadth, relation: above, operand: {metric: decliners}},
              {metric: advancers, kind: breadth, relation: above, operand: {metric: unchanged}}]}
  - {kind: statement, say: "自选股多数下跌",
     claims: [{metric: decliners, kind: breadth, relation: above, operand: {metric: advancers}},
              {metric: decliners, kind: breadth, relation: above, operand: {metric: unchanged}}]}
  - {kind: statement, say: "自选股全线上涨",
     claims: [{metric: advancers, kind: breadth, relation: at_least, operand: {metric: watched}}]}
  - {kind: statement, say: "自选股全线下跌",
     claims: [{metric: decliners, kind: breadth, relation: at_least, operand: {metric: watched}}]}
  - {kind: statement, say: "自选股涨跌互现",
     claims: [{metric: advancers, kind: breadth, relation: above, value: 0}, {metric: decliners, kind: breadth, relation: above, value: 0}]}
  - {kind: statement, role: verb, say: "(期间|盘中) 触及 <number:weeks> 周新高",
     claims: [{metric: new_extreme, parameters: [1, weeks], value: 1}]}
  - {kind: statement, role: verb, say: "(期间|期内|盘中) 触及 <number:weeks> 周新低",
     claims: [{metric: new_extreme, parameters: [-1, weeks], value: 1}]}
  - {kind: statement, say: "<number:all> 只股票中， <number:x> 只上涨",
     claims: [{metric: advancers, kind: breadth, operand: x}, {metric: watched, kind: breadth, operand: all}]}
  - {kind: statement, say: "<number:all> 只股票中， <number:x> 只上涨 ， <number:y> 只下跌",
     claims: [{metric: advancers, kind: breadth, operand: x},
              {metric: watched, kind: breadth, operand: all},
              {metric: decliners, kind: breadth, operand: y}]}
  - {kind: statement, say: "<number:all> 只股票中， <number:x> 只下跌",
     claims: [{metric: decliners, kind: breadth, operand: x}, {metric: watched, kind: breadth, operand: all}]}
  - {kind: statement, say: "<number:all> 只股票中， <number:x> 只下跌 ， <number:y> 只上涨",
     claims: [{metric: decliners, kind: breadth, operand: x},
              {metric: watched, kind: breadth, operand: all},
              {metric: advancers, kind: breadth, operand: y}]}
  - {kind: statement, say: "<number:x> 只持平",
     claims: [{metric: unchanged, kind: breadth, operand: x}]}
  - {kind: statement, say: "<number:all> 只股票全部上涨",
     claims: [{metric: advancers, kind: breadth, operand: all}, {metric: watched, kind: breadth, operand: all}]}
  - {kind: statement, say: "<number:all> 只股票全部下跌",
     claims: [{metric: decliners, kind: breadth, operand: all}, {metric: watched, kind: breadth, operand: all}]}
  - {kind: statement, say: "<number:all> 只股票全部持平",
     claims: [{metric: unchanged, kind: breadth, operand: all}, {metric: watched, kind: breadth, operand: all}]}
  - {kind: statement, say: "两只股票均上涨", claims: [{metric: advancers, kind: breadth, value: 2}, &two {metric: watched, kind: breadth, value: 2}]}
  - {kind: statement, say: "两只股票均下跌", claims: [{metric: decliners, kind: breadth, value: 2}, *two]}
  - {kind: statement, say: "两只股票均持平", claims: [{metric: unchanged, kind: breadth, value: 2}, *two]}
  - {kind: statement, role: verb, say: "领涨",
     claims: [{metric: rank, value: 1}]}
  - {kind: statement, role: verb, say: "领跌",
     claims: [{metric: rank_from_worst, value: 1}]}
  - {kind: statement, say: "共 <number:x> 只股票触及 <number:weeks> 周新高，包括 <name:name> 、 <name:b> 、 <name:c>",
     claims: [{metric: new_extremes, kind: breadth, parameters: [1, weeks], operand: x},
              {metric: new_extreme, series: name, parameters: [1, weeks], value: 1},
              {metric: new_extreme, series: b, parameters: [1, weeks], value: 1},
              {metric: new_extreme, series: c, parameters: [1, weeks], value: 1}]}
  - {kind: statement, say: "共 <number:x> 只股票触及 <number:weeks> 周新低，包括 <name:name> 、 <name:b> 、 <name:c>",
     claims: [{metric: new_extremes, kind: breadth, parameters: [-1, weeks], operand: x},
              {metric: new_extreme, series: name, parameters: [-1, weeks], value: 1},
              {metric: new_extreme, series: b, parameters: [-1, weeks], value: 1},
              {metric: new_extreme, series: c, parameters: [-1, weeks], value: 1}]}
  - {kind: statement, say: "[[<name:name>] 成交量] 为 <number:days> 日均量的 <number:x> 倍", claims: [{metric: volume_ratio, parameters: [days], operand: x}]}
  - {kind: statement, say: "<name:name> 成交量为 <number:days> 日均量的 <number:x> 倍 ， <name:b> 为 <number:y> 倍",
     claims: [{metric: volume_ratio, series: name, parameters: [days], operand: x},
              {metric: volume_ratio, series: b, parameters: [days], operand: y}]}
  - {kind: statement, say: "<name:name> 成交量为 <number:days> 日均量的 <number:x> 倍 ， <name:b> 为 <number:y> 倍 ， <name:c> 为 <number:z> 倍",
     claims: [{metric: volume_ratio, series: name, parameters: [days], operand: x},
              {metric: volume_ratio, series: b, parameters: [days], operand: y},
              {metric: volume_ratio, series: c, parameters: [days], operand: z}]}

  # Holdings. With none given, each of these is unverifiable.
  - {kind: statement, say: "{holder} 涨 {percent_of}",
     claims: [{metric: portfolio_return, kind: portfolio, operand: percent}]}
  - {kind: statement, say: "{holder} 盈利 {sum_x} ，涨幅 {percent_of}",
     claims: [{metric: portfolio_gain, kind: portfolio, operand: x},
              {metric: portfolio_return, kind: portfolio, operand: percent}]}
  - {kind: statement, say: "[{holder}] 持仓市值 {sum_x}",
     claims: [{metric: portfolio_value, kind: portfolio, operand: x}]}
  - {kind: statement, say: "{holder} 跑赢 <name:name> <number:x> 个百分点",
     claims: [{metric: portfolio_excess, kind: portfolio, series: name, operand: x}]}
  - {kind: statement, say: "按成本计算，持仓浮盈 {sum_x} ，盈利比例 {percent_of}",
     claims: [{metric: portfolio_gain_on_cost, kind: portfolio, operand: x},
              {metric: portfolio_return_on_cost, kind: portfolio, operand: percent}]}
  - {kind: statement, say: "仅 <name:name> 盈利，金额为 {sum_x}",
     claims: [{metric: holding_gain, series: name, operand: x},
              {metric: contributors, kind: portfolio, parameters: [1], value: 1}]}
  - {kind: statement, say: "{holder} 跌 {percent_of}",
     claims: [{metric: portfolio_return, kind: portfolio, operand: percent, sign: -1}]}
  - {kind: statement, say: "{holder} 亏损 {sum_x} ，跌幅 {percent_of}",
     claims: [{metric: portfolio_gain, kind: portfolio, operand: x, sign: -1},
              {metric: portfolio_return, kind: portfolio, operand: percent, sign: -1}]}
  - {kind: statement, say: "[{holder}] 持仓净市值为负 {sum_x}",
     claims: [{metric: portfolio_value, kind: portfolio, operand: x, sign: -1}]}
  - {kind: statement, say: "{holder} 跑输 <name:name> <number:x> 个百分点",
     claims: [{metric: portfolio_excess, kind: portfolio, series: name, operand: x, sign: -1}]}
  - {kind: statement, say: "按成本计算，持仓浮亏 {sum_x} ，亏损比例 {percent_of}",
     claims: [{metric: portfolio_gain_on_cost, kind: portfolio, operand: x, sign: -1},
              {metric: portfolio_return_on_cost, kind: portfolio, operand: percent, sign: -1}]}
  - {kind: statement, say: "仅 <name:name> 亏损，金额为 {sum_x}",
     claims: [{metric: holding_gain, series: name, operand: x, sign: -1},
              {metric: contributors, kind: portfolio, parameters: [-1], value: 1}]}
  - {kind: statement, say: "({holder} 盈亏持平|{holder} 持平)",
     claims: [{metric: portfolio_gain, kind: portfolio, relation: below, value: 0.005},
              {metric: portfolio_gain, kind: portfolio, relation: above, value: -0.005}]}
  - {kind: statement, say: "{top_gain}",
     claims: [&gain_1 {metric: holding_gain, series: name, operand: x},
              &gain_rank_1 {metric: contribution_rank, series: name, parameters: [1], relation: at_most, value: 1}]}
  - {kind: statement, say: "{top_gain} ，其次是 <name:b> （ {sum_y} ）",
     claims: [*gain_1, *gain_rank_1, &gain_2 {metric: holding_gain, series: b, operand: y},
              &gain_rank_2 {metric: contribution_rank, series: b, parameters: [1], relation: at_most, value: 2}]}
  - {kind: statement, say: "{top_gain} ，其次是 <name:b> （ {sum_y} ） 、 <name:c> （ {sum_z} ）",
     claims: [*gain_1, *gain_rank_1, *gain_2, *gain_rank_2, {metric: holding_gain, series: c, operand: z},
              {metric: contribution_rank, series: c, parameters: [1], relation: at_most, value: 3}]}
  - {kind: statement, say: "{top_loss}",
     claims: [&loss_1 {metric: holding_gain, series: name, operand: x, sign: -1},
              &loss_rank_1 {metric: contribution_rank, series: name, parameters: [-1], relation: at_most, value: 1}]}
  - {kind: statement, say: "{top_loss} ，其次是 <name:b> （ {sum_y} ）",
     claims: [*loss_1, *loss_rank_1, &loss_2 {metric: holding_gain, series: b, operand: y, sign: -1},
              &loss_rank_2 {metric: contribution_rank, series: b, parameters: [-1], relation: at_most, value: 2}]}
  - {kind: statement, say: "{top_loss} ，其次是 <name:b> （ {sum_y} ） 、 <name:c> （ {sum_z} ）",
     claims: [*loss_1, *loss_rank_1, *loss_2, *loss_rank_2, {metric: holding_gain, series: c, operand: z, sign: -1},
              {metric: contribution_rank, series: c, parameters: [-1], relation: at_most, value: 3}]}
  - {kind: statement, say: "持仓仅 <name:name> 一只，共 <number:y> 股，最新价 {sum_x}",
     claims: [{metric: holding_shares, series: name, operand: y}, {metric: close, series: name, operand: x},
              {metric: holdings, kind: portfolio, value: 1}]}
  - {kind: statement, say: "<name:name> 持仓盈利 {sum_x}", claims: [{metric: holding_gain, series: name, operand: x}]}
  - {kind: statement, say: "<name:name> 持仓亏损 {sum_x}", claims: [{metric: holding_gain, series: name, operand: x, sign: -1}]}
  # The columns of a portfolio's table.
  - {kind: term, metric: holding_shares, say: "持股数"}
  - {kind: term, metric: holding_value, say: "持仓市值"}
  - {kind: term, metric: holding_gain, say: "盈亏"}
  - {kind: term, metric: holding_return, say: "盈亏比例"}
  - {kind: term, metric: holding_gain_on_cost, say: "持仓盈亏"}
