"""Which subjects, at which times, a request is about."""

from collections.abc import Iterator

import numpy as np

from market_nlg.checking.scene import Scene
from market_nlg.errors import InputError
from market_nlg.market.market import Market
from market_nlg.market.moments import When, end_of, first_date, parse_when
from market_nlg.news.feed import Feed


def scenes(
    market: Market,
    at: When | list[When] = None,
    *,
    every_close: bool = False,
    since: When = None,
    news: Feed | None = None,
) -> Iterator[Scene]:
    """One for each subject that could be read or, with `every_close`, for each of its closes from `since` to `at`."""
    if since is not None and not every_close:
        raise InputError("--since goes with --every-close")
    if isinstance(at, list):
        yield from (
            scene for time in at for scene in scenes(market, time, every_close=every_close, since=since, news=news)
        )
        return
    at, earliest = parse_when(at), first_date(since)
    found = False
    for history in (market[symbol] for symbol in market.subjects if symbol not in market.faults):
        if not every_close:
            yield Scene(market, at, history, news)
            continue
        ticks = history.ticks
        rows = ticks.row[ticks.is_close]
        wanted = ~np.isnan(history.days.previous_close[rows]) & (history.date[rows] >= earliest)
        if at is not None:
            wanted &= ticks.time[ticks.is_close] <= end_of(history, at)
        found |= bool(wanted.any())
        yield from (Scene(market, time, history, news) for time in ticks.time[ticks.is_close][wanted].tolist())
    if every_close and not found:
        raise InputError("too little history: there is no close in that range that has a close before it")
