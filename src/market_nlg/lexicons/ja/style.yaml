style:
  pct: "{}%"
  decimals: 1
  prices: {N225: "{}円", DJI: "{}ドル", index: "{}", currency: "{}", rate: "{}%", JPY: "{}円", USD: "{}ドル", CNY: "{}元",
           pence: "{}ペンス", cents: "{}セント"}
  points: {N225: "{}円", DJI: "{}ドル", index: "{}ポイント"}
  percentage_points: "{}ポイント"
  basis_point: "{}ベーシスポイント"
  basis_points: "{}ベーシスポイント"
  volumes: {}
  thousands: ""
  large_numbers: [万, 億]
  spell_up_to: 0
  case: sentence
  max_length: 60
  max_clauses: 4
  space: ""
  join: 、
  span: "{count}{unit}"
  duration: "{count}{units}"
  one_unit: "{count}{unit}"
  at_least: "{}"
  units: {day: 日, week: 週間, month: カ月, quarter: 四半期, year: 年}
  plural_units: {day: 日, week: 週間, month: カ月, quarter: 四半期, year: 年}
  ordinals: {other: "{}"}
  months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
  weekdays: [月曜日, 火曜日, 水曜日, 木曜日, 金曜日, 土曜日, 日曜日]
  day_of_month: "{month}{day}日"
  month_of_year: "{year}年{month}"
  other_years: named
  quarters: [1～3月期, 4～6月期, 7～9月期, 10～12月期]
  plural_name: ""
  small_words: []

# What answers and reports write in place of the above, unless a user's file sets it.
prose:
  prices: {USDJPY: "{}円", EURJPY: "{}円"}
  decimals: 2

rewrites:
  終値は、: 終値は   # where a headline goes without its figure
  "(\\d)\\.(\\d\\d)円": \1円\2銭
