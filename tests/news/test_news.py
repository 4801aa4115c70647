"""Events from news items: what is read, what supports a claim, and what a comment names."""

import json

import pandas as pd
import pytest
from prices import closes

import market_nlg
from market_nlg.news.events import read_item
from market_nlg.news.feed import read_news

PRICES = closes([100, 101, 100, 101.5])
ACME = {"name": "Acme", "calendar": "XNYS"}
BEFORE, CLOSE = "2024-06-28T19:30Z", "2024-06-28T20:00Z"


@pytest.mark.parametrize(
    ("item", "events"),
    [
        ("U.S. June retail sales fall 0.2 pct", [("after", "U.S. retail sales data")]),
        ("Jobless claims drop to two-month low", [("after", "jobless claims data")]),
        ("UPDATE 1-Zorblax Labs Q2 profit beats estimates", [("after", "Zorblax Labs results")]),
        ("Fed's Quill says rates may stay high", [("after", "comments by Fed's Quill")]),
        ("Dollar steady ahead of Fed minutes", [("ahead", "Fed minutes")]),
        ("ECB cuts rates to spur lending", [("after", "ECB cuts rates")]),
        ("Dollar slips after weak U.S. jobs report", [("after", "U.S. jobs data")]),
        ("Gold steady after Fed statement", [("after", "Fed statement")]),
        ("Rates can wait a year: Fed's Quill", [("after", "comments by Fed's Quill")]),
        ("Insurer Zorblax profit jumps", [("after", "Zorblax results")]),
        ("Copper slides on China growth worries", [("amid", "China growth worries")]),
        ("Euro zone crisis tests lenders", [("amid", "euro zone crisis")]),
        ("Ministers meet to discuss Greek bailout", [("amid", "Greek bailout news")]),
        ("Yen flat with all eyes on BOJ", [("amid", "focus on BOJ")]),
        ("Yen flat with all eyes on U.S. jobs data", [("amid", "focus on U.S. jobs data")]),
        ("Copper climbs as China growth worries fade", []),
        ("Japan hopes to sell more trains", []),
        ("Envoys work to avert Iran conflict", []),
        ("Dollar falls vs yen on U.S. jobs data", [("after", "U.S. jobs data")]),
        ("Dollar direction hinges on U.S. jobs data", []),
        ("Dollar dips on U.S. jobs data caution", []),
        ("Investors bet on Fed rate cut", []),
        ("Strong U.S. jobs data needed to lift dollar", []),
        ("Inflation above target is a risk", []),
        ("Euro to fall after ECB rate cut", []),
        ("Quill testimony to Congress postponed", []),
        ("U.S. retail sales, payrolls top next week's agenda", []),
        ("Jobless claims drop; payrolls come tomorrow", [("after", "jobless claims data")]),
        ("Rand gains after inflation data", []),
        ("Gold seen choppy after Fed statement", []),
        ("Caf\ud800 opens", []),
        ("U.S. retail sales seen falling in June", []),
        ("Zorblax profit falls? Analysts split", []),
        ("Zorblax denies report that profit falls", []),
        ("Acme rises 9 pct to record high <amount:pct>", []),
    ],
)
def test_an_items_events(item, events):
    assert [(event.timing, event.phrase) for event in read_item(item).events] == events


def feed(*items):
    return pd.DataFrame(
        [item if isinstance(item, tuple) else (BEFORE, item) for item in items], columns=["time", "text"]
    )


