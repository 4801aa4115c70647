"""In a report on several markets, a company's figures are never taken for an index's or a commodity's."""

import pandas as pd
import pytest

import market_nlg

DAYS = pd.bdate_range(end="2024-06-28", periods=3)
CLOSES = {"DJI": [39000, 39100, 39491], "IXIC": [17000, 17100, 17271], "GC=F": [2300, 2310, 2333.1]}
"""Each rises 1% on the last day."""
PRICES = market_nlg.open_prices(
    pd.concat(pd.DataFrame({"symbol": symbol, "date": DAYS, "close": closes}) for symbol, closes in CLOSES.items())
)


def verdicts(text):
    return {claim["verdict"] for claim in market_nlg.check(text, PRICES)}


@pytest.mark.parametrize(
    "text",
    [
        "Zenith Copper & Gold Inc (ZCG.N) gained 1% to $95.51.",
        "Zenith Copper and Gold (ZCG.N) fell 4%.",
        "Shares of Nasdaq, the exchange operator, fell 11%.",
        "Dow Chemical shares (DOW.N) tumbled.",
        "Zenith was a loser in the Nasdaq and the Dow, falling 2%.",
        "Zenith was the top drag on the Nasdaq and the Dow, falling 3%.",
        "Zenith Gold (ZG.N) rose 1%.",
    ],
)
def test_a_company_is_not_the_series_whose_name_it_holds(text):
    assert verdicts(text) == {"unverifiable"}


@pytest.mark.parametrize(
    "text",
    [
        "Gold rose 1%. A lender warned of losses. Its shares fell 9%.",
        "Zenith pushed the Dow higher, jumping 6% to $89.02.",
        "Zenith pushed the Dow higher with a gain of 8%.",
        "The Dow rose, led by Zenith Inc, which fell 3%.",
        "Spot gold rose 1.2% to $2,335.50.",
    ],
)
def test_a_figure_that_may_be_anothers_is_not_called_false(text):
    assert verdicts(text) == {"true", "unverifiable"}


def test_the_series_own_wrong_figure_is_still_false():
    assert "false" in verdicts("Gold rose 1.2% to $2,335.50.")
