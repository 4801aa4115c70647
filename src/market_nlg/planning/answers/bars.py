"""The sentences about any figure of the bars: a statistic of it, or the days on which it met a condition."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from market_nlg.measures.bars import unit_of
from market_nlg.measures.conditions import Condition
from market_nlg.measures.values import Value
from market_nlg.measures.windows import AllData, Between, On, Window
from market_nlg.planning.answers.facts import (
    ANSWERS,
    Sentences,
    answers,
    as_a_multiple,
    compared,
    move,
    places_asked,
    stated,
)
from market_nlg.planning.answers.request import TODAY, Amount, Dates, Quantity, Request, Unclear, by_sign, typed

USUAL_LENGTHS = {"rsi": 14, "atr": 14, "sma": 20, "ema": 20}
GOLDEN_CROSS = (50, 200)
OVERBOUGHT, OVERSOLD = 70, 30

_NAMED_ALIKE = ("gap", "amplitude", "range", "traded_value", "volume", "turnover", "rsi", "macd", "atr")
_FIGURES = {name: name for name in _NAMED_ALIKE} | {"overbought": "rsi", "oversold": "rsi"}
"""By the sense that names each. Where a question has several, the first counts."""
_STATISTICS = {"median": "median", "deviation": "deviation", "volatility": "deviation", "mean": "mean"}
_RELATIONS = {"at_least": "at_least", "at_most": "at_most", "above": "above", "below": "below"}
_RELATIONS |= {"more": "above", "less": "below", "flat": "equal"}
_MIRRORED = {"above": "below", "at_least": "at_most"}
_SHIFTS = ("up", "down", "return", "change", "move")
_HIGHEST, _LOWEST = ("highest", "most", "peak", "best"), ("lowest", "least", "trough", "worst")


def _first_said(request: Request, choices: Mapping[str, str], default: str = "") -> str:
    return next((choice for sense, choice in choices.items() if request.says(sense)), default)


def _way(request: Request) -> int:
    """1 where only rises are spoken of, -1 where only falls are, and otherwise 0."""
    return request.says("up") - request.says("down")


def _change_figure(request: Request, *, is_size: bool, in_points: bool) -> str:
    if request.says("intraday"):
        return "body"
    if in_points:
        return "points_moved" if is_size else "points"
    return "move" if is_size else "change"


@answers
def statistic(request: Request) -> Sentences:
    name = _extreme_asked(request) if _names_an_average(request) else _first_said(request, _STATISTICS)
    name = name or _extreme_asked(request) or "total" * request.says("total")
    figure, lengths = _figure_summed_up(request, name), request.lengths()
    quantity = Quantity(figure, lengths[0] if lengths else USUAL_LENGTHS.get(figure, 0))
    if not name:
        return of_one_bar(request, quantity)
    return summed_up(request, name, quantity, _among(request, name, figure))


def _extreme_asked(request: Request) -> str:
    """The biggest fall is the lowest change."""
    if isinstance(request.window, On) and not request.says(*_HIGHEST, *_LOWEST):  # "How high was the RSI on 3 May?"
        return ""
    is_high = request.says(*_HIGHEST) or (request.says("high") and not request.says(*_LOWEST))
    if not (is_high or request.says("low", *_LOWEST)):
        return ""
    is_of_a_fall = _way(request) < 0 and not request.says("best", "worst")
    return "highest" if is_high != is_of_a_fall else "lowest"


def _figure_summed_up(request: Request, name: str) -> str:
    figure = _first_said(request, _FIGURES | {"ema": "ema", "ma": "sma"}) or "sma" * _names_an_average(request)
    if figure == "range" and request.says("percent"):
        return "amplitude"
    if figure == "gap" and name in ("highest", "lowest") and not _way(request):
        return "gap_size"
    if figure:
        return figure
    if request.says("open") and request.says("close"):
        return "body"
    if request.says(*_SHIFTS, "best", "worst", "volatility"):
        if request.lengths() not in ([], [1]):
            return "rolling"
        is_size = request.says("move") or (request.says("change") and request.says("most", "least"))
        is_size = is_size and name != "deviation"
        return _change_figure(request, is_size=is_size and not _way(request), in_points=request.says("points"))
    usual = "change" if name == "deviation" and not request.says("price", "close") else "close"
    if name in ("highest", "lowest") and not request.says("close", "open") and not request.says(*_HIGHEST, *_LOWEST):
        return "high" if name == "highest" else "low"
    return _first_said(request, {"close": "close", "open": "open", "high": "high", "low": "low"}, usual)


def _names_an_average(request: Request) -> bool:
    """As "the highest that the 50-day average has been" does."""
    return request.says("mean") and request.says(*_HIGHEST, *_LOWEST) and bool(request.ask.lengths)


def _among(request: Request, name: str, figure: str) -> str:
    """The smallest gain and the mean loss are those of the days that had one. The mean gain is of all days."""
    way = request.says("on_up") - request.says("on_down")
    is_extreme = name in ("highest", "lowest")
    if request.says("least", "lowest") if is_extreme else _way(request) < 0:
        way = way or _way(request)
    if (way and request.unit() != "day") or (figure == "gap" and (way or (_way(request) and not is_extreme))):
        raise Unclear("no_measure")
    return by_sign(way, "rising", "falling", "all")


def summed_up(request: Request, name: str, quantity: Quantity, among: str = "all") -> Sentences:
    stock, unit, is_extreme = request.stock, request.unit(), name in ("highest", "lowest")
    window = request.stretch(AllData() if is_extreme else stock.past_year)
    for place in places_asked(request) if is_extreme else [1]:
        value = _in_its_unit(stock.value("summary", window, name, *quantity, unit, among, place), quantity)
        topic = "ranked" if place > 1 else "extreme" if is_extreme else "statistic"
        words = {"statistic": name, "quantity": quantity, "unit": unit, "among": among, "place": place}
        yield from stated(topic, value, figure=Amount.of(value), **words)


def of_one_bar(request: Request, quantity: Quantity) -> Sentences:
    """Over several sessions a volume is their total, and a gap or a body has no one value."""
    stock, window, unit = request.stock, request.window or TODAY, request.unit()
    if not isinstance(window, On) and quantity.name == "traded_value":
        yield from summed_up(request, "total", quantity)
        return
    if not isinstance(window, On) and quantity.name in ("gap", "body"):
        raise Unclear("no_measure")
    value = _in_its_unit(stock.value("bar_figure", window, *quantity, unit), quantity)
    prices = {"gap": ("open", "previous_close"), "body": ("close", "open")}.get(quantity.name, ())
    when = Dates.on(value.last_day)
    yield from stated("bar_figure", value, when, figure=Amount.of(value), quantity=quantity, unit=unit)
    if prices and unit == "day":
        yield compared(stock, *(stock.value(price, window) for price in prices))


def _in_its_unit(value: Value, quantity: Quantity) -> Value:
    return value._replace(unit=unit_of(quantity.name))


@answers
def gap(request: Request) -> Sentences:
    return of_one_bar(request, Quantity("gap"))


@answers
def best(request: Request) -> Sentences:
    return _best_or_worst(request, "best")


@answers
def worst(request: Request) -> Sentences:
    return _best_or_worst(request, "worst")


def _best_or_worst(request: Request, metric: str) -> Sentences:
    unit, name, lengths = request.unit(), "highest" if metric == "best" else "lowest", request.lengths()
    if lengths not in ([], [1]):
        return summed_up(request, name, Quantity("rolling", lengths[0]))
    if places_asked(request) != [1]:
        return summed_up(request, name, Quantity("change"))
    value = request.stock.value(metric, request.stretch(AllData()), unit)
    return stated(f"{metric}_{'down' if value.number < 0 else 'up'}", value, unit=unit)


def condition_of(request: Request) -> Condition:
    """Raises `Unclear` where the words give no level to set the figure against."""
    numbers, lengths, unit, way = request.numbers(), request.lengths(), request.unit(), _way(request)
    number = numbers[0].value * (-1 if request.says("minus") else 1) if numbers else None
    figure, relation = _first_said(request, _FIGURES), _first_said(request, _RELATIONS)
    is_a_move = request.says("rate") or (
        request.says(*_SHIFTS) and not request.says("above", "below", "cross", "reach")
    )
    if (
        figure == "gap"
        or (not figure and (is_a_move or relation == "equal"))
        or (request.says("open") and way and not relation)
    ):
        return _condition_on_a_move(request, "gap" if figure or request.says("open") else "", relation, number)

    if (figure and request.says("close", "open")) or (number is not None and request.says("mean")):
        raise Unclear("no_measure")  # Two figures would each need a condition.
    average = "ema" if request.says("ema") else "sma"
    side = way or request.says("golden", "overbought") - request.says("death", "oversold")
    length = 0
    if figure in USUAL_LENGTHS:
        length = lengths.pop(0) if lengths else USUAL_LENGTHS[figure]
    if figure == "macd" and number is None:
        level, number = "macd_signal", 0
    elif number is not None or request.says("overbought", "oversold"):
        level, number = "number", (OVERBOUGHT if side > 0 else OVERSOLD) if number is None else number
    elif not figure and (len(lengths) > 1 or request.says("golden", "death")):
        figure, level, (length, number) = average, average, sorted(lengths)[:2] if len(lengths) > 1 else GOLDEN_CROSS
    elif lengths:
        level, number = "average" if figure else average, lengths[0]
    elif request.says("mean") or (request.says("open") and request.says("close")):
        level, number = "mean" if request.says("mean") else "open", 0
    else:
        raise Unclear("no_measure")

    if not relation and request.says("reach"):
        side = side or (1 if figure or number > request.stock.close.number else -1)
        relation = "at_least" if side > 0 else "at_most"
    side = {"above": 1, "at_least": 1, "below": -1, "at_most": -1}.get(relation, side)
    if request.says("cross", "golden", "death") or (way and request.says("when", "count") and not request.says("run")):
        relation = by_sign(side, "up_through", "down_through", "through")
    figure = figure or _price_figure(request, level, side)
    return Condition(figure, length, unit, relation or by_sign(side, "above", "below", "above"), level, number)


def _price_figure(request: Request, level: str, side: int) -> str:
    """To trade above a price, or to touch it, is for the day's high to."""
    if request.says("close"):
        return "close"
    if request.says("open", "high", "low"):
        return _first_said(request, {"open": "open", "high": "high", "low": "low"})
    is_intraday = level == "number" and request.says("intraday", "reach", "traded")
    return by_sign(side * is_intraday, "high", "low", "close")


