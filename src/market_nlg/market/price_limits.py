"""The daily price limits of mainland China's boards.

A code does not tell the whole limit. A stock under special treatment (ST) has 5%, a new listing none, and a fund 10% or
20% by what it holds. Adjusted prices do not land on the exchange's figure. What the prices leave open is unknown.
"""

import re
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

from market_nlg.market.history import Days, PriceHistory
from market_nlg.market.symbols import Instrument

NEW_LISTING = 5
"""Sessions for which a new stock trades with no limit. A file's first rows may be those."""
_FIRST_LIMITS, _CHINEXT_REFORM = date(1996, 12, 16), date(2020, 8, 24)
_FIVE, _TEN, _TWENTY, _THIRTY = (Decimal(ratio) for ratio in ("0.05", "0.1", "0.2", "0.3"))
_RECENT = 60


def board_limits(instrument: Instrument, day: date) -> tuple[Decimal, ...]:
    """The shares by which a series with this code may be allowed to move in a session, narrowest first."""
    code = re.search(r"(?<!\d)\d{6}(?!\d)", instrument.symbol)
    if not instrument.has_shares or instrument.calendar != "XSHG" or not code or day < _FIRST_LIMITS:
        return ()
    if instrument.kind == "fund":
        return (_TEN, _TWENTY)
    if code[0].startswith(("688", "689")) or (code[0].startswith("30") and day >= _CHINEXT_REFORM):
        return (_TWENTY,)
    if code[0].startswith(("4", "8", "92")):
        return (_THIRTY,)
    return (_FIVE, _TEN) if code[0].startswith(("60", "00", "30", "20", "90")) else ()


def limit_base(days: Days, row: int) -> float:
    """The close from which the exchange sets a session's limits. On an ex-dividend day, the dividend is taken off."""
    previous, dividend = days.previous_close.item(row), days.dividend.item(row)
    already_taken_off = dividend > 0 and previous < days.close[row - 1] / days.split[row]
    return previous if already_taken_off else previous - dividend


def limit_price(previous_close: float, ratio: Decimal, sign: int, decimals: int = 2) -> float:
    """The exchanges round a limit to the nearest tick, halves up."""
    price = Decimal(f"{previous_close:.{decimals}f}") * (1 + sign * ratio)
    return float(price.quantize(Decimal(10) ** -decimals, ROUND_HALF_UP))


def at_limit(history: PriceHistory, tick: int, sign: int) -> bool | None:
    """Whether a price is at its session's upper (1) or lower (-1) limit. None where that is not known."""
    if history.instrument.calendar != "XSHG":
        return None
    row, price = history.ticks.row.item(tick), history.ticks.price.item(tick)
    limits = board_limits(history.instrument, history.day(row))
    before = limit_base(history.days, row)
    if not limits or not before > 0:
        return None
    decimals = 3 if history.instrument.kind == "fund" else 2
    change = sign * (price / before - 1)
    if not on_tick(price, decimals) or not on_tick(before, decimals):  # adjusted prices
        return None if any(change > float(ratio) - 0.01 for ratio in limits) else False

    ticks_short = [round(sign * (limit_price(before, each, sign, decimals) - price) * 10**decimals) for each in limits]
    if ticks_short[-1] == 0:
        return True
    if ticks_short[0] == 0:
        return True if _is_special(history.instrument) else None
    if ticks_short[-1] < 0 or (history.follows_gap[row] and not history.follows_halt[row]):
        return None
    # Prices that were adjusted and then rounded can miss by a tick, on a day that ended at its extreme.
    extreme = (history.days.high if sign > 0 else history.days.low).item(row)
    return None if 1 in ticks_short and history.ticks.is_close[tick] and price == extreme else False


def known_limit(history: PriceHistory, row: int) -> Decimal | None:
    """The share by which a stock may move in the session after this row's. None where the prices leave it open."""
    instrument, days = history.instrument, history.days
    limits = board_limits(instrument, history.day(row))
    if instrument.kind != "stock" or not limits or row < NEW_LISTING or not on_tick(days.close.item(row), 2):
        return None
    if len(limits) == 1 or _is_special(instrument):
        return limits[0]
    # The latest move of 5% or more tells: an ST stock stops there, and another goes on.
    for earlier in range(row, max(row - _RECENT, 0), -1):
        before, close = limit_base(days, earlier), days.close.item(earlier)
        if abs(close / before - 1) > 0.04:
            floor, ceiling = (limit_price(before, _FIVE, sign) for sign in (-1, 1))
            traded = (close, days.low.item(earlier), days.high.item(earlier))
            if any(price < floor - 0.001 or price > ceiling + 0.001 for price in traded):
                break
            if round(close, 2) in (floor, ceiling):
                return None
    return limits[-1]


def _is_special(instrument: Instrument) -> bool:
    return re.match(r"S?\*?ST(?![A-Za-z])", instrument.name) is not None


def on_tick(price: float, decimals: int) -> bool:
    """Vendors keep prices in single precision."""
    return abs(price - round(price, decimals)) <= 2e-7 * price
