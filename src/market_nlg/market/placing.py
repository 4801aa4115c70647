"""Placing a file's rows on sessions, which tells when each price became known."""

from collections.abc import Sequence
from dataclasses import fields

import numpy as np
import pandas as pd

from market_nlg.errors import InputError
from market_nlg.market.bars import DAY, Bars, Floats, Ints, ReadOptions
from market_nlg.market.history import Days, PriceHistory, Ticks
from market_nlg.market.sessions import Sessions, bare_sessions, calendar_sessions
from market_nlg.market.symbols import Instrument


def build_history(instrument: Instrument, files: Sequence[Bars], options: ReadOptions) -> PriceHistory:
    """One history from a symbol's daily file, its intraday file, or both."""
    daily = [bars for bars in files if not (bars.time % DAY).any()]
    intraday = [bars for bars in files if (bars.time % DAY).any()]
    if len(daily) > 1 or len(intraday) > 1:
        names = ", ".join(bars.origin for bars in files)
        raise InputError(f"{instrument.symbol} has prices at the same interval in several files: {names}")

    dates = np.concatenate([bars.time // DAY for bars in files])
    if instrument.calendar is None:
        sessions = bare_sessions(np.unique(dates))
    else:
        sessions = calendar_sessions(instrument.calendar, int(dates.min()), int(dates.max()))
        sessions = sessions.including(daily[0].time // DAY) if daily else sessions

    table = {field.name: np.full(len(sessions.date), np.nan) for field in fields(Days)}
    parts = [_place_intraday(bars, sessions, table, options) for bars in intraday]
    for bars in daily:
        session = sessions.date.searchsorted(bars.time // DAY)
        for name in table.keys() - {"session"}:
            column = getattr(bars, name)
            table[name][session] = np.where(np.isnan(column), table[name][session], column)
        if sessions.calendar is not None:
            opened = ~np.isnan(bars.open)
            parts.insert(0, (session[opened], sessions.open[session[opened]], *[bars.open[opened]] * 3))
    closed = np.flatnonzero(~np.isnan(table["close"]))
    close = table["close"][closed]
    parts.append(
        (
            closed,
            sessions.close[closed],
            close,
            np.fmax(table["high"][closed], close),
            np.fmin(table["low"][closed], close),
        )
    )

    session, time, price, high, low = (np.concatenate(column) for column in zip(*parts, strict=True))
    if not len(time):
        raise InputError(f"{files[0].origin}: no price lies within the sessions of {instrument.calendar}")
    is_close = np.arange(len(time)) >= len(time) - len(closed)
    order = np.lexsort((time, session))
    present, row = np.unique(session[order], return_inverse=True)
    columns: dict[str, np.ndarray] = {name: column[present] for name, column in table.items()}
    before = np.append(np.nan, columns["close"][:-1])
    columns["previous_close"] = np.where(
        np.isnan(columns["previous_close"] * before), before, columns["previous_close"]
    )
    return PriceHistory(
        instrument,
        sessions,
        Days(**columns | {"session": present}),
        Ticks(time[order], row, price[order], high[order], low[order], is_close[order]),
        np.zeros(len(present), bool),
    )


def _place_intraday(
    bars: Bars, sessions: Sessions, table: dict[str, Floats], options: ReadOptions
) -> tuple[Ints, Ints, Floats, Floats, Floats]:
    """The bars' sessions, end times, closes, highs and lows. Also sums them up by session, into `table`."""
    time = bars.time
    if not bars.zoned and sessions.calendar is not None:
        local = pd.DatetimeIndex(time.astype("M8[s]")).tz_localize(options.timezone or sessions.zone)
        time = local.asi8
    interval = int(np.median(np.diff(time))) if len(time) > 1 else 0
    if bars.stamps == "start":
        time = time + interval
    session = sessions.close.searchsorted(time).clip(max=len(sessions.close) - 1)
    inside = sessions.round_the_clock | (time >= sessions.open[session])
    session, time, close = session[inside], time[inside], bars.close[inside]
    high, low = np.fmax(bars.high[inside], close), np.fmin(bars.low[inside], close)
    if not len(time):
        return session, time, close, high, low

    first = np.flatnonzero(np.diff(session, prepend=-1))
    last = np.append(first[1:], len(time)) - 1
    which = session[first]
    if sessions.calendar is None:
        finished = last < len(time) - 1
    elif sessions.round_the_clock:
        finished = sessions.close[which] - time[last] < np.maximum(time[last] - time[np.maximum(last - 1, 0)], 1).clip(
            max=DAY
        )
    else:
        finished = time[last] == sessions.close[which]
    table["open"][which] = bars.open[inside][first]
    table["high"][which], table["low"][which] = np.maximum.reduceat(high, first), np.minimum.reduceat(low, first)
    table["volume"][which] = np.add.reduceat(bars.volume[inside], first)
    table["close"][which[finished]] = close[last[finished]]
    return session, time, close, high, low
