import pytest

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
