"""Whole documents: what each figure is taken to measure, of which series and when."""

import re

import numpy as np
import pandas as pd
import pytest
import talib
from simulated import CLOSE, DAILY, PEAK, A, B, change, last

import market_nlg
from market_nlg.checking.claims import is_prose

PRICES = market_nlg.open_prices(
    A.reset_index(), symbol="ACME", name="Acme", kind="stock", sources={"DJI": B.reset_index()}
)


def claims_of(text):
    claims = market_nlg.check(text, PRICES)
    assert all(text[claim["start"] : claim["end"]] == claim["text"] for claim in claims)
    return claims


def verdict(template, value):
    """The verdict on the number that fills a template's {}."""
    field = re.search(r"\{.*?\}", template)
    text = template.format(value)
    holding = [claim for claim in claims_of(text) if claim["start"] <= field.start() < claim["end"]]
    return min(holding, key=lambda claim: claim["end"] - claim["start"])["verdict"] if holding else "unverifiable"


HLC = A.high, A.low, A.close
SMA = last(talib.SMA(A.close, 50))


@pytest.mark.parametrize(
    ("template", "value"),
    [
        ("Acme is ${:.2f} below its 52-week high.", PEAK - CLOSE),
        ("Volume was {:.2f} times its 20-day average.", last(A.volume) / A.volume[-20:].mean()),
        ("Acme closed at {:.2f} on 5 March 2024.", A.close["2024-03-05"]),
        ("Acme rose ${:.2f} on the day.", CLOSE - A.close.iloc[-2]),
        ("Acme traded {:.2f} million shares.", last(A.volume) / 1e6),
        ("Its 20-day volatility is {:.1f}%.", DAILY[-20:].std() * 252**0.5),
        ("Its lowest close in the first quarter was {:.2f}.", A.close["2024-01":"2024-03"].min()),
        ("**Current Price:** ${:.2f}", CLOSE),
        ("$ACME is trading at **${:.2f}**.", CLOSE),
        ("Shares of Acme Tools Inc. (ACME) rose {:.2f}%.", last(DAILY)),
        ("Acme, the toolmaker, rose {:.2f} percent.", last(DAILY)),
        ("Acme rose. The stock is up {:.2f}% on the day.", last(DAILY)),
        ("Acme ▲{:.2f}%", last(DAILY)),
        ("The Dow Jones industrial average .DJI gained 1 point, or {:.2f} percent.", 100 * last(B.close.pct_change())),
        ("For June, the Dow was flat and Acme's return was {:+.2f}%.", change("2024-05-31")),
        ("YTD: Acme {:+.2f}%", change("2023-12-31")),
        ("## This week\n\n- Acme: {:+.2f}%", change("2024-06-21")),
        ("1. **50 SMA**:\n   - Current value: {:.2f}", SMA),
        ("### 50-day SMA\nThe long-term SMA has been rising, and is now around {:.2f}.", SMA),
        ("A pullback to ${:.2f} (50 SMA) would be a chance to buy.", SMA),
        ("| Indicator | Value |\n|---|---|\n| **50 SMA** | {:.2f} |", SMA),
        ("| Level | Price | Why |\n|---|---|---|\n| Support | ${:.2f} | 50 SMA |", SMA),
        ("| Date | Close | RSI |\n|--|--|--|\n| 2024-06-03 | 1 | {:.2f} |", talib.RSI(A.close)["2024-06-03"]),
        ("Name\tClose\tYTD\nDow\t1\t{:+.2f}%", change("2023-12-31", B)),
        ("Day range: ${:.2f}", last(A.low)),
        ("It rose from ${:.2f} on June 3 to where it is now.", A.close["2024-06-03"]),
        ("The Dow and Acme rose 9% and {:.2f}%, respectively.", last(DAILY)),
        ("Acme rose\n{:.2f} percent on Friday.", last(DAILY)),
        ("Acme今日收於{:.2f}元。", CLOSE),
        ("| 指标 | 数值 |\n|--|--|\n| MA50 | {:.2f} |", SMA),
        ("Acmeの50日移動平均線は{:.2f}。", SMA),
        ("| Type | Indicator | Value |\n|--|--|--|\n| Trend | 50-day SMA | {:.2f} |", SMA),
        ("| # | Indicator | Value |\n|--|--|--|\n| 1 | 50 SMA | {:.2f} |", SMA),
        ("| Indicator | State | Value |\n|--|--|--|\n| ATR | High | {:.2f} |", last(talib.ATR(*HLC))),
        ("| Indicator | State | Value |\n|--|--|--|\n| Price | Near 50 SMA | {:.2f} |", CLOSE),
        ("| Date | Signal | Histogram |\n|--|--|--|\n| 2024-06-28 | {:.3f} | |", last(talib.MACD(A.close)[1])),
        ("| Average | Price vs. SMA |\n|--|--|\n| 50 SMA | {:+.2f}% |", 100 * (CLOSE / SMA - 1)),
        ("### Moving averages\n- 50-day: ${:.2f}", SMA),
        ("### Bollinger Bands\n| Band | Value |\n|--|--|\n| Lower | {:.2f} |", last(talib.BBANDS(A.close, 20)[2])),
        ("Bollinger Bands: Upper 1, Lower {:.2f}", last(talib.BBANDS(A.close, 20)[2])),
        ("The 50-day SMA acts as support at ${:.2f}.", SMA),
        (f"The price is far from the 50 SMA (${CLOSE:.2f} vs ${{:.2f}}).", SMA),
        ("Use wide stops - the ATR is {:.2f}.", last(talib.ATR(*HLC))),
        ("52-week range: $1.00 - ${:.2f}", PEAK),
        ("The rally pushed the Dow up {:.2f}%.", 100 * last(B.close.pct_change())),
    ],
)
def test_a_figure_takes_its_meaning_from_its_sentence_its_heading_or_its_table(template, value):
    assert (verdict(template, value), verdict(template, value * 1.3)) == ("true", "false")


