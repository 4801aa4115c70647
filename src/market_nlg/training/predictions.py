"""Another system's outputs for a split of a corpus."""

from collections.abc import Sequence
from pathlib import Path

from market_nlg.errors import InputError
from market_nlg.market.files.grid import file_kind
from market_nlg.market.files.records import RECORD_KINDS
from market_nlg.market.files.tables import read_lines, read_table


def read_predictions(file: Path, count: int, unit: str, symbols: Sequence[str] = ()) -> list[str]:
    """A text for each of the split's rows: a line each, or a table's `text` column, whose `symbol`s must be these."""
    if file_kind(file) in ("csv", "tsv", "xlsx", "xlsm", *RECORD_KINDS):
        table = read_table(file)
        if "text" not in table:
            raise InputError(f"{file.name}: there is no 'text' column")
        texts, pairs = table["text"].tolist(), zip(table.get("symbol", ()), symbols, strict=False)
        if wrong := next((index for index, (given, wanted) in enumerate(pairs, 1) if given != wanted), None):
            raise InputError(
                f"{file.name}: prediction {wrong} is for another symbol than {unit} {wrong}; keep the split's order"
            )
    else:
        texts = read_lines(file)
    if len(texts) != count:
        raise InputError(f"{file.name} has {len(texts):,} predictions, but the split has {count:,} {unit}s")
    return texts
