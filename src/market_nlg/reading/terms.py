"""The metrics, highs and lows that a run of items names."""

from collections.abc import Iterable, Sequence
from datetime import date

from market_nlg.measures.engine import METRICS
from market_nlg.measures.windows import AllData, Calendar, On, Sessions, Trailing, Window
from market_nlg.reading.items import EDGE, FIGURES, NAMES, NAMING, PEAKS, TIMES, Item
from market_nlg.reading.quantities import PRESENT, PRICE, Peak, Quantity, Term

CHANGE = Term("change")
"""A change in the unit of its figure: percent, points or basis points."""
IN_PERCENT = ("change", *(name for name, metric in METRICS.items() if metric.unit == "pct"))
GENERAL = ("price", "close", "open", "previous_close", "volume", "average_volume", *IN_PERCENT)
"""Metrics that any other thing may have too, so that unknown words beside them may change the subject."""
PRICE_LINES = ("sma", "ema", "vwma", "bollinger_upper", "bollinger_middle", "bollinger_lower")
"""The indicators that are drawn on the price's own scale."""
_VAGUE = ("support", "resistance", "price")
"""Each gives way to any other beside it: "support at 92 (the 50-day average)" states the average."""
_PARAMETERS = ("first", "second", "third")


def terms_of(item: Item) -> tuple[Term, ...]:
    """A phrase may name several metrics, as "Bollinger bands" does, or one at several lengths."""
    if item.has("terms"):
        return item.fields["terms"]
    numbers = [item.fields[name].value for name in _PARAMETERS if item.has(name)]
    parameters = tuple(int(number) if number % 1 == 0 else number for number in numbers)
    parameters += (item.fields["per"],) if item.has("per") else ()
    choices = [(parameter,) for parameter in parameters] if item.has("each") and parameters else [parameters]
    return tuple(Term(metric, choice) for metric in item.fields["metric"].split() for choice in choices)


def terms_among(items: Iterable[Item]) -> tuple[Term, ...]:
    return most_specific(terms_of(item) for item in items if item.kind == "term")


def most_specific(names: Iterable[Sequence[Term]]) -> tuple[Term, ...]:
    """What several names for one figure come to. A name that another narrows down is dropped."""
    choices = [tuple(terms) for terms in names if terms]
    if all(map(is_vague, choices)):
        return min(choices, key=lambda terms: _VAGUE.index(terms[0].metric), default=())
    choices = [terms for terms in choices if not is_vague(terms)]
    kept = [terms for terms in choices if not any(_narrows(other, terms) for other in choices)]
    return tuple(dict.fromkeys(term for terms in kept for term in terms))


def _narrows(one: Sequence[Term], other: Sequence[Term]) -> bool:
    metrics, other_metrics = {term.metric for term in one}, {term.metric for term in other}
    if metrics == other_metrics:
        return bool(one[0].parameters) and not other[0].parameters
    if metrics == {"bollinger_middle"} and tuple(other) == (Term("sma"),):  # "the middle band (SMA)"
        return True
    return metrics < other_metrics or (other_metrics == {"macd"} and one[0].metric.startswith("macd_"))


def is_vague(terms: Sequence[Term]) -> bool:
    return all(term.metric in _VAGUE for term in terms)


def is_a_price(terms: Sequence[Term]) -> bool:
    return all(term.metric in (*_VAGUE, "close") for term in terms)


def fits(term: Term, unit: str) -> bool:
    """Whether a figure in that unit can be a value of the term."""
    if unit == "pct":
        return term.metric in IN_PERCENT or term == PRICE
    if unit in ("shares", "lots"):
        return "volume" in term.metric
    is_money = unit.isupper()
    return term.metric not in IN_PERCENT and not (
        is_money and term.metric.startswith(("rsi", "stoch", "kdj", "volume"))
    )


def is_a_claim(item: Item) -> bool:
    """In "hit a 3-week high of 102" the high is a claim too. In "its 52-week high is 113" it is only a name."""
    return item.kind in ("extreme", "record") and item.role != "aside" and not item.has("previous")


