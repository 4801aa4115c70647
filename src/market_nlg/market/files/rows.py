"""One symbol's parsed rows, checked and put in order."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from market_nlg.errors import InputError
from market_nlg.market.bars import DAY, Bars, Floats, Ints, Stamps
from market_nlg.market.files.columns import ADJUSTMENT_ROLES
from market_nlg.market.files.times import time_zone


@dataclass(frozen=True)
class Rows:
    """Rows in the file's order, each with a time."""

    origin: str
    number: Ints
    wall: Floats
    offset: Floats
    columns: dict[str, Floats]
    faults: dict[int, str]
    ignored: dict[int, str]

    def fault(self, place: int, what: str) -> InputError:
        return InputError(f"{self.origin}: row {self.number[place]}: {what}")


def too_many(faults: int, rows: int) -> bool:
    """Whether so many rows are faulty that the file has been misread, and is better refused whole."""
    return faults > max(1, rows / 5)


def to_bars(rows: Rows, stamps: Stamps | None, timezone: str | None, saved: int, kind: str | None) -> Bars:
    time, zoned = _instants(rows, stamps, timezone)
    columns, nothing = rows.columns, np.full(len(time), np.nan)
    bars = Bars(
        origin=rows.origin,
        number=rows.number,
        time=time,
        zoned=zoned,
        stamps=stamps,
        open=columns.get("open", nothing),
        high=columns.get("high", nothing),
        low=columns.get("low", nothing),
        close=columns["close"],
        volume=columns.get("volume", nothing),
        turnover=_in_percent(columns["turnover"]) if "turnover" in columns else nothing,
        adjustments={role: columns[role] for role in ADJUSTMENT_ROLES if role in columns},
        faults=rows.faults,
        ignored=rows.ignored,
        saved=saved,
        kind=kind,
    )
    is_in_order = not np.count_nonzero(time[1:] <= time[:-1])
    return bars if is_in_order else _distinct(bars.take(np.argsort(time, kind="stable")))


def _in_percent(turnover: Floats) -> Floats:
    """Outside China, turnover is the value traded, which is not used."""
    is_value = np.count_nonzero(turnover > 100) > np.count_nonzero(turnover <= 100)
    return np.full(len(turnover), np.nan) if is_value else turnover


def _instants(rows: Rows, stamps: Stamps | None, timezone: str | None) -> tuple[Ints, bool]:
    wall, bare = rows.wall.astype(np.int64), np.isnan(rows.offset)
    # Midnight on every row is how programs write dates, whatever zone they add, unless the bars end there.
    if not np.count_nonzero(wall % DAY) and (stamps != "end" or bare.any()):
        return wall, False
    if bare.all() and timezone is None:
        return wall, False
    time = wall - np.nan_to_num(rows.offset).astype(np.int64)
    if bare.any():
        if timezone is None:
            raise rows.fault(int(bare.argmax()), "this time has no zone, though others have; pass --timezone")
        time[bare] = _localized(rows, np.flatnonzero(bare), timezone)
    return time, True


def _localized(rows: Rows, places: Ints, timezone: str) -> Ints:
    clock = pd.DatetimeIndex(rows.wall[places].astype(np.int64).astype("datetime64[s]"))
    # When clocks go back, an hour comes twice, and summer time is the earlier of the two.
    summer = ~clock.duplicated("first" if clock[0] <= clock[-1] else "last")
    local = clock.tz_localize(time_zone(timezone), ambiguous=summer, nonexistent="NaT")
    if local.hasnans:
        place = int(places[local.isna().argmax()])
        raise rows.fault(place, f"clocks in {timezone} skipped this time; pass the file's own zone as --timezone")
    return local.as_unit("s").asi8


def _distinct(bars: Bars) -> Bars:
    """One row for each time. Of rows with the same close, the one with the most volume is the latest capture."""
    if np.diff(bars.time).all():
        return bars
    bars = bars.take(np.lexsort((np.nan_to_num(bars.volume), ~np.isnan(bars.close), bars.time)))
    repeated = np.diff(bars.time) == 0
    conflicts = np.flatnonzero(repeated & (np.abs(np.diff(bars.close)) > 1e-9 * np.abs(bars.close[1:])))
    distinct = bars.take(np.flatnonzero(np.append(~repeated, True)))
    if not len(conflicts):
        return distinct
    first = conflicts[0]
    when = str(np.datetime64(bars.time.item(first), "s")).removesuffix("T00:00:00")
    mend = "remove one" + (
        ", or pass --timezone if the clocks went back then" if "T" in when and not bars.zoned else ""
    )
    if too_many(len(conflicts), len(distinct.time)) or len(distinct.time) == 1:
        (number, other), (close, other_close) = bars.number[first : first + 2], bars.close[first : first + 2]
        raise InputError(
            f"{bars.origin}: rows {number} and {other} give {when} a different close "
            f"({close:.10g} and {other_close:.10g}); {mend}"
        )
    in_conflict = np.isin(distinct.time, bars.time[conflicts])
    return distinct.set_aside(in_conflict, f"another row gives the same time a different close; {mend}")
