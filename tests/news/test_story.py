"""The day's story, on a feed that is made up here."""

import pandas as pd
import pytest
from prices import closes

import market_nlg
from market_nlg.news.events import read_stories

INDEX = {"name": "Moss 30", "kind": "index", "calendar": "XNYS"}
FIRMS = ["Alder", "Birch", "Cedar", "Damson", "Elder", "Fir", "Gorse", "Hazel", "Ivy", "Juniper", "Kelp", "Larch"]
ROUTINE = [
    f"{firm} {words}" for firm, words in zip(FIRMS, ["profit rises", "opens plant", "hires chief"] * 4, strict=True)
]
FAILURE = [
    "Quuxbank files for bankruptcy",
    "Gold jumps after Quuxbank bankruptcy",
    "Copper slides on Quuxbank fallout",
    "Insurers count their exposure to Quuxbank",
    "Quuxbank staff clear desks as bankruptcy begins",
    "Regulators meet on Quuxbank collapse",
]
FESTIVAL = [f"Lantern festival draws {crowd}" for crowd in ("tourists", "poets", "boats", "cooks", "kings", "twins")]


def feed(today, every_day=()):
    days = pd.date_range(end="2024-06-28 15:00", periods=20, tz="UTC")
    rows = [(day, text) for day in days for text in (*ROUTINE, *every_day)] + [(days[-1], text) for text in today]
    return pd.DataFrame(rows, columns=["time", "text"])


def event(news, last=95.0, **subject):
    written = market_nlg.comment(closes([100, 101, 100, last]), news=news, **subject or INDEX)
    assert {claim["verdict"] for claim in written["claims"]} == {"true"}
    return next((claim["text"] for claim in written["claims"] if claim["kind"] == "news"), None)


def test_a_large_move_names_a_story_that_no_topic_holds_by_what_happened():
    assert event(feed(FAILURE)) == "after Quuxbank bankruptcy"


def test_one_items_own_sentence_can_tell_the_story():
    items = ["Freedonia devalues crown", "Gold jumps on Freedonia turmoil", "Bonds rally as Freedonia crown floats"]
    assert event(feed([*items, "Freedonia shock unnerves exporters"])) == "after Freedonia devalues crown"


def test_what_the_feed_says_every_day_is_no_story():
    items = ["Quuxbank cuts loan rates", "Gold dips as Quuxbank lends", "Loan rules suit Quuxbank", "Quuxbank shock"]
    items += ["Oil firms on Quuxbank loan view"]
    assert event(feed(items)) == "after Quuxbank cuts loan rates"
    assert event(feed([], every_day=items)) is None


def test_a_large_move_names_no_passing_item_and_no_burst_that_markets_ignore():
    results = [f"Zorblax {words}" for words in ("profit beats estimates", "revenue rises", "profit jumps on demand")]
    news = feed([*results * 3, "Stocks gain on earnings", "Dollar rises after earnings", *FESTIVAL]).tail(17)
    assert event(news, last=101.5) == "after Zorblax results"
    assert event(news) is None


def test_fears_are_no_story_of_a_rally():
    news = feed(["Oil falls on recession fears", "Gold gains as recession fears grow", "Recession stalks shipyards"])
    assert event(news) == "amid recession fears"
    assert event(news, last=105.0) is None


def test_a_story_that_fills_the_feed_wins_on_a_quiet_day_too():
    trades = ["Bonds", "Yields", "Brent", "Sterling", "Treasuries", "Futures"]
    moves = ["jump", "swing wildly", "tumble hard", "reel again", "rally late", "stall early"]
    more = [
        f"{trade} {move} on Quuxbank {word}"
        for trade, move, word in zip(trades, moves, ["fears", "shock"] * 3, strict=True)
    ]
    assert "Quuxbank" in event(feed(FAILURE + more), last=100.6)


@pytest.mark.parametrize(
    ("item", "phrases"),
    [
        ("Senate rejects bank bailout, stunning traders", ["Senate rejects bank bailout", "bank bailout news"]),
        ("Zorblax recalls 2 million kettles over fire risk", ["Zorblax recalls kettles"]),
        ("Freedonia quake halts ports", ["Freedonia quake halts ports", "Freedonia quake", "Freedonia quake news"]),
        ("Zorblax cuts 10 pct of staff", []),
        ("Zorblax cuts dividend - sources", []),
        ("Zorblax may file for bankruptcy", []),
        ("Senate rejects tax? Not yet", []),
        ("Tin hits record high", []),
        ("Freedonia recession seen as even bet", []),
        ("Economist warns of Freedonia banking crisis", []),
        ("Exporters suffer in Freedonia banking crisis", ["Freedonia banking crisis"]),
        ("Zorblax stock loses ground", []),
        ("Zorblax drops sharply", []),
        ("Zorblax cuts losses", []),
        ("Zorblax Raises Quarterly Dividend After Strong Year", ["Zorblax raises quarterly dividend"]),
        ("Zorblax Buys Quux Labs", ["Zorblax buys Quux Labs"]),
        ("Leaders meet to avert debt crisis", []),
    ],
)
def test_an_items_stories(item, phrases):
    assert [story.phrase for story in read_stories(item)] == phrases


def test_a_deed_is_supported_only_in_its_own_order_of_words():
    news, prices = feed(["Freedonia sues Sylvania"]), closes([100, 101, 100, 95])
    for phrase, is_true in (("Freedonia sues Sylvania", True), ("Sylvania sues Freedonia", False)):
        claims = market_nlg.check(f"Moss 30 falls after {phrase}", prices, news=news, **INDEX)
        assert ({claim["verdict"] for claim in claims} == {"true"}) == is_true


def test_talk_of_a_bankruptcy_does_not_show_one():
    news, prices = feed(["Quuxbank bankruptcy unlikely, lawyers say"]), closes([100, 101, 100, 95])
    for phrase in ("on Quuxbank bankruptcy", "after Quuxbank bankruptcy", "amid Quuxbank bankruptcy"):
        assert market_nlg.check(f"Moss 30 falls {phrase}", prices, news=news, **INDEX)[-1]["verdict"] == "unverifiable"


def own_event(*items, last=92.0, time="2024-06-28T15:00Z"):
    news = [{"time": time, "symbol": symbol, "text": text} for symbol, text in items]
    return event(news, last, symbol="ACME", name="Acme", calendar="XNYS")


@pytest.mark.parametrize("symbol", ["ACME", "acme", "ACME.O", "NASDAQ:ACME", "ZBX, ACME", ["ZBX", "ACME"]])
def test_an_item_with_a_symbol_is_that_stocks_own_news(symbol):
    assert (
        own_event((symbol, "Watchdog bans Zippo kettles"), (None, "ECB cuts rates"))
        == "after Watchdog bans Zippo kettles"
    )


def test_own_news_does_not_repeat_the_stocks_name():
    assert own_event(("ACME", "Acme Inc profit falls")) == "after results"
    assert own_event(("ACME", "Acme cuts its dividend")) == "after it cuts its dividend"
    assert own_event((None, "Acme recalls kettles")) == "after it recalls kettles"


def test_another_stocks_own_news_is_not_named():
    results = [
        f"Zorblax {words}" for words in ("profit beats estimates", "revenue rises", "profit jumps on demand")
    ] * 3
    market = [(None, "Stocks gain on earnings"), (None, "Dollar rises after earnings")]
    assert own_event(*[(None, text) for text in results], *market, last=101.5) == "after Zorblax results"
    assert own_event(*[("ZBX", text) for text in results], *market, last=101.5) is None