def peak_of(item: Item) -> Peak:
    basis = "close" if item.has("closed") else item.fields.get("basis", "")
    windows = (On(), *_windows(item)) if is_a_claim(item) and not item.has("near") else _windows(item)
    if item.has("of_many") and not (item.scope.is_named or item.dated or windows or basis == "intraday"):
        # With no time, "the highest price" is the day's or the history's. One day has no "highest close".
        windows = (*([] if basis == "close" else [On()]), AllData(), Trailing(1, "year"))
    return Peak(int(item.fields.get("peak", item.sign)), basis, windows, item.has("recent"))


def _windows(item: Item) -> tuple[Window, ...]:
    """The period of a "52-week high", a "2024 low" or a "record"."""
    fields = item.fields
    if item.kind == "record":
        return (AllData(),)
    if item.sense == "period":
        return (Calendar("year", anchor=date(int(fields["year"].value), 1, 1) if item.has("year") else None),)
    if not item.has("unit"):
        return ()
    count, unit = fields["count"].value if item.has("count") else 1, fields["unit"]
    if unit == "day":
        return Sessions(int(count)), Trailing(count, unit)
    return (Trailing(count, unit), Trailing(1, "year")) if (count, unit) == (52, "week") else (Trailing(count, unit),)


def quantity_of(names: Sequence[Item], terms: tuple[Term, ...] = (PRICE,)) -> Quantity:
    """What a run of terms and highs names. A high with no term beside it is one of `terms`."""
    peak, own = next((peak_of(item) for item in names if item.kind in PEAKS), None), terms_among(names)
    if peak and own and is_a_price(own):
        return Quantity((PRICE,), peak._replace(basis="close") if own[0].metric == "close" else peak)
    return Quantity(own or ((PRICE,) if peak and peak.basis else terms), peak)


def names_before(figure: Item) -> list[Item]:
    """The terms and highs that stand straight before a figure, as in "the 50 SMA (March 20) is at"."""
    names: list[Item] = []
    item = figure.previous()
    while item.kind in (*NAMING, *TIMES) or _is_passed_over(item, names):
        if item.kind in NAMING:
            if item.used and (names or item.previous("time").kind in FIGURES):
                break  # it is an earlier figure's
            names.append(item)
        item = item.previous()
    return names


def _is_passed_over(item: Item, names: list[Item]) -> bool:
    if item.kind in ("name", "stage") or item.sense == "of":
        return True
    if item.kind == "join" and item.sense == "and":  # "the upper and lower bands"
        return bool(names) and item.previous().kind == "term" and not item.previous().used
    if item.kind == "join":
        return item.sense in ("colon", "dash", "space") and not names
    return item.has("for") and item.next().kind in NAMES  # "the RSI for Acme is"


def names_after(figure: Item) -> list[Item]:
    """The terms and highs that tag a figure from behind: "$400 (10 EMA)", "$25 ATR" or "151.57: 50 SMA"."""
    item = figure.right
    is_a_label = item.sense in ("colon", "dash") and figure.previous().kind == "edge"
    if item.kind != "open" and not is_a_label:
        item = figure.next("time", "stage")
        is_a_tag = item.kind in NAMING and item.has("tags") and item.bracketed <= figure.bracketed
        return (
            [item]
            if is_a_tag and not item.past and item.next().kind not in FIGURES and item.right.kind != "unknown"
            else []
        )
    inside = []
    while item.after and item.kind != "close":
        item = item.right
        inside.append(item)
    if any(each.kind in (*FIGURES, "relation") for each in inside):
        return []
    names: list[Item] = []
    for each in inside:
        if each.kind == "join" and not is_a_price(terms_among(names)) and each.next().kind != "term":
            break  # "(lower band / February low)"
        names += [each] if each.kind in NAMING else []
    return names


