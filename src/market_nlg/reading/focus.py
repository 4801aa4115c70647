"""What a sentence is about at each point of it, so that a figure with no name beside it can be given one."""

from dataclasses import dataclass

from market_nlg.reading.items import FIGURES, NAMES, NAMING, TIMES, Item
from market_nlg.reading.labels import Context
from market_nlg.reading.quantities import PRICE, Quantity, Term
from market_nlg.reading.terms import is_vague, names_before, quantity_of


@dataclass(slots=True)
class Focus:
    context: Context
    topic: tuple[Term, ...]
    """What the last sentence was about, and so what "it" or "the current value" means."""
    keeps_topic: bool
    """Whether the language's subject holds past clauses about other things, as a Japanese one does."""

    head: tuple[Term, ...] = ()
    """What the clause is about. Empty until it says."""
    near: Quantity | None = None
    """What was last named beside the head, as in "the price is above the 50 SMA"."""
    last: Item | None = None
    """The sentence's last figure."""
    skipped: int = 0
    """The unknown words since the head."""
    foreign: bool = False
    """Whether those words may have brought in another subject."""
    has_another_topic: bool = False
    """Whether they hold a topic of their own, as トヨタは is."""

    @property
    def terms(self) -> tuple[Term, ...]:
        """What a figure with no name measures."""
        return self.head or (self.context.terms if self.context.is_cell else self.topic)

    @property
    def line(self) -> tuple[Term, ...]:
        """What a high or a distance is of."""
        return (PRICE,) if is_vague(self.terms) else self.terms

    def next_sentence(self) -> None:
        if self.head:
            self.topic = () if self.head == (PRICE,) else self.head
        self.last = None
        self._lead(())

    def follow(self, item: Item) -> None:
        """Takes in an item that is no figure."""
        if item.kind == "pronoun" and item.has("any") and not self.head and not is_vague(self.topic):
            item.kind, item.fields = "term", {"terms": self.topic}
        if item.kind == "pronoun" and item.fields.get("of") == "stock" and item.owner and item.owner.kind == "index":
            self.foreign = True  # "Its shares" are some company's.
        elif item.kind in NAMING and item.role != "verb":
            named = self.named_by([item, *names_before(item)])
            item.leads = item.kind == "term" and _leads_its_clause(item)
            if item.leads:
                self._lead(named.terms)
            elif not named.peak or named.peak.sign:  # nothing is measured from a range
                self.near = named
        elif item.kind in NAMES and _leads_its_clause(item) and item.next().kind not in NAMING:
            self._lead(self.head if item.has("any") and self.head else (PRICE,))
            word = item.right  # the Dow of "a Dow member" is no subject
            self.foreign = (
                word.kind == "unknown" and word.text.isascii() and not (word.past or word.text.endswith(("ed", "ly")))
            )
        elif item.kind == "unknown":
            self.skipped += 1
            self.foreign |= self._is_a_subject(item)
            self.has_another_topic |= item.right.has("topic")
        elif item.kind == "phase" and item.role == "state" and self.head:  # 始値は…、終値は…
            self.head, self.near = (PRICE,), None
        elif item.kind == "join" and self.keeps_topic:
            self.foreign = False

    def named_by(self, names: list[Item]) -> Quantity:
        is_one_price = self.line[0].metric in ("open", "close", "previous_close")  # which has no high of its own
        quantity = quantity_of(names, (PRICE,) if is_one_price else self.line)
        return quantity._replace(terms=tuple(map(self._completed, quantity.terms)))

    def _completed(self, term: Term) -> Term:
        """Under "200 SMA", "the SMA" is that one. Beside the volume, "its 20-day average" is the volume's."""
        if term.metric == "sma" and self.head and self.head[0].metric == "volume":
            return Term("average_volume", term.parameters)
        earlier = [other for other in (*self.head, *self.topic, *self.context.terms) if other.metric == term.metric]
        lengths = {other.parameters for other in earlier} - {()}
        return Term(term.metric, *lengths) if len(lengths) == 1 and not term.parameters else term

    def _lead(self, terms: tuple[Term, ...]) -> None:
        self.head, self.near, self.skipped, self.foreign = terms, None, 0, False
        self.has_another_topic = False

    def _is_a_subject(self, word: Item) -> bool:
        if word.bracketed:
            return False
        following = word.right
        is_finite = following.past or following.present or following.kind == "copula" or not word.text.isascii()
        if (
            following.is_verb
            and (is_finite or following.right.kind in FIGURES)
            and not (word.text.endswith(("ed", "ly")) or following.lead == "at")
        ):
            return True
        if not word.text.isascii():
            return not self.keeps_topic and word.left.kind in ("join", "edge")
        return word.is_proper and word.before is not None and word.left.sense != "colon"


def _leads_its_clause(item: Item) -> bool:
    """Whether a name or a term is the subject of its clause, and not the object of a verb or a preposition."""
    if item.bracketed and item.next().kind not in (*FIGURES, "join"):
        return False
    before = item.previous(*TIMES, *NAMING, "stage", "name")
    if before.sense == "and" and before.previous().kind == "term" and item.right.kind != "copula":
        return before.previous().leads
    if before.kind in ("edge", "join", "doubt") or before.opens_clause:
        return True
    has_a_verb = item.right.kind == "copula" or item.next().role == "verb" or item.right.text.endswith("ed")
    return has_a_verb and not before.is_preposition
