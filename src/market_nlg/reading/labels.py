"""What a passage takes from its labels: a cell from its row and column, a bullet from its heading."""

from dataclasses import dataclass, field, replace
from datetime import date

from market_nlg.reading.anchors import stage_of
from market_nlg.reading.datelines import scope_of
from market_nlg.reading.doubts import Doubt
from market_nlg.reading.items import FIGURES, NAMING, SILENT, TIMES, Item
from market_nlg.reading.layout import Passage
from market_nlg.reading.quantities import PRICE, Peak, Scope, Stage, Term
from market_nlg.reading.scopes import Carried
from market_nlg.reading.statements import Mention
from market_nlg.reading.subjects import names_another_company
from market_nlg.reading.terms import GENERAL, is_a_price, is_vague, most_specific, quantity_of, terms_among, terms_of

_LONGEST_NAME = 6
"""In items. A longer label is a sentence, whose highs and doubts are its own."""
_FURTHEST_TERM = 3
"""How many labels out a term is looked for."""


@dataclass(slots=True)
class Label:
    """What a heading, a bullet's lead-in or a cell names."""

    subjects: list[Mention] | None = None
    """Empty where it names something that has no prices."""
    terms: tuple[Term, ...] = ()
    peak: Peak | None = None
    scope: Scope | None = None
    stage: Stage = ""
    doubt: Doubt | None = None
    unknown: int = 0
    known: int = 0
    """How many of its items were not understood, and how many were."""
    compares: bool = False
    """Whether it sets one thing against another, as "50 SMA vs price" does."""
    is_a_gap: bool = False
    """Whether one of the two is the price, as there and in "distance"."""
    gap_is_signed: bool = False
    """Whether the price comes first, as in "price vs. SMA", so that a minus puts it below the other."""
    topics: int = 0
    """How many name something other than the price, such as "momentum"."""
    in_percent: bool = False
    """Whether it gives its figures their unit, as "YTD %" does."""
    is_a_name: bool = False
    """Whether it names a metric and says nothing else."""


@dataclass(slots=True)
class Context:
    """What holds for a passage unless it says otherwise."""

    subjects: list[Mention] | None = None
    terms: tuple[Term, ...] = ()
    nearby: tuple[Term, ...] = ()
    """Those of all its nearest labels, which show what "upper" or "signal" would mean."""
    peak: Peak | None = None
    carried: Carried = field(default_factory=Carried)
    doubt: Doubt | None = None
    understood: bool = True
    """Whether the nearest label is clear enough to say what a number with no words of its own is."""
    is_cell: bool = False
    is_a_gap: bool = False
    """Whether its row or column says that it is a distance from the price."""
    in_percent: bool = False
    gap_is_signed: bool = False
    implies_subject: bool = False
    """Whether a line with no subject, such as "Up 2% this week", is about the series."""


def label_of(passage: Passage, items: list[Item], doubt: Doubt | None, today: date) -> Label:
    """From a passage's first sentence, and the doubt that its first words raise."""
    colon = next((place for place, item in enumerate(items) if item.sense == "colon"), None)
    if passage.kind == "bullet" and colon is not None:
        items = items[:colon]
    names = [item for item in items if item.kind in NAMING and (passage.kind == "cell" or not item.has("needs"))]
    label = Label(terms=terms_among(names), peak=quantity_of(names).peak if len(items) <= _LONGEST_NAME else None)
    if any(item.text in ("/", "&", "and") and item.next().kind == "term" for item in items):  # "MACD / Signal"
        label.terms = tuple(dict.fromkeys(term for item in items if item.kind == "term" for term in terms_of(item)))
    label.subjects = [item.fields["name"] for item in items if item.kind == "name"][:1] or None
    if label.subjects is None and names_another_company(items):
        label.subjects = []
    label.compares = any(item.sense == "versus" or item.kind == "relation" for item in items)
    names_the_price = any(item.kind == "term" and is_a_price(terms_of(item)) for item in items)
    label.is_a_gap = (label.compares and names_the_price) or any(item.has("gap") for item in items)
    label.in_percent = any(item.has("in_percent") for item in items)
    label.gap_is_signed = label.compares and items[0].kind == "term" and is_a_price(terms_of(items[0]))
    label.topics = sum(item.has("familiar") for item in items)
    label.unknown = sum(item.kind == "unknown" or bool(item.problem) for item in items) - label.topics
    label.known = sum(item.kind not in ("filler", "open", "close") for item in items) - label.unknown
    label.is_a_name = bool(names) and all(item.kind in (*NAMING, *SILENT) for item in items)
    if passage.kind == "bullet" and colon is None and any(item.kind in FIGURES for item in items):
        return label  # a whole sentence passes on what it is about, but not when
    label.scope = next((scope for item in items if item.kind in TIMES and (scope := scope_of(item, today))), None)
    label.stage = next((stage_of(item) for item in items if _names_a_stage(item)), "")
    is_about_the_label = doubt and doubt.kind != "negation" and (doubt.kind != "place" or items[0].kind == "link")
    label.doubt = doubt if is_about_the_label and len(items) <= _LONGEST_NAME else None
    return label


