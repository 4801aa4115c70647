"""A daily file's rows, sorted into days of trading, days without any, and rows that cannot be used."""

from dataclasses import dataclass, replace

import numpy as np

from market_nlg.errors import InputError
from market_nlg.market.bars import Bars, Flags, Ints
from market_nlg.market.screening.bad_rows import screen_rows
from market_nlg.market.screening.stale import all_traded, copied_days, filled_days, moved_without_trading
from market_nlg.market.screening.unadjusting import with_dividends_put_back
from market_nlg.market.screening.weekends import screen_weekends
from market_nlg.market.sessions import is_shut
from market_nlg.market.spacing import has_weekend
from market_nlg.market.symbols import Instrument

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
    no_session = np.zeros(len(dates), bool)
    if has_weekend(dates):
        bars, no_session = screen_weekends(bars, dates, instrument.calendar)
    bars, filled = _screen_repeats(bars, dates, instrument, ~(np.isnan(bars.close) | no_session), confirmed)

    faulty = np.isnan(bars.close)
    kept = (~(faulty | filled | no_session)).nonzero()[0]
    if len(kept) == len(dates):
        return Daily(with_dividends_put_back(bars), dates, {}, dates[:0])
    if not len(kept):
        cause = bars.fault(max(bars.faults)) if bars.faults else f"{bars.origin}: every row is dated on a weekend"
        raise InputError(cause)
    lost = np.flatnonzero(faulty & ~no_session & ~is_shut(instrument.calendar, dates))
    faults = {dates.item(row): _fault_of_day(bars, row, dates.item(row)) for row in lost.tolist()}
    halted = dates[filled & (bars.volume == 0) & instrument.has_shares]
    return Daily(with_dividends_put_back(_carrying_actions(bars, kept)), dates[kept], faults, halted)


def _screen_repeats(
    bars: Bars, dates: Ints, instrument: Instrument, usable: Flags, confirmed: Flags
) -> tuple[Bars, Flags]:
    """The bars with copies and untraded moves set aside, and which rows are fillers. Only usable rows are compared."""
    compared = bars if usable.all() else bars.take(usable.nonzero()[0])
    filled = np.zeros(len(dates), bool)
    repeats = usable.nonzero()[0][1:][compared.close[1:] == compared.close[:-1]]
    if len(repeats):
        filled[repeats] = is_shut(instrument.calendar, dates, repeats)
    if all_traded(compared):
        return bars, filled
    copied, untraded = np.zeros(len(dates), bool), np.zeros(len(dates), bool)
    filled[usable] |= filled_days(compared, instrument.kind)
    copied[usable], untraded[usable] = copied_days(compared), moved_without_trading(compared, instrument)
    bars = bars.set_aside(copied & ~filled & ~confirmed, "it repeats the row before, figure for figure")
    return bars.set_aside(untraded & ~confirmed, f"the price moves far though nothing was traded{IF_REAL}"), filled


def _fault_of_day(bars: Bars, row: int, date: int) -> str:
    day, number = np.datetime64(date, "D"), bars.number.item(row)
    cause = bars.faults[number].replace("DATE=", f"{day}=")
    return f"{bars.origin}: row {number} ({day}) is not used: {cause}"


def _carrying_actions(bars: Bars, kept: Ints) -> Bars:
    """The rows to keep. A split or a dividend on one that is dropped passes to the next."""
    taken = bars.take(kept)
    carried = dict(taken.adjustments)
    if "dividend" in carried:
        carried["dividend"] = np.diff(np.nancumsum(bars.adjustments["dividend"])[kept], prepend=0).round(10)
    if "split" in carried:
        shares = np.nancumprod(bars.adjustments["split"])[kept]
        carried["split"] = (shares / np.append(1, shares[:-1])).round(10)
    return replace(taken, adjustments=carried)
