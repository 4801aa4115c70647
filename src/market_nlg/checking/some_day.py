"""A value that is said to have been seen on some day, as in "RSI fell from 74" or "near 356 in mid-January"."""

from dataclasses import replace

import numpy as np

from market_nlg.checking.assertions import relates
from market_nlg.checking.claims import Evidence, Ruling, unverifiable
from market_nlg.checking.figures import StatedFigure
from market_nlg.checking.readings import parameters_of
from market_nlg.market.bars import Floats
from market_nlg.measures.engine import METRICS
from market_nlg.measures.indicators import LINES, line
from market_nlg.measures.values import IN_PRICES, NotKnown
from market_nlg.measures.windows import On, Span, Window, resolve
from market_nlg.reading.numbers import Number
from market_nlg.reading.quantities import PRICE, Peak, Term

_RECENT, _FURTHEST = 65, 260
"""In sessions: how far back an undated value is looked for, and how far back it must be absent to be false."""
_SWING = 5
"""A recent high is above this many sessions on each side of it."""
_JUST_PAST = 0.2
"""A line was "above 60" in a month if its highest there was no more than this share above it."""
_PROBES = np.array([-1.0, -0.9, -0.8, -0.7, -0.6, 0.6, 0.7, 0.8, 0.9, 1.0])
_MOST_BY_CHANCE, _MOST_IN_A_PERIOD = 0.1, 0.3
"""A match shows nothing if a greater share of nearby wrong numbers would match too. A named period allows more."""


def judge_some_day(stated: StatedFigure, term: Term, peak: Peak | None, window: Window) -> Ruling:
    """`window` is the period that the day lies in, or `On()` where the text gives none."""
    try:
        span = resolve(window, stated.history, stated.time)
        columns = _columns(term, peak, span)
    except NotKnown as error:
        return unverifiable(error.unknown.reason)
    is_dated = not isinstance(window, On)
    if not is_dated:
        span = replace(span, first=max(span.last + 1 - _FURTHEST, span.unbroken_from))
    values = np.array([span.of(column) for column in columns])
    if np.isnan(values).all():
        return unverifiable("there are too few sessions for it")
    if stated.relation in ("above", "below"):
        return _beyond(stated, values) if is_dated else unverifiable("it does not say when")

    likely = _peaks(values, peak.sign) if peak else values if is_dated else _latest(values)
    matches, evidence = _nearest(stated, values if np.isnan(likely).all() else likely, term, span)
    if matches and _chance(stated, likely, evidence["unit"]) <= (_MOST_IN_A_PERIOD if is_dated else _MOST_BY_CHANCE):
        return True, evidence
    if matches is not False or _nearest(stated, values, term, span)[0] is not False:
        return None, evidence | {"reason": "it names no day, and many past values would fit"}
    if is_dated and term == PRICE and not peak and np.nanmin(values) <= stated.number.value <= np.nanmax(values):
        return None, evidence | {"reason": "it lies in that period's range, but is no day's high, low or close"}
    if not is_dated and span.last - span.first < 2 * _RECENT:
        return None, evidence | {"reason": "it does not say when, and may be from before the prices begin"}
    return False, evidence | {"reason": "no session there has that value"}


def _columns(term: Term, peak: Peak | None, span: Span) -> list[Floats]:
    """Each line that a term may mean, on today's basis."""
    chart = span.chart
    if term.metric == "volume":
        return [chart.volume * span.basis]
    if term.metric in ("price", "close"):
        sides = {0: [chart.peak, chart.trough], 1: [chart.peak], -1: [chart.trough]}[peak.sign if peak else 0]
        is_a_close = term.metric == "close" or (peak and peak.basis == "close")
        return [column / span.basis for column in [chart.close, *([] if is_a_close else sides)]]
    if term.metric not in LINES:
        raise NotKnown("undefined", "it does not say when")
    basis = span.basis if METRICS[term.metric].unit in IN_PRICES else 1.0
    choices = parameters_of(term)
    for parameters in choices[:1]:
        METRICS[term.metric].function(span, *parameters)  # raises where the line has no value
    return [chart.derive(line, term.metric, *parameters) / basis for parameters in choices]


def is_just_past(furthest: float, threshold: Number) -> bool:
    return abs(furthest - threshold.value) < _JUST_PAST * abs(furthest)


def _beyond(stated: StatedFigure, values: Floats) -> Ruling:
    furthest = float(np.nanmax(values) if stated.relation == "above" else np.nanmin(values))
    if is_just_past(furthest, stated.number) and relates(furthest, stated.relation, stated.number):
        return True, {"value": furthest}
    return unverifiable("it does not say on which day")


def _latest(values: Floats) -> Floats:
    """The recent values. Any other is NaN."""
    return np.where(np.arange(values.shape[1]) >= values.shape[1] - _RECENT, values, np.nan)


def _peaks(values: Floats, sign: int) -> Floats:
    """The recent swing highs or lows, and the furthest of all. Any other value is NaN."""
    heights = np.nan_to_num(sign * values, nan=-np.inf, neginf=-np.inf)
    padded = np.pad(heights, ((0, 0), (_SWING, _SWING)), constant_values=-np.inf)
    around = np.lib.stride_tricks.sliding_window_view(padded, 2 * _SWING + 1, axis=1).max(axis=2)
    swings = _latest(np.where(heights >= around, values, np.nan))
    return np.where(heights == heights.max(axis=1, keepdims=True), values, swings)


def _nearest(stated: StatedFigure, values: Floats, term: Term, span: Span) -> tuple[bool | None, Evidence]:
    """Whether the value that is nearest to the stated one matches it, and that value's evidence."""
    column, row = divmod(int(np.nanargmin(abs(values - stated.number.value))), values.shape[1])
    value, day = float(f"{values[column, row]:.10g}"), str(span.chart.day(span.first + row))
    metric = "close" if term == PRICE else term.metric
    evidence = {"value": value, "unit": METRICS[metric].unit, "metric": metric, "parameters": [*parameters_of(term)[0]]}
    return relates(value, stated.relation, stated.number), evidence | {"from": day, "to": day, "nearest": True}


def _chance(stated: StatedFigure, values: Floats, unit: str) -> float:
    """The share of wrong numbers that would match as well: 6 to 10% off for a price, and five times that otherwise."""
    known, number = values[~np.isnan(values)], stated.number
    if not len(known):
        return 1.0
    probes = np.round(number.value * (1 + _PROBES * (0.1 if unit == "price" else 0.5)) / number.step) * number.step
    nearest = known[abs(known[:, None] - probes).argmin(axis=0)]
    pairs = zip(nearest.tolist(), probes.tolist(), strict=True)
    return float(np.mean([bool(relates(value, stated.relation, Number(probe, number.step))) for value, probe in pairs]))
