"""A move is judged over the time that its sentence gives it, and unread times leave nothing true."""

from pathlib import Path

import pandas as pd
import pytest

import market_nlg

FILE = Path(__file__).parents[2] / "examples" / "prices" / "acme.csv"
BARS = pd.read_csv(FILE, index_col=0, parse_dates=True).rename(columns=str.lower)
PRICES = market_nlg.open_prices(FILE, name="Acme")
DAILY = 100 * BARS.close.pct_change()


def close(day=None):
    return BARS.close[:day].iloc[-1]


def move(since, until=None):
    return abs(100 * (close(until) / close(since) - 1))


def verdicts(template, value):
    """Those of the claims that hold the number."""
    place = template.index("{")
    claims = market_nlg.check(template.format(value), PRICES)
    return {claim["verdict"] for claim in claims if claim["start"] <= place < claim["end"]}


TRUE = {
    "Acme rose {:.1f}% in the three months to March.": move("2023-12-31", "2024-03-31"),
    "Acme rose {:.1f}% in the 12 months ending in May.": move("2023-05-31", "2024-05-31"),
    "February saw Acme lose {:.1f}%.": move("2024-01-31", "2024-02-29"),
    "Acme began 2024 with an opening price of ${:.2f}.": BARS.open["2024-01-02"],
    "Acme has traded as low as ${:.2f} in the past year.": BARS.low["2023-06-29":].min(),
    "Acme has risen in {:.0f} of the last 20 sessions.": (DAILY.tail(20) > 0).sum(),
    "Acme has now risen for {:.0f} consecutive sessions.": (DAILY[::-1] > 0).cumprod().sum(),
    "Acme is up {:.1f}% from a year ago.": move("2023-06-28"),
    "Acme is up {:.1f}% compared with last Friday's close.": move("2024-06-21"),
    "Compared to Tuesday, Acme is up {:.1f}%.": move("2024-06-25"),
    "Acme is {:.1f}% higher than its March 15 close.": move("2024-03-15"),
    "Acme is {:.1f}% higher than a month ago.": move("2024-05-28"),
    "Acme is up {:.1f}% from where it started the year.": move("2023-12-31"),
    "Acme is up {:.1f}% on the previous week.": move("2024-06-21"),
    "Acme较去年底上涨{:.1f}%。": move("2023-12-31"),
    "Acme较52周高点下跌{:.1f}%。": 100 - 100 * close() / BARS.high["2023-06-29":].max(),
    "Acmeは昨年末比{:.1f}%上昇した。": move("2023-12-31"),
    "Acmeは前週末比{:.1f}%高だった。": move("2024-06-21"),
    "Acme finished 2023 at ${:.2f}.": close("2023-12-31"),
    "Acme ended 2023 down {:.1f}%.": move("2022-12-31", "2023-12-31"),
    "Acme began the year at {:.2f}.": close("2023-12-31"),
    "Acme's last close of 2023 was {:.2f}.": close("2023-12-31"),
    "Acme's 2023 return was -{:.1f}%.": move("2022-12-31", "2023-12-31"),
    "Acme's 3-month return stands at {:.1f}%.": move("2024-03-28"),
    "Acme ended the week down {:.1f}% on Friday, 21 June.": move("2024-06-14", "2024-06-21"),
    "As of March 15, Acme was up {:.1f}% year to date.": move("2023-12-31", "2024-03-15"),
    "Acme was up {:.1f}% this year through May.": move("2023-12-31", "2024-05-31"),
    "截至3月15日，Acme年内上涨{:.1f}%。": move("2023-12-31", "2024-03-15"),
    "Acme posted a {:.1f}% loss last week.": move("2024-06-14", "2024-06-21"),
    "Acme lost {:.1f}% of its value in 2023.": move("2022-12-31", "2023-12-31"),
    "Acme rose 0.8%, bringing its year-to-date gain to {:.1f}%.": move("2023-12-31"),
    "Acme is ${:.2f} short of its 52-week high.": BARS.high["2023-06-29":].max() - close(),
    "Acme closed higher on {:.0f} of the last 10 sessions.": (DAILY.iloc[-10:] > 0).sum(),
    "Acme recorded {:.0f} up days in May.": (DAILY["2024-05"] > 0).sum(),
    "Its worst single-day drop this year was {:.1f}%.": -DAILY["2024":].min(),
    "Acme closed at 93.49 after touching ${:.2f}.": BARS.high.iloc[-1],
    "Acme is up {:.1f}% since its January 2 low.": 100 * close() / BARS.low["2024-01-02"] - 100,
    "**Performance**\n- 3M: +{:.1f}%": move("2024-03-28"),
    "Return (2023): -{:.1f}%": move("2022-12-31", "2023-12-31"),
    "Weekly change: +{:.1f}%": move("2024-06-21"),
    "| Stock | 6M % |\n|--|--|\n| Acme | +{:.1f} |": move("2023-12-28"),
    "| Period | Return |\n|--|--|\n| March | +{:.1f}% |": move("2024-02-29", "2024-03-31"),
    "Acme的2月最高价为{:.2f}元。": BARS.high["2024-02"].max(),
    "Acme的成交量是20日均量的{:.2f}倍。": BARS.volume.iloc[-1] / BARS.volume.iloc[-20:].mean(),
    "Acmeは3月5日に{:.2f}ドルの安値を付けた。": BARS.low["2024-03-05"],
}