@pytest.mark.parametrize(
    "template",
    [
        *(
            f"Acme rose {{:.2f}}% {words}."
            for words in (
                *("during the pandemic", "after hours", "in London", "in premarket trading", "on average", "that day"),
                *("when the merger was announced", "after the 2011 downgrade", "on Black Monday", "against gold"),
                *("on Thursday, June 28", "in real terms", "a day", "since its IPO", "more than its peers"),
            )
        ),
        *(
            f"{words} rose {{:.2f}}%."
            for words in (
                *("Revenue at Acme", "Futures on Acme", "Acme's sales", "Acme futures", "Gold", "In Germany, stocks"),
                *("During the crash, Acme", "Pandemic: Acme", "## 2008 crisis\n- Acme", "Gold fell. It", "If Acme"),
            )
        ),
        "Analysts expect Acme to rise {:.2f}%.",
        "| Metric | Change |\n|--|--|\n| Revenue | +{:.2f}% |",
        "## Microsoft (MSFT)\nThe stock rose {:.2f}%.",
    ],
)
def test_words_that_could_change_the_subject_or_the_time_leave_no_verdict(template):
    assert {verdict(template, last(DAILY)), verdict(template, 9.99)} == {"unverifiable"}


def test_a_high_beside_a_close_is_that_sessions():
    template = f"Acme closed at {CLOSE:.2f}, with a high of {{:.2f}} and a low of {last(A.low):.2f}."
    assert (verdict(template, last(A.high)), verdict(template, PEAK)) == ("true", "false")
    assert verdict(template, CLOSE) == "false"
    assert verdict(f"Acme closed at {CLOSE:.2f}, down from a high of {{:.2f}}.", PEAK) == "true"


def test_a_peak_far_above_a_threshold_does_not_confirm_it():
    template, highest = "The ATR peaked above {:.2f} in May.", talib.ATR(*HLC)["2024-05"].max()
    assert (verdict(template, 0.95 * highest), verdict(template, 0.6 * highest)) == ("true", "unverifiable")


def test_a_period_earlier_in_the_sentence_is_one_reading_of_a_move():
    year = change("2023-12-31", B)
    template = f"With half the time left in the year, the Dow is {'up' if year > 0 else 'down'} {{:.2f}}%."
    assert (verdict(template, abs(year)), verdict(template, 1.4 * abs(year))) == ("true", "false")


def test_an_average_of_weeks_is_not_taken_for_one_of_days():
    assert verdict("Its 50-week moving average is {:.2f}.", SMA) == "unverifiable"


def test_a_member_stocks_move_is_not_the_indexs():
    move = 100 * last(B.close.pct_change())
    for template in ("Boeing lifted the Dow, rising {:.2f}%.", "Boeing, a Dow member, rose {:.2f}%."):
        assert verdict(template, move) == "unverifiable"


def test_a_time_carries_to_the_next_subject_and_ends_with_the_tense():
    thursday = abs(DAILY.iloc[-2])
    moved = "rose" if DAILY.iloc[-2] > 0 else "fell"
    assert verdict(f"The Dow was flat on Thursday, and Acme {moved} {{:.2f}}%.", thursday) == "true"
    assert verdict("The Dow is flat this year, while Acme is up {:.2f}%.", last(DAILY)) == "false"
    assert verdict("Acme was flat on Thursday. It is up {:.2f}%.", last(DAILY)) == "true"


def test_the_figures_of_a_clause_share_one_time():
    text = f"The Dow rose in June. Acme rose ${CLOSE - A.close.iloc[-2]:.2f}, or {{:.2f}}%, to ${CLOSE:.2f}."
    assert [verdict(text, move) for move in (last(DAILY), abs(change("2024-05-31")))] == ["true", "false"]


