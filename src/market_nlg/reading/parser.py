"""From a text to clauses: who each claim is about, what it says, and which words are left over."""

from collections.abc import Sequence
from datetime import date

from market_nlg.reading.binding import Binder
from market_nlg.reading.clauses import combine
from market_nlg.reading.doubts import PLAN, mark_doubts
from market_nlg.reading.figures import FigureReader
from market_nlg.reading.items import FIGURES, NAMES, Item, ItemReader, groups_of
from market_nlg.reading.labels import Label, context_of, label_of, tag_of
from market_nlg.reading.layout import Passage, passages_of
from market_nlg.reading.lexicon import NAME, UNKNOWN, Lexicon, Names
from market_nlg.reading.scopes import Carried, bind_times
from market_nlg.reading.statements import Clause, Mention, Reading, Subject, Unread
from market_nlg.reading.subjects import find_owners, pass_over_descriptions

_MOST_SHAPES = 10_000
_LONGEST_SHAPE = 80


def parse(
    text: str,
    lexicon: Lexicon,
    names: Names,
    default: Subject | None = None,
    today: date = date.max,
    events: Sequence[tuple[int, int]] = (),
) -> Reading:
    """`default` is the series that a text is about if it names none, and `today` the date of the latest price.

    `events` are runs of characters that tell of news, and so hold no claim about prices.
    """
    words = lexicon.words(text, names)
    positions = [position for position in words.values if words.code[position] == NAME]
    named = [words.values[position] for position in positions]
    subjects = list(dict.fromkeys([default, *named] if default else named))
    mentions = _mentions(subjects)
    shape = (words.code, words.past, default is None, *(mentions[subject] for subject in (subjects[:1] + named)))
    is_one_line = "\n" not in text and "\t" not in text and not events
    if is_one_line and shape in lexicon.shapes:
        return Reading(words, subjects, *lexicon.shapes[shape])

    reader = ItemReader(words, lexicon, {at: mentions[words.values[at]] for at in positions}, today, events)
    document = _Document(reader, mentions[default] if default else None)
    for passage in passages_of(text):
        document.read(passage)
    if is_one_line and document.is_general and len(words.code) <= _LONGEST_SHAPE and len(lexicon.shapes) < _MOST_SHAPES:
        lexicon.shapes[shape] = document.clauses, document.unread
    return Reading(words, subjects, document.clauses, document.unread)


def _mentions(subjects: list[Subject]) -> dict[Subject, Mention]:
    series: dict[str, int] = {}
    return {
        subject: Mention(
            slot,
            series.setdefault(subject.symbol, len(series)),
            subject.history.instrument.kind if subject.history else "",
            subject.history is not None and subject.history.sessions.round_the_clock,
        )
        for slot, subject in enumerate(subjects)
    }


class _Document:
    def __init__(self, reader: ItemReader, default: Mention | None) -> None:
        self.reader, self.default = reader, default
        self.clauses: list[Clause] = []
        self.unread: list[Unread] = []
        self.is_general = UNKNOWN not in reader.words.code
        """Whether the reading holds for any text of the same shape, whatever its numbers and its date."""
        self._binder = Binder(default)
        self._owner = default
        self._labels: dict[Passage, Label] = {}
        self._read_ahead: dict[Passage, list[list[Item]]] = {}

    def read(self, passage: Passage) -> None:
        today = self.reader.today
        sentences = self._read_ahead.pop(passage, None) or self.reader.sentences(passage)
        if passage.beside:
            self._read_ahead[passage.beside] = self.reader.sentences(passage.beside)
        context = context_of(passage, [self._labels[outer] for outer in passage.labels])
        figures = FigureReader(context, tag_of(self._read_ahead[passage.beside]) if passage.beside else ())
        owner = self.default or self._owner
        if context.subjects is not None:
            owner, self._binder.last_named = next(iter(context.subjects), None), context.subjects
        carried = context.carried
        for number, sentence in enumerate(sentences):
            pass_over_descriptions(sentence)
            implied = "implied_subject" in self.reader.lexicon.data or (context.implies_subject and not number)
            subjects = [owner] if owner and implied else []
            owner = self._owner = find_owners(sentence, owner)
            groups = groups_of(sentence)
            left = bind_times(groups, _carried_into(sentence, carried) if number else carried, today)
            mark_doubts(groups, context.doubt)
            figures.read(sentence)
            self._add(sentence, *self._binder.read_sentence(sentence, subjects))
            carried = left if left.scope.is_named or left.stage else context.carried
            if not number:
                self._labels[passage] = label_of(passage, sentences, today)
        self._labels.setdefault(passage, Label())

    def _add(self, sentence: list[Item], clauses: list[Clause], left: list[Item]) -> None:
        self.is_general &= all(map(_is_general, sentence))
        clauses.sort(key=lambda clause: clause.phrases[0].start)
        for clause in clauses:
            combine(clause)
        if not clauses and not any(item.kind == "remark" for item in sentence):
            left = [
                item
                for item in sentence
                if item.kind not in ("join", "filler", "open", "close") and item.sense != "question"
            ]
        self.unread += _runs(sorted(set(left), key=lambda item: item.start), clauses, self.clauses[-1:])
        self.clauses += clauses


