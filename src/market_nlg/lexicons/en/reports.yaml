# How English reports speak. docs/reports.md explains the sections. Of several wordings, each is used in turn.
report:
  longest: 2000           # characters, which come to about 370 words
  order: [SPX, DJI, IXIC, RUT, NDX, GSPTSE, FTSE, GDAXI, FCHI, N225, TOPIX, HSI, SSEC, CSI300, SZSC, KS11, AXJO,
          EURUSD, USDJPY, GBPUSD, CL=F, BZ=F, GC=F]
  stop: .
  # What may open a sentence.
  contrast: "but "
  abroad: "elsewhere, "
  other_markets: "in other markets, "
  wider_market: "in the wider market, "
  lists: {any: [", ", " and "], positions: [", ", ", while "]}   # what stands between the parts of a sentence, and before the last
  nicknames: {Wall St: S&P 500, Wall Street: S&P 500}   # names that suit a headline, but have no points
  currencies: {}          # what a portfolio's currency is called, where not by its code
  articles: {index: "the ", rate: "the "}
  subject: <name>
  pronouns: {any: it}
  nouns: {stock: the stock, fund: the fund}   # for the only subject of a report, once it has been named
  agreement:
    singular: {its: its, is: is, was: was, has: has}
    plural: {its: their, is: are, was: were, has: have}
  units:
    day: {periodic: daily, run: day}
    week: {periodic: weekly, run: week}
    month: {periodic: monthly, run: month}
    quarter: {periodic: quarterly, run: quarter}
    year: {periodic: annual, run: year}
  # The last day, week, month, quarter or year that moved further.
  then: {day: <since:since>, week: <since:since>, month: <since:month>, quarter: <since:month>, year: <since:year>}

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
      week: &week ["for the week, ", "over the week, "]
      month: &month ["in <day:month>, ", "for the month, "]
      quarter: &quarter ["in the <day:quarter> quarter, ", "for the quarter, "]
      year: &year ["in <day:year>, ", "for the year, "]
      day_so_far: "so far today, "
      week_so_far: ["so far this week, ", "week to date, "]
      month_so_far: ["so far this month, ", "month to date, "]
      quarter_so_far: ["so far this quarter, ", "quarter to date, "]
      year_so_far: ["so far this year, ", "year to date, "]
    # A move names a day after its figures, and a longer period before them.
    weekday: {day: " on <day:weekday>", day_so_far: " on <day:weekday>"}
    recap: {week: *week, month: *month, quarter: *quarter, year: *year}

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
    # What a recap's headline adds.
    record_headline: ", ends at a record high"
    extreme_headline: {up: ", hits <reach:span> closing high", down: ", hits <reach:span> closing low"}
    extreme_known_headline: {up: ", highest close in at least <years:digits> years", down: ", lowest close in at least <years:digits> years"}
    year_extreme_headline: {up: ", hits 52-week closing high", down: ", hits 52-week closing low"}
    streak_headline: {up: ", <length:nth> straight <periodic> gain", down: ", <length:nth> straight <periodic> loss"}
    snap_headline: {up: ", snaps <length:digits>-<run> losing streak", down: ", snaps <length:digits>-<run> winning streak"}
    biggest_headline: {up: ", biggest <periodic> gain in <reach:duration>", down: ", biggest <periodic> drop in <reach:duration>"}
    biggest_known_headline:
      up: ", biggest <periodic> gain in at least <years:digits> years"
      down: ", biggest <periodic> drop in at least <years:digits> years"

    move:
      up: &move "<recap><subject> <verb> <change:points>, or <amount:pct>, to <level:price><weekday><aside>"
      down: *move
      flat: &unchanged "<recap><subject> <was> unchanged at <level:price><weekday>"
    move_briefly:
      up: &briefly "<recap><subject> <verb> <amount:value> to <level:price><weekday><aside>"
      down: *briefly
      flat: *unchanged
    move_so_far:
      up:
        - "<opening><subject> <is> up <change:points>, or <amount:pct>, at <level:price><aside>"
        - "<opening><subject> <has> gained <change:points>, or <amount:pct>, to <level:price><aside>"
        - "<opening><subject> <has> risen <change:points>, or <amount:pct>, to <level:price><aside>"
      down:
        - "<opening><subject> <is> down <change:points>, or <amount:pct>, at <level:price><aside>"
        - "<opening><subject> <has> lost <change:points>, or <amount:pct>, to <level:price><aside>"
        - "<opening><subject> <has> fallen <change:points>, or <amount:pct>, to <level:price><aside>"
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
    own_change: {up: &own "<opening><subject> <verb> <amount:value><aside>", down: *own, flat: "<opening><subject> <was> unchanged"}
    own_change_so_far:
      up: "<opening><subject> <is> up <amount:value>"
      down: "<opening><subject> <is> down <amount:value>"
      flat: "<opening><subject> <is> unchanged"
    change: &changed {up: &change "<subject> <verb> <amount:value>", down: *change, flat: "<subject> <was> unchanged"}
    change_so_far:
      up: "<subject> <is> up <amount:value>"
      down: "<subject> <is> down <amount:value>"
      flat: "<subject> <is> unchanged"
    next_change: *changed
    next_change_so_far:
      up: ["<subject> <has> gained <amount:value>", "<subject> <is> up <amount:value>", "<subject> <has> risen <amount:value>"]
      down: ["<subject> <has> lost <amount:value>", "<subject> <is> down <amount:value>", "<subject> <has> fallen <amount:value>"]
      flat: "<subject> <is> unchanged"
    versus: {up: "<subject> outperformed <other> by <gap:gap>", down: "<subject> underperformed <other> by <gap:gap>"}
    versus_so_far: {up: "<subject> <is> outperforming <other> by <gap:gap>", down: "<subject> <is> underperforming <other> by <gap:gap>"}

    # Each kind of news as a sentence, and as an aside to a move.
    record: <subject> closed at a record high
    record_aside: [", a record close", ", a record closing high", ", an all-time closing high"]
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
    range_so_far: <subject> <has> traded between <low:price> and <high:price>
    volume: volume was <volume:volume> shares
    volume_so_far: volume has been <volume:volume> shares
    volume_ratio_only: volume was <ratio:ratio> times the <sessions:digits>-day average
    volume_and_average: volume was <volume:volume> shares, compared with a <sessions:digits>-day average of <average:volume>
    volume_ratio: volume was <volume:volume> shares, <ratio:ratio> times the <sessions:digits>-day average
    touched: &touched {up: <subject> hit a 52-week high during the session, down: <subject> hit a 52-week low during the session}
    touched_in_period: &touched_in_period {up: <subject> set a 52-week high along the way, down: <subject> set a 52-week low during the period}
    touched_in_period_so_far: &touched_so_far
      up: <subject> <has> set a 52-week high along the way
      down: <subject> <has> set a 52-week low during the period
    place_in_year: <subject> <is> <parts>
    below_high: <distance:pct> below <its> 52-week high of <extreme:price>
    above_low: <distance:pct> above <its> 52-week low of <extreme:price>

    # A watchlist.
    most_kicker: {up: watchlist mostly higher<when>, down: watchlist mostly lower<when>}
    all_kicker: {up: watchlist higher across the board<when>, down: watchlist lower across the board<when>}
    mixed_kicker: watchlist mixed<when>
    breadth: <opening><parts>
    one_of_total_so_far: {up: one of the <total:count> stocks is up, down: one of the <total:count> stocks is down}
    one_of_total: &of_total {up: <count:count> of the <total:count> stocks rose, down: <count:count> of the <total:count> stocks fell}
    count_of_total: *of_total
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
    new_extreme: {up: <subject> hit a 52-week high, down: <subject> hit a 52-week low}
    new_extremes: {up: <parts> hit 52-week highs, down: <parts> hit 52-week lows}
    new_extreme_in_session: *touched
    new_extremes_in_session: {up: <parts> hit 52-week highs during the session, down: <parts> hit 52-week lows during the session}
    new_extreme_in_period: *touched_in_period
    new_extreme_in_period_so_far: *touched_so_far
    new_extremes_in_period: {up: <parts> set 52-week highs along the way, down: <parts> set 52-week lows during the period}
    new_extremes_in_period_so_far: {up: <parts> have set 52-week highs along the way, down: <parts> have set 52-week lows during the period}
    many_extremes_in_period_so_far:
      up: a total of <count:count> stocks, including <parts>, have hit 52-week highs
      down: <parts> are among <count:count> stocks that have hit 52-week lows
    many_extremes_in_period: &many
      up: a total of <count:count> stocks, including <parts>, hit 52-week highs
      down: <parts> were among <count:count> stocks that hit 52-week lows
    many_extremes: *many
    heavy_volume: <opening><parts>
    heavy: <subject> traded <ratio:ratio> times <its> <sessions:digits>-day average volume
    heavy_too: <name> <ratio:ratio> times

    # Holdings.
    whole_portfolio: the portfolio
    currency_part: the <currency> portfolio
    other_part: the rest of the portfolio
    kicker: {up: "<bare_holder> up <percent:pct><when>", down: "<bare_holder> down <percent:pct><when>", flat: <bare_holder> flat<when>}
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
    contributions_alone:
      up: <holding> contributed the most, with a gain of <gain:money>
      down: the biggest drag was <holding>, with a loss of <gain:money>
    # The holdings that worked against the total.
    offsets:
      up: on the other side, the largest gain came from <holding> (<gain:money>), followed by <parts>
      down: on the other side, the largest loss came from <holding> (<gain:money>), followed by <parts>
    offsets_alone:
      up: on the other side, the largest gain came from <holding> (<gain:money>)
      down: on the other side, the largest loss came from <holding> (<gain:money>)
    sole_holding: it consists of <shares:digits> shares of <name>, last priced at <level:price>
    positions: <parts>
    position: {up: the position in <holding> gained <gain:money>, down: the position in <holding> lost <gain:money>}
    one_contribution:
      up: the only gain, of <gain:money>, came from <holding>
      down: the only loss, of <gain:money>, came from <holding>
    contribution: <holding> (<gain:money>)
    portfolio_versus: {up: <holder> beat <other> by <gap:gap>, down: <holder> trailed <other> by <gap:gap>}
    portfolio_versus_so_far: {up: <holder> is beating <other> by <gap:gap>, down: <holder> is trailing <other> by <gap:gap>}
    on_cost:
      up: the holdings are worth <gain:money>, or <percent:pct>, more than they cost
      down: the holdings are worth <gain:money>, or <percent:pct>, less than they cost

  kicker_join: "; "
  kicker_contrast: ", but "
  dateline:
    day: <day:weekday> <day:fulldate>
    week: &as_of As of <day:fulldate>
    month: *as_of
    quarter: *as_of
    year: *as_of
  notes:
    several: <count:count> symbols (<names>)
    many: <count:count> symbols (among them <names>)
    no_price: There is no price on <day:date> for <names>.
    holiday: There was no trading in <names> on <day:weekday>, a market holiday.
    no_change: No change is given for <names>, for lack of an earlier price to compare with.
    possible_split: No change is given for <names>, because of a possible split or bonus issue.
    unreadable: The prices of <names> could not be read.
    unchecked: A sentence on <names> was left out, because it could not be checked.
    table_only: For length, the text leaves out <names>.
    not_valued: The totals leave out <names>, for lack of a usable price.
    last_price: The totals count <names> at the last known price, with no gain or loss for the period.
    no_cost: The unrealized result leaves out <names>, for lack of a cost.
  table:
    total: Total
    columns: {name: Name, shares: Shares held, last: Last price, value: Position value, change: Change on the day, gain: P&L on the day,
              percent: "% change on the day", return: P&L % on the day, year: Year to date, on_cost: Unrealized P&L}
    periods:
      week: {change: Weekly change, percent: Weekly % change, gain: P&L this week, return: P&L % this week}
      month: {change: Monthly change, percent: Monthly % change, gain: P&L this month, return: P&L % this month}
      quarter: {change: Quarterly change, percent: Quarterly % change, gain: P&L this quarter, return: P&L % this quarter}
      year: {change: Annual change, percent: Annual % change, gain: P&L this year, return: P&L % this year}
  chart: {rising: green, bars: The change of each series, closes: Closing prices}

