"""A naive second reading of an English answer, from plain lists of bars. It shares no code with the package."""

import re
from statistics import mean, median

N = r"(\d[\d,]*(?:\.\d+)?)"


def faults(text, frame, cost=None, asked=None):
    """What is wrong with an answer. Every number in it must be accounted for by a statement that holds."""
    closes = frame["close"].tolist()
    lows, highs = (frame.get(name, frame["close"]).tolist() for name in ("low", "high"))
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
    level_name = "(" + "|".join(named) + ")"

    def level(shown, side, name=None):
        prices = named[name] if name else [price for own in named.values() for price in own]
        return 0 < side * (number(shown) / close - 1) <= 0.15 and any(same(shown, price) for price in prices)

    def side(word):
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
    holds(
        r"the last (\d+) sessions (?:show|give) no [a-z ]+ within 15% (\w+)",
        lambda days, w: (
            int(days) == min(len(closes), 60)
            and not any(0.006 < side(w) * (price / close - 1) < 0.145 for own in named.values() for price in own)
        ),
    )
    holds(
        rf"(?:stays above|as long as|closes below|close under|only if|entry near) {N}", lambda shown: level(shown, -1)
    )
    holds(rf"(?:back above|stalls under|stalls near|fails at|a close above|clears) {N}", lambda shown: level(shown, 1))
    return wrong + [found[0] for found in re.finditer(N, text) if found.start() not in covered]
