import numpy as np
import pandas as pd
import pytest

import market_nlg


def verdicts(text, frame, **options):
    return [claim["verdict"] for claim in market_nlg.check(text, frame, symbol="Acme", **options)]


@pytest.mark.parametrize(("day", "verdict"), [("2024-05-12", "false"), ("2024-05-15", "false"), ("2024-05-16", "true")])
def test_a_week_that_runs_from_sunday_is_over_on_thursday(day, verdict):
    dates = pd.bdate_range(end=day, periods=20, freq="C", weekmask="Sun Mon Tue Wed Thu")
    frame = pd.DataFrame({"date": dates, "close": np.linspace(100, 110, 20)})
    assert verdicts("Acme posts weekly gain", frame, calendar="XSAU") == [verdict]


@pytest.mark.parametrize(
    ("today", "text", "right"),
    [
        ("2024-05-22", "Acme is up {} points since the end of last week.", 4),
        ("2024-05-22", "Acme was up {} points for the week as of 21 May.", 3),
        ("2024-05-22", "Acme closed at {} on Sunday last week.", 111),
        ("2024-05-19", "Acme closed at {} on Tuesday last week.", 113),
    ],
)
def test_the_days_of_a_week_that_runs_from_sunday_are_counted_from_it(today, text, right):
    dates = pd.bdate_range(end="2024-05-22", periods=20, freq="C", weekmask="Sun Mon Tue Wed Thu")
    frame = pd.DataFrame({"date": dates, "close": np.arange(100.0, 120.0)})  # Sunday 12 May is at 111.
    assert set(verdicts(text.format(right), frame, calendar="XSAU", at=today)) == {"true"}
    assert "false" in verdicts(text.format(right + 5), frame, calendar="XSAU", at=today)


@pytest.mark.parametrize(
    "text", ["Acme was up ${} for the week on 21 May.", "Acme rose {} points this week as of 21 May."]
)
def test_a_move_in_points_runs_over_its_period_up_to_the_date_that_follows(text):
    frame = pd.DataFrame({"date": pd.bdate_range(end="2024-05-22", periods=20), "close": np.arange(100.0, 120.0)})
    assert set(verdicts(text.format(2), frame)) == {"true"}
    assert "false" in verdicts(text.format(7), frame)


def test_last_week_is_over_on_the_sunday_that_starts_the_next():
    dates = pd.bdate_range(end="2024-05-19", periods=20, freq="C", weekmask="Sun Mon Tue Wed Thu")
    frame = pd.DataFrame({"date": dates, "close": np.linspace(100, 110, 20)})
    frame.loc[18:, "close"] += 5
    assert verdicts("Acme posted its best week in 2 weeks on 16 May", frame, calendar="XSAU") == ["true", "true"]


def test_a_bigger_move_before_a_missing_session_refutes_a_biggest_move():
    dates = pd.bdate_range(end="2024-05-17", periods=30).delete(26)
    close = np.array([100.0] * 22 + [105.0] * 6 + [107.0]) + np.arange(29) / 100
    frame = pd.DataFrame({"date": dates, "close": close})
    assert verdicts("Acme posts biggest gain in a month", frame, calendar="XNYS") == ["false"]


def test_the_record_before_the_data_is_put_on_the_basis_of_today(tmp_path):
    (tmp_path / "symbols.csv").write_text("symbol,prior_record\nAcme,200\n")
    frame = pd.DataFrame({"date": pd.bdate_range(end="2024-05-17", periods=4), "close": [158, 160, 79, 80]})
    options = {"symbols": tmp_path / "symbols.csv", "splits": ["2024-05-16=2:1"]}
    assert verdicts("Acme is 20% below its record close", frame, **options) == ["true"]
    assert verdicts("Acme is 60% below its record close", frame, **options) == ["false"]


@pytest.mark.parametrize(
    ("text", "at", "expected"),
    [
        ("For the week, the Nikkei rose 2.0% to 10,200.", "2024-05-03", "true"),
        ("For the week, the Nikkei fell 3.0% to 9,700.", "2024-05-03", "false"),
        ("This week the Dow was flat. The Nikkei rose 2.0%.", "2024-05-03", "true"),
        ("The Nikkei rose 2.0%.", "2024-05-03", "unverifiable"),
        ("For the week, the Nikkei rose 2.0%.", "2024-05-06", "unverifiable"),
    ],
)
def test_a_period_is_checked_on_a_day_when_its_exchange_was_shut(text, at, expected):
    tokyo = pd.DataFrame({"date": ["2024-04-26", "2024-04-30", "2024-05-01", "2024-05-02"], "symbol": "N225"})
    new_york = pd.DataFrame({"date": ["2024-05-02", "2024-05-03", "2024-05-06"], "symbol": "DJI", "close": 38_000})
    prices = pd.concat([tokyo.assign(close=[10_000, 10_100, 10_000, 10_200]), new_york])
    claims = market_nlg.check(text, prices, at=at)
    assert {claim["verdict"] for claim in claims if claim["subject"] == "N225"} == {expected}