@pytest.mark.parametrize(
    "text",
    [
        "Buy near $50, with a stop at $45 and a target of $300.",
        "If the RSI rises above 99, sell. An RSI above 99 is overbought.",
        "A close below $5 opens a deeper correction.",
        "Support is at 50. We chose 8 indicators. The P/E is 18.2.",
        "Acme posts loss of $2.70",
        "Since bottoming on June 5, the stock has rallied 50%. After peaking in May, it fell 50%.",
    ],
)
def test_plans_thresholds_and_other_numbers_are_never_false(text):
    assert "false" not in [claim["verdict"] for claim in claims_of(text)]


def test_a_wrong_figure_is_named_and_an_unread_one_says_which_part():
    (stale,) = claims_of(f"The price is {A.close.iloc[-3]:.2f}.")
    assert (stale["verdict"], stale["evidence"]["reason"]) == ("false", "that is the close of 2024-06-26")
    unread = [claim for claim in claims_of("Acme wobbled 2%. Acme rose 2% during the war.") if "2%" in claim["text"]]
    assert [re.search("metric|time", claim["evidence"]["reason"])[0] for claim in unread] == ["metric", "time"]
    assert not any(map(is_prose, unread))


def test_a_highs_date_must_be_right_too():
    day = A.high["2023-07-01":].idxmax()
    for days, expected in ((0, "true"), (-7, "false")):
        assert (
            verdict(f"Its 52-week high is {{:.2f}}, set on {day + pd.Timedelta(days=days):%d %B %Y}.", PEAK) == expected
        )


def test_a_price_is_hit_only_within_the_days_range():
    low, high = last(A.low), last(A.high)
    assert [verdict("Acme hit ${:.2f}.", price) for price in ((low + high) / 2, high * 1.01)] == ["true", "false"]


def test_a_move_at_the_open_or_at_midday_is_not_held_against_the_close():
    gap = 100 * (last(A.open) / A.close.iloc[-2] - 1)
    assert verdict(f"Acme opened {'up' if gap > 0 else 'down'} {{:.2f}}%.", abs(gap)) == "true"
    assert [verdict("At midday, Acme was up {:.2f}%.", move) for move in (last(DAILY), 9)] == ["unverifiable", "false"]


@pytest.mark.parametrize(
    ("closes", "text", "expected"),
    [
        ([10000.1, 10092.2, 10041.5], "Acme fell 50.71 points to 10,041.48", "true true true"),
        ([100, 100.89], "Acme rose 0.8%", "true true"),
        ([100, 100.29], "Acme rose 0.2%", "true false"),
        ([100, 100.9], "Acme closed at about 100.20", "true true"),
        ([100, 102], "Acme closed at about 100.20", "true false"),
    ],
)
def test_rounding_truncation_and_hedges_are_allowed_for(closes, text, expected):
    frame = pd.DataFrame({"date": pd.bdate_range(end="2024-06-28", periods=len(closes)), "close": closes})
    assert " ".join(claim["verdict"] for claim in market_nlg.check(text, frame, name="Acme")) == expected


@pytest.mark.parametrize(
    ("symbol", "closes", "text", "expected"),
    [
        ("VOD.L", [73, 74.1], "VOD.L is at 74.1p. VOD.L is at £0.741. VOD.L is at £74.10.", "true true false"),
        ("CSPX.L", [600, 612.3], "CSPX.L is at $612.30.", "unverifiable"),
        ("^TNX", [4.41, 4.45], "^TNX rose 4 basis points to 4.45%. ^TNX rose 9 bps.", "true true true true false"),
    ],
)
def test_a_figure_is_read_in_its_series_own_units(symbol, closes, text, expected):
    frame = pd.DataFrame({"date": ["2024-06-27", "2024-06-28"], "close": closes})
    assert " ".join(claim["verdict"] for claim in market_nlg.check(text, frame, symbol=symbol)) == expected


def test_at_most_a_fifth_of_arbitrary_prices_pass_as_support():
    prices = CLOSE * (1 - 0.05 * np.random.default_rng(0).random(100))
    assert np.mean([verdict("Support is at {:.2f}.", price) == "true" for price in prices]) <= 0.2
    assert verdict("Support is at {:.2f}.", A.low[-20:].min()) == "true"


def test_markdowns_escapes_are_no_words():
    right, wrong = (f"{price:.2f}".replace(".", "\\.") for price in (CLOSE, CLOSE + 7))
    text = "\\*Acme\\* closed at \\${}\\."
    assert {claim["verdict"] for claim in claims_of(text.format(right))} == {"true"}
    assert market_nlg.correct(text.format(wrong), PRICES)["text"] == text.format(right)


@pytest.mark.parametrize("at", ["2024-06-25", "2024-06-26", "2024-06-27", "2024-06-28"])
def test_a_reading_that_is_kept_is_not_used_for_another_date(at):
    """Each of these texts has one shape, whether or not its date is today's."""
    for day in A.index[-5:]:
        text = f"Acme closed at {A.close[at]:.2f} on {day.day} June 2024."
        expected = "true" if day == pd.Timestamp(at) else "false" if day < pd.Timestamp(at) else "unverifiable"
        assert market_nlg.check(text, PRICES, at=at)[-1]["verdict"] == expected, text
