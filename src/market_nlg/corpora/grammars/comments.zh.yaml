# A model-written grammar that words a headline's true claims in Chinese. comments.ja.yaml explains its form.
words:
  up: {涨: 涨, 动: 上涨, 高: 高, 走: 走高, 急: 大涨, 猛: 飙升, 过: 收复, 破: 突破, 窄: 跌幅收窄, 前: 跌}
  down: {涨: 跌, 动: 下跌, 高: 低, 走: 走低, 急: 大跌, 猛: 重挫, 过: 失守, 破: 跌破, 窄: 涨幅收窄, 前: 涨}
slots:
  - - {told: [flat, close], say: [基本收平, 收盘基本持平]}
    - {told: [flat, open], say: [基本平开, 开盘基本持平]}
    - {told: [flat], say: [基本持平, 大致持平]}
    - {told: ["{way}", amount, close], say: ["收{涨}<amount:pct>", "收{涨}<amount:pct>", "收{涨}<amount:pct>", "收盘{涨}<amount:pct>"]}
    - {told: ["{way}", amount, open], say: ["{高}开<amount:pct>", "{高}开<amount:pct>", "开盘{涨}<amount:pct>"]}
    - {told: ["{way}", amount, small], say: ["微{涨}<amount:pct>"]}
    - {told: ["{way}", amount], if: [huge], share: 0.4, say: ["{猛}<amount:pct>"]}
    - {told: ["{way}", amount], if: [large], share: 0.5, say: ["{急}<amount:pct>"]}
    - {told: ["{way}", amount], say: ["{涨}<amount:pct>", "{涨}<amount:pct>", "{涨}<amount:pct>", "{动}<amount:pct>"]}
    - {told: ["{way}", close, small], say: ["小幅收{涨}", "收盘微{涨}"]}
    - {told: ["{way}", close], say: ["收{涨}"]}
    - {told: ["{way}", open], say: ["{高}开", "{高}开", "开盘{动}"]}
    - {told: ["{way}", early], say: ["早盘{动}", "早盘{走}"]}
    - {told: ["{way}"], if: [midday], share: 0.3, say: ["午盘{涨}<amount:pct>", "午盘{动}"]}
    - {told: ["{way}", late], say: ["尾盘{动}", "尾盘{走}"]}
    - {told: ["{way}", small], say: ["小幅{动}", "微{涨}", "小幅{走}"]}
    - {told: ["{way}", large], say: ["{急}"]}
    - {told: ["{way}"], say: ["{动}", "{动}", "{走}"]}
  - - {told: [record], say: [创历史新高, 刷新历史新高]}
    - {told: ["streak_{way}"], say: ["录得<streak:count>连{涨}", "连续<streak:count>日{动}", "连{涨}<streak:count>日"]}
    - {told: ["snap_{back}"], say: ["结束<snap:count>连{前}", "终结<snap:count>连{前}", "结束<snap:count>日连{前}"]}
    - {told: ["extreme_{way}"], if: ["year_{way}"], share: 0.5, say: ["创年内新{高}"]}
    - {told: ["extreme_{way}"], say: ["创<extreme:span>新{高}", "创<extreme:span>新{高}", "创<extreme:span>来新{高}", "创<extreme:since>以来新{高}", "刷新<extreme:span>{高}位"]}
    - {told: ["biggest_{way}"], say: ["创<biggest:duration>最大单日{涨}幅", "创<biggest:since>以来最大单日{涨}幅", "创<biggest:duration>来最大{涨}幅"]}
    - {told: ["crossing_{way}"], say: ["{过}<crossing:price>", "{过}<crossing:price>", "{破}<crossing:price>"]}
    - {told: ["week_{way}"], say: ["本周累{涨}<week:pct>", "本周累计{涨}<week:pct>"]}
    - {told: ["month_{way}"], say: ["本月累{涨}<month:pct>"]}
    - {told: ["annual_{way}"], say: ["全年累{涨}<annual:pct>"]}
    - {told: [rebound_up], say: [反弹]}
    - {told: ["extend_{way}"], if: [live], share: 0.7, say: ["{涨}幅扩大"]}
    - {told: ["extend_{way}"], if: ["continue_{way}"], say: ["延续{涨}势", "续{涨}"]}
    - {told: ["pare_{way}"], say: ["{窄}"]}
    - {told: ["turn_{way}"], say: ["转{涨}", "由{前}转{涨}"]}
