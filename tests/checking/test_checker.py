"""Verdicts on sentences, each worked out from the prices apart from the checker."""

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prices import bars, closes

import market_nlg

# Weekdays to Friday 2024-06-28. It was 120 on 2024-06-03, fell on Monday 24th, then rose four days, the last by 2%.
PATH = closes([*[100.0] * 40, 120, *[100.0] * 14, 98, 99, 99.5, 100, 102], volume=range(1, 61))


def verdicts(text, prices=PATH, **options):
    claims = market_nlg.check(text, prices, **{"name": "Acme", "kind": "index"} | options)
    assert all(text[claim["start"] : claim["end"]] == claim["text"] for claim in claims)
    return " ".join(f"{claim['kind']}:{claim['verdict'][0]}" for claim in claims)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Acme rises 2 pct", "direction:t amount:t"),
        ("Acme falls 2 pct", "direction:f amount:f"),
        ("Acme ends 2.1% higher", "phase:t amount:f direction:t"),
        ("Acme up nearly 2 pct", "direction:t amount:f"),
        ("Acme up over 1.7 pct", "direction:t amount:t"),
        ("Acme up over 0.5 pct", "direction:t amount:f"),
        ("ACME ROSE 2 POINTS, OR 2.00 PERCENT, TO 102.00.", "direction:t amount:t amount:t level:t"),
        ("Acme edges up", "direction:t size:f"),
        ("Acme jumps", "direction:t size:t"),
        ("Acme flat", "size:f"),
        ("Acme tops 101", "level:t"),
        ("Acme tops 99", "level:f"),
        ("Acme ends above 99", "phase:t level:t"),
        ("Acme hits three-week high", "extreme:t"),
        ("Acme at highest since June 3", "extreme:t"),
        ("Acme hits 1-month high", "extreme:f"),
        ("Acme at highest since May", "extreme:f"),
        ("Acme hits 3-week low", "extreme:f"),
        ("Acme hits record high", "record:f"),
        ("Acme rises for 4th straight day", "direction:t streak:t"),
        ("Acme rises for a third day", "direction:t streak:f"),
        ("Acme posts 4th straight loss", "streak:f"),
        ("Acme snaps 3-day winning streak", "streak:f"),
        ("Acme has best day in 3 weeks", "biggest_move:t"),
        ("Acme has best day in 2 months", "biggest_move:f"),
        ("Acme posts biggest 3-day gain in 3 weeks", "biggest_move:t"),
        ("Acme posts biggest 3-day gain in a month", "biggest_move:f"),
        ("Acme up after 3-day rally", "direction:t streak:t"),
        ("Acme near 1-month high", "extreme:f"),
        (
            "Acme hit a 3-week high of 102, a gain of 2% from the previous close",
            "extreme:t level:t direction:t amount:t",
        ),
        ("Acme fell for the first time in 2 days on Monday", "direction:t streak:f"),
        ("Data lifts Acme", "other:u direction:t"),
        ("Acme hit by data", "direction:f other:u"),
        ("Acme has worst day in 3 weeks", "biggest_move:f"),
        ("Acme up 2 pct on the week", "period:t"),
        ("Acme rises, up 4 pct on the week", "direction:t period:f"),
        ("Acme posts weekly gain", "period:t"),
        ("Acme up 2 pct this year", "period:u"),
        ("Acme extends gains", "path:t"),
        ("Acme rebounds", "path:f"),
        ("Acme pares gains", "path:u"),
        ("Acme opens higher", "phase:u direction:u"),
        ("Acme fell 2 pct on Monday", "direction:t amount:t"),
        ("On Monday, Acme rose. It hit a 2-week low.", "direction:f extreme:t"),
        ("Acme rose on Sunday", "direction:u"),
        ("Acme rose 0.5 pct yesterday", "direction:t amount:t"),
        ("Acme rises on profit-taking", "direction:t other:u"),
        ("Acme rises as banks fall", "direction:t other:u"),
        ("Acme rises, Kao down", "direction:t other:u"),
        ("Acme rises on data, drop in oil", "direction:t other:u other:u other:u"),
        ("Acme rises while the Dow falls", "direction:t direction:u"),
        ("Dow, Acme rise", "direction:u direction:t"),
        ("Acme rises as", "direction:t other:u"),
    ],
)
def test_verdicts(text, expected):
    assert verdicts(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Acme does not rise",
        "Acme didn't rise 2 pct",
        "Acme never rose",
        "It is not true that Acme rose, hit a 3-week high",
        "Acme fails to hit 3-week high",
        "Acme may rise 2 pct",
        "Acme to close higher",
        "If Acme rises",
        "Acme rises 2 pct?",
        "Acme futures rise",
        "Acme profit rises 2 pct",
        "Acme gains attention",
        "Acme rose 2 pct last week",
        "Acme rose 2 pct a year ago",
        "Acme rose 2 pct in 2014",
        "Acme rose against the dollar",
        "Gold rose. It gained 2 pct",
        "Acme",
    ],
)
def test_negation_forecasts_other_times_and_other_subjects_have_no_true_claim(text):
    assert ":t" not in verdicts(text)


