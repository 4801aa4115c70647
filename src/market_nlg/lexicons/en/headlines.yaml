# What is written with no model's help, by topic: the fallback's parts, and the clause for a source.
sentences:
  up: "<name> rises <amount:pct>"
  down: "<name> falls <amount:pct>"
  flat: "<name> flat"
  resumed_up: "<name> up <resumed:pct> since it last traded on <resumed:date>"
  resumed_down: "<name> down <resumed:pct> since it last traded on <resumed:date>"
  resumed_flat: "<name> flat since it last traded on <resumed:date>"
  gap_up: "<name> up <resumed:pct> since <resumed:date>"
  gap_down: "<name> down <resumed:pct> since <resumed:date>"
  gap_flat: "<name> flat since <resumed:date>"
  limit_up: ", limit-up"
  limit_down: ", limit-down"
  record: " to record high"
  extreme_up: " to <extreme:span> high"
  extreme_down: " to <extreme:span> low"
  streak_up: " in <streak:nth> straight gain"
  streak_down: " in <streak:nth> straight loss"
  snap_up: ", snaps <snap:count>-day winning streak"
  snap_down: ", snaps <snap:count>-day losing streak"
  biggest_up: ", biggest gain in <biggest:duration>"
  biggest_down: ", biggest fall in <biggest:duration>"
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
# Where the data ends before a high or low does, its period becomes "at least".
at_edge:
  "<extreme:span> (closing )?(high|peak)s?( close)?": "highest in <extreme:duration>"
  "<extreme:span> (closing )?(low|trough)s?( close)?": "lowest in <extreme:duration>"
  "\\b(a|new|fresh) (?=(high|low)est)": ""
  "since <(extreme|biggest):since>": "in <\\1:duration>"

# Regular expressions on a phrase as a model would write it, which keep its wording fluent.
editing:
  never_write: ['\ba <', '\b(new|fresh|its|their|another|most|easier|records|tad|touch|bit|intraday)\b', 'sells-off', '>-straight', '\b(wk|mth|yr|qtr)s?\b', 'adds (gain|loss)',
                '(weekly|monthly|daily|biggest|best|worst|straight) (gains|losses|falls|declines)', 'posts \w+s for', '^ (posts|books|scores|logs|notches|suffers) (a )?(\w+ )?(gains?|loss|losses)$(?<!weekly gain)(?<!weekly loss)', 'stalls', 'extends falls', 'has <', 'territory', 'session$(?<!> session)(?<!straight session)', 'first|1st', '^, an? ', 'closing$', 'trading', '^ (erases|wipes out) (week|month)', 'rebound$', '^ (produces|after|stays)\b(?! <)', '^ (makes|manages|caps|eyes|with|tops record|closes out)', 'note$', '^ (strong|weak|soft|barely|firmly|keeps|continues)\b',
                '^ \w+ (winning |losing )?(streak|run)$',
                '^, <streak:nth>( straight)? (day|session)$', '(high|low)s$(?<!session highs)(?<!session lows)(?<!off highs)(?<!off lows)']
  takes_no_amount: ['ground|slightly|sharply|modestly|marginally|ekes|territory', '(er|tive)$']
  never_after_amount: ['^ (for <streak|above|below|over|under|past|through|further|again|sharply|slightly|modestly)']
