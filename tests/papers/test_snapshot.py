import pandas as pd
import pytest

from market_nlg.market.request import open_market
from market_nlg.measures.levels import known_levels
from market_nlg.papers.snapshot import snapshot_at


def test_the_features_equal_tushares_own_columns(real_data):
    file = real_data / "vendor-files" / "tushare_hist_002340.csv"
    history, rows = open_market(file).subject(), pd.read_csv(file).sort_values("date").to_dict("records")
    for row, time in list(zip(rows, history.ticks.time[history.ticks.is_close], strict=True))[19:]:
        features = snapshot_at(history, time, rebased=False).features
        for name in ("open", "close", "high", "low", "volume", "turnover", "ma5", "ma10", "ma20", "price_change"):
            assert features[name] == pytest.approx(row[name], abs=0.011), (row["date"], name)
        for days in (5, 10, 20):
            assert features[f"avg_vol{days}"] == pytest.approx(row[f"v_ma{days}"], abs=0.011)
        assert features["change_rate"] * 100 == pytest.approx(row["p_change"], abs=0.1)


def test_averages_run_across_a_split_unless_they_are_rebased():
    days = pd.DataFrame({"date": pd.bdate_range("2024-03-01", periods=20), "close": [19, 21] * 5 + [10.5, 9.5] * 5})
    market = open_market(days.assign(volume=[100] * 10 + [200] * 10), splits=["2024-03-15=2:1"])
    as_traded, rebased = (
        snapshot_at(market.subject(), market.latest_time, rebased=own).features for own in (False, True)
    )
    assert (as_traded["ma20"], as_traded["avg_vol20"]) == (15, 150)
    assert (rebased["ma20"], rebased["avg_vol20"]) == (10, 200)


def test_a_swing_point_has_three_sessions_on_each_side():
    closes = [50, 49, 48, 47, 48, 49, 50, 51, 52, 53, 52, 51, 50, 50.5, 51, 51.5, 52, 54, 53, 52.5]
    market = open_market(pd.DataFrame({"date": pd.bdate_range("2024-03-01", periods=20), "close": closes}))
    levels = known_levels(snapshot_at(market.subject(), market.latest_time))
    swings = {(level.basis, level.price) for level in levels if level.basis.startswith("swing")}
    assert swings == {("swing_low", 47), ("swing_low", 50), ("swing_high", 53)}