def test_the_evidence_holds_the_right_value():
    claims = market_nlg.check("Acme falls 5 pct for 2nd day, hits 1-year high", PATH, name="Acme", kind="index")
    assert [claim["evidence"]["value"] for claim in claims] == [2, 2, 4, 3]
    assert claims[-1]["evidence"]["since"] == "2024-06-03"


@pytest.mark.parametrize(
    ("values", "text", "expected"),
    [
        ([1, 2, 3], "Acme rises for 2nd day", "direction:t streak:u"),
        ([5, 5, 6, 7], "Acme rises for 2nd day", "direction:t streak:t"),
        ([4, 5, 4, 3, 3], "Acme snaps two-day losing streak", "streak:t"),
        ([5, 6, 7], "Acme hits 1-month high", "extreme:u"),
        ([5, 6, 7], "Acme hits record high", "record:u"),
        ([100, 100.25], "Acme flat", "size:t"),
        ([100, 101], "Acme jumps", "direction:t size:t"),
        ([100, 100.99], "Acme jumps", "direction:t size:f"),
        ([7, 7], "Acme up", "direction:f"),
    ],
)
def test_edges_of_the_data_and_of_the_thresholds(values, text, expected):
    assert verdicts(text, closes(values, volume=range(1, len(values) + 1))) == expected


def test_a_record_needs_the_earlier_one(tmp_path):
    for record, expected in ((6.5, "record:t"), (8, "record:f")):
        (tmp_path / "symbols.csv").write_text(f"symbol,prior_record\nAcme,{record}\n")
        assert verdicts("Acme at record high", closes([5, 6, 7]), symbols=tmp_path / "symbols.csv") == expected


def test_a_live_bar_is_not_a_close_and_bars_show_the_path():
    live = bars({"2024-06-27": {"15:55": 100, "16:00": 100}, "2024-06-28": {"09:35": 99, "09:40": 98, "09:45": 99.5}})
    assert verdicts("Acme opens lower, pares losses", live, calendar="XNYS") == "phase:t direction:t path:t"
    assert verdicts("Acme ends lower, posts weekly loss", live, calendar="XNYS") == "phase:f direction:t period:f"
    assert verdicts("Acme turns higher", live, calendar="XNYS") == "path:f"


def test_a_price_limit_is_the_boards_rounded_one():
    def check(close):
        return verdicts("Acme limit-up", closes([10.05, close], symbol="600000.SH"), kind="stock")

    assert (check(11.06), check(11.05)) == ("price_limit:t", "price_limit:f")


def test_a_move_over_a_suspension_is_not_one_days():
    frame = pd.DataFrame({"date": ["2024-05-03", "2024-06-03"], "close": [50, 54]})
    assert verdicts("Acme up 8 pct", frame) == "direction:u amount:u"
    assert verdicts("Acme up 8 pct since 3 May", frame) == "period:t"
    assert verdicts("Acme up 8 pct since it last traded on 3 May", frame) == "resumption:u"
    days = pd.bdate_range("2024-05-02", "2024-06-03")
    halt = pd.DataFrame({"date": days, "close": [49, *[50] * 21, 54], "volume": [9, 9, *[0] * 20, 9]})
    assert verdicts("Acme up 8 pct since it last traded on 3 May", halt, kind="stock") == "resumption:t"
    assert verdicts("Acme up 8 pct since it last traded on 2 May", frame) == "resumption:f"


YEN = bars(
    {"2024-06-27": {"05:00": 151, "06:00": 150, "21:00": 153}, "2024-06-28": {"05:00": 151, "06:00": 151.5}}, "UTC"
)


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("as yen weakens", "source:t"),  # from Tokyo's previous close, although it is stronger since New York's
        ("on stronger yen", "source:f"),
        ("as dollar/yen rises 1 pct", "source:t amount:t"),
        ("despite weaker yen", "source:f"),
        ("after Wall St falls", "source:t"),  # Friday's rise in New York is still to come
        ("despite Wall St losses", "source:t"),
        ("after Wall St gains", "source:f"),
        ("after Dow falls", "source:u"),
    ],
)
def test_sources_are_judged_by_what_was_known(clause, expected):
    sources = {"USDJPY": YEN, "SPX": closes([50, 49, 55])}
    assert (
        verdicts(f"Acme rises {clause}", closes([10, 11]), calendar="XTKS", sources=sources)
        == f"direction:t {expected}"
    )


