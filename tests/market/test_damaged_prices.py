"""Real-looking series with one fault in them give the true headline, or a refusal of the damaged day.

Seeded, so that every run tries the same series. FUZZ_EXAMPLES sets how many, for a longer run.
"""

import os
import re

import pandas as pd
from hypothesis import given, settings
from hypothesis import strategies as st
from prices import traded_days

import market_nlg
from market_nlg.errors import InputError
from market_nlg.market.request import open_prices

PRICES = ["open", "high", "low", "close"]
HOLIDAYS = pd.to_datetime(["2024-03-29", "2024-05-27", "2024-06-19"])
SHAPES = [[*PRICES, "volume"], PRICES, ["close", "volume"], ["close"]]
DESCRIPTIONS = [{"calendar": "XNYS"}, {}, *({"kind": kind, "calendar": "XNYS"} for kind in ("index", "commodity"))]


def unit_slip(frame, row, draw):
    frame.loc[row, draw(st.sampled_from([PRICES, ["close"]]))] *= draw(st.sampled_from([100, 0.01, 10, 0.1, 1000]))


def lost_digit(frame, row, draw):
    whole, cents = f"{frame.close[row]:.2f}".split(".")
    place = draw(st.integers(0, len(whole) - 1))
    frame.loc[row, "close"] = float(f"{whole[:place]}{whole[place + 1 :]}.{cents}")


def hidden_split(frame, row, draw):
    ratio = draw(st.sampled_from([2, 3, 4, 10, 20, 0.5, 0.2, 0.1]))
    frame.loc[row:, PRICES] /= ratio
    frame.loc[row:, "volume"] *= ratio


def dropped_row(frame, row, draw):
    frame.loc[row] = None


def doubled_row(frame, row, draw):
    frame.loc[row + 0.5] = frame.loc[row]
    frame.loc[row + 0.5, "volume"] += draw(st.sampled_from([0, 1_000]))


def shifted_row(frame, row, draw):
    """The row takes the next day's date, which is another row's or a Saturday."""
    frame.loc[row, "date"] += pd.Timedelta(days=1)


def zero(frame, row, draw):
    frame.loc[row, draw(st.sampled_from([PRICES, ["close"], ["open", "high", "low"], ["low"]]))] = 0


DAMAGE = [unit_slip, lost_digit, hidden_split, dropped_row, doubled_row, shifted_row, zero]


def headline(prices, day):
    try:
        return market_nlg.comment(prices, at=day)["text"]
    except InputError:
        return None


def stated_change(text):
    """The headline's percentage, which is its first number with a decimal point."""
    number = re.search(r"([\d,]+\.\d+) pct", text)
    return number and float(number[1].replace(",", ""))


@settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", 150)), derandomize=True, deadline=None, database=None)
@given(
    st.data(), st.integers(0, 10**6), st.sampled_from(DAMAGE), st.sampled_from(SHAPES), st.sampled_from(DESCRIPTIONS)
)
def test_one_fault_costs_its_own_day_and_never_gives_a_false_headline(data, seed, damage, shape, description):
    true = traded_days(seed, start_price=data.draw(st.sampled_from([45.0, 170.0, 320.0, 7_500.0])))
    true = true[~true.date.isin(HOLIDAYS)].reset_index(drop=True)
    row = data.draw(st.sampled_from(range(len(true) - 14, len(true))))
    damaged = true.copy()
    damage(damaged, row, data.draw)
    # A row that moved onto a weekday holiday, or past the file's end, leaves no trace of having moved.
    if damage is shifted_row and (damaged.date[row] in HOLIDAYS or row == len(true) - 1):
        return
    prices = open_prices(damaged[["date", *shape]].dropna(), name="Acme", **description)
    history, close = prices.subject(), true.set_index(true.date.dt.date).close
    days = [history.day(each) for each in range(len(history.date))]

    for later, day in enumerate(close.index[row - 1 : row + 4], start=-1):
        text = headline(prices, day)
        if text is None:
            assert later == 0 or (later == 1 and damage is shifted_row), f"{day} was sound"
            continue
        served = days.index(day)
        before = days[served - 1]
        if before not in close.index:  # a Friday's row, dated Saturday
            before = close.index[row]
        change = close[day] / close[before] - 1
        assert abs(history.days.close[served] / history.days.previous_close[served] - 1 - change) < 1e-9, text
        assert stated_change(text) is None or abs(stated_change(text) - 100 * abs(change)) < 0.051 or "week" in text
        if before != close.index[row + later - 1]:
            assert f"since {before:%B} {before.day}" in text or f"since {before.day} {before:%B}" in text, text
