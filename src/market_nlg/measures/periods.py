"""A chart's rows by day, week, month, quarter or year, and the change over each."""

from typing import NamedTuple

import numpy as np

from market_nlg.market.bars import Floats, Ints
from market_nlg.market.periods import MONTHS, Unit
from market_nlg.market.sessions import weekday
from market_nlg.measures.chart import Chart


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
    base = chart.previous_close if unit == "day" else chart.close[first_row - 1]
    breaks_so_far = chart.follows_break.cumsum()
    known = (first_row > 0) & ~chart.follows_gap[first_row] & (breaks_so_far == breaks_so_far[first_row - 1])
    # The absolute value keeps the sign right for a rate below zero.
    change = np.divide(chart.close - base, abs(base), out=np.full(len(base), np.nan), where=known & (base != 0))
    return Periods(number, first_row, change, starts)


def changes_up_to(chart: Chart, row: int, unit: Unit) -> tuple[Ints, Floats]:
    """Each period's last row and its change, latest first. The first is this row's own period, as far as this row."""
    own = chart.derive(periods, unit)
    rows = np.append(row, own.starts[own.number[row] : 0 : -1] - 1)
    return rows, own.change[rows]
