# How the metrics find the prices in an answer, in any wording. Each entry is a list of regular expressions, which are
# matched without regard to case.

# After a number, these show that it is no price.
units:
  - '[%％‰]'
  - (per ?cent|pct|bps?|basis points?|points?|times|x|k|m|bn|thousand|million|billion|shares?|lots?)\b
  - (day|session|week|month|quarter|year|hour|minute|period|bar)s?\b
  - (st|nd|rd|th|d|dma|sma|ema|ma)\b
  - '[多余几来]?[日天周月年号時时分成层倍万萬亿億手股个個只次连浪根]|[交小][易时]|週間|营业日|営業日'

# The numbers in these are no prices either: a stock's code, a date, a time, a rank and a ratio.
names:
  - (?<![\d.])\d{6}(?!\d|\.\d)
  - \d{4}[-/]\d\d?[-/]\d\d?|\d\d?:\d\d
  - (\b\d\d? )?\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|(?-i:May)|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)\b( \d\d?\b(?!\.\d))?(,? \d{4}\b)?
  - \b(in|since|during) (19|20)\d\d\b(?![.,]\d)
  - 第\d+|\d+比\d+

# In a clause with one of these, a number may be any size: it is an amount, a reading, a past price or the asker's own.
not_levels:
  - \b(rose|fell|up|down|gain(ed)?|los[st]|profit|by|from|change[ds]?|volume|turnover|cost|bought|paid|rsi|macd|atr|kdj|ratio|beta|p/?e)\b
  - 涨了|跌了|[涨跌从]\d|[涨跌]幅|涨跌|[盈获]利|[亏赚]|成交|换手|成本|买[的入]|量比|市盈率|指标|rsi|macd|atr|kdj

support: ['\bsupport', '\bstop[- ]loss', '\bfloor\b', '支[撑撐]|止损', 'サポート|下値支持']
resistance: ['\bresistance', '\bceiling\b', '压力|阻力|壓力', 'レジスタンス|上値抵抗']
