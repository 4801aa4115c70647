"""Many regular expressions, tried on a text in one pass."""

import re
from collections.abc import Iterable
from functools import cache

import re2

_TOKEN = re.compile(r"\\.|\[(?:\\.|[^\]])*\]|\(\?<?[=!]|.")


class Screen:
    """RE2 finds the few patterns that may match. It knows no look-arounds, so Python then runs those few."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._patterns = patterns = list(patterns)
        loose = [_without_look_arounds(pattern) for pattern in patterns]
        self._loosened = {place for place, pattern in enumerate(patterns) if pattern != loose[place]}
        options = re2.Options()
        options.max_mem = 32 << 20
        self._set = re2.Set.SearchSet(options)
        for pattern in loose:
            self._set.Add(pattern)
        self._set.Compile()

    def possible(self, text: str) -> tuple[int, ...]:
        """The places of the patterns that match, in order, and perhaps of some that do not."""
        places = self._set.Match(text.encode(errors="replace"))
        return tuple(sorted(places)) if places else ()

    def matching(self, text: str) -> tuple[int, ...]:
        places = self.possible(text)
        if self._loosened.isdisjoint(places):
            return places
        return tuple([place for place in places if place not in self._loosened or self.search(place, text)])

    def first(self, text: str) -> re.Match[str] | None:
        for place in self.possible(text):
            if found := self.search(place, text):
                return found
        return None

    def search(self, place: int, text: str) -> re.Match[str] | None:
        return _compiled(self._patterns[place]).search(text)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.ASCII)  # as RE2 reads \b and \w


def _without_look_arounds(pattern: str) -> str:
    """It matches all that the pattern does."""
    kept, depth = [], 0
    for token in _TOKEN.findall(pattern):
        if depth or token.startswith("(?"):
            depth += token.startswith("(") - (token == ")")
        else:
            kept.append(token)
    return "".join(kept)
