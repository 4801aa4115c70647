"""The measures that a question asks for, each with its own times and numbers."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from market_nlg.reading.question_rules import PLAIN, Fit, best_fit, fit_of_a_list, senses_of, unused_by
from market_nlg.reading.question_terms import Term, Word
from market_nlg.reading.question_times import TIMES, TODAY, Event, Named, Nested, Stretch, When

INDICATORS = ("average", "cross", "rsi", "macd", "bollinger", "atr", "stochastic", "kdj")
"""The intents for which "50-day" is a parameter, and not a window."""
OF_ONE_DAY = frozenset(("quote", "open", "gap", *INDICATORS)) - {"cross"}
"""These have a value on each day, and so need no stretch of time."""

_COMPARING = frozenset(("versus", "difference", "better", "ratio", "above", "below", "more", "less"))
_SIZING = frozenset(("highest", "most", "lowest", "least", "best", "worst", "mean", "median", "first", "last"))
_SUMMING_UP = _SIZING | {"deviation", "volatility", "count", "total", "correlation", "beta", "run"}
_CHANGING = frozenset(("average", "rsi", "atr", "macd", "volume", "average_volume"))
_PRICES = frozenset(("quote", "open", "high", "low", "average"))
_NO_MEASURE = TIMES | {"today", "now", "own", "asked", "amount", "percent", "points", "to", "on", "which", "day"}
_ASKED_IN_PIECES = frozenset(("compare", "up_days", "bollinger", "macd", "kdj", "stochastic", "drawdown"))
"""Two parts with one of these intents make one question, as in "against the index, did it outperform?"."""
SHORT_CLAUSE = 4
"""The most words in a clause that can only be an afterthought, such as "in Swiss francs"."""


class Ask(NamedTuple):
    """One measure that is asked for."""

    intent: str
    clause: int
    words: tuple[Word, ...]
    times: tuple[When, ...] = ()
    lengths: tuple[Named, ...] = ()
    """The named lengths that are its parameters."""
    terms: tuple[Term, ...] = ()
    """All its words, with a sense or not."""
    unused: frozenset[str] = frozenset()
    """The senses that the intent does not account for."""
    measure: str = ""
    """Of a watchlist, the intent by which its stocks are ranked or counted."""

    @property
    def senses(self) -> frozenset[str]:
        return frozenset(word.sense for word in self.words)

    @property
    def is_of_a_change(self) -> bool:
        """Whether it asks how a measure other than the price has changed, as in "is the RSI rising?"."""
        senses = self.senses
        has_level = not senses.isdisjoint((*_COMPARING, "from", "cross", "golden", "death", "bias"))
        return self.intent in _CHANGING and not has_level and not senses.isdisjoint(("up", "down", "change"))


@dataclass
class _Part:
    """The words between two commas or "and"s."""

    clause: int
    follows_and: bool
    words: list[Word] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)

    @property
    def senses(self) -> frozenset[str]:
        return frozenset(word.sense for word in self.words)

    @property
    def is_plain(self) -> bool:
        return all(term.is_plain for term in self.terms)

    @property
    def fit(self) -> Fit | None:
        senses = _as_measured(self.words) | ({PLAIN} if self.is_plain else set())
        if "stocks" in senses or "rank" in senses:
            of_a_list = fit_of_a_list(senses)
            return Fit(of_a_list[0], of_a_list[1].unused) if of_a_list else best_fit(senses)
        return None if "will" in senses else best_fit(senses)

    def joined(self, later: "_Part") -> "_Part":
        between = [Word("and", 0, 0)] if later.follows_and else []
        clause = self.clause if self.fit else later.clause
        return _Part(clause, self.follows_and, [*self.words, *between, *later.words], self.terms + later.terms)


def read_asks(clauses: Sequence[Sequence[Word]], terms: Sequence[Term], taken: Collection[int]) -> list[Ask]:
    """`clauses` holds each clause's words. Those that are `taken` ask for something else, or tell of a trade."""
    parts = [part for clause, words in enumerate(clauses) for part in _parts_of(clause, words, terms)]
    for one, other in pairwise(parts):
        if other.follows_and:
            _share_figure(one, other)
    parts = _without_fragments(parts, taken)
    asks = [_ask_of(part, fit) for part in parts if (fit := part.fit)]
    if not asks and not taken and len(parts) == 1 and parts[0].is_plain and parts[0].senses & TIMES:
        return [_ask_of(parts[0], best_fit(_as_measured(parts[0].words) | {"change"}) or Fit("unknown", frozenset()))]
    return _with_shared_times(asks)


