"""Which intents can account for each word of a question, so that a word that changed nothing is noticed."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

ANY = "any"
"""Stands for every intent, as the user of a word such as "the" or "please"."""

_TERM = re.compile("[a-z]+|[\u4e00-\u9fff]")
_ENDINGS = ("s", "es", "d", "ed", "ing")
_LONGEST_CHINESE_WORD = 5
_STEM = 4
"""A pattern may list a long word by its first letters, as in "volatil"."""


class Term(NamedTuple):
    """An English word, or a Chinese character."""

    text: str
    start: int
    clause: int
    users: set[str]
    """The intents for which it is understood. It has none if it is no word of the market at all."""


class Vocabulary:
    def __init__(self, words: Mapping[str, list[str]]) -> None:
        """`words` is the lexicon's `understood`: under the names of some intents, the words that they account for."""
        self._users: dict[str, set[str]] = {}
        for users, listed in words.items():
            for word in " ".join(listed).split():
                self._users.setdefault(word, set()).update(users.split())

    def terms(self, text: str, clause_ends: Sequence[int], hits: Iterable[tuple[str, re.Match[str]]]) -> list[Term]:
        """`hits` are the cues that were found. Each accounts for the words that it spells out, and for no others."""
        terms = [
            Term(found[0], found.start(), bisect_right(clause_ends, found.start()), set())
            for found in _TERM.finditer(text)
        ]
        for start, end, users in self._listed(text, terms):
            for term in terms:
                if start <= term.start < end:
                    term.users.update(users)
        for cue, found in hits:
            for term in terms:
                is_inside = found.start() - len(term.text) < term.start < found.end()
                if is_inside and term.text[:_STEM] in found.re.pattern:
                    term.users.add(cue)
        return terms

    def _listed(self, text: str, terms: Sequence[Term]) -> Iterator[tuple[int, int, set[str]]]:
        """The start, end and users of each listed word. Chinese has no spaces, so its words may overlap."""
        for word, start, _, _ in terms:
            if word.isascii():
                forms = [word, *(word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending))]
                listed = next((form for form in forms if form in self._users), None)
                if listed:
                    yield start, start + 1, self._users[listed]
            else:
                for end in range(start + 1, start + 1 + _LONGEST_CHINESE_WORD):
                    if text[start:end] in self._users:
                        yield start, end, self._users[text[start:end]]


def learnt_for(intent: str) -> str:
    """The key under `understood` for the words that a user's own corpus has taught."""
    return f"learnt_{intent}"


def phrases_of(terms: Iterable[Term]) -> list[str]:
    """The terms, with neighbours joined as the question has them."""
    phrases: list[str] = []
    end = -2
    for term in terms:
        gap = " " if term.text.isascii() else ""
        if term.start == end + len(gap):
            phrases[-1] += gap + term.text
        else:
            phrases.append(term.text)
        end = term.start + len(term.text)
    return phrases
