"""Timestamped news items, of which only those from shortly before a time are ever seen."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
import pandas as pd

from market_nlg.errors import InputError
from market_nlg.market.bars import HOUR, DateOrder, Ints
from market_nlg.market.files.tables import read_table
from market_nlg.market.files.times import parse_times
from market_nlg.news.events import Event, Item, read_item

NewsSource: TypeAlias = str | PathLike[str] | pd.DataFrame | list[dict]
"""A file, a DataFrame or a list of rows, with `time` and `text`."""

MAX_AGE = 24 * HOUR
MAX_AGE_AHEAD = 12 * HOUR
"""An older item cannot show that its event is still to come."""
_TEXT_COLUMNS, _TIME_COLUMNS = ("text", "headline", "title"), ("time", "timestamp", "datetime", "published", "date")


class Mention(NamedTuple):
    """An event, and the item that shows it."""

    event: Event
    time: int
    text: str

    def evidence(self) -> dict[str, str]:
        return {"value": self.text, "time": datetime.fromtimestamp(self.time, UTC).isoformat()}


class Feed:
    def __init__(self, times: Ints, texts: Sequence[str]) -> None:
        order = np.argsort(times, kind="stable")
        self.times, self.texts = times[order], np.array(texts, object)[order].tolist()
        self.mentions, self.items = lru_cache(maxsize=4)(self._mentions), lru_cache(maxsize=4)(self._items)

    def _items(self, start: int, end: int) -> list[Item]:
        return list(map(read_item, self.texts[start:end]))

    def _mentions(self, time: int) -> list[Mention]:
        """Those of the day before a time, newest first, without what was to come and has since been reported."""
        start, end = self.times.searchsorted([time - MAX_AGE, time]).tolist()
        shown = [(index, item.events) for index, item in enumerate(self.items(start, end), start) if item.events]
        found: list[Mention] = []
        happened: set[str | None] = set()
        for index, events in reversed(shown):
            published = self.times.item(index)
            for event in events:
                if event.timing == "ahead":
                    reported = happened & {event.topic, *event.words} - {None, "earnings"}
                    if reported or time - published > MAX_AGE_AHEAD:
                        continue
                elif event.timing == "after" and event.kind != "comments":
                    happened.add(event.topic)
                    happened.add(event.name.lower())
                found.append(Mention(event, published, self.texts[index]))
        return found


def read_news(source: NewsSource, date_order: DateOrder | None = None) -> Feed:
    """A time without a zone is UTC, and a date alone is the end of that day, so that no item is seen early."""
    if not isinstance(source, str | PathLike):
        table = (
            source
            if isinstance(source, pd.DataFrame)
            else pd.DataFrame(source, columns=None if source else ["time", "text"])
        )
        return _feed(table, "news", date_order)
    path = Path(source)
    if not path.is_file():
        raise InputError(f"{path}: no such news file")
    return _read_file(path.resolve(), path.stat().st_mtime_ns, path.stat().st_size, date_order)


@lru_cache(maxsize=2)
def _read_file(path: Path, _changed: int, _size: int, date_order: DateOrder | None) -> Feed:
    return _feed(read_table(path), path.name, date_order)


def _feed(table: pd.DataFrame, origin: str, date_order: DateOrder | None) -> Feed:
    columns = {str(name).strip().lower(): name for name in table.columns}
    time, text = (
        next((columns[name] for name in names if name in columns), None) for names in (_TIME_COLUMNS, _TEXT_COLUMNS)
    )
    if time is None or text is None:
        raise InputError(
            f"{origin}: there is no {'time' if time is None else 'text'!r} column; news needs time and text"
        )
    if table.empty:
        return Feed(np.empty(0, np.int64), [])
    stated = parse_times(table[time], origin, date_order=date_order)
    times = stated.seconds + stated.date_only * (MAX_AGE - 1)
    texts = table[text].to_numpy(object).tolist()
    return _same_feed(times.tobytes(), tuple([item if isinstance(item, str) else "" for item in texts]))


@lru_cache(maxsize=2)
def _same_feed(times: bytes, texts: tuple[str, ...]) -> Feed:
    """A caller often passes one feed for many symbols, which then share what was worked out about it."""
    return Feed(np.frombuffer(times, np.int64), texts)
