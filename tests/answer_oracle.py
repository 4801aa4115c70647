"""A naive second reading of advice, from plain lists of bars. It shares no code with the package."""

import re
from statistics import mean, median

N = r"(\d[\d,]*(?:\.\d+)?)"
DATE = r"\d+ [A-Z][a-z]+ \d{4}|\d{4}年\d+月\d+日"
CHINESE_NAMES = {"the latest session's low": "当日最低价", "the latest session's high": "当日最高价"}
CHINESE_NAMES |= {"an earlier swing ": "前期", "average": "均线", "low": "低点", "high": "高点"}


def number(shown):
    return float(shown.replace(",", ""))


def same(shown, value):
    decimals = len(shown.partition(".")[2])
    return abs(number(shown) - value) <= 0.5 * 10**-decimals + 1e-9 * abs(value)


def percent(a, b):
    return abs(a / b - 1) * 100


def side(word):
    return 1 if re.search("above|rise|rose|gain|resistance|target|上|高|涨|盈|压力|目标", word) else -1


def named_levels(closes, lows, highs):
    def swings(prices, best):
        prices = prices[-60:]
        return [p for at, p in enumerate(prices) if 3 <= at < len(prices) - 3 and p == best(prices[at - 3 : at + 4])]

    named = {f"the {days}-day average": [mean(closes[-days:])] for days in (5, 10, 20, 60) if days <= len(closes)}
    for days in (20, 60):
        named |= {f"the {days}-day low": [min(lows[-days:])], f"the {days}-day high": [max(highs[-days:])]}
    named |= {"the latest session's low": lows[-1:], "the latest session's high": highs[-1:]}
    named |= {"an earlier swing low": swings(lows, min), "an earlier swing high": swings(highs, max)}
    for english, prices in list(named.items()):
        chinese = re.sub(r"the (\d+)-day ", r"\1日", english)
        for word, own in CHINESE_NAMES.items():
            chinese = chinese.replace(word, own)
        named[chinese] = prices
    return named


def faults(text, frame, cost=None, asked=None):
    """What is wrong with an answer. Every number in it must be accounted for by a statement that holds."""
    closes = frame["close"].tolist()
    lows, highs = (frame.get(name, frame["close"]).tolist() for name in ("low", "high"))
    close, named, wrong, covered = closes[-1], named_levels(closes, lows, highs), [], set()
    text, level_name = re.sub(DATE, "DATE", text).lower(), "(" + "|".join(named) + ")"

    def holds(pattern, test):
        for found in re.finditer(pattern, text):
            covered.update(range(*found.span()))
            if not test(*found.groups()):
                wrong.append(found[0])

    def level(shown, word, name=None):
        prices = named[name] if name else [price for own in named.values() for price in own]
        return 0 < side(word) * (number(shown) / close - 1) <= 0.151 and any(same(shown, price) for price in prices)

    def moved(word, gap, start, end=close):
        return side(word) * (end - start) > 0 and same(gap, percent(end, start))

    def beside(word, *lengths):
        return all(side(word) * (close - mean(closes[-int(days) :])) > 0 for days in lengths)

    def day_move(word, gap, points, shown):
        return moved(word, gap, closes[-2]) and same(points, abs(close - closes[-2])) and same(shown, close)

    def money(shares, outlay, worth, word, amount):
        count = number(shares)
        is_right = same(outlay, count * cost) and same(worth, count * close)
        return is_right and side(word) * (close - cost) >= 0 and same(amount, abs(count * close - number(outlay)))

    holds(rf"(?:(?:^|\. )at |last price of |现价){N}", lambda shown: same(shown, close))
    holds(rf"{N}% (above|below) your cost of {N}", lambda gap, word, c: number(c) == cost and moved(word, gap, cost))
    holds(rf"比您的成本{N}(.){N}%", lambda c, word, gap: number(c) == cost and moved(word, gap, cost))
    holds(rf"(?:level with your cost of |与您的成本){N}", lambda c: number(c) == cost == close)
    holds(rf"your {N} shares cost {N} and are worth {N}, a (\w+) of {N}", money)
    holds(
        rf"(?:even takes a rise of |回本需要上涨){N}%\D+{N}\D+{N}",
        lambda gap, start, c: same(start, close) and number(c) == cost and moved("rise", gap, close, cost),
    )
    holds(rf"reaching {N} takes a (\w+) of {N}%", lambda p, w, gap: number(p) == asked and moved(w, gap, close, asked))
    holds(rf"到{N}需要(..){N}%", lambda p, w, gap: number(p) == asked and moved(w, gap, close, asked))
    holds(r"(above|below) its (\d+)-day and (\d+)-day", beside)
    holds(r"(above|below) its (\d+)-day average", beside)
    holds(r"(\d+)日和(\d+)日均线之(.)", lambda fast, slow, word: beside(word, fast, slow))
    holds(r"(.)于(\d+)日均线但仍在(\d+)日均线之(.)", lambda a, fast, slow, b: beside(a, fast) and beside(b, slow))
    holds(rf"(rose|fell) {N}%, or {N}, to {N} on", day_move)
    holds(rf"(上涨|下跌){N}%，.{N}，报{N}", day_move)
    holds(rf"(?:unchanged at |持平，报){N}", lambda shown: same(shown, close) and close == closes[-2])
    sizes = [percent(now, before) for before, now in zip(closes[-61:], closes[-61:][1:], strict=False)]
    holds(rf"(?:median daily move \D+|中位数为){N}%", lambda shown: same(shown, median(sizes)))

    def volume_ratio(shown):
        return same(shown, frame["volume"].iloc[-1] / frame["volume"][-20:].mean())

    holds(rf"{N} times its 20-day", volume_ratio)
    holds(rf"20日均量的{N}倍", volume_ratio)

    def placed(word, shown, name, gap):
        return level(shown, word, name) and (not gap or same(gap, percent(number(shown), close)))

    holds(rf"(support|resistance|stop|target)[a-z ]+{N} \({level_name}\)(?:, {N}%)?", placed)
    holds(rf"(支撑|压力|止损|目标)\D+{N}（{level_name}）(?:，比现价.{N}%)?", placed)
    holds(rf"(?:stays above |close below |only if |守住|跌破|回踩){N}", lambda shown: level(shown, "support"))
    holds(rf"(?:back above |stalls near |a close above |站不?上|若见在){N}", lambda shown: level(shown, "resistance"))
    return wrong + [found[0] for found in re.finditer(N, text) if found.start() not in covered]
