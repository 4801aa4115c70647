import pandas as pd
import pytest

from market_nlg import open_prices
from market_nlg.errors import InputError
from market_nlg.market.symbols import describe, read_symbols


@pytest.mark.parametrize(
    ("symbol", "kind", "calendar"),
    [
        ("^n225", "index", "XTKS"),
        ("000001.SH", "index", "XSHG"),
        ("000001.SZ", "stock", "XSHG"),
        ("000905.SH", "index", "XSHG"),
        ("SH#600036", "stock", "XSHG"),
        ("7203.T", "stock", "XTKS"),
        ("BRK.B", "stock", None),
        ("^VIX", "index", "XNYS"),
        ("AUDNZD", "currency", "FX"),
        ("SOL-USD", "coin", "24/7"),
        *((coin, "coin", "24/7") for coin in ("BTC/USDT", "BTC-EUR", "X:SOLUSD", "KRW-BTC", "kraken_XBTUSD_1440")),
        ("C:EURUSD", "currency", "FX"),
        ("BRK-B", "stock", None),
        ("GOLD", "stock", None),
        ("ES1M", "stock", None),
        ("ZC=F", "commodity", None),
        ("XAU/USD", "commodity", "FX"),
        *((rate, "rate", None) for rate in ("^TNX", "^IRX", "DGS3MO", "DE10YT=RR", "SOFR")),
        ("000300.XSHG", "index", "XSHG"),
        ("600519", "stock", "XSHG"),
        ("005930", "stock", None),
        ("510300.SH", "fund", "XSHG"),
        ("159915.XSHE", "fund", "XSHG"),
    ],
)
def test_a_ticker_tells_the_kind_and_the_calendar(symbol, kind, calendar):
    assert (describe(symbol).kind, describe(symbol).calendar) == (kind, calendar)


def test_options_come_before_the_symbols_file_and_that_before_the_table(tmp_path):
    (tmp_path / "symbols.csv").write_text("Symbol;Name;Calendar;Prior record\nN225;Tokyo;xhkg;38.915,87\n")
    found = describe("N225", read_symbols(tmp_path / "symbols.csv")["N225"], {"name": "Japan", "calendar": None})
    assert (found.name, found.calendar, found.currency, found.prior_record) == ("Japan", "XHKG", "JPY", 38915.87)
    assert {"Tokyo", "Nikkei"} <= set(found.aliases)


@pytest.mark.parametrize("row", [{"kind": "bond"}, {"prior_record": "inf"}, {"prior_record": "high"}])
def test_a_bad_description_is_refused(row):
    with pytest.raises(InputError, match=f"X: the {next(iter(row))}"):
        describe("X", row)


@pytest.mark.parametrize(
    ("symbol", "stated", "quote"),
    [
        ("VOD.L", "", ("GBP", "pence", False)),
        ("VOD.L", "GBP", ("GBP", None, True)),
        ("VOD", "GBp", ("GBP", "pence", True)),
        ("CSPX.L", "USD", ("USD", None, True)),
        ("NPN.JO", "", ("ZAR", "cents", False)),
        ("TEVA.TA", "", ("ILS", "agorot", False)),
        ("ZC=F", "", ("USD", "cents", True)),
        ("BTC-EUR", "", ("EUR", None, True)),
        ("^FTSE", "", ("GBP", None, True)),
    ],
)
def test_a_suffix_only_suggests_a_currency_and_its_unit(symbol, stated, quote):
    found = describe(symbol, {"currency": stated})
    assert (found.currency, found.minor_unit, found.currency_known) == quote


@pytest.mark.parametrize(
    ("symbol", "name", "for_quote"),
    [
        *(("USDJPY", name, True) for name in ("Yen", "the Japanese yen", "JPY", "円")),
        *(("USDJPY", name, False) for name in ("Dollar", "dollar/yen", "Dollar yen", "USD JPY")),
        ("USDTRY=X", "Lira", True),
        ("USDCAD", "Canadian dollar", True),
        ("EURUSD", "Dollar", True),
        ("AUDUSD", "Australian dollar", False),
        ("AUDUSD", "Aussie dollar", False),
        ("USDCAD", "Dollar", False),
    ],
)
def test_a_pair_knows_when_it_goes_by_its_second_currencys_name(symbol, name, for_quote):
    assert describe(symbol, {"name": name}).named_for_quote == for_quote


def test_a_name_stays_on_one_line():
    assert describe("X", {"name": "Acme\r\nCorp\x00\x1b"}).name == "Acme Corp"


@pytest.mark.parametrize(
    ("symbol", "frequency", "kind"), [("acme-EUR", "B", "stock"), ("PEPE-EUR", "D", "coin"), ("BTC-EUR", "B", "coin")]
)
def test_a_name_with_a_currency_is_a_coins_only_if_it_trades_at_weekends_or_is_well_known(symbol, frequency, kind):
    frame = pd.DataFrame({"date": pd.date_range(end="2024-06-28", periods=12, freq=frequency), "close": range(90, 102)})
    assert open_prices(frame, symbol=symbol).subject().instrument.kind == kind


def test_a_futures_root_is_that_future_only_where_it_is_said_to_be_a_commodity():
    assert (describe("CL", {"kind": "commodity"}).code, describe("CL").code) == ("CL=F", "CL")


def test_a_table_in_place_of_the_symbols_file_is_refused_by_name():
    prices = pd.DataFrame({"date": ["2024-05-02", "2024-05-03"], "close": [1, 2]})
    with pytest.raises(InputError, match="symbols must be the path"):
        open_prices(prices, symbols=pd.DataFrame({"symbol": ["A"]}))