@pytest.mark.parametrize(
    ("phrase", "items", "verdict"),
    [
        ("after jobs data", ["U.S. payrolls rise in June"], "true"),
        ("on weak jobs data", ["U.S. payrolls miss forecasts"], "true"),
        ("after weak jobs data", ["U.S. payrolls rise in June"], "unverifiable"),
        ("after upbeat jobs data", ["U.S. payrolls miss forecasts"], "unverifiable"),
        ("after jobs data", ["Spain unemployment falls in June"], "unverifiable"),
        ("after China jobs data", ["U.S. payrolls rise in June"], "unverifiable"),
        ("after data", ["U.S. payrolls rise in June"], "unverifiable"),
        ("after Zorblax earnings", ["Zorblax profit rises"], "true"),
        ("after Quux earnings", ["Zorblax profit rises"], "unverifiable"),
        ("after ECB raises rates", ["ECB cuts rates again"], "unverifiable"),
        ("ahead of Fed minutes", ["Dollar steady ahead of Fed minutes"], "true"),
        ("after Fed minutes", ["Dollar steady ahead of Fed minutes"], "unverifiable"),
        ("ahead of Fed minutes", ["Fed minutes show a split"], "unverifiable"),
        (
            "ahead of Fed minutes",
            [("2024-06-28T15:00Z", "Dollar steady ahead of Fed minutes"), "Fed minutes show a split"],
            "unverifiable",
        ),
        ("after jobs data", [(CLOSE, "U.S. payrolls rise in June")], "unverifiable"),
        ("after jobs data", [("2024-06-26T12:30Z", "U.S. payrolls rise in June")], "unverifiable"),
        ("after jobs data", [("2024-06-28", "U.S. payrolls rise in June")], "unverifiable"),
    ],
)
def test_a_phrase_needs_an_earlier_recent_item_that_supports_it(phrase, items, verdict):
    _, claim = market_nlg.check(f"Acme rises {phrase}", PRICES, news=feed(*items), **ACME)
    assert (claim["text"], claim["verdict"]) == (phrase, verdict)


def test_the_evidence_is_the_item_in_the_phrases_own_words():
    own, later = "Dollar gains after U.S. jobs data", "U.S. payrolls rise"
    for items, evidence in (([("2024-06-28T15:00Z", own), later], own), ([later], later)):
        _, claim = market_nlg.check("Acme rises after U.S. jobs data", PRICES, news=feed(*items), **ACME)
        assert claim["evidence"]["value"] == evidence


@pytest.mark.parametrize(
    ("awaiting", "other", "is_still_ahead"),
    [
        ("Bunds dip before U.S. payrolls", "May U.S. payrolls stun forecasters", False),
        ("Bunds dip before U.S. payrolls", "Broker lifts its rate call after jobs report", False),
        ("Bunds dip before U.S. payrolls", "Dollar direction hinges on U.S. jobs data", True),
        ("Bunds dip before U.S. payrolls", "U.S. payrolls seen rising", True),
        ("Bunds dip before U.S. payrolls", "Grocer to open stores, create work", True),
        ("Gold flat ahead of Fed minutes", "Hawkish tone of Fed minutes startles traders", False),
        ("Gold flat ahead of Fed minutes", "Gold drifts, Fed minutes eyed", True),
    ],
)
def test_ahead_of_ends_with_any_later_item_that_tells_of_the_event(awaiting, other, is_still_ahead):
    phrase = "ahead of " + read_item(awaiting).events[0].phrase
    _, claim = market_nlg.check(
        f"Acme rises {phrase}", PRICES, news=feed(("2024-06-28T11:00Z", awaiting), other), **ACME
    )
    assert claim["verdict"] == ("true" if is_still_ahead else "unverifiable")


@pytest.mark.parametrize(
    ("report", "stale", "is_still_ahead"),
    [
        ("U.S. payrolls rise in June", "Bunds dip before U.S. jobs data", False),
        ("U.S. private payrolls rise in June", "Bunds dip before U.S. jobs data", True),
        ("German unemployment rate falls", "Bunds dip before U.S. jobs data", True),
        ("ECB cuts rates", "Euro firm ahead of ECB meeting", False),
        ("BOJ cuts rates", "Euro firm ahead of ECB meeting", True),
    ],
)
def test_a_stale_item_cannot_await_what_was_reported_before_it(report, stale, is_still_ahead):
    phrase = "ahead of " + read_item(stale).events[0].phrase
    _, claim = market_nlg.check(f"Acme rises {phrase}", PRICES, news=feed(("2024-06-28T12:35Z", report), stale), **ACME)
    assert claim["verdict"] == ("true" if is_still_ahead else "unverifiable")


def test_the_date_order_reaches_the_news_file(cli, tmp_path):
    prices = PRICES.assign(date=pd.bdate_range(end="2024-06-07", periods=4))
    prices.to_csv(tmp_path / "acme.csv", index=False)
    BUSY_DAY.assign(time="07/06/2024 19:30").to_csv(tmp_path / "news.csv", index=False)
    options = [tmp_path / "acme.csv", "--calendar", "XNYS", "--news", tmp_path / "news.csv", "--date-order"]
    assert "after Zorblax Labs results" in cli("comment", *options, "day-first")[1]
    assert "Zorblax" not in cli("comment", *options, "month-first")[1]
    assert cli("check", *options, "day-first", "Acme rises after Zorblax results")[0] == 0
    assert cli("check", *options, "month-first", "Acme rises after Zorblax results")[0] == 1


