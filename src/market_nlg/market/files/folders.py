"""A folder of price files, each named for its symbol."""

import re
from pathlib import Path

from market_nlg.errors import InputError
from market_nlg.market.bars import Bars, ReadOptions
from market_nlg.market.files import limits
from market_nlg.market.files.cells import one_line
from market_nlg.market.files.reader import OnError, read_bars

_NAME = re.compile(
    r"(?P<symbol>.+?)(?:\.daily|\.intraday)?\.(?P<kind>csv|tsv|txt|parquet|xlsx|json)(?:\.gz|\.zip)?", re.IGNORECASE
)
_OTHER_FILES = {"symbols", "comments", "news", "questions", "holdings", "readme", "notes", "license"}


def symbol_of_file(path: Path) -> str:
    """`KITE` for `KITE.daily.csv`."""
    match = _NAME.fullmatch(path.name)
    return one_line(match["symbol"] if match else path.stem)


def files_of(folder: Path) -> list[Path]:
    """The files of a price folder that are read."""
    return [*_price_files(folder), *folder.glob("symbols.csv")]


def read_folder(folder: Path, options: ReadOptions, on_error: OnError) -> dict[str, list[Bars]]:
    """Each symbol's files. A fault goes to `on_error`, and spoils only its own symbol."""
    named = {file: symbol_of_file(file) for file in _price_files(folder)}
    if not named:
        raise InputError(f"{folder}: the folder holds no price file, such as AAPL.csv")
    if len(set(named.values())) > limits.MAX_SERIES:
        raise InputError(f"{folder}: over the limit of {limits.MAX_SERIES:,} symbols; split the folder")
    files: dict[str, list[Bars]] = {}
    for file, own_symbol in named.items():
        try:
            for symbol, bars in read_bars(file, options, on_error=on_error).items():
                files.setdefault(symbol or own_symbol, []).append(bars)
        except InputError as error:
            on_error(own_symbol, error)
    return files


def _price_files(folder: Path) -> list[Path]:
    matches = [_NAME.fullmatch(file.name) for file in sorted(folder.iterdir()) if file.name[0] not in ".~"]
    named = [match for match in matches if match and match["symbol"].lower() not in _OTHER_FILES]
    # Beside other price files, a JSON file is more likely to hold settings.
    tables = [match for match in named if match["kind"].lower() != "json"]
    return [folder / match[0] for match in tables or named]
