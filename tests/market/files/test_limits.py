import gzip

import pytest

from market_nlg.errors import InputError
from market_nlg.market.files import limits
from market_nlg.market.files.reader import read_bars
from market_nlg.market.files.tables import read_lines, read_table


@pytest.mark.parametrize(
    ("limit", "value", "unit"),
    [
        ("MAX_FILE_BYTES", 1_000, "bytes"),
        ("MAX_ROWS", 99, "rows"),
        ("MAX_CELLS", 299, "cells"),
        ("MAX_COLUMNS", 2, "columns"),
        ("MAX_SERIES", 99, "symbols"),
    ],
)
def test_a_file_past_a_limit_is_refused(tmp_path, monkeypatch, limit, value, unit):
    path = tmp_path / "list.csv.gz"
    path.write_bytes(gzip.compress(b"symbol,date,close\n" + b"".join(b"S%d,2024-03-28,5\n" % n for n in range(100))))
    assert len(read_bars(path)) == 100
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(InputError, match=f"over the limit of {value:,} {unit}"):
        read_bars(path)


@pytest.mark.parametrize("read", [read_table, read_lines])
def test_text_past_the_limit_is_refused_with_its_place(tmp_path, read):
    (tmp_path / "news.csv").write_text("time,text\n2024-03-28," + "a" * 10_001)
    with pytest.raises(InputError, match=r"(row|line) 2.* over the limit of 10,000 characters"):
        read(tmp_path / "news.csv")
