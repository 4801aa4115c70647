"""A whole answer: what was asked comes first, and whatever was not understood is said to be so."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from market_nlg.errors import InputError
from market_nlg.measures.values import NotKnown, Unknown
from market_nlg.planning.answers import advice  # noqa: F401  (It enters its intents in ANSWERS.)
from market_nlg.planning.answers.facts import ANSWERS
from market_nlg.planning.answers.holdings import Unclear, read_holding
from market_nlg.planning.answers.intents import (
    BEYOND_PRICES,
    COMPARISONS,
    DECISIONS,
    FACTS,
    FORECASTS,
    READINGS,
    SUMS,
    WATCHLIST,
    rule_intents,
)
from market_nlg.planning.answers.leftovers import leftovers
from market_nlg.planning.answers.periods import MEASURED, windows_of
from market_nlg.planning.answers.positions import distances, standing
from market_nlg.planning.answers.request import Request, Sentence, Stock
from market_nlg.reading.questions import Question

Status = Literal["answered", "partly", "declined"]

_LIMITS = {"offtopic": "no_answer", "unknown": "no_measure"}
"""What is said of an intent that is beyond prices, where that is not `no_` and its name."""
_CAUSES = {
    "no_series": "no_other",
    "stale": "no_later",
    "future": "no_later",
    "before_data": "no_earlier",
    "no_session": "no_session",
    "gap": "no_rows",
    "break": "no_basis",
    "no_column": "no_column",
    "too_few": "no_history",
    "undefined": "no_value",
}
_ADVISING = frozenset((*READINGS, *DECISIONS, *FORECASTS))
_FIGURE_FIRST = frozenset((*MEASURED, *SUMS, "support", "resistance", "stop", "target"))
_OF_A_LIST = {"best": "leader", "worst": "laggard"}
_FOR_HOLDERS = ("hold", "take_profit", "add", "stop", "breakeven")
_FROM_A_COST = ("profit", "breakeven", "average_cost", "invested")


class Plan(NamedTuple):
    sentences: list[Sentence]
    status: Status


def plan_answer(
    question: Question, intents: Sequence[str], stock: Stock, cost: float | None = None, actions: bool = True
) -> Plan:
    """`cost` is the customer's for a share, from an app. It overrides any in the question."""
    intents = _for_its_subject(intents, question, stock)
    if refusal := _refusal(question, intents, cost):
        return Plan(refusal, "declined")

    request = Request(stock, question, actions=actions)
    position, moot = _position(request, intents, cost)
    intents = [intent for intent in intents if intent not in moot]
    asked = [sentence for intent in intents for sentence in _answer(intent, intents, request)]
    sentences = _in_order(asked, position, intents, request)
    if all(sentence.is_limit for sentence in (asked or position)):
        return Plan(sentences, "declined")

    sentences += leftovers(intents, request)
    sentences += _notes(sentences, stock)
    return Plan(sentences, "partly" if any(sentence.is_limit for sentence in sentences) else "answered")


def _for_its_subject(intents: Sequence[str], question: Question, stock: Stock) -> Sequence[str]:
    """A question that does not name the stock may be about the whole watchlist, or about another series."""
    if question.names_subject:
        return intents
    if (listed := len(stock.market.subjects)) > 1:
        intents = [_OF_A_LIST.get(intent, intent) for intent in intents]
        if any(intent not in (*WATCHLIST, *BEYOND_PRICES) for intent in intents):
            raise InputError(f"the prices hold {listed} symbols; name one, or pick it with --symbol")
    is_vague = {"other", "overview", "unknown", "compare"}.issuperset(intents) and "compare" not in question.cues
    if question.others and is_vague:
        # "How is the market?" asks about a series that the prices do hold.
        return [intent for intent in rule_intents(question) if intent in FACTS] or ["performance"]
    return intents


