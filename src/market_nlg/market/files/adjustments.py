"""Splits and dividends, as a file's adjusted, previous-close and change columns show them."""

from collections.abc import Iterator, Mapping

import numpy as np

from market_nlg.market.bars import Floats

_NOISE = 1e-4
"""A smaller relative difference is taken for noise: vendors keep prices in single precision."""


def previous_closes(columns: Mapping[str, Floats]) -> Floats:
    """Each row's previous close on that row's basis, or NaN where no column tells.

    A difference from the previous row's close counts only if rounding cannot explain it.
    """
    close = columns["close"]
    result = np.full(len(close), np.nan)
    before = close[:-1]
    with np.errstate(all="ignore"):
        for stated, rounding in _readings(columns):
            known = np.isfinite(stated) & (stated > 0)
            differs = known & (np.abs(stated - before) > rounding + _NOISE * before)
            # A column that disagrees on most rows means something else, such as the change since the open.
            if differs.sum() <= max(known.sum() // 2, 1):
                fill = known & np.isnan(result[1:])
                result[1:][fill] = np.where(differs, stated, before)[fill]
            if not np.isnan(result[1:]).any():
                break
    return result


def _readings(columns: Mapping[str, Floats]) -> Iterator[tuple[Floats, Floats | float]]:
    """The previous closes that each column implies, the most exact first, with how far rounding may put them out."""
    close = columns["close"]
    now, before = close[1:], close[:-1]
    if (previous := columns.get("previous_close")) is not None:
        yield previous[1:], 1.01 * min(_tick(close), _tick(previous))
    if (factor := columns.get("adjustment_factor")) is not None:
        yield before * factor[:-1] / factor[1:], min(_tick(factor), 1e-3) * before / factor[1:]
    if (adjusted := columns.get("adjusted_close")) is not None:
        error = (_tick(adjusted) / adjusted + _tick(close) / close) / 2
        stated = now * adjusted[:-1] / adjusted[1:]
        yield stated, (error[1:] + error[:-1]) * stated
    # A header does not tell an amount from a percentage or a fraction, so the closes decide.
    for role in ("change", "change_percent"):
        if (change := columns.get(role)) is not None:
            tick, step = _tick(close), min(_tick(change), 0.1)
            readings = [(now - change[1:], np.full(len(now), tick + step / 2))] if role == "change" else []
            for unit in (100, 1):
                stated = now / (1 + change[1:] / unit)
                readings.append((stated, tick + stated * stated / now * step / unit))
            yield min(readings, key=lambda reading: np.nansum(np.minimum(np.abs(reading[0] / before - 1), 0.01)))


def _tick(values: Floats) -> float:
    """The step to which a column was rounded. A few round values do not show a coarser one than a cent."""
    values = values[np.isfinite(values)]
    for decimals in range(0 if len(values) >= 30 else 2, 7):
        # Single precision leaves 10.01 as 10.010000228881836.
        if all(np.all(np.abs(part - part.round(decimals)) <= 1e-7 * np.abs(part)) for part in (values[:8], values)):
            return 10.0**-decimals
    return 0.0
