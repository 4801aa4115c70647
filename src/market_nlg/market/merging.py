"""Daily rows and intraday bars, merged into a row for each session and a tick for each price."""

from dataclasses import fields
from typing import NamedTuple

import numpy as np

from market_nlg.market.bars import PRICES, Bars, Flags, Floats, Ints
from market_nlg.market.capture import cut_short
from market_nlg.market.history import Ticks
from market_nlg.market.intraday import Placed, place_bars
from market_nlg.market.screening.daily import Daily
from market_nlg.market.sessions import Sessions, union
from market_nlg.market.spacing import stamped_capture

_COLUMNS = (*PRICES, "volume", "turnover")
_SERIES = ("adjusted_close", "adjustment_factor")
"""The only columns of intraday bars that can show a split. A bar's change is from the bar before."""
_OTHER_BASIS = 0.01
"""A daily close and the same session's last bar that differ by more were adjusted differently."""

Table = dict[str, Floats]


class Merged(NamedTuple):
    session: Ints
    """Each row's place in the sessions."""
    columns: Table
    adjustments: Table
    ticks: Ticks


class _Prices(NamedTuple):
    row: Ints
    time: Ints
    price: Floats
    high: Floats
    low: Floats

    def of(self, rows: Ints | Flags) -> "_Prices":
        return _Prices._make(column[rows] for column in self)


def merge(daily: Daily | None, intraday: Bars | None, sessions: Sessions, kind: str, captured: int | None) -> Merged:
    """Where both files have a session, the daily row's figures are taken."""
    session = daily_session = sessions.date.searchsorted(daily.dates) if daily else np.zeros(0, np.int64)
    columns = {name: getattr(daily.bars, name) for name in _COLUMNS} if daily else {}
    adjustments = dict(daily.bars.adjustments) if daily else {}
    daily_rows, parts, close_of_bars = np.arange(len(session)), [], np.nan
    if intraday:
        placed = place_bars(intraday, sessions, kind, captured)
        placed = _on_one_basis(placed, intraday, daily, sessions) if daily else placed
        session = union(daily_session, placed.session)
        daily_rows, bar_rows = session.searchsorted(daily_session), session.searchsorted(placed.session)
        bars, totals = _sum_up(intraday, placed, bar_rows, len(session))
        parts.append(bars)
        if daily:
            close_of_bars = totals["close"][daily_rows[-1]]
            columns = {name: _laid_over(totals[name], daily_rows, column) for name, column in columns.items()}
            nothing = np.full(len(session), np.nan)
            adjustments = {role: _laid_over(nothing, daily_rows, column) for role, column in adjustments.items()}
        else:
            last_bars = placed.bar[np.diff(bar_rows, append=-1) != 0]
            adjustments = {role: column[last_bars] for role, column in intraday.adjustments.items() if role in _SERIES}
            columns = totals

    if daily:
        # A bare file's open has no known time, and a market that never closes has none apart from the last close.
        if sessions.calendar is not None and not sessions.round_the_clock:
            parts.insert(0, _opens(daily, daily_rows, sessions.open[daily_session]))
        if (cut := _last_row_cut_at(daily, daily_session.item(-1), sessions, captured)) is not None:
            parts.append(_summaries(columns, np.full(len(session), cut)).of(daily_rows[-1:]))
            columns["close"] = columns["close"].copy()
            columns["close"][daily_rows[-1]] = close_of_bars
    closes = _summaries(columns, sessions.close[session])
    if np.count_nonzero(unclosed := np.isnan(closes.price)):
        closes = closes.of(~unclosed)
    return Merged(session, columns, adjustments, _in_order(parts, closes))


def _in_order(before_closes: list[_Prices], closes: _Prices) -> Ticks:
    if not before_closes:
        return Ticks(closes.time, closes.row, closes.price, closes.high, closes.low, np.ones(len(closes.row), bool))
    row, time, price, high, low = map(np.concatenate, zip(*before_closes, closes, strict=True))
    order = time.argsort(kind="stable")
    is_close = order >= len(time) - len(closes.row)
    return Ticks(time[order], row[order], price[order], high[order], low[order], is_close)


def _laid_over(under: Floats, rows: Ints, values: Floats) -> Floats:
    result, known = under.copy(), ~np.isnan(values)
    result[rows[known]] = values[known]
    return result


def _on_one_basis(placed: Placed, bars: Bars, daily: Daily, sessions: Sessions) -> Placed:
    """Without the sessions whose bars cannot be set against the daily closes, as the last session with both showed."""
    ends = np.flatnonzero(placed.ends_session)
    dates = sessions.date[placed.session[ends]]
    row = daily.dates.searchsorted(dates).clip(max=len(daily.dates) - 1)
    both = daily.dates[row] == dates
    daily_close = daily.bars.close[row]
    apart = (np.abs(bars.close[placed.bar[ends]] - daily_close) > _OTHER_BASIS * np.abs(daily_close))[both]
    kept = ~np.append(False, apart)[placed.session[ends][both].searchsorted(placed.session)]
    return Placed(*(getattr(placed, field.name)[kept] for field in fields(Placed)))


def _sum_up(bars: Bars, placed: Placed, bar_rows: Ints, length: int) -> tuple[_Prices, Table]:
    """The bars as prices, and each session's totals."""
    close = bars.close[placed.bar]
    high, low = np.fmax(bars.high[placed.bar], close), np.fmin(bars.low[placed.bar], close)
    first = np.flatnonzero(np.diff(bar_rows, prepend=-1))
    rows, totals = bar_rows[first], {name: np.full(length, np.nan) for name in _COLUMNS}
    totals["open"][rows] = bars.open[placed.bar[first]]
    totals["high"][rows], totals["low"][rows] = np.maximum.reduceat(high, first), np.minimum.reduceat(low, first)
    totals["volume"][rows] = np.add.reduceat(bars.volume[placed.bar], first)
    totals["close"][bar_rows[placed.ends_session]] = close[placed.ends_session]
    return _Prices(bar_rows, placed.time, close, high, low), totals


def _opens(daily: Daily, rows: Ints, times: Ints) -> _Prices:
    opened = ~np.isnan(daily.bars.open)
    price = daily.bars.open[opened]
    return _Prices(rows[opened], times[opened], price, price, price)


def _last_row_cut_at(daily: Daily, session: int, sessions: Sessions, captured: int | None) -> int | None:
    """When the last daily row was captured, if its session was still running."""
    if captured is None:
        captured = stamped_capture(daily.bars, daily.dates, sessions)
    start, end = sessions.open.item(session), sessions.close.item(session)
    return cut_short(daily.bars, captured, start + 1, end, bare=sessions.calendar is None)


def _summaries(columns: Table, time: Ints) -> _Prices:
    """Each row as one price, which carries the row's range."""
    close = columns["close"]
    return _Prices(np.arange(len(close)), time, close, np.fmax(columns["high"], close), np.fmin(columns["low"], close))
