"""The metrics, highs and lows that a run of items names."""

from collections.abc import Iterable, Sequence
from datetime import date

from market_nlg.measures.windows import AllData, Calendar, On, Sessions, Trailing, Window
from market_nlg.reading.items import EDGE, Item
from market_nlg.reading.quantities import PRICE, Peak, Quantity, Term

PEAKS = ("peak", "extreme", "record")
NAMING = ("term", *PEAKS)
CHANGE = Term("change")
"""A change in the unit of its figure: percent, points or basis points."""
_VAGUE = ("price", "support", "resistance")
"""The terms that give way to any other beside them: "support at 92 (the 50-day average)" states the average."""
_PARAMETERS = ("first", "second", "third")


def terms_of(item: Item) -> tuple[Term, ...]:
    """A phrase may name several metrics, as "Bollinger bands" does, or one at several lengths."""
    if "terms" in item.fields:
        return item.fields["terms"]
    numbers = [item.fields[name].value for name in _PARAMETERS if name in item.fields]
    parameters = tuple(int(number) if number % 1 == 0 else number for number in numbers)
    parameters += (item.fields["per"],) if "per" in item.fields else ()
    choices = [(parameter,) for parameter in parameters] if "each" in item.fields and parameters else [parameters]
    return tuple(Term(metric, choice) for metric in item.fields["metric"].split() for choice in choices)


def most_specific(names: Iterable[Sequence[Term]]) -> tuple[Term, ...]:
    """What several names for one figure come to. A name that another narrows down is dropped."""
    choices = [tuple(terms) for terms in names if terms]
    choices = [terms for terms in choices if terms[0].metric not in _VAGUE] or choices[:1]
    kept = [terms for terms in choices if not any(_narrows(other, terms) for other in choices)]
    return tuple(dict.fromkeys(term for terms in kept for term in terms))


def _narrows(one: Sequence[Term], other: Sequence[Term]) -> bool:
    metrics, other_metrics = {term.metric for term in one}, {term.metric for term in other}
    if metrics == other_metrics:
        return bool(one[0].parameters) and not other[0].parameters
    return metrics < other_metrics or (other_metrics == {"macd"} and one[0].metric.startswith("macd_"))


def is_vague(terms: Sequence[Term]) -> bool:
    return all(term.metric in _VAGUE for term in terms)


def peak_of(item: Item) -> Peak:
    fields = item.fields
    basis = "close" if "closed" in fields else fields.get("basis", "")
    windows = (On(), *_windows(item)) if is_a_claim(item) and "near" not in fields else _windows(item)
    return Peak(int(fields.get("peak", item.sign)), basis, windows, "recent" in fields)


def is_a_claim(item: Item) -> bool:
    """ "Hit a 3-week high of 102" also claims the high. "Its 52-week high is 113" only names it."""
    return item.kind in ("extreme", "record") and item.role != "aside" and "previous" not in item.fields


def _windows(item: Item) -> tuple[Window, ...]:
    """The period of a "52-week high", a "2024 low" or a "record"."""
    fields = item.fields
    if item.kind == "record":
        return (AllData(),)
    if item.sense == "period":
        year = int(fields["year"].value) if "year" in fields else None
        return (Calendar("year", anchor=date(year, 1, 1) if year else None),)
    if "unit" not in fields:
        return ()
    count = fields["count"].value if "count" in fields else 1
    if fields["unit"] == "day":
        return Sessions(int(count)), Trailing(count, "day")
    if fields["unit"] == "week" and count == 52:
        return Trailing(count, "week"), Trailing(1, "year")
    return (Trailing(count, fields["unit"]),)


def quantity_of(names: Sequence[Item], terms: tuple[Term, ...] = (PRICE,)) -> Quantity:
    """What a run of terms and highs names. A high with no term beside it is one of `terms`."""
    peak = next((peak_of(item) for item in names if item.kind in PEAKS), None)
    own = most_specific(terms_of(item) for item in names if item.kind == "term")
    if peak and own and is_vague(own):
        own = (PRICE,)
    if peak and own == (Term("close"),):
        own, peak = (PRICE,), peak._replace(basis="close")
    return Quantity(own or terms, peak)


def names_before(figure: Item) -> list[Item]:
    """The terms and highs that stand straight before a figure, as in "the 50 SMA (March 20) is at"."""
    names: list[Item] = []
    item = figure.previous()
    while item.kind in NAMING or item.is_time or _is_passed_over(item, names):
        if item.kind in NAMING:
            if item.used and names:
                break
            names.append(item)
        item = item.previous()
    return names


def _is_passed_over(item: Item, names: list[Item]) -> bool:
    if item.kind in ("name", "stage") or (item.kind == "link" and item.sense == "of"):
        return True
    if item.kind == "join":
        return item.sense in ("colon", "dash") and not names if item.sense != "and" else _lists_terms(item, names)
    return item.kind == "link" and not names and item.previous().kind in NAMING and "for" in item.fields


def _lists_terms(join: Item, names: list[Item]) -> bool:
    return bool(names) and join.previous().kind == "term" and not join.previous().used


def names_after(figure: Item) -> list[Item]:
    """The terms and highs that tag a figure from behind: "$400 (10 EMA)", "$25 ATR" or "151.57: 50 SMA"."""
    item = figure.after or EDGE
    is_label = item.sense in ("colon", "dash") and figure.previous().kind == "edge"
    if item.kind != "open" and not is_label:
        item = figure.next("time", "stage")
        is_tag = item.kind in NAMING and item.role != "verb" and item.next().kind not in ("amount", "level")
        return [item] if is_tag and not item.bracketed > figure.bracketed and "tags" in item.fields else []
    names = []
    while item.after and item.kind != "close":
        item = item.after
        if item.kind in ("amount", "level", "relation"):
            return []
        if item.kind in NAMING:
            names.append(item)
    return names
