"""A column of any type as Arrow text, which can be matched and converted without a Python loop."""

import re
from typing import TypeAlias

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

Column: TypeAlias = pd.Series | pd.Index


def as_text(column: Column) -> pa.Array:
    """Stripped text, with "" for a missing value."""
    cells = column if isinstance(column.dtype, pd.StringDtype) else column.astype("str")
    text = pa.array(cells.array, pa.large_string())
    text = text.combine_chunks() if isinstance(text, pa.ChunkedArray) else text
    return pc.utf8_trim_whitespace(pc.fill_null(text, ""))


def one_line(name: str) -> str:
    """A name with a space for each line break or control character, which would break a line of output or an SVG."""
    return (
        name
        if name.isprintable()
        else re.sub(r"[\x00-\x20\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]+", " ", name).strip()
    )


def quoted(cell: object) -> str:
    """A cell as a one-line message may show it."""
    text = str(cell)
    return repr(text if len(text) <= 40 else text[:40] + "...")
