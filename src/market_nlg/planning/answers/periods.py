"""Which of a question's times belongs to which of its intents, and the window that each one stands for."""

import re
from collections.abc import Sequence
from contextlib import suppress

from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import Between, Calendar, On, Sessions, Trailing, Window
from market_nlg.planning.answers.facts import USUAL_LENGTH
from market_nlg.planning.answers.indicators import INDICATORS
from market_nlg.planning.answers.intents import COMPARISONS, DECISIONS, FACTS, FORECASTS, READINGS, WATCHLIST
from market_nlg.planning.answers.request import Request, Sentence, Stock
from market_nlg.reading.questions import NamedTime, Question

MEASURED = frozenset((*FACTS, *COMPARISONS, *WATCHLIST, "worth", "afford"))
"""The intents that are answered over a window that the question names."""
_LOOKING_BACK = frozenset(("trend", "overview", "why"))
_LOOKING_AHEAD = frozenset((*DECISIONS, *FORECASTS, "target", "stop", "risk", "breakeven"))
"""For these, a time is the horizon of a plan or a forecast, and no window."""
_CARRIED = frozenset(FACTS).difference(INDICATORS, ["quote"])
"""These may take their time from the question before."""
_RECORDS = frozenset(("best", "worst", "highest_volume", "lowest_volume", "up_days"))
"""For these, "daily" and "session" tell what is compared or counted, and not when."""
_BARE_CLAUSE = 3
"""The most words and marks in a clause that only names a time."""
_ELLIPTICAL_CLAUSE = 5
"""The same, for one that only names a measure."""
_YEAR = re.compile(r"(19|20)\d\d")


def windows_of(intent: str, intents: Sequence[str], request: Request) -> list[Window | Sentence | None]:
    """Each window to answer for. A time that cannot be followed gives a sentence that says so, and no near one."""
    if intent not in MEASURED and not request.question.times:
        return [None]
    times = _times_of(intent, intents, request.question)
    if intent in FACTS and len(times) == 1 and (part := _part_of(times[0], intent, request)):
        request.used.add(times[0])
        return [part]
    windows: list[Window | Sentence | None] = []
    measured: list[NamedTime] = []
    for named in times:
        time = named.time
        is_parameter = intent in INDICATORS and time.length and isinstance(time.window, Sessions)
        is_ahead = time.doubt == "future"
        if intent in _LOOKING_AHEAD or (intent in READINGS and (is_ahead or time.length)):
            request.used.update([named] if time.doubt != "impossible" else [])  # "Before earnings" is no mere horizon.
        elif intent in _LOOKING_BACK and time.window:
            request.used.add(named)
            windows.append(time.window)
        elif intent in ("best", "worst") and time.window == Sessions(1):  # "The biggest one-day gain" names no window.
            request.used.add(named)
        elif intent in MEASURED and not is_parameter:
            request.used.add(named)
            measured.append(named)
            windows += _measured_windows(intent, named, request.stock)
    # Two times with no "and" between them make one, as in "the 52-week high as of March", and neither is it.
    if request.question.shape.is_nested(named.clause for named in measured):
        return [Sentence("no_time", {"words": [named.text for named in measured]})]
    cues = request.question.cues
    # "Today" is the default and so no named time, but it still counts beside one: "yesterday's and today's close".
    dated = {named.clause for named in times if not isinstance(named.time.window, On)}
    names_today = not dated.issuperset(set(cues.get("this_day", ())) & set(cues.get(intent, ())))
    implies_today = "today" in cues and not windows and intent not in _RECORDS
    if intent in MEASURED and (names_today or implies_today):
        windows.append(On())
    if intent in MEASURED and not windows and (years := _stray_years(intent, request)):
        return [Sentence("no_time", {"words": years})]
    is_blocked = [window for window in windows if isinstance(window, Sentence) and window.topic == "no_time"]
    return is_blocked or windows or [None]  # type: ignore[return-value]


