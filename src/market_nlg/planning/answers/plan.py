"""A whole answer: what was asked comes first, and whatever was not understood is said to be so."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from market_nlg.errors import InputError
from market_nlg.measures.values import NotKnown, Unknown
from market_nlg.measures.windows import On, Sessions, Trailing, Window
from market_nlg.planning.answers import advice  # noqa: F401  (It enters its intents in ANSWERS.)
from market_nlg.planning.answers.facts import ANSWERS, USUAL_LENGTH
from market_nlg.planning.answers.holdings import Unclear, read_holding
from market_nlg.planning.answers.indicators import INDICATORS
from market_nlg.planning.answers.intents import (
    BEYOND_PRICES,
    COMPARISONS,
    DECISIONS,
    FACTS,
    FORECASTS,
    READINGS,
    SUMS,
    WATCHLIST,
    times_of,
)
from market_nlg.planning.answers.positions import distances, standing
from market_nlg.planning.answers.request import Request, Sentence, Stock
from market_nlg.reading.questions import NamedTime, Question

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
_MEASURED = frozenset((*FACTS, *COMPARISONS, *WATCHLIST, "worth", "afford"))
"""The intents that are answered over a window that the question names."""
_LOOKING_BACK = frozenset(("trend", "overview", "why"))
_LOOKING_AHEAD = frozenset((*DECISIONS, *FORECASTS, "target", "stop", "risk", "breakeven"))
"""For these, a time is the horizon of a plan or a forecast, and no window."""
_ADVISING = frozenset((*READINGS, *DECISIONS, *FORECASTS))
_OF_A_LIST = {"best": "leader", "worst": "laggard"}
_FOR_HOLDERS = ("hold", "take_profit", "add", "stop", "breakeven")


class Plan(NamedTuple):
    sentences: list[Sentence]
    status: Status


def plan_answer(
    question: Question, intents: Sequence[str], stock: Stock, cost: float | None = None, actions: bool = True
) -> Plan:
    """`cost` is the customer's for a share, from an app. It overrides any in the question."""
    if (listed := len(stock.market.subjects)) > 1 and not question.names_subject:
        intents = [_OF_A_LIST.get(intent, intent) for intent in intents]
        if any(intent not in (*WATCHLIST, *BEYOND_PRICES) for intent in intents):
            raise InputError(f"the prices hold {listed} symbols; name one, or pick it with --symbol")
    if question.others and not question.names_subject and {"other", "overview", "unknown"}.issuperset(intents):
        intents = ["performance"]  # "How is the market?" asks about a series that the prices do hold.
    if refusal := _refusal(question, intents, cost):
        return Plan(refusal, "declined")

    request, position = Request(stock, question, actions=actions), []
    try:
        if "invested" not in intents or question.own_figures("cost") or not question.times:
            request.holding = read_holding(request, cost, intents)
        position = list(standing(stock, request.holding)) if request.holding else []
    except (Unclear, NotKnown) as error:
        position = [_explained(error)]
        intents = [intent for intent in intents if intent not in ("profit", "breakeven", "average_cost", "invested")]
    if request.holding and request.holding.is_closed:
        intents = [intent for intent in intents if intent not in _FOR_HOLDERS]

    asked = [sentence for intent in intents for sentence in _answer(intent, intents, request)]
    if _ADVISING.isdisjoint(intents) or intents[0] in (*_MEASURED, *SUMS, "support", "resistance", "stop", "target"):
        sentences = [*asked, *position, *(distances(request) if not _ADVISING.isdisjoint(intents) else ())]
    else:  # The asker's own numbers come before the general reading, and after what prices cannot tell.
        limits = [sentence for sentence in asked if sentence.is_limit]
        sentences = [*limits, *distances(request), *position, *asked]
    # Other series come last, since a sentence that names none is taken to be about the one before.
    sentences = sorted(
        _without_repeats(sentences), key=lambda each: bool(question.others) and _is_of_other(each, stock)
    )

    if not _LOOKING_AHEAD.isdisjoint(intents):
        request.used.update(named for named in question.times if _is_horizon(named, question))
    is_answered = any(not sentence.is_limit for sentence in (asked or position))
    unused = [each.text for each in (*question.figures, *question.times) if each not in request.used]
    if unused and is_answered:
        sentences.append(Sentence("no_use", {"words": list(dict.fromkeys(unused))}))
    if is_answered:
        sentences += _notes(sentences, stock)
    is_whole = not any(sentence.is_limit for sentence in sentences)
    return Plan(sentences, "answered" if is_whole else "partly" if is_answered else "declined")


