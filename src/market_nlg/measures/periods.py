"""A chart's rows by day, week, month, quarter or year, and the change over each."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from market_nlg.market.bars import Floats, Ints
from market_nlg.market.periods import MONTHS, Unit
from market_nlg.market.sessions import weekday
from market_nlg.measures.chart import Chart, fractions


class Periods(NamedTuple):
    """For each row of a chart, the day, week, month, quarter or year that it lies in."""

    number: Ints
    """It counts up from 0."""
    first_row: Ints
    change: Floats
    """The period's change so far, as a fraction. NaN where the close before the period cannot be had."""
    starts: Ints
    """Unlike the others it has a value for each period: its first row."""


def periods(chart: Chart, unit: Unit) -> Periods:
    if unit in MONTHS:
        key = chart.date.astype("M8[D]").astype("M8[M]").astype(np.int64) // MONTHS[unit]
    elif unit == "week":
        key = chart.date - weekday(chart.date - chart.first_weekday)
    else:
        key = chart.date
    is_first = np.concatenate(([True], key[1:] != key[:-1]))
    number, starts = is_first.cumsum() - 1, is_first.nonzero()[0]
    first_row = starts[number]
    if unit == "day":
        return Periods(number, first_row, chart.change, starts)
    breaks_so_far = chart.follows_break.cumsum()
    unknown = (first_row == 0) | chart.follows_gap[first_row] | (breaks_so_far != breaks_so_far[first_row - 1])
    return Periods(number, first_row, fractions(chart.close, chart.close[first_row - 1], unknown), starts)


def changes_up_to(chart: Chart, row: int, unit: Unit) -> tuple[Sequence[int], Floats]:
    """Each period's last row and its change. The last is this row's own period, as far as this row."""
    if unit == "day":  # This is the common case, and needs no copy.
        return range(row + 1), chart.change[: row + 1]
    own = chart.derive(periods, unit)
    rows = np.append(own.starts[1 : own.number[row] + 1] - 1, row)
    return rows.tolist(), own.change[rows]
