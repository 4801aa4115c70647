"""The ruling on one statement: on each ordinary reading of its time, by the rule for its kind."""

from market_nlg.checking import rules
from market_nlg.checking.assertions import best_of
from market_nlg.checking.claims import Ruling, unverifiable
from market_nlg.checking.figures import FigureJudge
from market_nlg.checking.neighbours import mistaken_for
from market_nlg.checking.periods import judge_move
from market_nlg.checking.scene import Scene
from market_nlg.checking.sessions import at_price, facts_during, facts_on, has_passed, shows_range
from market_nlg.checking.statements import StatementJudge
from market_nlg.checking.units import in_units_of
from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.measures.facts import Facts, sign_of, source_move
from market_nlg.measures.windows import Calendar, On
from market_nlg.reading.quantities import PRICE, Certainty, When
from market_nlg.reading.statements import Clause, Reading, Statement, Subject

_MOVES = ("direction", "size", "amount", "period")
_TODAY = On()


def rule_on(statement: Statement, subject: Subject, clause: Clause, reading: Reading, scene: Scene) -> Ruling:
    scope, history = statement.scope, subject.history
    if history is None:
        return None, {"value": None, "reason": f"there are no prices for {subject.symbol}", "no_prices": True}
    if scope.doubt:
        return unverifiable(scope.doubt)
    if (
        statement.kind == "level"
        and statement.measure == "pct"
        and statement.figure
        and statement.figure.quantity.terms == (PRICE,)
        and history.instrument.kind != "rate"
    ):
        return unverifiable("only a rate has a level in percent")
    if statement.number and (
        statement.measure not in ("pct", "points") or (statement.figure and statement.figure.scale != 1)
    ):
        converted = in_units_of(statement, history)
        if not isinstance(converted, Statement):
            return converted
        statement = converted
    readings = scope.readings
    if len(readings) == 1:
        ruling = _rule_at(readings[0], statement, subject, clause, reading, scene)
    else:
        if statement.kind != "level" and readings[0].stage != "recent" and not scope.is_one_day:
            readings = tuple(when for when in readings if when.stage != "recent")  # a move is the whole period's
        ruling = best_of(_rule_at(when, statement, subject, clause, reading, scene) for when in readings)
    return _softened(ruling, statement, history, scene) if ruling[0] is False else ruling


def _softened(ruling: Ruling, statement: Statement, history: PriceHistory, scene: Scene) -> Ruling:
    """A mismatch is false only if the reading is sure."""
    evidence, figure = ruling[1], statement.figure
    if statement.scope.open_ended:
        return None, evidence | {"reason": "it may be about another time"}
    if figure is None:
        return ruling
    if figure.certainty is Certainty.LOOSE or (
        figure.certainty is Certainty.LIKELY and not _is_comparable(statement, evidence)
    ):
        return None, evidence | {"reason": "the text does not make clear what it measures"}
    neighbour = mistaken_for(statement, evidence, history, scene)
    return False, evidence | ({"reason": neighbour} if neighbour and "reason" not in evidence else {})


def _is_comparable(statement: Statement, evidence: dict) -> bool:
    """Whether a number is of the size of its metric, and no mere threshold such as the RSI's 70."""
    stated, actual = statement.number, evidence["value"]
    if stated is None or not isinstance(actual, float | int) or (statement.kind == "level" and statement.sign):
        return False
    if evidence.get("unit") == "index":
        return stated.value <= 120 and (stated.step < 1 or stated.value % 10 != 0)
    ratio = stated.value / abs(actual) if actual else 0
    return 0.7 < ratio < 1.4 if evidence.get("unit", "price") == "price" else 0.2 < ratio < 5


