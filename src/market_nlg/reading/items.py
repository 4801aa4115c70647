"""A passage as sentences of items: the lexicon's phrases, the times that it names, and unknown words."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from market_nlg.reading.layout import Passage
from market_nlg.reading.lexicon import NUMBERS, Lexicon, Words
from market_nlg.reading.patterns import TIME, WITHIN_TIME, Match
from market_nlg.reading.quantities import PRESENT, Figure, Scope
from market_nlg.reading.statements import KINDS, Mention
from market_nlg.reading.times import TimePhrase, find_times

FIGURES = ("amount", "level")
NAMES = ("name", "pronoun")
CONNECTIVES = ("join", "link")
SILENT = ("filler", "copula", "colour", "open", "close", "value")
"""The kinds that change neither the subject, the metric nor the time."""
_OPENERS = ("verb", "state", "stem")
_ARTICLES = frozenset(("the", "a", "an", "its"))
_LONGEST_SENTENCE = 200
"""In items. A longer run with no full stop is cut, so that the time to read a text stays linear."""


@dataclass(slots=True, eq=False)
class Item:
    kind: str
    match: Match
    fields: dict[str, Any]
    text: str
    past: bool = False
    present: bool = False
    """Whether it holds a verb that is plainly in that tense."""
    bracketed: bool = False
    group: int = 0
    """Items of one group share a predicate, and so a time."""
    before: "Item | None" = field(default=None, repr=False)
    after: "Item | None" = field(default=None, repr=False)
    """Its neighbours in the sentence."""

    scope: Scope = PRESENT
    figure: Figure | None = None
    owner: Mention | None = None
    """The series that a figure with a named metric belongs to."""
    used: bool = False
    """Whether a figure has read it, so that it is no claim of its own."""
    problem: str = ""
    """For a number, the part that was not understood."""

    @property
    def start(self) -> int:
        return self.match.start

    @property
    def end(self) -> int:
        return self.match.end

    @property
    def sense(self) -> str:
        return self.fields.get("sense", "")

    @property
    def role(self) -> str:
        return self.fields.get("role", "tail")

    @property
    def sign(self) -> int:
        return int(self.fields.get("sign", 0))

    @property
    def is_predicate(self) -> bool:
        return self.kind in KINDS

    @property
    def is_time(self) -> bool:
        return self.kind in ("time", "day", "scope")

    @property
    def is_proper(self) -> bool:
        """Whether it is an unknown word with a capital, and so may name another company."""
        return self.kind == "unknown" and self.text[0].isupper() and "familiar" not in self.fields

    @property
    def is_modified(self) -> bool:
        """Whether an unknown word qualifies it, as in "oil prices", with no article between them."""
        has_article = not _ARTICLES.isdisjoint(self.text.lower().replace("*", " ").split())
        return self.before is not None and self.before.kind == "unknown" and not has_article

    def previous(self, *also_skipping: str) -> "Item":
        """The item before it that is not silent."""
        item = self.before
        while item and (item.kind in SILENT or item.kind in also_skipping):
            item = item.before
        return item or EDGE

    def next(self, *also_skipping: str) -> "Item":
        item = self.after
        while item and (item.kind in SILENT or item.kind in also_skipping):
            item = item.after
        return item or EDGE


EDGE = Item("edge", Match(0, 0, {}, {}, ()), {}, "")
"""What lies before a sentence's first item, and after its last."""


