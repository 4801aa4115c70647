"""The sentences that answer a question of fact. Each function here is named for its intent."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import pairwise
from operator import attrgetter
from typing import Any

from market_nlg.measures.values import NotKnown, Value
from market_nlg.measures.windows import AllData, Between, On, Sessions, Trailing, Window
from market_nlg.planning.answers.request import (
    TODAY,
    Amount,
    Dates,
    Quantity,
    Request,
    Sentence,
    Stock,
    Unclear,
    by_sign,
)
from market_nlg.reading.numbers import price_decimals, round_half_up
from market_nlg.reading.question_times import PLACES

Sentences = Iterator[Sentence]
ANSWERS: dict[str, Callable[[Request], Sentences]] = {}

USUAL_LENGTH = 20
"""The sessions of an average or a volatility for which the question gives no length."""
_MOST_PLACES = 10
_NO_MEASURE = frozenset(("time", "event", "asked", "own", "on", "today"))


def answers(function: Callable[[Request], Sentences]) -> Callable[[Request], Sentences]:
    """Enters a function in `ANSWERS` under its own name."""
    ANSWERS[function.__name__.removesuffix("_")] = function
    return function


def stated(topic: str, value: Value, when: Dates | None = None, **more: Any) -> Sentences:
    """A value with its dates, and a warning if it may be wrong for want of some sessions."""
    days = {"when": when or Dates.of(value), "day": Dates.on(value.day or value.last_day)}
    yield Sentence(topic, {"value": value} | days | more)
    if not value.complete:
        yield Sentence("no_full_period")


def from_base(stock: Stock, window: Window) -> Dates:
    """A window's dates, from the close that a change over it starts at."""
    base = stock.value("previous_close", window)
    return Dates(base.day or base.first_day, base.last_day)


def compared(stock: Stock, one: Value, another: Value, *, dated: bool = False) -> Sentence:
    """How far one figure is from another of the same unit. Where they are `dated`, the sentence says when each was."""
    unit = one.unit
    first, second = (_as_written(stock, value.number, unit, finer=True) for value in (one, another))
    apart = _as_written(stock, float(abs(first - second)), unit, like=one.number) or abs(first - second)
    values: dict[str, Any] = {"one": Amount(first, unit), "another": Amount(second, unit)}
    values["difference"] = Amount(apart, "pp" if unit == "pct" else unit)
    if unit in ("price", "shares", "money") and min(first, second) > 0:
        values["change"] = stock.value("trade_return", TODAY, float(second), float(first))
    if dated:
        dates = [Dates.on(each.day) if unit == "price" and each.day else Dates.of(each) for each in (one, another)]
        values |= {"when": dates[0]} if dates[0] == dates[1] else {"one_when": dates[0], "another_when": dates[1]}
    return Sentence(by_sign(float(first - second), "higher", "lower", "level_with"), values)


def as_a_multiple(stock: Stock, one: Value, another: Value) -> Sentence:
    first, second = (_as_written(stock, value.number, one.unit, finer=True) for value in (one, another))
    times = stock.value("quotient", TODAY, float(first), float(second))
    return Sentence("multiple", {"one": Amount(first, one.unit), "another": Amount(second, one.unit), "times": times})


def _as_written(stock: Stock, number: float, unit: str, *, finer: bool = False, like: float = 0) -> Decimal:
    """With `finer` it keeps one more decimal if it has one, so that what is worked out from it is right as written."""
    if unit in ("price", "points"):
        decimals = price_decimals(abs(like or number) or 1, currency=stock.instrument.kind == "currency")
    else:
        decimals = {"shares": 0, "count": 0, "pct": 1}.get(unit, 2)
    rounded, longer = round_half_up(number, decimals), round_half_up(number, decimals + 1)
    return longer if finer and longer != rounded and unit not in ("money", "shares", "count") else rounded


def places_asked(request: Request) -> list[int]:
    """The places in an order that are asked for: the first, "the second best" or "the top three"."""
    named = [place for sense, place in PLACES.items() if place > 1 and request.says(sense)]
    if named:
        request.numbers(*named)
        return named
    top = request.numbers(*range(1, _MOST_PLACES + 1))
    return list(range(1, int(top[0].value) + 1)) if top else [1]


