style:
  pct: "{}%"
  decimals: 2
  prices: {index: "{}点", currency: "{}", CNY: "{}元", USD: "{}美元", JPY: "{}日元", HKD: "{}港元"}
  thousands: ""
  large_numbers: []
  spell_up_to: 10
  case: sentence
  max_length: 60
  max_clauses: 2
  space: ""
  join: ，
  span: "{count}{unit}"
  duration: "{count}{units}"
  one_unit: "{count}{unit}"
  at_least: "至少{}"
  units: {day: 日, week: 周, month: 个月, year: 年}
  plural_units: {day: 日, week: 周, month: 个月, year: 年}
  ordinals: {other: "{}"}
  months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
  day_of_month: "{month}{day}日"
  month_of_year: "{year}年{month}"
  plural_name: ""
  small_words: []

rewrites: {}
