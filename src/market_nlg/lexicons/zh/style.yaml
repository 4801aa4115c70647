style:
  pct: "{}%"
  decimals: 2
  prices: {index: "{}点", currency: "{}", rate: "{}%", CNY: "{}元", USD: "{}美元", JPY: "{}日元", HKD: "{}港元",
           pence: "{}便士"}
  points: {}
  percentage_points: "{}个百分点"
  basis_point: "{}个基点"
  basis_points: "{}个基点"
  volumes: {"10000": "{}万", "100000000": "{}亿"}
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
  at_least: "{}"
  units: {day: 日, week: 周, month: 个月, quarter: 个季度, year: 年}
  plural_units: {day: 日, week: 周, month: 个月, quarter: 个季度, year: 年}
  ordinals: {other: "{}"}
  months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
  weekdays: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
  day_of_month: "{month}{day}日"
  month_of_year: "{year}年{month}"
  other_years: named
  quarters: [一, 二, 三, 四]
  plural_name: ""
  small_words: []

# What answers and reports write in place of the above, unless a user's file sets it.
prose:
  spell_up_to: 0

rewrites:
  "^<name>，(?=全年|本)": <name>   # a recap's headline opens with the period
