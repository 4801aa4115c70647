"""Reading a figure that sets two values against each other: a change, a distance or a ratio."""

from market_nlg.reading.focus import Focus
from market_nlg.reading.items import EDGE, FIGURES, NAMES, PEAKS, TIMES, Item
from market_nlg.reading.levels import range_partner
from market_nlg.reading.quantities import PRICE, Certainty, Figure, Quantity, Term
from market_nlg.reading.terms import (
    CHANGE,
    IN_PERCENT,
    PRICE_LINES,
    is_a_price,
    is_vague,
    names_after,
    names_before,
    names_from,
    terms_among,
    terms_of,
)

_NO_REFERENCE = "what it is measured from was not understood"
_VOLUME = (Term("volume"),)
_INEXACT = ("sma", "ema", "cost", "other", "support", "resistance")


def is_change(item: Item, focus: Focus) -> bool:
    if item.unit in ("bp", "pp") or item.has("direction") or item.right.has("restates") or item.lead == "by":
        return True
    names = names_before(item) or names_after(item)
    if item.lead not in ("", "of") or item.sense not in ("", "of"):
        return item.lead == "at" and CHANGE in terms_among(names)  # "its return stands at 9%"
    if any(name.kind in PEAKS for name in names) or (focus.last and focus.last.has("range")):
        return False
    terms = terms_among(names) or focus.terms
    if CHANGE in terms:
        return True
    if item.unit == "pct":
        return not any(term.metric in IN_PERCENT for term in terms)
    if names_after(item):
        return False
    before, following = item.previous("stage", "size"), item.next()
    follows_a_verb = before.kind == "direction" and not item.bracketed and (is_a_price(terms) or before.role != "state")
    precedes_its_way = following.kind == "direction" and following.role == "state" and not following.bracketed
    precedes_its_way &= following.text.isascii()  # in Chinese, what comes before a verb is where it starts from
    is_restated = _restated(item).unit == "pct" or (before.sense == "or" and before.previous("join").kind == "amount")
    is_in_brackets = before.kind == "amount" and item.bracketed and not before.bracketed  # "+0.8% ($0.78)"
    return (
        follows_a_verb or precedes_its_way or is_restated or is_in_brackets or (item.has("signed") and is_vague(terms))
    )


def _restated(item: Item) -> Item:
    """The second figure of "12 points, or 1%", or else the item itself."""
    link = item.next()
    link = link.next() if link.sense == "comma" else link
    return link.next() if link.sense == "or" and link.next().kind in FIGURES else item


def direction_word(amount: Item) -> Item | None:
    """The word that says which way an amount went: one straight after it, or the nearest before it."""
    if amount.right.has("restates"):
        return amount.right
    following = _restated(amount).next("size")
    if following.sense == "comma" and following.next().role == "state" and following.next().next().unit != "pct":
        earlier = any(item.kind == "direction" for item in amount.earlier_in_group())
        following = following if earlier else following.next()  # "ended 24 points, or 1.8%, lower"
    if following.kind == "direction" and not following.bracketed and following.next().kind != "amount":
        return following
    return next((item for item in amount.earlier_in_group() if item.kind == "direction"), None)


def read_change(item: Item, figure: Figure, focus: Focus) -> None:
    _make_amount(item)
    word, names = (
        direction_word(item),
        [name for name in names_before(item) or names_after(item) if name.kind == "term"],
    )
    if item.unit == "points" and (focus.context.in_percent or any(name.has("in_percent") for name in names)):
        item.fields = item.fields | {"measure": "pct"}
    figure.form, figure.sign = "change", figure.sign or item.sign or (word.sign if word else 0)
    figure.direction = (word.start, word.end) if word else None
    terms = terms_among(names) or focus.terms
    lines = tuple(term for term in terms if term != CHANGE and not is_a_price([term]))
    last = focus.last.figure if focus.last else None

    if not word and last and last.form == "distance":  # "above the 50 SMA by $5 (1.2%)"
        _set_distance(figure, last.quantity, last.reference, figure.sign or last.sign)
    elif (
        not word
        and not figure.sign
        and CHANGE not in terms
        and focus.near
        and focus.near.terms[0].metric != "atr"
        and not any(term.metric == "atr" for term in lines)
    ):
        _set_distance(figure, Quantity(focus.line), focus.near, 0)
        figure.certainty = Certainty.LIKELY if item.lead == "by" else Certainty.LOOSE
    elif not word and not figure.sign and item.unit == "pct" and any(term.metric == "atr" for term in lines):
        figure.form, figure.quantity, figure.reference = "ratio", Quantity(lines), Quantity()
        figure.certainty = Certainty.LIKELY if range_partner(item) is EDGE and focus.last else Certainty.LOOSE
    elif lines:
        figure.quantity = Quantity(lines)
        figure.certainty = Certainty.EXACT if word and not focus.skipped else Certainty.LOOSE
        _use(*names, word)
    elif CHANGE in terms or (focus.context.is_cell and not focus.head and focus.context.carried.scope.is_named):
        figure.quantity, figure.sign = Quantity((CHANGE,)), figure.sign or 1
        figure.certainty = Certainty.EXACT if names or focus.context.understood else Certainty.LOOSE
        _use(*names)
    elif _is_a_move_of_the_head(item, word, focus):
        figure.stands_alone, figure.certainty = True, Certainty.LIKELY
        _use(word if word and (word.role != "verb" or word.is_gerund) else None)


