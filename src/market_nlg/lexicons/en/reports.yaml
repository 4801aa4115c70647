# How English reports speak. docs/reports.md explains the sections. Of several wordings, each is used in turn.
report:
  longest: 2000           # characters, which come to about 370 words
  order: [SPX, DJI, IXIC, RUT, NDX, GSPTSE, FTSE, GDAXI, FCHI, N225, TOPIX, HSI, SSEC, CSI300, SZSC, KS11, AXJO]
  stop: .
  contrast: "but "
  lists: {any: [", ", " and "]}   # what stands between the parts of a sentence, and before the last
  nicknames: {Wall St: S&P 500, Wall Street: S&P 500}   # names that suit a headline, but have no points
  articles: {index: "the ", rate: "the "}
  subject: <name>
  pronouns: {any: it}
  agreement:
    singular: {its: its, is: is, was: was}
    plural: {its: their, is: are, was: were}
  units:
    day: {periodic: daily, run: day}
    week: {periodic: weekly, run: week}
    month: {periodic: monthly, run: month}
    quarter: {periodic: quarterly, run: quarter}
    year: {periodic: annual, run: year}
  # The last day, week, month, quarter or year that moved further.
  then: {day: <since:since>, week: <since:since>, month: <since:month>, quarter: the <since:quarter> quarter of <since:year>, year: <since:year>}

  # Placeholders that name a point's period, such as at the end of a clause or at the start of a sentence.
  times:
    when:
      day: " on <day:weekday>"
      week: " this week"
      month: " in <day:month>"
      quarter: " in the <day:quarter> quarter"
      year: " in <day:year>"
      day_so_far: " on <day:weekday>"
      week_so_far: " so far this week"
      month_so_far: " so far this month"
      quarter_so_far: " so far this quarter"
      year_so_far: " so far this year"
    opening:
      day: "on <day:weekday>, "
      week: "for the week, "
      month: "in <day:month>, "
      quarter: "in the <day:quarter> quarter, "
      year: "for the year, "
      day_so_far: "so far today, "
      week_so_far: "so far this week, "
      month_so_far: "so far this month, "
      quarter_so_far: "so far this quarter, "
      year_so_far: "so far this year, "
    # A move names a day after its figures, and a longer period before them.
    weekday: {day: " on <day:weekday>", day_so_far: " on <day:weekday>"}
    recap: {week: "for the week, ", month: "in <day:month>, ", quarter: "in the <day:quarter> quarter, ", year: "in <day:year>, "}

  verbs:
    up: {plain: [rose, gained, climbed, added, advanced], small: [edged up, inched up, ticked up], large: [jumped, surged, rallied]}
    down: {plain: [fell, lost, dropped, shed, declined], small: [dipped, edged down, slipped], large: [tumbled, sank, slumped]}

  sentences:
    name: <name>
    # The headline, where the comment model has none that opens with the report's period.
    headline:
      up: [<bare_name> gains <amount:value><when>, <bare_name> rises <amount:value><when>]
      down: [<bare_name> loses <amount:value><when>, <bare_name> falls <amount:value><when>]
      flat: <bare_name> unchanged<when>
    headline_so_far: {up: "<bare_name> up <amount:value><when>", down: "<bare_name> down <amount:value><when>", flat: "<bare_name> unchanged<when>"}
    move:
      up: &move "<recap><subject> <verb> <change:points>, or <amount:pct>, to <level:price><weekday><aside>"
      down: *move
      flat: &unchanged "<recap><subject> <was> unchanged at <level:price><weekday>"
    move_briefly:
      up: &briefly "<recap><subject> <verb> <amount:value> to <level:price><weekday><aside>"
      down: *briefly
      flat: *unchanged
    move_so_far:
      up: "<opening><subject> <is> up <change:points>, or <amount:pct>, at <level:price><aside>"
      down: "<opening><subject> <is> down <change:points>, or <amount:pct>, at <level:price><aside>"
      flat: &unchanged_so_far "<opening><subject> <is> unchanged at <level:price>"
    move_briefly_so_far:
      up: "<opening><subject> <is> up <amount:value> at <level:price><aside>"
      down: "<opening><subject> <is> down <amount:value> at <level:price><aside>"
      flat: *unchanged_so_far
    opened:
      up: "<subject> opened up <amount:value> at <level:price><weekday>"
      down: "<subject> opened down <amount:value> at <level:price><weekday>"
      flat: "<subject> opened unchanged at <level:price><weekday>"
    changes: <opening><parts>
    change: {up: &change "<subject> <verb> <amount:value>", down: *change, flat: "<subject> <was> unchanged"}
    change_so_far:
      up: "<subject> <is> up <amount:value>"
      down: "<subject> <is> down <amount:value>"
      flat: "<subject> <is> unchanged"
    versus: {up: "<subject> outperformed <other> by <gap:pp>", down: "<subject> underperformed <other> by <gap:pp>"}
    versus_so_far: {up: "<subject> <is> outperforming <other> by <gap:pp>", down: "<subject> <is> underperforming <other> by <gap:pp>"}

    # Each kind of news as a sentence, and as an aside to a move.
    record: <subject> closed at a record high
    record_aside: [", a record close", ", a record closing high"]
    extreme: {up: "<subject> closed at <its> highest since <since:since>", down: "<subject> closed at <its> lowest since <since:since>"}
    extreme_aside:
      up: [", <its> highest close since <since:since>", ", <its> highest finish since <since:since>"]
      down: [", <its> lowest close since <since:since>", ", <its> lowest finish since <since:since>"]
    year_extreme: {up: <subject> posted a 52-week closing high, down: <subject> posted a 52-week closing low}
    year_extreme_aside: {up: ", a 52-week closing high", down: ", a 52-week closing low"}
    extreme_known:
      up: <subject> closed at <its> highest in at least <years:count> years
      down: <subject> closed at <its> lowest in at least <years:count> years
    extreme_known_aside:
      up: ", <its> highest close in at least <years:count> years"
      down: ", <its> lowest close in at least <years:count> years"
    milestone:
      up: <subject> closed above <level:price> for the first time since <since:since>
      down: <subject> closed below <level:price> for the first time since <since:since>
    milestone_aside:
      up: ", closing above <level:price> for the first time since <since:since>"
      down: ", closing below <level:price> for the first time since <since:since>"
    streak:
      up: [<subject> notched <its> <length:nth> straight <periodic> gain, <subject> posted <its> <length:nth> consecutive <periodic> gain]
      down: [<subject> logged <its> <length:nth> straight <periodic> loss, <subject> posted <its> <length:nth> consecutive <periodic> loss]
    streak_aside:
      up: [", <its> <length:nth> straight <periodic> gain", ", <its> <length:nth> <periodic> gain in a row"]
      down: [", <its> <length:nth> straight <periodic> loss", ", <its> <length:nth> <periodic> decline in a row"]
    snap:
      up: [<subject> snapped a <length:count>-<run> losing streak, <subject> halted a <length:count>-<run> losing streak]
      down: [<subject> snapped a <length:count>-<run> winning streak, <subject> halted a <length:count>-<run> winning streak]
    snap_aside:
      up: [", snapping a <length:count>-<run> losing streak", ", halting a <length:count>-<run> losing streak"]
      down: [", snapping a <length:count>-<run> winning streak", ", halting a <length:count>-<run> winning streak"]
    biggest:
      up: [<subject> posted <its> biggest <periodic> gain since <then>, <subject> logged <its> largest <periodic> gain since <then>]
      down: [<subject> posted <its> biggest <periodic> drop since <then>, <subject> logged <its> steepest <periodic> fall since <then>]
    biggest_aside:
      up: [", <its> biggest <periodic> gain since <then>", ", <its> largest <periodic> gain since <then>"]
      down: [", <its> biggest <periodic> drop since <then>", ", <its> steepest <periodic> fall since <then>"]
    biggest_known:
      up: <subject> posted <its> biggest <periodic> gain in at least <years:count> years
      down: <subject> posted <its> biggest <periodic> drop in at least <years:count> years
    biggest_known_aside:
      up: ", <its> biggest <periodic> gain in at least <years:count> years"
      down: ", <its> biggest <periodic> drop in at least <years:count> years"

    # One series.
    range: <subject> traded between <low:price> and <high:price>
    range_so_far: <subject> has traded between <low:price> and <high:price>
    shares: " shares"
    volume: volume was <volume:volume><shares>
    volume_and_average: volume was <volume:volume><shares>, compared with a <sessions:digits>-day average of <average:volume>
    volume_ratio: volume was <volume:volume><shares>, <ratio:ratio> times the <sessions:digits>-day average
    place_in_year: <subject> <is> <parts>
    below_high: <distance:pct> below <its> 52-week high of <extreme:price>
    above_low: <distance:pct> above <its> 52-week low of <extreme:price>

    # A watchlist.
    breadth_kicker: {up: <count:digits> of <total:digits> stocks up<when>, down: <count:digits> of <total:digits> stocks down<when>}
    all_kicker: {up: all <total:digits> stocks up<when>, down: all <total:digits> stocks down<when>}
    breadth: <opening><parts>
    count_of_total: {up: <count:count> of the <total:count> stocks rose, down: <count:count> of the <total:count> stocks fell}
    count_of_total_so_far: {up: <count:count> of the <total:count> stocks are up, down: <count:count> of the <total:count> stocks are down}
    count: {up: <count:count> rose, down: <count:count> fell, flat: <count:count> were unchanged}
    count_one: {up: one rose, down: one fell, flat: one was unchanged}
    count_so_far: {up: <count:count> are up, down: <count:count> are down, flat: <count:count> are unchanged}
    count_one_so_far: {up: one is up, down: one is down, flat: one is unchanged}
    both: {up: <opening>both stocks rose, down: <opening>both stocks fell, flat: <opening>both stocks were unchanged}
    both_so_far: {up: <opening>both stocks are up, down: <opening>both stocks are down, flat: <opening>both stocks are unchanged}
    all_alike_so_far:
      up: <opening>all <total:count> stocks are up
      down: <opening>all <total:count> stocks are down
      flat: <opening>all <total:count> stocks are unchanged
    all_alike:
      up: <opening>all <total:count> stocks rose
      down: <opening>all <total:count> stocks fell
      flat: <opening>all <total:count> stocks were unchanged
    largest:
      up: <subject> led the gainers, rising <amount:pct> to <level:price>
      down: <subject> led the decliners, falling <amount:pct> to <level:price>
    largest_so_far:
      up: <subject> leads the gainers, up <amount:pct> at <level:price>
      down: <subject> leads the decliners, down <amount:pct> at <level:price>
    runners_up: <parts>
    new_extreme: {up: <opening><parts> hit a 52-week high, down: <opening><parts> hit a 52-week low}
    new_extremes: {up: <opening><parts> hit 52-week highs, down: <opening><parts> hit 52-week lows}
    many_extremes:
      up: <opening>a total of <count:count> stocks hit 52-week highs, among them <parts>
      down: <opening><parts> were among <count:count> stocks that hit 52-week lows
    heavy_volume: <opening><parts>
    heavy: <name> traded <ratio:ratio> times <its> <sessions:digits>-day average volume
    heavy_too: <name> <ratio:ratio> times

    # Holdings.
    whole_portfolio: the portfolio
    currency_part: the <currency> portfolio
    other_part: the rest of the portfolio
    kicker: {up: "portfolio up <percent:pct><when>", down: "portfolio down <percent:pct><when>", flat: portfolio flat<when>}
    portfolio:
      up: <opening><holder> gained <gain:money>, or <percent:pct><aside>
      down: <opening><holder> lost <gain:money>, or <percent:pct><aside>
      flat: <opening><holder> broke even<aside>
    portfolio_so_far:
      up: <opening><holder> has gained <gain:money>, or <percent:pct><aside>
      down: <opening><holder> has lost <gain:money>, or <percent:pct><aside>
      flat: <opening><holder> has broken even<aside>
    value_only: {up: <holder> is worth <value:money>, down: <holder> is worth minus <value:money>}
    worth_aside: {up: ", for a total value of <value:money>", down: ", for a net value of minus <value:money>"}
    contributions:
      up: <holding> contributed the most, with a gain of <gain:money>, followed by <parts>
      down: the biggest drag was <holding>, with a loss of <gain:money>, followed by <parts>
    one_contribution:
      up: the only gain, of <gain:money>, came from <holding>
      down: the only loss, of <gain:money>, came from <holding>
    contribution: <holding> (<gain:money>)
    portfolio_versus: {up: <holder> beat <other> by <gap:pp>, down: <holder> trailed <other> by <gap:pp>}
    on_cost:
      up: the gain on cost stands at <gain:money>, or <percent:pct>
      down: the loss on cost stands at <gain:money>, or <percent:pct>

  kicker_join: "; "
  dateline:
    day: <day:weekday> <day:fulldate>
    week: Week to <day:fulldate>
    month: Month to <day:fulldate>
    quarter: Quarter to <day:fulldate>
    year: Year to <day:fulldate>
  notes:
    several: <count:count> symbols (<names>)
    many: <count:count> symbols (among them <names>)
    no_price: There is no price on <day:date> for <names>.
    no_change: A gap in the prices, or a possible split, hides the change of <names>.
    unreadable: The prices of <names> could not be read.
    unchecked: A sentence on <names> was left out, because it could not be checked.
    table_only: For length, the text leaves out <names>.
    not_valued: The totals leave out <names>, for lack of a price.
    last_price: The totals count <names> at the last known price, with no gain or loss for the period.
    no_cost: The result on cost leaves out <names>, for lack of a cost.
  table:
    total: Total
    columns: {name: Name, shares: Shares, last: Last, value: Value, change: Change, gain: Gain, percent: "% change", year: Year to date, on_cost: Gain on cost}
  chart: {rising: green, bars: The change of each series, closes: Closing prices}

