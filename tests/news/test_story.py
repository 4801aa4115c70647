"""The day's story, on a feed that is made up here."""

import pandas as pd
import pytest
from prices import closes

import market_nlg
from market_nlg.news.events import leaning, read_stories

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


def feed(today, every_day=(), end="2024-06-28 15:00"):
    days = pd.date_range(end=end, periods=20, tz="UTC")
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
    items = ["Quuxbank halts loan sales", "Gold dips as Quuxbank lends", "Loan rules hurt Quuxbank", "Quuxbank shock"]
    items += ["Oil slips on Quuxbank loan view"]
    assert event(feed(items)) == "after Quuxbank halts loan sales"
    assert event(feed([], every_day=items)) is None


def test_a_crisis_that_has_stood_for_weeks_is_still_the_story_of_a_fall():
    items = ["Copper slides on credit fears", "Banking crisis closes shipyards", "Bakers suffer in banking crisis"]
    news = feed([], every_day=[*items, "Peso sinks on financial worries"])
    assert event(news) == "amid banking crisis"
    assert event(news, last=105.0) is None


def test_a_mood_about_the_whole_economy_is_no_story():
    items = [f"{metal} slides on {{}} fears" for metal in ("Copper", "Tin", "Zinc", "Lead", "Nickel")]
    assert event(feed([item.format("recession") for item in items])) == "amid recession fears"
    assert event(feed([item.format("economic") for item in items])) is None


def test_a_story_must_lean_the_way_of_a_large_move():
    items = ["U.S. payrolls plunge", "Oil slides after U.S. jobs data", "Copper sinks after U.S. jobs data"]
    news = feed([*items, "Peso weakens after grim U.S. jobs data", "Worst jobs slump in years"])
    assert event(news) == "after U.S. jobs data"
    assert event(news, last=105.0) is None


def test_a_rescue_is_the_story_of_a_rally_until_it_fails():
    hoped = [
        "Oil jumps on shipyard rescue hopes",
        "Copper gains on shipyard rescue plan",
        "Crews back shipyard rescue",
    ]
    failed = ["Senate rejects shipyard rescue", "Shipyard rescue fails in Senate", "Oil sinks as shipyard rescue fails"]
    morning = feed(hoped, end="2024-06-28 08:00")
    evening = pd.concat([morning, pd.DataFrame({"time": pd.Timestamp("2024-06-28 19:00Z"), "text": failed})])
    assert "rescue" in event(morning, last=105.0)
    assert event(morning) is None
    assert event(evening) == "after shipyard rescue fails"
    assert event(evening, last=105.0) is None


@pytest.mark.parametrize(
    ("items", "phrase"),
    [
        (
            "Oil rebounds after Freedonia pauses tariffs|Freedonia pauses tariffs for a month|"
            "Copper surges on tariff pause|Sylvania welcomes Freedonia tariff pause",
            "after Freedonia pauses tariffs",
        ),
        (
            "Oil jumps on vaccine hopes|Copper gains on vaccine news|Airlines soar as vaccine lifts travel hopes",
            "amid vaccine hopes",
        ),
    ],
)
def test_another_markets_report_can_tell_a_story_in_words_that_no_list_has(items, phrase):
    assert event(feed(items.split("|")), last=105.0) == phrase


def test_monday_answers_the_news_since_fridays_close():
    monday = pd.DataFrame({"date": pd.bdate_range(end="2024-06-24", periods=4), "close": [100, 101, 100, 95]})

    def text(time):
        return market_nlg.comment(monday, news=feed(FAILURE, end=time), **INDEX)["text"]

    assert text("2024-06-21 22:00").endswith("after Quuxbank bankruptcy")
    assert "Quuxbank" not in text("2024-06-21 15:00")
    own = [{"time": "2024-06-22T12:00Z", "symbol": "ACME", "text": "Acme recalls kettles"}]
    written = market_nlg.comment(monday, symbol="ACME", name="Acme", calendar="XNYS", news=own)
    assert written["text"].endswith("after it recalls kettles")


def test_a_closed_market_minds_only_its_own_countrys_stories():
    shanghai = INDEX | {"calendar": "XSHG"}
    abroad = feed(FAILURE, end="2024-06-28 03:00")
    assert event(abroad, **shanghai) is None
    assert "Quuxbank" in event(abroad.assign(text=abroad["text"] + " in China"), **shanghai)


def test_a_dense_feed_needs_more_items_for_a_story():
    few = ["Oil falls on recession fears", "Gold gains as recession fears grow", "Recession stalks shipyards"]
    many = [*FAILURE, *(f"{firm} shares sink on Quuxbank exposure" for firm in FIRMS)]
    noise = [f"{first}{second} visits {first}{third}x" for first in FIRMS for second in FIRMS for third in FIRMS]
    assert event(feed(few + noise)) is None
    assert event(feed(many + noise)) == "after Quuxbank bankruptcy"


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
        ("Tin slips on renewed economic worry", ["economic worry"]),
        ("Tin slips on supply worries", []),
        ("Tin gains as recession fears fade", []),
        ("Bank fears more losses", []),
        ("Quuxbank hopes to sell unit", []),
        ("Quuxbank's default swaps widen", []),
        ("Gold jumps after Freedonia annexes Sylvania", ["Freedonia annexes Sylvania"]),
        ("Gold jumps after Nasdaq drops further", []),
    ],
)
def test_an_items_stories(item, phrases):
    assert [story.phrase for story in read_stories(item)] == phrases


@pytest.mark.parametrize(
    ("item", "sign"),
    [
        ("Freedonia exports plunge", -1),
        ("Jobless claims fall", 1),
        ("Consumer prices rise", -1),
        ("Orders ease recession fears", 1),
        ("Oil soars as Freedonia invades Sylvania", -1),
        ("Freedonia lifts sanctions", 1),
        ("Shipyard bailout stalls", -1),
        ("Gold rises", 0),
    ],
)
def test_whether_an_item_is_good_or_bad_for_stocks(item, sign):
    assert leaning(item) == sign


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
