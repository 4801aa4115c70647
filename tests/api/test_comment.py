"""What a headline leads with, and how it is worded, through the public call."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from prices import closes

import market_nlg

STORED_MODEL = Path(__file__).parents[1] / "checkpoints" / "format1" / "comment-grounded"


def text(frame, **options):
    written = market_nlg.comment(frame, **{"name": "Acme"} | options)
    assert {claim["verdict"] for claim in written["claims"]} == {"true"}
    return written["text"]


def wiggle(level, days):
    """Closes that go nowhere, by 0.4% a day, and end at the level."""
    return [level * (1 + 0.004 * (back % 2)) for back in range(days - 1, -1, -1)]


@pytest.mark.parametrize("model", [None, STORED_MODEL])
@pytest.mark.parametrize(
    ("end", "sessions", "period"),
    [("2024-05-17", 5, "week"), ("2024-04-30", 22, "month"), ("2024-12-31", 262, "year")],
)
def test_a_period_that_ends_with_a_great_change_is_the_lead(model, end, sessions, period):
    path = [*wiggle(1230, 30), *np.linspace(1230, 984, sessions + 1)[1:]]
    assert re.search(f"down 20.0 pct .*{period}", text(closes(path, end), kind="index", model=model))


@pytest.mark.parametrize(("language", "words"), [("ja", "年間では?20.0%安"), ("zh", "全年累计?跌20.00%")])
def test_the_year_is_the_lead_in_every_language(language, words):
    path = [*wiggle(1230, 30), *np.linspace(1230, 984, 263)[1:]]
    assert re.search(words, text(closes(path, "2024-12-31"), kind="index", language=language))


@pytest.mark.parametrize(("record", "is_first"), [(1900, True), (2100, False), ("", False)])
def test_a_first_close_above_a_round_level_needs_the_earlier_record(tmp_path, record, is_first):
    (tmp_path / "symbols.csv").write_text(f"symbol,kind,prior_record\nACME,index,{record}\n")
    frame = closes([*wiggle(1985, 40), 2001], "2024-05-14", symbol="ACME")
    assert ("first close above 2,000" in text(frame, symbols=tmp_path / "symbols.csv")) == is_first


def test_a_round_level_that_was_last_passed_years_ago_is_the_lead():
    frame = closes([2005, 2004, *wiggle(1985, 600), 2001], "2024-05-14")
    assert "first close above 2,000 since January 2022" in text(frame, kind="index")


def verbs_for(change, kind):
    """The comments on one move, on forty different days."""
    path = [*wiggle(123, 30), 123 * (1 + change)]
    days = pd.bdate_range("2024-01-09", periods=40, freq="W-TUE")
    table = pd.concat(closes(path, day, symbol=f"S{number}") for number, day in enumerate(days))
    prices = market_nlg.open_prices(table, kind=kind)
    return " ".join(market_nlg.comment(prices, symbol=f"S{n}", at=day)["text"] for n, day in enumerate(days))


def test_verbs_follow_the_size_of_the_move_and_the_kind_of_series():
    strong = "plunges|plummets|dives|tanks|tumbles|slumps"
    assert not re.search(strong, verbs_for(-0.028, "stock"))
    assert re.search(strong, verbs_for(-0.028, "index"))
    assert not re.search("slides|slips|eases|dips|sags|retreats|weakens|falters", verbs_for(-0.088, "index"))


def test_no_headline_shows_where_the_file_starts():
    written = market_nlg.comment(closes(100 + np.arange(400) / 7 + np.arange(400) % 2), name="Acme", every_close=True)
    periods = {found for item in written for found in re.findall(r"(\d+|a)[- ](week|month|year)", item["text"])}
    assert periods
    assert periods <= {("1", "month"), ("a", "month"), ("3", "month"), ("6", "month"), ("1", "year"), ("a", "year")}
    assert not [item for item in written if re.search("at least|since", item["text"])]


@pytest.mark.parametrize(("name", "start"), [("acme", "Acme "), ("eBay", "eBay ")])
def test_a_headline_starts_with_a_capital_unless_the_name_has_its_own(name, start):
    assert text(closes([100, 102]), name=name).startswith(start)


@pytest.mark.parametrize(("language", "words"), [("en", "opens up 0.6 pct"), ("ja", "で始まる"), ("zh", "高开0.60%")])
def test_an_old_opening_price_is_told_as_the_open(language, words):
    frame = closes([1000, 920], "2024-05-14", open=[1000, 1006])
    assert words in text(frame, calendar="XTKS", at="2024-05-14 14:00", language=language)


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ([4.41, 4.45], "rises 4 basis points to 4.45%"),
        ([0.02, -0.03], "falls 5 basis points to -0.03%"),
        ([0, 0.01], "rises 1 basis point to 0.01%"),
        ([4.45, 4.45], "unchanged at 4.45%"),
    ],
)
def test_a_rate_moves_in_basis_points(path, words):
    frame = closes(path, "2024-05-14")
    assert text(frame, kind="rate") == f"Acme {words}"
    for language in ("ja", "zh"):
        assert f"{abs(path[1]):.2f}%" in text(frame, kind="rate", language=language)


def test_missing_rows_are_not_called_a_halt_but_rows_with_no_trade_are():
    traded = np.array([True] * 10 + [False] * 3 + [True])
    frame = closes([*wiggle(50, 10), 50, 50, 50, 54], "2024-05-17", volume=900 * traded)
    frame = frame.assign(**dict.fromkeys(("open", "high", "low"), frame["close"] * traded))
    assert text(frame, calendar="XNYS") == "Acme up 8.0 pct since it last traded on 13 May"
    assert text(frame[traded], calendar="XNYS") == "Acme up 8.0 pct since 13 May"


@pytest.mark.parametrize(
    ("language", "at_close", "at_open"),
    [
        ("en", "Acme down 5.0 pct since 10 May", "Acme opens up 3.0 pct since 10 May"),
        ("ja", "Acmeは5月10日比5.0%安", "Acmeは5月10日比3.0%高で始まる"),
        ("zh", "Acme较5月10日跌5.00%", "Acme较5月10日高开3.00%"),
    ],
)
def test_a_move_over_missing_rows_names_the_day_that_it_runs_from(language, at_close, at_open):
    frame = pd.DataFrame({"date": ["2024-05-09", "2024-05-10", "2024-05-17"], "open": 103, "close": [101, 100, 95]})
    assert text(frame, calendar="XNYS", language=language) == at_close
    assert text(frame, calendar="XNYS", language=language, at="2024-05-17 14:00") == at_open


@pytest.mark.parametrize(("language", "label"), [("en", ", ex-dividend"), ("ja", "、配当落ち"), ("zh", "，除息")])
def test_an_ex_dividend_day_gives_the_traded_move_and_says_so(language, label):
    written = text(closes([100, 100, 97], "2024-05-14", dividends=[0, 0, 2.5]), language=language)
    assert (bool(re.search(r"3\.0", written)), written.endswith(label)) == (True, True)


def test_a_pair_that_is_named_for_its_second_currency_moves_the_other_way():
    frame = closes([*wiggle(150, 30), 156.25], "2024-05-14", symbol="USDJPY")
    assert text(frame, name="Yen") == "Yen falls 4.0 pct to 1-month low"


def test_a_japanese_headline_uses_a_desks_words(examples):
    folder = examples / "comments" / "prices"
    nikkei = pd.read_csv(folder / "KITE.daily.csv").assign(symbol="N225")
    texts = [item["text"] for item in market_nlg.comment(nikkei, every_close=True, language="ja")]
    assert np.mean([bool(re.search(r"\d円(高|安)", written)) for written in texts]) > 0.5
    yen = market_nlg.comment(folder, symbol="USDJPY", every_close=True, language="ja")
    assert not [item for item in yen if re.search("大引け|終値", item["text"])]


def test_a_lexicon_sets_the_house_style_and_leaves_the_shared_model_as_it_was(examples):
    frame = closes([100, 102.5], "2024-05-14")
    styled = text(frame, lexicon={"style": {"pct": "{}%", "decimals": 2, "case": "upper"}})
    assert ("2.50%" in styled, styled.isupper()) == (True, True)
    assert "2.5 pct" in text(frame)
    assert "2.50%" in text(frame, lexicon=examples / "house_style.yaml")
    with pytest.raises(market_nlg.InputError, match="the lexicon is for en"):
        text(frame, lexicon={"language": "en"}, language="ja")


def test_a_lexicon_can_bar_a_models_words(examples):
    def verbs(**options):
        written = market_nlg.comment(examples / "prices" / "acme.csv", every_close=True, **options)
        return {word for item in written for word in item["text"].split()} & {"slips", "edges"}

    assert (verbs(), verbs(lexicon={"editing": {"never_write": ["slips|edges"]}})) == ({"slips", "edges"}, set())


@pytest.mark.parametrize(
    ("lexicon", "cause"),
    [({"needs": {"enormous": ["soars"]}}, "not 'enormous'"), ({"editing": {"never_write": ["(up"]}}, "no regular")],
)
def test_a_faulty_rule_in_a_lexicon_is_named(lexicon, cause):
    with pytest.raises(market_nlg.InputError, match=cause):
        text(closes([100, 102]), lexicon=lexicon)
