"""Binding a sentence's phrases to their subjects, as clauses.

When in doubt, a phrase is left over. It is then unverifiable, which is safe, where a wrong subject would not be.
"""

from dataclasses import dataclass, field, replace

from market_nlg.reading.clauses import doubt_clause, phrase_of
from market_nlg.reading.items import EDGE, NAMES, SILENT, Item
from market_nlg.reading.statements import TAILS, WATCHLIST, Clause, Mention

_CONNECTIVES = ("join", "link")
_OF_A_WATCHLIST = ("advancers", "decliners", "unchanged", "watched", "new_extremes", "members_met")
_KINDS_OF = {"index": ("index",), "stock": ("stock", "fund", "")}
"""What "the index" and "its shares" can refer to."""
_MOST_PHRASES = 10
"""No clause of real prose has more. Each is judged for each subject, so the work must be bounded."""


@dataclass(slots=True)
class _Segment:
    """The items between two connectives, and what became of them."""

    opener: Item | None
    items: list[Item] = field(default_factory=list)
    named: list[tuple[Mention, Item]] = field(default_factory=list)
    """Names still waiting for a predicate: the "Dow" of "Dow, S&P 500 rise"."""
    subjects: list[Mention] = field(default_factory=list)
    """Whom its next predicate is about."""
    open: Clause | None = None
    """The clause that its next predicate would go on."""
    clauses: list[Clause] = field(default_factory=list)
    left: list[Item] = field(default_factory=list)

    @property
    def is_object(self) -> bool:
        """Whether it follows a preposition, as in "revenue at Acme"."""
        return self.opener is not None and self.opener.is_preposition

    @property
    def has_another_subject(self) -> bool:
        """Whether its series is only the object of something unknown, as in "Apple dragged on the Dow"."""
        first = self.clauses[0].phrases[0]
        earlier = (item for item in self.left if item.end <= first.start)
        return first.role not in ("verb", "stem") and any(
            item.kind == "unknown" and item.text.isascii() for item in earlier
        )

    def add(self, item: Item, link: str | None) -> None:
        if self.open is None or (not self.clauses and item.role not in TAILS):
            self.open = Clause(list(dict.fromkeys(self.subjects)), link=link)
        self.open.phrases.append(phrase_of(item))
        if not self.clauses or self.clauses[-1] is not self.open:
            self.clauses.append(self.open)
        self.named = []

    def leave_over(self, *items: Item) -> None:
        """With the names before them, which have then lost their predicate."""
        self.left += [*(name for _, name in self.named), *items]
        self.subjects, self.open, self.named = [], None, []


@dataclass(slots=True)
class _Sentence:
    """What one segment leaves for the next."""

    carried: list[Mention]
    """Whom a predicate with no subject of its own is about."""
    listed: list[tuple[Mention, Item]] = field(default_factory=list)
    open: Clause | None = None
    """The clause that a tail after a comma would go on."""
    link: str | None = None
    interrupted: bool = False
    """Whether unknown words have come since the last clause."""
    clauses: list[Clause] = field(default_factory=list)
    left: list[Item] = field(default_factory=list)


