"""Splits and dividends, as a file's adjusted, previous-close and change columns show them."""

from collections.abc import Iterator, Mapping

import numpy as np

from market_nlg.market.bars import Flags, Floats

_NOISE = 1e-4
"""A smaller relative difference is taken for noise: vendors keep prices in single precision."""


def previous_closes(columns: Mapping[str, Floats]) -> Floats:
    """Each row's previous close on that row's basis, or NaN where no column tells."""
    return stated_previous_closes(columns, np.zeros(len(columns["close"]), bool))[0]


def stated_previous_closes(columns: Mapping[str, Floats], lacks_rows: Flags) -> tuple[Floats, Flags]:
    """As `previous_closes`, and where each is the exchange's own figure and not a vendor's adjustment.

    A difference from the previous row's close counts only if rounding cannot explain it. `lacks_rows` marks the rows
    that follow missing sessions, whose own previous close or change refers to a close that is not there.
    """
    close = columns["close"]
    result, by_exchange, before = np.full(len(close), np.nan), np.zeros(len(close), bool), close[:-1]
    with np.errstate(all="ignore"):
        for stated, rounding, is_series in _readings(columns):
            known = np.isfinite(stated) & (stated > 0) & (is_series | ~lacks_rows[1:])
            differs = known & (np.abs(stated - before) > rounding + _NOISE * before)
            # A column that disagrees on most rows means something else, such as the change since the open.
            if differs.sum() <= max(known.sum() // 2, 1):
                # A column that shows nothing may only repeat the closes, so a later one can still show something.
                fill = known & ~(np.abs(result[1:] - before) > 0)
                result[1:][fill] = np.where(differs, stated, before)[fill]
                by_exchange[1:] |= fill & differs & (not is_series and "adjusted_close" not in columns)
    return result, by_exchange


def _readings(columns: Mapping[str, Floats]) -> Iterator[tuple[Floats, Floats | float, bool]]:
    """The previous closes that each column implies, the most exact first.

    Each comes with how far rounding may put it out, and whether it is from a whole adjusted series.
    """
    close = columns["close"]
    now, before = close[1:], close[:-1]
    if (previous := columns.get("previous_close")) is not None:
        yield previous[1:], 1.01 * min(_tick(close), _tick(previous)), False
    if (factor := columns.get("adjustment_factor")) is not None:
        yield *_from_factor(factor, before), True
    if (adjusted := columns.get("adjusted_close")) is not None:
        error = (_tick(adjusted) / adjusted + _tick(close) / close) / 2
        stated = now * adjusted[:-1] / adjusted[1:]
        yield stated, (error[1:] + error[:-1]) * stated, True
    for role in ("change", "change_percent"):
        if previous is None and (change := columns.get(role)) is not None:
            yield *_from_change(change, close, may_be_amount=role == "change"), False


def _from_change(change: Floats, close: Floats, may_be_amount: bool) -> tuple[Floats, Floats]:
    """A header does not tell an amount from a percentage or a fraction, so the closes decide."""
    now, before, tick, step = close[1:], close[:-1], _tick(close), min(_tick(change), 0.1)
    readings = [(now - change[1:], np.full(len(now), tick + step / 2))] if may_be_amount else []
    for unit in (100, 1):
        stated = now / (1 + change[1:] / unit)
        readings.append((stated, tick + stated * stated / now * step / unit))
    stated, rounding = min(readings, key=lambda reading: np.nansum(np.minimum(np.abs(reading[0] / before - 1), 0.01)))
    return np.where(change[1:] == 0, before, stated), rounding  # Taiwan's exchange writes 0 on an ex-dividend day


def _from_factor(factor: Floats, before: Floats) -> tuple[Floats, Floats | float]:
    """A factor either runs on from row to row, or is 1 but for the day of each split, as J-Quants writes it."""
    changed = np.abs(factor - 1) > 0
    if (changed[:-1] & (factor[1:] == 1)).any() and not (changed[:-1] & changed[1:]).any():
        return before * factor[1:], 0.0
    return before * factor[:-1] / factor[1:], min(_tick(factor), 1e-3) * before / factor[1:]


def _tick(values: Floats) -> float:
    """The step to which a column was rounded. A few round values do not show a coarser one than a cent."""
    values = values[np.isfinite(values)]
    for decimals in range(0 if len(values) >= 30 else 2, 7):
        # Single precision leaves 10.01 as 10.010000228881836.
        if all(np.all(np.abs(part - part.round(decimals)) <= 1e-7 * np.abs(part)) for part in (values[:8], values)):
            return 10.0**-decimals
    return 0.0
