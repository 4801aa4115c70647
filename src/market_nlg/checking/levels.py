"""Judging a figure that is the value of something: an indicator, a high or low, a volume or a past price."""

from datetime import date

from market_nlg.checking.assertions import best_of, evidence_of, first_true, relates
from market_nlg.checking.claims import Evidence, Ruling, unverifiable
from market_nlg.checking.figures import NOT_SHOWN, SMOOTHED, StatedFigure, is_measurable
from market_nlg.checking.readings import earlier_years, is_guessed, measures_of
from market_nlg.checking.some_day import is_just_past, judge_some_day
from market_nlg.market.periods import day_number
from market_nlg.measures.levels import TOLERANCE
from market_nlg.measures.values import Unknown
from market_nlg.measures.windows import AllData, Between, On, Window
from market_nlg.reading.numbers import Number
from market_nlg.reading.quantities import PRICE, Peak, Term, When

_TODAY = On()
_BEFORE_THE_CLOSE = ("early", "midday", "lunch", "late", "intraday")
_SIGNLESS = ("drawdown", "worst")
"""Metrics that are below zero, but are stated without a sign: "a drawdown of 38%"."""
_LINES_AS_LEVELS = (Term("sma"), Term("sma", (100,)), Term("ema"), Term("bollinger_upper"), Term("bollinger_lower"))
_SETTLED = 5
"""A smoothed line has settled after this many times its length. Until then it may be `_UNSETTLED` off."""
_UNSETTLED = 0.05
_ROUGHEST_LEVEL = 0.002
"""A level whose last digit stands for more than this share of the price would match something by chance."""


def judge_level(stated: StatedFigure, when: When) -> Ruling:
    """Where the wording leaves a choice of metrics and all are wrong, the nearest is the one that was meant."""
    rulings = [_level(stated, term, when) for term in stated.figure.quantity.terms]
    if any(holds is not False for holds, _ in rulings):
        return best_of(rulings)
    return min(rulings, key=lambda ruling: abs(ruling[1]["value"] - stated.number.value))


def _level(stated: StatedFigure, term: Term, when: When) -> Ruling:
    peak, window = stated.figure.quantity.peak, when.window
    if not is_measurable(term):
        return NOT_SHOWN
    if term.metric in ("support", "resistance"):
        return _support(stated, term.metric, window)
    if when.stage == "start":
        return _at_start(stated, term, window)
    if peak and (peak.windows or when.stage != "recent" or window != _TODAY):
        return _peak(stated, term, peak, when)
    if when.stage == "recent":
        return judge_some_day(stated, term, peak, window)
    if term == PRICE and not peak and when.stage in _BEFORE_THE_CLOSE:
        return _during(stated, window)
    return judge_on(stated, Term("open") if term == PRICE and when.stage == "open" else term, window)


def judge_on(stated: StatedFigure, term: Term, window: Window) -> Ruling:
    """Against each usual reading of a term over a window."""
    peak = stated.figure.quantity.peak
    measures, numbers = measures_of(term, peak, window, stated.history), _spellings(stated, term)
    holds, evidence = best_of(stated.judge(each, number) for each in measures for number in numbers)
    is_a_threshold = peak and stated.relation == ("above" if peak.sign > 0 else "below")
    if holds and is_a_threshold and not is_just_past(evidence["value"], stated.number):
        return None, evidence | {"reason": "it went much further than that"}
    if holds is not False:
        return holds, evidence
    if term.metric == "drawdown":  # A writer may start from the period's first close, and not from the one before.
        within = Between(date.fromisoformat(evidence["from"]), date.fromisoformat(evidence["to"]))
        others = (stated.judge(stated.measure("drawdown", within), number) for number in numbers)
        if (ruling := first_true(others, (False, evidence)))[0]:
            return ruling
    if term == PRICE and not peak and isinstance(window, On) and (window != _TODAY or stated.figure.may_be_a_peak):
        # "It was at 253 on 10 November" may be that day's high.
        others = (stated.judge(stated.measure(metric, window)) for metric in ("high", "low", "open"))
        return first_true(others, (False, evidence))
    if is_guessed(term, window):
        return None, evidence | {"reason": "it does not say over how many sessions"}
    if term.metric.startswith(SMOOTHED) and _is_unsettled(stated, evidence):
        return None, evidence | {"reason": "the prices are too few for it to have settled"}
    return False, evidence


def _during(stated: StatedFigure, window: Window) -> Ruling:
    """A price from some time of the day is false only outside the day's range."""
    rulings = [stated.judge(stated.measure(metric, window)) for metric in ("high", "low", "close")]
    holds, evidence = best_of(rulings)
    if holds is not False:
        return holds, evidence
    high, low, _ = (evidence for _, evidence in rulings)
    if low["value"] <= stated.number.value <= high["value"]:
        return unverifiable("the prices do not show the session at that time, though it is within the day's range")
    nearest = high if stated.number.value > high["value"] else low
    return False, nearest | {"nearest": True, "reason": "it is outside the day's range"}


