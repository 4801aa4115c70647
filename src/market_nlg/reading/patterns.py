"""The lexicons' pattern language, compiled to regular expressions over one character for each word.

hits [a] (high|low)     words, an option and a choice
{span}                  any entry of that list under the lexicon's `words`
<number:count>          a word of a class under `values`, whose value becomes the field `count`
@sign=-1  @touch        sets a field where this branch matches
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from market_nlg.errors import InputError

_SYNTAX = re.compile(r"\\.|[()\[\]|]|\{\w+\}|<\w+:\w+>|@\w+(?:=[\w-]+)?|[^\\()\[\]|{<@]+|.")
TIME, WITHIN_TIME = "T", "t"
"""The codes of a time phrase's first word and of its others, for a pattern with a `<time:field>`."""
_CLOSERS = {"(": ")", "[": "]"}


@dataclass(frozen=True, slots=True)
class Match:
    """A phrase found in a text. Positions count words, and `end` is exclusive."""

    start: int
    end: int
    fields: Mapping[str, Any]
    slots: Mapping[str, int]
    """For each field that takes a word's value, that word's position."""
    regions: Sequence[tuple[str, int, int]]
    """Where the lists named in `marked` matched."""


Compiled = tuple[str, int, set[str]]
"""A regex, the most words it takes, and the characters it can start with ("" if it can be empty)."""


@dataclass(frozen=True)
class Terms:
    """What the patterns of one lexicon are made of."""

    lists: Mapping[str, Sequence[str]]
    classes: Mapping[str, str]
    """The characters of each class."""
    encode: Callable[[str], str]
    """Turns literal words into their characters."""
    marked: frozenset[str]
    compiled: dict[str, Compiled] = field(default_factory=dict)
    """The words and lists that set no field, and so compile the same in every pattern."""


class Pattern:
    def __init__(self, source: str, fields: Mapping[str, Any], terms: Terms) -> None:
        self.fields, self._terms = fields, terms
        self._groups: dict[str, tuple[str, str, Any]] = {}
        self._source, self.first = self._compile(source, ())[::2]
        self._regex: re.Pattern[str] | None = None

    def find(self, code: str, start: int, limit: int) -> re.Match[str] | None:
        if self._regex is None:  # most patterns are never tried in a short run
            self._regex = re.compile(self._source)
        return self._regex.match(code, start, limit)

    def read(self, found: re.Match[str]) -> Match:
        fields, slots, regions = dict(self.fields), {}, []
        for group, (use, name, value) in self._groups.items():
            start, end = found.span(group)
            if start >= 0 and use == "tag":
                fields[name] = value
            elif start >= 0 and use == "slot":
                slots[name] = start
            elif start >= 0:
                regions.append((name, start, end))
        return Match(found.start(), found.end(), fields, slots, regions)

    @property
    def settings(self) -> set[tuple[str, Any]]:
        """Each field that a match can set, with its value. A slot's is None."""
        own = {(name, value) for name, value in self.fields.items() if isinstance(value, str)}
        return own | {(name, value) for use, name, value in self._groups.values() if use != "region"}

    def _compile(self, source: str, within: tuple[str, ...]) -> Compiled:
        return self._choice(_SYNTAX.findall(source)[::-1], "", source, within)

    def _choice(self, stack: list[str], closer: str, source: str, within: tuple[str, ...]) -> Compiled:
        branches = [("", 0, {""})]
        while (token := stack.pop() if stack else "") != closer:
            if token in ("", ")", "]", "{", "<", "@"):
                raise InputError(f"the lexicon's pattern {source!r} has a stray or missing bracket")
            if token == "|":
                branches.append(("", 0, {""}))
                continue
            (regex, length, first), (before, taken, starts) = self._item(token, stack, source, within), branches[-1]
            branches[-1] = (before + regex, taken + length, (starts - {""}) | first if "" in starts else starts)
        branches.sort(key=lambda branch: -branch[1])  # a regex takes the first branch that matches, not the longest
        regex = "|".join(branch[0] for branch in branches)
        return f"(?:{regex})", branches[0][1], set().union(*(branch[2] for branch in branches))

    def _item(self, token: str, stack: list[str], source: str, within: tuple[str, ...]) -> Compiled:
        if token in _CLOSERS:
            regex, length, first = self._choice(stack, _CLOSERS[token], source, within)
            return (regex, length, first) if token == "(" else (regex + "?", length, first | {""})
        if known := self._terms.compiled.get(token):
            return known
        groups_before = len(self._groups)
        term = self._term(token, source, within)
        if len(self._groups) == groups_before:
            self._terms.compiled[token] = term
        return term

    def _term(self, token: str, source: str, within: tuple[str, ...]) -> Compiled:
        if token[0] == "@":
            name, _, value = token[1:].partition("=")
            return self._group("", "tag", name, int(value) if value.lstrip("-").isdigit() else value or True), 0, {""}
        if token[0] == "{":
            name = token[1:-1]
            if name not in self._terms.lists or name in within:
                raise InputError(f"the lexicon's pattern {source!r} uses {token}, which is undefined or circular")
            regex, length, first = self._compile("|".join(self._terms.lists[name]), (*within, name))
            return self._group(regex, "region", name, None) if name in self._terms.marked else regex, length, first
        if token[0] == "<":
            word_class, name = token[1:-1].split(":")
            if word_class not in self._terms.classes:
                raise InputError(f"the lexicon's pattern {source!r} uses {token}, but there is no such class")
            codes = self._terms.classes[word_class]
            regex = f"[{codes}]" + (f"{WITHIN_TIME}*" if codes == TIME else "")
            return self._group(regex, "slot", name, None), 1, set(codes)
        code = self._terms.encode(token.removeprefix("\\"))
        return code, len(code), {code[:1]}

    def _group(self, regex: str, use: str, name: str, value: Any) -> str:
        group = f"g{len(self._groups)}"
        self._groups[group] = (use, name, value)
        return f"(?P<{group}>{regex})"
