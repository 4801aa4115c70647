style:
  pct: "{}%"
  decimals: 1
  prices: {N225: "{}円", DJI: "{}ドル", index: "{}", currency: "{}", JPY: "{}円", USD: "{}ドル", CNY: "{}元"}
  thousands: ""
  large_numbers: [万]
  spell_up_to: 0
  case: sentence
  max_length: 60
  max_clauses: 4
  space: ""
  join: 、
  span: "{count}{unit}"
  duration: "{count}{units}"
  one_unit: "{count}{unit}"
  at_least: "少なくとも{}"
  units: {day: 日, week: 週間, month: カ月, year: 年}
  plural_units: {day: 日, week: 週間, month: カ月, year: 年}
  ordinals: {other: "{}"}
  months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
  day_of_month: "{month}{day}日"
  month_of_year: "{year}年{month}"
  plural_name: ""
  small_words: []

rewrites:
  "^<name>(?!寄り付き|前引け|大引け)": <name>、
  "(\\d)\\.(\\d\\d)円": \1円\2銭
