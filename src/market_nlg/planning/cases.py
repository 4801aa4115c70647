"""A question about a stock at one time, with all that may be said in answer."""

from dataclasses import dataclass
from math import isnan, nan

from market_nlg.market.price_limits import limit_price
from market_nlg.measures.facts import sign_of
from market_nlg.planning.old_levels import LOOKBACK, REACH, Level, known_levels
from market_nlg.papers.snapshot import Snapshot
from market_nlg.planning.topics import REMARK
from market_nlg.reading.numbers import price_decimals
from market_nlg.reading.questions import Question

SIDES = {"support": -1, "next_support": -1, "stop": -1, "resistance": 1, "next_resistance": 1, "target": 1}
"""The placeholders that are levels, and their side of the close."""
FAST, SLOW = 5, 20
HEAVY, LIGHT = 1.3, 0.75
"""Volume over its 20-day average."""
_LEAST = 0.05
"""A percentage below this would be written as 0.0."""
_FORECASTS = {"future", "outlook", "rise", "fall", "reach", "timing", "limit_up", "limit_down"}


@dataclass(frozen=True, eq=False)
class Case:
    question: Question
    snapshot: Snapshot
    decimals: int
    known: list[Level]
    levels: dict[str, Level]
    """By placeholder."""
    values: dict[str, float]
    """By placeholder. One that the data cannot fill is absent."""
    topics: frozenset[str]
    """Those that hold, and may be written."""
    actions: frozenset[str]
    """The actions that agree with the trend, whether or not they may be written."""


def make_case(question: Question, snapshot: Snapshot, *, actions: bool = True) -> Case:
    decimals = price_decimals(snapshot.close, currency=snapshot.instrument.kind == "currency")
    known = known_levels(snapshot)
    levels = _pick(known, snapshot.close, decimals, -1) | _pick(known, snapshot.close, decimals, 1)
    values = _values(question, snapshot)
    for name, level in levels.items():
        values[name] = round(level.price, decimals)
        values[f"{name}_gap"] = gap(values[name], snapshot.close)
    values = {name: value for name, value in values.items() if not isnan(value)}
    holding = _readings(question, snapshot, values) | _limits(question.cues) | {name: name in levels for name in SIDES}
    holding |= {f"no_{name}": name not in levels for name in ("support", "stop", "resistance", "target")}
    topics = {topic for topic, holds in holding.items() if holds} | {REMARK}
    agreeing = _actions(topics)
    if actions and not snapshot.at_limit:
        topics |= {action for action, level in agreeing.items() if level in levels}
    return Case(question, snapshot, decimals, known, levels, values, frozenset(topics), frozenset(agreeing))


def gap(price: float, base: float) -> float:
    """How far a price is from a base, in percent of the base."""
    return abs(price / base - 1) * 100


def _pick(known: list[Level], close: float, decimals: int, side: int) -> dict[str, Level]:
    """The nearest level that is not mere noise, the next one beyond it, and one with room for a stop or a target."""
    away = [(side * (round(level.price, decimals) / close - 1), level) for level in known]
    near = sorted((pair for pair in away if 0.001 <= pair[0] <= REACH), key=lambda pair: pair[0])
    if not near:
        return {}
    first = next((pair for pair in near if pair[0] >= 0.01), near[-1])
    picks = (
        first,
        next((pair for pair in near if pair[0] >= first[0] + 0.01), None),
        next((pair for pair in near if pair[0] >= 0.025), near[-1]),
    )
    names = [name for name, own in SIDES.items() if own == side]
    return {name: pick[1] for name, pick in zip(names, picks, strict=True) if pick}


def _values(question: Question, snapshot: Snapshot) -> dict[str, float]:
    features, close, sessions = snapshot.features, snapshot.close, len(snapshot.closes)
    cost, (price, second) = question.cost or nan, (*question.prices, nan, nan)[:2]
    days, period = question.days or SLOW, min(question.period or SLOW, sessions - 1)
    span, ratio = min(question.period or 250, sessions), snapshot.next_limit
    values = {name: features[name] for name in ("open", "close", "high", "low", "volume", "turnover")} | {
        "change": abs(features["change_rate"]) * 100,
        "fast": FAST,
        "slow": SLOW,
        "fast_average": features["ma5"],
        "slow_average": features["ma20"],
        "days": days,
        "average": snapshot.average(days),
        "average_volume": features.get(f"avg_vol{days}", nan),
        "volume_ratio": features["volume"] / features["avg_vol20"] if features["avg_vol20"] else nan,
        "period": period,
        "period_change": abs(snapshot.change_over(period)) * 100,
        "usual_move": snapshot.usual_move() * 100,
        "lookback": min(sessions, LOOKBACK),
        "reach": round(REACH * 100),
        "cost": cost,
        "cost_gap": gap(close, cost),
        "recovery": gap(cost, close),
        "price": price,
        "price_gap": gap(price, close),
        "second": second,
        "second_gap": gap(second, close),
    }
    if span > 1:
        high, low = snapshot.highs[-span:].max().item(), snapshot.lows[-span:].min().item()
        values |= {"span": span, "range_high": high, "range_low": low}
    if ratio:
        values |= {"upper_limit": limit_price(close, ratio, 1), "lower_limit": limit_price(close, ratio, -1)}
    return values


