import pandas as pd
import pytest

from market_nlg.market.request import open_prices
from market_nlg.papers.stock_features import stock_features


def test_the_features_equal_tushares_own_columns(real_data):
    file = real_data / "vendor-files" / "tushare_hist_002340.csv"
    history, rows = open_prices(file).subject(), pd.read_csv(file).sort_values("date").to_dict("records")
    for row, time in list(zip(rows, history.ticks.time[history.ticks.is_close], strict=True))[19:]:
        features = stock_features(history, time)
        for name in ("open", "close", "high", "low", "volume", "turnover", "ma5", "ma10", "ma20", "price_change"):
            assert features[name] == pytest.approx(row[name], abs=0.011), (row["date"], name)
        for days in (5, 10, 20):
            assert features[f"avg_vol{days}"] == pytest.approx(row[f"v_ma{days}"], abs=0.011)
        assert features["change_rate"] * 100 == pytest.approx(row["p_change"], abs=0.1)


def test_averages_run_across_a_split_unless_they_are_rebased():
    days = pd.DataFrame({"date": pd.bdate_range("2024-03-01", periods=20), "close": [19, 21] * 5 + [10.5, 9.5] * 5})
    market = open_prices(days.assign(volume=[100] * 10 + [200] * 10), splits=["2024-03-15=2:1"])
    as_traded, rebased = (stock_features(market.subject(), market.latest_time, rebased=own) for own in (False, True))
    assert (as_traded["ma20"], as_traded["avg_vol20"]) == (15, 150)
    assert (rebased["ma20"], rebased["avg_vol20"]) == (10, 200)
