"""Working out what each number of a sentence measures: from the words beside it, its clause, and then its labels."""

from collections.abc import Sequence

from market_nlg.reading.doubts import NEGATED, PLAN
from market_nlg.reading.items import EDGE, FIGURES, NAMES, Item
from market_nlg.reading.labels import Context
from market_nlg.reading.quantities import PRICE, Certainty, Figure, Quantity, Term
from market_nlg.reading.scopes import RECENT
from market_nlg.reading.terms import (
    CHANGE,
    NAMING,
    PEAKS,
    is_a_claim,
    is_vague,
    most_specific,
    names_after,
    names_before,
    peak_of,
    quantity_of,
    terms_of,
)

_IN_PERCENT = (
    *("change", "total_return", "volatility", "daily_volatility", "drawdown", "best", "worst", "turnover"),
    *("median_move", "bias"),
)
_GENERAL = (
    "price",
    "close",
    "open",
    "previous_close",
    "volume",
    "average_volume",
    *_IN_PERCENT,
    "support",
    "resistance",
)
"""Terms that any other thing may have too, so that unknown words beside them may change the subject."""
_THE_PRICE = Quantity()
_NO_METRIC = "the text does not say what it measures"


class FigureReader:
    """Reads a passage's sentences in turn."""

    def __init__(self, context: Context, tag: Sequence[Item] = ()) -> None:
        """`tag` holds the terms of the next cell, which may say what this cell's number is."""
        self.context, self.tag = context, tag
        self.topic = context.terms
        """What "it" or "the current value" means."""
        self.head: Quantity | None = None
        """What the clause is about. None until it says."""
        self.near: Quantity | None = None
        """What was last named beside the head, as in "the price is above the 50 SMA"."""
        self.last: Item | None = None
        """The sentence's last figure."""
        self.skipped = 0
        """The unknown words since the head."""

    def read(self, sentence: list[Item]) -> None:
        self.head = self.near = self.last = None
        self.skipped = 0
        self._drop_stray_terms(sentence)
        for item in sentence:
            if item.kind in FIGURES:
                self._read_figure(item)
            elif item.kind == "relation" and not item.used:
                self._read_comparison(item)
            else:
                self._follow(item)
        if self.head:
            self.topic = () if self.head.terms == (PRICE,) else self.head.terms

    def _drop_stray_terms(self, sentence: list[Item]) -> None:
        """ "Signal" is a term only beside the MACD, and "the price of oil" is not the subject's."""
        metrics = [
            term.metric
            for item in sentence
            if item.kind == "term" and "needs" not in item.fields
            for term in terms_of(item)
        ]
        metrics += [term.metric for term in (*self.context.terms, *self.topic)]
        for item in sentence:
            if item.text.lower() == item.fields.get("noun") and item.previous().kind not in NAMES and _is_a_noun(item):
                item.kind, item.fields = "term", {"metric": item.fields["noun"], "tags": "yes", "subject": "owner"}
            if item.kind == "path" and item.sense == "session" and item.next().kind == "level":
                item.kind, item.fields = "peak", {"sign": item.sign, "basis": "intraday"}
            if item.kind not in ("term", "peak"):
                continue
            needed = item.fields.get("needs")
            if (needed and not any(metric.startswith(needed) for metric in metrics)) or _is_anothers(item):
                item.kind = "unknown"

    def _follow(self, item: Item) -> None:
        """Keeps track of what the sentence is about."""
        if (
            item.kind == "pronoun"
            and "any" in item.fields
            and self.topic
            and not is_vague(self.topic)
            and not self.head
        ):
            item.kind, item.fields = "term", {"terms": self.topic}
        if item.kind in NAMING and item.role != "verb":
            named = self._of_head(quantity_of([item, *names_before(item)], self._head_terms()))
            if item.kind == "term" and _leads_its_clause(item):
                self.head, self.near, self.skipped = Quantity(named.terms), None, 0
                item.fields["leads"] = True
            else:
                self.near = named
        elif item.kind in NAMES and _leads_its_clause(item) and item.next().kind not in NAMING:
            if not (item.kind == "pronoun" and "any" in item.fields and self.head):
                self.head, self.near, self.skipped = _THE_PRICE, None, 0
        elif item.kind == "link" and item.role == "clause" and item.next().kind == "unknown":
            self.skipped += 3
        elif item.kind == "unknown":
            self.skipped += 1

    def _of_head(self, quantity: Quantity) -> Quantity:
        """Beside the volume, "its 20-day average" is the volume's."""
        if self.head is None or self.head.terms[0].metric != "volume":
            return quantity
        terms = [Term("average_volume", term.parameters) if term.metric == "sma" else term for term in quantity.terms]
        return quantity._replace(terms=tuple(terms))

    def _head_terms(self) -> tuple[Term, ...]:
        terms = self.head.terms if self.head else self.topic
        return (PRICE,) if is_vague(terms) else terms

    def _read_figure(self, item: Item) -> None:
        unit = item.fields.get("measure", "pct" if item.kind == "amount" else "")
        if _is_a_count(item):
            item.kind = "unknown"
            return
        figure = Figure("level", item.start, item.end, scale=float(item.fields.get("scale", 1)))
        figure.sign = int(item.fields.get("signed", 0))
        if unit == "times" or item.fields.get("form") == "ratio":
            self._read_ratio(item, figure)
        elif _may_be_a_distance(item) and self._read_distance(item, figure):
            item.fields.setdefault("measure", "pct" if item.kind == "amount" else "points")
            item.kind = "amount"
        elif self._is_change(item, unit):
            self._read_change(item, figure)
        else:
            self._read_level(item, figure, unit)
        self.last = item
        if item.problem:
            return
        if figure.form == "level" and figure.quantity.terms[0].metric in ("cost", "other"):
            item.kind, item.used = "filler" if figure.quantity.terms[0].metric == "cost" else "unknown", False
            for name in names_before(item) if item.kind == "unknown" else ():
                name.kind, name.used = "unknown", False
            return
        item.figure = figure
        if item.fields.get("lead") == "versus" or _ends_a_range(item):
            figure.certainty = Certainty.LOOSE

    def _is_change(self, item: Item, unit: str) -> bool:
        before, lead = item.previous("stage", "size"), item.fields.get("lead", "")
        if unit in ("bp", "pp") or item.fields.keys() & {"direction", "change"} or lead == "by":
            return True
        if lead not in ("", "of") or (item.kind == "level" and item.sense not in ("", "of")):
            return False
        terms = most_specific(terms_of(name) for name in names_before(item) if name.kind == "term")
        terms = terms or (self.context.terms if not self.head else self.head.terms)
        if unit == "pct":
            return CHANGE in terms or not any(term.metric in _IN_PERCENT for term in terms)
        follows_amount = before.kind in ("join", "amount") and self.last is not None and self.last.kind == "amount"
        is_signed_move = "signed" in item.fields and is_vague(terms) and not names_after(item)
        return (
            (before.kind == "direction" and not names_after(item) and not item.bracketed and (is_vague(terms) or before.role != "state"))
            or (
                item.next().kind == "direction"
                and item.next().role == "state"
                and item.next().next().kind not in FIGURES
            )
            or (
                follows_amount
                and (before.text == "or" or (before.kind == "amount" and item.bracketed and not self.last.bracketed))
            )
            or CHANGE in terms
            or is_signed_move
        )

    def _read_change(self, item: Item, figure: Figure) -> None:
        if item.kind == "level":
            item.fields = {"measure": "points"} | item.fields | {"sense": ""}
        item.kind, figure.form = "amount", "change"
        word = _direction_word(item)
        figure.sign = figure.sign or item.sign or (word.sign if word else 0)
        figure.direction = (word.start, word.end) if word else None
        names = [name for name in names_before(item) or names_after(item) if name.kind == "term"]
        terms = most_specific(map(terms_of, names)) or (self.head.terms if self.head else self.context.terms)
        others = tuple(term for term in terms if term != CHANGE and not is_vague([term]) and term != Term("close"))
        if others:
            figure.quantity, figure.certainty = (
                Quantity(others),
                Certainty.LOOSE if self.skipped or not word else Certainty.EXACT,
            )
            _use([word] if word else [])
        elif CHANGE in terms or (self.context.is_cell and not self.head and self.context.carried.scope.is_named):
            figure.quantity, figure.sign = Quantity((CHANGE,)), figure.sign or 1
            figure.certainty = self._certainty(item, bool(names))
        _use(names if not figure.is_price else [])
        if not figure.sign and self.near and not word:  # "above the 50 SMA by $5 (1.2%)"
            self._set_distance(figure, self.near, 0)
        elif self.last and self.last.figure and self.last.figure.form == "distance" and not word:
            self._set_distance(figure, self.last.figure.reference, figure.sign or self.last.figure.sign)
            figure.quantity = self.last.figure.quantity

    def _set_distance(self, figure: Figure, reference: Quantity | None, sign: int) -> None:
        figure.form, figure.reference, figure.sign = "distance", reference, sign
        figure.quantity, figure.certainty = Quantity(self._head_terms()), Certainty.LOOSE

    def _read_distance(self, item: Item, figure: Figure) -> bool:
        """ "8% below its 52-week high", "up 48% from its low", or 較最高价低8%, where the reference comes first."""
        link = item.next()
        if link.kind == "join" and link.next().kind == "amount" and link.text == "or":
            link = link.next().next()
        if item.fields.get("form") == "distance":
            link, reference = item, self.near or self.head
        elif link.kind == "level" and link.sense == "beyond" and not _direction_word(item):
            reference = Quantity(given=link.match.slots["number"])
        elif link.kind in ("extreme", "record") and "previous" in link.fields:
            reference, link.used = self._reference([link]), True
        elif link.kind == "relation" or link.sense == "from":
            reference = self._reference(_names_from(link.next("time"))) or (
                self.near if link.kind == "relation" else None
            )
        else:
            return False
        if reference is None:
            item.problem = "what it is measured from was not understood" if link.kind == "relation" else ""
            return bool(item.problem)
        word = link if link.kind in ("relation", "level") or link is item else _direction_word(item)
        figure.form, figure.reference, figure.sign = "distance", reference, word.sign if word else item.sign
        figure.direction = (word.start, word.end) if word and word is not item else None
        figure.quantity = self._compared(reference)
        item.scope = item.scope._replace(open_ended=False)
        figure.certainty = Certainty.LIKELY if self.skipped else Certainty.EXACT
        _use(
            [each for each in (link, word, _direction_word(item)) if each and each.kind != "level" and each is not item]
        )
        return True

    def _compared(self, reference: Quantity) -> Quantity:
        """What is set against a reference: the head, or the last figure in "support at 92, 2% below the price"."""
        last = self.last.figure if self.last else None
        if (
            self.last
            and last
            and last.form == "level"
            and not reference.peak
            and reference.terms[0].metric in ("price", "close")
        ):
            if reference.given is None:
                return Quantity(given=self.last.match.slots["number"])
        terms = self._head_terms() if self.head else (PRICE,)
        return Quantity(terms if terms != reference.terms or reference.peak else (PRICE,))

    def _reference(self, names: list[Item]) -> Quantity | None:
        if not names:
            return None
        _use(names)
        quantity, figure = self._of_head(quantity_of(names, self._head_terms())), names[-1].next("time")
        is_stated = (
            figure.kind in FIGURES
            and figure.fields.get("lead") in ("of", "at", None)
            and figure.fields.get("measure", "pct") != "pct"
        ) or figure.kind == "level"
        if quantity.terms[0].metric == "cost":
            return Quantity(given=figure.match.slots["number"]) if is_stated else None
        dated = figure if is_stated and figure.scope.is_named else names[0]
        has_own_time = dated.scope.is_named and (
            quantity.peak or is_vague(quantity.terms) or quantity.terms[0].metric == "close"
        )
        return quantity._replace(scope=dated.scope if has_own_time else None)

    def _read_ratio(self, item: Item, figure: Figure) -> None:
        """ "2.1 times its 20-day average", or "ATR is 5% of the price"."""
        reference = self._reference(_names_from(item.next("time"))) or self.near
        terms = self.head.terms if self.head else self.topic
        if reference and reference.terms[0].metric == "average_volume":
            terms = (Term("volume"),)
        if reference is None or not terms or reference.terms == terms:
            item.problem = _NO_METRIC
            return
        figure.form, figure.quantity, figure.reference = "ratio", Quantity(terms), reference
        figure.certainty = Certainty.EXACT if terms == (Term("volume"),) else Certainty.LOOSE

    def _read_comparison(self, relation: Item) -> None:
        """ "The price is above its 50-day average", which has no number of its own."""
        names = _names_from(relation.next())
        is_plain = self.head is not None and not self.skipped and relation.previous().kind != "unknown"
        if not (names and is_plain) or relation.scope.doubt or any(name.kind != "term" for name in names):
            return
        terms = self._of_head(Quantity(tuple(term for name in names for term in terms_of(name)))).terms
        if (
            all(term.parameters or term.metric not in ("sma", "ema", "cost") for term in terms)
            and len(terms) <= len(names) * 3
        ):
            form = "crossing" if relation.sense == "cross" else "side"
            quantity = Quantity(self._head_terms())
            relation.figure = Figure(form, relation.start, names[-1].end, quantity, Quantity(terms), relation.sign)
            _use(names)

    def _read_level(self, item: Item, figure: Figure, unit: str) -> None:
        if item.kind == "amount":
            figure.sign = figure.sign or item.sign
            item.kind, item.fields = "level", item.fields | {"measure": unit, "sign": 0}
        partner = item.previous("join") if _ends_a_range(item) and self.last is item.previous("join") else None
        before, after = names_before(item), names_after(item) or (list(self.tag) if item.next().kind == "edge" else [])
        names = _fitting(
            before + after if not is_vague(quantity_of(before).terms) or not after else after + before, unit
        )
        if partner and partner.figure and not after:
            figure.quantity = _other_end(partner.figure.quantity)
        elif names:
            figure.quantity = self._of_head(quantity_of(names, self._head_terms()))
            _use([name for name in names if not is_a_claim(name)])
        else:
            figure.quantity = self._implied(item, unit)
        if "peak" in item.fields:
            figure.quantity = figure.quantity._replace(peak=peak_of(item))
        self._settle_peak(item, figure, names)
        has_verb = item.previous("time").kind in ("direction", "phase", "amount")
        figure.labelled = not has_verb and (bool(names) or (not self.head and self.context.terms == (PRICE,)))
        if item.previous().kind == "edge" and item.fields.get("lead") == "at" and item.next("join").kind in NAMES:
            figure.labelled, item.owner = True, item.next("join").owner  # "At 93.49, Acme is..."
        if figure.is_price and not self.head and "lead" not in item.fields and item.previous().kind == "edge":
            item.problem = _NO_METRIC
        if not figure.is_price:
            figure.certainty = self._certainty(item, bool(names))
            if (
                figure.quantity.terms[0].metric in _GENERAL
                and self.skipped > (3 if self.head else 0)
                and not item.scope.is_named
            ):
                figure.certainty = Certainty.LOOSE
            self._settle_time(item, figure, names)

    def _implied(self, item: Item, unit: str) -> Quantity:
        """The quantity of a figure that has no name beside it."""
        if self.head is None:
            terms = self.context.terms if self.context.is_cell else self.topic
            peak = self.context.peak if not self.skipped else None
            quantity = Quantity(terms or (PRICE,), peak)
        else:
            quantity = self.head
        last = self.last.figure if self.last else None
        if (
            last
            and last.form == "level"
            and last.quantity.peak
            and last.quantity.peak.sign == -1
            and self.last
            and "range" in self.last.fields
        ):
            return _other_end(last.quantity)
        others = (
            self.near.terms
            if self.near and not self.near.peak and item.fields.get("lead") not in ("to", "from")
            else ()
        )
        if item.fields.get("lead") == "versus":
            others += (*self.context.terms, PRICE)
        terms = tuple(term for term in dict.fromkeys(quantity.terms + others) if _fits(term, unit))
        if quantity == _THE_PRICE and not self.skipped and item.previous().kind in ("direction", "phase", "amount"):
            return quantity
        return quantity._replace(terms=terms or (PRICE,))

    def _settle_peak(self, item: Item, figure: Figure, names: list[Item]) -> None:
        """A range's first figure is its low. A high that is only labelled, or that a verb reaches, is the day's."""
        peak = figure.quantity.peak
        if peak is None:
            return
        if peak.sign == 0:
            peak, item.fields["range"] = peak._replace(sign=-1), True
        is_labelled = not names or item.previous().sense == "colon" or (item.before or EDGE).kind == "copula"
        is_the_days = peak.basis == "intraday" or peak.windows or (is_labelled and "peak" not in item.fields)
        figure.quantity = figure.quantity._replace(peak=peak._replace(recent=peak.recent or not is_the_days))

    def _certainty(self, item: Item, is_named: bool) -> Certainty:
        is_followed = (item.after or EDGE).kind == "unknown"
        if is_named:
            return Certainty.LIKELY if is_followed else Certainty.EXACT
        follows_unknown = (
            item.previous().kind == "unknown" and item.fields.get("lead") is None and "qualifier" not in item.fields
        )
        if self.head is None and not self.context.understood:
            return Certainty.LOOSE
        if follows_unknown or (self.head is None and self.skipped > 2) or self.skipped > 8:
            return Certainty.LOOSE
        return Certainty.LIKELY if self.skipped or is_followed or self.last else Certainty.EXACT

    def _settle_time(self, item: Item, figure: Figure, names: list[Item]) -> None:
        scope = item.scope
        is_tagged = bool(names) and not all(
            is_vague(terms_of(n)) or terms_of(n)[0].metric == "close" for n in names if n.kind == "term"
        )
        is_stated = (item.before is not None and item.before.kind == "copula") or "is" in item.fields
        if scope.doubt in (PLAN, NEGATED) and is_tagged and not is_stated and item.sense not in ("beyond", "cross"):
            # "A fall to the 50 SMA at 186.06 would..." still says where the average is.
            scope = scope._replace(doubt="")
            figure.certainty = min(figure.certainty, Certainty.LIKELY)
        has_moved = item.fields.get("lead") == "to" or "touch" in item.fields
        if not scope.is_named and not names and has_moved and any(other.past for other in _group_of(item)):
            scope = scope._replace(readings=tuple(dict.fromkeys([*scope.readings, RECENT])))
        item.scope = scope


