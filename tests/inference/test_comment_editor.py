import pytest
from prices import closes

from market_nlg import open_prices
from market_nlg.api.models import load_comment_writer
from market_nlg.checking.scene import Scene
from market_nlg.tokenization.tokenizer import END_ID

PATH = closes([*[100.0, 101.0] * 20, 99.0, 99.3, 99.6, 99.9])
MARKET = open_prices(PATH, name="Acme", calendar="XNYS", sources={"SPX": PATH})
EDITOR = load_comment_writer(None, "en").editor
STORY = EDITOR.features.story(Scene(MARKET, None, MARKET.subject()))
VARIED = "<name> rises <amount:pct>, posts <streak:nth> straight gain as <market> gains"


def tokens(template):
    return [*EDITOR.features.vocabulary.encode([template])[0], END_ID]


@pytest.mark.parametrize("source", [" as <market> gains", " as <market> advances"])
@pytest.mark.parametrize("streak", [", posts <streak:nth> straight gain", " in <streak:nth> day of gains"])
def test_no_draft_uses_one_word_three_times(streak, source):
    best = EDITOR.best(STORY, [tokens(f"<name> gains <amount:pct>{streak}{source}"), tokens(VARIED)])
    assert best.report["text"].count("gain") == 2


def test_candidates_that_fail_leave_the_others_in_their_places():
    unfinished, false = [5, 5], tokens("<name> falls <amount:pct>")
    candidates = [unfinished, tokens(VARIED), false] * 15
    drafts = EDITOR.drafts((STORY, each) for each in candidates)
    assert [draft is not None for draft in drafts] == [False, True, False] * 15
