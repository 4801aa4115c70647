import numpy as np
import pandas as pd
import pytest
from measuring import one_day_changes
from prices import closes, traded_days

from market_nlg.errors import InputError
from market_nlg.market.request import open_prices


def prices(opening, close, volume, **more):
    """Five quiet days at 100 on a volume of 1,000, and then 2024-03-11."""
    columns = {"open": [100] * 5 + [opening], "close": [100, 101, 100, 101, 100, close]}
    return pd.DataFrame(columns | {"volume": [1000] * 5 + [volume]} | more, pd.bdate_range("2024-03-04", periods=6))


def load(frame, symbol="X.US", **options):
    return open_prices(frame, symbol=symbol, **options).subject()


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
    assert one_day_changes(history)[-1] == pytest.approx(day[1] / 100 - 1)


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
    assert one_day_changes(history)[-1] == pytest.approx(0.02)
    assert history.rebased_close[-2:] == pytest.approx([100, 102])


def test_a_previous_close_after_missing_rows_is_no_adjustment():
    history = load(prices(100, 102, 1000, pre_close=[99, 100, 101, 100, 101, 100]).drop("2024-03-07"))
    assert history.basis.tolist() == [1] * 5


def test_the_option_or_the_symbols_file_settles_it(tmp_path):
    frame = prices(25.2, 25.5, 4200)
    assert one_day_changes(load(frame, splits=("2024-03-11=4:1",)))[-1] == pytest.approx(0.02)
    assert one_day_changes(load(frame, splits=("2024-03-11=1:1",)))[-1] == pytest.approx(-0.745)
    frame.to_csv(tmp_path / "X.csv")
    (tmp_path / "symbols.csv").write_text("symbol,splits\nX,2020-01-02=3:2|2024-03-11=4:1\n")
    assert one_day_changes(open_prices(tmp_path).subject())[-1] == pytest.approx(0.02)
    with pytest.raises(InputError, match="cannot read the split"):
        load(frame, splits=("2024-03-11=4:0",))


def ending_with(close, opening=None, volume=1.0, volatility=0.012):
    """Eighty ordinary days, and one that closes and opens at these multiples of the last of them."""
    frame = traded_days(count=81, volatility=volatility)
    before, opening = frame.close[79], opening or close
    frame.loc[80, ["open", "close"]] = before * opening, before * close
    frame.loc[80, ["high", "low"]] = before * max(opening, close) * 1.005, before * min(opening, close) / 1.005
    frame.loc[80, "volume"] = 1e6 * volume
    return frame


@pytest.mark.parametrize(
    ("symbol", "day", "columns", "cause"),
    [
        ("X.L", ending_with(101, volume=6), None, "change of unit, as between pounds and pence.*=1:100"),
        ("X.US", ending_with(9.9, volume=0.5), None, "1:10 split"),
        ("X.US", ending_with(0.72, 0.77, volume=5, volatility=0.008), None, "spin-off"),
        ("X.US", ending_with(1.3, volatility=0.008), None, "split"),
        ("X.US", ending_with(0.45, 1.0), None, "beyond what its volume"),
        ("600000.SH", ending_with(1.15, 1.0, volume=5), None, "its board's limit"),
        ("SPX", ending_with(0.1), ["close"], "change of unit"),
        ("SPX", ending_with(0.5), ["close"], "a rebasing or a wrong figure"),
        ("NG=F", ending_with(0.5), None, "a change of contract"),
    ],
)
def test_an_extraordinary_move_with_no_support_is_refused_until_it_is_confirmed(symbol, day, columns, cause):
    frame = day[["date", *columns]] if columns else day
    with pytest.raises(InputError, match=f"{cause}.*2024-06-28=1:1"):
        load(frame, symbol).refuse_split(-1)
    confirmed = load(frame, symbol, splits=("2024-06-28=1:1",))
    assert one_day_changes(confirmed)[-1] == pytest.approx(day.close[80] / day.close[79] - 1)


@pytest.mark.parametrize(
    ("symbol", "day", "columns"),
    [
        ("X.US", ending_with(0.7, 0.78, volume=4.5, volatility=0.04), None),
        ("X.US", ending_with(0.5, 0.9, volume=30), None),
        ("NG=F", ending_with(0.8), None),
        ("SOL/USDT", ending_with(0.6), ["close"]),
        ("LUNA-USD", ending_with(0.06, 1.0, volume=8), None),
        ("^VIX", ending_with(2.15), ["close"]),
        ("USDCHF", ending_with(0.82), ["close"]),
    ],
)
def test_a_real_crash_is_told(symbol, day, columns):
    history = load(day[["date", *columns]] if columns else day, symbol)
    assert one_day_changes(history)[-1] == pytest.approx(day.close[80] / day.close[79] - 1)


@pytest.mark.parametrize("column", ["Adj Close", "pre_close", "pct_chg"])
def test_a_column_that_only_repeats_the_closes_is_no_support(column):
    frame = ending_with(0.5, volume=2)
    close = frame.close
    frame[column] = {"Adj Close": close, "pre_close": close.shift(), "pct_chg": 100 * close.pct_change()}[column]
    assert load(frame).suspected_split[-1]


def test_a_column_that_has_shown_dividends_vouches_for_a_fall_but_not_for_a_halving():
    for close, refused in ((0.78, False), (0.5, True)):
        frame = ending_with(close)[["date", "close"]]
        frame["Adj Close"] = frame.close * np.where(frame.index < 40, 0.99, 1)
        assert load(frame).suspected_split[-1] == refused


def test_a_new_listing_has_no_limit():
    frame = closes([19.82, 20.0, 17.6], open=[19.77, 19.86, 20.02], low=[19.75, 19.73, 17.52])
    assert one_day_changes(load(frame, "603000.SH"))[-1] == pytest.approx(-0.12)


def test_a_rate_may_cross_zero_but_not_lose_a_digit():
    assert load(closes([0.02, 0.0, -0.05, 0.2]), "^TNX").days.close.tolist() == [0.02, 0.0, -0.05, 0.2]
    assert not load(closes([0.02, 0.0, -0.05, 0.2]), "^TNX").suspected_split.any()
    for slip in (44.5, 0.0, -4.45):
        assert load(closes([4.4, 4.42, slip]), "^TNX").suspected_split.tolist() == [False, False, True]


@pytest.mark.parametrize(("symbol", "close"), [("X.US", 0.79), ("600000.SS", 0.87)])
def test_a_vendor_that_adjusts_for_dividends_may_still_miss_bonus_shares(symbol, close):
    frame = ending_with(close, volume=1.3)
    frame["Adj Close"] = frame.close * np.where(frame.index < 40, 0.99, 1)
    assert load(frame, symbol).suspected_split[-1]
