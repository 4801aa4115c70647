import re

from hypothesis import given, settings
from hypothesis import strategies as st

from market_nlg.news.screen import Screen

PATTERNS = [r"\bab\b", r"^(?!b)\w+ (?P<last>a)", r"(?<![(\]])a(?=.*(?:b|\)))", r"[(?=]\(?!", r"(?i)A(?! (b|\())"]


@settings(derandomize=True, max_examples=300)
@given(st.text("ab ()]!é", max_size=7))
def test_it_finds_what_trying_each_pattern_finds(text):
    expected = tuple(place for place, pattern in enumerate(PATTERNS) if re.search(pattern, text, re.ASCII))
    assert Screen(PATTERNS).matching(text) == expected