def _group_of(item: Item) -> list[Item]:
    items, other = [], item
    while other.before and other.before.group == item.group:
        items.append(other := other.before)
    return items


def _use(items: Sequence[Item]) -> None:
    for item in items:
        item.used = True


def _may_be_a_distance(item: Item) -> bool:
    """ "It is $20 below its average" is, but "it closed at $20 below its average" need not be."""
    is_bare = item.fields.get("lead") is None and "measure" in item.fields and not item.sign
    return item.kind == "amount" or (
        is_bare and (item.next().kind == "relation" or item.previous().kind == "direction")
    )


def _is_a_count(item: Item) -> bool:
    """Whether it is a bare whole number that counts something, or is part of a name: "8 indicators", "Dow 30"."""
    is_bare = item.kind == "level" and item.fields.keys() <= {"kind", "number", "role"}
    if not is_bare or item.fields["number"].step < 1:
        return False
    before, after = item.before or EDGE, item.after or EDGE
    return after.kind == "unknown" or before.kind in ("name", "unknown") or not item.text[0].isdigit()


def _ends_a_range(item: Item) -> bool:
    """Whether it is either end of "295-308"."""
    before, after = item.before or EDGE, item.after or EDGE
    if before.sense == "dash":
        before = before.before or EDGE
    if after.sense == "dash":
        after = after.after or EDGE
    return any(
        other.kind in FIGURES and _is_bare(later) and _same_unit(item, other)
        for other, later in ((before, item), (after, after))
    )


