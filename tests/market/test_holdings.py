from datetime import date

import pandas as pd
import pytest

from market_nlg.errors import InputError
from market_nlg.market.bars import ReadOptions
from market_nlg.market.holdings import Lot, read_holdings

LOTS = [Lot("ACME", 1200, 88.4, date(2024, 1, 16)), Lot("000001", -50)]


def read(tmp_path, text, encoding="utf-8", **options):
    (file := tmp_path / "holdings.csv").write_text(text, encoding)
    return read_holdings(file, ReadOptions(**options))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("symbol,shares,cost,date\nACME,1200,88.4,2024-01-16\n000001,-50,,\n", "utf-8"),
        (
            "Ticker,Quantity,Avg. Cost ($),Date Acquired\r\n"
            'ACME,"1,200",$88.40,01/16/2024\r\n000001,(50),--,\r\nTotal,,,\r\n',
            "utf-8-sig",
        ),
        ("Symbol;Qty;Cost price;Trade date\n ACME ;1.200;88,40;16.01.2024\n\n000001;-50;;\n", "cp1252"),
        ("证券代码\t股票余额\t成本价\t买入日期\nACME\t1200\t88.40\t20240116\n000001\t-50\t\t\n", "utf-16"),
        ("symbol,shares,cost basis,date\nACME,1200,106080,2024-01-16 10:30\n000001,-50,,\nSOLD,0,,\n", "utf-8"),
    ],
)
def test_holdings_read_the_same_however_they_were_saved(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding) == LOTS


def test_a_frame_may_have_its_symbols_as_its_index_and_real_dates():
    columns = {"shares": [1200, -50], "cost": [88.4, None], "date": pd.to_datetime(["2024-01-16", None])}
    assert read_holdings(pd.DataFrame(columns, pd.Index(["ACME", "000001"], name="symbol")), ReadOptions()) == LOTS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("symbol,weight\nACME,1\n", "no 'shares' column among symbol, weight"),
        ("symbol,shares\nACME,ten\n", "row 2, column 'shares': ten is not a number"),
        ("symbol,shares\nACME,1\n,5\n", "row 3, column 'shares': 5.0 has no symbol"),
        ("symbol,shares,cost\nACME,1,-5\n", "row 2, column 'cost': -5.0 is below zero"),
        ("symbol,shares,date\nACME,1,soon\n", "row 2, column 'date': soon is not a date"),
        ("symbol,shares,date\nACME,1,03/04/2024\n", "day-first or month-first"),
        ("symbol,shares\nACME,1,200\n", "row 2 has more cells than its header"),
        ("action,symbol,shares\nBuy,ACME,10\nSell,ACME,4\n", "row 3, column 'side': Sell is a trade"),
        ("symbol,shares\nACME,\n", "no row has both"),
    ],
)
def test_a_fault_is_named(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


@pytest.mark.parametrize(
    "text",
    [
        # A summary above, and a cash line, a total and a footer below.
        "Account,Value\nMain,100\n\nSymbol,Last Price $,Quantity,Price Paid $\nAAA,9,10,8\nCASH,,,\nBBB,5,20,\n"
        "TOTAL,,30,\n\nPrices are delayed,Not advice\n",
        # A table for each account.
        "Taxable\nSymbol,Qty (Quantity),Cost Basis\nAAA,10,$80.00\n\nRetirement\nSymbol,Qty (Quantity),Cost Basis\n"
        "BBB,20,Incomplete\n",
        # The trades that led to the holdings follow them.
        "Symbol,Shares,Avg cost\nAAA,10,8\nBBB,20,\n\nSettlement Date,Transaction Type,Symbol,Shares\n"
        "2024-01-18,Buy,AAA,10\n",
        # The date is that of the current price.
        "Symbol,Current Price,Date,Purchase Price,Quantity\nAAA,9,2024/06/28,8,10\nBBB,5,2024/06/28,,20\n",
        # A person's own groups.
        "Ticker,No. of shares,Cost/share,Acquired\nAAA,10,8,Various\n\nBanks\nBBB,20\n",
        "銘柄コード,保有数量［株］,［単位］,平均取得価額,［単位］\nAAA,10,株,8,円\nBBB,20,株,,円\n",
    ],
)
def test_a_brokers_export_gives_its_holdings_and_nothing_else(tmp_path, text):
    assert read(tmp_path, text) == [Lot("AAA", 10, 8), Lot("BBB", 20)]


@pytest.mark.parametrize("side", ["Short", "SELL_SHORT", "Sold short", "Short sale"])
def test_a_short_position_may_be_marked_in_words(tmp_path, side):
    assert read(tmp_path, f"symbol,side,shares\nAAA,Long,10\nBBB,{side},20\n") == [Lot("AAA", 10), Lot("BBB", -20)]


@pytest.mark.parametrize("kind", ["Short-term", "Short Term", "Ultrashort bond fund"])
def test_a_holding_whose_type_has_the_word_short_is_still_long(tmp_path, kind):
    assert read(tmp_path, f"symbol,type,shares\nAAA,{kind},10\n") == [Lot("AAA", 10)]
