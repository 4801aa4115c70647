# What is written with no model's help: the move by formula and direction, and then the words for each topic.
sentences:
  up: "<name> rises <amount:pct>"
  down: "<name> falls <amount:pct>"
  flat: "<name> flat"
  open_up: "<name> opens up <amount:pct>"
  open_down: "<name> opens down <amount:pct>"
  open_flat: "<name> opens flat"
  level_up: "<name> rises <amount:points> to <level:price>"
  level_down: "<name> falls <amount:points> to <level:price>"
  level_flat: "<name> unchanged at <level:price>"
  resumed_up: "<name> up <resumed:pct> since it last traded on <resumed:date>"
  resumed_down: "<name> down <resumed:pct> since it last traded on <resumed:date>"
  resumed_flat: "<name> flat since it last traded on <resumed:date>"
  gap_up: "<name> up <resumed:pct> since <resumed:date>"
  gap_down: "<name> down <resumed:pct> since <resumed:date>"
  gap_flat: "<name> flat since <resumed:date>"
  gap_open_up: "<name> opens up <resumed:pct> since <resumed:date>"
  gap_open_down: "<name> opens down <resumed:pct> since <resumed:date>"
  gap_open_flat: "<name> opens flat since <resumed:date>"
  limit_up: ", limit-up"
  limit_down: ", limit-down"
  ex_dividend: ", ex-dividend"
  record: " to record high"
  record_aside: ", a record high"
  first_close: " to first close above <crossing:price>"
  first_close_aside: ", first close above <crossing:price>"
  milestone_up: ", first close above <crossing:price> since <milestone:since>"
  milestone_down: ", first close below <crossing:price> since <milestone:since>"
  crossing_up: ", tops <crossing:price>"
  crossing_down: ", breaks below <crossing:price>"
  extreme_up: " to <extreme:span> high"
  extreme_down: " to <extreme:span> low"
  extreme_up_aside: ", highest in <extreme:duration>"
  extreme_down_aside: ", lowest in <extreme:duration>"
  streak_up: " in <streak:nth> straight gain"
  streak_down: " in <streak:nth> straight loss"
  snap_up: ", snaps <snap:count>-day winning streak"
  snap_down: ", snaps <snap:count>-day losing streak"
  biggest_up: ", biggest gain in <biggest:duration>"
  biggest_down: ", biggest fall in <biggest:duration>"
  week_up: ", up <week:pct> on the week"
  week_down: ", down <week:pct> on the week"
  month_up: ", up <month:pct> for the month"
  month_down: ", down <month:pct> for the month"
  quarter_up: ", up <quarter:pct> for the quarter"
  quarter_down: ", down <quarter:pct> for the quarter"
  annual_up: ", up <annual:pct> for the year"
  annual_down: ", down <annual:pct> for the year"
sources:
  currency_up: [" as <currency> strengthens", " as <currency> firms"]
  currency_down: [" as <currency> weakens", " as <currency> softens"]
  currency_up_opposed: [" despite stronger <currency>", " despite firmer <currency>"]
  currency_down_opposed: [" despite weaker <currency>", " despite softer <currency>"]
  market_up: [" as <market> gains", " as <market> advances"]
  market_down: [" as <market> declines", " as <market> retreats"]
  market_up_earlier: [" after <market> gains", " after <market> advance"]
  market_down_earlier: [" after <market> losses", " after <market> decline"]
  market_up_opposed: [" despite <market> rise"]
  market_down_opposed: [" despite <market> fall"]
# Where nothing in the prices beats a high or a low, no date can be given for it.
at_edge:
  "since <extreme:since>": "in <extreme:duration>"
# What follows the subject's name, by a regular expression on the words after it.
after_subject: {}
# The series whose moves may be told in whole points, by their codes.
whole_points: []

# The topics that a phrase needs beside its truth, by regular expressions on it. They hold for a model of any age.
needs:
  huge: ['\b(plunges|plummets|dives|tanks|crashes|soars|rockets)\b']
  ordinary: ['^ (slides|sags|falters|stumbles|wilts|droops|retreats|weakens|softens|declines|advances|firms|strengthens)$',
             '^ (weaker|softer|firmer|stronger|positive|negative|off)$', '^ (pulls|falls|claws) back|ground$', '^ (moves|heads|pushes|claws) (up|down|higher|lower)']

# Regular expressions on a phrase as a model would write it, which keep its wording fluent.
editing:
  never_write: ['\ba <', '\b(new|fresh|its|their|another|most|easier|records|tad|touch|bit|intraday)\b', 'sells-off', '>-straight', '\b(wk|mth|yr|qtr)s?\b', 'adds (gain|loss)',
                '(weekly|monthly|daily|biggest|best|worst|straight) (gains|losses|falls|declines)', 'posts \w+s for', '^ (posts|books|scores|logs|notches|suffers) (a )?(\w+ )?(gains?|loss|losses)$(?<!weekly gain)(?<!weekly loss)', 'stalls', 'extends falls', 'has <', 'territory', 'session$(?<!> session)(?<!straight session)', 'first (?!close)|1st', '^, an? ', 'closing$', 'trading', '^ (erases|wipes out) (week|month)', 'rebound$', '^ (produces|after|stays)\b(?! <)', '^ (makes|manages|caps|eyes|with|tops record|closes out)', 'note$', '^ (strong|weak|soft|barely|firmly|keeps|continues)\b',
                '^ \w+ (winning |losing )?(streak|run)$', '^[^<]*\b(week|month|quarter|year)(ly)?\b[^<]*$',
                '^, <streak:nth>( straight)? (day|session)$', '(high|low)s$(?<!session highs)(?<!session lows)(?<!off highs)(?<!off lows)']
  takes_no_amount: ['ground|slightly|sharply|modestly|marginally|ekes|territory', '(er|tive)$']
  never_after_amount: ['^ (for <streak|above|below|over|under|past|through|further|again|sharply|slightly|modestly)']

style:
  prices: {rate: "{}%"}

phrases:
  - {kind: level, sense: first, say: "to [its] first closes @closed {beyond} {level} [{reach}]"}
  - {kind: level, sense: first, role: aside, say: "[its] first closes @closed {beyond} {level} [{reach}]"}
