"""The ruling on one statement: on each ordinary reading of its time, by the rule for its kind."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from market_nlg.checking.assertions import best_of
from market_nlg.checking.claims import Evidence, Ruling, unverifiable
from market_nlg.checking.comparisons import judge_comparison
from market_nlg.checking.figures import StatedFigure
from market_nlg.checking.levels import judge_level
from market_nlg.checking.moves import NO_WAY, judge_move
from market_nlg.checking.neighbours import mistaken_for
from market_nlg.checking.readings import OVER_A_PERIOD
from market_nlg.checking.scene import Scene
from market_nlg.checking.sessions import judge_in_session, judge_source
from market_nlg.checking.statements import StatementJudge
from market_nlg.checking.units import in_units_of
from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.measures.windows import Between, Calendar, On
from market_nlg.reading.quantities import PRICE, Certainty, When
from market_nlg.reading.statements import Clause, Reading, Statement, Subject

_MOVES = ("direction", "size", "amount", "period")
_OF_A_WHOLE_PERIOD = OVER_A_PERIOD | {"price_range", "amplitude"}
_NEAR_A_PRICE, _NEAR_ANY_OTHER = 1.4, 5.0
"""Where a figure is further than this factor from a metric, unknown words before it probably name another."""


def rule_on(statement: Statement, subject: Subject, clause: Clause, reading: Reading, scene: Scene) -> Ruling:
    scope, history, figure = statement.scope, subject.history, statement.figure
    if history is None:
        return None, {"value": None, "reason": f"there are no prices for {subject.symbol}", "no_prices": True}
    if scope.doubt:
        return unverifiable(scope.doubt)
    if figure and statement.number:
        is_a_rate = statement.kind == "level" and statement.measure == "pct" and figure.quantity.terms == (PRICE,)
        if is_a_rate and history.instrument.kind != "rate":
            return unverifiable("only a rate has a level in percent")
        if statement.measure not in ("pct", "points") or figure.scale != 1:
            converted = in_units_of(statement, history)
            if not isinstance(converted, Statement):
                return _if_sure(converted[1], statement, history, scene) if converted[0] is False else converted
            statement = converted
    periods = tuple(_dated_periods(scope.readings, scene.at)) if type(scene.at) is date else ()
    if periods and (holiday := scene.on_a_holiday(history)):
        may_be_that_day = scope.open_ended or isinstance(scope.readings[0].window, On)
        scope = scope._replace(readings=periods, open_ended=may_be_that_day)
        statement, scene = replace(statement, scope=scope), holiday
    if len(scope.readings) == 1:
        ruling = _rule_at(scope.readings[0], statement, subject, clause, reading, scene)
    else:
        ruling = best_of(_rule_at(when, statement, subject, clause, reading, scene) for when in _readings(statement))
    return _if_sure(ruling[1], statement, history, scene) if ruling[0] is False else ruling


def _dated_periods(readings: tuple[When, ...], today: date) -> Iterator[When]:
    """The readings that still have a meaning on a day with no session. "This week" is that day's week."""
    for when in readings:
        if isinstance(when.window, Calendar):
            yield when._replace(window=replace(when.window, anchor=when.window.anchor or today))
        elif isinstance(when.window, Between):
            yield when


def _readings(statement: Statement) -> tuple[When, ...]:
    """A price "in March" may be any day's, but a move or a drawdown is the whole month's."""
    readings = statement.scope.readings
    if statement.claim:  # A rank or a holding's gain that follows "for the week" is most likely the week's.
        readings = tuple(sorted(readings, key=lambda when: not isinstance(when.window, Calendar)))
    is_a_days = statement.figure and statement.figure.quantity.terms[0].metric not in _OF_A_WHOLE_PERIOD
    if (statement.kind == "level" and is_a_days) or statement.scope.is_one_day or readings[0].stage == "recent":
        return readings
    return tuple(when for when in readings if when.stage != "recent")


def _rule_at(
    when: When, statement: Statement, subject: Subject, clause: Clause, reading: Reading, scene: Scene
) -> Ruling:
    history, figure, window = subject.history, statement.figure, when.window
    assert history
    is_one_day, is_undated = isinstance(window, On), when.stage in ("recent", "start")
    try:
        if statement.claim:
            return StatementJudge(statement, history, scene, reading).at(window)
        is_an_earlier_price = not statement.sign and (is_undated or not is_one_day)
        if figure and figure.form == "level" and (is_an_earlier_price or not figure.is_price):
            return judge_level(StatedFigure(statement, figure, history, scene, reading.words), when)
        if is_undated or statement.kind == "scope":
            return unverifiable("it does not say when" if is_undated else NO_WAY)
        if figure and not figure.is_price and not (figure.stands_alone and is_one_day):
            return judge_comparison(StatedFigure(statement, figure, history, scene, reading.words), window)
        if statement.kind == "period" and isinstance(window, On):  # "its best week since May" is a gain on the week
            holds, evidence = judge_move(statement, Calendar(statement.per, anchor=window.day), history, scene)
            return holds, {key: evidence[key] for key in ("value", "unit", "reason") if key in evidence}
        if statement.kind in _MOVES and not is_one_day:
            return judge_move(statement, window, history, scene, inverse=subject.inverse)
        if clause.main and (main := reading.subjects[clause.main.slot].history) and when.stage != "open":
            return judge_source(statement, subject, clause.link, main, when, scene)
        holds, evidence = judge_in_session(statement, subject, when, scene)
    except InputError as error:
        return unverifiable(str(error))
    if holds is False and not is_one_day and statement.per == "day" and statement.kind != "phase":
        return None, evidence | {"reason": "it was not so on that period's last day, and no other day is named"}
    return holds, evidence


def _if_sure(evidence: Evidence, statement: Statement, history: PriceHistory, scene: Scene) -> Ruling:
    """A mismatch is false only if the reading is sure."""
    if statement.scope.open_ended:
        return None, evidence | {"reason": "it may be about another time or series"}
    certainty = statement.figure.certainty if statement.figure else Certainty.EXACT
    if certainty is Certainty.LOOSE or (certainty is Certainty.LIKELY and not _is_comparable(statement, evidence)):
        return None, evidence | {"reason": "the text does not make clear what it measures"}
    neighbour = "" if "reason" in evidence else mistaken_for(statement, evidence, history, scene)
    return False, evidence | ({"reason": neighbour} if neighbour else {})


def _is_comparable(statement: Statement, evidence: Evidence) -> bool:
    """Whether a number is of the size of its metric, and no mere threshold such as the RSI's 70."""
    stated, actual, unit = statement.number, evidence["value"], evidence.get("unit", "price")
    if stated is None or not isinstance(actual, float | int) or (statement.kind == "level" and statement.sign):
        return False
    if unit == "index":
        return stated.value <= 120 and (stated.step < 1 or stated.value % 10 != 0)
    factor = _NEAR_A_PRICE if unit == "price" else _NEAR_ANY_OTHER
    return abs(actual) / factor < stated.value < abs(actual) * factor
