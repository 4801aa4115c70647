"""Placing a file's rows on sessions, which tells when each price became known."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import NamedTuple

import numpy as np

from market_nlg.errors import InputError
from market_nlg.market.actions import find_actions
from market_nlg.market.bad_rows import screen_rows
from market_nlg.market.bars import DAY, PRICES, Bars, Flags, Floats, Ints, ReadOptions
from market_nlg.market.breaks import find_breaks
from market_nlg.market.calendar_match import CalendarMatcher
from market_nlg.market.capture import cut_short, parse_capture
from market_nlg.market.daily import IF_REAL, Daily, clean_days
from market_nlg.market.history import Days, PriceHistory, Ticks, follows_gap
from market_nlg.market.intraday import Placed, place_bars
from market_nlg.market.sessions import Sessions, bare_sessions, calendar_sessions
from market_nlg.market.spacing import daily_dates, on_weekend, stamped_capture
from market_nlg.market.spikes import bar_spikes, find_spikes
from market_nlg.market.symbols import Instrument
from market_nlg.market.zones import to_wall

_COLUMNS = (*PRICES, "volume", "turnover")
_OTHER_BASIS = 0.01
"""A daily close and the same session's last bar that differ by more were adjusted differently."""

_SERIES = ("adjusted_close", "adjustment_factor")
"""The only columns of intraday bars that can show a split. A bar's change is from the bar before."""
_SPIKE = "the price leaps and comes straight back"

Table = dict[str, Floats]
"""The columns of a day's bar and of the file's adjustments, with a place for every session."""


class _Prices(NamedTuple):
    session: Ints
    time: Ints
    price: Floats
    high: Floats
    low: Floats


def build_history(
    instrument: Instrument, files: Sequence[Bars], options: ReadOptions, matcher: CalendarMatcher
) -> PriceHistory:
    """One history from a symbol's daily file, its intraday file, or both."""
    dated, intraday = _by_interval(instrument, files)
    intraday = intraday and _clean_bars(intraday, instrument)
    if dated is None:
        return _place(instrument, None, intraday, options)

    bars, dates = dated
    missing: tuple[int, ...] = ()
    if instrument.calendar is None:
        calendar, missing = matcher.match(dates)
        if calendar is None and on_weekend(dates).any():  # dates that are a day early fit once they are put right
            calendar = matcher.match(dates + 1).calendar
        instrument = replace(instrument, calendar=calendar) if calendar else instrument
    history = _place(instrument, clean_days(bars, dates, instrument), intraday, options, missing)
    if history.suspected_split.any():
        spikes = history.date[find_spikes(history.rebased_close, np.flatnonzero(history.suspected_split))]
        if len(spikes):
            daily = clean_days(bars.set_aside(np.isin(dates, spikes), _SPIKE + IF_REAL), dates, instrument)
            return _place(instrument, daily, intraday, options, missing)
    return history


def _place(
    instrument: Instrument,
    daily: Daily | None,
    intraday: Bars | None,
    options: ReadOptions,
    missing: tuple[int, ...] = (),
) -> PriceHistory:
    files = [bars for bars in (daily and daily.bars, intraday) if bars]
    for bars in files:
        if bars.faults and np.isnan(bars.close).all():
            raise InputError(bars.fault(max(bars.faults)))
    set_aside = daily.set_aside if daily else {}
    sessions = _sessions(instrument.calendar, daily, intraday, options.timezone, missing)
    captured = parse_capture(options.captured, sessions) if options.captured else None

    adjustments = list(files[0].adjustments) if daily else [role for role in files[0].adjustments if role in _SERIES]
    table = dict(
        zip(
            (*_COLUMNS, *adjustments),
            np.full((len(_COLUMNS) + len(adjustments), len(sessions.date)), np.nan),
            strict=True,
        )
    )
    parts = []
    if intraday:
        placed = place_bars(intraday, sessions, instrument.kind, captured)
        if daily:
            placed = _on_one_basis(placed, intraday, daily, sessions)
        parts.append(_sum_up(intraday, placed, table, [] if daily else adjustments))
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
    columns = {name: column[present] for name, column in table.items()}

    dates, gaps = sessions.date[present], follows_gap(sessions, present)
    halts = _follows_halt(sessions, present, gaps, daily.halted) if daily and len(daily.halted) else np.zeros_like(gaps)
    first_tick = np.flatnonzero(starts_row)
    opening = np.where(np.isnan(columns["open"]), ticks.price[first_tick], columns["open"])
    stated = {"close": ticks.price[np.append(first_tick[1:], 0) - 1]} | {
        role: columns.pop(role) for role in adjustments
    }
    before = np.append(np.nan, columns["close"][:-1])
    all_adjusted = files[0].close is files[0].adjustments.get("adjusted_close")
    actions = find_actions(instrument, stated, opening, before, gaps & ~halts, dates, all_adjusted)
    days = Days(
        present, **columns, previous_close=actions.previous_close, split=actions.split, dividend=actions.dividend
    )
    breaks, doubts = find_breaks(instrument, days, dates, ticks, actions, gaps)
    return PriceHistory(
        instrument,
        sessions,
        days,
        ticks,
        follows_gap=gaps,
        follows_halt=halts,
        suspected_split=breaks,
        split_in_doubt=doubts,
        shows_dividends=actions.shows_dividends,
        set_aside={day: fault for day, fault in set_aside.items() if not intraday or day not in dates},
        notes=tuple(note for bars in files for note in bars.notes()),
    )


