"""A second opinion on the figures in any English text about one day, which shares no code with the package.

It reads few words, so it is generous. A figure after "closed at", "high of" or "low of" must be that price. Any other
is false only if it equals none of the day's values.
"""

import re

NUMBER = re.compile(r"(?<![\w.])(\d[\d,]*(?:\.(\d+))?)(?![\d.]*(?:-?[a-z]|:\d))\s*(%|percent|pct)?")
NAMED = re.compile(r"(?<!previous )\b(?:(close)d(?: today)? at|(high|low) of) \$?$")


def false_figures(text, previous_close, bar):
    """`bar` has the day's open, high, low and close. A bare whole number may be a date or a count, and is passed."""
    change = abs(bar["close"] - previous_close)
    prices = [previous_close, change, *(bar[name] for name in ("open", "high", "low", "close"))]
    found = []
    for match in NUMBER.finditer(text):
        digits, decimals, percent = match.groups()
        if not (decimals or percent or text[: match.start()].endswith("$")):
            continue
        stated, step = float(digits.replace(",", "")), 10.0 ** -len(decimals or "")
        values = [100 * change / previous_close] if percent else prices
        if named := NAMED.search(text[: match.start()]):
            values = [] if percent else [bar[named[1] or named[2]]]
        if not any(-step / 2 - 1e-9 <= value - stated < step for value in values):  # rounded, or cut short
            found.append(match[0].strip())
    return found
