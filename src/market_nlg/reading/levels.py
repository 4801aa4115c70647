"""Reading a figure that is the value of something: a price, a high, an indicator or a volume."""

from collections.abc import Sequence

from market_nlg.measures.windows import On
from market_nlg.reading.focus import Focus
from market_nlg.reading.items import EDGE, FIGURES, NAMES, TIMES, Item
from market_nlg.reading.quantities import PRICE, RECENT, Certainty, Figure, Quantity, Term, When
from market_nlg.reading.terms import (
    GENERAL,
    PRICE_LINES,
    fits,
    is_a_claim,
    is_a_price,
    is_vague,
    names_after,
    names_before,
    peak_of,
    terms_among,
    terms_of,
)

_MOST_SKIPPED = 8
"""Past this many unknown words, a figure may no longer be about the head of its sentence."""


def read_level(item: Item, figure: Figure, focus: Focus, tag: Sequence[Item]) -> None:
    """`tag` holds the terms of the next cell, which may say what this cell's number is."""
    if item.kind == "amount":
        figure.sign = figure.sign or item.sign
        item.kind, item.fields = "level", item.fields | {"measure": item.unit, "sign": 0}
    if item.has("is_the_price"):  # "an ATR of $24 on a $412 stock"
        figure.stands_alone, figure.certainty = True, Certainty.LIKELY
        return
    other_end = range_partner(item)
    is_second = other_end is not EDGE and other_end is focus.last and other_end.figure is not None
    after = names_after(item if is_second or other_end is EDGE else other_end)
    if not after and item.next().kind == "edge" and is_vague(focus.context.terms):
        after = [name for name in tag if name.kind != "term" or not is_vague(terms_of(name))]
    names = [name for name in (*([] if is_second else names_before(item)), *after) if _can_name(name, item)]
    if names:
        figure.quantity = _named(item, names, focus, is_tagged=bool(after))
        for name in names:
            name.used |= not is_a_claim(name)
    else:
        figure.quantity = _implied(item, focus, is_second=is_second)
    _settle_peak(item, figure, names)
    if _is_a_width(item, figure):
        figure.quantity = Quantity((Term("price_range"),))
    figure.named = not is_a_price(terms_among(names)) or bool(figure.quantity.peak and names)
    figure.may_be_a_peak = _was_only_reached(item)
    if after and figure.named:
        _settle_tagged(item, figure)
    if figure.is_price:
        _settle_price(item, figure, focus, is_named=bool(names))
    if figure.stands_alone and item.has("touch") and item.scope.is_one_day:  # "after touching 94"
        item.scope = item.scope.at("intraday")
    if not figure.is_price:
        figure.certainty = _certainty(item, figure, focus, is_named=bool(names))
        if not names and _may_be_past(item):
            item.scope = item.scope.adding(RECENT)
    if item.has("may_be_a_sum"):  # "100 shares are worth $9,349"
        figure.certainty = Certainty.LIKELY
    if not names and _is_price_against_a_line(item, figure):
        item.scope = item.scope._replace(readings=item.scope.readings[:1])
        figure.certainty = Certainty.LIKELY
    elif _is_loose(item, figure, other_end):
        figure.certainty = Certainty.LOOSE


def _is_price_against_a_line(item: Item, figure: Figure) -> bool:
    """Whether it is one of "$412 vs $208" beside a moving average, where each must be the price or that average."""
    first, second = (item.previous(), item) if item.lead == "versus" else (item, item.next())
    is_a_pair = second.lead == "versus" and first.unit.isupper() and first.unit == second.unit
    has_a_line = any(term.metric in PRICE_LINES and term.parameters for term in figure.quantity.terms)
    return is_a_pair and has_a_line and second.right.kind in ("edge", "join", "close")


def _is_loose(item: Item, figure: Figure, other_end: Item) -> bool:
    """Whether it is a threshold, or one of two numbers that may be any values."""
    is_a_threshold = item.sign and item.role != "verb" and figure.named  # "an RSI above 70"
    is_one_of_a_pair = "versus" in (item.lead, item.next().lead) and not item.dated
    # The ends of a "52-week range" are a low and a high. Those of "RSI 68-78" may be any values.
    peak, is_a_range = figure.quantity.peak, item.has("range") or other_end.has("range")
    is_exact = is_a_range and peak and (peak.windows or peak.basis)
    is_undated = is_a_range and figure.quantity.terms != (PRICE,) and not item.scope.is_named
    return bool((other_end is not EDGE and not is_exact) or is_undated or is_a_threshold or is_one_of_a_pair)


def _is_a_width(item: Item, figure: Figure) -> bool:
    """Whether it is the one figure of "the day's range was 2.17"."""
    if not (item.has("range") and item.left.kind == "copula" and figure.quantity.terms == (PRICE,)):
        return False
    return not any(other.kind in FIGURES and other.start > item.start for other in item.sentence())


def _can_name(name: Item, figure: Item) -> bool:
    return name.kind != "term" or any(fits(term, figure.unit) for term in terms_of(name))


