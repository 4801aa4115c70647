"""Cutting a passage into sentences of items, and a sentence into groups that each have one predicate."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise

from market_nlg.reading.items import FIGURES, NAMING, SILENT, TIMES, Item
from market_nlg.reading.layout import Passage
from market_nlg.reading.lexicon import NUMBERS, Lexicon, Words
from market_nlg.reading.patterns import TIME, WITHIN_TIME, Match
from market_nlg.reading.shapes import PlacedTime
from market_nlg.reading.statements import Mention
from market_nlg.reading.time_labels import time_labels
from market_nlg.reading.times import TimePhrase, find_times

_LONGEST_SENTENCE = 200
"""In items. A longer run with no full stop is cut, so that the time to read a text stays linear."""
_EVENT = {"kind": "link", "role": "clause", "sense": "after"}
"""The words of a news event are one cause, whatever names and verbs they hold."""

_Times = dict[int, tuple[int, TimePhrase]]
"""Each time by the position of its first word, with the position after its last."""


class SentenceReader:
    def __init__(
        self,
        words: Words,
        lexicon: Lexicon,
        mentions: Mapping[int, Mention],
        today: date,
        first_weekday: int,
        events: Sequence[tuple[int, int]],
    ) -> None:
        self.words, self.lexicon, self.mentions, self.today = words, lexicon, mentions, today
        self._first_weekday = first_weekday
        self._starts = [start for start, _ in words.spans]
        self._events = {self._position(start): self._position(end) for start, end in events}
        self.times: list[PlacedTime] = []
        """Each time that has been read as one.

        The "3-day" of "3-day rally" is not among them, so that headline's reading holds on any date.
        """
        self._past, self._present = frozenset(words.past), lexicon.data.get("present", "").split()

    def sentences(self, passage: Passage) -> list[list[Item]]:
        sentences: list[list[Item]] = [[]]
        depth = 0
        for item in self._items(passage):
            if len(sentences[-1]) >= _LONGEST_SENTENCE or _lacks_a_stop(sentences[-1], item):
                sentences.append([])
            depth = (depth if sentences[-1] else 0) + (item.kind == "open")
            item.bracketed = depth > 0
            depth -= item.kind == "close" and depth > 0
            if item.kind != "stop":
                sentences[-1].append(item)
            elif not self._ends_an_abbreviation(item, passage):
                if item.sense == "question":
                    sentences[-1].insert(0, replace(item, kind="doubt", used=True))
                sentences.append([])
        for sentence in sentences:
            for before, after in pairwise(sentence):
                before.after, after.before = after, before
            for item, time in time_labels(sentence, passage, self.lexicon.data.get("time_labels", ()), self.today):
                item.kind, item.fields = "time", {"kind": "time", "time": time}
                self.times.append(PlacedTime(item.start, item.end, fills_a_slot=False))
        return [sentence for sentence in sentences if sentence]

    def _position(self, character: int) -> int:
        return bisect_left(self._starts, character)

    def _ends_an_abbreviation(self, stop: Item, passage: Passage) -> bool:
        """As in "Apple Inc. rose" and "Apple Inc. (AAPL)"."""
        if stop.text != "." or not stop.start or stop.end >= self._position(passage.end):
            return False
        before, following = (self.words.text_of(at, at + 1) for at in (stop.start - 1, stop.end))
        return (
            before.isalpha()
            and len(before) <= 6
            and (following in "(,'’" or (before[0].isupper() and following[0].islower()))
        )

    def _items(self, passage: Passage) -> Iterator[Item]:
        first, limit = self._position(passage.start), self._position(passage.end)
        times = self._times(passage) if first < limit else {}
        timed, position = _with_times(self.words.code[first:limit], first, times), first
        while position < limit:
            if position in self._events:
                match = Match(position, self._events[position], _EVENT, {}, ())
            else:
                match = self._phrase(position, limit, times)
                statement = self._statement(position, limit, timed if times else "", first)
                match = statement if statement and statement.end >= match.end else match
            fields = self.lexicon.fields(self.words, match)
            if fields["kind"] == "time":
                self.times.append(PlacedTime(match.start, match.end, fills_a_slot=False))
            for name, at in match.slots.items():
                if at in self.mentions:
                    fields[name] = self.mentions[at]
                elif fields["kind"] == "statement" and timed[at - first] == TIME:
                    fields[name] = times[at][1]
                    self.times.append(PlacedTime(at, times[at][0], fills_a_slot=True))
            text = self.words.text_of(match.start, match.end)
            past = not self._past.isdisjoint(range(match.start, match.end))
            yield Item(fields["kind"], match, fields, text, past, text.partition(" ")[0].lower() in self._present)
            position = match.end

    def _times(self, passage: Passage) -> _Times:
        text = self.words.text[passage.start : passage.end].replace("*", " ").replace("\n", " ")
        return {
            self._position(passage.start + time.start): (self._position(passage.start + time.end), time)
            for time in find_times(text, self.today, self._first_weekday)
        }

    def _statement(self, start: int, limit: int, timed: str, offset: int) -> Match | None:
        """A statement's pattern may spell a time out, or take any with `<time:field>` from the `timed` code."""
        spelt = self.lexicon.statements.longest(self.words.code, start, limit)
        found = timed and self.lexicon.statements.longest(timed, start - offset, len(timed))
        if not found or (spelt and spelt.end >= found.end + offset):
            return spelt
        slots = {name: at + offset for name, at in found.slots.items()}
        return Match(start, found.end + offset, found.fields, slots, ())

    def _phrase(self, start: int, limit: int, times: _Times) -> Match:
        """The longer of the lexicon's phrase and a time."""
        match = self.lexicon.phrase_at(self.words.code, start, limit)
        names_its_base = match.fields["kind"] == "scope" and "day" in match.slots  # The 10 of 5月10日比 is the date's.
        for inner in () if names_its_base else range(start + 1, match.end):
            if self._belongs_to_next(inner, match.end, limit, times):
                match = self.lexicon.phrase_at(self.words.code, start, inner)
                break
        end, time = times.get(start, (0, None))
        is_a_bare_number = match.fields["kind"] == "level" and match.end == start + 1  # "its 2023 return"
        gives_way = is_a_bare_number or match.fields["kind"] in ("unknown", "doubt", "colour")
        if end > match.end or (end == match.end and gives_way):
            return Match(start, end, {"kind": "time", "time": time}, {}, ())
        return match

    def _belongs_to_next(self, word: int, end: int, limit: int, times: _Times) -> bool:
        """Whether a word starts something that goes on past a phrase's end, as the 50 of "to 50 SMA" does."""
        is_number = self.words.code[word] in NUMBERS
        if word in self._events or (
            word in times and times[word][0] > end and (is_number or not times[word][1].length)
        ):
            return True
        other = self.lexicon.phrase_at(self.words.code, word, limit) if is_number else None
        return other is not None and other.end > end and other.fields["kind"] in (*NAMING, "amount")


