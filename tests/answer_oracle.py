"""A naive second reading of an answer, from plain lists of bars. It shares no code with the package."""

import re
from statistics import mean, median

N = r"(\d[\d,]*(?:\.\d+)?)"
CHINESE_NAMES = {"the latest session's low": "当日最低价", "the latest session's high": "当日最高价"}
CHINESE_NAMES |= {"an earlier swing ": "前期", "average": "均线", "low": "低点", "high": "高点"}


def faults(text, frame, cost=None, asked=None):
    """What is wrong with an answer. Every number in it must be accounted for by a statement that holds."""
    closes = frame["close"].tolist()
    lows, highs = (frame.get(name, frame["close"]).tolist() for name in ("low", "high"))
    volumes = list(frame.get("volume", ()))
    close, wrong, covered = closes[-1], [], set()

    def average(days):
        return mean(closes[-int(days) :])

    def same(shown, value):
        decimals = len(shown.partition(".")[2])
        return abs(number(shown) - value) <= 0.5 * 10**-decimals + 1e-9 * abs(value)

    def number(shown):
        return float(shown.replace(",", ""))

    def percent(a, b):
        return abs(a / b - 1) * 100

    def swings(prices, best):
        prices = prices[-60:]
        return [p for at, p in enumerate(prices) if 3 <= at < len(prices) - 3 and p == best(prices[at - 3 : at + 4])]

    named = {f"the {days}-day average": [average(days)] for days in (5, 10, 20, 60) if days <= len(closes)}
    for days in (20, min(len(closes), 60)):
        named |= {f"the {days}-day low": [min(lows[-days:])], f"the {days}-day high": [max(highs[-days:])]}
    named |= {"the latest session's low": lows[-1:], "the latest session's high": highs[-1:]}
    named |= {"an earlier swing low": swings(lows, min), "an earlier swing high": swings(highs, max)}
    for english, prices in list(named.items()):
        chinese = re.sub(r"the (\d+)-day ", r"\1日", english)
        for word, own in CHINESE_NAMES.items():
            chinese = chinese.replace(word, own)
        named[chinese] = prices
    level_name = "(" + "|".join(named) + ")"

    def level(shown, side, name=None):
        prices = named[name] if name else [price for own in named.values() for price in own]
        return 0 < side * (number(shown) / close - 1) <= 0.15 and any(same(shown, price) for price in prices)

    def side(word):
        if not word.isascii():
            return 1 if re.search("上|高|涨|盈|压力|目标", word) else -1
        return 1 if re.search(r"\b(above|over|up|ahead|gain|gained|rose|higher|resistance|target)\b", word) else -1

    def holds(pattern, test):
        for found in re.finditer(pattern, text.lower()):
            covered.update(range(*found.span()))
            if not test(*found.groups()):
                wrong.append(found[0])

    def moved(word, shown, before):
        return side(word) * (close - before) > 0 and same(shown, percent(close, before))

    holds(
        rf"(?:^|[.,] |and |but )at {N},|(?:price of|gain at|loss at|the day at|traded at|% to|% from) {N}",
        lambda a, b: same(a or b, close),
    )
    holds(rf"looks \w+ at {N}", lambda shown: same(shown, close))
    holds(rf"{N}% (above|below) your cost of {N}", lambda gap, word, c: number(c) == cost and moved(word, gap, cost))
    holds(rf"you are (\w+) {N}% on your cost of {N}", lambda word, gap, c: number(c) == cost and moved(word, gap, cost))
    holds(
        rf"cost of {N} leaves you with a {N}% (\w+)", lambda c, gap, word: number(c) == cost and moved(word, gap, cost)
    )
    holds(rf"(?:right at|level with) your cost of {N}", lambda c: number(c) == cost and percent(close, cost) < 0.06)
    holds(rf"(?:even \w+ a rise of|to gain) {N}%", lambda gap: cost > close and same(gap, percent(cost, close)))

    def bar(low, high, opening):
        return same(low, lows[-1]) and same(high, highs[-1]) and same(opening, frame["open"].iloc[-1])

    holds(rf"range \w+ from {N} to {N} after an open of {N}", bar)
    holds(rf"opened at {N}, with a high of {N} and a low of {N}", lambda opening, high, low: bar(low, high, opening))
    holds(rf"(?:right at|level with) {N}", lambda price: number(price) == asked and percent(close, asked) < 0.06)

    def distance(price, gap, word):
        return number(price) == asked and side(word) * (asked - close) > 0 and same(gap, percent(asked, close))

    holds(rf"{N} is {N}% (above|below) the la", distance)
    holds(rf"reaching {N} \w+ a rise of {N}%", lambda price, gap: distance(price, gap, "above"))
    holds(rf"already above {N}, which is {N}% lower", lambda price, gap: distance(price, gap, "below"))
    holds(
        r"(above|below)(?: both)? its 5-day and 20-day",
        lambda w: all(side(w) * (close - average(d)) > 0 for d in (5, 20)),
    )
    holds(
        rf"\b(above|below|over|under) (?:its|the) (\d+)-day(?: average)?(?: (?:of|at) {N})?(?! and)",
        lambda word, days, shown: (
            side(word) * (close - average(days)) > 0 and (not shown or same(shown, average(days)))
        ),
    )
    holds(
        rf"the (\d+)-day average (?:is|stands) at {N}, (\w+)",
        lambda days, shown, word: same(shown, average(days)) and side(word) * (average(days) - close) > 0,
    )
    holds(rf"(rose|gained|fell|lost) {N}% to", lambda word, gap: moved(word, gap, closes[-2]))
    holds(rf"is (up|down) {N}% on the day", lambda word, gap: moved(word, gap, closes[-2]))
    holds(rf"(\w+) {N}% over the last (\d+)", lambda word, gap, days: moved(word, gap, closes[-1 - int(days)]))
    holds(
        rf"last (\d+) sessions show a (\w+) of {N}%", lambda days, word, gap: moved(word, gap, closes[-1 - int(days)])
    )
    sizes = [percent(now, before) for before, now in zip(closes[-61:], closes[-61:][1:], strict=False)]
    holds(rf"(?:moves it|daily move is) {N}%", lambda shown: same(shown, median(sizes)))
    holds(
        rf"volume was (?:\w+ )?\w+ at {N}, or {N} times its 20-day",
        lambda shown, ratio: (
            same(shown, frame["volume"].iloc[-1]) and same(ratio, number(shown) / mean(frame["volume"][-20:]))
        ),
    )
    holds(
        rf"(support|resistance) (?:is|lies) at {N} \({level_name}", lambda w, shown, name: level(shown, side(w), name)
    )
    holds(rf"(support|resistance) is {level_name} at {N}", lambda w, name, shown: level(shown, side(w), name))
    holds(rf"level (down|up) is {N} \({level_name}", lambda w, shown, name: level(shown, side(w), name))
    holds(rf"(below|above) that \w+ {level_name} at {N}", lambda w, name, shown: level(shown, side(w), name))

    def gapped(word, shown, name, gap):
        return level(shown, side(word), name) and same(gap, percent(number(shown), close))

    holds(
        rf"{level_name} at {N} (?:offers|marks a|gives a) [a-z ]+ {N}% (down|up)", lambda n, s, g, w: gapped(w, s, n, g)
    )
    holds(rf"there is \w+ {N}% (lower|higher) at {N} \({level_name}", lambda g, w, s, n: gapped(w, s, n, g))
    holds(rf"(?:stop level|target) is {N} \({level_name}\), {N}% (\w+)", lambda s, n, g, w: gapped(w, s, n, g))

    def none_within(days, word):
        away = (side(word) * (price / close - 1) for own in named.values() for price in own)
        return int(days) == min(len(closes), 60) and not any(0.006 < share < 0.145 for share in away)

    holds(r"the last (\d+) sessions (?:show|give) no [a-z ]+ within 15% (\w+)", none_within)
    holds(
        rf"(?:stays above|as long as|closes below|close under|only if|entry near) {N}", lambda shown: level(shown, -1)
    )
    holds(rf"(?:back above|stalls under|stalls near|fails at|a close above|clears) {N}", lambda shown: level(shown, 1))

    holds(rf"(?:现价|报|最新价为){N}(?![\d.]*%)", lambda shown: same(shown, close))
    holds(rf"([高低])[于出]您的成本{N}约{N}%", lambda w, c, gap: number(c) == cost and moved(w, gap, cost))
    holds(rf"按成本{N}和现价[\d.]+算，您(\D+){N}%", lambda c, w, gap: number(c) == cost and moved(w, gap, cost))
    holds(rf"与您的成本{N}", lambda c: number(c) == cost and percent(close, cost) < 0.06)
    holds(rf"(?:[本套]需要上涨|要再涨){N}%", lambda gap: cost > close and same(gap, percent(cost, close)))
    holds(rf"您说的{N}比现价[\d.]+([高低]){N}%", lambda price, w, gap: distance(price, gap, w))
    holds(rf"到{N}.要上涨{N}%", lambda price, gap: distance(price, gap, "above"))
    holds(rf"已在{N}之上，回到该价位要跌{N}%", lambda price, gap: distance(price, gap, "below"))
    holds(rf"在您说的{N}附近", lambda price: number(price) == asked and percent(close, asked) < 0.06)
    holds(r"5日和20日均线之?([上下])", lambda w: all(side(w) * (close - average(d)) > 0 for d in (5, 20)))

    def beside(word, days, shown=None):
        return side(word) * (close - average(days)) > 0 and (not shown or same(shown, average(days)))

    holds(rf"正好在(\d+)日均线{N}", lambda days, shown: same(shown, average(days)) and same(shown, close))
    holds(rf"(?<!正好)[在、](\d+)日均线{N}?之?([上下])", lambda days, shown, w: beside(w, days, shown))
    holds(
        rf"(高于|低于|未站上|站上)(\d+)日均线{N}?",
        lambda w, days, shown: beside(w.replace("未站上", "低"), days, shown),
    )
    holds(rf"目前(\d+)日均线在{N}，([高低])", lambda days, shown, w: beside("低" if w == "高" else "高", days, shown))
    holds(rf"(?<!累计)(上涨|下跌){N}%，报", lambda w, gap: moved(w, gap, closes[-2]))
    holds(rf"(\d+)个交易日累计(..){N}%", lambda days, w, gap: moved(w, gap, closes[-1 - int(days)]))
    holds(rf"(?:涨跌幅在|中位数为){N}%", lambda shown: same(shown, median(sizes)))
    holds(
        rf"成交量{N}是20日均量的{N}倍",
        lambda shown, ratio: same(shown, volumes[-1]) and same(ratio, volumes[-1] / mean(volumes[-20:])),
    )
    holds(rf"(?:开盘|今开){N}，最高{N}，最低{N}", lambda opening, high, low: bar(low, high, opening))

    def placed(word, shown, name, gap):
        return level(shown, side(word), name) and (not gap or same(gap, percent(number(shown), close)))

    kinds, gap_after = "(支撑|压力|止损|目标|往下|往上|向上)[^\\d，。当前]*", rf"(?:，(?:距|低于|高于)现价{N}%)?"
    holds(rf"{kinds}{N}（{level_name}）{gap_after}", placed)
    holds(rf"{kinds}{level_name}{N}{gap_after}", lambda w, name, shown, gap: placed(w, shown, name, gap))
    holds(r"近(\d+)个交易日里([上下])方15%以内没有", none_within)
    holds(rf"(?:跌破|守住|站稳|持仓者在|失守|回踩|可等(?=[\d.]+附近企稳)){N}", lambda shown: level(shown, -1))
    holds(rf"(?:站不上|过不了|收不回|若在|冲不过|可等站上|突破){N}", lambda shown: level(shown, 1))
    return wrong + [found[0] for found in re.finditer(N, text) if found.start() not in covered]
