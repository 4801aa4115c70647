"""A request's tables go through the one reader, by way of a private folder that lasts as long as the reading."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd

from market_nlg.app.schema import File, Prices, WithNews
from market_nlg.errors import InputError
from market_nlg.market.files.tables import read_table
from market_nlg.market.market import Market
from market_nlg.market.request import open_market

_FIELDS = set(Prices.model_fields)


def market_of(request: Prices) -> Market:
    # The clock tells a running session from a finished one, so a reading is kept for a minute at most.
    return _read_market(request.model_dump_json(include=_FIELDS), int(time.time() // 60))


@lru_cache(maxsize=4)
def _read_market(request: str, _minute: int) -> Market:
    with laid_out(Prices.model_validate_json(request)) as options:
        return open_market(**options)


def news_of(request: WithNews) -> pd.DataFrame | None:
    folder_files = [] if isinstance(request.prices, str) else request.prices
    files = [file for file in folder_files if Path(file.name).stem.lower() == "news"]
    files += [File(name="news.csv", text=request.news)] if request.news else []
    if len(files) > 1:
        raise InputError("there are several tables of news; send one")
    if not files:
        return None
    with _folder() as folder:
        return read_table(_write(folder, files[0]))


@contextmanager
def laid_out(request: Prices) -> Iterator[dict[str, Any]]:
    """The arguments for `open_market`."""
    with _folder() as folder:
        if isinstance(request.prices, str):
            prices = _write(folder, File(name="Price.csv", text=request.prices))
        else:
            (prices := folder / "prices").mkdir()
            for file in request.prices:
                _write(prices, file)
        sources = {
            symbol: _write(folder, File(name=f"source {number}.csv", text=text))
            for number, (symbol, text) in enumerate(request.sources.items(), 1)
        }
        yield request.model_dump(include=_FIELDS - {"prices", "sources"}) | {"prices": prices, "sources": sources}


@contextmanager
def _folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="market-nlg-") as folder:
        try:
            yield Path(folder)
        except InputError as error:
            raise InputError(str(error).replace(folder + os.sep, "")) from None


def _write(folder: Path, file: File) -> Path:
    path = folder / file.name
    if path.exists():
        raise InputError(f"two files are called {file.name}; rename one")
    path.write_bytes(file.base64 or (file.text or "").encode(errors="replace"))
    if file.modified is not None:
        os.utime(path, (file.modified, file.modified))
    return path
