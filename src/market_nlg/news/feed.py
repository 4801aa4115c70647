"""Timestamped news items, of which only those from before a time are ever seen."""

import re
from calendar import SATURDAY
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np
import pandas as pd

from market_nlg.errors import InputError
from market_nlg.market.bars import DAY, HOUR, DateOrder, Ints
from market_nlg.market.files.tables import read_table
from market_nlg.market.files.times import parse_times
from market_nlg.news.awaited import is_awaited, is_reported
from market_nlg.news.events import Event, Item, read_item, read_stories

MAX_AGE = 24 * HOUR
MAX_AGE_AHEAD = 12 * HOUR
"""An older item cannot show that its event is still to come."""
_TIME_COLUMNS = ("time", "timestamp", "datetime", "published", "date")
_TEXT_COLUMNS = ("text", "headline", "title")
_SYMBOL_COLUMNS = ("symbol", "symbols", "ticker", "tickers")
_REMEMBERED = 300_000
"""Results that a feed keeps of each function."""

Function = TypeVar("Function", bound=Callable[..., Any])


class Mention(NamedTuple):
    """An event, and the item that shows it."""

    event: Event
    time: int
    text: str
    symbols: tuple[str, ...] = ()
    """The stocks whose own news the item is."""

    def evidence(self) -> dict[str, str]:
        return {"value": self.text, "time": datetime.fromtimestamp(self.time, UTC).isoformat()}


class Feed:
    """An item is read when it is first needed, and only once in a feed's life."""

    def __init__(self, times: Ints, texts: Sequence[str], symbols: Sequence[tuple[str, ...]] | None = None) -> None:
        order = np.argsort(times, kind="stable")
        self.times = times[order]
        self.texts: list[str] = np.array(texts, object)[order].tolist()
        self.symbols = [symbols[index] for index in order.tolist()] if symbols else [()] * len(texts)
        self.stamp: tuple[Any, ...] | None = None
        """Of the file that it was read from."""
        self._items: list[Any] = [None] * len(texts)
        self._readers: dict[Callable[..., Any], Any] = {}
        self._recent: dict[tuple[Any, ...], Any] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.times, self.texts, self.symbols)

    def remembering(self, function: Function) -> Function:
        """A pure function of an item or an event, with a cache that lives as long as this feed and its successors."""
        if function not in self._readers:
            self._readers[function] = lru_cache(_REMEMBERED)(function)
        return self._readers[function]

    def at(self, time: int, function: Callable[..., Any], *more: Any) -> Any:
        """`function(feed, time, *more)`, worked out once for all the symbols of a watchlist."""
        recent, key = self._recent, (function, time, more)
        if key not in recent:
            if len(recent) > 32:
                recent = self._recent = {}
            recent[key] = function(self, time, *more)
        return recent[key]

    def follow(self, earlier: "Feed") -> "Feed":
        """This feed, with what an earlier version of it had read. If nothing has changed, that version itself."""
        if (self.texts, self.symbols) == (earlier.texts, earlier.symbols) and (self.times == earlier.times).all():
            return earlier
        self._readers = earlier._readers
        return self

    def between(self, start: int, end: int) -> range:
        """The places of the items from `start` until before `end`."""
        return range(self.times.searchsorted(start), self.times.searchsorted(end))

    def last_day(self, time: int) -> range:
        return self.between(time - MAX_AGE, time)

    def last_working_day(self, time: int) -> range:
        """The places of the items that can be evidence. A weekend does not count, as Monday answers Friday."""
        start = time - MAX_AGE
        if datetime.fromtimestamp(start, UTC).weekday() >= SATURDAY:
            start -= 2 * DAY
        return self.between(start, time)

    def items(self, start: int, end: int) -> list[Item]:
        if not all(self._items[start:end]):
            self._items[start:end] = map(self.remembering(read_item), self.texts[start:end])
        return self._items[start:end]

    def mentions(self, time: int) -> list[Mention]:
        """The last day's usual events, newest first, without any that was to come and has been reported."""
        return self.at(time, _current_mentions)

    def happenings(self, places: Iterable[int]) -> list[Mention]:
        """All that those items show to have happened or to be going on, on any subject, newest first."""
        usual, others = self.remembering(read_item), self.remembering(read_stories)
        return [
            Mention(event, self.times.item(place), self.texts[place], self.symbols[place])
            for place in sorted(places, reverse=True)
            for event in usual(self.texts[place]).events + others(self.texts[place])
            if not is_awaited(event)
        ]


