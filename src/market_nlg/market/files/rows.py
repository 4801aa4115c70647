"""One symbol's parsed rows, checked and put in order."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from market_nlg.errors import InputError
from market_nlg.market.bars import DAY, Bars, Floats, Ints, Stamps
from market_nlg.market.files.adjustments import previous_closes
from market_nlg.market.files.times import time_zone

_PRICES = ("close", "open", "high", "low")


@dataclass(frozen=True)
class Rows:
    """Rows in the file's order, each with a time and a close."""

    origin: str
    label: str
    """The file and, if it names one, the symbol."""
    number: Ints
    wall: Floats
    offset: Floats
    columns: dict[str, Floats]

    def fault(self, place: int, what: str) -> InputError:
        return InputError(f"{self.label}: row {self.number[place]}: {what}")


def to_bars(rows: Rows, stamps: Stamps | None, timezone: str | None, saved: int) -> Bars:
    _check_prices(rows)
    time, zoned = _instants(rows, stamps, timezone)
    columns = rows.columns
    if not (time[1:] > time[:-1]).all():
        kept = _distinct_in_order(rows, time, zoned)
        time, columns = time[kept], {role: values[kept] for role, values in columns.items()}

    def column(role: str) -> Floats:
        return columns[role] if role in columns else np.full(len(time), np.nan)

    volume, turnover = column("volume"), column("turnover")
    if np.count_nonzero(turnover > 100) > np.count_nonzero(turnover <= 100):  # outside China, it is the value traded
        turnover = np.full(len(time), np.nan)
    return Bars(
        origin=rows.origin,
        time=time,
        zoned=zoned,
        stamps=stamps,
        open=column("open"),
        high=column("high"),
        low=column("low"),
        close=columns["close"],
        volume=np.where((volume >= 0) & (volume < np.inf), volume, np.nan),  # some brokers write -1 for none
        turnover=turnover,
        previous_close=previous_closes(columns),
        adjusted="adjusted_close" in columns or "adjustment_factor" in columns,
        saved=saved,
    )


def _check_prices(rows: Rows) -> None:
    columns = rows.columns
    for role in _PRICES:
        if role in columns and (impossible := (columns[role] <= 0) | np.isinf(columns[role])).any():
            place = int(impossible.argmax())
            value = columns[role][place]
            raise rows.fault(
                place, f"the {role} is {value:g}, but a price must be positive and finite; mend or empty it"
            )
    if "high" in columns and "low" in columns and (crossed := columns["high"] < columns["low"]).any():
        place = int(crossed.argmax())
        high, low = columns["high"][place], columns["low"][place]
        raise rows.fault(place, f"the high of {high:g} is below the low of {low:g}; mend the row or the column names")
    if "high" in columns and "low" in columns:
        # Vendors' closes do stray a little outside the range. One that is far outside has lost its decimal point.
        astray = (columns["close"] > 5 * columns["high"]) | (columns["close"] < columns["low"] / 5)
        if astray.any():
            raise rows.fault(int(astray.argmax()), "the close is far outside the high and the low; mend or empty it")


def _instants(rows: Rows, stamps: Stamps | None, timezone: str | None) -> tuple[Ints, bool]:
    wall, bare = rows.wall.astype(np.int64), np.isnan(rows.offset)
    # Midnight on every row is how programs write dates, whatever zone they add, unless the bars end there.
    if not (wall % DAY).any() and (stamps != "end" or bare.any()):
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


def _distinct_in_order(rows: Rows, time: Ints, zoned: bool) -> Ints:
    order = np.argsort(time, kind="stable")
    repeats = np.flatnonzero(np.diff(time[order]) == 0)
    first, second = order[repeats], order[repeats + 1]
    for role in (*_PRICES, "volume"):
        if role in rows.columns and len(repeats):
            one, other = rows.columns[role][first], rows.columns[role][second]
            for place in np.flatnonzero(np.abs(one - other) > 1e-9 * one)[:1]:
                when = str(np.datetime64(int(time[first[place]]), "s")).removesuffix("T00:00:00")
                hint = ", or pass --timezone if the clocks went back then" if "T" in when and not zoned else ""
                raise InputError(
                    f"{rows.label}: rows {rows.number[first[place]]} and {rows.number[second[place]]} give {when} "
                    f"a different {role} ({one[place]:.10g} and {other[place]:.10g}); remove one{hint}"
                )
    return np.delete(order, repeats + 1)
