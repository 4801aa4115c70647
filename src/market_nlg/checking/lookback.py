"""A value that is said to have been seen on some day, as in "RSI fell from 74" or "near 356 in mid-January"."""

import numpy as np

from market_nlg.checking.assertions import relates
from market_nlg.checking.claims import Ruling, unverifiable
from market_nlg.checking.readings import parameters_of
from market_nlg.checking.scene import Scene
from market_nlg.market.bars import Floats
from market_nlg.market.history import PriceHistory
from market_nlg.measures.engine import METRICS
from market_nlg.measures.indicators import LINES, line
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import On, Span, Window, resolve
from market_nlg.reading.numbers import Number
from market_nlg.reading.quantities import Peak, Term

_RECENT, _FURTHEST = 65, 260
"""In sessions: how far back an undated value is looked for, and how far back it must be absent to be false."""
_JUST_PAST = 0.2
_SWING = 5
"""A recent high is above this many sessions on each side of it."""
_PROBES = np.array([-1.0, -0.9, -0.8, -0.7, -0.6, 0.6, 0.7, 0.8, 0.9, 1.0])
_MOST_BY_CHANCE = 0.1
"""If more than this share of nearby wrong numbers would match too, a match shows nothing."""


def judge_some_day(
    stated: Number, relation: str, term: Term, peak: Peak | None, window: Window, history: PriceHistory, scene: Scene
) -> Ruling:
    """`window` is the period that the day lies in, or `On()` where the text gives none."""
    try:
        span = resolve(window, history, scene.time(history))
        columns = _columns(term, peak, span)
    except NotKnown as error:
        return unverifiable(error.unknown.reason)
    is_dated = not isinstance(window, On)
    first = span.first if is_dated else max(span.last + 1 - _FURTHEST, span.unbroken_from)
    values = np.array([column[first : span.last + 1] for column in columns])
    if np.isnan(values).all():
        return unverifiable("there are too few sessions for it")
    if relation in ("above", "below"):
        furthest = float(np.nanmax(values) if relation == "above" else np.nanmin(values))
        is_just_past = relates(furthest, relation, stated) and abs(furthest - stated.value) < _JUST_PAST * abs(furthest)
        return (
            (True, {"value": furthest}) if is_dated and is_just_past else unverifiable("it does not say on which day")
        )

    likely = _peaks(values, peak.sign) if peak else values if is_dated else _latest(values)
    evidence, matches = _nearest(likely if not np.isnan(likely).all() else values, stated, relation, term, span, first)
    if matches and (is_dated or _chance(likely, stated, relation, term) <= _MOST_BY_CHANCE):
        return True, evidence
    if matches is None or matches or _nearest(values, stated, relation, term, span, first)[1] is not False:
        return None, evidence | {"reason": "it does not say when, and many past values would fit"}
    if is_dated and term.metric == "price" and not peak and np.nanmin(values) <= stated.value <= np.nanmax(values):
        return None, evidence | {"reason": "it lies in that period's range, but is no day's open, high, low or close"}
    if not is_dated and span.last - first < 2 * _RECENT:
        return None, evidence | {"reason": "it does not say when, and may be from before the prices begin"}
    return False, evidence | {"reason": "no session there has that value"}


def _columns(term: Term, peak: Peak | None, span: Span) -> list[Floats]:
    chart = span.chart
    if term.metric == "volume":
        return [chart.volume * span.basis]
    if term.metric in ("price", "close"):
        sides = {0: [chart.peak, chart.trough], 1: [chart.peak], -1: [chart.trough]}[peak.sign if peak else 0]
        is_close = term.metric == "close" or (peak and peak.basis == "close")
        return [column / span.basis for column in [chart.close, *([] if is_close else sides)]]
    if term.metric not in LINES:
        raise NotKnown("undefined", "it does not say when")
    basis = span.basis if METRICS[term.metric].unit in ("price", "points") else 1.0
    choices = parameters_of(term)
    METRICS[term.metric].function(span, *choices[0])  # raises where the line has no value
    return [chart.derive(line, term.metric, *parameters) / basis for parameters in choices]


def _latest(values: Floats) -> Floats:
    return np.where(np.arange(values.shape[1]) >= values.shape[1] - _RECENT, values, np.nan)


def _peaks(values: Floats, sign: int) -> Floats:
    """The recent swing highs or lows, and the furthest of all. Any other value is NaN."""
    heights = np.nan_to_num(sign * values, nan=-np.inf)
    padded = np.pad(heights, ((0, 0), (_SWING, _SWING)), constant_values=-np.inf)
    around = np.lib.stride_tricks.sliding_window_view(padded, 2 * _SWING + 1, axis=1).max(axis=2)
    swings = _latest(np.where(heights >= around, values, np.nan))
    return np.where(heights == heights.max(axis=1, keepdims=True), values, swings)


def _nearest(
    values: Floats, stated: Number, relation: str, term: Term, span: Span, first: int
) -> tuple[dict, bool | None]:
    """The evidence of the value that is nearest to the stated one, and whether it matches."""
    column, row = divmod(int(np.nanargmin(abs(values - stated.value))), values.shape[1])
    value, day = float(f"{values[column, row]:.10g}"), str(span.chart.day(first + row))
    metric = "close" if term.metric == "price" else term.metric
    evidence = {
        "value": value,
        "unit": METRICS[metric].unit,
        "metric": metric,
        "parameters": list(parameters_of(term)[0]),
    }
    evidence |= {"from": day, "to": day, "nearest": True}
    return evidence, relates(value, relation, stated)


def _chance(values: Floats, stated: Number, relation: str, term: Term) -> float:
    """The share of wrong numbers that would match as well: 6 to 10% off for a price, and five times that otherwise."""
    known = values[~np.isnan(values)]
    is_price = term.metric == "price" or METRICS[term.metric].unit == "price"
    probes = np.round(stated.value * (1 + _PROBES * (0.1 if is_price else 0.5)) / stated.step) * stated.step
    nearest = known[abs(known[:, None] - probes).argmin(axis=0)]
    return float(
        np.mean(
            [
                bool(relates(value, relation, Number(probe, stated.step)))
                for value, probe in zip(nearest.tolist(), probes.tolist(), strict=True)
            ]
        )
    )