def _names_a_stage(item: Item) -> bool:
    """A headline's "at one point" is not about the whole report, but its "midday report" is."""
    is_a_stage = item.kind == "stage" or (item.kind == "phase" and item.role != "stem")
    return is_a_stage and (item.has("lasting") or stage_of(item) != "intraday" or item.next().kind == "edge")


def context_of(passage: Passage, labels: list[Label]) -> Context:
    """`labels` are those of `passage.labels`."""
    if not labels and passage.kind == "paragraph":
        return Context()
    cells = [label for outer, label in zip(passage.labels, labels, strict=True) if outer.kind == "cell"]
    if len(cells) == 3:
        cells = [cells[0], _row_of(*cells[1:])]
        labels = [*cells, *labels[3:]]
    # A heading speaks for the list or table straight under it, and only suggests what a paragraph is about.
    direct = cells or (labels[:1] if passage.kind == "bullet" else [])
    context = Context(
        subjects=next((label.subjects for label in labels if label.subjects is not None), None),
        terms=most_specific(label.terms for label in cells) or _terms_above(labels, cells),
        nearby=tuple(term for label in labels[: len(cells) + _FURTHEST_TERM] for term in label.terms),
        peak=next((label.peak for label in direct if label.peak), None),
        carried=_time_of(labels, direct if not cells else labels[: len(cells) + 1]),
        doubt=_doubt_of(passage, labels[: len(cells) + 1], cells),
        understood=all(label.known >= label.unknown and not label.compares for label in direct),
        is_cell=passage.kind == "cell",
        is_a_gap=any(label.is_a_gap for label in cells),
        gap_is_signed=any(label.gap_is_signed for label in cells),
        in_percent=any(label.in_percent for label in direct),
    )
    is_plain = all(label.subjects or not (label.unknown or label.topics) for label in cells or labels[:1])
    context.implies_subject = passage.kind in ("bullet", "cell") and is_vague(context.terms) and is_plain
    if len(cells) == 2 and _is_foreign(cells[1]):
        context.subjects, context.terms = [] if cells[0].terms or cells[0].peak else context.subjects, ()
    if context.peak and is_vague(context.terms):
        context.terms = (PRICE,)
    return context


def _row_of(first: Label, second: Label) -> Label:
    """In "| Trend | 50-day SMA | 237.90 |" the first cell is only a category, and the second names the row."""
    if not second.is_a_name or first.unknown or first.peak:
        return first
    if is_vague(first.terms):
        gives_way = bool(second.peak) or not (first.terms and is_vague(second.terms))
    else:  # "Volatility | ATR" and "MACD | Histogram", but not "ATR | Volatility"
        is_broad = first.terms[0].metric in GENERAL or first.terms == (Term("sma"),)
        is_narrowed = most_specific([first.terms, second.terms]) == second.terms
        gives_way = not (second.peak or is_vague(second.terms)) and (is_broad or is_narrowed)
    return replace(first, terms=second.terms, peak=second.peak, known=second.known) if gives_way else first


def _terms_above(labels: list[Label], cells: list[Label]) -> tuple[Term, ...]:
    """The nearest heading's terms. A table takes them only if its own labels are dates, as under "RSI"."""
    if cells and not any(label.scope for label in cells):
        return ()
    return next((label.terms for label in labels[: len(cells) + _FURTHEST_TERM] if label.terms), ())


def _time_of(labels: list[Label], direct: list[Label]) -> Carried:
    stage: Stage = next((label.stage for label in labels if label.stage), "")
    for label in labels:
        if label.scope:
            is_firm = any(label is other for other in direct) and label.unknown <= 1 and not label.scope.doubt
            return Carried(label.scope, is_firm, stage=stage)
    return Carried(stage=stage)


def _doubt_of(passage: Passage, nearest: list[Label], cells: list[Label]) -> Doubt | None:
    """A heading's "Outlook" or "For traders" says little of a paragraph, but a row's "Target" says all."""
    for label in nearest:
        is_a_cell = any(label is cell for cell in cells)
        if label.doubt and (is_a_cell or label.doubt.kind in ("time", "subject") or passage.kind == "bullet"):
            return label.doubt
    return None


def _is_foreign(row: Label) -> bool:
    """Whether a row is about something unknown, so that its column's metric is not the subject's."""
    return bool(row.unknown or row.topics) and not (row.subjects or row.terms or row.scope or row.peak)


def tag_of(sentences: list[list[Item]]) -> list[Item]:
    """The terms and highs of a cell that only says what the number in the cell before it is."""
    items = [item for sentence in sentences for item in sentence]
    is_tag = all(item.kind in (*NAMING, *SILENT, "join") for item in items)
    return [item for item in items if item.kind in NAMING and "needs" not in item.fields] if is_tag else []