def _was_only_reached(item: Item) -> bool:
    """Whether it is that of "climbed to 105", with no amount or "closed" to make it the close."""
    verbs = [other for other in item.earlier_in_group() if other.kind in ("direction", "phase", "amount")]
    is_a_past_move = len(verbs) == 1 and verbs[0].kind == "direction" and (verbs[0].past or verbs[0].is_gerund)
    return item.lead == "to" and is_a_past_move


def _may_be_past(item: Item) -> bool:
    """Whether it is that of "the RSI dipped to 30", which need not be about today."""
    has_moved = (item.lead == "to" or item.has("touch")) and any(other.past for other in item.earlier_in_group())
    return has_moved and not (item.dated or item.scope.is_named)


def _settle_tagged(item: Item, figure: Figure) -> None:
    """In "a break above 187.50 (10 EMA)" the figure is the average itself, and may be today's whatever is beside it."""
    item.fields["sign"] = 0
    if not figure.quantity.peak and (item.scope.readings == (RECENT,) or not item.scope.is_one_day):
        item.scope = item.scope.adding(When())


def range_partner(item: Item) -> Item:
    """The other end of "295-308", or the edge."""
    before = item.left.left if item.left.sense == "dash" else item.left
    after = item.right.right if item.right.sense == "dash" else item.right
    for other, second in ((before, item), (after, after)):
        is_bare = not (second.lead or second.sign or second.has("signed"))
        is_a_value = other.kind in FIGURES and not other.has("direction")
        if is_a_value and is_bare and len({item.unit, other.unit} - {""}) <= 1:
            return other
    return EDGE


def _named(item: Item, names: list[Item], focus: Focus, *, is_tagged: bool) -> Quantity:
    quantity = focus.named_by(names)
    if quantity.peak and not (focus.head or terms_among(names) or focus.context.is_cell):  # a heading only suggests
        return quantity._replace(terms=(PRICE, *(t for t in quantity.terms if t != PRICE and fits(t, item.unit))))
    is_a_line = focus.head and focus.head[0].metric in PRICE_LINES and not focus.last
    if is_a_line and is_vague(quantity.terms) and quantity.terms != (PRICE,) and names[0].previous().kind == "unknown":
        return Quantity(focus.head)  # "the 50 SMA provides support at 92"
    is_an_object = focus.head and not any(name.leads for name in names) and not is_tagged and not quantity.peak
    # In "the EMA is near the price at 88" and "touched the band on 5 May (171)", the figure may be the head's.
    may_be_the_heads = item.lead == "at" or item.previous().kind in TIMES or item.next().lead == "versus"
    if is_an_object and may_be_the_heads and not item.has("is"):
        return quantity._replace(terms=tuple(dict.fromkeys(quantity.terms + focus.head)))
    return quantity


def _implied(item: Item, focus: Focus, *, is_second: bool) -> Quantity:
    """The quantity of a figure that has no name beside it."""
    last = focus.last.figure if focus.last else None
    if focus.last and last and last.form == "level" and (is_second or focus.last.has("range")):
        peak = last.quantity.peak
        return last.quantity._replace(peak=peak._replace(sign=1)) if peak and focus.last.has("range") else last.quantity
    terms = focus.terms or (PRICE,)
    if item.unit == "shares" and item.left.kind == "copula" and terms == (PRICE,):  # "it traded 2 million shares"
        return Quantity((Term("volume"),))
    if terms == (PRICE,) and not focus.skipped and item.previous().kind in ("direction", "phase", "amount"):
        return Quantity()
    if focus.near and not focus.near.peak and item.lead not in ("to", "from"):
        terms += focus.near.terms
    if "versus" in (item.lead, item.next().lead):
        is_a_volume = terms[0].metric in ("volume", "average_volume")
        terms += (Term("volume"), Term("average_volume")) if is_a_volume else (*focus.context.terms, PRICE)
    peak = focus.context.peak if not (focus.head or focus.skipped) else None
    return Quantity(tuple(term for term in dict.fromkeys(terms) if fits(term, item.unit)) or (PRICE,), peak)


def _settle_peak(item: Item, figure: Figure, names: list[Item]) -> None:
    """A range's first figure is its low. A high that is only a label is the day's, where "a high of" may be any."""
    peak = peak_of(item) if item.has("peak") else figure.quantity.peak  # "as high as" is a peak itself
    if peak is None:
        return
    if peak.sign == 0:
        peak, item.fields["range"] = peak._replace(sign=-1), True
    is_a_label = not item.has("peak") and (not names or item.previous().sense == "colon" or item.left.kind == "copula")
    is_the_periods = any(name.left.kind in TIMES for name in names)  # "the December high"
    is_the_sessions = _is_the_sessions(item, names)
    if is_the_sessions and not (peak.basis or peak.windows or is_the_periods):
        peak = peak._replace(basis="intraday")  # The close is told beside it, and so cannot stand for it.
    has_its_time = peak.basis == "intraday" or peak.windows or is_a_label or is_the_periods
    is_recent = peak.recent or not (has_its_time or is_the_sessions)
    if item.dated and item.scope.is_one_day and len(item.scope.readings) == 1:
        is_recent = is_recent and item.scope.within is not None
        if peak.windows and On() not in peak.windows and item.next("join").kind == "time":  # "96.63, set on 17 May"
            item.scope = item.scope._replace(within=peak.windows[0])
    figure.quantity = figure.quantity._replace(peak=peak._replace(recent=is_recent))


