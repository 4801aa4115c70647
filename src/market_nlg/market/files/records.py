"""Formats that name their own columns: Parquet, and JSON records."""

import io
import json
from pathlib import Path

import pandas as pd
import pyarrow as pa

from market_nlg.errors import InputError
from market_nlg.market.files.grid import check_shape, file_kind
from market_nlg.market.files.text import check_size, read_bytes, read_text

RECORD_KINDS = ("parquet", "pq", "jsonl", "ndjson", "json")


def read_records(path: Path) -> pd.DataFrame:
    return _read_parquet(path) if file_kind(path) in ("parquet", "pq") else _read_json(path)


def _read_parquet(path: Path) -> pd.DataFrame:
    from pyarrow import parquet

    content = pa.BufferReader(read_bytes(path))
    try:
        file = parquet.ParquetFile(content)
        stated = file.metadata
        check_shape(path.name, stated.num_rows, stated.num_columns)
        check_size(path.name, sum(stated.row_group(group).total_byte_size for group in range(stated.num_row_groups)))
        return file.read().to_pandas()
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"{path.name}: not a readable Parquet file; write it again") from error


def _read_json(path: Path) -> pd.DataFrame:
    """One object a line, or one list of objects."""
    text = read_text(path)
    records = []
    for number, line in enumerate(
        [text] if text.lstrip().startswith("[") else io.StringIO(text, newline=None), start=1
    ):
        try:
            value = json.loads(line) if line.strip() else []
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path.name}: line {number} is not valid JSON; write one object a line") from error
        values = value if isinstance(value, list) else [value]
        if not all(isinstance(record, dict) for record in values):
            raise InputError(f"{path.name}: line {number} is not a JSON object; write one object a line")
        records += values
    check_shape(path.name, len(records), len({key for record in records for key in record}))
    return pd.DataFrame(records, dtype=object)