def _rule_at(
    when: When, statement: Statement, subject: Subject, clause: Clause, reading: Reading, scene: Scene
) -> Ruling:
    history, figure, window = subject.history, statement.figure, when.window
    assert history
    is_one_session = isinstance(window, On) and when.stage not in ("recent", "start")
    try:
        if statement.kind == "scope":
            return unverifiable("it does not say which way the price moved")
        if statement.claim:
            return StatementJudge(statement, history, scene, reading).at(window)
        if figure and (not figure.is_price or (figure.form == "level" and not is_one_session and not statement.sign)):
            return FigureJudge(statement, figure, history, scene, reading.words).at(when)
        if statement.kind == "period" and isinstance(window, On):  # "its best week since May" is a gain on the week
            holds, evidence = judge_move(statement, Calendar(statement.per, anchor=window.day), history, scene, False)
            return holds, {key: evidence[key] for key in ("value", "unit", "reason") if key in evidence}
        if when.stage in ("recent", "start"):
            return unverifiable("it does not say when")
        if not isinstance(window, On) and statement.kind in _MOVES:
            return judge_move(statement, window, history, scene, subject.inverse)
        main = reading.subjects[clause.main.slot].history if clause.main else None
        if main and when.stage != "open":
            return _rule_on_source(statement, subject, clause, main, when, scene)
        ruling = _rule_in_session(statement, subject, when, scene)
    except InputError as error:
        return unverifiable(str(error))
    if ruling[0] is False and not isinstance(window, On) and statement.per == "day" and statement.kind != "phase":
        return None, ruling[1] | {"reason": "it was not so on that period's last day, and no other day is named"}
    return ruling


def _rule_in_session(statement: Statement, subject: Subject, when: When, scene: Scene) -> Ruling:
    assert subject.history
    facts, time = facts_on(when.window, subject.history, scene)
    if when.stage and has_passed(when.stage, facts):
        return _rule_during(when.stage, statement, facts, subject)
    if when.stage != "open" and facts.is_old_open(time):
        return unverifiable(f"the latest price is the open, from {facts.history.format_time(facts.time)}")
    if when.window == _TODAY and subject.history is scene.subject:
        return rules.judge(statement, facts, facts.change, subject.inverse)
    return _judge_dated(statement, facts, facts.change, subject)


def _rule_during(stage: str, statement: Statement, facts: Facts, subject: Subject) -> Ruling:
    """For a stage of the session that is over. Without its own prices, only the day's range can refute a claim."""
    known = facts_during(stage, facts)
    if statement.kind == "phase" and statement.sense != stage:
        return rules.judge(statement, facts, facts.change)
    rulings = [_judge_dated(statement, each, each.change, subject) for each in known]
    if rulings and (stage == "open" or any(holds for holds, _ in rulings)):
        return best_of(rulings)
    reason = f"the prices do not show the {'open' if stage == 'open' else 'session at that time'}"
    if statement.kind not in ("amount", "level", "direction") or not shows_range(facts):
        return unverifiable(reason)
    ends = [at_price(facts, facts.day_extreme(sign)) for sign in (-1, 1)]
    at_ends = [rules.judge(statement, end, end.change, subject.inverse) for end in ends]
    stated = statement.number.value * (statement.sign or 1) if statement.number else None
    low, high = (evidence["value"] for _, evidence in at_ends)
    if any(holds is not False for holds, _ in at_ends) or (
        stated is not None and not (statement.kind == "level" and statement.sign) and low <= stated <= high
    ):
        return None, {
            "value": None,
            "low": low,
            "high": high,
            "reason": f"{reason}, though it is within the day's range",
        }
    nearest = at_ends[(stated is not None and stated > high) or (stated is None and statement.sign > 0)][1]
    return False, nearest | {"nearest": True, "reason": "it is outside the day's range"}


def _judge_dated(statement: Statement, facts: Facts, change: float, subject: Subject) -> Ruling:
    """For a price that may be of another time than the text's."""
    holds, evidence = rules.judge(statement, facts, change, subject.inverse)
    return holds, evidence | {"time": facts.history.format_time(facts.time)}


def _rule_on_source(
    statement: Statement, subject: Subject, clause: Clause, main: PriceHistory, when: When, scene: Scene
) -> Ruling:
    source = subject.history
    assert source
    facts, time = facts_on(when.window, main, scene)
    move = source_move(facts, source, time)
    if move is None:
        return unverifiable(f"the latest due price of {subject.symbol} is missing, or a calendar is unknown")
    if when.stage and has_passed(when.stage, move.facts):
        return _rule_during(when.stage, statement, move.facts, subject)
    holds, evidence = _judge_dated(statement, move.facts, move.change, subject)
    if not holds and when.window != _TODAY and (own := facts_on(when.window, source, scene)[0]).row != move.facts.row:
        return _judge_dated(statement, own, own.change, subject)  # "after Wall St fell on Friday"
    if not holds or statement.figure:
        return holds, evidence
    if clause.link == "after" and not (move.earlier or source.sessions.round_the_clock):
        return False, evidence | {"reason": "that session was not over before this one"}
    if clause.link == "despite" and sign_of(move.change) != -facts.sign:
        return False, evidence | {"reason": "the two moves are not opposed"}
    return holds, evidence