def listed_apart(words: Sequence[Word]) -> list[Word]:
    """Without an "and" that lists no two measures, as in "up or down" and "the gap between the high and the low"."""
    senses = [word.sense for word in words]
    is_one_range = not {"difference", "midpoint", "range", "amplitude", "ratio"}.isdisjoint(senses)
    opposites = [({"up"}, {"down"}), ({"above"}, {"below"}), ({"more"}, {"less"}), ({"golden"}, {"death"})]
    opposites += [({"overbought"}, {"oversold"}), ({"own", "other"}, {"own", "other"})]
    if is_one_range:
        opposites += [(set(senses_of(["top"])), set(senses_of(["bottom"]))), ({"open"}, {"close"})]
    kept = []
    for place, word in enumerate(words):
        before, after = (_nearest(side) for side in (senses[:place][::-1], senses[place + 1 :]))
        is_one = any(
            {before, after} & one and {before, after} & other and {before, after} <= one | other
            for one, other in opposites
        )
        if (
            word.sense not in ("and", "versus", *["to"] * is_one_range)
            or not is_one
            or (word.sense == "versus" and before in ("own", "other"))
        ):
            kept.append(word)
    return kept


def _nearest(senses: Iterable[str]) -> str:
    return next((sense for sense in senses if sense not in ("day", "count", "price", "asked", "today")), "")


def _parts_of(clause: int, words: Sequence[Word], terms: Sequence[Term]) -> list[_Part]:
    parts, cuts = [_Part(clause, follows_and=False)], []
    for word in words:
        if word.sense == "and":
            parts.append(_Part(clause, follows_and=True))
            cuts.append(word.start)
        else:
            parts[-1].words.append(word)
    for term in terms:
        if term.clause == clause and term.start not in cuts:
            parts[sum(cut < term.start for cut in cuts)].terms.append(term)
    return [side for part in parts if part.words or part.terms for side in _sides_of(part)]


def _sides_of(part: _Part) -> list[_Part]:
    """Two measures may be set against each other with no "and", as in "today's open against yesterday's close"."""
    if part.fit is None or not part.fit.unused:
        return [part]
    for place, word in enumerate(part.words):
        if word.sense in ("versus", "above", "below", "more", "less", "from", "to"):
            terms = [
                [term for term in part.terms if (term.start < word.start) == is_first] for is_first in (True, False)
            ]
            one = _Part(part.clause, part.follows_and, part.words[:place], terms[0])
            other = _Part(part.clause, False, [*part.words[place + 1 :], word._replace(sense="versus")], terms[1])
            if all(side.fit and not side.fit.unused and side.fit.intent in _PRICES for side in (one, other)):
                return [one, other]
    return [part]


def _share_figure(one: _Part, other: _Part) -> None:
    """In "the highest and the lowest close", both are closes."""
    for bare, full in ((one, other), (other, one)):
        if bare.senses & _SIZING and bare.senses - _NO_MEASURE - {"when"} <= _SIZING and full.senses & _SIZING:
            bare.words += [
                word for word in full.words if word.sense not in _SIZING | _COMPARING | TIMES | {"today", "now"}
            ]
    if one.fit and one.fit.intent in ("from_high", "from_low") and other.fit and other.fit.intent in ("high", "low"):
        other.words[:0] = [word for word in one.words if word.sense == "from"]  # "Is it nearer to its high or its low?"


def _without_fragments(parts: list[_Part], taken: Collection[int]) -> list[_Part]:
    """A part that is no question of its own joins its neighbour: "In May, what was the high? And when?"."""
    kept: list[_Part] = []
    waiting: list[_Part] = []
    for place, part in enumerate(parts):
        is_loose = part.fit is None and part.clause not in taken
        leads_on = any(later.clause == part.clause and later.fit for later in parts[place + 1 :])
        follows_on = bool(kept) and (kept[-1].clause == part.clause or not leads_on) and _is_afterthought(part)
        if kept and not waiting and (follows_on if is_loose else _restates(kept[-1], part)):
            kept[-1] = kept[-1].joined(part)
        elif is_loose and part.words and part.is_plain:
            waiting.append(part)
        elif part.fit:
            kept.append(reduce(_Part.joined, [*waiting, part]))
            waiting = []
    return kept or ([reduce(_Part.joined, waiting)] if waiting and len(waiting) == len(parts) else [])