def _is_a_move_of_the_head(item: Item, word: Item | None, focus: Focus) -> bool:
    """Whether it is the head's move although it has no verb of the head's, as in "the Dow managed a 2% gain".

    Only for an index, since a company has sales and profits that move too.
    """
    if word and word.is_gerund and word.previous().opens_clause and item.dated:  # "after falling 1% in May"
        return focus.head == (PRICE,) and not (focus.skipped or focus.foreign)
    if word and word.right.has("from_close"):  # "a 2% increase from the previous close"
        return bool(focus.head) and is_a_price(focus.head) and not focus.foreign and item.left.kind == "filler"
    if not (focus.head and item.owner and item.owner.kind == "index") or focus.foreign:
        return False
    if focus.keeps_topic:
        opens_a_clause = item.left.kind == "join" and not focus.has_another_topic
        return focus.skipped > 0 and (item.left.kind in ("filler", "copula") or opens_a_clause)
    is_a_noun = word is not None and word.start > item.start and item.left.kind == "filler"
    return (
        word is not None
        and (focus.skipped > 0 or is_a_noun)
        and word.previous().kind != "unknown"
        and word.right.kind != "unknown"
    )


def _set_distance(figure: Figure, quantity: Quantity, reference: Quantity | None, sign: int) -> None:
    figure.form, figure.quantity, figure.reference, figure.sign = "distance", quantity, reference, sign
    figure.certainty = Certainty.LIKELY


def read_distance(item: Item, figure: Figure, focus: Focus) -> bool:
    """Reads "8% below its 52-week high" or "up 48% from its low". False if the figure is no distance."""
    if _is_a_cells_gap(item, focus):
        _make_amount(item)
        # A bare "distance" does not say which way round it is measured.
        sign = item.sign if focus.context.gap_is_signed else 0
        _set_distance(figure, Quantity(), Quantity(focus.context.terms), sign)
        return True
    link, word = _restated(item).next(), direction_word(item)
    link = link.next() if link is word else link  # "54% higher from its low"
    if link.has("is_a_base") and item.kind == "amount":  # "2% off its lows"
        item.problem = _NO_REFERENCE
        return True
    word = item if item.has("direction") else word
    is_a_size = item.kind == "amount" or (
        not item.lead and not item.sign and (word is not None or _precedes_a_side(item))
    )
    if not is_a_size:
        return False
    reference: Quantity | None
    if item.fields.get("form") == "distance":  # in 较最高价低8% the reference comes first
        link, reference = item, focus.near or Quantity(focus.head)
    elif link.kind == "level" and link.sense == "beyond" and not word:
        reference = Quantity(given=link.match.slots["number"])
    elif word and (names := _base_before(word)):
        link, reference = word, _reference(names, focus)
    elif link.kind in PEAKS and (link.has("previous") or (link.has("short") and not word)):
        reference = _reference([link], focus)
    elif (
        link.kind == "relation"
        or link.sense in ("from", "versus")
        or (link.has("since") and link.next("time").kind in PEAKS)
    ):
        reference = _reference(names_from(link.next("time")), focus)
        if reference is None and link.kind == "relation":
            reference = _implied_reference(link, focus)
            item.problem = "" if reference else _NO_REFERENCE
    else:
        return False
    if reference is None or not reference.terms:
        return bool(item.problem)

    way = link if link.kind in ("relation", *FIGURES) else word
    _make_amount(item)
    figure.form, figure.reference, figure.sign = "distance", reference, way.sign if way else item.sign
    figure.direction = (way.start, way.end) if way and way is not item else None
    figure.quantity = _compared(reference, focus)
    is_unclear = focus.foreign or figure.quantity == reference
    figure.certainty = (
        Certainty.LOOSE
        if is_unclear
        else Certainty.LIKELY
        if focus.skipped or item.left.kind == "term"
        else Certainty.EXACT
    )
    item.scope = item.scope._replace(open_ended=item.scope.readings[0].stage == "intraday")
    _use(*(each for each in (word, link) if each and each.kind not in FIGURES))
    return True


