"""Judging a figure that names its own metric or time: an indicator, a high, a distance, a past price."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from market_nlg.checking.assertions import Assertion, best_of, evidence_of, judge, relates
from market_nlg.checking.claims import Evidence, Ruling, unverifiable
from market_nlg.checking.lookback import judge_some_day
from market_nlg.checking.periods import judge_move
from market_nlg.checking.readings import earlier_years, is_guessed, measures_of
from market_nlg.checking.scene import Scene
from market_nlg.checking.units import rounding_in_file
from market_nlg.market.history import PriceHistory
from market_nlg.measures import levels
from market_nlg.measures.engine import METRICS, evaluate
from market_nlg.measures.indicators import LINES
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import Unknown, Value
from market_nlg.measures.windows import AllData, On, Sessions, Window
from market_nlg.reading.lexicon import Words
from market_nlg.reading.numbers import Number
from market_nlg.reading.quantities import PRICE, Figure, Quantity, Term, When
from market_nlg.reading.statements import Statement

_TODAY = On()
_RECENT_PEAKS = tuple(Sessions(count) for count in (20, 40, 65, 130, 250))
_SIGNLESS = ("drawdown", "worst")
"""Metrics that are below zero, but are stated without a sign: "a drawdown of 38%"."""
_RECENT_CROSSING = Sessions(10)
_WARM_UP = 150
"""With fewer sessions than this before it, a smoothed indicator still depends on where its file begins."""
_SMOOTHED = ("ema", "rsi", "atr", "macd", "kdj")


@dataclass(slots=True)
class FigureJudge:
    """One figure of a text, against one series."""

    statement: Statement
    figure: Figure
    history: PriceHistory
    scene: Scene
    words: Words

    def at(self, when: When) -> Ruling:
        """The ruling if the figure is about that time."""
        form, terms = self.figure.form, self.figure.quantity.terms
        if form == "level":
            return self._closest_if_false([self._level(term, when) for term in terms])
        if when.stage == "recent":
            return unverifiable("it does not say when")
        if form == "change":
            return best_of(self._change(term, when.window) for term in terms)
        if form in ("side", "crossing"):
            return self._sides(when.window)
        return best_of(self._comparisons(when.window))

    @property
    def _stated(self) -> Number:
        assert self.statement.number
        return Number((self.figure.sign or 1) * self.statement.number.value, self.statement.number.step)

    @property
    def _relation(self) -> str:
        if self.statement.kind == "level" and self.statement.sign and self.statement.sense in ("", "beyond", "cross"):
            return "above" if self.statement.sign > 0 else "below"
        return self.statement.qualifier or "equals"

    def _value(self, measure: Measure) -> Value | Unknown:
        return evaluate(measure, self.scene.market, self.scene.time(self.history))

    def _judge(self, measure: Measure, stated: Number) -> Ruling:
        # A smoothed line depends on where its file begins, which shows in its last digit.
        slack = stated.step if measure.metric.startswith(_SMOOTHED) and stated.step < 0.1 else 0.0
        slack += rounding_in_file(self.history, stated.value, stated) if METRICS[measure.metric].unit == "price" else 0.0
        assertion = Assertion(measure, self._relation, stated, slack)  # type: ignore[arg-type]
        return judge(assertion, self.scene.market, self.scene.time(self.history))

    def _closest_if_false(self, rulings: list[Ruling]) -> Ruling:
        if any(holds is not False for holds, _ in rulings):
            return best_of(rulings)
        return min(rulings, key=lambda ruling: abs(ruling[1]["value"] - self._stated.value))

    def _level(self, term: Term, when: When) -> Ruling:
        peak, window = self.figure.quantity.peak, when.window
        if term.metric in ("support", "resistance"):
            return self._support(term.metric, window)
        if term.metric not in METRICS and term != PRICE:
            return unverifiable("the prices cannot show it")
        if when.stage == "start":
            start = self._value(Measure("previous_close", self.history.instrument.symbol, window))
            if isinstance(start, Unknown):
                return unverifiable(start.reason)
            opening = (
                [self._judge(Measure("open", self.history.instrument.symbol, window), self._stated)]
                if term == PRICE
                else []
            )
            return best_of([self._on(term, On(start.day)), *(ruling for ruling in opening if ruling[0])])
        if peak and (peak.windows or when.stage != "recent" or window != _TODAY):
            return self._peak(term, when)
        if when.stage == "recent":
            return judge_some_day(self._stated, self._relation, term, peak, window, self.history, self.scene)
        if term == PRICE and when.stage == "open":
            return self._on(Term("open"), window)
        return self._on(term, window)

    def _on(self, term: Term, window: Window) -> Ruling:
        peak = self.figure.quantity.peak
        measures = measures_of(term, peak, window, self.history)
        holds, evidence = best_of(
            self._judge(measure, stated) for measure in measures for stated in self._spellings(term)
        )
        if holds and term.metric in ("best", "worst", "drawdown") and self.statement.scope.within:
            return holds, evidence
        if (
            holds is False
            and term == PRICE
            and not peak
            and isinstance(window, On)
            and (window != _TODAY or self.figure.may_be_a_peak)
        ):
            # "It was at 253 on 10 November" may be that day's high.
            others = (
                self._judge(Measure(metric, self.history.instrument.symbol, window), self._stated)
                for metric in ("high", "low", "open")
            )
            return next((ruling for ruling in others if ruling[0]), (holds, evidence))
        if holds is False and is_guessed(term, window):
            return None, evidence | {"reason": "it does not say over how many sessions"}
        if holds is False and term.metric.startswith(_SMOOTHED) and self._is_warming_up(evidence):
            return None, evidence | {"reason": "the prices are too few for it to have settled"}
        return holds, evidence

    def _is_warming_up(self, evidence: Evidence) -> bool:
        length = max((each for each in evidence["parameters"] if type(each) is int), default=26)
        sessions = self.history.date.searchsorted((date.fromisoformat(evidence["to"]) - date(1970, 1, 1)).days)
        return sessions < 5 * length and abs(self._stated.value - evidence["value"]) < 0.05 * abs(evidence["value"])

    def _spellings(self, term: Term) -> list[Number]:
        stated = self._stated
        if term.metric in _SIGNLESS and not self.figure.sign:
            return [Number(-stated.value, stated.step), stated]
        if "volume" in term.metric and term.metric != "volume_ratio":
            stated = Number(stated.value, min(stated.roundness, max(stated.step, stated.value / 100)))
            # China counts in lots of 100 shares, and so do some of its files.
            lots = (100, 0.01) if self.history.instrument.calendar == "XSHG" or self.statement.measure == "lots" else ()
            return [stated, *(Number(stated.value * size, stated.step * size) for size in lots)]
        if term.metric == "macd_histogram" and not self.words.text.isascii():  # Chinese tools draw it twice as tall
            return [stated, Number(stated.value / 2, stated.step / 2)]
        return [stated]

    def _peak(self, term: Term, when: When) -> Ruling:
        peak, window, within = self.figure.quantity.peak, when.window, self.statement.scope.within
        assert peak
        if isinstance(window, On) and window != _TODAY:
            if within and not peak.recent and (ruling := self._dated_extreme(term, within, window))[0] is not None:
                return ruling
            ruling = self._on(term, window)
            earlier = (self._on(term, each) for each in earlier_years(window))
            return ruling if ruling[0] else next((each for each in earlier if each[0]), ruling)
        if not isinstance(window, On):
            ruling = self._on(term, window)
            if ruling[0] or not (peak.recent or when.stage == "recent"):
                return ruling
            other = judge_some_day(self._stated, self._relation, term, peak, window, self.history, self.scene)
            return ruling if other[0] is False else other
        ruling = best_of(
            self._record(term) if each == AllData() else self._on(term, each) for each in peak.windows or (window,)
        )
        if ruling[0] or not peak.recent:
            return ruling
        other = judge_some_day(self._stated, self._relation, term, peak, window, self.history, self.scene)
        return ruling if other[0] is False else other

    def _dated_extreme(self, term: Term, period: Window, day: On) -> Ruling:
        holds, evidence = self._on(term, period)
        if holds and day.day and evidence.get("day") != str(day.day) and not self._on(term, day)[0]:
            return False, evidence | {"reason": f"it was on {evidence['day']}", "nearest": True}
        return holds, evidence

    def _record(self, term: Term) -> Ruling:
        """The prices can show that a stated record is too low, but not that it is too high."""
        holds, evidence = self._on(term, AllData())
        peak, earlier = self.figure.quantity.peak, self.history.instrument.prior_record
        assert peak
        if evidence["value"] is not None and earlier and peak.sign > 0 and earlier > evidence["value"]:
            is_it = relates(earlier, self._relation, self._stated)
            return is_it or (False if peak.basis == "close" else None), evidence | {"value": earlier}
        if holds is False and not earlier and peak.sign * (self._stated.value - evidence["value"]) > 0:
            return None, evidence | {"reason": "the record may be from before the prices begin"}
        return holds, evidence

    def _support(self, metric: str, window: Window) -> Ruling:
        stated = self._stated
        measure = Measure(metric, self.history.instrument.symbol, window, (stated.value,))
        value = self._value(measure)
        if isinstance(value, Unknown):
            return unverifiable(value.reason)
        error = abs(value.number - stated.value)
        if error <= levels.TOLERANCE * value.number or (error <= stated.step / 2 <= 0.002 * value.number):
            return True, evidence_of(value, measure)
        # A round level is the writer's own choice. One with cents purports to come from the chart.
        is_precise = stated.step < 0.1 and round(stated.value, 1) != stated.value
        in_prices = judge_some_day(stated, "equals", PRICE, None, window, self.history, self.scene)[0] is not False
        reason = {"reason": "no low, high or average is at that level"}
        return (False if is_precise and not in_prices and self._relation == "equals" else None), evidence_of(
            value, measure
        ) | reason

    def _change(self, term: Term, window: Window) -> Ruling:
        if term.metric in ("change", "price"):
            return judge_move(replace(self.statement, sign=self.figure.sign), window, self.history, self.scene, False)
        if term.metric not in METRICS:
            return unverifiable("the prices cannot show it")
        if METRICS[term.metric].unit == "pct":
            return self._on(term, self.statement.scope.within or window)
        start = self._value(Measure("previous_close", self.history.instrument.symbol, window))
        if isinstance(start, Unknown):
            return unverifiable(start.reason)
        days = (On(start.last_day), On(start.day))
        pairs = zip(*(measures_of(term, None, day, self.history) for day in days), strict=True)
        return best_of(self._between(self._value(now), self._value(before), now) for now, before in pairs)

    def _comparisons(self, window: Window) -> Iterator[Ruling]:
        reference = self.figure.reference
        assert reference
        for one, measure in self._values(self.figure.quantity, window):
            for other, versus in self._values(reference, window):
                holds, evidence = self._between(one, other, measure)
                if versus and isinstance(other, Value):
                    evidence["versus"] = evidence_of(other, versus)
                is_unsure = any(is_guessed(term, window) for term in reference.terms) and reference.given is None
                is_unsure |= reference.peak is not None and not reference.peak.windows and reference.scope is None
                is_unsure |= (
                    versus is not None and versus.window == AllData() and not self.history.instrument.prior_record
                )
                yield (
                    (None, evidence | {"reason": "it does not say exactly what it is measured from"})
                    if holds is False and is_unsure
                    else (holds, evidence)
                )

    def _values(self, quantity: Quantity, window: Window) -> Iterator[tuple[Value | Unknown, Measure | None]]:
        """Each value that a quantity may have."""
        if quantity.given is not None:
            yield Value(self.words.values[quantity.given].value, "price", date.min, date.min), None
            return
        peak = quantity.peak
        windows = [when.window for when in quantity.scope.readings] if quantity.scope else [window]
        if peak and not quantity.scope:
            windows = list(peak.windows or (_TODAY, *_RECENT_PEAKS, AllData()))
        for term in quantity.terms:
            if term.metric not in METRICS and term != PRICE:
                yield Unknown("undefined", "the prices cannot show it"), None
                continue
            for measure in (measure for each in windows for measure in measures_of(term, peak, each, self.history)):
                yield self._with_record(self._value(measure), measure), measure
            for each in earlier_years(windows[0]) if peak else ():
                values = ((self._value(measure), measure) for measure in measures_of(term, peak, each, self.history))
                yield from (pair for pair in values if isinstance(pair[0], Value))

    def _with_record(self, value: Value | Unknown, measure: Measure) -> Value | Unknown:
        earlier = self.history.instrument.prior_record
        if (
            isinstance(value, Value)
            and earlier
            and measure.window == AllData()
            and measure.metric.startswith("highest")
        ):
            return value._replace(number=max(value.number, earlier))
        return value

    def _between(self, one: Value | Unknown, other: Value | Unknown, measure: Measure | None) -> Ruling:
        """The stated figure against the difference or the ratio of two values."""
        if isinstance(one, Unknown) or isinstance(other, Unknown):
            return unverifiable(one.reason if isinstance(one, Unknown) else other.reason)  # type: ignore[union-attr]
        unit = {"pct": "pct", "times": "ratio"}.get(self.statement.measure, "points")
        if unit != "points" and other.number <= 0:
            return unverifiable("a percentage cannot be taken of a value at or below zero")
        if self.figure.form == "ratio":
            number = one.number / other.number * (100 if unit == "pct" else 1)
        else:
            number = 100 * (one.number / other.number - 1) if unit == "pct" else one.number - other.number
        holds = relates(number if self.figure.sign else abs(number), self._relation, self._stated)
        evidence = {"value": float(f"{number:.10g}"), "unit": unit, "metric": self.figure.form}
        day = str(one.last_day if measure else self.scene.today())
        evidence |= {"from": day, "to": day} | ({"of": evidence_of(one, measure)} if measure else {})
        if not holds and not (one.complete and other.complete):
            return None, evidence | {"reason": "sessions are missing that could change it"}
        return holds, evidence

    def _sides(self, window: Window) -> Ruling:
        """ "Above its 50-day and 200-day averages" is true if it is above each."""
        assert self.figure.reference
        rulings = [
            best_of(
                self._side(one, other, window)
                for head in self.figure.quantity.terms
                for one in measures_of(head, None, window, self.history)
                for other in measures_of(term, None, window, self.history)
                if one.dividends == other.dividends
            )
            for term in self.figure.reference.terms
        ]
        return min(rulings, key=lambda ruling: {False: 0, None: 1, True: 2}[ruling[0]])

    def _side(self, one: Measure, other: Measure, window: Window) -> Ruling:
        market, time, sign = self.scene.market, self.scene.time(self.history), self.figure.sign
        if one.metric not in METRICS or other.metric not in METRICS:
            return unverifiable("the prices cannot show it")
        if self.figure.form == "side":
            holds, evidence = judge(Assertion(one, "above" if sign > 0 else "below", other), market, time)
            return (
                (None, evidence | {"reason": "it was not so at the period's end"})
                if holds is False and not isinstance(window, On)
                else (holds, evidence)
            )
        if one.metric not in LINES or other.metric not in LINES:
            return unverifiable("the prices cannot show it")
        period = _RECENT_CROSSING if window == _TODAY else window
        crossing = replace(
            one, metric="crossing", window=period, parameters=(one.metric, *one.parameters), versus=other
        )
        holds, evidence = judge(Assertion(crossing, "equals", Number(sign)), market, time)
        if (holds is False and not isinstance(window, On)) or (
            holds is False
            and window == _TODAY
            and judge(Assertion(one, "above" if sign > 0 else "below", other), market, time)[0]
        ):
            return None, evidence | {"reason": "it does not say exactly when"}
        return holds, evidence