def _carried_into(sentence: list[Item], carried: Carried) -> Carried:
    """An earlier sentence's time holds for "it". For a sentence that names a subject anew it is only one reading."""
    first = next((item for item in sentence if item.kind in (*NAMES, "term", "unknown")), None)
    goes_on = first is not None and first.kind == "pronoun"
    return carried._replace(firm=carried.firm and goes_on)


def _is_general(item: Item) -> bool:
    if item.kind in ("time", "day") or (item.kind == "scope" and item.match.slots.keys() - {"per"}):
        return False
    if item.kind == "statement":
        return all(
            isinstance(item.fields[name], Mention) or hasattr(item.fields[name], "step") for name in item.match.slots
        )
    return item.kind not in ("unknown", "term", "relation") and (
        item.figure is None or (item.figure.is_price and (item.kind == "amount" or len(item.fields) > 2))
    )


def _runs(left: list[Item], clauses: list[Clause], earlier: list[Clause]) -> list[Unread]:
    """Joins the items that are left over. A run ends at a phrase of a clause, and each figure is a run of its own."""
    runs: list[Unread] = []
    starts = [(phrase.start, clause) for clause in clauses for phrase in clause.phrases]
    previous: Item | None = None
    for item in left:
        after = next(
            (clause for start, clause in reversed(starts) if start < item.start), earlier[0] if earlier else None
        )
        if item.kind in FIGURES and item.scope.doubt != PLAN:
            runs.append(Unread(item.start, item.end, item.problem or _why_unbound(item), _seeming_subject(item), after))
        elif previous and not runs[-1].reason and not _starts_anew(item, previous, starts):
            runs[-1] = runs[-1]._replace(end=item.end)
        else:
            runs.append(Unread(item.start, item.end, after=after))
        previous = item
    return runs


def _starts_anew(item: Item, previous: Item, starts: list[tuple[int, Clause]]) -> bool:
    between = item.before
    while between and between is not previous and between.kind not in ("join", "remark"):
        between = between.before
    is_parted = between is not previous or (item.kind == "link" and previous.kind != "colour" and item.sense != "of")
    return is_parted or any(previous.end <= start < item.start for start, _ in starts)


def _seeming_subject(figure: Item) -> Mention | None:
    """The series that the figure's own part of the sentence names."""
    item = figure.before
    while item and item.kind not in NAMES and "leads" not in item.fields:
        item = None if item.kind == "link" and item.role == "clause" else item.before
    is_object = item is not None and item.previous().kind == "link" and item.previous().role != "clause"
    return figure.owner if item and not is_object else None


def _why_unbound(figure: Item) -> str:
    if figure.scope.doubt:
        return figure.scope.doubt
    if (figure.after or figure).kind == "unknown":
        return f'the words "{figure.after.text}" after it were not understood' if figure.after else ""
    item = figure.before
    while item and item.kind != "unknown":
        item = item.before
    if item is None:
        return "its subject was not understood"
    part = "metric" if _seeming_subject(figure) else "subject"
    return f'its {part} was not understood, because of "{item.text}"'