@answers
def quote(request: Request) -> Sentences:
    stock, window = request.stock, request.window or TODAY
    try:
        close = stock.value("close", window)
    except NotKnown as error:
        if error.unknown.cause != "no_session" or not isinstance(window, On):
            raise
        yield Sentence("no_session", {"day": error.unknown.day})
        close = stock.value("close", On(window.day, or_earlier=True))
    is_running = close.last_day == stock.facts.day and not stock.facts.closed
    topic = "last" if stock.is_plain_close(close.last_day) else "trading" if is_running else "stood"
    yield Sentence(topic, {"close": close, "when": Dates.on(close.last_day)})
    if close.first_day < close.last_day and (isinstance(window, Sessions | Trailing) or not request.says("close")):
        yield from _extremes(request, "high", "low")


@answers
def open_(request: Request) -> Sentences:
    price = request.stock.value("open", request.window or TODAY)
    yield Sentence("open", {"open": price, "when": Dates.on(price.day)})


@answers
def high(request: Request) -> Sentences:
    return _extremes(request, "high")


@answers
def low(request: Request) -> Sentences:
    return _extremes(request, "low")


@answers
def range_(request: Request) -> Sentences:
    stock = request.stock
    window = request.window or (stock.past_year if request.says("position", "midpoint") else TODAY)
    if request.says("amplitude") or (request.says("percent") and not request.says("position", "midpoint")):
        yield from stated(
            "amplitude", stock.value("amplitude", window), None if isinstance(window, On) else from_base(stock, window)
        )
    elif request.says("midpoint", "position"):
        topic = "midpoint" if request.says("midpoint") else "place_in_range"
        yield from stated(topic, stock.value(topic, window))
    elif request.says("difference", "points") and not request.says("close"):
        yield from stated("spread", stock.value("price_range", window))
    else:
        ends = [_extreme(request, side, window)[1] for side in ("high", "low")]
        if request.says("difference", "points", "versus", "ratio"):
            yield as_a_multiple(stock, *ends) if request.says("ratio") else compared(stock, *ends, dated=True)
        yield from _extremes(request, "high", "low")


def _extremes(request: Request, *sides: str) -> Sentences:
    """With no time named, either the day or the year may be meant."""
    usual: list[Window] = [TODAY, request.stock.past_year]
    if request.says("ever"):
        usual = [AllData()]
    elif request.says("when", "close", "peak", "trough", "new"):
        usual = usual[1:]
    elif request.says("day", "now"):
        usual = usual[:1]
    for window in [request.window] if request.window else usual:
        for side in sides:
            metric, value = _extreme(request, side, window)
            yield from stated(f"day_{side}" if metric == side and isinstance(window, On) else metric, value)
    yield from _start_of_data(request)


def _extreme(request: Request, side: str, window: Window) -> tuple[str, Value]:
    """A period's highest close stands in for its high where the file has only closes, and is called what it is."""
    stock, by_close = request.stock, f"{side}est_close"
    is_one_day = request.window is not None and isinstance(window, On)
    if is_one_day or not request.says("close"):
        try:
            return side, stock.value(side, window)
        except NotKnown as error:
            if is_one_day or error.unknown.cause != "no_column":
                raise
    return by_close, stock.value(by_close, window)


def _start_of_data(request: Request) -> Sentences:
    """A file cannot show a true record, since the series may be older than it."""
    if isinstance(request.window, AllData):
        yield Sentence("data_start", {"first": request.stock.history.day(0)})


@answers
def from_high(request: Request) -> Sentences:
    return _from_extreme(request, "high")


@answers
def from_low(request: Request) -> Sentences:
    return _from_extreme(request, "low")


