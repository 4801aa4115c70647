import pandas as pd
import pytest

from market_nlg.errors import InputError
from market_nlg.market.request import open_prices

ROWS = "date,close\n2024-03-26,100\n2024-03-27,101\n"


def test_a_bad_file_in_a_folder_spoils_only_its_symbol(tmp_path):
    for name, text in {
        "A.csv": ROWS,
        "B.csv": ROWS.replace("close", "open"),
        "README.txt": "Hello",
        "._A.csv": "",
    }.items():
        (tmp_path / name).write_text(text)
    market = open_prices(tmp_path)
    assert (market.subjects, list(market.histories)) == (["A", "B"], ["A"])
    with pytest.raises(InputError, match=r"B\.csv: no column of closing"):
        market["B"]


def test_a_symbols_daily_and_intraday_files_are_merged(tmp_path):
    (tmp_path / "000001.SZ.daily.csv").write_text(ROWS)
    (tmp_path / "000001.SZ.intraday.csv").write_text("end_time,close\n2024-03-28 09:35,102\n2024-03-28 09:40,103\n")
    history = open_prices(tmp_path)["000001.SZ"]
    assert (history.ticks.price.tolist(), history.days.previous_close[-1]) == ([100, 101, 102, 103], 101)


def test_a_symbol_names_a_lone_series_unless_its_file_is_named_for_another(tmp_path):
    for name in ("export.csv", "SPX.csv"):
        (tmp_path / name).write_text(ROWS)
    assert open_prices(tmp_path / "export.csv", symbol="N225").subject().instrument.name == "Nikkei"
    with pytest.raises(InputError, match="unknown symbol 'N225'"):
        open_prices(tmp_path / "SPX.csv", symbol="N225")


def test_opened_prices_give_what_their_source_gives_and_stay_as_they_are():
    frame = pd.DataFrame({"date": pd.bdate_range("2024-03-01", periods=3), "close": [10, 11, 12]})
    opened = open_prices(frame)
    described = open_prices(opened, symbol="N225", name="Japan").subject().instrument
    assert (described.name, described.kind, described.calendar) == ("Japan", "index", "XTKS")
    assert opened.subject().instrument.symbol == "Price"
    assert open_prices(opened).subject() is opened.subject()
    with pytest.raises(InputError, match="give date_order to open_prices"):
        open_prices(opened, date_order="day-first")


def test_json_files_are_prices_only_in_a_folder_that_has_no_others(tmp_path):
    (tmp_path / "A.json").write_text('[{"date": "2024-03-26", "close": 100}]')
    assert open_prices(tmp_path).subjects == ["A"]
    (tmp_path / "B.csv").write_text(ROWS)
    assert open_prices(tmp_path).subjects == ["B"]


def test_options_add_to_the_symbols_file_and_stay_with_their_own_subject(tmp_path):
    for name in ("A.csv", "B.csv"):
        (tmp_path / name).write_text(ROWS)
    (tmp_path / "symbols.csv").write_text("symbol,name,splits\nA,Acme,1970-01-02=2:1\n")
    prices = open_prices(tmp_path, symbol="A", name="Apex", splits=["1970-01-03=3:1"])
    instrument = prices.subject().instrument
    assert (instrument.name, "Acme" in instrument.aliases, instrument.splits) == ("Apex", True, ((1, 2), (2, 3)))
    other = open_prices(prices, symbol="B")
    assert (other.name, other.subject().instrument.name, other.subject().instrument.splits) == (None, "B", ())
    assert open_prices(prices, symbol="B") is other


def test_a_series_that_was_given_a_symbol_does_not_take_another(tmp_path):
    (tmp_path / "export.csv").write_text(ROWS)
    with pytest.raises(InputError, match="unknown symbol 'SPX'"):
        open_prices(open_prices(tmp_path / "export.csv", symbol="N225"), symbol="SPX")
    named_later = open_prices(open_prices(tmp_path / "export.csv", calendar="XLON"), symbol="ACME")
    assert named_later.subject().instrument.calendar == "XLON"
