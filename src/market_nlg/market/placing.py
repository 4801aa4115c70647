"""Placing a file's rows on sessions, which tells when each price became known."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from market_nlg.errors import InputError
from market_nlg.market.bars import DAY, Bars, Flags, Ints, ReadOptions
from market_nlg.market.calendar_match import CalendarMatcher
from market_nlg.market.capture import parse_capture
from market_nlg.market.history import Days, PriceHistory, follows_gap
from market_nlg.market.merging import merge
from market_nlg.market.screening.actions import find_actions
from market_nlg.market.screening.bad_rows import screen_rows
from market_nlg.market.screening.breaks import find_breaks
from market_nlg.market.screening.daily import IF_REAL, Daily, clean_days
from market_nlg.market.screening.spikes import bar_spikes, find_spikes
from market_nlg.market.sessions import Sessions, calendar_sessions, union
from market_nlg.market.spacing import daily_dates, has_weekend, on_weekend
from market_nlg.market.symbols import Instrument
from market_nlg.market.zones import to_wall

_SPIKE = "the price leaps and comes straight back"


def build_history(
    instrument: Instrument, files: Sequence[Bars], options: ReadOptions, matcher: CalendarMatcher
) -> PriceHistory:
    """One history from a symbol's daily file, its intraday file, or both."""
    dated, intraday = _by_interval(instrument, files)
    intraday = intraday and _clean_bars(intraday, instrument)
    if dated is None:
        return _place(instrument, None, intraday, options, matcher)

    bars, dates = dated
    missing: tuple[int, ...] = ()
    if instrument.calendar is None:
        calendar, missing = matcher.match(dates)
        if calendar is None and has_weekend(dates):  # dates that are a day early fit once they are put right
            calendar = matcher.match(dates + 1).calendar
        instrument = replace(instrument, calendar=calendar) if calendar else instrument
    history = _place(instrument, clean_days(bars, dates, instrument), intraday, options, matcher, missing)
    if history.split_rows:
        opens, leaps = history.days.open * history.basis, np.flatnonzero(history.suspected_split)
        spikes = history.date[find_spikes(opens, history.rebased_close, leaps)]
        if len(spikes):
            daily = clean_days(bars.set_aside(np.isin(dates, spikes), _SPIKE + IF_REAL), dates, instrument)
            return _place(instrument, daily, intraday, options, matcher, missing)
    return history


def _place(
    instrument: Instrument,
    daily: Daily | None,
    intraday: Bars | None,
    options: ReadOptions,
    matcher: CalendarMatcher,
    missing: tuple[int, ...] = (),
) -> PriceHistory:
    files = [bars for bars in (daily and daily.bars, intraday) if bars]
    set_aside = daily.set_aside if daily else {}
    sessions = _sessions(instrument.calendar, daily, intraday, options.timezone, matcher, missing)
    captured = parse_capture(options.captured, sessions) if options.captured else None

    merged = merge(daily, intraday, sessions, instrument.kind, captured)
    session, ticks = merged.session, merged.ticks
    if not len(session):
        raise InputError(f"{files[0].origin}: no price lies within the sessions of {instrument.calendar}")

    dates, gaps = sessions.date[session], follows_gap(sessions, session)
    halts = np.zeros(len(gaps), bool)
    if daily and len(daily.halted):
        halts = gaps & _follows_halt(sessions, session, daily.halted)
    actions = find_actions(instrument, merged, dates, lacks_rows=gaps & ~halts)
    days = Days(
        session, **merged.columns, previous_close=actions.previous_close, split=actions.split, dividend=actions.dividend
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
    if np.isnan(bars.close).all():
        raise InputError(bars.fault(max(bars.faults)))
    return bars if instrument.kind == "rate" else bars.set_aside(bar_spikes(bars.close), _SPIKE)


def _sessions(
    calendar: str | None,
    daily: Daily | None,
    intraday: Bars | None,
    timezone: str | None,
    matcher: CalendarMatcher,
    missing: tuple[int, ...],
) -> Sessions:
    """A day whose row is missing or was set aside is a session all the same."""
    dates, zone = [], "UTC"
    if daily:
        lost = [*daily.set_aside, *missing]
        if calendar is None and len(daily.halted):  # one day with no trade may be a holiday, but a run is a halt
            halted = daily.halted[~on_weekend(daily.halted)]
            lost += halted[np.isin(halted - 1, halted) | np.isin(halted + 1, halted)].tolist()
        dates.append(union(daily.dates, lost) if lost else daily.dates)
    if intraday:
        zone = timezone or zone
        wall = to_wall(intraday.time, zone) if intraday.zoned else intraday.time
        dates.append(np.unique(wall // DAY))
    if calendar is None:
        return matcher.bare_sessions(union(*dates) if len(dates) > 1 else dates[0], zone)
    sessions = calendar_sessions(calendar, min(int(each[0]) for each in dates), max(int(each[-1]) for each in dates))
    if intraday:  # some calendars start after the data does
        sessions = sessions.including(dates[-1][(dates[-1] < sessions.date[0] - 7) & ~on_weekend(dates[-1])])
    return sessions.including(dates[0]) if daily else sessions


def _follows_halt(sessions: Sessions, present: Ints, halted: Ints) -> Flags:
    """The rows before which every missing session has a row that shows no trade."""
    halted_so_far = np.cumsum(np.isin(sessions.date, halted))[present]
    dates = sessions.date[present]
    shown = np.diff(halted.searchsorted(dates), prepend=0) > 0
    return shown & (np.diff(halted_so_far, prepend=0) == np.diff(present, prepend=0) - 1)