def _from_extreme(request: Request, side: str) -> Sentences:
    stock = request.stock
    if request.says("asked"):
        request.numbers()  # The distance itself shows whether it is within 5% of its high.
    window, then = _window_of_extreme(request), request.period.until
    metric, value = _extreme(request, side, window)
    if then is None and isinstance(request.window, On) and request.window not in (TODAY, window):
        then = stock.value("close", request.window).last_day
    close = stock.value("close", On(then))
    if then or request.says("points", "reach"):
        yield compared(stock, *((value, close) if request.says("reach") else (close, value)), dated=True)
    if then:
        yield from stated(metric, value)
        yield from quote(request.about(stock, request.period._replace(window=On(then)), request.ask))
        return
    gap = stock.value("distance_pct", versus=value.number)
    is_within = gap.number < 0 if side == "high" else gap.number > 0
    if not is_within:  # The close is at the extreme, or has since passed that of an earlier period.
        value = stock.value(f"{side}est_close", window)
        gap = stock.value("distance_pct", versus=value.number)
    topic = f"from_{metric}" if is_within else f"past_{side}" if gap.number else f"at_{side}"
    yield Sentence(topic, {"gap": gap} | next(stated(topic, value, close=close)).values)
    yield from [] if value.complete else [Sentence("no_full_period")]
    yield from _start_of_data(request)


def _window_of_extreme(request: Request) -> Window:
    """ "How far is it from its high today?" is about the year's, and "from today's high" about the day's."""
    senses = [word.sense for word in request.ask.words]
    if any(
        one in ("today", "day") and other in ("high", "low", "highest", "lowest", "peak", "trough")
        for one, other in pairwise(senses)
    ):
        return TODAY
    if isinstance(request.window, On) and request.window != TODAY and senses[-1] != "time" and "new" not in senses:
        return request.window
    return request.look_back(AllData() if request.says("drawdown", "ever") else request.stock.past_year)


@answers
def performance(request: Request) -> Sentences:
    stock, window, prices = request.stock, request.window or TODAY, request.period.prices
    if len(prices) == 2:  # "From its low to its high"
        is_unordered = request.says("difference")
        yield _from_price_to_price(stock, *(sorted(prices, key=attrgetter("day")) if is_unordered else prices))
    elif prices and isinstance(window, Between):
        yield _from_price_to_price(stock, prices[0], stock.value("close", window))
        yield from quote(
            request.about(stock, request.period._replace(window=On(window.last, or_earlier=True)), request.ask)
        )
    elif request.ask.senses <= _NO_MEASURE and isinstance(window, On) and window != TODAY:  # "And on 3 May?"
        yield from quote(request)
    else:
        yield move(stock, window)


def _from_price_to_price(stock: Stock, start: Value, end: Value) -> Sentence:
    """A move, unless the second price came first."""
    sentence = compared(stock, end, start, dated=True)
    if not (
        start.day and end.day and start.day <= end.day and "change" in sentence.values and start.number != end.number
    ):
        return sentence
    values = {key: sentence.values[key] for key in ("change", "difference", "one", "another")}
    return Sentence(
        "went_up" if end.number > start.number else "went_down", values | {"when": Dates(start.day, end.day)}
    )


def move(stock: Stock, window: Window) -> Sentence:
    """A rate moves in basis points, and everything else in percent too."""
    points, close = stock.value("change", window), stock.value("close", window)
    is_one_day = isinstance(window, On)
    when = Dates.of(close) if is_one_day else from_base(stock, window)
    values: dict[str, Any] = {"points": points, "close": close, "when": when}
    if stock.instrument.kind == "rate":
        basis_points = stock.value("change_bp", window)
        return Sentence(by_sign(points.number, "rate_up", "rate_down", "flat"), {"change": basis_points} | values)
    change = stock.value("change_pct", window)
    topics = ("rose", "fell") if is_one_day else ("period_up", "period_down")
    topics = topics if stock.is_plain_close(close.last_day) else ("moved_up", "moved_down")
    if stock.instrument.kind == "currency":
        values["points"] = round_half_up(points.number, price_decimals(close.number, currency=True))
    return Sentence(by_sign(points.number, *topics, "flat"), {"change": change, "period_change": change} | values)


@answers
def total_return(request: Request) -> Sentences:
    try:
        yield from _signed(request, "total_return", request.stock.past_year)
    except NotKnown as error:
        if error.unknown.cause != "no_column":
            raise
        yield move(request.stock, request.window or request.stock.past_year)
        yield Sentence("no_dividends")


@answers
def annual_return(request: Request) -> Sentences:
    return _signed(request, "annual_return", AllData())


