"""Splits and dividends, told apart. Prices are adjusted for splits and bonus issues only."""

from collections.abc import Mapping
from dataclasses import replace
from math import floor, isnan, log, nan
from typing import NamedTuple

import numpy as np

from market_nlg.market.bars import PRICES, Bars, Flags, Floats, Ints
from market_nlg.market.files.adjustments import stated_previous_closes
from market_nlg.market.symbols import Instrument

_SMALLEST_BONUS, _SMALLEST_REVERSE = 1.095, 0.85
"""New shares for each old. A smaller adjustment is a cash dividend."""
_LARGEST_DIVIDEND = 1.33
_UNIT_SLIP = 60
"""An adjustment by about a hundred is a slip between pounds and pence, and no split."""
_BONUS_MARKETS = ("XSHG", "XTAI")
"""Where bonus shares come in any ratio, and usually with some cash."""
_CLEAR_MISFIT = 0.07
_ROUNDING = 0.002


class Actions(NamedTuple):
    """What took effect on each row's day."""

    previous_close: Floats
    split: Floats
    dividend: Floats
    adjusting: Flags
    """Whether the file had shown by then that it does adjust. A column may only repeat the raw closes."""
    confirmed: Flags
    """Rows for which the user has stated a split, or that there was none."""
    shows_dividends: bool


class _Step(NamedTuple):
    """What the file's columns say of the way from one row to the next."""

    before: float
    stated: float
    """The previous close as a column implies it, or NaN."""
    by_exchange: bool
    dividend: float
    split: float
    opening: float
    close: float


def find_actions(
    instrument: Instrument,
    columns: Mapping[str, Floats],
    opening: Floats,
    before: Floats,
    lacks_rows: Flags,
    dates: Ints,
    all_adjusted: bool,
) -> Actions:
    """`columns` holds each row's last price as `close`, and the file's adjustment columns."""
    close = columns["close"]
    previous, split, dividend = before.copy(), np.ones(len(close)), np.zeros(len(close))
    adjusting, confirmed = np.zeros((2, len(close)), bool)
    if len(columns) > 1 and instrument.kind != "rate":
        stated, by_exchange = stated_previous_closes(columns, lacks_rows)
        paid = np.nan_to_num(columns.get("dividend", dividend))
        issued = np.where(columns.get("split", split) > 0, columns.get("split", split), 1)
        marked = (np.abs(stated - before) > 0) | (paid > 0) | (issued != 1)
        for row in np.flatnonzero(marked & ~np.isnan(before)).tolist():
            step = _Step(*(column.item(row) for column in (before, stated, by_exchange, paid, issued, opening, close)))
            previous[row], split[row], dividend[row] = _settle(step, instrument)
        adjusting = np.logical_or.accumulate((split != 1) | (dividend > 0)) | all_adjusted
    for day, ratio in instrument.splits:
        if 0 < (row := int(dates.searchsorted(day))) < len(dates):
            previous[row], split[row], dividend[row], confirmed[row] = before[row] / ratio, ratio, 0, True
    shows_dividends = instrument.has_shares and ("dividend" in columns or bool(dividend.any()))
    return Actions(previous, split, dividend, adjusting, confirmed, shows_dividends)


def _settle(step: _Step, instrument: Instrument) -> tuple[float, float, float]:
    """The close from which the day's change runs, the new shares for each old, and the cash dividend."""
    ratio = 1 if isnan(step.stated) else step.before / step.stated
    if step.by_exchange and not instrument.has_shares:  # its change may be from another contract, or a missing row
        return step.stated if abs(log(ratio)) < 0.1 else step.before, 1, 0

    if step.split != 1:
        # Most vendors that list their splits have already adjusted for them.
        expected = step.split if abs(log(ratio / step.split)) < abs(log(ratio)) else 1
        split = _borne_out(step, expected, step.split)
    else:
        loosely = step.by_exchange or instrument.calendar in _BONUS_MARKETS
        expected = _share_part(ratio * max(1 - step.dividend / step.before, 0.01), loosely)
        split = _borne_out(step, expected, ratio if expected == 1 else expected)
        if not 1 / _UNIT_SLIP < split < _UNIT_SLIP:
            split = 1

    traded = step.before / split
    # What is left of an adjustment that was believed is cash.
    cash = 1 - step.stated / traded if split == expected and ratio != 1 else nan
    is_cash = (0 if split == 1 else _ROUNDING) < cash < 1 - 1 / _LARGEST_DIVIDEND
    dividend = step.dividend if 0 < step.dividend < traded else cash * traded if is_cash else 0
    official = step.by_exchange and (is_cash or abs(cash) < 0.05)
    return step.stated if official else traded, split, dividend if instrument.has_shares else 0


def _share_part(ratio: float, loosely: bool) -> float:
    """The new shares for each old within an adjustment that may hold a cash dividend too."""
    if ratio <= _SMALLEST_REVERSE:
        whole = round(1 / ratio)
        return 1 / whole if abs(whole * ratio - 1) < _ROUNDING else ratio
    if ratio < _SMALLEST_BONUS:
        return 1
    for usual in (round(ratio, 1), 5 / 4, 4 / 3):
        if abs(ratio / usual - 1) < _ROUNDING:
            return usual
    if ratio < _LARGEST_DIVIDEND and not loosely:
        return 1
    tenths = floor(10 * ratio + 0.05) / 10
    return tenths if ratio / tenths < 1.03 else ratio


def _borne_out(step: _Step, expected: float, ratio: float) -> float:
    """The expected split, unless the prices clearly show that `ratio` was already applied, or applied the other way."""

    def misfit(split: float) -> float:
        return min(abs(log(price * split / step.before)) for price in (step.opening, step.close))

    # A small adjustment is lost in an ordinary day's move, so the prices cannot show which way it went.
    candidates = (1, ratio, 1 / ratio) if abs(log(ratio)) > _CLEAR_MISFIT else (1,)
    best = min(candidates, key=misfit)
    return best if misfit(expected) > max(_CLEAR_MISFIT, 2 * misfit(best)) else expected


def with_dividends_put_back(bars: Bars) -> Bars:
    """Prices as traded, for a file that lists the dividends which it took out of them, as yfinance does by default.

    That shows in the closes before a dividend: they are whole cents only once it is put back.
    """
    if "dividend" not in bars.adjustments or "adjusted_close" in bars.adjustments:
        return bars
    dividends, factor = bars.adjustments["dividend"], np.ones(len(bars.close))
    rows = np.flatnonzero(dividends[1:] > 0) + 1
    for row in rows[::-1].tolist():
        factor[:row] += dividends[row] / bars.close[row - 1]
    recent = slice(max(rows[-1] - 20, 0), rows[-1]) if len(rows) else slice(0)
    if _in_cents(bars.close[recent]).all() or not _in_cents((bars.close * factor)[recent]).all():
        return bars
    traded = {name: getattr(bars, name) * factor for name in PRICES}
    rounded: dict = {name: np.where(_in_cents(prices), prices.round(2), prices) for name, prices in traded.items()}
    return replace(bars, **rounded)


def _in_cents(prices: Floats) -> Flags:
    """Yahoo keeps prices in single precision."""
    return np.abs(prices - prices.round(2)) < 3e-6 * prices