def _is_afterthought(part: _Part) -> bool:
    return part.is_plain or "qualifier" in part.senses or len(part.terms) <= SHORT_CLAUSE


def _restates(earlier: _Part, part: _Part) -> bool:
    """Whether a part only asks for more of the same, as in "What was its best day, and how much did it gain?"."""
    own, before, both = part.fit, earlier.fit, earlier.joined(part).fit
    if not (own and before and both) or before.intent == "volume":
        return False
    if (before.intent, own.intent) == ("average", "cross"):  # "Have the 50-day average and the 200-day crossed?"
        return earlier.clause == part.clause
    is_dated = [bool(each.senses & (TIMES | {"today", "now"})) for each in (earlier, part)]
    if own.intent == before.intent and own.intent in _ASKED_IN_PIECES:
        return not all(is_dated)
    is_vague = own.intent == "performance" or (own.intent == "quote" and "when" in earlier.senses)
    return is_vague and not is_dated[1] and both == before


def _as_measured(words: Sequence[Word]) -> frozenset[str]:
    """The senses that choose the measure. Those that set two times or two series against each other do not."""
    senses = {word.sense for word in words} - {"and", "between", "then"}
    measured = [place for place, word in enumerate(words) if word.sense not in _NO_MEASURE | {"from", "price"}]
    if all(word.sense != "from" for word in words[: max(measured, default=0)]) and "length" not in senses:
        senses.discard("from")  # It is only a turn of phrase in "the high from last week".
    if not senses.isdisjoint(_SUMMING_UP):
        senses.discard("each")  # Otherwise "the daily closes" ask for a list.
    has_level = not senses.isdisjoint(("number", "rate", "ma", "ema"))
    is_of_two_series = "other" in senses and not senses <= _NO_MEASURE | _COMPARING | set(_OF_A_CHANGE)
    is_pair, baseline = len(times_of(words)) > 1, baseline_of(words)
    if has_level or not (is_pair or baseline or is_of_two_series):
        return frozenset(senses)
    fit = best_fit(frozenset(senses - _COMPARING))
    if fit is None and "time" not in senses and "length" in senses:
        return frozenset(senses)  # "Is the 50-day above the 200-day?"
    if baseline and not is_pair and (fit is None or fit.intent == "quote"):
        senses.add("change")  # "Is it higher than a year ago?"
    elif fit is None and senses & _COMPARING:
        senses.add("change" if senses & {"versus", "better", "up", "down"} else "price")
    return frozenset(senses - _COMPARING)


_OF_A_CHANGE = ("up", "down", "return", "change", "move", "beat", "other", "total", "last")


def times_of(words: Iterable[Word]) -> list[When]:
    """Two times are listed if a word such as "and" or "than" parts them, and are otherwise one."""
    groups: list[list[When]] = [[]]
    words = list(words)
    senses = {word.sense for word in words}
    are_set_apart = not senses.isdisjoint(("ratio", "difference", "better")) and senses.isdisjoint(("length", "from"))
    for word, following in pairwise([*words, Word("", 0, 0)]):
        if word.sense in TIMES or word.sense == "today":
            groups[-1].append(TODAY if word.sense == "today" else word.value)
            groups += [[]] if are_set_apart and following.sense not in TIMES else []
        elif word.sense in _COMPARING | {"and", "from"} and following.sense not in ("number", "rate"):
            groups.append([])
    # "Today" adds nothing to "today's 52-week high".
    groups = [[when for when in group if when != TODAY] or group[:1] for group in groups if group]
    return [reduce(Nested, group) for group in groups]


def baseline_of(words: Sequence[Word]) -> When | None:
    """The time that the present is set against, as in "up from last week" and "the volume against yesterday's"."""
    for word, following in pairwise(each for each in words if each.sense not in ("asked", "own", "price", "on", "to")):
        if word.sense in ("versus", "above", "below", "more", "less", "from") and following.sense == "time":
            later = {each.sense for each in words if each.start > following.start}
            is_compared = word.sense != "from" or not {"up", "down", "change"}.isdisjoint(each.sense for each in words)
            return following.value if is_compared and later.isdisjoint(senses_of(["top", "bottom"])) else None
    return None