def _signed(request: Request, metric: str, usual: Window) -> Sentences:
    window = request.look_back(usual)
    value = request.stock.value(metric, window)
    return stated(f"{metric}_{'down' if value.number < 0 else 'up'}", value, from_base(request.stock, window))


@answers
def mean_price(request: Request) -> Sentences:
    return stated("mean_price", request.stock.value("average_close", request.stretch(request.stock.past_year)))


@answers
def drawdown(request: Request) -> Sentences:
    stock, window = request.stock, request.look_back(AllData())
    value, when = stock.value("drawdown", window), from_base(stock, window)
    yield from stated("drawdown", value, when)
    if request.says("when", "first") and value.number:  # The fall began at the highest close before its bottom.
        yield from stated("highest_close", stock.value("highest_close", Between(when.first, value.day)))


@answers
def volatility(request: Request) -> Sentences:
    stock, window, unit = request.stock, request.look_back(request.stock.past_year), request.unit()
    if (request.says("day") or unit != "day") and not request.says("annual", "year"):
        value = stock.value("summary", window, "deviation", "change", 0, unit)._replace(unit="pct")
        words = {"statistic": "deviation", "quantity": Quantity("change"), "unit": unit, "among": "all"}
        yield from stated("statistic", value, figure=Amount.of(value), **words)
    when = from_base(stock, window)
    yield from stated("volatility", stock.value("volatility", window), when)
    yield Sentence("usual_move", {"usual_move": stock.value("median_move", window), "when": when})


@answers
def volume(request: Request) -> Sentences:
    stock, window = request.stock, request.window or TODAY
    total = stock.value("volume", window)
    if isinstance(window, On) and request.says("ratio") and len(request.ask.times) < 2:
        yield _volume_times(stock, window, USUAL_LENGTH)
    values = {"volume": total, "when": Dates.of(total)}
    yield Sentence("volume" if total.first_day == total.last_day else "total_volume", values)
    if (
        window == TODAY
        and stock.facts.row >= USUAL_LENGTH
        and not request.says("ratio", "versus", "up", "down", "change")
    ):
        yield volume_against_average(stock)


def _volume_times(stock: Stock, session: On, length: int) -> Sentence:
    ratio = stock.value("volume_ratio", session, length)
    return Sentence("volume_times", {"volume_ratio": ratio, "slow": length, "when": Dates.of(ratio)})


def volume_against_average(stock: Stock) -> Sentence:
    """Heavy is at least 1.3 times the average, and light at most 0.75."""
    ratio = stock.value("volume_ratio", TODAY, USUAL_LENGTH)
    topic = "volume_heavy" if ratio.number >= 1.3 else "volume_light" if ratio.number <= 0.75 else "volume_normal"
    return Sentence(topic, {"volume": stock.value("volume"), "volume_ratio": ratio, "slow": USUAL_LENGTH})


@answers
def average_volume(request: Request) -> Sentences:
    stock, window = request.stock, request.window or TODAY
    lengths = request.lengths()
    if (
        not request.says("ratio", "versus", "difference", "above", "below", "more", "less", "count")
        or len(request.ask.times) > 1
    ):
        yield from stated("average_volume", stock.value("average_volume", request.look_back(Sessions(USUAL_LENGTH))))
    elif request.unit() == "day" and isinstance(window, On):
        yield _volume_times(stock, window, lengths[0] if lengths else USUAL_LENGTH)
    else:  # Today's volume against that of a longer time.
        usual = Trailing(lengths[0], request.unit()) if lengths else window
        today, mean = stock.value("volume", window if lengths else TODAY), stock.value("average_volume", usual)
        yield as_a_multiple(stock, today, mean)
        yield Sentence("volume", {"volume": today, "when": Dates.of(today)})
        yield from stated("average_volume", mean)


@answers
def highest_volume(request: Request) -> Sentences:
    return stated("highest_volume", request.stock.value("highest_volume", request.stretch(AllData())))


@answers
def lowest_volume(request: Request) -> Sentences:
    return stated("lowest_volume", request.stock.value("lowest_volume", request.stretch(AllData())))


@answers
def turnover(request: Request) -> Sentences:
    value = request.stock.value("turnover", request.window or TODAY)
    yield Sentence("turnover", {"value": value, "turnover": value.number, "when": Dates.of(value)})