subjects:
  CHINEXT: {name: ChiNext}

# How the checker reads the sentences that only a report has. docs/lexicon.md explains the patterns.
words:
  currency_code: ["AED|ARS|AUD|BRL|CAD|CHF|CLP|CNH|CNY|COP|CZK|DKK|EGP|EUR|GBP|HKD|HUF|IDR|ILS|INR|ISK|JPY|KES|KRW|KWD|MXN|MYR|NGN|NOK|NZD",
                  "PEN|PHP|PKR|PLN|QAR|RON|RUB|SAR|SEK|SGD|THB|TRY|TWD|USD|USDT|VND|ZAR"]
  holder: ["the [{currency_code}|rest of the] portfolio"]
  sum_before: ["[HK|US] $|€|£|¥"]
  sum_after: ["pence|yen|yuan|dollars|euros|pounds|{currency_code}"]
  sum_x: ["[{sum_before}] <number:x> [{sum_after}]"]
  sum_y: ["[{sum_before}] <number:y> [{sum_after}]"]
  sum_z: ["[{sum_before}] <number:z> [{sum_after}]"]
  percent_of: ["<number:percent> (%|pct|per cent)"]
  breadth_up: [rises, gains, advances, "[is] up"]
  breadth_down: [falls, declines, "[is] down"]
  top_gain: ["<name:name> contributed the most , with a gains of {sum_x}", "the largest gains came from <name:name> \\( {sum_x} \\)"]
  top_loss: ["the biggest drags is <name:name> , with a loss of {sum_x}", "the largest loss came from <name:name> \\( {sum_x} \\)"]