def test_a_live_feeds_items_are_read_once_and_its_new_ones_are_seen():
    first = read_news(BUSY_DAY)
    assert read_news(BUSY_DAY.copy(), earlier=first) is first
    later = read_news(pd.concat([BUSY_DAY, feed("ECB cuts rates")]), earlier=first)
    assert later.items(0, 1)[0] is first.items(0, 1)[0]
    assert later.mentions(int(pd.Timestamp(CLOSE).timestamp()))[0].event.phrase == "ECB cuts rates"


def test_an_item_is_no_evidence_about_prices():
    (claim,) = market_nlg.check("Acme falls", PRICES, news=feed("Acme falls"), **ACME)
    assert claim["verdict"] == "false"


RESULTS = [
    f"Zorblax Labs {words}" for words in ("profit beats estimates", "revenue rises", "profit jumps on strong demand")
]
BUSY_DAY = feed(*RESULTS * 3, "Stocks gain on earnings", "Dollar rises after earnings")


def test_a_comment_names_an_event_with_a_name_that_training_never_saw(comment):
    written = comment(PRICES, news=BUSY_DAY, **ACME)
    assert written["text"] == comment(PRICES, **ACME)["text"] + " after Zorblax Labs results"
    assert written["claims"][-1]["evidence"] == {"value": RESULTS[-1], "time": "2024-06-28T19:30:00+00:00"}
    assert {claim["verdict"] for claim in written["claims"]} == {"true"}


@pytest.mark.parametrize(
    "news",
    [[], feed("Village holds its summer fair"), BUSY_DAY.assign(time=CLOSE), BUSY_DAY.assign(time="2024-06-20T12:00Z")],
    ids=["empty", "irrelevant", "later", "old"],
)
def test_with_no_relevant_news_the_comment_is_as_before(comment, news):
    assert comment(PRICES, news=news, **ACME) == comment(PRICES, **ACME)


def test_the_command_line_writes_and_checks_an_event(cli, tmp_path):
    PRICES.to_csv(tmp_path / "acme.csv", index=False)
    BUSY_DAY.to_csv(tmp_path / "news.csv", index=False, sep=";", encoding="utf-16")
    options = [tmp_path / "acme.csv", "--calendar", "XNYS"]
    text = json.loads(cli("comment", *options, "--news", tmp_path / "news.csv", "--json")[1])["text"]
    status, output, _ = cli("check", *options, text, "--news", tmp_path / "news.csv")
    assert (status, RESULTS[-1] in output) == (0, True)
    assert cli("check", *options, text)[0] == 1
    assert "no 'text' column" in cli("comment", *options, "--news", tmp_path / "acme.csv")[2]
    assert "pass --calendar" in cli("comment", tmp_path / "acme.csv", "--news", tmp_path / "news.csv")[2]


def test_every_event_at_a_real_test_headline_is_in_the_words_of_an_earlier_item(comment, real_data):
    folder = real_data / "index-headlines"
    times = pd.read_csv(folder / "comments.csv.gz").query("split == 'test' and symbol == 'SPX'")["time"]
    news = pd.read_csv(folder / "news.csv.gz", parse_dates=["time"])
    items, events = set(zip(news["time"], news["text"], strict=True)), 0
    for written in comment(folder / "prices", symbol="SPX", at=list(times), news=folder / "news.csv.gz"):
        assert {claim["verdict"] for claim in written["claims"]} == {"true"}
        for claim in (claim for claim in written["claims"] if claim["kind"] == "news"):
            published, item = pd.Timestamp(claim["evidence"]["time"]), claim["evidence"]["value"]
            assert (published, item) in items
            assert pd.Timedelta(0) < pd.Timestamp(written["time"]) - published <= pd.Timedelta(hours=24)
            neutral = {"after", "ahead", "of", "amid", "data", "results", "news", "comments", "by", "focus", "on"}
            own = item.lower().replace(";", "").replace("’", "'")
            assert all(word in own for word in set(claim["text"].lower().split()) - neutral), (claim["text"], item)
            events += 1
    assert events > 300
