"""The shapes in which web services, exchanges and table libraries give prices."""

import json

import pandas as pd
import pyarrow as pa
import pytest

from market_nlg.errors import InputError
from market_nlg.market.files.reader import read_prices
from market_nlg.market.request import open_prices

DAYS, UNIX = ["2024-03-27", "2024-03-28"], [1711497600, 1711584000]
BARS = [[10.0, 12.0, 9.0, 11.0, 500], [11.0, 13.0, 10.0, 12.5, 700]]
NAMES = ["open", "high", "low", "close", "volume"]
FRAME = pd.DataFrame(BARS, pd.to_datetime(DAYS), NAMES)
RECORDS = [{"t": time * 1000} | dict(zip("ohlcv", bar, strict=True)) for time, bar in zip(UNIX, BARS, strict=True)]
LISTS = [[time * 1000, *bar] for time, bar in zip(UNIX, BARS, strict=True)]
NUMBERED = [{f"{n}. {name}": str(x) for n, (name, x) in enumerate(zip(NAMES, bar, strict=True), 1)} for bar in BARS]

DOCUMENTS = {
    "Polygon": ({"ticker": "ACME", "results": RECORDS}, "ACME"),
    "Alpaca": ({"bars": {"ACME": RECORDS}, "next_page_token": None}, "ACME"),
    "ccxt": (LISTS, None),
    "Kraken": ({"error": [], "result": {"XBT": [[*row[:5], row[1], row[5], 3] for row in LISTS], "last": 1}}, None),
    "Alpha Vantage": (
        {"Meta Data": {"2. Symbol": "ACME"}, "Time Series": dict(zip(DAYS, NUMBERED, strict=True))},
        "ACME",
    ),
    "Finnhub": ({"s": "ok", **pd.DataFrame(RECORDS).to_dict("list")}, None),
    "Yahoo": (
        {
            "chart": {
                "result": [
                    {"meta": {"symbol": "ACME"}, "timestamp": UNIX, "indicators": {"quote": [FRAME.to_dict("list")]}}
                ]
            }
        },
        "ACME",
    ),
    "names apart": ({"history": {"columns": ["TRADEDATE", *NAMES], "data": LISTS}}, None),
    **{
        form: (json.loads(FRAME.to_json(orient=form, date_format="iso")), None)
        for form in ("columns", "index", "split")
    },
}


@pytest.fixture
def saved(tmp_path):
    def saved(content, name="prices.csv", encoding="utf-8"):
        (tmp_path / name).write_text(content, encoding=encoding)
        return tmp_path / name

    return saved


def assert_the_two_bars(prices):
    assert (prices["time"].dt.strftime("%F").tolist(), prices[NAMES].to_numpy().tolist()) == (DAYS, BARS)


@pytest.mark.parametrize("vendor", DOCUMENTS)
def test_the_table_is_found_inside_a_json_document(saved, vendor):
    document, symbol = DOCUMENTS[vendor]
    prices = read_prices(saved(json.dumps(document, indent=2), "prices.json"))
    assert_the_two_bars(prices)
    assert prices.get("symbol", [None])[0] == symbol


def test_a_document_with_a_table_for_each_symbol_is_a_watchlist(saved):
    assert open_prices(saved(json.dumps({"bars": {"AA": RECORDS, "BB": RECORDS}}), "x.json")).subjects == ["AA", "BB"]


@pytest.mark.parametrize(
    ("text", "message"),
    [('{\n"Note": "Too many calls"\n}', "holds no table"), ('{\n"a": 1,\n"b": \n}', "line 4 is not valid JSON")],
)
def test_json_without_prices_gets_a_true_message(saved, text, message):
    with pytest.raises(InputError, match=message):
        read_prices(saved(text, "prices.json"))


@pytest.mark.parametrize(
    ("header", "row", "dates", "encoding"),
    [
        ("", "{day},{v},99999999999,{o},{h},{l},{c},+1.50,31", ["113/03/27", "113/03/28"], "utf-8"),
        ("日期,開盤價,最高價,最低價,收盤價,成交股數", "", ["113/03/27", "113/03/28"], "cp950"),
        ("날짜,시가,고가,저가,종가,거래량", "", ["2024.03.27", "2024.03.28"], "cp949"),
        ("日付,始値,高値,安値,終値,出来高", "", ["令和6年3月27日", "R6.3.28"], "cp932"),
        ("Tarih,Açılış,Yüksek,Düşük,Şimdi,Hac.", "", ["27.03.2024", "28.03.2024"], "utf-8"),
        ("<DATE>,<OPEN>,<HIGH>,<LOW>,<CLOSE>,<VOL>", "", ["240327", "240328"], "utf-8"),
        ("date,open,high,low,close,Volume BTC,Volume USD", "{day},{o},{h},{l},{c},{v},99999", DAYS, "utf-8"),
    ],
)
def test_local_names_years_and_encodings(saved, header, row, dates, encoding):
    form = row or "{day},{o},{h},{l},{c},{v}"
    rows = [form.format(day=day, **dict(zip("ohlcv", bar, strict=True))) for day, bar in zip(dates, BARS, strict=True)]
    assert_the_two_bars(read_prices(saved("\n".join([header, *rows]).strip(), encoding=encoding)))


def test_a_midnight_snapshot_is_the_close_of_the_day_before(saved):
    rows = "".join(f"2024-03-{day} 00:00:00 UTC,{day}\n" for day in (26, 27, 28))
    history = open_prices(saved("snapped_at,price\n" + rows)).subject()
    assert (history.instrument.kind, str(history.day(-1)), history.days.close[-1]) == ("coin", "2024-03-27", 28)


def test_a_table_of_currencies_gives_pairs_or_asks_for_them(saved):
    rows = "\n2024-03-27,1.08,163.5,0.85,0.98,1.65\n2024-03-28,1.09,163.4,0.86,0.97,1.66"
    assert (
        open_prices(saved("Date,USD,JPY,GBP,CHF,AUD" + rows), symbol="USD").subject().instrument.name == "euro/dollar"
    )
    with pytest.raises(InputError, match="name each as a pair"):
        open_prices(saved("Date,EUR,JPY,GBP,CHF,AUD" + rows))


@pytest.mark.parametrize(
    ("name", "kind"), [("DGS10", "rate"), ("10-year yield", "rate"), ("单位净值", "fund"), ("GE", "stock")]
)
def test_a_header_can_tell_the_kind(saved, name, kind):
    assert open_prices(saved(f"DATE,{name}\n2024-03-27,4.2\n2024-03-28,4.3\n")).subject().instrument.kind == kind


def test_an_arrow_table_is_read_as_a_frame_is():
    table = pa.table({"date": pa.array(FRAME.index.date), **FRAME.to_dict("list")})
    assert_the_two_bars(read_prices(table))


def test_more_real_exports_read_as_their_notes_say(real_data):
    folder = real_data / "more-vendor-files"
    for name, expected in json.loads((folder / "expected.json").read_text(encoding="utf-8")).items():
        prices = read_prices(folder / name)
        prices = prices[prices["symbol"] == "EURUSD"] if name.startswith("ecb") else prices
        assert (len(prices), prices["time"].iloc[-1].tz_localize(None)) == (
            expected["rows"],
            pd.Timestamp(expected["last_date"]),
        ), name
        assert prices["close"][-2:].tolist() == [expected["previous_close"], expected["close"]], name
