"""Splits and dividends, told apart. Prices are adjusted for splits and bonus issues only."""

from collections.abc import Iterator
from math import floor, isnan, log
from typing import NamedTuple

import numpy as np

from market_nlg.market.bars import Flags, Floats, Ints
from market_nlg.market.files.adjustments import stated_previous_closes
from market_nlg.market.merging import Merged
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

    by_exchange: bool
    before: float
    stated: float
    """The previous close as a column implies it, or NaN."""
    dividend: float
    split: float
    opening: float
    close: float


def find_actions(instrument: Instrument, merged: Merged, dates: Ints, lacks_rows: Flags) -> Actions:
    """`lacks_rows` marks the rows that follow sessions whose prices are missing."""
    count = len(dates)
    before = np.concatenate([[np.nan], merged.columns["close"][:-1]])
    previous, split, dividend = before.copy(), np.ones(count), np.zeros(count)
    adjusting, confirmed = np.zeros(count, bool), np.zeros(count, bool)
    shows_dividends = False
    if merged.adjustments and instrument.kind != "rate":
        for row, step in _steps(merged, before, lacks_rows):
            previous[row], split[row], dividend[row] = _settle(step, instrument)
        # Where the adjusted close is the only close, there are no raw ones for it to repeat.
        only_adjusted = merged.adjustments.get("adjusted_close") is merged.columns["close"]
        adjusting = np.logical_or.accumulate((split != 1) | (dividend > 0)) | only_adjusted
        shows_dividends = instrument.has_shares and ("dividend" in merged.adjustments or bool(dividend.any()))
    for day, ratio in instrument.splits:
        if 0 < (row := int(dates.searchsorted(day))) < count:
            previous[row], split[row], dividend[row], confirmed[row] = before[row] / ratio, ratio, 0, True
    return Actions(previous, split, dividend, adjusting, confirmed, shows_dividends)


def _steps(merged: Merged, before: Floats, lacks_rows: Flags) -> Iterator[tuple[int, _Step]]:
    """The rows on which any column shows an adjustment."""
    ticks, columns, rows = merged.ticks, merged.adjustments, np.arange(len(before))
    first_tick = ticks.row.searchsorted(rows)
    first_price, last_price = ticks.price[first_tick], ticks.price[np.append(first_tick[1:], 0) - 1]
    opening = np.where(np.isnan(merged.columns["open"]), first_price, merged.columns["open"])
    stated, by_exchange = stated_previous_closes({"close": last_price, **columns}, lacks_rows)
    paid = np.nan_to_num(columns.get("dividend", np.zeros(len(rows))))
    issued = np.nan_to_num(columns.get("split", np.ones(len(rows))), nan=1)
    marked = ((np.abs(stated - before) > 0) | (paid > 0) | (issued != 1)) & ~np.isnan(before)
    for row in np.flatnonzero(marked).tolist():
        figures = [column.item(row) for column in (before, stated, paid, issued, opening, last_price)]
        yield row, _Step(bool(by_exchange[row]), *figures)


def _settle(step: _Step, instrument: Instrument) -> tuple[float, float, float]:
    """The close from which the day's change runs, the new shares for each old, and the cash dividend."""
    ratio = 1 if isnan(step.stated) else step.before / step.stated
    if step.by_exchange and not instrument.has_shares:  # its change may be from another contract, or a missing row
        return step.stated if abs(log(ratio)) < 0.1 else step.before, 1, 0
    split = _split(step, ratio, loosely=step.by_exchange or instrument.calendar in _BONUS_MARKETS)
    traded = step.before / split

    # What is left of the adjustment is cash, if the price did fall by about as much.
    rest = ratio / split
    believed = ratio != 1 and 0.95 < rest < _LARGEST_DIVIDEND and _borne_out(step, ratio, split) == ratio
    implied = traded - step.stated if believed and rest > (1 if split == 1 else 1 + _ROUNDING) else 0
    dividend = step.dividend if 0 < step.dividend < traded else implied
    return step.stated if believed and step.by_exchange else traded, split, dividend if instrument.has_shares else 0


def _split(step: _Step, ratio: float, loosely: bool) -> float:
    """The new shares for each old, where `ratio` is the whole adjustment that the columns imply."""
    if step.split != 1:
        # Most vendors that list their splits have already adjusted for them.
        adjusts_for_it = abs(log(ratio / step.split)) < abs(log(ratio))
        return _borne_out(step, step.split if adjusts_for_it else 1, step.split)
    expected = _share_part(ratio * max(1 - step.dividend / step.before, 0.01), loosely)
    # No dividend raises the previous close, so a small rise may be a split whose factor is upside down.
    split = _borne_out(step, expected, min(ratio, 1) if expected == 1 else expected)
    return split if 1 / _UNIT_SLIP < split < _UNIT_SLIP else 1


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