def _position(request: Request, intents: Sequence[str], cost: float | None) -> tuple[list[Sentence], Sequence[str]]:
    """How the asker's holding stands, and the intents that this makes moot. The request gets the holding."""
    question = request.question
    if "invested" in intents and question.times and not question.own_figures("cost"):
        return [], ()
    try:
        holding = request.holding = read_holding(request, cost, intents)
        if holding is None:
            return [], ()
        return list(standing(request.stock, holding)), _FOR_HOLDERS if holding.is_closed else ()
    except (Unclear, NotKnown) as error:
        return [_explained(error)], _FROM_A_COST


def _in_order(
    asked: list[Sentence], position: list[Sentence], intents: Sequence[str], request: Request
) -> list[Sentence]:
    if _ADVISING.isdisjoint(intents):
        sentences = [*asked, *position]
    elif intents[0] in _FIGURE_FIRST:
        sentences = [*asked, *position, *distances(request)]
    else:  # The asker's own numbers come before the general reading, and after what prices cannot tell.
        sentences = [*(each for each in asked if each.is_limit), *distances(request), *position, *asked]
    sentences = _without_repeats(sentences)
    if request.question.others:  # They come last, since a sentence that names no series is about the one before.
        sentences.sort(key=lambda each: each.subject not in (None, request.stock.instrument))
    return sentences


def _notes(sentences: list[Sentence], stock: Stock) -> Iterator[Sentence]:
    """What a reader must know of the figures that are given."""
    dates = [sentence.values["when"] for sentence in sentences if "when" in sentence.values]
    is_present = not dates or any(when.last == stock.facts.day for when in dates)
    if is_present and stock.facts.is_old_open(stock.as_of):
        yield Sentence("no_present")
    if dates and stock.splits and all(sentence.topic != "restated" for sentence in sentences):
        first = min(when.first for when in dates)
        yield from (Sentence("split_adjusted", {"day": day}) for day in stock.splits if day > first)
    if any((sentence.subject or stock.instrument).minor_unit for sentence in sentences):
        yield Sentence("in_minor_unit")


def _refusal(question: Question, intents: Sequence[str], cost: float | None) -> list[Sentence]:
    """An answer about these prices would mislead where the question is about another company, or about an option."""
    if question.names_foreign and not question.names_subject:
        return [Sentence("no_other")]
    if "options" in intents:
        return [Sentence("no_options")]
    if "other" in intents and not (question.names_subject or "pronoun" in question.cues or cost):
        return [] if question.own_figures("cost") else [Sentence("no_other")]
    return []


def _answer(intent: str, intents: Sequence[str], request: Request) -> Iterator[Sentence]:
    if intent in BEYOND_PRICES:
        yield Sentence(_LIMITS.get(intent, f"no_{intent}"))
        return
    for window in windows_of(intent, intents, request):
        if isinstance(window, Sentence):
            yield window
            continue
        for stock in _series(intent, intents, request):
            try:
                own = list(ANSWERS[intent](request.about(stock, window)))
            except (Unclear, NotKnown) as error:
                own = [_explained(error)]
            yield from (each._replace(subject=stock.instrument) if stock is not request.stock else each for each in own)
    if request.question.names_foreign and intent in (*FACTS, *COMPARISONS):
        yield Sentence("no_other")


def _series(intent: str, intents: Sequence[str], request: Request) -> list[Stock]:
    """A fact is given of each series that is named, unless the others are only there to be compared with."""
    question, stock = request.question, request.stock
    if intent not in FACTS or not question.others or not set(intents).isdisjoint(COMPARISONS):
        return [stock]
    own = [stock] if question.names_subject or "pronoun" in question.cues else []
    return own + [stock.other(other.symbol) for other in question.others]


def _explained(error: Unclear | NotKnown) -> Sentence:
    if isinstance(error, Unclear):
        return error.sentence
    unknown: Unknown = error.unknown
    return Sentence(_CAUSES[unknown.cause], {"day": unknown.day} if unknown.day else {})


def _without_repeats(sentences: list[Sentence]) -> list[Sentence]:
    topics = {sentence.topic for sentence in sentences}
    if "no_timing" in topics:  # It says that there is no forecast, too.
        sentences = [sentence for sentence in sentences if sentence.topic != "no_forecast"]
    return [sentence for place, sentence in enumerate(sentences) if sentence not in sentences[:place]]