def _by_interval(instrument: Instrument, files: Sequence[Bars]) -> tuple[tuple[Bars, Ints] | None, Bars | None]:
    """The daily file with its rows' dates, and the intraday file."""
    dated = [(bars, daily_dates(bars, instrument.calendar)) for bars in files]
    daily = [(bars, dates) for bars, dates in dated if dates is not None]
    intraday = [bars for bars, dates in dated if dates is None]
    if len(daily) > 1 or len(intraday) > 1:
        names = ", ".join(bars.origin for bars in files)
        raise InputError(f"{instrument.symbol} has prices at the same interval in several files: {names}; keep one")
    return next(iter(daily), None), next(iter(intraday), None)


def _clean_bars(bars: Bars, instrument: Instrument) -> Bars:
    bars = screen_rows(bars, instrument, confirmed=np.zeros(len(bars.time), bool))
    return bars if instrument.kind == "rate" else bars.set_aside(bar_spikes(bars.close), _SPIKE)


def _sessions(
    calendar: str | None, daily: Daily | None, intraday: Bars | None, timezone: str | None, missing: tuple[int, ...]
) -> Sessions:
    """A day whose row is missing or was set aside is a session all the same."""
    dates, zone = [], "UTC"
    if daily:
        lost = [*daily.set_aside, *missing]
        dates.append(np.union1d(daily.dates, lost) if lost else daily.dates)
    if intraday:
        zone = timezone or zone
        wall = to_wall(intraday.time, zone) if intraday.zoned else intraday.time
        dates.append(np.unique(wall // DAY))
    if calendar is None:
        return bare_sessions(np.union1d(*dates) if len(dates) > 1 else dates[0], zone)
    sessions = calendar_sessions(calendar, min(int(each[0]) for each in dates), max(int(each[-1]) for each in dates))
    if intraday:  # some calendars start after the data does
        sessions = sessions.including(dates[-1][(dates[-1] < sessions.date[0] - 7) & ~on_weekend(dates[-1])])
    return sessions.including(dates[0]) if daily else sessions


def _follows_halt(sessions: Sessions, present: Ints, gaps: Flags, halted: Ints) -> Flags:
    """The rows before which every missing session has a row that shows no trade."""
    halted_so_far = np.cumsum(np.isin(sessions.date, halted))[present]
    dates = sessions.date[present]
    shown = np.diff(halted.searchsorted(dates), prepend=0) > 0
    return gaps & shown & (np.diff(halted_so_far, prepend=0) == np.diff(present, prepend=0) - 1)


def _on_one_basis(placed: Placed, bars: Bars, daily: Daily, sessions: Sessions) -> Placed:
    """Without the sessions whose bars cannot be set against the daily closes, as the last session with both showed."""
    ends = np.flatnonzero(placed.ends_session)
    dates = sessions.date[placed.session[ends]]
    row = daily.dates.searchsorted(dates).clip(max=len(daily.dates) - 1)
    both = daily.dates[row] == dates
    apart = np.abs(bars.close[placed.bar[ends]] / daily.bars.close[row] - 1)[both] > _OTHER_BASIS
    kept = ~np.append(False, apart)[placed.session[ends][both].searchsorted(placed.session)]
    return Placed(*(getattr(placed, field.name)[kept] for field in fields(Placed)))


def _sum_up(bars: Bars, placed: Placed, table: Table, adjustments: list[str]) -> _Prices:
    """The bars as prices. Also enters each session's totals in the table."""
    close = bars.close[placed.bar]
    high, low = np.fmax(bars.high[placed.bar], close), np.fmin(bars.low[placed.bar], close)
    first = np.flatnonzero(np.diff(placed.session, prepend=-1))
    session = placed.session[first]
    table["open"][session] = bars.open[placed.bar[first]]
    table["high"][session], table["low"][session] = np.maximum.reduceat(high, first), np.minimum.reduceat(low, first)
    table["volume"][session] = np.add.reduceat(bars.volume[placed.bar], first)
    table["close"][placed.session[placed.ends_session]] = close[placed.ends_session]
    last = placed.bar[np.append(first[1:], 0)[: len(first)] - 1]
    for role in adjustments:
        table[role][session] = bars.adjustments[role][last]
    return _Prices(placed.session, placed.time, close, high, low)


def _enter_days(daily: Daily, sessions: Sessions, table: Table, captured: int | None) -> tuple[_Prices, _Prices]:
    """Enters daily rows in the table. Gives their opens, and the last row's price if its session was still running."""
    bars, session = daily.bars, sessions.date.searchsorted(daily.dates)
    last, close_of_bars = session[-1:], table["close"][session[-1]]
    for name, column in ({name: getattr(bars, name) for name in _COLUMNS} | dict(bars.adjustments)).items():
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