def _part_of(named: NamedTime, intent: str, request: Request) -> Window | None:
    """A time may only mark a day, as in "up from last week" and "the first session of May"."""
    time, cues, stock = named.time, request.question.cues, request.stock
    if time.doubt or not isinstance(time.window, On | Calendar):
        return None
    with suppress(NotKnown):
        if named.clause in cues.get("first_session", ()):
            return On(stock.value("highest", time.window).first_day)
        if intent == "performance" and named.clause in cues.get("baseline", ()):
            day = stock.value("close", time.window).last_day
            return Between(day) if day < stock.facts.day else None
    return None


def _stray_years(intent: str, request: Request) -> list[str]:
    """What looks like a year but was not read as a time. A default window must not stand in for it."""
    question = request.question
    figures = [figure for figure in question.own_figures("quantity") if _YEAR.fullmatch(figure.text)]
    figures = [figure for figure in figures if figure.clause in question.cues.get(intent, (figure.clause,))]
    request.used.update(figures)
    return [figure.text for figure in figures]


def _measured_windows(intent: str, named: NamedTime, stock: Stock) -> list[Window | Sentence]:
    time = named.time
    if time.doubt == "future":
        return [Sentence("no_forecast")]
    if named.is_lately:
        return [Sessions(USUAL_LENGTH)]  # "Lately" names no dates, and the answer gives the ones that it took.
    is_other_length = intent in INDICATORS and intent != "cross" and isinstance(time.window, Trailing)
    is_stretch = intent in ("best", "worst") and time.length  # "The best three months" are not the last three.
    if time.window is None or is_other_length or is_stretch:
        return [Sentence("no_time", {"words": [named.text]})]
    if time.doubt == "date_order" and time.alternative:
        return [time.window, time.alternative]
    if time.alternative == On(back=1) and stock.facts.row:  # On a Monday, "yesterday" is the session before.
        return [time.alternative]
    return [time.window]


def horizons(intents: Sequence[str], question: Question) -> list[NamedTime]:
    """The times that only say how far ahead a plan or a forecast looks."""
    times = () if _LOOKING_AHEAD.isdisjoint(intents) else question.times
    return [named for named in times if named.time.doubt == "future" or (named.time.length and question.is_long_term)]


def _times_of(intent: str, intents: Sequence[str], question: Question) -> list[NamedTime]:
    """The times that belong to one of a question's intents."""
    cues, sizes = question.cues, question.shape.sizes
    own = cues.get(intent)
    taken = {clause for other in (*intents, "traded") for clause in cues.get(other, ())}
    loose = [named for named in question.times if named.clause not in taken]
    if own is None:  # A model found it in words that no cue lists.
        return loose or [named for named in question.times if named.clause not in cues.get("traded", ())]

    inside = [named for named in question.times if named.clause in own]
    rivals = [other for other in cues if other in intents and cues[other][0] == own[0]]
    if len(rivals) == len(inside) > 1:  # "the high in May and the low in June"
        return [inside[rivals.index(intent)]]
    # A clause that is little more than a time goes with its neighbour: "In May, what was the high? And in June?"
    bare = [named for named in loose if sizes[named.clause] <= _BARE_CLAUSE or question.shape.is_bare(named.clause)]
    found = inside + [named for named in bare if _nearest(named.clause, taken) in own]
    if not found and intent in _CARRIED and sizes[own[0]] <= _ELLIPTICAL_CLAUSE and own[0] not in cues.get("today", ()):
        # "What was the high in May? And the low?"
        earlier = {clause for other in intents if other in FACTS for clause in cues.get(other, ())} & {own[0] - 1}
        return [named for named in question.times if named.clause in earlier]
    return found


def _nearest(clause: int, clauses: set[int]) -> int:
    """The last one before it or, if there is none, the first."""
    return max((other for other in clauses if other < clause), default=min(clauses))