class Binder:
    def __init__(self, default: Mention | None) -> None:
        self.default = default
        self.last_named = [default] if default else []
        """Whom "it" means."""

    def read_sentence(self, items: list[Item], implied: list[Mention]) -> tuple[list[Clause], list[Item]]:
        """Its clauses, and the items that belong to none. `implied` is its subject if it names none."""
        sentence = _Sentence(implied)
        for segment in _segments(items):
            self._open(segment, sentence)
            self._bind(segment, sentence)
            self._close(segment, sentence)
        sentence.left += [item for _, item in sentence.listed]
        self._find_sources(sentence.clauses)
        return sentence.clauses, sentence.left

    def _find_sources(self, clauses: list[Clause]) -> None:
        main = next((clause.subjects[0] for clause in clauses if not clause.link), self.default)
        for clause in clauses:
            is_another = main is not None and main.series != clause.subjects[0].series
            if is_another and clause.subjects[0].round_the_clock:
                clause.link = clause.link or "as"  # beside another market, a currency's day is that market's
            if clause.link and is_another:
                clause.main = main
            elif clause.link == "after":  # "Wall St dips after S&P's record close"
                for statement in (statement for phrase in clause.phrases for statement in phrase.statements):
                    statement.previous = statement.previous or not (statement.scope.is_named or statement.touch)

    def _open(self, segment: _Segment, sentence: _Sentence) -> None:
        opener = segment.opener
        if opener is None or opener.kind == "join":
            goes_on = opener and opener.sense == "and" and sentence.open and sentence.open.link
            sentence.link = sentence.link if goes_on else None
            if opener and opener.has("describes") and sentence.interrupted:  # "was held back by Zenith, which fell"
                sentence.carried = []
            return
        if sentence.listed and opener.sign:  # "Nikkei lifted by"
            moved = replace(opener, kind="direction", fields={"kind": "direction", "sign": opener.sign})
            sentence.clauses.append(Clause([subject for subject, _ in sentence.listed], [phrase_of(moved)]))
            opener.used = True
        else:
            sentence.left += [item for _, item in sentence.listed]
        sentence.link, sentence.listed = opener.sense if opener.sense in ("after", "despite") else "as", []

    def _bind(self, segment: _Segment, sentence: _Sentence) -> None:
        segment.named = sentence.listed
        if not sentence.link:
            segment.subjects = [subject for subject, _ in sentence.listed] or sentence.carried
        if segment.subjects and not (sentence.interrupted or sentence.listed):
            segment.open = sentence.open
        # After "on data," a lone "drop" may well be the start of "drop in oil".
        if sentence.interrupted and len(segment.items) == 1 and segment.items[0].kind in ("direction", "size"):
            segment.subjects = []
        for item, following in zip(segment.items, [*segment.items[1:], EDGE], strict=False):
            if item.kind == "colour":
                sentence.left.append(item)
            elif _stands_alone(item):
                self._add_lone_clause(item, segment, sentence)
            elif not self._take_subject(item, segment, sentence):
                self._take_predicate(item, following, segment, sentence)

    def _take_subject(self, item: Item, segment: _Segment, sentence: _Sentence) -> bool:
        """Notes whom an item names. Returns whether that is all it says."""
        found = self._subjects(item, segment, sentence)
        if not found:
            segment.subjects = [] if item.has("subject") or item.leads else segment.subjects
            return False
        is_a_name = item.kind in (*NAMES, "term")
        if not is_a_name:  # the subject is inside the phrase: "weaker yen", "lifts Wall St"
            segment.leave_over()
        if item.kind == "source":
            phrase = phrase_of(replace(item, kind="direction"))
            segment.clauses.append(Clause(found, [phrase], sentence.link or item.fields.get("link", "as")))
            return True
        segment.named = [*segment.named, *((subject, item) for subject in found)]
        segment.subjects, segment.open = [subject for subject, _ in segment.named], None
        return is_a_name

    def _take_predicate(self, item: Item, following: Item, segment: _Segment, sentence: _Sentence) -> None:
        if item.used and item.kind != "doubt":
            sentence.carried = segment.subjects if item.leads else sentence.carried
        elif item.kind == "scope" and not _is_part_of_a_predicate(item, following, segment):
            pass  # its period is in the scope of the phrases that follow
        elif segment.subjects and _may_bind(item, following, segment):
            segment.add(item, sentence.link)
        else:
            if segment.open and _is_a_qualified_amount(item):
                doubt_clause(segment.open, f'"{item.right.text}" may change its subject or its time')
            segment.leave_over(item)

    def _add_lone_clause(self, item: Item, segment: _Segment, sentence: _Sentence) -> None:
        """A figure that names its own metric needs no verb, and is about the series that was last named."""
        owner = WATCHLIST if _counts_a_watchlist(item) else item.fields.get("name", item.owner)
        if item.kind != "remark" and owner is None:
            item.problem = "the text does not say which of the series it is about"
            segment.left.append(item)
        elif item.kind != "remark" and owner:
            sentence.clauses.append(Clause([owner], [phrase_of(item)]))
        if segment.named:
            sentence.carried = self.last_named = [subject for subject, _ in segment.named]
            segment.named = []

    def _close(self, segment: _Segment, sentence: _Sentence) -> None:
        opener, mine, left, link = segment.opener, segment.clauses, segment.left, sentence.link
        waiting = [(subject, item) for subject, item in segment.named if not item.used]
        if len(waiting) < len(segment.named):
            sentence.carried = [subject for subject, _ in segment.named]
        sentence.listed = [] if left or link else waiting
        left += [item for _, item in waiting if not sentence.listed]
        if opener and opener.kind == "link" and not opener.used:
            if mine and not (left and left[0].start < mine[0].phrases[0].start):
                mine[0].start = opener.start
            elif left or not any(item.used or _stands_alone(item) for item in segment.items):
                left.append(opener)
        sentence.left += left
        sentence.clauses += [clause for clause in mine if clause is not sentence.open]
        if mine and not mine[-1].link and not segment.has_another_subject:
            sentence.carried = self.last_named = mine[-1].subjects
        elif mine or (left and not segment.is_object):
            sentence.carried = []  # a later predicate could be about this segment's subject
            self.last_named = self.last_named if link else []
        if mine:  # In "Acme led the Dow lower, dropping 2%", the drop is not the Dow's.
            sentence.open = None if segment.has_another_subject else mine[-1]
        sentence.interrupted = bool(left) or (sentence.interrupted and not mine)

    def _subjects(self, item: Item, segment: _Segment, sentence: _Sentence) -> list[Mention]:
        """Whom a phrase names. A pronoun after other words ("energy shares", "as stocks fall") names nobody."""
        fields = item.fields
        if "name" in fields and item.kind not in ("doubt", "unknown", "colour"):
            # "Futures on the Dow fell" says nothing of the Dow, but "Nikkei rises on Dow gains" does.
            is_an_object = segment.is_object or _is_listed_with_an_object(item)
            is_lost = item.kind == "name" and is_an_object and (sentence.interrupted or not sentence.clauses)
            return [] if is_lost else [fields["name"]]
        if "subject" not in fields:
            return []
        is_definite = fields["subject"] == "owner" and not segment.is_object and not item.is_modified
        if item.kind in ("pronoun", "term") and (segment.left or sentence.link) and not is_definite:
            return []
        if item.kind == "term" and not item.leads:
            return []
        if fields["subject"] == "last":
            return self.last_named
        if fields["subject"] == "index":
            follows_unknown = not sentence.clauses and any(other.kind == "unknown" for other in sentence.left)
            is_elsewhere = follows_unknown and item.kind == "pronoun"  # "In Brazil, stocks fell"
            return [self.default] if self.default and self.default.kind == "index" and not is_elsewhere else []
        owner, wanted = item.owner, fields.get("of")
        return [owner] if owner and (wanted is None or owner.kind in _KINDS_OF[wanted]) else []