def _is_bare(item: Item) -> bool:
    return item.fields.get("lead") is None and "signed" not in item.fields and not item.sign


def _same_unit(one: Item, other: Item) -> bool:
    measures = {each.fields.get("measure", "pct" if each.kind == "amount" else "") for each in (one, other)}
    return len(measures - {""}) <= 1


def _other_end(quantity: Quantity) -> Quantity:
    peak = quantity.peak
    return quantity._replace(peak=peak._replace(sign=1)) if peak and peak.sign < 0 else quantity


def _fits(term: Term, unit: str) -> bool:
    if unit == "pct":
        return term.metric in _IN_PERCENT or term == PRICE
    if unit == "shares":
        return "volume" in term.metric
    is_money = len(unit) == 3 and unit.isupper()
    return term.metric not in _IN_PERCENT and not (
        is_money and term.metric.startswith(("rsi", "stoch", "kdj", "volume"))
    )


def _fitting(names: list[Item], unit: str) -> list[Item]:
    return [name for name in names if name.kind in PEAKS or any(_fits(term, unit) for term in terms_of(name))]


def _names_from(item: Item) -> list[Item]:
    """The terms and highs from an item on: "its 5-day and 20-day averages", "the January closing high"."""
    names = []
    while item.kind in NAMING and item.role != "verb":
        names.append(item)
        following = item.next()
        if (
            following.sense == "and"
            and following.next().kind == "term"
            and following.next().next().kind not in (*FIGURES, "relation")
        ):
            following = following.next()
        item = following if not following.bracketed > item.bracketed else EDGE
    return names