subjects:
  CHINEXT: {name: ChiNext}

# How the checker reads the sentences that only a report has. docs/lexicon.md explains the patterns.
words:
  currency_code: ["AED|ARS|AUD|BRL|CAD|CHF|CLP|CNH|CNY|COP|CZK|DKK|EGP|EUR|GBP|HKD|HUF|IDR|ILS|INR|ISK|JPY|KES|KRW|KWD|MXN|MYR|NGN|NOK|NZD",
                  "PEN|PHP|PKR|PLN|QAR|RON|RUB|SAR|SEK|SGD|THB|TRY|TWD|USD|USDT|VND|ZAR"]
  holder: ["the [{currency_code}|rest of the] portfolio"]
  sum_before: ["[HK|US] $|€|£|¥"]
  sum_after: ["yen|yuan|dollars|euros|pounds|{currency_code}"]
  sum_x: ["[{sum_before}] <number:x> [{sum_after}]"]
  sum_y: ["[{sum_before}] <number:y> [{sum_after}]"]
  sum_z: ["[{sum_before}] <number:z> [{sum_after}]"]
  percent_of: ["<number:percent> (%|pct|per cent)"]
  breadth_up: [rises, gains, advances, "[is] up"]
  breadth_down: [falls, declines, "[is] down"]

