"""Judging a figure that sets two values against each other, and "above" or "crossed" between two lines."""

from collections.abc import Iterator
from dataclasses import replace

from market_nlg.checking.assertions import Assertion, best_of, evidence_of, judge, relates, unless_incomplete
from market_nlg.checking.claims import Ruling, unverifiable
from market_nlg.checking.figures import NOT_SHOWN, StatedFigure, is_measurable
from market_nlg.checking.levels import judge_on
from market_nlg.checking.moves import judge_move
from market_nlg.checking.readings import earlier_years, is_guessed, measures_of
from market_nlg.measures.engine import METRICS
from market_nlg.measures.indicators import LINES
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import Unknown, Value
from market_nlg.measures.windows import AllData, On, Sessions, Window
from market_nlg.reading.numbers import Number
from market_nlg.reading.quantities import Quantity, Term

_TODAY = On()
_RECENT_PEAKS: tuple[Window, ...] = (_TODAY, *(Sessions(count) for count in (20, 40, 65, 130, 250)), AllData())
"""What "its high" may be the high of."""
_RECENT_CROSSING = Sessions(10)

_Measured = tuple[Value | Unknown, Measure | None]
"""A value, and its measure unless the text gives it."""


def judge_comparison(stated: StatedFigure, window: Window) -> Ruling:
    figure = stated.figure
    if figure.reference is None:
        return best_of(_change(stated, term, window) for term in figure.quantity.terms)
    if not all(map(is_measurable, (*figure.quantity.terms, *figure.reference.terms))):
        return NOT_SHOWN
    if figure.form in ("distance", "ratio"):
        return best_of(_distances(stated, figure.reference, window))
    # "Above its 50-day and 200-day averages" is true if it is above each.
    rulings = [best_of(_sides(stated, term, window)) for term in figure.reference.terms]
    return min(rulings, key=lambda ruling: {False: 0, None: 1, True: 2}[ruling[0]])


def _change(stated: StatedFigure, term: Term, window: Window) -> Ruling:
    if term.metric in ("change", "price"):
        return judge_move(stated.statement, window, stated.history, stated.scene)
    if not is_measurable(term):
        return NOT_SHOWN
    if METRICS[term.metric].unit == "pct":  # "a total return of 17%" is that metric's own value
        return judge_on(stated, term, stated.statement.scope.within or window)
    start = stated.value(stated.measure("previous_close", window))
    if isinstance(start, Unknown):
        return unverifiable(start.reason)
    ends = (measures_of(term, None, On(day), stated.history) for day in (start.last_day, start.day))
    return best_of(
        _between(stated, (stated.value(now), now), (stated.value(then), then)) for now, then in zip(*ends, strict=True)
    )


def _distances(stated: StatedFigure, reference: Quantity, window: Window) -> Iterator[Ruling]:
    is_unclear = reference.given is None and any(is_guessed(term, window) for term in reference.terms)
    if reference.peak and not reference.scope:
        has_no_record = AllData() in reference.peak.windows and not stated.history.instrument.prior_record
        is_unclear |= has_no_record or not reference.peak.windows
    for one in _values(stated, stated.figure.quantity, window):
        for other in _values(stated, reference, window):
            holds, evidence = _between(stated, one, other)
            if holds is False and stated.figure.form == "distance" and not stated.figure.sign:
                holds, evidence = best_of([(holds, evidence), _between(stated, other, one)])  # from either end
            if holds is False and is_unclear:
                holds, evidence = None, evidence | {"reason": "the prices may not show what it is measured from"}
            yield holds, evidence


def _values(stated: StatedFigure, quantity: Quantity, window: Window) -> Iterator[_Measured]:
    """Each value that a quantity may have."""
    if quantity.given is not None:
        today = stated.scene.today()
        yield Value(stated.words.values[quantity.given].value, "price", today, today), None
        return
    peak = quantity.peak
    if quantity.scope:
        windows = tuple(when.window for when in quantity.scope.readings)
    else:
        windows = (peak.windows or _RECENT_PEAKS) if peak else (window,)
    for term in quantity.terms:
        for each in (*windows, *(earlier_years(windows[0]) if peak else ())):
            for measure in measures_of(term, peak, each, stated.history):
                value = _with_earlier_record(stated, measure)
                if each in windows or isinstance(value, Value):
                    yield value, measure


def _with_earlier_record(stated: StatedFigure, measure: Measure) -> Value | Unknown:
    value = stated.value(measure)
    if isinstance(value, Value) and measure.window == AllData() and measure.metric in ("highest", "highest_close"):
        return value._replace(number=max(value.number, stated.prior_record or value.number))
    return value


def _between(stated: StatedFigure, first: _Measured, second: _Measured) -> Ruling:
    """The figure against the difference or the ratio of two values."""
    (one, measure), (other, versus) = first, second
    if isinstance(one, Unknown):
        return unverifiable(one.reason)
    if isinstance(other, Unknown):
        return unverifiable(other.reason)
    unit, form = {"pct": "pct", "times": "ratio"}.get(stated.statement.measure, "points"), stated.figure.form
    if unit != "points" and other.number <= 0:
        return unverifiable("a percentage cannot be taken of a value at or below zero")
    if form == "ratio":
        number = one.number / other.number * (100 if unit == "pct" else 1)
    else:
        number = 100 * (one.number / other.number - 1) if unit == "pct" else one.number - other.number
    holds = relates(number if stated.figure.sign else abs(number), stated.relation, stated.number)
    day = str(one.last_day)
    evidence = {"value": float(f"{number:.10g}"), "unit": unit, "metric": form, "from": day, "to": day}
    evidence |= {"of": evidence_of(one, measure)} if measure else {}
    evidence |= {"versus": evidence_of(other, versus)} if versus else {}
    return unless_incomplete(holds, evidence, one.complete and other.complete)


def _sides(stated: StatedFigure, reference: Term, window: Window) -> Iterator[Ruling]:
    for term in stated.figure.quantity.terms:
        for one in measures_of(term, None, window, stated.history):
            for other in measures_of(reference, None, window, stated.history):
                if one.dividends == other.dividends:
                    yield _side(stated, one, other, window)


def _side(stated: StatedFigure, one: Measure, other: Measure, window: Window) -> Ruling:
    market, sign = stated.scene.market, stated.figure.sign
    is_there, evidence = judge(Assertion(one, "above" if sign > 0 else "below", other), market, stated.time)
    holds, may_be_earlier = is_there, not isinstance(window, On)
    if stated.figure.form == "crossing":
        if one.metric not in LINES or other.metric not in LINES:
            return NOT_SHOWN
        period = _RECENT_CROSSING if window == _TODAY else window
        crossing = replace(
            one, metric="crossing", window=period, parameters=(one.metric, *one.parameters), versus=other
        )
        holds, evidence = judge(Assertion(crossing, "equals", Number(sign)), market, stated.time)
        may_be_earlier |= window == _TODAY and (bool(is_there) or evidence["value"] == -sign)
    if holds is False and may_be_earlier:
        return None, evidence | {"reason": "it does not say exactly when"}
    return holds, evidence