@pytest.mark.parametrize(("template", "value"), TRUE.items(), ids=range(len(TRUE)))
def test_the_right_figure_is_true_and_a_wrong_one_false(template, value):
    assert verdicts(template, value) == {"true"}
    assert "false" in verdicts(template, 1.3 * value + 1)


@pytest.mark.parametrize(
    ("template", "value"),
    [
        ("Acme gained {:.1f}% in May and June.", move("2024-04-30")),
        ("Acme rose {:.1f}% in May from a year earlier.", move("2023-05-31", "2024-05-31")),
        ("June was kind to Acme, with the stock up {:.1f}%.", move("2024-05-31")),
        ("On its best day this year, Acme gained {:.1f}%.", DAILY["2024":].max()),
        ("Acme's daily range was {:.2f}.", BARS.high.iloc[-1] - BARS.low.iloc[-1]),
        ("The slope of the 50-day average is {:.2f}.", BARS.close.rolling(50).mean().diff().iloc[-1]),
        ("A holding of 100 Acme shares is worth ${:,.0f}.", 100 * close()),
        ("Acme is up {:.0f}% since the bear market low on January 2.", 14),
        ("Acme hit a low in January. It has since rallied {:.0f}%.", 14),
        ("Acme posted a ${:.0f} million loss.", 5),
    ],
)
def test_what_is_not_wholly_understood_is_never_called_false(template, value):
    assert "false" not in verdicts(template, value)


@pytest.mark.parametrize(
    "text",
    [
        "Acme rose 0.8% the day the CEO quit.",
        "Acme rose 0.8% on its debut.",
        "Acme rose 0.8% on election day.",
        "Acme rose 0.8% each Friday.",
        "Acme rose 0.8% twice.",
        "Acme rose 0.8% after its last results.",
        "Acme rose 0.8% in fiscal 2024.",
        "The fund that owns Acme rose 0.8%.",
        "Investors who bought Acme gained 0.8%.",
        "A rival's bid prices Acme at $93.49.",
        "Acme美股上涨0.8%。",
        "Acme rose 0.8% off its lows.",
        "Acme rose 0.8% on Friday from a year ago.",
        "Pre-split, Acme closed at 93.49.",
        "A week later, Acme rose 0.8%.",
        "Adjusted for inflation, Acme rose 0.8%.",
        "Acme's median close is 93.49.",
        "Acme's lowest close is 93.49.",
        "上市当天，Acme上涨0.8%。",
        "震災の日、Acmeは0.8%上昇した。",
    ],
)
def test_todays_figure_is_not_true_of_another_time_or_measure(text):
    assert "true" not in {claim["verdict"] for claim in market_nlg.check(text, PRICES)}


@pytest.mark.parametrize(
    ("template", "value"),
    [
        ("Acme rose {:.1f}% in the 90 days to Wednesday.", move("2024-03-28", "2024-06-26")),
        ("Acme rose {:.1f}% over the three sessions through Thursday.", move("2024-06-24", "2024-06-27")),
    ],
)
def test_a_length_may_end_on_an_earlier_day(template, value):
    assert verdicts(template, value) == {"true"}
    assert "true" not in verdicts(template, 1.3 * value + 1)


def test_an_occasion_that_only_describes_a_cause_leaves_the_move_true():
    claims = market_nlg.check("Acme rose 0.8% on strong holiday sales.", PRICES)
    assert [claim["verdict"] for claim in claims] == ["true", "true", "unverifiable"]


def test_a_name_inside_a_katakana_word_is_no_name():
    claims = market_nlg.check("ドローダウンは0.8%上昇した。", PRICES)
    assert "DJI" not in {claim["subject"] for claim in claims}