def _leads_its_clause(item: Item) -> bool:
    before, after = item.previous("time", "day", "scope", "stage", "name"), item.after or EDGE
    while before.kind in NAMING:
        before = before.previous("time", "day", "scope")
    if item.bracketed and item.next().kind not in (*FIGURES, "join"):
        return False
    if before.kind == "join" and before.sense == "and" and before.previous().kind == "term" and after.kind != "copula":
        return _leads_its_clause(before.previous())
    opens = before.kind in ("edge", "join", "doubt") or (before.kind == "link" and before.role == "clause")
    has_verb = after.kind == "copula" or (item.next().role == "verb" and before.kind != "link")
    return (opens and "object" not in before.fields) or has_verb


def _direction_word(amount: Item) -> Item | None:
    """The word that says which way an amount went: the nearest in its group, or one straight after it."""
    following = amount.next("size")
    if "change" in amount.fields:
        return following
    if (
        following.kind == "direction"
        and following.role in ("state", "noun", "verb")
        and following.next().kind not in FIGURES
    ):
        return following
    return next((item for item in _group_of(amount) if item.kind == "direction" and item.sign), None)


def _is_a_noun(word: Item) -> bool:
    """Whether "close" is that of "Close: 412" or "the Jan 28 close", and no verb."""
    following = word.after or EDGE
    return following.kind in ("edge", "close", "open", "copula", "join", "time") or (
        following.fields.get("lead", "of") == "of" and following.kind == "level"
    )


def _is_anothers(name: Item) -> bool:
    """Whether unknown words may make a term another thing's: "oil price", "the average of its peers"."""
    before, after = name.before or EDGE, name.after or EDGE
    if after.kind == "link" and (after.sense == "of" or "for" in after.fields) and after.next().kind == "unknown":
        return name.kind == "peak" or name.fields.get("metric") in _GENERAL or after.next().next().kind != "unknown"
    is_general = name.kind == "peak" or name.fields["metric"] in _GENERAL
    if not is_general or not name.text.isascii():
        return False
    return (name.is_modified and "touch" not in name.fields and "recent" not in name.fields) or (
        after.kind == "unknown"
        and name.kind == "term"
        and after.text.islower()
        and not after.text.endswith(("s", "ed"))
    )
