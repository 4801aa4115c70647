"""Formats that name their own columns: Parquet, and JSON records."""

import io
import json
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from market_nlg.errors import InputError
from market_nlg.market.files.grid import check_shape, file_kind
from market_nlg.market.files.text import check_size, read_bytes, read_text

JSON_KINDS = ("jsonl", "ndjson", "json")
RECORD_KINDS = ("parquet", "pq", *JSON_KINDS)


def read_records(path: Path) -> pd.DataFrame:
    return _read_parquet(path) if file_kind(path) in ("parquet", "pq") else _json_records(path)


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


def read_json(path: Path) -> Any:
    """A JSON document, or the list of those that a file holds one to a line."""
    text = read_text(path)
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        fault = error
    values: list[Any] = []
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        try:
            values += [json.loads(line)] if line.strip() else []
        except (ValueError, RecursionError) as error:
            # Where the first line is no value of its own, the file is one document, whose fault may lie far below.
            number = number if values else getattr(fault, "lineno", number)
            raise InputError(f"{path.name}: line {number} is not valid JSON; mend it or fetch it again") from error
    return values


def _json_records(path: Path) -> pd.DataFrame:
    document = read_json(path)
    records = document if isinstance(document, list) else [document]
    for number, record in enumerate(records, start=1):
        if not isinstance(record, dict):
            raise InputError(f"{path.name}: record {number} is not a JSON object; write one object a line")
    check_shape(path.name, len(records), len({key for record in records for key in record}))
    return pd.DataFrame(records, dtype=object)
