import numpy as np
import pytest
from measuring import one_day_changes
from prices import closes, traded_days

from market_nlg.market.request import open_prices

PRICES = ["open", "high", "low", "close"]


def load(frame, symbol="X.US"):
    return open_prices(frame, symbol=symbol).subject()


def test_a_dividend_leaves_prices_as_traded_and_is_marked():
    history = load(closes([100, 100, 99], **{"Adj Close": [98, 98, 99]}))
    assert (history.basis.tolist(), history.days.previous_close[-1]) == ([1, 1, 1], 100)
    assert history.days.dividend == pytest.approx([0, 0, 2])
    assert history.previous_closes(2) == pytest.approx((100, 98))
    assert history.days.close * history.dividend_basis == pytest.approx([100, 100, 99 / 0.98])


def test_the_exchanges_own_previous_close_gives_the_days_change_but_not_the_history():
    history = load(closes([10, 10, 9.9], pre_close=[10, 10, 9.8]), "600000.SH")
    assert (history.previous_closes(2), history.basis.tolist()) == ((9.8, 10), [1, 1, 1])


def test_dividends_are_unknown_where_the_file_shows_none():
    assert load(closes([100, 101], **{"Adj Close": [100, 101]})).dividend_basis is None
    assert load(closes([100, 101], Dividends=[0, 0])).dividend_basis.tolist() == [1, 1]


def test_a_listed_dividend_is_believed_over_an_adjustment_that_counts_it_twice():
    history = load(closes([107, 107, 100], Dividends=[0, 0, 7], **{"Adj Close": [93, 93, 100]}))
    assert (history.days.previous_close[-1], history.days.dividend[-1]) == (107, 7)


def test_a_large_special_dividend_is_no_split():
    history = load(closes([100, 100, 88], **{"Adj Close": [87, 87, 88]}))
    assert (history.basis[-1], history.days.dividend[-1]) == (1, pytest.approx(13))


def test_bonus_shares_are_parted_from_the_cash_that_comes_with_them():
    history = load(closes([26.2, 26.2, 20.4], pre_close=[26.2, 26.2, 20.0]), "600000.SH")
    assert (history.basis[-1], history.days.previous_close[-1]) == (1.3, 20)
    assert history.days.dividend[-1] == pytest.approx(0.2 / 1.3)


@pytest.mark.parametrize(
    ("close", "columns"),
    [
        ([200, 200, 101, 102.01], {"Stock Splits": [0, 0, 2, 0]}),
        ([100, 100, 101, 102.01], {"Stock Splits": [0, 0, 2, 0]}),
        ([50, 50, 101, 102.01], {"Stock Splits": [0, 0, 2, 0], "Adj Close": [50, 50, 101, 102.01]}),
        ([200, 200, 101, 102.01], {"split_coefficient": [1, 1, 2, 1], "adjusted_close": [100, 100, 101, 102.01]}),
        ([200, 200, 101, 102.01], {"AdjFactor": [1, 1, 0.5, 1]}),
        ([200, 200, 101, 102.01], {"adj_factor": [3, 3, 6, 6]}),
        ([100, 100, 101, 102.01], {"adj_factor": [1, 1, 1.5, 1.5]}),
        ([100, 100, 101, 102.01], {"Adj Close": [100, 100, 97, 97.97]}),
        ([100, 100, 101, 102.01], {"Adj Close": [100, 100, 50.5, 51.005]}),
    ],
    ids=["listed", "applied", "twice", "both", "on its day", "running", "beside adjusted", "seam", "seam at a split"],
)
def test_a_split_counts_once_whichever_way_the_file_shows_it(close, columns):
    history = load(closes(close, **columns))
    assert one_day_changes(history)[1:] == pytest.approx([0, 0.01, 0.01])
    assert not history.days.dividend.any()


def test_a_dividend_on_a_row_that_is_set_aside_is_not_lost():
    assert load(closes([100, 100, 0, 99], Dividends=[0, 0, 2, 0])).days.dividend.tolist() == [0, 0, 2]


def test_dividends_that_the_vendor_took_out_and_lists_are_put_back():
    traded = traded_days().assign(Dividends=0.0)
    traded.loc[[30, 60], "Dividends"] = 0.8, 0.85
    adjusted = traded.copy()
    for row in (30, 60):
        adjusted.loc[: row - 1, PRICES] *= 1 - traded.Dividends[row] / traded.close[row - 1]
    adjusted[PRICES] = adjusted[PRICES].astype(np.float32)
    for frame in (adjusted, traded):
        assert load(frame).days.close == pytest.approx(traded.close, abs=1e-4)


def test_a_wrong_adjusted_close_is_no_dividend():
    history = load(closes([93, 93.5, 94, 94.2], **{"Adj Close": [93, 93.5, 84, 94.2]}))
    assert (history.days.dividend.any(), history.basis.tolist()) == (False, [1] * 4)
