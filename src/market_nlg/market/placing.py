"""Placing a file's rows on sessions, which tells when each price became known."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import NamedTuple

import numpy as np

from market_nlg.errors import InputError
from market_nlg.market.bars import DAY, Bars, Flags, Floats, Ints, ReadOptions
from market_nlg.market.calendar_match import match_calendar
from market_nlg.market.capture import cut_short, parse_capture
from market_nlg.market.history import Days, PriceHistory, Ticks, follows_gap
from market_nlg.market.intraday import Placed, place_bars
from market_nlg.market.sessions import CURRENCY_CALENDAR, Sessions, bare_sessions, calendar_sessions
from market_nlg.market.spacing import daily_dates, on_weekend, stamped_capture
from market_nlg.market.splits import find_splits
from market_nlg.market.stale import filled_days
from market_nlg.market.symbols import Instrument
from market_nlg.market.zones import to_wall

_COLUMNS = [field.name for field in fields(Days) if field.name != "session"]
_OTHER_BASIS = 0.01
"""A daily close and the same session's last bar that differ by more were adjusted differently."""

Table = dict[str, Floats]
"""The columns of `Days`, with a place for every session."""


class _Daily(NamedTuple):
    bars: Bars
    dates: Ints


class _Prices(NamedTuple):
    session: Ints
    time: Ints
    price: Floats
    high: Floats
    low: Floats


def build_history(instrument: Instrument, files: Sequence[Bars], options: ReadOptions) -> PriceHistory:
    """One history from a symbol's daily file, its intraday file, or both."""
    daily, intraday = _by_interval(instrument, files)
    if instrument.calendar is None and daily and (calendar := match_calendar(daily.dates)):
        instrument = replace(instrument, calendar=calendar)
    daily = daily and _traded(daily, instrument)
    sessions = _sessions(instrument.calendar, daily, intraday, options.timezone)
    captured = parse_capture(options.captured, sessions) if options.captured else None

    table = {name: np.full(len(sessions.date), np.nan) for name in _COLUMNS}
    parts = []
    if intraday:
        placed = place_bars(intraday, sessions, instrument.kind, captured)
        if daily:
            placed = _on_one_basis(placed, intraday, daily, sessions)
        parts.append(_sum_up(intraday, placed, table))
    if daily:
        opens, running = _enter_days(daily, sessions, table, captured)
        parts = [opens, *parts, running]
    closed = np.flatnonzero(~np.isnan(table["close"]))
    parts.append(_summaries(table, closed, sessions.close[closed]))

    session, time, price, high, low = (np.concatenate(column) for column in zip(*parts, strict=True))
    if not len(time):
        raise InputError(f"{files[0].origin}: no price lies within the sessions of {instrument.calendar}")
    order = np.argsort(time, kind="stable")
    starts_row = np.concatenate([[True], np.diff(session[order]) > 0])
    present, is_close = session[order[starts_row]], order >= len(time) - len(closed)
    ticks = Ticks(time[order], np.cumsum(starts_row) - 1, price[order], high[order], low[order], is_close)
    days = Days(present, **{name: column[present] for name, column in table.items()})
    days, explained = _with_previous_closes(instrument, sessions, days, bool(daily and daily.bars.adjusted))
    splits = find_splits(instrument, days, sessions.date[present], ticks, explained)
    return PriceHistory(instrument, sessions, days, ticks, *splits)


def _by_interval(instrument: Instrument, files: Sequence[Bars]) -> tuple[_Daily | None, Bars | None]:
    dated = [(bars, daily_dates(bars, instrument.calendar)) for bars in files]
    daily = [_Daily(bars, dates) for bars, dates in dated if dates is not None]
    intraday = [bars for bars, dates in dated if dates is None]
    if len(daily) > 1 or len(intraday) > 1:
        names = ", ".join(bars.origin for bars in files)
        raise InputError(f"{instrument.symbol} has prices at the same interval in several files: {names}; keep one")
    return next(iter(daily), None), next(iter(intraday), None)


def _traded(daily: _Daily, instrument: Instrument) -> _Daily:
    """Without the rows that stand for no trading: fillers, and the hour of a currency's Sunday evening."""
    bars, dates = daily
    idle = filled_days(bars, instrument.kind)
    if instrument.calendar == CURRENCY_CALENDAR:
        idle |= on_weekend(dates)
    repeats = np.flatnonzero(bars.close[1:] == bars.close[:-1]) + 1
    if len(repeats) and instrument.calendar is not None:
        open_days = calendar_sessions(instrument.calendar, int(dates[0]), int(dates[-1])).date
        idle[repeats] |= open_days[open_days.searchsorted(dates[repeats]).clip(max=len(open_days) - 1)] > dates[repeats]
    if not idle.any() or idle.all():
        return daily
    kept = np.flatnonzero(~idle)
    columns = {name: getattr(bars, name)[kept] for name in ("time", *_COLUMNS)}
    # An adjustment on a row that is dropped passes to the next one.
    factor = np.cumprod(np.append(1, np.nan_to_num(bars.previous_close[1:] / bars.close[:-1], nan=1)))[kept]
    carried = columns["close"][:-1] * (factor[1:] / factor[:-1])
    stated = columns["previous_close"][1:]
    stated[:] = np.where((np.diff(kept) > 1) & ~np.isnan(stated), carried, stated)
    return _Daily(replace(bars, **columns), dates[kept])