def _segments(items: list[Item]) -> list[_Segment]:
    segments = [_Segment(None)]
    for item in items:
        if item.kind in _CONNECTIVES and not (item.used or (item.bracketed and item.kind == "join")):
            segments.append(_Segment(item))
        elif item.kind == "day" and item.sense == "open":
            segments[-1].items.append(replace(item, kind="phase", fields=item.fields | {"role": "stem"}))
        elif item.kind == "colour" or item.kind not in (*SILENT, *_CONNECTIVES, "time", "day", "stage"):
            segments[-1].items.append(item)
    return segments


def _is_listed_with_an_object(name: Item) -> bool:
    """Whether it is the S&P of "was a loser in the Dow and the S&P, falling 2%"."""
    other = name.previous().previous() if name.previous().sense == "and" else EDGE
    return other.kind == "name" and other.previous().is_preposition and not name.next().is_predicate


def _stands_alone(item: Item) -> bool:
    if item.kind in ("statement", "remark"):
        return item.role == "tail"
    return item.figure is not None and not item.figure.is_price


def _counts_a_watchlist(item: Item) -> bool:
    is_unnamed = item.kind == "statement" and "name" not in item.fields
    return is_unnamed and any(claim["metric"] in _OF_A_WATCHLIST for claim in item.fields["claims"])


def _is_part_of_a_predicate(scope: Item, following: Item, segment: _Segment) -> bool:
    """As "on the week" is after a verb, or "ends the week" before more words."""
    has_more_words = following is not EDGE and not (following.used or _stands_alone(following))
    is_a_verb = scope.role == "stem" and (has_more_words or scope.sense == "resumption")
    return bool(segment.subjects) and (segment.open is not None or is_a_verb)


def _may_bind(item: Item, following: Item, segment: _Segment) -> bool:
    clause = segment.open
    if not (item.is_predicate or item.kind == "scope") or item.problem or _belongs_to_next_word(item):
        return False
    if clause and len(clause.phrases) >= _MOST_PHRASES:
        return False
    if item.has("ledger") and segment.subjects[0].kind == "stock":  # a company "posts a loss" in its accounts
        return following.unit == "pct"
    if item.kind == "level" and item.role == "state" and not clause and segment.named:
        name = segment.named[-1][1]  # not in "analysts put Acme at 110", or "the offer values Acme at 110"
        return not (name.is_modified or (name.left.kind in ("value", "copula") and name.previous().kind == "unknown"))
    if item.role == "noun":  # "after Wall St losses", and "a 2% loss"
        is_sized = "pct" in (following.unit, item.previous("size").unit)
        return is_sized or (segment.opener is not None and segment.opener.kind == "link")
    if item.kind == "direction" and item.has("follows") and any(other.is_proper for other in segment.left):
        return False  # "Zenith pushed the Dow higher with a gain of 8%"
    if item.role == "verb" and item.left.text == "the" and not segment.named:  # "but the surge in oil"
        return False
    return clause is not None or not item.has("follows")  # "to close higher" alone is a forecast


def _is_a_qualified_amount(item: Item) -> bool:
    """Whether it is that of "rose 2% twice", where the words after it are the verb's too."""
    is_the_verbs = item.kind == "amount" and item.previous().kind == "direction" and item.previous().text.isascii()
    return is_the_verbs and (_belongs_to_next_word(item) or item.right.has("is_a_base"))


def _belongs_to_next_word(item: Item) -> bool:
    """As in "gains attention", "strong long-term trend" and "its best day this year was in March"."""
    word = item.right
    if word.kind == "colour" and item.role == "state":
        return word.right.kind == "unknown"
    if word.kind == "copula":
        return item.role == "aside"
    return word.kind == "unknown" and not word.bracketed and item.lead != "of"
