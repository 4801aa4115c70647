"""What every corpus folder has: a table of texts, perhaps a `split` column, and prices."""

import logging
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from os import PathLike
from pathlib import Path

import numpy as np
import pandas as pd
from datasets import Dataset, DatasetDict

from market_nlg.corpora.price_references import Signature, prices_folder, signature
from market_nlg.errors import InputError
from market_nlg.market.market import Market
from market_nlg.market.request import open_prices
from market_nlg.reading.scripts import count_han_and_kana

SPLITS = ("train", "validation", "test")
_OTHER_NAMES = {"training": "train", "valid": "validation", "val": "validation", "dev": "validation"}
_ENDINGS = (".csv", ".csv.gz", ".jsonl", ".jsonl.gz", ".tsv", ".xlsx", ".parquet")

logger = logging.getLogger("market_nlg")


def find_table(folder: str | PathLike[str], stem: str) -> Path | None:
    if not Path(folder).is_dir():
        raise InputError(f"{folder}: no such corpus folder")
    return next((file for ending in _ENDINGS if (file := Path(folder) / f"{stem}{ending}").is_file()), None)


def corpus_market(prices: str | PathLike[str]) -> Market:
    """A corpus's prices. They are read once, and again whenever a file changes."""
    path = prices_folder(prices).resolve()
    if not path.is_dir():
        raise InputError(f"{prices}: no such folder; a corpus keeps its price files there")
    return _read(path, signature(path))


@lru_cache(maxsize=4)
def _read(path: Path, _signature: Signature) -> Market:
    return open_prices(path)


def split_names(table: pd.DataFrame, times: np.ndarray, origin: str) -> np.ndarray:
    """The `split` column's or, without one, the first 80% by time for training and 10% each for the others."""
    if "split" not in table:
        bounds = np.sort(times)[[len(times) * 8 // 10, len(times) * 9 // 10]]
        return np.array(SPLITS)[np.searchsorted(bounds, times, "right") if bounds[0] > times.min() else 0 * times]
    names = table["split"].str.lower().replace(_OTHER_NAMES)
    if (wrong := ~names.isin(SPLITS)).any():
        raise InputError(
            f"{origin}: row {wrong.idxmax()} has the split {names[wrong].iloc[0]!r}; use {', '.join(SPLITS)}"
        )
    return names.to_numpy()


def pick_split(corpus: DatasetDict, split: str) -> Dataset:
    if split not in corpus:
        raise InputError(f"the corpus has no {split!r} split; it has {', '.join(map(str, corpus))}")
    return corpus[split]


def guess_language(texts: Iterable[str]) -> str:
    """By script: Japanese has kana, and Chinese has none."""
    text = "".join(texts)
    han, kana = count_han_and_kana(text)
    return "en" if 5 * (han + kana) <= len(text) else "ja" if 100 * kana > han else "zh"


def report_dropped(origin: str, kept: int, dropped: Counter[str]) -> str:
    """Logs how many rows were dropped and why, and returns the same line. No row left is an error."""
    reasons = ", ".join(f"{count:,} {reason}" for reason, count in dropped.most_common())
    line = f"{origin}: kept {kept:,} rows and dropped {dropped.total():,}" + (f" ({reasons})" if reasons else "")
    if not kept:
        raise InputError(line)
    logger.log(logging.WARNING if dropped else logging.INFO, line)
    return line
