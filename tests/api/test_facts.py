import json

import pandas as pd
import pytest
import talib
from prices import closes

import market_nlg


def test_periods_ranges_and_indicators_equal_a_recount(examples):
    file = examples / "prices" / "acme.csv"
    bars = pd.read_csv(file, index_col=0).rename(columns=str.lower)[:"2024-03-01"]
    facts, last, year = market_nlg.facts(file, at="2024-03-01"), bars.iloc[-1], bars["2023-03-04":]
    assert (facts["open"], facts["high"], facts["low"], facts["price"]) == (last.open, last.high, last.low, last.close)
    assert facts["periods"]["year"]["change_pct"] == pytest.approx(100 * (last.close / bars.close["2023-12-29"] - 1))
    assert facts["trailing"]["6_months"]["change_pct"] == pytest.approx(
        100 * (last.close / bars.close["2023-09-01"] - 1)
    )
    assert facts["ranges"]["52_weeks"] == {
        "high": year.high.max(),
        "high_date": year.high.idxmax(),
        "low": year.low.min(),
        "low_date": year.low.idxmin(),
    }
    assert facts["volume"]["average_20_sessions"] == pytest.approx(bars.volume.tail(20).mean())
    assert facts["indicators"]["rsi_14"] == pytest.approx(talib.RSI(bars.close).iloc[-1])


def test_what_the_prices_cannot_show_is_none():
    facts = market_nlg.facts(closes([100, 101, 102]))
    unknown = [facts["record_high"], facts["high"], facts["ranges"]["52_weeks"], *facts["indicators"].values()]
    assert set(unknown) == {None}
    assert market_nlg.facts(closes([103, 101, 102]))["record_high"] is False


def test_the_command_prints_the_same_facts(cli, examples):
    file = examples / "prices" / "acme.csv"
    status, output, _ = cli("facts", file, "--at", "2024-03-01")
    assert (status, json.loads(output)) == (0, market_nlg.facts(file, at="2024-03-01"))
