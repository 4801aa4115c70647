import gzip
import io
import json
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from market_nlg.errors import InputError
from market_nlg.market.bars import ReadOptions
from market_nlg.market.files.reader import read_bars, read_prices

VENDOR_FILES = Path(__file__).parents[4] / "shared/data/vendor-files"
DAYS = [pd.Timestamp("2024-03-27"), pd.Timestamp("2024-03-28")]
CLOSES = [1234.5, 1240.25]
PLAIN = "date,close\n2024-03-27,1234.5\n2024-03-28,1240.25\n"


@pytest.fixture
def read(tmp_path):
    def read(content, name="prices.csv", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_prices(tmp_path / name, **options)

    return read


def assert_the_two_days(prices):
    assert (prices["time"].tolist(), prices["close"].tolist()) == (DAYS, CLOSES)


@pytest.mark.skipif(not VENDOR_FILES.is_dir(), reason="the vendors' files are not part of the repository")
def test_real_exports_read_as_their_notes_say():
    for name, expected in json.loads((VENDOR_FILES / "expected.json").read_text()).items():
        prices = read_prices(VENDOR_FILES / name)
        assert len(prices) == expected["rows_with_close"], name
        for row, stated in ((prices.iloc[0], expected["first"]), (prices.iloc[-1], expected["last"])):
            assert (row["time"], row["close"]) == (pd.Timestamp(stated["time"]), stated["close"]), name
        pd.testing.assert_frame_equal(read_prices(prices), prices)


FORMS = {
    "newest first": "Close,DATE\n1240.25,2024-03-28\n1234.5,2024-03-27\n",
    "title and footer": f"Acme, daily\nFrom:,2024-03-27\n\n{PLAIN}\n,\nTotal,2474.75\nSource: us, 2024, free\n",
    "repeated header": "date,close\n2024-03-27,1234.5\ndate,close\n2024-03-28,1240.25\n",
    "repeated row": PLAIN + "2024-03-27,1234.5\n",
    "missing values": PLAIN + "2024-03-29,.\n2024-04-01,null\n2024-04-02,-\n2024-04-03,\n2024-04-04,#N/A\n",
    "no header": "2024-03-27,1234.5\n2024-03-28,1240.25",
    "no header, bars": "2024.03.27,00:00,1230,1250,1220,1234.5,9\n2024.03.28,00:00,1235,1250,1220,1240.25,8\n",
    "series name": "DATE,NIKKEI225\n2024-03-27,1234.5\n2024-03-28,1240.25\n",
    "unnamed index": ",Close\n2024-03-27,1234.5\n2024-03-28,1240.25\n",
    "German": "Datum;Eröffnung;Schlusskurs\n27.03.2024;1,00;1.234,50 €\n28.03.2024;1,00;1.240,25 €\n",
    "French": "Date\tClôture (EUR)\n27 mars 2024\t1\u202f234,5\n28 mars 2024\t1\u202f240,25\n",
    "Spanish": '"Fecha","Último"\n"27.03.2024","1.234,50"\n"28.03.2024","1.240,25"\n',
    "Swiss": "Datum;Kurs\n27.03.24;1'234.50\n28.03.24;1'240.25\n",
    "Japanese": '日付,終値\n2024年3月27日,"1,234.5"\n2024年3月28日,１２４０．２５\n',
    "Chinese": "交易日期|收盘价(元)\n20240327|1234.5\n20240328|1240.25\n",
    "dollars": 'Date,Close/Last\n"Mar 27, 2024","$1,234.50"\n"Mar 28, 2024","$1,240.25"\n',
    "spaces": "date close\n2024-03-27 1234.5\n2024-03-28 1240.25\n",
    "angle brackets": "<DATE>,<TIME>,<CLOSE>\n20240327,000000,1234.5\n20240328,000000,1240.25\n",
    "numbered names": "timestamp,4. close,5. adjusted close\n2024-03-27,1234.5,617.25\n2024-03-28,1240.25,620.125\n",
    "local midnight": "Date,Close\n2024-03-27 00:00:00+09:00,1234.5\n2024-03-28 00:00:00+09:00,1240.25\n",
    "UTC midnight": "time,close\n1711497600,1234.5\n1711584000,1240.25\n",
    "quantmod": "Index,ACME.Open,ACME.Close\n2024-03-27,1,1234.5\n2024-03-28,1,1240.25\n",
    "flattened levels": "Date,Open_ACME,Close_ACME\n2024-03-27,1,1234.5\n2024-03-28,1,1240.25\n",
    "qualified name": "Date,Daily Close\n2024-03-27,1234.5\n2024-03-28,1240.25\n",
    "short rows": "date,close,note\n2024-03-27,1234.5\n2024-03-28,1240.25,results\n",
    "separator hint": "sep=;\ndate;close\n2024-03-27;1234,5\n2024-03-28;1240,25\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_each_kind_of_export_gives_the_same_prices(read, form):
    assert_the_two_days(read(FORMS[form]))


@pytest.mark.parametrize(
    ("form", "encoding"),
    [("Japanese", "cp932"), ("Chinese", "gbk"), ("German", "cp1252"), ("French", "utf-16"), ("German", "utf-8-sig")],
)
def test_encodings_are_told_apart(read, form, encoding):
    assert_the_two_days(read(FORMS[form].replace("\n", "\r\n").encode(encoding)))


def test_packed_and_binary_formats(read):
    frame = pd.DataFrame({"Date": DAYS, "Close": CLOSES})
    sheet, archive = io.BytesIO(), io.BytesIO()
    frame.to_excel(sheet, index=False, startrow=2, startcol=1)
    with zipfile.ZipFile(archive, "w") as file:
        file.writestr("prices.csv", PLAIN)
    assert_the_two_days(read(gzip.compress(PLAIN.encode()), "prices.csv.gz"))
    assert_the_two_days(read(archive.getvalue(), "prices.zip"))
    assert_the_two_days(read(sheet.getvalue(), "prices.xlsx"))
    assert_the_two_days(read(frame.set_index("Date").to_parquet(), "prices.parquet"))
    assert_the_two_days(read(frame.to_json(orient="records", lines=True, date_format="iso"), "prices.jsonl"))


def test_datascope_bars_are_start_stamped_and_a_currency_has_its_bid(read):
    prices = read(
        "#RIC,Domain,Date-Time,GMT Offset,Type,Open,High,Low,Last,Volume,Close Bid\n"
        ".N225,Market Price,2016-01-03T23:55:00.000000000Z,+9,Intraday 5Min,,,,,,\n"
        ".N225,Market Price,2016-01-04T00:00:00.000000000Z,+9,Intraday 5Min,100,103,99,102,,\n"
        "JPY=,Market Price,2016-01-04T09:05:00.000000000+09,+9,Intraday 5Min,,,,,,120.25\n"
    )
    assert prices[["symbol", "time", "close", "stamps"]].to_numpy().tolist() == [
        [".N225", pd.Timestamp("2016-01-04T00:00Z"), 102, "start"],
        ["JPY=", pd.Timestamp("2016-01-04T00:05Z"), 120.25, "start"],
    ]
    assert read_bars(prices)[".N225"].stamps == "start"


@pytest.mark.parametrize(
    "text",
    [
        "Date,Time,Last\n03/28/2024,9:35 AM,5\n",
        "日期,时间,收盘\n20240328,935,5\n",
        "date,time,close\n2024-03-28,20240328093500000,5\n",
    ],
)
def test_a_date_and_a_time_in_two_columns_are_joined(read, text):
    assert read(text)["time"].tolist() == [pd.Timestamp("2024-03-28 09:35")]


def test_the_hour_that_comes_twice_needs_a_zone(read, caplog):
    text = "time,close\n2023-11-05 00:30,1\n2023-11-05 01:30,2\n2023-11-05 01:30,3\n2023-11-05 02:30,4\n"
    assert read(text)["close"].tolist() == [1, 4]
    assert "--timezone" in caplog.text
    prices = read(text, timezone="America/New_York")
    assert (prices["time"].dt.hour.tolist(), prices["close"].tolist()) == ([4, 5, 6, 7], [1, 2, 3, 4])


def two_tickers():
    columns = pd.MultiIndex.from_product([["Close", "Open"], ["AAA", "C"]], names=["Price", "Ticker"])
    return pd.DataFrame([[1.0, np.nan, 5, 6], [3, 4, 7, 8]], pd.Index(DAYS, name="Date"), columns)


@pytest.mark.parametrize(
    "shape",
    [
        lambda frame: frame,
        lambda frame: frame.swaplevel(axis=1),
        lambda frame: frame.reset_index(),
        lambda frame: frame.swaplevel(axis=1).reset_index(),
        lambda frame: frame.stack(),
        lambda frame: frame["Close"],
        lambda frame: frame.tz_localize("Asia/Tokyo"),
    ],
)
def test_yfinance_frames_give_each_ticker_its_closes_also_once_saved(read, shape):
    frame = shape(two_tickers())
    for prices in (read_prices(frame), read(frame.to_csv())):
        rows = prices[["symbol", "time", "close"]].to_numpy().tolist()
        assert rows == [["AAA", DAYS[0], 1], ["AAA", DAYS[1], 3], ["C", DAYS[1], 4]]


def test_series_and_chinese_libraries_frames():
    assert_the_two_days(read_prices(pd.Series(CLOSES, DAYS, name="AAA")))
    assert_the_two_days(read_prices(pd.DataFrame({"日期": [day.date() for day in DAYS], "收盘": CLOSES})))
    tushare = pd.DataFrame({"ts_code": "000001.SZ", "trade_date": ["20240328", "20240327"], "close": CLOSES[::-1]})
    assert_the_two_days(read_prices(tushare))


def test_tickers_that_are_also_column_names_stay_tickers(read):
    closes = pd.DataFrame({"T": 17.5, "C": 60.5, "VAR": 150.5, "AAPL": 170.5}, DAYS)
    for prices in (read_prices(closes), read(closes.to_csv())):
        assert dict(zip(prices["symbol"], prices["close"], strict=True)) == closes.iloc[0].to_dict()


def test_symbols_stay_text(read):
    assert read("code,date,close\n000001,2024-03-27,1\nNA,2024-03-27,2\n")["symbol"].tolist() == ["000001", "NA"]


def test_turnover_in_money_is_not_a_percentage(read):
    assert "turnover" not in read("date,close,turnover\n2024-03-27,5,8000000\n")


def test_one_bad_symbol_is_reported_and_the_others_are_read():
    frame = pd.DataFrame(
        {"symbol": ["A", "B", "C"], "date": ["2024-03-27"] * 2 + ["2024-13-45"], "close": [np.inf, 2, 3]}
    )
    faults = {}
    assert list(read_bars(frame, on_error=faults.__setitem__)) == ["B"]
    assert list(faults) == ["A", "C"]
    with pytest.raises(InputError, match=r"\(A\): row 1: 'inf' under 'close'"):
        read_bars(frame, ReadOptions())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("date,close\n", "no row has both"),
        ("date,open,volume\n2024-03-27,1,2\n", "no column of closing prices"),
        ("name,close\nAcme,2\n", "no date or time column"),
        ("date,close,close\n2024-03-27,1,2\n", "two different columns"),
        ("date,aa,bb,cc,dd\n2024-03-27,100,103,99,102\n2024-03-28,102,104,100,101\n", "no column of closing prices"),
        ("Tarehe,Bei,Kiasi\n2024-03-27,1.5,900\n", "no column of closing prices"),
        ("2024-03-27,100,102,103,99\n", "not open, high, low, close"),
        (
            PLAIN + "2024-03-27,1235\n2024-03-28,9\n",
            r"rows 2 and 4 give 2024-03-27 a different close \(1234.5 and 1235\)",
        ),
        (PLAIN + "2024-03-29,12x4\n2024-04-01,12x5\n", "row 4: '12x4' under 'close' is not a number"),
        (PLAIN + '"2024-03-29,5\n2024-04-01,6\n', "row 4 opens a quote"),
        (PLAIN + "\0", "NUL"),
        ("date,close\n03/04/2024,1\n04/04/2024,2\n", "03/04/2024 could be day-first or month-first; pass --date-order"),
        ("date;close\n2024-03-27;1,234\n", "pass --decimal"),
        ("time,close\n2024-03-27T10:00Z,1\n2024-03-27T11:00,2\n", "row 3: this time has no zone"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_file_and_the_cause(read, text, message):
    with pytest.raises(InputError, match=f"^prices.csv: .*{message}[^\n]*$"):
        read(text)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("2024-03-29,inf\n", "row 4: 'inf' under 'close' is not a number"),
        ("\n2024-03-29,12x4\n", "row 5: '12x4' under 'close' is not a number"),
        ("2024-02-30,5\n", "row 4: '2024-02-30' is not a date"),
        ("2024-03-29,1,245.5\n", "row 4: it has more cells"),
        ("2024-03-29,5\n2024-03-29,6\n", "row 5: another row gives the same time a different close"),
    ],
)
def test_a_row_that_cannot_be_read_is_noted_and_the_rest_is_served(read, caplog, rows, cause):
    assert_the_two_days(read(PLAIN + rows))
    assert f"prices.csv: set aside {cause}" in caplog.text


def test_a_last_row_that_was_cut_short_is_not_taken_for_a_price(read, caplog):
    text = "date,close,volume\n2024-03-25,104.5,9\n2024-03-26,104.6,9\n2024-03-27,104.7,9\n2024-03-28,10"
    assert read(text)["close"].tolist() == [104.5, 104.6, 104.7]
    assert "row 5: it is cut short" in caplog.text


@pytest.mark.parametrize("name", ["prices.csv.gz", "prices.zip", "prices.xlsx", "prices.parquet", "prices.json"])
def test_a_file_that_is_not_what_its_name_says_is_refused(read, name):
    with pytest.raises(InputError, match=name):
        read(PLAIN, name)


def test_options_settle_what_is_ambiguous(read):
    text = "date;close\n03/04/2024;1,234\n"
    assert read(text, date_order="day-first", decimal=",").iloc[0, [0, 4]].tolist() == [pd.Timestamp(2024, 4, 3), 1.234]
    assert read(text, date_order="month-first", decimal=".").iloc[0, [0, 4]].tolist() == [
        pd.Timestamp(2024, 3, 4),
        1234,
    ]
