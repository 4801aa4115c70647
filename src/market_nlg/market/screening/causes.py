"""The likely cause of a break, in words, with the ways to settle it."""

from datetime import date
from fractions import Fraction
from math import log, log10

from market_nlg.market.symbols import Instrument

_OTHER_CAUSES = {
    "commodity": "a change of contract or a wrong figure",
    "currency": "a devaluation or a wrong figure",
    "coin": "a redenomination or a wrong figure",
    "index": "a rebasing or a wrong figure",
    "rate": "a wrong figure",
}


def explain_break(instrument: Instrument, day: date, before: float, opening: float, price: float) -> str:
    move = f"{instrument.symbol}: the move from {before:g} to {price:g} on {day}"
    if_real = f"{day}=1:1 if the move is real"
    if min(before, opening, price) <= 0:
        return f"{move} looks like a wrong figure; mend the row, or pass --split {if_real}"

    digits = round(log10(price / before))
    if abs(digits) >= (2 if instrument.has_shares else 1) and abs(log10(price / before) - digits) < 0.1:
        factor = f"1:{10**digits}" if digits > 0 else f"{10**-digits}:1"
        cause = "a change of unit, as between pounds and pence" if abs(digits) == 2 else "a change of unit"
        return f"{move} looks like {cause}; mend the row, or pass --split {day}={factor} ({if_real})"
    if not instrument.has_shares:
        cause = _OTHER_CAUSES[instrument.kind]
        return f"{move} has no trading to bear it out, and may be {cause}; mend the row, or pass --split {if_real}"
    # A split shows from the open on.
    if abs(log(opening / before)) < max(0.04, abs(log(price / before)) / 3):
        cause = "is beyond what its volume or its board's limit allows, and may be a wrong figure or an ex-rights day"
        return f"{move} {cause}; mend the row, or pass --split {if_real}"
    split = _simplest_split(before / opening)
    return (
        f"{move} looks like a {split} split, an ex-rights day or a spin-off; "
        f"pass prices with an adjusted close, or --split {day}={split} ({if_real})"
    )


def _simplest_split(ratio: float) -> str:
    """New shares to old, in the smallest numbers that an ordinary day's move leaves possible."""
    larger = max(ratio, 1 / ratio)
    near = (Fraction(round(larger * old), old) for old in (1, 2, 3, 4, 5, 10, 20, 100))
    new, old = next(
        each for each in near if abs(each / larger - 1) <= min(0.04, larger / 8 - 0.12) + 0.005
    ).as_integer_ratio()
    return f"{new}:{old}" if ratio > 1 else f"{old}:{new}"
