# A model-written grammar that words a headline's true claims in Japanese, in the patterns of Tokyo's market desks.
# Each slot gives at most one clause, from its first entry that applies: one whose `told` topics the journalist
# told, whose `if` topics hold, and none of whose `unless` topics were told. `share` is the chance that it is used.
# {way} and {back} are up and down, or down and up.
words:
  up: {高: 高, 続: 続伸, 反: 反発, 動: 上昇, 値動: 値上がり, 値: 高値, 率: 上昇率, 幅: 上げ, 急: 急伸, 暴: 急騰, 越: 台を回復, 抜: を突破, 止: 下げ渋る, 縮: 下げ幅縮小}
  down: {高: 安, 続: 続落, 反: 反落, 動: 下落, 値動: 値下がり, 値: 安値, 率: 下落率, 幅: 下げ, 急: 急落, 暴: 急落, 越: 割れ, 抜: を割り込む, 止: 伸び悩む, 縮: 上げ幅縮小}
slots:
  - - {told: [open, flat], if: [exchange], say: [横ばいで始まる, 小動きで寄り付く]}
    - {told: [open, "{way}"], if: ["continue_{way}", exchange], say: ["{続}で寄り付く", "{続}で寄り付く", "{続}して始まる"]}
    - {told: [open, "{way}"], if: ["reverse_{way}", exchange], say: ["{反}で寄り付く", "{反}で寄り付く", "{反}して始まる"]}
    - {told: ["streak_{way}"], say: ["<streak:count>日{続}"]}
    - {told: ["snap_{back}"], if: ["reverse_{way}"], say: ["<snap:nth>日ぶり{反}", "<snap:nth>日ぶり{反}", "<snap:nth>営業日ぶり{反}"]}
    - {told: ["{way}"], if: ["snap_{back}", "reverse_{way}"], share: 0.5, say: ["<snap:nth>日ぶり{反}"]}
    - {told: [flat], say: [横ばい, ほぼ横ばい, 小動き]}
    - {told: ["pare_{way}"], say: ["{止}", "{縮}"]}
    - {told: ["turn_{way}"], say: ["{幅}に転じる", "{動}に転じる"]}
    - {told: ["extend_{way}"], if: [live], share: 0.7, say: ["{幅}幅拡大", "{幅}幅を広げる"]}
    - {told: ["{way}"], if: [huge], share: 0.3, say: ["{暴}"]}
    - {told: ["{way}"], if: [large, "continue_{way}"], share: 0.9, say: ["大幅{続}"]}
    - {told: ["{way}"], if: [large, "reverse_{way}"], share: 0.9, say: ["大幅{反}", "大幅{反}", "急{反}"]}
    - {told: [small], if: ["continue_{way}"], share: 0.8, say: ["小幅{続}", "小幅に{続}"]}
    - {told: [small], if: ["reverse_{way}"], share: 0.8, say: ["小幅{反}", "小{反}"]}
    - {told: ["{way}"], if: ["continue_{way}"], share: 0.9, say: ["{続}"]}
    - {told: ["{way}"], if: ["reverse_{way}"], share: 0.9, say: ["{反}"]}
    - {told: ["extend_{way}"], if: ["continue_{way}"], say: ["{続}"]}
    - {told: ["rebound_{way}"], if: ["reverse_{way}"], say: ["{反}"]}
    - {told: [small], unless: [amount], say: ["小幅{高}", "小幅に{値動}"]}
    - {told: [large], unless: [amount], say: ["大幅{高}", "{急}"]}
    - {told: ["{way}"], unless: [amount], if: [live], say: ["{動}", "{値動}"]}
  - - {told: [], if: ["{way}", points, close, exchange], share: 0.8, say: ["終値<amount:points>{高}", "終値は<amount:points>{高}"]}
    - {told: [], if: ["{way}", points], share: 0.7, say: ["<amount:points>{高}"]}
    - {told: [close], if: ["{way}", amount, exchange], share: 0.6, say: ["終値は<amount:pct>{高}"]}
    - {told: [amount, "{way}"], say: ["<amount:pct>{高}", "<amount:pct>{高}", "<amount:pct>{高}", "<amount:pct>{動}"]}
  - - {told: [record], say: [最高値を更新, 最高値更新, 最高値更新, 史上最高値]}
    - {told: ["extreme_{way}"], if: ["year_{way}"], share: 0.6, say: ["年初来{値}", "年初来{値}を更新"]}
    - {told: ["extreme_{way}"], say: ["<extreme:span>ぶり{値}", "<extreme:span>ぶり{値}", "<extreme:span>ぶりの{値}", "<extreme:since>以来の{値}"]}
    - {told: ["biggest_{way}"], say: ["<biggest:duration>ぶりの{率}", "{率}は<biggest:duration>ぶりの大きさ", "<biggest:since>以来の{率}"]}
    - {told: ["crossing_{way}"], say: ["<crossing:price>{越}", "<crossing:price>{越}", "<crossing:price>{抜}"]}
    - {told: ["week_{way}"], say: ["週間で<week:pct>{高}", "週間では<week:pct>{高}"]}
    - {told: ["month_{way}"], say: ["月間で<month:pct>{高}"]}
    - {told: ["annual_{way}"], say: ["年間で<annual:pct>{高}"]}