class ItemReader:
    def __init__(
        self,
        words: Words,
        lexicon: Lexicon,
        mentions: Mapping[int, Mention],
        today: date,
        events: Sequence[tuple[int, int]],
    ) -> None:
        self.words, self.lexicon, self.mentions, self.today = words, lexicon, mentions, today
        self._starts = [start for start, _ in words.spans]
        self._events = {bisect_left(self._starts, start): bisect_left(self._starts, end) for start, end in events}
        self._past, self._present = frozenset(words.past), lexicon.data.get("present", "").split()

    def sentences(self, passage: Passage) -> list[list[Item]]:
        sentences: list[list[Item]] = [[]]
        depth = 0
        for item in self._items(passage):
            depth += item.kind == "open"
            item.bracketed = depth > 0
            depth -= item.kind == "close" and depth > 0
            if item.kind == "stop" and item.sense == "question":
                sentences[-1].insert(0, replace(item, kind="doubt", fields={"sense": "question"}, used=True))
            if item.kind != "stop":
                sentences[-1].append(item)
            if item.kind == "stop" or len(sentences[-1]) >= _LONGEST_SENTENCE:
                sentences.append([])
                depth = 0
        return [_linked(sentence) for sentence in sentences if sentence]

    def _items(self, passage: Passage) -> Iterator[Item]:
        position, limit = bisect_left(self._starts, passage.start), bisect_left(self._starts, passage.end)
        times = self._times(passage) if position < limit else {}
        first, timed = position, _with_times(self.words.code[position:limit], position, times)
        while position < limit:
            match = self._phrase(position, limit, times)
            statements = [self.lexicon.statement_at(self.words.code, position, limit)]
            if times and (found := self.lexicon.statement_at(timed, position - first, len(timed))):
                slots = {name: at + first for name, at in found.slots.items()}
                statements.append(Match(position, found.end + first, found.fields, slots, ()))
            match = max([*filter(None, statements), match], key=lambda match: match.end)
            if position in self._events:  # the words of a news event are one cause, whatever they hold
                match = Match(
                    position, self._events[position], {"kind": "link", "role": "clause", "sense": "after"}, {}, ()
                )
            fields = self.lexicon.fields(self.words, match)
            if fields["kind"] == "statement":
                fields |= {name: times[at][1] for name, at in match.slots.items() if timed[at - first] == TIME}
            fields |= {name: self.mentions[at] for name, at in match.slots.items() if at in self.mentions}
            past = not self._past.isdisjoint(range(match.start, match.end))
            text = self.words.text_of(match.start, match.end)
            yield Item(fields["kind"], match, fields, text, past, text.partition(" ")[0].lower() in self._present)
            position = match.end

    def _times(self, passage: Passage) -> dict[int, tuple[int, TimePhrase]]:
        """Each time by its first word, with the position after its last."""
        text = self.words.text[passage.start : passage.end].replace("*", " ")
        times = {}
        for time in find_times(text, self.today):
            first, end = (bisect_left(self._starts, passage.start + edge) for edge in (time.start, time.end))
            times[first] = (end, time)
        return times

    def _phrase(self, start: int, limit: int, times: dict[int, tuple[int, TimePhrase]]) -> Match:
        """The longer of the lexicon's phrase and a time. A phrase may not end in the middle of a time or a term."""
        code, match = self.words.code, self.lexicon.phrase_at(self.words.code, start, limit)
        for inner in range(start + 1, match.end):
            cuts_time = inner in times and times[inner][0] > match.end and not times[inner][1].length
            is_last_number = inner == match.end - 1 and code[inner] in NUMBERS
            if cuts_time or inner in self._events or (is_last_number and self._starts_a_name(inner, limit, times)):
                match = self.lexicon.phrase_at(code, start, inner)
                break
        end, time = times.get(start, (0, None))
        if end > match.end or (end == match.end and match.fields["kind"] in ("unknown", "doubt", "colour")):
            return Match(start, end, {"kind": "time", "time": time}, {}, ())
        return match

    def _starts_a_name(self, number: int, limit: int, times: dict[int, tuple[int, TimePhrase]]) -> bool:
        """Whether a number is the 50 of "50 SMA" or of "50 days", and not a price."""
        kind = self.lexicon.phrase_at(self.words.code, number, limit).fields["kind"]
        return number in times or kind in ("term", "extreme", "peak")


def _with_times(code: str, offset: int, times: dict[int, tuple[int, TimePhrase]]) -> str:
    """A passage's code with its times blanked out, so that a pattern can take any of them."""
    characters = list(code)
    for start, (end, time) in times.items():
        if not time.length and start < end:
            characters[start - offset : end - offset] = TIME + WITHIN_TIME * (end - start - 1)
    return "".join(characters)


def _linked(sentence: list[Item]) -> list[Item]:
    for before, after in zip(sentence, sentence[1:], strict=False):
        before.after, after.before = after, before
    return sentence


def groups_of(sentence: list[Item]) -> list[list[Item]]:
    """Parts a sentence where a connective brings in a new subject or a new verb."""
    segments: list[list[Item]] = [[]]
    for item in sentence:
        if not item.bracketed and (item.kind == "join" or (item.kind == "link" and item.role == "clause")):
            segments.append([])
        segments[-1].append(item)
    groups: list[list[Item]] = []
    for segment, following in zip(segments, [*segments[1:], []], strict=True):
        if segment and (not groups or _opens_group(segment, groups[-1], following)):
            groups.append([])
        for item in segment:
            item.group = len(groups) - 1
            groups[-1].append(item)
    return groups


def _opens_group(segment: list[Item], group: list[Item], following: list[Item]) -> bool:
    opener, first = segment[0], segment[0].next()
    if opener.kind == "link":
        return True
    if opener.sense == "colon" and not any(item.is_predicate for item in group):  # a label and its value
        return not (first.kind in FIGURES or first.is_time)
    if first.is_time and all(item.kind in SILENT or item.is_time for item in segment[1:]):
        leads_on = bool(following) and (opener.sense != "comma" or following[0].sense == "comma")
        return leads_on and following[0].next().kind not in FIGURES
    goes_on = first.kind in FIGURES or (
        first.is_predicate and (first.role not in _OPENERS or "follows" in first.fields)
    )
    return not goes_on or opener.sense == "break"