def _ask_of(part: _Part, fit: Fit) -> Ask:
    of_a_list = fit_of_a_list(part.senses) if fit.intent in ("leader", "laggard", "breadth") else None
    measure = of_a_list[1].intent if of_a_list else ""
    lengths = [word for word in part.words if word.sense == "length"] * _has_parameters(measure or fit.intent, part)
    times = tuple(times_of(word for word in part.words if word not in lengths))
    parameters = tuple(word.value for word in lengths)
    ask = Ask(fit.intent, part.clause, tuple(part.words), times, parameters, tuple(part.terms), fit.unused, measure)
    match ask:
        case Ask("performance", times=[Stretch(Event("high" | "low" as side, words, within), None)]):
            # A change since its high runs from that price, and not from that day's close.
            return ask._replace(intent=f"from_{side}", words=ask.words + words, times=(within,) if within else ())
    return ask


def of_a_list(ask: Ask) -> Ask:
    """Put to a watchlist with no stock named, "which did best?" and "how many rose?" are about all of its stocks."""
    counts_stocks = ask.intent in ("up_days", "count_days") and ask.senses.isdisjoint(("when", "day", "week", "month"))
    if not ("which" in ask.senses or ask.intent in ("best", "worst") or counts_stocks):
        return ask
    part = _Part(ask.clause, False, [*ask.words, Word("stocks", 0, 0)], list(ask.terms))
    return _ask_of(part, part.fit) if part.fit else ask


def ask_over(intent: str, clauses: Mapping[int, Sequence[Word]], terms: Sequence[Term]) -> Ask:
    """The ask of an intent that a cue or a model has found in these clauses."""
    words = [word for own in clauses.values() for word in (*own, Word("and", 0, 0))]
    part = _Part(min(clauses, default=0), False, words, [term for term in terms if term.clause in clauses])
    return _ask_of(part, Fit(intent, unused_by(intent, _as_measured(words))))


def _has_parameters(intent: str, part: _Part) -> bool:
    """Whether its lengths are an indicator's, or that of a change as in "the best 5-day gain", and so no window."""
    senses = part.senses
    if intent in ("count_days", "streak", "statistic"):
        is_average = (
            intent != "statistic"
            and senses.isdisjoint(("number", "rate"))
            and not senses.isdisjoint(senses_of(["beyond", "cross"]))
        )
        is_average = is_average or ("mean" in senses and not senses.isdisjoint(senses_of(["max", "min"])))
        return is_average or not senses.isdisjoint(("ma", "ema", "rsi", "atr"))
    if intent in ("best", "worst"):
        return senses.isdisjoint(("day", "week", "month", "quarter", "year")) or len(times_of(part.words)) > 1
    return intent in INDICATORS or (intent == "average_volume" and not senses.isdisjoint(_COMPARING | {"count"}))


def _with_shared_times(asks: list[Ask]) -> list[Ask]:
    """A measure with no time takes its neighbour's: "the high and the low in May", or 5月的最高价和最低价."""
    for place in range(len(asks) - 2, -1, -1):
        ask, later = asks[place : place + 2]
        first_measure = next((word for word in later.words if word.sense not in _NO_MEASURE), later.words[0])
        leads = any(word.sense in TIMES and word.start < first_measure.start for word in later.words)
        if later.senses.isdisjoint(("asked", "amount", "when")) and not leads and _takes_times(ask, later):
            asks[place] = ask._replace(times=later.times)
    for place in range(1, len(asks)):
        earlier, ask = asks[place - 1 : place + 1]
        is_elliptical = ask.clause == earlier.clause or ask.intent not in OF_ONE_DAY or "day" not in ask.senses
        if is_elliptical and _takes_times(ask, earlier):
            asks[place] = ask._replace(times=earlier.times)
    return asks


def _takes_times(ask: Ask, neighbour: Ask) -> bool:
    is_a_length = "length" in neighbour.senses and not neighbour.lengths
    return not ask.times and "now" not in ask.senses and not (is_a_length and ask.intent in OF_ONE_DAY)