phrases:
  # A watchlist.
  - {kind: statement, say: "<number:x> of [the] <number:all> stocks {breadth_up}",
     claims: [{metric: advancers, kind: breadth, operand: x}, {metric: watched, kind: breadth, operand: all}]}
  - {kind: statement, say: "<number:x> of [the] <number:all> stocks {breadth_up} (,|and) <number:y> {breadth_down}",
     claims: [{metric: advancers, kind: breadth, operand: x},
              {metric: watched, kind: breadth, operand: all},
              {metric: decliners, kind: breadth, operand: y}]}
  - {kind: statement, say: "<number:x> of [the] <number:all> stocks {breadth_down}",
     claims: [{metric: decliners, kind: breadth, operand: x}, {metric: watched, kind: breadth, operand: all}]}
  - {kind: statement, say: "<number:x> of [the] <number:all> stocks {breadth_down} (,|and) <number:y> {breadth_up}",
     claims: [{metric: decliners, kind: breadth, operand: x},
              {metric: watched, kind: breadth, operand: all},
              {metric: advancers, kind: breadth, operand: y}]}
  - {kind: statement, say: "and <number:x> is unchanged",
     claims: [{metric: unchanged, kind: breadth, operand: x}]}
  - {kind: statement, say: "all <number:all> stocks {breadth_up}",
     claims: [{metric: advancers, kind: breadth, operand: all}, {metric: watched, kind: breadth, operand: all}]}
  - {kind: statement, say: "both stocks {breadth_up}",
     claims: [{metric: advancers, kind: breadth, value: 2}, {metric: watched, kind: breadth, value: 2}]}
  - {kind: statement, say: "all <number:all> stocks {breadth_down}",
     claims: [{metric: decliners, kind: breadth, operand: all}, {metric: watched, kind: breadth, operand: all}]}
  - {kind: statement, say: "both stocks {breadth_down}",
     claims: [{metric: decliners, kind: breadth, value: 2}, {metric: watched, kind: breadth, value: 2}]}
  - {kind: statement, say: "all <number:all> stocks is unchanged",
     claims: [{metric: unchanged, kind: breadth, operand: all}, {metric: watched, kind: breadth, operand: all}]}
  - {kind: statement, say: "both stocks is unchanged",
     claims: [{metric: unchanged, kind: breadth, value: 2}, {metric: watched, kind: breadth, value: 2}]}
  - {kind: statement, role: verb, say: "(led|leads) the gainers",
     claims: [{metric: rank, value: 1}]}
  - {kind: statement, role: verb, say: "(led|leads) the decliners",
     claims: [{metric: rank_from_worst, value: 1}]}
  - {kind: statement, say: "[a total of] <number:x> stocks hits <number:weeks> week high , among them <name:name> , <name:b> and <name:c>",
     claims: [{metric: new_extremes, kind: breadth, parameters: [1, weeks], operand: x},
              {metric: new_extreme, series: name, parameters: [1, weeks], value: 1},
              {metric: new_extreme, series: b, parameters: [1, weeks], value: 1},
              {metric: new_extreme, series: c, parameters: [1, weeks], value: 1}]}
  - {kind: statement, say: "<name:name> , <name:b> and <name:c> is among <number:x> stocks that hits <number:weeks> week low",
     claims: [{metric: new_extremes, kind: breadth, parameters: [-1, weeks], operand: x},
              {metric: new_extreme, series: name, parameters: [-1, weeks], value: 1},
              {metric: new_extreme, series: b, parameters: [-1, weeks], value: 1},
              {metric: new_extreme, series: c, parameters: [-1, weeks], value: 1}]}
  - {kind: statement, say: "<name:name> trades <number:x> times (its|their) <number:days> day average volume (,|and) <name:b> <number:y> times",
     claims: [{metric: volume_ratio, series: name, parameters: [days], operand: x},
              {metric: volume_ratio, series: b, parameters: [days], operand: y}]}
  - {kind: statement, say: "<name:name> trades <number:x> times (its|their) <number:days> day average volume (,|and) <name:b> <number:y> times and <name:c> <number:z> times",
     claims: [{metric: volume_ratio, series: name, parameters: [days], operand: x},
              {metric: volume_ratio, series: b, parameters: [days], operand: y},
              {metric: volume_ratio, series: c, parameters: [days], operand: z}]}

  # Holdings. With none given, as in `check`, each of these is unverifiable.
  - {kind: statement, say: "portfolio up {percent_of}",
     claims: [{metric: portfolio_return, kind: portfolio, operand: percent}]}
  - {kind: statement, say: "{holder} [has] gains {sum_x} , or {percent_of}",
     claims: [{metric: portfolio_gain, kind: portfolio, operand: x},
              {metric: portfolio_return, kind: portfolio, operand: percent}]}
  - {kind: statement, say: "(for a total value of|{holder} is worth) {sum_x}",
     claims: [{metric: portfolio_value, kind: portfolio, operand: x}]}
  - {kind: statement, say: "{holder} beats [the] <name:name> by <number:x> percentage point",
     claims: [{metric: portfolio_excess, kind: portfolio, operand: x}]}
  - {kind: statement, say: "the gains on cost stands at {sum_x} , or {percent_of}",
     claims: [{metric: portfolio_gain_on_cost, kind: portfolio, operand: x},
              {metric: portfolio_return_on_cost, kind: portfolio, operand: percent}]}
  - {kind: statement, say: "the only gains , of {sum_x} , came from <name:name>",
     claims: [{metric: contribution, series: name, operand: x},
              {metric: contributors, kind: portfolio, parameters: [1], value: 1}]}
  - {kind: statement, say: "<name:name> contributed the most , with a gains of {sum_x} , followed by <name:b> \\( {sum_y} \\)",
     claims: [{metric: contribution, series: name, operand: x},
              {metric: contribution_rank, series: name, parameters: [1], relation: below, value: 2},
              {metric: contribution, series: b, operand: y},
              {metric: contribution_rank, series: b, parameters: [1], relation: below, value: 3}]}
  - {kind: statement, say: "<name:name> contributed the most , with a gains of {sum_x} , followed by <name:b> \\( {sum_y} \\) and <name:c> \\( {sum_z} \\)",
     claims: [{metric: contribution, series: name, operand: x},
              {metric: contribution_rank, series: name, parameters: [1], relation: below, value: 2},
              {metric: contribution, series: b, operand: y},
              {metric: contribution_rank, series: b, parameters: [1], relation: below, value: 3},
              {metric: contribution, series: c, operand: z},
              {metric: contribution_rank, series: c, parameters: [1], relation: below, value: 4}]}
  - {kind: statement, say: "portfolio down {percent_of}",
     claims: [{metric: portfolio_return, kind: portfolio, operand: percent, sign: -1}]}
  - {kind: statement, say: "{holder} [has] loses {sum_x} , or {percent_of}",
     claims: [{metric: portfolio_gain, kind: portfolio, operand: x, sign: -1},
              {metric: portfolio_return, kind: portfolio, operand: percent, sign: -1}]}
  - {kind: statement, say: "(for a net value of|{holder} is worth) minus {sum_x}",
     claims: [{metric: portfolio_value, kind: portfolio, operand: x, sign: -1}]}
  - {kind: statement, say: "{holder} trails [the] <name:name> by <number:x> percentage point",
     claims: [{metric: portfolio_excess, kind: portfolio, operand: x, sign: -1}]}
  - {kind: statement, say: "the loss on cost stands at {sum_x} , or {percent_of}",
     claims: [{metric: portfolio_gain_on_cost, kind: portfolio, operand: x, sign: -1},
              {metric: portfolio_return_on_cost, kind: portfolio, operand: percent, sign: -1}]}
  - {kind: statement, say: "the only loss , of {sum_x} , came from <name:name>",
     claims: [{metric: contribution, series: name, operand: x, sign: -1},
              {metric: contributors, kind: portfolio, parameters: [-1], value: 1}]}
  - {kind: statement, say: "the biggest drags is <name:name> , with a loss of {sum_x} , followed by <name:b> \\( {sum_y} \\)",
     claims: [{metric: contribution, series: name, operand: x, sign: -1},
              {metric: contribution_rank, series: name, parameters: [-1], relation: below, value: 2},
              {metric: contribution, series: b, operand: y, sign: -1},
              {metric: contribution_rank, series: b, parameters: [-1], relation: below, value: 3}]}
  - {kind: statement, say: "the biggest drags is <name:name> , with a loss of {sum_x} , followed by <name:b> \\( {sum_y} \\) and <name:c> \\( {sum_z} \\)",
     claims: [{metric: contribution, series: name, operand: x, sign: -1},
              {metric: contribution_rank, series: name, parameters: [-1], relation: below, value: 2},
              {metric: contribution, series: b, operand: y, sign: -1},
              {metric: contribution_rank, series: b, parameters: [-1], relation: below, value: 3},
              {metric: contribution, series: c, operand: z, sign: -1},
              {metric: contribution_rank, series: c, parameters: [-1], relation: below, value: 4}]}
  - {kind: statement, say: "({holder} [has] (broke|broken) even|portfolio flat)",
     claims: [{metric: portfolio_gain, kind: portfolio, relation: below, value: 0.005},
              {metric: portfolio_gain, kind: portfolio, relation: above, value: -0.005}]}