def names_from(item: Item) -> list[Item]:
    """The terms and highs from an item on: "its 5-day and 20-day averages", "the January closing high"."""
    names = []
    while item.kind in NAMING and item.role != "verb":
        names.append(item)
        following = item.next()
        is_listed = following.sense == "and" and following.next().kind == "term"
        if is_listed and following.next().next().kind not in (*FIGURES, "relation"):
            following = following.next()
        item = following if following.bracketed <= item.bracketed else EDGE
    return names


def settle_terms(sentence: list[Item], nearby: Sequence[Term]) -> None:
    """Decides which items are terms. "Signal" is one only beside the MACD, and "the price of oil" is not."""
    named = [term for item in sentence if item.kind == "term" and not item.has("needs") for term in terms_of(item)]
    for item in sentence:
        if item.text.lower() == item.fields.get("noun") and _is_a_noun(item):
            item.kind, item.fields = "term", {"metric": item.fields["noun"], "tags": "yes", "subject": "owner"}
        elif item.kind == "time" and (average := _average_named_by(item, nearby)):
            for other in sentence:
                other.scope = other.scope if other.scope.is_one_day else PRESENT
            item.kind, item.fields = "term", {"terms": (average,)}
        elif item.has("band") and _labels_a_band(item, (*named, *nearby)):
            item.kind, item.fields = "term", {"metric": item.fields["band"]}
        elif item.kind == "path" and item.sense == "session" and item.next().kind == "level":
            item.kind, item.fields = "peak", {"sign": item.sign, "basis": "intraday"}
        elif item.kind in ("term", "peak"):
            needed = item.fields.get("needs", "")
            is_alone = needed and not any(term.metric.startswith(needed) for term in (*named, *nearby))
            is_multiplied = item.left.unit == "times" and item.left.fields["number"].value != 1
            is_a_multiple = is_multiplied and item.fields.get("metric") == "atr"  # "2x ATR"
            item.kind = "unknown" if is_alone or is_a_multiple or _is_anothers(item) else item.kind


def _average_named_by(label: Item, nearby: Sequence[Term]) -> Term | None:
    """Under "Moving averages", the label "50-day" is an average and no period."""
    time = label.fields["time"]
    is_a_label = time.length and label.previous() is EDGE and (label.next() is EDGE or label.next().sense == "colon")
    lengths = [window.count for window in (time.window, time.alternative) if isinstance(window, Sessions)]
    if not (is_a_label and lengths and nearby and nearby[0] in (Term("sma"), Term("ema"))):
        return None
    return Term(nearby[0].metric, (lengths[0],))


def _labels_a_band(word: Item, terms: Sequence[Term]) -> bool:
    """Whether "lower" is that of "upper 265, lower 238", and no direction."""
    is_a_label = word.previous().kind in ("edge", "join") and word.next("join").kind in ("level", "edge")
    return is_a_label and any(term.metric.startswith("bollinger") for term in terms)


def _is_a_noun(word: Item) -> bool:
    """Whether "close" is that of "Close: 412" or "the Jan 28 close", and no verb."""
    following = word.right
    has_its_value = following.kind == "level" and following.lead in ("", "of")
    stands_alone = following.kind in ("edge", "close", "open", "copula", "join", "time") or following.role == "verb"
    follows_a_subject = word.previous().kind in NAMES and not word.previous().text.endswith(("'s", "’s"))
    return not (follows_a_subject or word.is_modified) and (has_its_value or stands_alone or word.left.kind in FIGURES)


def _is_anothers(name: Item) -> bool:
    """Whether unknown words may make a term another thing's: "oil prices", "the RSI of the sector"."""
    following = name.right
    is_general = name.kind == "peak" or name.fields["metric"] in GENERAL
    if (
        following.kind == "link"
        and (following.sense == "of" or following.has("for"))
        and following.next().kind == "unknown"
    ):
        return is_general or following.next().next().kind != "unknown"
    if not is_general or not name.text.isascii():
        return False
    is_a_verb = name.has("touch") or name.has("recent") or name.past
    qualifies_a_noun = (
        following.kind == "unknown" and following.text.islower() and not following.text.endswith(("s", "ed"))
    )
    return (name.is_modified and not is_a_verb) or (name.kind == "term" and qualifies_a_noun)