def _condition_on_a_move(request: Request, figure: str, relation: str, number: float | None) -> Condition:
    """A fall of more than 2% is a change below -2%. With no direction, it is the size of the move that counts."""
    way, is_signed = _way(request), request.says("minus", "return", "flat")
    relation = relation or ("above" if number is None else "at_least")
    if way and not request.says("minus") and relation not in _MIRRORED:
        raise Unclear("no_measure")  # "Up less than 1%" has two bounds.
    if way < 0 and not request.says("minus"):
        relation, number = _MIRRORED[relation], -(number or 0)
    is_size = not (way or is_signed)
    in_points = number is not None and number != 0 and not request.says("rate")
    figure = (
        ("gap_size" if is_size else "gap") if figure else _change_figure(request, is_size=is_size, in_points=in_points)
    )
    return Condition(figure, 0, request.unit(), relation, "number", number or 0)


def wording_of(condition: Condition) -> dict[str, Any]:
    quantity = Quantity(condition.figure, condition.length)
    is_number = condition.level == "number"
    number = Amount(typed(condition.number), unit_of(condition.figure))
    limit = number if is_number else Quantity(condition.level, int(condition.number))
    return {"quantity": quantity, "unit": condition.unit, "relation": condition.relation, "limit": limit}


@answers
def count_days(request: Request) -> Sentences:
    condition, window = condition_of(request), request.window or AllData()
    if request.says("been") and request.says("count") and not request.window:  # "How many days has it been above 90?"
        run = request.stock.value("current_run", TODAY, *condition)
        return chain(stated("current_run", run, **wording_of(condition)), _counted(request, window, condition))
    if request.says("count") or not request.stock.value("bars_met", window, *condition).number:
        return _counted(request, window, condition)
    which = "first" if request.says("first") else "last"
    value = request.stock.value("time_met", window, which, *condition)._replace(unit=unit_of(condition.figure))
    return stated("time_met", value, figure=Amount.of(value), which=which, **wording_of(condition))