def _sessions(calendar: str | None, daily: _Daily | None, intraday: Bars | None, timezone: str | None) -> Sessions:
    dates, zone = [daily.dates] if daily else [], "UTC"
    if intraday:
        zone = timezone or zone
        wall = to_wall(intraday.time, zone) if intraday.zoned else intraday.time
        dates.append(np.unique(wall // DAY))
    if calendar is None:
        return bare_sessions(np.union1d(*dates) if len(dates) > 1 else dates[0], zone)
    sessions = calendar_sessions(calendar, min(int(each[0]) for each in dates), max(int(each[-1]) for each in dates))
    if intraday:  # some calendars end before the data does
        beyond = (dates[-1] < sessions.date[0] - 7) | (dates[-1] > sessions.date[-1])
        sessions = sessions.including(dates[-1][beyond & ~on_weekend(dates[-1])])
    return sessions.including(daily.dates) if daily else sessions


def _on_one_basis(placed: Placed, bars: Bars, daily: _Daily, sessions: Sessions) -> Placed:
    """Without the sessions whose bars cannot be set against the daily closes, as the last session with both showed."""
    ends = np.flatnonzero(placed.ends_session)
    dates = sessions.date[placed.session[ends]]
    row = daily.dates.searchsorted(dates).clip(max=len(daily.dates) - 1)
    both = daily.dates[row] == dates
    apart = np.abs(bars.close[placed.bar[ends]] / daily.bars.close[row] - 1)[both] > _OTHER_BASIS
    kept = ~np.append(False, apart)[placed.session[ends][both].searchsorted(placed.session)]
    return Placed(*(getattr(placed, field.name)[kept] for field in fields(Placed)))


def _sum_up(bars: Bars, placed: Placed, table: Table) -> _Prices:
    """The bars as prices. Also enters each session's totals in the table."""
    close = bars.close[placed.bar]
    high, low = np.fmax(bars.high[placed.bar], close), np.fmin(bars.low[placed.bar], close)
    first = np.flatnonzero(np.diff(placed.session, prepend=-1))
    session = placed.session[first]
    table["open"][session] = bars.open[placed.bar[first]]
    table["high"][session], table["low"][session] = np.maximum.reduceat(high, first), np.minimum.reduceat(low, first)
    table["volume"][session] = np.add.reduceat(bars.volume[placed.bar], first)
    table["close"][placed.session[placed.ends_session]] = close[placed.ends_session]
    # Only a session's first bar can show a split.
    stated = (placed.bar[first] == np.roll(placed.bar, 1)[first] + 1) & bars.adjusted
    table["previous_close"][session[stated]] = bars.previous_close[placed.bar[first[stated]]]
    return _Prices(placed.session, placed.time, close, high, low)


def _enter_days(daily: _Daily, sessions: Sessions, table: Table, captured: int | None) -> tuple[_Prices, _Prices]:
    """Enters daily rows in the table. Gives their opens, and the last row's price if its session was still running."""
    bars, session = daily.bars, sessions.date.searchsorted(daily.dates)
    last, close_of_bars = session[-1:], table["close"][session[-1]]
    for name in _COLUMNS:
        column = getattr(bars, name)
        known = ~np.isnan(column)
        table[name][session[known]] = column[known]

    # A bare file's open has no known time, and a market that never closes has no open apart from the last close.
    opened = ~np.isnan(bars.open) & (sessions.calendar is not None and not sessions.round_the_clock)
    price = bars.open[opened]
    opens = _Prices(session[opened], sessions.open[session[opened]], price, price, price)

    if captured is None:
        captured = stamped_capture(bars, daily.dates, sessions)
    start, end = sessions.open.item(session[-1]), sessions.close.item(session[-1])
    cut = cut_short(bars, captured, start + 1, end, bare=sessions.calendar is None)
    running = _summaries(table, last[: cut is not None], np.array([] if cut is None else [cut], np.int64))
    if cut is not None:
        table["close"][last] = close_of_bars
    return opens, running


def _summaries(table: Table, session: Ints, time: Ints) -> _Prices:
    close = table["close"][session]
    return _Prices(session, time, close, np.fmax(table["high"][session], close), np.fmin(table["low"][session], close))


def _with_previous_closes(instrument: Instrument, sessions: Sessions, days: Days, adjusted: bool) -> tuple[Days, Flags]:
    """Days with every previous close filled in, and the rows for which the file or the user vouches for it."""
    dates, before = sessions.date[days.session], np.concatenate([[np.nan], days.close[:-1]])
    explained = ~np.isnan(days.previous_close * before)
    if not adjusted and explained.any():
        # After missing rows, a stated previous close is that of a session which the file lacks.
        explained &= (days.previous_close == before) | ~follows_gap(sessions, days.session)
    previous = np.where(explained, days.previous_close, before)
    for day, ratio in instrument.splits:
        if 0 < (row := int(dates.searchsorted(day))) < len(dates):
            previous[row], explained[row] = before[row] / ratio, True
    return replace(days, previous_close=previous), explained