def test_a_stale_source_or_one_without_a_clock_supports_nothing():
    stale = {"SPX": closes([50, 49], "2024-06-26")}
    assert verdicts("Acme up after Wall St falls", closes([10, 11]), calendar="XTKS", sources=stale).endswith(
        "source:u"
    )
    assert verdicts("Acme up as yen weakens", closes([10, 11]), sources={"USDJPY": YEN}).endswith("source:u")


def test_after_needs_the_earlier_session():
    sources = {"SPX": closes([50, 49])}
    assert verdicts("Acme up after Wall St falls", closes([10, 11]), calendar="XNYS", sources=sources).endswith(
        "source:f"
    )


def test_each_market_of_a_paragraph_is_checked_against_its_own_prices():
    table = pd.concat([closes([100, 101.2], symbol="N225"), closes([200, 199], symbol="SPX")])
    text = "The Nikkei 225 rose 1.2% to 101.20 on Friday. Meanwhile, the S&P 500 gained 0.5%, closing at 199."
    claims = market_nlg.check(text, table)
    assert [(claim["subject"], claim["verdict"]) for claim in claims] == [
        *[("N225", "true")] * 3,
        *[("SPX", "false")] * 2,
        *[("SPX", "true")] * 2,
    ]


def test_a_lexicon_file_adds_phrases(tmp_path):
    (tmp_path / "house.yaml").write_text("words:\n  rising: [heads north]\n")
    assert verdicts("Acme heads north") == "other:u"
    assert verdicts("Acme heads north", lexicon=tmp_path / "house.yaml") == "direction:t"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("word: {rising: [x]}", "has no 'word'"),
        ("words: {rising: ['(x']}", "bracket"),
        ("words: {rising: ['{rising} x']}", "circular"),
        ("words: [x]", "must be a dict"),
        ("phrases: [{kind: mood, say: x}]", "mood"),
        ("phrases: [{kind: direction, say: x @colour=red}]", "colour"),
        ("phrases: [{kind: direction}]", "say"),
        ("phrases: [{kind: size, sense: huge, say: x}]", "huge"),
        ("phrases: [{kind: term, metric: mood, say: x}]", "metric 'mood'"),
        ("phrases: [{kind: statement, say: x}]", "needs 'claims'"),
        ("phrases: [{kind: statement, say: x, claims: [{metric: rsi, operand: y}]}]", "no slot"),
        ("- x", "is no lexicon"),
    ],
)
def test_a_faulty_lexicon_file_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "house.yaml").write_text(content)
    with pytest.raises(market_nlg.InputError, match=cause):
        verdicts("Acme x", lexicon=tmp_path / "house.yaml")


@pytest.mark.parametrize(("text", "cause"), [(" ", "empty"), ("up " * 400_000, "limit of 1,048,576")])
def test_an_empty_or_overlong_text_is_refused(text, cause):
    with pytest.raises(market_nlg.InputError, match=cause):
        verdicts(text)


WORDS = [
    "Acme",
    "yen",
    "Dow",
    "it",
    "rises",
    "falls",
    "up",
    "ends",
    "hits",
    "snaps",
    "posts",
    "best",
    "since",
    "for",
    "on",
    "in",
    "at",
    "to",
    "as",
    "after",
    "from",
    "not",
    ",",
    ".",
    "?",
    "-",
    "(",
    "%",
    "$",
    "pct",
    "0",
    "1",
    "4th",
    "31",
    "2024",
    "0000",
    "99999999999999999",
    "1.5",
    "2-1/2",
    "½",
    "²",
    "①",
    "３",
    "day",
    "week",
    "month",
    "year",
    "high",
    "low",
    "record",
    "streak",
    "losing",
    "gain",
    "February",
    "Monday",
    "opened",
    "yesterday",
    "last",
    "traded",
    "above",
    "first",
    "time",
    "the",
    "a",
    "over",
    "nearly",
    "limit",
    "続伸",
    "涨",
    "万",
    "\n",
]


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=12))
def test_any_text_gets_verdicts_or_a_clear_error(words):
    try:
        claims = market_nlg.check("Acme " + " ".join(words), PATH, name="Acme", kind="index")
    except market_nlg.InputError:
        return
    assert all(claim["start"] < claim["end"] and "value" in claim["evidence"] for claim in claims)


def test_repeated_names_and_verbs_do_not_multiply_the_claims():
    assert verdicts("Acme, " * 800 + "rises " * 800).count("direction") <= 10
