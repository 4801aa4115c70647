"""Seeded, so that every run tries the same inputs. FUZZ_EXAMPLES sets how many, for a longer run."""

import json
import os

import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from market_nlg.errors import InputError
from market_nlg.market.files.reader import read_prices
from market_nlg.market.files.tables import read_table
from market_nlg.market.request import open_prices

pytestmark = pytest.mark.filterwarnings("error")
seeded = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 150)),
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

SEEDS = [
    "Date,Open,High,Low,Close,Adj Close,Volume\n2024-03-26,9,11,8,10,5,70\n2024-03-27,5,6,4,5,5,90\n",
    'Titel\nDatum;Kurs;Veränderung %\n27.03.2024;"1.234,5";1,2%\n28.03.2024;1.240,0;0,45%\nQuelle\n',
    "Price,Close,Close\nTicker,A,B\nDate,,\n2024-03-27,1,2\n2024-03-28,3,4\n",
    "symbol,time,close,pre_close\nA,2024-03-27T13:30Z,1,1\nA,2024-03-27T13:35Z,2,1\nB,2024-03-28T20:00Z,3,2\n",
    "2024.03.27,09:30,2,3,1,2,5\n2024.03.27,15:55,2,3,1,2,5\n2024.03.28,09:30,2,3,1,2,5\n",
    "time,close\n1711459800,5\n1711546200,6\n1711632600,7\n",
]
PIECES = [
    *',;\t"\n\r .-:/0159TZe%',
    "",
    "1e999",
    "nan",
    "Date",
    "close",
    "日期",
    "１",
    "\ufeff",
    "9" * 30,
    "+09",
    "²",
    "1700",
]
edits = st.tuples(st.integers(0, 120), st.integers(0, 12), st.sampled_from(PIECES) | st.text(max_size=3))


@st.composite
def damaged(draw):
    text = draw(st.sampled_from(SEEDS))
    for place, length, piece in draw(st.lists(edits, max_size=4)):
        text = text[:place] + piece + text[place + length * (length < 9) :]
    return text.encode(draw(st.sampled_from(["utf-8", "utf-16", "gb18030"])))


@seeded
@given(damaged() | st.binary(max_size=60), st.sampled_from([None, "XNYS", "XTKS", "FX", "24/7"]))
def test_a_damaged_file_gives_ordered_positive_prices_or_one_line(tmp_path, content, calendar):
    (path := tmp_path / "prices.csv").write_bytes(content)
    try:
        for history in open_prices(path, calendar=calendar).histories.values():
            assert (np.diff(history.ticks.time) >= 0).all()
            assert ((history.ticks.price > 0) & np.isfinite(history.ticks.price)).all()
        read_table(path)
    except InputError as error:
        assert len(str(error).splitlines()) == 1


@seeded
@given(
    st.lists(st.integers(1, 10**8), min_size=1, max_size=20),
    st.sampled_from([",", ";", "\t", "|"]),
    st.sampled_from([(".", ""), (".", ","), (",", ""), (",", "."), (",", " "), (".", "'")]),
    st.sampled_from(["%Y-%m-%d", "%d.%m.%Y", "%m/%d/%Y", "%d/%m/%Y", "%b %d, %Y", "%Y%m%d", "%d-%b-%y"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.booleans(),
)
def test_prices_come_back_as_they_were_written(tmp_path, cents, separator, marks, form, encoding, newest_first):
    days = pd.bdate_range("2024-03-13", periods=len(cents))
    spelled = [f"{each / 100:,.2f}".translate({ord("."): marks[0], ord(","): marks[1]}) for each in cents]
    frame = pd.DataFrame({"Date": days.strftime(form), "Close": spelled})[:: -1 if newest_first else 1]
    frame.to_csv(tmp_path / "prices.csv", sep=separator, index=False, encoding=encoding)
    try:
        prices = read_prices(tmp_path / "prices.csv")
    except InputError:
        # Unquoted commas in both the dates and the numbers can pass for the separator. That is refused, not misread.
        assert "," in form and marks[0] == "," and separator != ","
        return
    assert (prices["time"].tolist(), prices["close"].tolist()) == (days.tolist(), [each / 100 for each in cents])


KEYS = st.sampled_from(["date", "close", "t", "data", "columns", "index", "indicators", "symbol", "2024-03-27", "AA"])
CELLS = st.sampled_from([None, True, 1.5, 0, 1711497600, "2024-03-27", "2024-03-28", "close", "date", ""])
DOCUMENTS = st.recursive(CELLS, lambda inner: st.lists(inner, max_size=6) | st.dictionaries(KEYS, inner, max_size=4))


@seeded
@given(DOCUMENTS)
def test_any_json_gives_prices_or_one_line(tmp_path, document):
    (path := tmp_path / "prices.json").write_text(json.dumps(document))
    try:
        assert all(len(history.date) for history in open_prices(path).histories.values())
    except InputError as error:
        assert len(str(error).splitlines()) == 1
