"""The daily price limits of mainland China's boards."""

import re
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

from market_nlg.market.symbols import Instrument

_CHINEXT_REFORM = date(2020, 8, 24)


def limit_ratio(instrument: Instrument, day: date) -> Decimal | None:
    """The share by which a stock may move in a session, where its code tells its board."""
    code = re.search(r"(?<!\d)\d{6}(?!\d)", instrument.symbol)
    if instrument.kind != "stock" or instrument.calendar != "XSHG" or not code:
        return None
    if code[0].startswith(("688", "689")) or (code[0].startswith("30") and day >= _CHINEXT_REFORM):
        return Decimal("0.2")
    return Decimal("0.3") if code[0].startswith(("4", "8", "92")) else Decimal("0.1")


def limit_price(previous_close: float, ratio: Decimal, sign: int) -> float:
    """The exchanges round a limit to the nearest fen, halves up."""
    return float((Decimal(f"{previous_close:.2f}") * (1 + sign * ratio)).quantize(Decimal("0.01"), ROUND_HALF_UP))
