"""The sentences that give a statistic of any figure of the bars, or that figure of one bar."""

from market_nlg.measures.bars import unit_of
from market_nlg.measures.windows import AllData, On, Window
from market_nlg.planning.answers.differences import compared
from market_nlg.planning.answers.facts import Sentences, answers, from_base, stated
from market_nlg.planning.answers.request import TODAY, Amount, Dates, Quantity, Request, Sentence, Unclear, by_sign
from market_nlg.reading.question_times import PLACES

USUAL_LENGTHS = {"rsi": 14, "atr": 14, "sma": 20, "ema": 20}
SHIFTS = ("up", "down", "return", "change", "move")
_NAMED_ALIKE = ("gap", "amplitude", "range", "traded_value", "volume", "turnover", "rsi", "macd", "atr")
FIGURES = {name: name for name in _NAMED_ALIKE} | {"overbought": "rsi", "oversold": "rsi"}
"""By the sense that names each. Where a question has several, the first counts."""

_STATISTICS = {"median": "median", "deviation": "deviation", "volatility": "deviation", "mean": "mean"}
_HIGHEST, _LOWEST = ("highest", "most", "peak", "best"), ("lowest", "least", "trough", "worst")
_EXTREMES = ("highest", "lowest")
_MOST_PLACES = 10


@answers
def statistic(request: Request) -> Sentences:
    name = _statistic_asked(request)
    figure, lengths = _figure_asked(request, name), request.lengths()
    quantity = Quantity(figure, lengths[0] if lengths else USUAL_LENGTHS.get(figure, 0))
    if not name:
        return of_one_bar(request, quantity)
    window = request.stretch(AllData() if name in _EXTREMES else request.stock.past_year)
    return summed_up(request, name, quantity, window, _among(request, name, figure))


def _statistic_asked(request: Request) -> str:
    """It is empty where a figure of one bar is asked for."""
    if not _names_an_average(request) and (name := request.first_said(_STATISTICS)):
        return name
    if request.says(*_HIGHEST, *_LOWEST):
        is_of_a_fall = request.way < 0 and not request.says("best", "worst")  # The biggest fall is the lowest change.
        return "highest" if request.says(*_HIGHEST) != is_of_a_fall else "lowest"
    if request.says("high", "low") and not isinstance(request.window, On):  # "The RSI's low this year"
        return "highest" if request.says("high") else "lowest"
    return "total" if request.says("total") else ""


def _figure_asked(request: Request, statistic: str) -> str:
    figure = request.first_said(FIGURES | {"ema": "ema", "ma": "sma"}, "sma" if _names_an_average(request) else "")
    if figure == "range" and request.says("percent"):
        return "amplitude"
    if figure == "gap" and statistic in _EXTREMES and not request.way:
        return "gap_size"
    if figure:
        return figure
    if request.says("open") and request.says("close"):
        return "body"
    if request.says(*SHIFTS, "best", "worst", "volatility"):
        if request.lengths() not in ([], [1]):
            return "rolling"
        is_size = request.says("move") or (request.says("change") and request.says("most", "least"))
        is_size = is_size and statistic != "deviation" and not request.way
        return change_figure(request, is_size=is_size, in_points=request.says("points"))
    usual = "change" if statistic == "deviation" and not request.says("price") else "close"
    return request.first_said({name: name for name in ("close", "open", "high", "low")}, usual)


def change_figure(request: Request, *, is_size: bool, in_points: bool) -> str:
    if request.says("intraday"):
        return "body"
    if in_points:
        return "points_moved" if is_size else "points"
    return "move" if is_size else "change"


def _names_an_average(request: Request) -> bool:
    """As "the highest that the 50-day average has been" does."""
    return request.says("mean") and request.says(*_HIGHEST, *_LOWEST) and bool(request.ask.lengths)


def _among(request: Request, statistic: str, figure: str) -> str:
    """The smallest gain and the mean loss are those of the days that had one. The mean gain is of all days."""
    way, is_extreme = request.says("on_up") - request.says("on_down"), statistic in _EXTREMES
    if request.says("least", "lowest") if is_extreme else request.way < 0:
        way = way or request.way
    is_of_some_gaps = figure == "gap" and (way or (request.way and not is_extreme))
    if is_of_some_gaps or (way and request.unit() != "day"):
        raise Unclear("no_measure")
    return by_sign(way, "rising", "falling", "all")


def summed_up(request: Request, statistic: str, quantity: Quantity, window: Window, among: str = "all") -> Sentences:
    unit, is_extreme = request.unit(), statistic in _EXTREMES
    for place in places_asked(request) if is_extreme else [1]:
        value = request.stock.value("summary", window, statistic, *quantity, unit, among, place)
        value = value._replace(unit=unit_of(quantity.name))
        topic = "ranked" if place > 1 else "extreme" if is_extreme else "statistic"
        topic = f"{topic}_day" if is_extreme and unit == "day" else topic
        words = {"statistic": statistic, "quantity": quantity, "unit": unit, "among": among, "place": place}
        yield from stated(topic, value, None, figure=Amount.of(value), **words)


def places_asked(request: Request) -> list[int]:
    """The places in an order that are asked for: the first, "the second best" or "the top three"."""
    named = [place for sense, place in PLACES.items() if place > 1 and request.says(sense)]
    if named:
        request.numbers(*named)
        return named
    top = request.numbers(*range(1, _MOST_PLACES + 1))
    return list(range(1, int(top[0].value) + 1)) if top else [1]


def of_one_bar(request: Request, quantity: Quantity) -> Sentences:
    """Over several sessions a volume is their total, and a gap or a body has no one value."""
    stock, window, unit = request.stock, request.window or TODAY, request.unit()
    if not isinstance(window, On) and quantity.name == "traded_value":
        yield from summed_up(request, "total", quantity, window)
        return
    if not isinstance(window, On) and quantity.name in ("gap", "body"):
        raise Unclear("no_measure")
    value = stock.value("bar_figure", window, *quantity, unit)._replace(unit=unit_of(quantity.name))
    prices = {"gap": ("open", "previous_close"), "body": ("close", "open")}.get(quantity.name, ())
    when = Dates.on(value.last_day)
    yield from stated("bar_figure", value, when, figure=Amount.of(value), quantity=quantity, unit=unit)
    if prices and unit == "day":
        yield compared(stock, *(stock.value(price, window) for price in prices))


@answers
def volatility(request: Request) -> Sentences:
    stock, window = request.stock, request.look_back(request.stock.past_year)
    if (request.says("day") or request.unit() != "day") and not request.says("annual", "year"):
        yield from summed_up(request, "deviation", Quantity("change"), window)
    when = from_base(stock, window)
    yield from stated("volatility", stock.value("volatility", window), when)
    yield Sentence("usual_move", {"usual_move": stock.value("median_move", window), "when": when})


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
    window, lengths = request.stretch(AllData()), request.lengths()
    if lengths in ([], [1]) and places_asked(request) == [1]:
        value = request.stock.value(metric, window, request.unit())
        return stated(f"{metric}_{'down' if value.number < 0 else 'up'}", value, unit=request.unit())
    quantity = Quantity("change") if lengths in ([], [1]) else Quantity("rolling", lengths[0])
    return summed_up(request, "highest" if metric == "best" else "lowest", quantity, window)