def _spellings(stated: StatedFigure, term: Term) -> list[Number]:
    number = stated.number
    if term.metric in _SIGNLESS and not stated.figure.sign:
        return [Number(-number.value, number.step), number]
    if "volume" in term.metric and term.metric != "volume_ratio":
        number = Number(number.value, min(number.roundness, max(number.step, number.value / 100)))
        # China counts in lots of 100 shares, and so do some of its files.
        in_lots = stated.history.instrument.calendar == "XSHG" or stated.statement.measure == "lots"
        return [number, *(Number(number.value * size, number.step * size) for size in (100, 0.01) if in_lots)]
    if term.metric == "macd_histogram" and stated.history.instrument.calendar == "XSHG":
        return [number, Number(number.value / 2, number.step / 2)]  # Chinese tools draw it twice as tall
    return [number]


def _is_unsettled(stated: StatedFigure, evidence: Evidence) -> bool:
    length = max((each for each in evidence["parameters"] if type(each) is int), default=26)
    sessions = int(stated.history.date.searchsorted(day_number(date.fromisoformat(evidence["to"]))))
    error = abs(stated.number.value - evidence["value"])
    return sessions < _SETTLED * length and error < _UNSETTLED * abs(evidence["value"])


def _at_start(stated: StatedFigure, term: Term, window: Window) -> Ruling:
    """The 80 of "rose from 80 to 93" is the close before the window, or its open."""
    start = stated.value(stated.measure("previous_close", window))
    if isinstance(start, Unknown):
        return unverifiable(start.reason)
    ruling = judge_on(stated, term, On(start.day))
    if term not in (PRICE, Term("open")):
        return ruling
    return first_true([ruling, stated.judge(stated.measure("open", window))], ruling)


def _peak(stated: StatedFigure, term: Term, peak: Peak, when: When) -> Ruling:
    window = when.window
    if isinstance(window, On) and window != _TODAY:
        return _dated_peak(stated, term, peak, window)
    windows = (peak.windows if window == _TODAY else ()) or (window,)
    ruling = best_of(
        _record(stated, term, peak) if each == AllData() else judge_on(stated, term, each) for each in windows
    )
    if ruling[0] or not (peak.recent or (when.stage == "recent" and window != _TODAY)):
        return ruling
    other = judge_some_day(stated, term, peak, window)
    return ruling if other[0] is False and (term == PRICE or window != _TODAY) else other


def _dated_peak(stated: StatedFigure, term: Term, peak: Peak, day: On) -> Ruling:
    on_that_day, period = judge_on(stated, term, day), stated.statement.scope.within
    holds, evidence = judge_on(stated, term, period) if period and not peak.recent else (None, {})
    if holds and evidence.get("day") != str(day.day) and not on_that_day[0]:
        return False, evidence | {"reason": f"it was on {evidence['day']}", "nearest": True}
    if holds is not None:
        return holds, evidence
    return first_true((judge_on(stated, term, each) for each in (day, *earlier_years(day))), on_that_day)


def _record(stated: StatedFigure, term: Term, peak: Peak) -> Ruling:
    """Prices alone can show that a stated record is too low, but not that it is too high."""
    holds, evidence = judge_on(stated, term, AllData())
    earlier = stated.prior_record
    if evidence["value"] is None:
        return holds, evidence
    if earlier and peak.sign > 0 and earlier > evidence["value"]:
        is_that_close = relates(earlier, stated.relation, stated.number)
        return is_that_close or (False if peak.basis == "close" else None), evidence | {"value": earlier}
    if holds is False and not earlier and peak.sign * (stated.number.value - evidence["value"]) > 0:
        return None, evidence | {"reason": "the record may be from before the prices begin"}
    return holds, evidence


def _support(stated: StatedFigure, metric: str, window: Window) -> Ruling:
    """A level must be one that the chart shows. A round one is the writer's own choice, and is never false."""
    number = stated.number
    measure = stated.measure(metric, window, number.value)
    value = stated.value(measure)
    if isinstance(value, Unknown):
        return unverifiable(value.reason)
    is_precise = number.step / 2 <= _ROUGHEST_LEVEL * value.number
    if abs(value.number - number.value) <= max(TOLERANCE * value.number, number.step / 2 * is_precise):
        return True, evidence_of(value, measure)
    has_cents = round(number.value, 1) != number.value and stated.relation == "equals"
    lines = (
        stated.judge(each) for term in _LINES_AS_LEVELS for each in measures_of(term, None, window, stated.history)
    )
    if has_cents and (line := next((ruling for ruling in lines if ruling[0]), None)):
        return line
    is_made_up = has_cents and judge_some_day(stated, PRICE, None, window)[0] is False
    return False if is_made_up else None, evidence_of(value, measure) | {"reason": "no low, high or average is there"}
