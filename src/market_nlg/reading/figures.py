"""Working out what each number of a sentence measures: from the words beside it, its clause, and then its labels."""

from collections.abc import Sequence

from market_nlg.reading.focus import Focus
from market_nlg.reading.items import EDGE, FIGURES, Item
from market_nlg.reading.levels import read_level
from market_nlg.reading.moves import is_change, read_change, read_comparison, read_distance, read_ratio
from market_nlg.reading.quantities import Certainty, Figure
from market_nlg.reading.terms import names_before, settle_terms, terms_among


def read_figures(sentence: list[Item], focus: Focus, tag: Sequence[Item]) -> None:
    """Sets the `figure`, or the `problem`, of each number. `tag` holds the terms of the next cell of a table."""
    focus.next_sentence()
    settle_terms(sentence, (*focus.context.nearby, *focus.topic, *terms_among(tag)))
    for item in sentence:
        if item.kind in FIGURES and _is_a_count(item):
            item.kind = "unknown"
        if item.kind in FIGURES:
            _read_figure(item, focus, tag)
            focus.last = item
        elif item.kind == "relation" and not item.used:
            read_comparison(item, focus)
        else:
            focus.follow(item)


def _read_figure(item: Item, focus: Focus, tag: Sequence[Item]) -> None:
    sign, scale = int(item.fields.get("signed", 0)), float(item.fields.get("scale", 1))
    figure = Figure("level", item.start, item.end, sign=sign, scale=scale)
    if item.unit == "times" or item.fields.get("form") == "ratio":
        read_ratio(item, figure, focus)
    elif read_distance(item, figure, focus):
        pass
    elif is_change(item, focus):
        read_change(item, figure, focus)
    else:
        read_level(item, figure, focus, tag)

    if item.unit == "USD" and item.text.isascii() and item.owner and item.owner.kind == "index":
        figure.certainty = min(figure.certainty, Certainty.LIKELY)  # Dollars beside an index are most often a share's.
    if _is_of_something_unknown(item):
        figure.certainty = Certainty.LOOSE
    if _may_be_in_the_accounts(item, figure):
        item.problem = "it may be a figure of the company's accounts"
    metric = figure.quantity.terms[0].metric
    if metric == "cost":  # the reader's own number, which is taken as given
        item.kind = "filler"
    elif metric == "other":  # such as a P/E ratio, which prices cannot show
        for each in (item, *names_before(item)):
            each.kind, each.used = "unknown", False
    elif not item.problem:
        item.figure = figure


def _is_of_something_unknown(item: Item) -> bool:
    """Whether it is that of "the slope of the 50 SMA is 0.2" or "the gap between the averages is 6"."""
    names = names_before(item) if item.left.kind == "copula" else []
    link = names[-1].previous("name") if names else EDGE
    return link.is_preposition and link.previous().kind == "unknown"


def _may_be_in_the_accounts(item: Item, figure: Figure) -> bool:
    """A company "posts" a loss of $5 million, and its shares a loss of 5%."""
    is_a_companys = item.owner is not None and item.owner.kind == "stock" and figure.is_price
    verbs = (other for other in item.earlier_in_group() if other.kind == "copula")
    return is_a_companys and item.unit != "pct" and item.lead in ("", "of") and next(verbs, item).has("ledger")


def _is_a_count(item: Item) -> bool:
    """Whether it is a bare whole number that counts something, or is part of a name: "8 indicators", "Dow 30"."""
    if item.kind == "level" and not item.unit and item.text.isascii() and not any(map(str.isdigit, item.text)):
        return True  # "to two-and-a-half-year highs"
    is_bare = item.kind == "level" and item.fields.keys() <= {"kind", "number", "role"}
    if not is_bare or item.fields["number"].step < 1:
        return False
    return item.right.kind == "unknown" or item.left.kind in ("name", "unknown") or not item.text[0].isdigit()
