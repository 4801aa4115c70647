import numpy as np
import pandas as pd
import pytest

from market_nlg.errors import InputError
from market_nlg.market.bars import ReadOptions
from market_nlg.market.market import load_market


def prices(opening, close, volume, **more):
    """Five quiet days at 100 on a volume of 1,000, and then 2024-03-11."""
    columns = {"open": [100] * 5 + [opening], "close": [100, 101, 100, 101, 100, close]}
    return pd.DataFrame(columns | {"volume": [1000] * 5 + [volume]} | more, pd.bdate_range("2024-03-04", periods=6))


def load(frame, symbol="X.US", **options):
    return load_market(frame, symbol=symbol, options=ReadOptions(**options)).subject()


@pytest.mark.parametrize(
    ("symbol", "day", "split"),
    [
        ("X.US", (25.2, 25.5, 4200), "4:1"),
        ("X.US", (66, 67, 1800), "3:2"),
        ("X.US", (1010, 990, 130), "1:10"),
        ("X.US", (np.nan, 50.5, np.nan), "2:1"),
        ("X.US", (71.5, 72, 1500), "7:5"),
        ("600000.SH", (88, 88.5, 9000), "23:20"),
        ("300001.SZ", (83.3, 83, 1100), "6:5"),
    ],
)
def test_a_split_is_refused_with_its_likely_ratio_and_the_mend(symbol, day, split):
    history = load(prices(*day), symbol)
    assert history.suspected_split.tolist() == [False] * 5 + [True]
    with pytest.raises(InputError, match=f"2024-03-11 looks like a {split} split.* --split 2024-03-11={split} "):
        history.refuse_split(-1)


@pytest.mark.parametrize(
    ("symbol", "day"),
    [
        ("X.US", (50, 50, 20_000)),
        ("X.US", (98, 50, 2000)),
        ("X.US", (200, 210, 30_000)),
        ("SPX", (np.nan, 75, np.nan)),
        ("600000.SH", (90, 90, 100)),
        ("300001.SZ", (80, 80, 100)),
    ],
    ids=["heavy volume", "falls during the day", "takeover", "index", "limit-down", "ChiNext limit-down"],
)
def test_a_real_move_is_not_taken_for_a_split_even_at_a_round_ratio(symbol, day):
    history = load(prices(*day), symbol)
    history.refuse_split(-1)
    assert history.one_day_change[-1] == pytest.approx(day[1] / 100 - 1)


def test_a_penny_stock_splits_like_any_other():
    assert load(prices(50, 50, 2000) * [1e-5, 1e-5, 1]).suspected_split[-1]


def test_bonus_shares_within_the_limit_show_in_the_turnover():
    assert load(prices(91, 92, 1100, turnover=1.0), "600000.SH").suspected_split[-1]
    assert not load(prices(91, 92, 1100, turnover=[1] * 5 + [1.1]), "600000.SH").suspected_split[-1]


def test_the_days_volume_is_not_known_at_the_open():
    crash, split = load(prices(50, 50, 20_000)), load(prices(50, 50, 2000))
    assert (crash.split_in_doubt[-2:].tolist(), split.split_in_doubt[-2:].tolist()) == ([True, False], [True, True])


@pytest.mark.parametrize(
    "column",
    [
        {"Adj Close": [25, 25.25, 25, 25.25, 25, 25.5]},
        {"pre_close": [99, 100, 101, 100, 101, 25]},
        {"Change %": [1.01, 1, -0.99, 1, -0.99, 2]},
    ],
)
def test_a_column_that_shows_the_split_gives_the_true_move_and_history(column):
    history = load(prices(25.2, 25.5, 4200, **column))
    assert history.one_day_change[-1] == pytest.approx(0.02)
    assert history.rebased_close[-2:] == pytest.approx([100, 102])


def test_a_previous_close_after_missing_rows_is_no_adjustment():
    history = load(prices(100, 102, 1000, pre_close=[99, 100, 101, 100, 101, 100]).drop("2024-03-07"))
    assert history.basis.tolist() == [1] * 5


def test_the_option_or_the_symbols_file_settles_it(tmp_path):
    frame = prices(25.2, 25.5, 4200)
    assert load(frame, splits=("2024-03-11=4:1",)).one_day_change[-1] == pytest.approx(0.02)
    assert load(frame, splits=("2024-03-11=1:1",)).one_day_change[-1] == pytest.approx(-0.745)
    frame.to_csv(tmp_path / "X.csv")
    (tmp_path / "symbols.csv").write_text("symbol,splits\nX,2020-01-02=3:2|2024-03-11=4:1\n")
    assert load_market(tmp_path).subject().one_day_change[-1] == pytest.approx(0.02)
    with pytest.raises(InputError, match="cannot read the split"):
        load(frame, splits=("2024-03-11=4:0",))
