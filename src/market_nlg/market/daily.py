"""A daily file's rows, sorted into days of trading, days without any, and rows that cannot be used."""

from dataclasses import dataclass, replace

import numpy as np

from market_nlg.errors import InputError
from market_nlg.market.bad_rows import screen_rows
from market_nlg.market.bars import Bars, Flags, Ints
from market_nlg.market.sessions import CURRENCY_CALENDAR, calendar_sessions, weekday
from market_nlg.market.spacing import on_weekend
from market_nlg.market.stale import all_traded, copied_days, filled_days, moved_without_trading
from market_nlg.market.symbols import Instrument
from market_nlg.market.unadjusting import with_dividends_put_back

_SATURDAY, _SUNDAY = 5, 6
_SHIFTS = {
    _SUNDAY: (-3, [-2, 5], "the dates are a day early, with rows on Sundays and none on Fridays; add a day to each"),
    _SATURDAY: (-1, [-5, 2], "the dates are a day late, with rows on Saturdays and none on Mondays; move each back"),
}
"""For a row on this weekday, the days from it on which a shifted file has a row, and those on which it has none."""
_WEEKEND_SESSIONS = ("XBOM", "XTAI", "XMOS")
"""Exchanges that open on a weekend now and then, which their calendars do not always know."""
_SINCE_2000 = 10_957
IF_REAL = "; if that is real, pass --split DATE=1:1"


@dataclass(frozen=True)
class Daily:
    bars: Bars
    """The rows to use."""
    dates: Ints
    set_aside: dict[int, str]
    """The fault of each session whose row cannot be used, by its date."""
    halted: Ints
    """The dates on which the file shows that nothing traded."""


def clean_days(bars: Bars, dates: Ints, instrument: Instrument) -> Daily:
    confirmed = np.zeros(len(dates), bool)
    if instrument.splits:
        confirmed = np.isin(dates, [day for day, _ in instrument.splits])
    bars = screen_rows(bars, instrument, confirmed)
    closed, filled = np.zeros(len(dates), bool), np.zeros(len(dates), bool)
    if on_weekend(dates).any():
        bars, closed = _screen_weekends(bars, dates, instrument.calendar)

    # Each row is compared with the last one that is of use.
    usable = (~(np.isnan(bars.close) | closed)).nonzero()[0]
    compared = bars if len(usable) == len(dates) else bars.take(usable)
    filled[usable] = _filled_holidays(compared, dates[usable], instrument.calendar)
    if not all_traded(compared):
        copied, untraded = np.zeros(len(dates), bool), np.zeros(len(dates), bool)
        filled[usable] |= filled_days(compared, instrument.kind)
        copied[usable], untraded[usable] = copied_days(compared), moved_without_trading(compared, instrument.kind)
        bars = bars.set_aside(copied & ~filled & ~confirmed, "it repeats the row before, figure for figure")
        bars = bars.set_aside(untraded & ~confirmed, f"the price moves far though nothing was traded{IF_REAL}")

    faulty = np.isnan(bars.close)
    kept = (~(faulty | filled | closed)).nonzero()[0]
    if len(kept) == len(dates):
        return Daily(with_dividends_put_back(bars), dates, {}, dates[:0])
    if not len(kept):
        cause = bars.fault(max(bars.faults)) if bars.faults else f"{bars.origin}: every row is dated on a weekend"
        raise InputError(cause)
    faults = {dates.item(row): _on_day(bars, row, dates.item(row)) for row in np.flatnonzero(faulty & ~closed).tolist()}
    halted = dates[filled & (bars.volume == 0) & instrument.has_shares]
    return Daily(with_dividends_put_back(_carrying_actions(bars, kept)), dates[kept], faults, halted)


def _on_day(bars: Bars, row: int, date: int) -> str:
    day, number = np.datetime64(date, "D"), bars.number.item(row)
    return f"{bars.origin}: row {number} ({day}) is not used: {bars.faults[number].replace('DATE=', f'{day}=')}"


def _screen_weekends(bars: Bars, dates: Ints, calendar: str | None) -> tuple[Bars, Flags]:
    """The bars with misdated rows set aside, and which rows lie on a day with no session."""
    days = weekday(dates)
    trading_days = weekday(calendar_sessions(calendar, dates.item(0), dates.item(-1)).date) if calendar else [_SUNDAY]
    # A vendor that moves its dates to another zone fills one end of the weekend, and empties the other end of the week.
    for day, (present, absent, cause) in _SHIFTS.items():
        shifted = dates[(days == day) & np.isin(dates + present, dates)]
        shifted = shifted[~np.isin(shifted[:, None] + absent, dates).any(axis=1)]
        if len(shifted) > 1 and day not in trading_days:
            near = shifted.searchsorted(dates - 14) < shifted.searchsorted(dates + 14, "right")
            return bars.set_aside(near, cause), np.zeros(len(dates), bool)
    if calendar == CURRENCY_CALENDAR:  # the hour of Sunday evening is no session
        return bars, on_weekend(dates)

    count = np.bincount(days, minlength=7)
    stray = on_weekend(dates) & (4 * count[days] <= count.max()) & (dates >= _SINCE_2000)
    if calendar is not None:
        stray &= ~np.isin(dates, calendar_sessions(calendar, dates.item(0), dates.item(-1)).date)
    if calendar is None or calendar in _WEEKEND_SESSIONS:
        stray &= bars.volume == 0 if calendar else ~(bars.volume > 0)
    # With no calendar, a row that gives no volume may have been a session, and so it leaves a gap.
    closed = stray if calendar else stray & (bars.volume == 0)
    return bars.set_aside(stray, "it is dated on a weekend"), closed


def _filled_holidays(bars: Bars, dates: Ints, calendar: str | None) -> Flags:
    """Rows that repeat the close on a day when the exchange was shut."""
    filled = np.zeros(len(dates), bool)
    if calendar is not None and len(rows := (bars.close[1:] == bars.close[:-1]).nonzero()[0] + 1):
        open_days = calendar_sessions(calendar, dates.item(0), dates.item(-1)).date
        filled[rows] = open_days.take(open_days.searchsorted(dates[rows]), mode="clip") > dates[rows]
    return filled


def _carrying_actions(bars: Bars, kept: Ints) -> Bars:
    """The rows to keep. A split or a dividend on one that is dropped passes to the next."""
    taken = bars.take(kept)
    carried = dict(taken.adjustments)
    if "dividend" in carried:
        carried["dividend"] = np.diff(np.nancumsum(bars.adjustments["dividend"])[kept], prepend=0).round(10)
    if "split" in carried:
        shares = np.cumprod(np.where(bars.adjustments["split"] > 0, bars.adjustments["split"], 1))[kept]
        carried["split"] = (shares / np.append(1, shares[:-1])).round(10)
    return replace(taken, adjustments=carried)