def _is_the_sessions(item: Item, names: list[Item]) -> bool:
    """Whether a high is told with one session's other prices: "closed at 54.03, with a high of 54.41"."""
    if not names or not item.scope.is_one_day or RECENT in item.scope.readings:
        return False
    others = list(item.sentence())
    times = [other for other in others if other.kind in TIMES]
    if not all(time.scope.is_one_day for time in times) or any(other.lead == "from" for other in others):
        return False
    lead = names[-1].previous()
    is_listed = lead.kind in ("edge", "join") or lead.sense == "as"
    if names[-1].has("touch") or not is_listed:  # "it reached a high of 96 and closed at 93" may span weeks
        return names[-1].has("touch") and any(time.kind == "time" for time in times)
    return any(
        other.kind == "phase" or other.sense == "open" or other.fields.get("metric") in ("open", "close")
        for other in others
    )


def _settle_price(item: Item, figure: Figure, focus: Focus, *, is_named: bool) -> None:
    """A bare price needs a subject and a verb, unless its label or its date says what it is."""
    before = item.previous(*TIMES, "stage")
    has_a_label = is_named or (not focus.head and focus.context.terms == (PRICE,))
    has_no_subject = focus.skipped or not focus.head or _follows_a_gerund(item)
    # The second of "fell to 184 on January 2 and 180 on January 4".
    is_listed = before.sense == "and" and before.previous(*TIMES) is focus.last and item.dated and bool(focus.head)
    if before.kind == "edge" and item.lead == "at" and item.next("join").kind in NAMES:  # "At 93.49, Acme is..."
        figure.stands_alone, item.owner = True, item.next("join").owner
    elif is_listed or (has_a_label and before.kind not in ("direction", "phase", "amount")):
        figure.stands_alone = True
    else:
        figure.stands_alone = bool(has_no_subject) and not focus.foreign and _is_a_price_of_the_owner(item, focus)
    is_bare = before.kind in ("edge", "join") and not (focus.head or focus.last or item.lead or item.sign)
    if is_bare and not figure.stands_alone:
        item.problem = "the text does not say what it measures"


def _follows_a_gerund(item: Item) -> bool:
    """As in "after climbing to 2,719", which has no subject of its own."""
    verb = item if item.has("touch") else item.previous("stage")
    return verb.is_gerund and verb.previous("stage", "day").opens_clause


def _is_a_price_of_the_owner(item: Item, focus: Focus) -> bool:
    """Whether it is a price although words before it are unknown: "then rebounded in a V to $428 on Feb 25"."""
    if item.owner is None or item.sign:
        return False
    before = item.previous(*TIMES, "stage", "join")
    follows_a_move = (
        before.kind in ("direction", "path", "phase", "scope") or before.figure is not None or item.has("touch")
    )
    follows_a_move |= item.dated and (before.has("moving") or before.fields.get("metric") == "drawdown")
    if item.owner.kind == "index":
        return bool(focus.head) and (follows_a_move or focus.keeps_topic) and item.unit in ("", "points", "JPY")
    is_money = item.unit.isupper() and item.lead != "of"
    is_a_plain_verb = before.kind == "unknown" and before.previous().kind in ("edge", "join", "colour", *NAMES)
    return is_money and (follows_a_move or (item.scope.is_named and (is_a_plain_verb or item.bracketed)))


def _certainty(item: Item, figure: Figure, focus: Focus, *, is_named: bool) -> Certainty:
    is_general = figure.quantity.terms[0].metric in GENERAL
    if is_general and is_named and (focus.foreign or (focus.skipped and not focus.head)):
        return Certainty.LIKELY if item.dated else Certainty.LOOSE
    if is_named:
        return Certainty.LIKELY if item.right.kind == "unknown" else Certainty.EXACT
    follows_unknown = item.previous().kind == "unknown" and not (
        item.lead or item.has("qualifier") or item.left.kind == "open"
    )
    label = item.previous().previous() if item.previous().sense == "colon" else EDGE
    follows_unknown |= label.kind == "unknown" and not label.has("familiar")
    is_far = focus.skipped > (_MOST_SKIPPED if focus.head else 2) and not item.dated
    is_far &= not (item.left.kind == "amount" and item.left.figure is not None)  # 784円高の6万8308円
    if follows_unknown or is_far or (focus.foreign and not item.dated) or not (focus.head or focus.context.understood):
        return Certainty.LOOSE
    is_undated_price = figure.quantity == Quantity() and focus.skipped and not item.scope.is_named
    if is_undated_price and item.owner and item.owner.kind != "index":
        item.scope = item.scope.adding(RECENT)
    is_only_suggested = not focus.head and item.previous().kind not in ("edge", "join", *TIMES)
    is_crowded = focus.skipped or focus.last or item.right.kind == "unknown"
    return Certainty.LIKELY if is_crowded or is_only_suggested else Certainty.EXACT
