import os

import numpy as np
import pandas as pd
import pytest

from market_nlg.errors import InputError
from market_nlg.market.request import open_prices

ROWS = "date,close\n2024-03-26,100\n2024-03-27,101\n2024-03-28,103\n"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "SPX.csv").write_text(ROWS)
    return tmp_path / "SPX.csv"


def last(history):
    return history.format_time(history.ticks.time[-1]), history.ticks.price[-1], history.ticks.is_close[-1]


@pytest.mark.parametrize("captured", ["2024-03-28T11:30", "2024-03-28 15:30Z"])
def test_a_row_captured_during_its_session_is_no_close(path, captured):
    history = open_prices(path, captured=captured).subject()
    assert last(history) == ("2024-03-28T11:30:00-04:00", 103, False)
    assert np.isnan(history.days.close[-1])


def test_a_row_captured_after_its_session_is_a_close(path):
    history = open_prices(path, captured="2024-03-28T18:00").subject()
    assert last(history) == ("2024-03-28T16:00:00-04:00", 103, True)


def test_a_file_saved_before_the_close_cannot_hold_it(path):
    os.utime(path, (0, pd.Timestamp("2024-03-28T15:30Z").timestamp()))
    assert last(open_prices(path).subject()) == ("2024-03-28T11:30:00-04:00", 103, False)


def test_todays_row_of_a_frame_is_no_close(monkeypatch):
    monkeypatch.setattr("time.time", lambda: pd.Timestamp("2024-03-28T15:30Z").timestamp())
    prices = pd.Series([100, 101, 103], pd.bdate_range("2024-03-26", periods=3))
    assert open_prices(prices).subject().ticks.is_close.tolist() == [True, True, False]


def test_a_last_row_with_a_time_of_its_own_is_live(path):
    path.write_text(ROWS.replace("28,", "28 11:30,"))
    assert last(open_prices(path).subject()) == ("2024-03-28T11:30:00-04:00", 103, False)


def test_a_source_was_captured_at_the_same_instant_as_the_subject(path):
    market = open_prices(path, sources={"FTSE": pd.read_csv(path)}, captured="2024-03-28T11:30")
    assert last(market["FTSE"]) == ("2024-03-28T15:30:00+00:00", 103, False)


@pytest.mark.parametrize("captured", ["2024-03-27T11:30", "2024-03-28", "noon"])
def test_a_capture_time_that_cannot_be_right_is_refused(path, captured):
    with pytest.raises(InputError, match="--captured"):
        open_prices(path, captured=captured)
