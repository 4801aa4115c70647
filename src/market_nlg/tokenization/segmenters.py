"""Word segmenters, for the languages that write no spaces."""

from collections.abc import Callable
from functools import cache

from market_nlg.errors import InputError


def segment(text: str, language: str) -> list[str]:
    """The text's words, which join back into the text. A language with spaces needs no help, and stays whole."""
    words, start = [], 0
    for word in _segmenter(language)(text):
        if (found := text.find(word, start)) >= 0:  # a segmenter may skip spaces
            words.append(text[start : found + len(word)])
            start = found + len(word)
    return [word for word in (*words, text[start:]) if word]


@cache
def _segmenter(language: str) -> Callable[[str], list[str]]:
    try:
        if language == "zh":
            import rjieba

            return rjieba.cut
        if language == "ja":
            import fugashi

            tagger = fugashi.Tagger()
            return lambda text: [word.surface for word in tagger(text)]
    except ImportError as error:
        raise InputError(f"word segmentation needs {error.name}; install market-nlg's '{language}' extra") from None
    return lambda text: []