phrases:
  - {kind: filler, say: "elsewhere ,|in other markets ,|in the wider market ,|on the other side ,"}

  # A watchlist.
  - {kind: statement, say: "watchlist mostly higher",
     claims: [{metric: advancers, kind: breadth, relation: above, operand: {metric: decliners}},
              {metric: advancers, kind: breadth, relation: above, operand: {metric: unchanged}}]}
  - {kind: statement, say: "watchlist mostly lower",
     claims: [{metric: decliners, kind: breadth, relation: above, operand: {metric: advancers}},
              {metric: decliners, kind: breadth, relation: above, operand: {metric: unchanged}}]}
  - {kind: statement, say: "watchlist higher across the board",
     claims: [{metric: advancers, kind: breadth, relation: at_least, operand: {metric: watched}}]}
  - {kind: statement, say: "watchlist lower across the board",
     claims: [{metric: decliners, kind: breadth, relation: at_least, operand: {metric: watched}}]}
  - {kind: statement, say: "watchlist mixed",
     claims: [{metric: advancers, kind: breadth, relation: above, value: 0}, {metric: decliners, kind: breadth, relation: above, value: 0}]}
  - {kind: statement, role: verb, say: "[has] sets [a] <number:weeks> week high along the way",
     claims: [{metric: new_extreme, parameters: [1, weeks], value: 1}]}
  - {kind: statement, role: verb, say: "[has] sets [a] <number:weeks> week low during the period",
     claims: [{metric: new_extreme, parameters: [-1, weeks], value: 1}]}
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
  - {kind: statement, say: ["[a total of] <number:x> stocks hits <number:weeks> week high , among them <name:name> , <name:b> and <name:c>",
                            "[a total of] <number:x> stocks , including <name:name> , <name:b> and <name:c> , [has] hits <number:weeks> week high"],
     claims: [{metric: new_extremes, kind: breadth, parameters: [1, weeks], operand: x},
              {metric: new_extreme, series: name, parameters: [1, weeks], value: 1},
              {metric: new_extreme, series: b, parameters: [1, weeks], value: 1},
              {metric: new_extreme, series: c, parameters: [1, weeks], value: 1}]}
  - {kind: statement, say: "<name:name> , <name:b> and <name:c> is among <number:x> stocks that [has] hits <number:weeks> week low",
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
  - {kind: statement, say: "volume is <number:x> times the <number:days> day average",
     claims: [{metric: volume_ratio, parameters: [days], operand: x}]}

  # Holdings. With none given, each of these is unverifiable.
  - {kind: statement, say: "[{currency_code}|rest of the] portfolio up {percent_of}",
     claims: [{metric: portfolio_return, kind: portfolio, operand: percent}]}
  - {kind: statement, say: "{holder} [has] gains {sum_x} , or {percent_of}",
     claims: [{metric: portfolio_gain, kind: portfolio, operand: x},
              {metric: portfolio_return, kind: portfolio, operand: percent}]}
  - {kind: statement, say: "(for a total value of|{holder} is worth) {sum_x}",
     claims: [{metric: portfolio_value, kind: portfolio, operand: x}]}
  - {kind: statement, say: "{holder} (beats|is beating) [the] <name:name> by <number:x> percentage point",
     claims: [{metric: portfolio_excess, kind: portfolio, series: name, operand: x}]}
  - {kind: statement, say: ["the gains on cost stands at {sum_x} , or {percent_of}", "the holdings is worth {sum_x} , or {percent_of} , more than they cost"],
     claims: [{metric: portfolio_gain_on_cost, kind: portfolio, operand: x},
              {metric: portfolio_return_on_cost, kind: portfolio, operand: percent}]}
  - {kind: statement, say: "the only gains , of {sum_x} , came from <name:name>",
     claims: [{metric: holding_gain, series: name, operand: x},
              {metric: contributors, kind: portfolio, parameters: [1], value: 1}]}
  - {kind: statement, say: "[{currency_code}|rest of the] portfolio down {percent_of}",
     claims: [{metric: portfolio_return, kind: portfolio, operand: percent, sign: -1}]}
  - {kind: statement, say: "{holder} [has] loses {sum_x} , or {percent_of}",
     claims: [{metric: portfolio_gain, kind: portfolio, operand: x, sign: -1},
              {metric: portfolio_return, kind: portfolio, operand: percent, sign: -1}]}
  - {kind: statement, say: "(for a net value of|{holder} is worth) minus {sum_x}",
     claims: [{metric: portfolio_value, kind: portfolio, operand: x, sign: -1}]}
  - {kind: statement, say: "{holder} (trails|is trailing) [the] <name:name> by <number:x> percentage point",
     claims: [{metric: portfolio_excess, kind: portfolio, series: name, operand: x, sign: -1}]}
  - {kind: statement, say: ["the loss on cost stands at {sum_x} , or {percent_of}", "the holdings is worth {sum_x} , or {percent_of} , less than they cost"],
     claims: [{metric: portfolio_gain_on_cost, kind: portfolio, operand: x, sign: -1},
              {metric: portfolio_return_on_cost, kind: portfolio, operand: percent, sign: -1}]}
  - {kind: statement, say: "the only loss , of {sum_x} , came from <name:name>",
     claims: [{metric: holding_gain, series: name, operand: x, sign: -1},
              {metric: contributors, kind: portfolio, parameters: [-1], value: 1}]}
  - {kind: statement, say: "({holder} [has] (broke|broken) even|[{currency_code}|rest of the] portfolio flat)",
     claims: [{metric: portfolio_gain, kind: portfolio, relation: below, value: 0.005},
              {metric: portfolio_gain, kind: portfolio, relation: above, value: -0.005}]}
  - {kind: statement, say: "{top_gain}",
     claims: [&gain_1 {metric: holding_gain, series: name, operand: x},
              &gain_rank_1 {metric: contribution_rank, series: name, parameters: [1], relation: at_most, value: 1}]}
  - {kind: statement, say: "{top_gain} , followed by <name:b> \\( {sum_y} \\)",
     claims: [*gain_1, *gain_rank_1, &gain_2 {metric: holding_gain, series: b, operand: y},
              &gain_rank_2 {metric: contribution_rank, series: b, parameters: [1], relation: at_most, value: 2}]}
  - {kind: statement, say: "{top_gain} , followed by <name:b> \\( {sum_y} \\) and <name:c> \\( {sum_z} \\)",
     claims: [*gain_1, *gain_rank_1, *gain_2, *gain_rank_2, {metric: holding_gain, series: c, operand: z},
              {metric: contribution_rank, series: c, parameters: [1], relation: at_most, value: 3}]}
  - {kind: statement, say: "{top_loss}",
     claims: [&loss_1 {metric: holding_gain, series: name, operand: x, sign: -1},
              &loss_rank_1 {metric: contribution_rank, series: name, parameters: [-1], relation: at_most, value: 1}]}
  - {kind: statement, say: "{top_loss} , followed by <name:b> \\( {sum_y} \\)",
     claims: [*loss_1, *loss_rank_1, &loss_2 {metric: holding_gain, series: b, operand: y, sign: -1},
              &loss_rank_2 {metric: contribution_rank, series: b, parameters: [-1], relation: at_most, value: 2}]}
  - {kind: statement, say: "{top_loss} , followed by <name:b> \\( {sum_y} \\) and <name:c> \\( {sum_z} \\)",
     claims: [*loss_1, *loss_rank_1, *loss_2, *loss_rank_2, {metric: holding_gain, series: c, operand: z, sign: -1},
              {metric: contribution_rank, series: c, parameters: [-1], relation: at_most, value: 3}]}
  - {kind: statement, say: "it consists of <number:y> shares of <name:name> , last priced at {sum_x}",
     claims: [{metric: holding_shares, series: name, operand: y}, {metric: close, series: name, operand: x},
              {metric: holdings, kind: portfolio, value: 1}]}
  - {kind: statement, say: "the position in <name:name> gains {sum_x}", claims: [{metric: holding_gain, series: name, operand: x}]}
  - {kind: statement, say: "the position in <name:name> loses {sum_x}", claims: [{metric: holding_gain, series: name, operand: x, sign: -1}]}
  # The columns of a portfolio's table.
  - {kind: term, metric: holding_shares, say: "shares held"}
  - {kind: term, metric: holding_value, say: "position value"}
  - {kind: term, metric: holding_gain, say: "P&L"}
  - {kind: term, metric: holding_return, say: "P&L %"}
  - {kind: term, metric: holding_gain_on_cost, say: "unrealized P&L"}
