import re

import pytest

from market_nlg.errors import InputError
from market_nlg.reading.lazy_pattern import LazyPattern
from market_nlg.reading.lexicon import load_lexicon


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        ("colou?r", "color"),
        ("(very )?high", "high"),
        ("(very ){0,2}hi", "hi"),
        ("(?<!never )go", "go"),
        ("(?!nothing)[a-c]+", "b"),
        (r"long|\d", "7"),
        ("(alpha|)b", "b"),
        (r"[|)(]x\(yes\)", "|x(yes)"),
        ("(?i)abc", "ABC"),
        (r"\x41", "A"),
        ("涨停?板*", "涨"),
    ],
)
def test_a_text_that_matches_is_never_passed_over(pattern, text):
    assert LazyPattern(pattern).matches(text)


def test_a_pattern_is_compiled_only_for_a_text_that_may_match():
    pattern = LazyPattern("draw ?down", "(peak to trough")
    assert pattern.matches("where is support") == []
    with pytest.raises(InputError, match="faulty"):
        pattern.matches("the drawdown")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_lexicons_patterns_find_what_plain_ones_do(language, examples):
    rules = load_lexicon(language).data["questions"]
    lines = (examples.parent / "benchmarks" / "answers" / "exact_questions.tsv").read_text().lower().splitlines()
    questions = [line.partition("\t")[0] for line in lines]
    texts = [*questions, *(re.sub(r"\d+", mark, each) for each in questions for mark in "#§~=")]
    for source in [*map("|".join, [*rules["cues"].values(), *rules["numbers"].values()]), *rules["spellings"]]:
        lazy, plain = LazyPattern(source), re.compile(source)
        assert [text for text in texts if not lazy.may_match(text) and plain.search(text)] == []
