"""What a passage takes from the labels that it stands under: a cell from its row and column, a bullet from its heading."""

from dataclasses import dataclass, field
from datetime import date

from market_nlg.reading.doubts import PLAN
from market_nlg.reading.items import FIGURES, SILENT, Item
from market_nlg.reading.layout import Passage
from market_nlg.reading.quantities import PRICE, Peak, Scope, Stage, Term
from market_nlg.reading.scopes import Carried, scope_of
from market_nlg.reading.statements import Mention
from market_nlg.reading.subjects import names_another_company
from market_nlg.reading.terms import NAMING, is_vague, most_specific, quantity_of, terms_of


@dataclass(slots=True)
class Label:
    """What a heading, a bullet's lead-in or a cell names."""

    subjects: list[Mention] | None = None
    """Empty where it names something that has no prices."""
    terms: tuple[Term, ...] = ()
    peak: Peak | None = None
    scope: Scope | None = None
    stage: Stage = ""
    doubt: str = ""
    unknown: int = 0
    known: int = 0
    """How many of its items were not understood, and how many were."""
    topics: int = 0
    """How many name something other than the price, such as "momentum"."""


@dataclass(slots=True)
class Context:
    """What holds for a passage unless it says otherwise."""

    subjects: list[Mention] | None = None
    terms: tuple[Term, ...] = ()
    peak: Peak | None = None
    carried: Carried = field(default_factory=Carried)
    doubt: str = ""
    understood: bool = True
    """Whether the nearest label is clear enough to say what a number with no words of its own is."""
    is_cell: bool = False
    implies_subject: bool = False
    """Whether a line with no subject, such as "Up 2% this week", is about the series."""


def label_of(passage: Passage, sentences: list[list[Item]], today: date) -> Label:
    items = sentences[0] if sentences else []
    colon = next((place for place, item in enumerate(items) if item.sense == "colon"), None)
    if passage.kind == "bullet" and colon is not None:
        items = items[:colon]
    names = [item for item in items if item.kind in NAMING and "needs" not in item.fields]
    label = Label(peak=quantity_of(names).peak if len(items) <= 6 else None)
    label.terms = most_specific(terms_of(item) for item in names if item.kind == "term")
    label.subjects = [item.fields["name"] for item in items if item.kind == "name"][:1] or None
    if label.subjects is None and names_another_company(items):
        label.subjects = []
    label.topics = sum("familiar" in item.fields for item in items)
    label.unknown = sum(item.kind == "unknown" for item in items) - label.topics
    label.known = sum(item.kind not in ("filler", "open", "close") for item in items) - label.unknown
    is_sentence = passage.kind == "bullet" and colon is None and any(item.kind in FIGURES for item in items)
    if not is_sentence:
        label.scope = next((scope for item in items if item.is_time and (scope := scope_of(item, today))), None)
        label.stage = next((item.fields.get("stage", item.sense) for item in items if _names_a_stage(item)), "")
        label.doubt = next((item.scope.doubt for item in items if item.scope.doubt and not item.is_time), "")
    return label


def _names_a_stage(item: Item) -> bool:
    return item.kind == "stage" or (item.kind == "phase" and item.role != "stem")


def context_of(passage: Passage, labels: list[Label]) -> Context:
    """`labels` are those of `passage.labels`."""
    context = Context(is_cell=passage.kind == "cell")
    own = [label for outer, label in zip(passage.labels, labels, strict=True) if outer.kind == "cell"]
    # A heading speaks for the list or table straight under it, and only suggests what a paragraph is about.
    direct = own or (labels[:1] if passage.kind == "bullet" else [])
    context.subjects = next((label.subjects for label in labels if label.subjects is not None), None)
    context.terms = most_specific(label.terms for label in own) or _nearest_terms(labels)
    context.peak = next((label.peak for label in direct if label.peak), None)
    context.doubt = next((label.doubt for label in direct or labels[:1] if label.doubt), "")
    dated = next((label for label in labels if label.scope), None)
    if dated and dated.scope:
        is_firm = dated in direct or (bool(own) and dated in labels[len(own) : len(own) + 1] and not dated.unknown)
        context.carried = Carried(dated.scope, is_firm and dated.unknown <= 1)
    context.carried = context.carried._replace(stage=next((label.stage for label in labels if label.stage), ""))
    context.understood = all(label.known >= label.unknown for label in direct)
    context.implies_subject = passage.kind in ("bullet", "cell") and is_vague(context.terms)
    context.implies_subject &= all(label.subjects or not (label.unknown or label.topics) for label in own or labels[:1])
    if len(own) == 2 and _is_foreign_row(own[1]):
        context.subjects, context.terms = context.subjects if not own[0].terms else [], ()
        context.doubt = context.doubt if context.doubt == PLAN else ""
    elif own and not any(label.terms or label.peak for label in own):
        context.terms = context.terms if any(label.scope for label in own) and not is_vague(context.terms) else ()
    if context.peak and is_vague(context.terms):
        context.terms = (PRICE,)
    return context


def _nearest_terms(labels: list[Label]) -> tuple[Term, ...]:
    return next((label.terms for label in labels[:3] if label.terms), ())


def _is_foreign_row(row: Label) -> bool:
    """Whether a row is about something unknown, so that its column's metric is not the subject's."""
    return bool(row.unknown or row.topics) and not (row.subjects or row.terms or row.scope or row.peak)


def tag_of(sentences: list[list[Item]]) -> list[Item]:
    """The terms and highs of a cell that only says what the number in the cell before it is."""
    items = [item for sentence in sentences for item in sentence]
    is_tag = all(item.kind in (*NAMING, *SILENT, "join") for item in items)
    return [item for item in items if item.kind in NAMING and "needs" not in item.fields] if is_tag else []