def _counted(request: Request, window: Window, condition: Condition) -> Sentences:
    met, tested, share = (
        request.stock.value(name, window, *condition) for name in ("bars_met", "bars_tested", "share_met")
    )
    if condition.relation.endswith("through"):
        return stated("crossings", met, **wording_of(condition))
    return stated("bars_met", met, count=tested, share=Amount.of(share), **wording_of(condition))


@answers
def up_days(request: Request) -> Sentences:
    stock, unit = request.stock, request.unit()
    window = request.stretch(stock.past_year)
    if unit == "day" and not request.says("share", "percent"):
        ups, downs = stock.value("up_days", window), stock.value("down_days", window)
        if request.says("ratio", "difference", "better") and len(request.ask.times) < 2:
            yield (as_a_multiple if request.says("ratio") else compared)(stock, ups, downs)
        yield from stated("up_days", ups, downs=downs)
        return
    for sense, relation in (("up", "above"), ("down", "below")):
        if request.says(sense):
            yield from _counted(request, window, Condition(unit=unit, relation=relation))


@answers
def streak(request: Request) -> Sentences:
    stock, unit, is_longest = request.stock, request.unit(), request.says("most", "best", "worst")
    if request.says(*_RELATIONS, "rate", "overbought", "oversold"):
        condition = condition_of(request)
        topic, window = (
            ("longest_run", request.stretch(AllData())) if is_longest else ("current_run", request.window or TODAY)
        )
        run = stock.value(topic, window, *condition)
        yield from stated(topic, run, None if is_longest else Dates.on(run.last_day), **wording_of(condition))
    elif is_longest:
        way = _way(request) or request.says("best") - request.says("worst")
        for topic, relation in [("longest_up", "above")] * (way >= 0) + [("longest_down", "below")] * (way <= 0):
            run = stock.value("longest_run", request.stretch(AllData()), *Condition(unit=unit, relation=relation))
            yield from stated(topic, run, unit=unit)
    else:
        run = stock.value("streak", request.window or TODAY, unit)
        if request.says("amount", "percent", "points") and not request.says("count") and run.day:
            yield move(stock, Between(run.day, run.last_day, inclusive=True))
        topic = by_sign(run.number, "streak_up", "streak_down", "streak_none")
        yield from stated(topic, run._replace(number=abs(run.number)), Dates.on(run.last_day), unit=unit)