def _lacks_a_stop(sentence: list[Item], item: Item) -> bool:
    """Whether a capital starts a new sentence with no full stop before it, as after "U.S." or a subheading."""
    if not sentence or item.text.partition(" ")[0] not in ("The", "For") or item.bracketed:
        return False
    before = sentence[-1]
    return before.kind in (*FIGURES, "unknown", "filler", "close") or before.text.isupper() or before.text.endswith(".")


def _with_times(code: str, offset: int, times: _Times) -> str:
    """A passage's code with its times blanked out, so that a pattern can take any of them."""
    characters = list(code)
    for start, (end, time) in times.items():
        if not time.length and start < end:
            characters[start - offset : end - offset] = TIME + WITHIN_TIME * (end - start - 1)
    return "".join(characters)


def groups_of(sentence: list[Item]) -> list[list[Item]]:
    """Parts a sentence where a connective brings in a new subject or a new verb."""
    segments: list[list[Item]] = [[]]
    for item in sentence:
        if not item.bracketed and (item.kind == "join" or item.opens_clause):
            segments.append([])
        segments[-1].append(item)
    groups: list[list[Item]] = []
    for segment, following in pairwise([*segments, []]):
        if segment and (not groups or _opens_group(segment, groups[-1], following)):
            groups.append([])
        for item in segment:
            item.group = len(groups) - 1
            groups[-1].append(item)
    return groups


def _opens_group(segment: list[Item], group: list[Item], following: list[Item]) -> bool:
    opener, first = segment[0], segment[0].next()
    if opener.kind == "link" or opener.sense == "break":
        return True
    if first.kind == "join":  # in ", or" and ", and", the second word decides
        return False
    if opener.sense in ("colon", "space") and not any(item.is_predicate for item in group):  # a label and its value
        return first.kind not in (*FIGURES, *TIMES)
    if first.kind in TIMES and all(item.kind in (*SILENT, *TIMES) for item in segment[1:]):
        # A time between commas belongs to what follows, unless it ends the sentence or a figure follows.
        leads_on = bool(following) and (opener.sense != "comma" or following[0].sense == "comma")
        return leads_on and following[0].next().kind not in FIGURES
    is_a_tail = first.is_predicate and (not first.is_verb or first.has("follows"))
    return not (first.kind in FIGURES or is_a_tail)