def _is_a_cells_gap(item: Item, focus: Focus) -> bool:
    """Whether it is that of "| 50 SMA | +4.1% |" under "Price vs. SMA"."""
    is_alone = item.previous() is EDGE and item.next() is EDGE and (item.unit == "pct" or item.has("signed"))
    has_a_line = any(term.metric in PRICE_LINES for term in focus.context.terms)
    return is_alone and has_a_line and focus.context.is_a_gap


def _precedes_a_side(item: Item) -> bool:
    """Whether it is the 20 of "is $20 below its average", and not the 93 of "Price: 93, well below its average"."""
    side = _restated(item).right
    is_a_side = (side.kind == "relation" and not side.has("well")) or side.has("short")
    return is_a_side and item.previous().sense != "colon"


def _base_before(direction: Item) -> list[Item]:
    """The high or the line that comes before the verb, in 较52周高点下跌 and 最高値から下落."""
    last = direction.previous("amount")
    if last.has("ends_an_origin"):
        marker, names = last, names_before(last)
    else:
        names = names_before(direction)
        marker = names[-1].previous(*TIMES) if names else EDGE
    if not (names and (marker is last or marker.has("object"))):
        return []
    _use(marker)
    return names


def _implied_reference(relation: Item, focus: Focus) -> Quantity | None:
    """What "8% below" is below, where the text does not go on to say."""
    time = relation.next()
    if time.sense == "now":
        return Quantity()
    if time.kind == "time" and time.scope.is_named and time.next().kind in ("edge", "join"):  # "higher than in May"
        return Quantity(scope=time.scope)
    if relation.next().kind not in ("edge", "join"):
        return None
    return focus.near or (None if is_vague(focus.context.terms) else Quantity(focus.context.terms))


def _compared(reference: Quantity, focus: Focus) -> Quantity:
    """What is set against a reference: the head, or the last figure in "support at 92, 2% below the price"."""
    is_the_price = (
        is_a_price(reference.terms) and not reference.peak and reference.given is None and not reference.scope
    )
    if is_the_price and focus.last and focus.last.figure and focus.last.figure.form == "level":
        return Quantity(given=focus.last.match.slots["number"])
    terms = focus.line if focus.head or is_the_price else (PRICE,)
    return Quantity(terms if terms != reference.terms or reference.peak else (PRICE,))


def _reference(names: list[Item], focus: Focus) -> Quantity | None:
    if not names or any(name.kind == "peak" and not name.sign for name in names):
        return None
    _use(*names)
    quantity, value = focus.named_by(names), names[-1].next("time")
    has_a_value = value.kind == "level" and value.lead in ("of", "at", "")
    if quantity.terms[0].metric == "cost":
        return Quantity(given=value.match.slots["number"]) if has_a_value else None
    dated = value if has_a_value and value.dated else names[0]
    has_its_own_time = dated.scope.is_named and (quantity.peak or is_a_price(quantity.terms))
    return quantity._replace(scope=dated.scope if has_its_own_time else None)


def read_ratio(item: Item, figure: Figure, focus: Focus) -> None:
    """Reads "2.1 times its 20-day average", or "the ATR is 5% of the price"."""
    names = names_from(item.next("time")) if item.text.isascii() else names_before(item)[:1]  # 均量的2倍
    reference = _reference(names, focus) or focus.near
    terms = _VOLUME if reference and reference.terms[0].metric == "average_volume" else focus.terms
    if reference is None or not terms or reference.terms == terms:
        item.problem = "the text does not say what it measures"
        return
    figure.form, figure.quantity, figure.reference = "ratio", Quantity(terms), reference
    figure.certainty = (
        Certainty.EXACT if terms == _VOLUME else Certainty.LIKELY if terms[0].metric == "atr" else Certainty.LOOSE
    )


def read_comparison(relation: Item, focus: Focus) -> None:
    """Reads "the price is above its 50-day average", which has no number of its own."""
    names = names_from(relation.next())
    is_plain = focus.head and not focus.skipped and relation.previous(*TIMES).kind in (*NAMES, "term", "phase", "join")
    if not (names and is_plain) or any(name.kind != "term" for name in names):
        return
    terms = tuple(term for name in names for term in focus.named_by([name]).terms)
    # "The bands" and "the average" name no one line.
    is_one_line = all(len(terms_of(name)) == 1 or name.has("each") for name in names)
    is_exact = all(term.parameters or term.metric not in _INEXACT for term in terms)
    if is_one_line and is_exact:
        figure = Figure("crossing" if relation.sense == "cross" else "side", relation.start, names[-1].end)
        figure.quantity, figure.reference, figure.sign = Quantity(focus.line), Quantity(terms), relation.sign
        relation.figure = figure
        _use(*names)


def _make_amount(item: Item) -> None:
    if item.kind == "level":
        item.kind, item.fields = "amount", {"measure": "points"} | item.fields | {"sense": ""}


def _use(*items: Item | None) -> None:
    for item in filter(None, items):
        item.used = True