@answers
def last_above(request: Request) -> Sentences:
    return _last_beyond(request, "above", "highest_close", 1)


@answers
def last_below(request: Request) -> Sentences:
    return _last_beyond(request, "below", "lowest_close", -1)


def _last_beyond(request: Request, side: str, extreme: str, sign: int) -> Sentences:
    """With no price named, the question is when it last stood beyond today's."""
    stock, window = request.stock, request.window or AllData()
    prices = [figure.value for figure in request.numbers()]
    furthest = stock.value(extreme, window)
    for price in prices or [stock.close.number]:
        if sign * (furthest.number - price) <= 0:
            yield from stated(f"never_{side}", furthest, price=typed(price))
            continue
        last = stock.value(f"last_close_{side}", window, price)
        is_crossing = bool(prices) and request.says("cross", "up", "down") and not request.says("ever", "yet")
        if is_crossing and last.day == stock.facts.day:  # It is still there, so the day that it got there is meant.
            yield from ANSWERS["count_days"](request)
        yield from stated(f"last_{side}", last, price=typed(price))


@answers
def elapsed(request: Request) -> Sentences:
    stock, window = request.stock, request.window or AllData()
    if request.unit() != "day":
        raise Unclear("no_measure")
    sessions = stock.value("sessions", window)
    if isinstance(window, On):  # "How many days ago was 3 May?"
        window = Between(sessions.last_day)
        sessions = stock.value("sessions", window)
    if isinstance(window, Between) and not window.inclusive:
        later, days = stock.value("later_sessions", window), stock.value("calendar_days", window)
        yield from stated("elapsed", later, count=sessions, calendar_days=days)
    else:
        yield from stated("sessions", sessions)
