"""The sentences that answer a question of fact. Each function here is named for its intent."""

from collections.abc import Callable, Iterator
from typing import Any

from market_nlg.measures.values import NotKnown, Value
from market_nlg.measures.windows import AllData, On, Sessions, Trailing, Window
from market_nlg.planning.answers.request import TODAY, Dates, Request, Sentence, Stock, by_sign, typed
from market_nlg.reading.numbers import price_decimals, round_half_up

Sentences = Iterator[Sentence]
ANSWERS: dict[str, Callable[[Request], Sentences]] = {}

USUAL_LENGTH = 20
"""The sessions of an average or a volatility for which the question gives no length."""
_UNITS = {"weekly": "week", "monthly": "month", "quarterly": "quarter"}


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
    if close.first_day < close.last_day and (isinstance(window, Sessions | Trailing) or not request.has("closing")):
        yield from range_(request)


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
    if request.has("spread"):
        yield from stated("spread", request.stock.value("price_range", request.window or TODAY))
    yield from _extremes(request, "high", "low")


def _extremes(request: Request, *sides: str) -> Sentences:
    """With no time named, either the day or the year may be meant."""
    for window in [request.window] if request.window else [TODAY, request.stock.past_year]:
        for side in sides:
            metric, value = _extreme(request, side, window)
            yield from stated(f"day_{side}" if metric == side and isinstance(window, On) else metric, value)
    yield from _start_of_data(request)


def _extreme(request: Request, side: str, window: Window) -> tuple[str, Value]:
    """A period's highest close stands in for its high where the file has only closes, and is called what it is."""
    stock, by_close = request.stock, f"{side}est_close"
    is_one_day = request.window is not None and isinstance(window, On)
    if is_one_day or not request.has("closing") or request.has("listed_close"):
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
    window = request.window if request.window not in (None, TODAY) or request.has("day_extreme") else stock.past_year
    metric, value = _extreme(request, side, window or TODAY)
    gap = stock.value("distance_pct", versus=value.number)
    is_within = gap.number < 0 if side == "high" else gap.number > 0
    if not is_within:  # The close is at the extreme, or has since passed that of an earlier period.
        value = stock.value(f"{side}est_close", window or TODAY)
        gap = stock.value("distance_pct", versus=value.number)
    topic = f"from_{metric}" if is_within else f"past_{side}" if gap.number else f"at_{side}"
    yield from stated(topic, value, close=stock.close, gap=gap)
    yield from _start_of_data(request)


@answers
def performance(request: Request) -> Sentences:
    yield move(request.stock, request.window or TODAY)


def move(stock: Stock, window: Window) -> Sentence:
    """A rate moves in basis points, and everything else in percent too."""
    points, close = stock.value("change", window), stock.value("close", window)
    is_one_day = isinstance(window, On)
    when = Dates.of(close) if is_one_day else from_base(stock, window)
    values: dict[str, Any] = {"points": points, "close": close, "when": when}
    if stock.instrument.kind == "rate":
        basis_points = stock.value("change_bp", window)
        return Sentence(by_sign(points.number, "rate_up", "rate_down", "flat"), values | {"change": basis_points})
    change = stock.value("change_pct", window)
    topics = ("rose", "fell") if is_one_day else ("period_up", "period_down")
    topics = topics if stock.is_plain_close(close.last_day) else ("moved_up", "moved_down")
    if stock.instrument.kind == "currency":
        values["points"] = round_half_up(points.number, price_decimals(close.number, currency=True))
    return Sentence(by_sign(points.number, *topics, "flat"), values | {"change": change, "period_change": change})


@answers
def total_return(request: Request) -> Sentences:
    return _signed(request, "total_return", request.stock.past_year)


@answers
def annual_return(request: Request) -> Sentences:
    return _signed(request, "annual_return", AllData())


def _signed(request: Request, metric: str, usual: Window) -> Sentences:
    window = request.window or usual
    value = request.stock.value(metric, window)
    return stated(f"{metric}_{'down' if value.number < 0 else 'up'}", value, from_base(request.stock, window))


