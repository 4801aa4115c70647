import pandas as pd
import pytest

from market_nlg.checking.answers import check_answer
from market_nlg.corpora.simulated_stocks import simulate_stocks
from market_nlg.market.request import open_market
from market_nlg.papers.snapshot import snapshot_at
from market_nlg.planning.cases import make_case
from market_nlg.planning.topics import KINDS
from market_nlg.writing.answer import load_wording


def case_of(frame, question, language="en", **options):
    market = open_market(frame, **options)
    snapshot = snapshot_at(market.subject(), market.latest_time)
    return make_case(load_wording(language).reader.read(question, snapshot.instrument, snapshot.close), snapshot)


# Closes of 81 to 100: the averages are 98, 95.5 and 90.5, the last low is 99 and the last high 103.
RISING = pd.DataFrame({"date": pd.bdate_range("2024-03-01", periods=20), "close": range(81, 101), "volume": 1000})
RISING = RISING.assign(open=RISING["close"], low=RISING["close"] - 1, high=RISING["close"] + 3)


@pytest.mark.parametrize(
    ("text", "kind", "verdict"),
    [
        ("Support at 95.50", "support", "true"),
        ("Support at 96", "support", "true"),
        ("Support at 93", "support", "false"),
        ("Support at 103", "support", "false"),
        ("Support at 80", "support", "false"),
        ("Support is at 95.50 (the 10-day average)", "support", "true"),
        ("Support is at 95.50 (the 20-day average)", "support", "false"),
        ("Resistance at 103", "resistance", "true"),
        ("The last 20 sessions show no support within 15% below", "support", "false"),
        ("At 100.00, Acme is 20.0% below your cost of 125", "position", "true"),
        ("At 100.00, Acme is 25.0% below your cost of 125", "position", "false"),
        ("At 100.00, Acme is 20.0% above your cost of 125", "position", "false"),
        ("Breaking even takes a rise of 25.0%", "position", "true"),
        ("110 is 10.0% above the last price of 100.00", "distance", "true"),
        ("120 is 20.0% above the last price of 100.00", "distance", "false"),
        ("Acme is above its 10-day average of 95.50", "trend", "true"),
        ("Acme is above its 10-day average of 95", "trend", "false"),
        ("Acme is trending down", "trend", "false"),
        ("Volume was heavy", "volume", "false"),
        ("Hold while it stays above 98", "action", "true"),
        ("Hold", "other", "unverifiable"),
        ("Consider reducing unless it gets back above 103.00", "action", "false"),
        ("Prices can't tell what it will do next", "out_of_scope", "true"),
        ("Options are beyond what share prices can show", "out_of_scope", "false"),
        ("Earnings look strong", "other", "unverifiable"),
    ],
)
def test_each_claim_gets_its_verdict(text, kind, verdict):
    case = case_of(RISING, "I bought at 125. Will it hit 110?", name="Acme")
    claims = check_answer(text, case, load_wording("en")).claims
    assert {(claim.kind, claim.verdict) for claim in claims} == {(kind, verdict)}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_wording_is_read_back_as_itself(language):
    wording, seen = load_wording(language), set()
    assert {topic for topic, clauses in wording.clauses.items() if clauses} == set(KINDS)
    for _, stock in simulate_stocks(12, sessions=90).groupby("symbol"):
        close = stock["close"].iloc[-1]
        question = f"my cost is {close * 1.1:.4f}, will it hit {close * 0.9:.4f} or ${close * 1.2:.4f}"
        case = case_of(
            stock, question if language == "en" else f"成本{close * 0.9:.4f}，能到{close * 1.2:.4f}吗", language
        )
        for topic in case.topics - seen:
            for clause in wording.clauses[topic]:
                report = check_answer(wording.write([clause], case), case, wording)
                assert report.is_true, report.text
                assert [own.topic for own in report.clauses] == [topic]
        seen |= case.topics
    assert len(seen) > 40