def _notes(sentences: list[Sentence], stock: Stock) -> Iterator[Sentence]:
    """What a reader must know of the figures that are given."""
    dates = [sentence.values["when"] for sentence in sentences if "when" in sentence.values]
    is_present = not dates or any(when.last == stock.facts.day for when in dates)
    if is_present and stock.facts.is_old_open(stock.as_of):
        yield Sentence("no_present")
    if dates and stock.splits and all(sentence.topic != "restated" for sentence in sentences):
        first = min(when.first for when in dates)
        yield from (Sentence("split_adjusted", {"day": day}) for day in stock.splits if day > first)
    if stock.instrument.minor_unit:
        yield Sentence("in_minor_unit")


def _is_of_other(sentence: Sentence, stock: Stock) -> bool:
    return sentence.subject not in (None, stock.instrument)


def _is_horizon(named: NamedTime, question: Question) -> bool:
    return named.time.doubt == "future" or (named.time.length and question.is_long_term)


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
    for window in _windows(intent, times_of(intent, intents, request.question), request):
        if isinstance(window, Sentence):
            yield window
            continue
        for stock in _series(intent, intents, request):
            try:
                own = list(ANSWERS[intent](replace(request, stock=stock, window=window)))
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


def _windows(intent: str, times: list[NamedTime], request: Request) -> list[Window | Sentence | None]:
    """Each window to answer for. A time that cannot be followed gives a sentence that says so, and no near one."""
    windows: list[Window | Sentence | None] = []
    for named in times:
        time = named.time
        is_parameter = intent in INDICATORS and time.length and isinstance(time.window, Sessions)
        is_ahead = time.doubt == "future"
        if intent in _LOOKING_AHEAD or (intent in READINGS and (is_ahead or time.length)):
            request.used.add(named)
        elif intent in _LOOKING_BACK and time.window:
            request.used.add(named)
            windows.append(time.window)
        elif intent in ("best", "worst") and time.window == Sessions(1):  # "The biggest one-day gain" names no window.
            request.used.add(named)
        elif intent in _MEASURED and not is_parameter:
            request.used.add(named)
            windows += _measured_windows(intent, named, request.stock)
    cues = request.question.cues
    # "Today" is the default and so no named time, but it still counts beside one: "yesterday's and today's close".
    dated = {named.clause for named in times if not isinstance(named.time.window, On)}
    names_today = not dated.issuperset(set(cues.get("this_day", ())) & set(cues.get(intent, ())))
    if intent in _MEASURED and (names_today or ("today" in cues and not windows)):
        windows.append(On())
    is_blocked = [window for window in windows if isinstance(window, Sentence) and window.topic == "no_time"]
    return is_blocked or windows or [None]  # type: ignore[return-value]


def _measured_windows(intent: str, named: NamedTime, stock: Stock) -> list[Window | Sentence]:
    time = named.time
    if time.doubt == "future":
        return [Sentence("no_forecast")]
    if time.doubt == "vague" and not time.days and not any(map(str.isdigit, named.text)) and len(named.text) < 9:
        return [Sessions(USUAL_LENGTH)]  # "Lately" names no dates, and the answer gives the ones that it took.
    if time.window is None or (intent in INDICATORS and intent != "cross" and isinstance(time.window, Trailing)):
        return [Sentence("no_time", {"words": [named.text]})]
    if time.doubt == "date_order" and time.alternative:
        return [time.window, time.alternative]
    if time.alternative == On(back=1) and stock.facts.row:  # On a Monday, "yesterday" is the session before.
        return [time.alternative]
    return [time.window]


def _explained(error: Unclear | NotKnown) -> Sentence:
    if isinstance(error, Unclear):
        return error.sentence
    unknown: Unknown = error.unknown
    return Sentence(_CAUSES[unknown.cause], {"day": unknown.day})


def _without_repeats(sentences: list[Sentence]) -> list[Sentence]:
    kept: list[Sentence] = []
    topics = {sentence.topic for sentence in sentences}
    for sentence in sentences:
        is_implied = sentence.topic == "no_forecast" and "no_timing" in topics
        if not is_implied and not any(sentence.topic == other.topic and sentence == other for other in kept):
            kept.append(sentence)
    return kept