@answers
def mean_price(request: Request) -> Sentences:
    return stated("mean_price", request.stock.value("average_close", request.window or request.stock.past_year))


def _unit(request: Request) -> str:
    return next((unit for cue, unit in _UNITS.items() if request.has(cue)), "day")


@answers
def streak(request: Request) -> Sentences:
    if request.has("longest"):
        yield Sentence("no_measure")
        return
    unit = _unit(request)
    run = request.stock.value("streak", request.window or TODAY, unit)
    topic = by_sign(run.number, "streak_up", "streak_down", "streak_none")
    yield from stated(topic, run._replace(number=abs(run.number)), Dates.on(run.last_day), unit=unit)


@answers
def up_days(request: Request) -> Sentences:
    stock, window = request.stock, request.window or request.stock.past_year
    ups, downs = stock.value("up_days", window), stock.value("down_days", window)
    return stated("up_days", ups, downs=downs)


@answers
def best(request: Request) -> Sentences:
    return _best_or_worst(request, "best")


@answers
def worst(request: Request) -> Sentences:
    return _best_or_worst(request, "worst")


def _best_or_worst(request: Request, metric: str) -> Sentences:
    unit = _unit(request)
    value = request.stock.value(metric, request.window or AllData(), unit)
    return stated(f"{metric}_{'down' if value.number < 0 else 'up'}", value, unit=unit)


@answers
def drawdown(request: Request) -> Sentences:
    window = request.window or AllData()
    return stated("drawdown", request.stock.value("drawdown", window), from_base(request.stock, window))


@answers
def volatility(request: Request) -> Sentences:
    stock, window = request.stock, request.window
    if window is None or isinstance(window, On):
        window = stock.past_year
    when = from_base(stock, window)
    yield from stated("volatility", stock.value("volatility", window), when)
    yield Sentence("usual_move", {"usual_move": stock.value("median_move", window), "when": when})


@answers
def volume(request: Request) -> Sentences:
    stock, window = request.stock, request.window or TODAY
    total = stock.value("volume", window)
    values = {"volume": total, "when": Dates.of(total)}
    yield Sentence("volume" if total.first_day == total.last_day else "total_volume", values)
    if window == TODAY and stock.facts.row >= USUAL_LENGTH:
        yield volume_against_average(stock)
    elif isinstance(window, On) and request.has("ratio"):
        yield _volume_times(stock, window, USUAL_LENGTH)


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
    if request.has("ratio") and isinstance(window, On | Sessions):
        session, length = (window, USUAL_LENGTH) if isinstance(window, On) else (TODAY, window.count)
        yield _volume_times(stock, session, length)
    else:
        yield from stated(
            "average_volume", stock.value("average_volume", Sessions(USUAL_LENGTH) if window == TODAY else window)
        )


@answers
def highest_volume(request: Request) -> Sentences:
    return stated("highest_volume", request.stock.value("highest_volume", request.window or AllData()))


@answers
def lowest_volume(request: Request) -> Sentences:
    return stated("lowest_volume", request.stock.value("lowest_volume", request.window or AllData()))


@answers
def turnover(request: Request) -> Sentences:
    value = request.stock.value("turnover", request.window or TODAY)
    yield Sentence("turnover", {"turnover": value.number, "when": Dates.of(value)})


@answers
def last_above(request: Request) -> Sentences:
    return _last_beyond(request, "above", "highest_close", 1)


@answers
def last_below(request: Request) -> Sentences:
    return _last_beyond(request, "below", "lowest_close", -1)


def _last_beyond(request: Request, side: str, extreme: str, sign: int) -> Sentences:
    """With no price named, the question is when it last stood beyond today's."""
    stock, window = request.stock, request.window or AllData()
    prices = [figure.value for figure in request.take("price")] or [stock.close.number]
    furthest = stock.value(extreme, window)
    for price in prices:
        if sign * (furthest.number - price) > 0:
            yield from stated(f"last_{side}", stock.value(f"last_close_{side}", window, price), price=typed(price))
        else:
            yield from stated(f"never_{side}", furthest, price=typed(price))