NewsSource: TypeAlias = str | PathLike[str] | pd.DataFrame | list[dict] | Feed
"""A file, a DataFrame or a list of rows, with `time`, `text` and perhaps `symbol`; or what `read_news` gave."""


def _current_mentions(feed: Feed, time: int) -> list[Mention]:
    day = feed.last_day(time)
    part = slice(day.start, day.stop)
    rows = zip(feed.items(day.start, day.stop), feed.times[part].tolist(), day, strict=True)
    shown = [(event, sent, place) for item, sent, place in rows if item.events for event in item.events]
    reports = [(event, feed.texts[place]) for event, _, place in shown if event.kind in ("data", "policy", "results")]
    has_come: dict[Event, bool] = {}
    happened_since: set[str | None] = set()
    current = []
    for event, sent, place in reversed(shown):
        if event.timing == "after":
            if event.kind != "comments":
                happened_since.update((event.topic, event.name.lower()))
        elif is_awaited(event):
            awaited = {event.topic, *event.words} - {None, "earnings"}
            is_over = time - sent > MAX_AGE_AHEAD or not happened_since.isdisjoint(awaited)
            if event.timing == "ahead" and is_over:
                continue
            if event not in has_come:  # The newest item that awaits it decides.
                has_come[event] = is_reported(event, reports, feed.texts[place + 1 : day.stop])
            if has_come[event]:
                continue
        current.append(Mention(event, sent, feed.texts[place], feed.symbols[place]))
    return current


def read_news(source: NewsSource, date_order: DateOrder | None = None, earlier: Feed | None = None) -> Feed:
    """A time without a zone is UTC, and a date alone is the end of that day, so that no item is seen early.

    `earlier` is the last version of a live feed. Its items are not read again.
    """
    if isinstance(source, Feed):
        return source
    if isinstance(source, str | PathLike):
        path = Path(source)
        if not path.is_file():
            raise InputError(f"{path}: no such news file")
        stamp = path.resolve(), path.stat().st_mtime_ns, path.stat().st_size, date_order
        if earlier and earlier.stamp == stamp:
            return earlier
        feed = _feed(read_table(path), path.name, date_order)
        feed.stamp = stamp
    elif isinstance(source, pd.DataFrame):
        feed = _feed(source, "news", date_order)
    else:
        feed = _feed(pd.DataFrame(source, columns=None if source else ["time", "text"]), "news", date_order)
    return feed.follow(earlier) if earlier else feed


def _feed(table: pd.DataFrame, origin: str, date_order: DateOrder | None) -> Feed:
    columns = {str(name).strip().lower(): name for name in table.columns}

    def column(names: Sequence[str]) -> Any:
        return next((table[columns[name]] for name in names if name in columns), None)

    time, text, symbol = column(_TIME_COLUMNS), column(_TEXT_COLUMNS), column(_SYMBOL_COLUMNS)
    if time is None or text is None:
        missing = "time" if time is None else "text"
        raise InputError(f"{origin}: there is no {missing!r} column; news needs time and text")
    if table.empty:
        return Feed(np.empty(0, np.int64), [])
    stated = parse_times(time, origin, date_order=date_order)
    times = stated.seconds + stated.date_only * (MAX_AGE - 1)
    texts = [item if isinstance(item, str) else "" for item in text.to_numpy(object).tolist()]
    return Feed(times, texts, None if symbol is None else [_symbols(cell) for cell in symbol.tolist()])


def _symbols(cell: Any) -> tuple[str, ...]:
    """A cell may hold one symbol, several with a separator, a list, or a number such as 7203."""
    if isinstance(cell, list | tuple | np.ndarray):
        cell = ",".join(map(str, cell))
    if pd.isna(cell):
        return ()
    return tuple(re.findall(r"[\w.:^=/-]+", str(cell).upper().removesuffix(".0")))
