style:
  pct: "{} pct"
  decimals: 1
  prices: {}              # by symbol, kind or currency, as in USD: "${}"
  points: {index: "{} points"}    # a move's unit, where it is not the price's
  percentage_points: "{} percentage points"
  basis_point: "{} basis point"
  basis_points: "{} basis points"
  volumes: {"1000000": "{} million", "1000000000": "{} billion"}
  thousands: ","
  large_numbers: []
  spell_up_to: 0          # 9 writes "three-week high" and "fourth day"
  case: sentence          # sentence, title or upper
  max_length: 100
  max_clauses: 2
  space: " "
  join: ","
  span: "{count}-{unit}"
  duration: "{count} {units}"
  at_least: "{}"
  units: {day: day, week: week, month: month, quarter: quarter, year: year}
  plural_units: {day: days, week: weeks, month: months, quarter: quarters, year: years}
  one_unit: "a {unit}"
  ordinals: {"1": "{}st", "2": "{}nd", "3": "{}rd", "11": "{}th", "12": "{}th", "13": "{}th", other: "{}th"}
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  day_of_month: "{day} {month}"
  month_of_year: "{month} {year}"
  other_years: implied    # named gives the year of last November too
  quarters: [first, second, third, fourth]
  plural_name: "(?i)\\b(shares|stocks|industrials|futures)$"
  small_words: [a, after, as, at, despite, for, in, of, "on", pct, since, the, to]

# What answers and reports write in place of the above, unless a user's file sets it.
prose:
  pct: "{}%"
  decimals: 2
  spell_up_to: 9
  prices: {index: "{}", currency: "{}", rate: "{}%", USD: "${}", EUR: "€{}", JPY: "{} yen", CNY: "{} yuan", HKD: "HK${}",
           GBP: "£{}", pence: "{} pence", cents: "{} cents"}

rewrites:
  # "an 8-day", "an 11-month", "an $18,000" and "an eighth", but "a 110-day".
  '\b([Aa]) (?=\$?(8|1[18](\d{3})*(?!\d))|eigh|eleven)': '\1n '
