"""From a text to clauses: who each claim is about, what it says, and which words are left over."""

from collections.abc import Iterable, Sequence
from datetime import date

from market_nlg.reading import shapes
from market_nlg.reading.binding import Binder
from market_nlg.reading.clauses import combine, paired
from market_nlg.reading.doubts import Doubt, mark_doubts
from market_nlg.reading.figures import read_figures
from market_nlg.reading.focus import Focus
from market_nlg.reading.items import EDGE, NAMES, Item
from market_nlg.reading.labels import Label, context_of, label_of, tag_of
from market_nlg.reading.layout import Passage, passages_of
from market_nlg.reading.leftovers import unread_runs
from market_nlg.reading.lexicon import NAME, Lexicon, Names
from market_nlg.reading.origins import read_ends, read_origins
from market_nlg.reading.scopes import Carried, bind_times
from market_nlg.reading.sentences import SentenceReader, groups_of
from market_nlg.reading.statements import Clause, Mention, Reading, Subject, Unread
from market_nlg.reading.subjects import find_owners, pass_over_descriptions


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
    named = {position: value for position, value in words.values.items() if words.code[position] == NAME}
    mentions = _mentions([default, *named.values()] if default else named.values())
    subjects = list(mentions)
    shape = (words.code, words.past, default and mentions[default], *map(mentions.get, named.values()))
    is_one_line = "\n" not in text and "\t" not in text and not events
    if is_one_line and (known := shapes.recall(lexicon, shape, words, today)):
        return Reading(words, subjects, *known)

    mention_at = {position: mentions[subject] for position, subject in named.items()}
    first_weekday = mentions[subjects[0]].first_weekday if subjects else 0
    reader = SentenceReader(words, lexicon, mention_at, today, first_weekday, events)
    document = _Document(reader, mentions[default] if default else None)
    passages = passages_of(text)
    labels = {label for passage in passages for label in passage.labels}
    for passage in passages:
        document.read(passage, is_a_label=passage in labels or passage.kind == "bullet")
    if is_one_line and document.is_general:
        shapes.remember(lexicon, shape, words, today, reader.times, (document.clauses, document.unread))
    return Reading(words, subjects, document.clauses, document.unread)


def _mentions(subjects: Iterable[Subject]) -> dict[Subject, Mention]:
    mentions: dict[Subject, Mention] = {}
    series: dict[str, int] = {}
    for subject in subjects:
        if subject in mentions:
            continue
        slot, number = len(mentions), series.setdefault(subject.symbol, len(series))
        if history := subject.history:
            kind, sessions = history.instrument.kind, history.sessions
            mentions[subject] = Mention(slot, number, kind, sessions.round_the_clock, sessions.first_weekday)
        else:
            mentions[subject] = Mention(slot, number, "")
    return mentions


class _Document:
    def __init__(self, reader: SentenceReader, default: Mention | None) -> None:
        self.reader, self.default = reader, default
        self.clauses: list[Clause] = []
        self.unread: list[Unread] = []
        self.is_general = True
        """Whether the reading holds for any text of the same shape, whatever its numbers."""
        self._binder = Binder(default)
        self._owner = default
        self._labels: dict[Passage, Label] = {}
        self._read_ahead: dict[Passage, list[list[Item]]] = {}

    def read(self, passage: Passage, *, is_a_label: bool) -> None:
        sentences = self._read_ahead.pop(passage, None) or self.reader.sentences(passage)
        tag: list[Item] = []
        if passage.beside:
            self._read_ahead[passage.beside] = self.reader.sentences(passage.beside)
            tag = tag_of(self._read_ahead[passage.beside])
        labels = [self._labels[outer] for outer in passage.labels]
        context = context_of(passage, labels)
        focus = Focus(context, context.terms, "topic_marker" in self.reader.lexicon.data)
        self._owner = self.default or self._owner
        if context.subjects is not None:
            self._owner, self._binder.last_named = next(iter(context.subjects), None), context.subjects
        self._labels[passage], carried = Label(), context.carried
        for number, sentence in enumerate(sentences):
            carried, doubt = self._read_sentence(sentence, focus, carried, tag, is_first=not number)
            if number or not is_a_label:
                continue
            self._labels[passage] = label = label_of(passage, sentence, doubt, self.reader.today)
            if passage.kind == "bullet" and label.scope and any(item.sense == "colon" for item in sentence):
                context.carried = carried = Carried(label.scope.or_any_day(), label.unknown <= 1)  # "March 2025: ..."

    def _read_sentence(
        self, sentence: list[Item], focus: Focus, carried: Carried, tag: list[Item], *, is_first: bool
    ) -> tuple[Carried, Doubt | None]:
        """Returns the time that it leaves for the next sentence, and the doubt that its first words raise."""
        context, owner = focus.context, self._owner
        is_implied = "implied_subject" in self.reader.lexicon.data or (context.implies_subject and is_first)
        pass_over_descriptions(sentence)
        read_ends(sentence, self.reader.today)
        read_origins(sentence, self.reader.today)
        self._owner = find_owners(sentence, owner, has_default=self.default is not None)
        groups = groups_of(sentence)
        carried = bind_times(groups, _carried_into(sentence, carried, context.carried), self.reader.today)
        read_figures(sentence, focus, tag)
        doubt = mark_doubts(groups, context.doubt)
        clauses, left = self._binder.read_sentence(sentence, [owner] if owner and is_implied else [])
        self._add(sentence, clauses, left)
        # A time in passing, in a sentence about something else, is not the next one's.
        return carried if clauses or carried.firm else context.carried._replace(stage=carried.stage), doubt

    def _add(self, sentence: list[Item], clauses: list[Clause], left: list[Item]) -> None:
        self.is_general = self.is_general and all(map(shapes.is_general, sentence))
        clauses = [each for clause in clauses for each in paired(clause)]
        clauses.sort(key=lambda clause: clause.phrases[0].start)
        for clause in clauses:
            combine(clause)
        self.unread += unread_runs(sentence, left, clauses, self.clauses[-1] if self.clauses else None)
        self.clauses += clauses


def _carried_into(sentence: list[Item], carried: Carried, of_labels: Carried) -> Carried:
    """An earlier sentence's time holds for "it". For a new subject it is one reading, and for other words none."""
    first = next((item for item in sentence if item.kind in (*NAMES, "term")), EDGE)
    if carried.scope == of_labels.scope or not carried.scope.is_named or first.previous("link", "join").kind != "edge":
        return of_labels._replace(stage=carried.stage)
    past = True if carried.past is None and carried.scope.is_one_day else carried.past
    return carried._replace(firm=carried.firm and first.kind == "pronoun", past=past)