def _readings(question: Question, snapshot: Snapshot, values: dict[str, float]) -> dict[str, bool]:
    close, cues = snapshot.close, question.cues

    def side(name: str, least: float = 0.0) -> int | None:
        """Of the close, to a value. None where there is no such value."""
        if name not in values:
            return None
        return sign_of(close / values[name] - 1) if gap(close, values[name]) >= least * 1.001 else 0

    def sign(change: float) -> int | None:
        return None if isnan(change) else sign_of(change) if abs(change) * 100 >= _LEAST else 0

    trend, cost, price = (side("fast_average"), side("slow_average")), side("cost", _LEAST), side("price", _LEAST)
    move = None if snapshot.resumed else sign(snapshot.features["change_rate"])
    period, volume = sign(snapshot.change_over(int(values["period"]))), values.get("volume_ratio", nan)
    has_bar = {"open", "high", "low"} <= values.keys()
    return {
        "gain": cost == 1,
        "loss": cost == -1,
        "at_cost": cost == 0,
        "recovery": cost == -1,
        "no_cost": cost is None and not cues.isdisjoint(("breakeven", "costs")),
        "price_above": price == -1,
        "price_below": price == 1,
        "price_at": price == 0,
        "second_above": side("second", _LEAST) == -1,
        "second_below": side("second", _LEAST) == 1,
        "trend_up": trend == (1, 1),
        "trend_down": trend == (-1, -1),
        "trend_pullback": trend == (-1, 1),
        "trend_rebound": trend == (1, -1),
        "trend_flat": 0 in trend,
        "average_above": side("average") == 1,
        "average_below": side("average") == -1,
        "average_at": side("average") == 0,
        "no_average": side("average") is None,
        "limit_up": snapshot.at_limit == 1,
        "limit_down": snapshot.at_limit == -1,
        "rose_instead": move == 1 and "says_down" in cues and "says_up" not in cues,
        "fell_instead": move == -1 and "says_up" in cues and "says_down" not in cues,
        "rose": move == 1,
        "fell": move == -1,
        "flat": move == 0,
        "last": True,
        "bar": has_bar,
        "no_bar": not has_bar,
        "period_up": period == 1,
        "period_down": period == -1,
        "range": "span" in values,
        "usual_move": values.get("usual_move", 0) >= _LEAST,
        "upper_limit": "upper_limit" in values,
        "lower_limit": "lower_limit" in values,
        "turnover": "turnover" in values,
        "no_turnover": "turnover" not in values,
        "volume_not_heavy": volume <= 1 and "says_heavy" in cues,
        "volume_not_light": volume >= 1 and "says_light" in cues,
        "volume_heavy": volume >= HEAVY,
        "volume_light": volume <= LIGHT,
        "volume_normal": LIGHT < volume < HEAVY,
        "average_volume": "average_volume" in values,
        "no_volume": isnan(volume),
    }


def _limits(cues: frozenset[str]) -> dict[str, bool]:
    """What prices cannot tell may be said only where the question asks for it."""
    asked = {f"no_{cue}": cue in cues for cue in ("other", "news", "fundamentals", "options", "indicator", "timing")}
    return asked | {
        "no_answer": "offtopic" in cues,
        "no_reason": "why" in cues,
        "no_forecast": not _FORECASTS.isdisjoint(cues),
    }


def _actions(topics: set[str]) -> dict[str, str]:
    """The actions that agree with the trend, each with the level on which it is conditional."""
    actions = {"exit": "support", "take_profit": "resistance", "buy_break": "resistance", "add_break": "resistance"}
    if topics & {"trend_up", "trend_pullback", "trend_flat"}:
        actions |= {"hold": "support", "buy_dip": "support", "add_dip": "support"}
    if "trend_up" not in topics:
        actions["trim"] = "resistance"
    return actions
