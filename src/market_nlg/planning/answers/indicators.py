"""The sentences that answer a question about an indicator, another series or a watchlist."""

from market_nlg.measures.comparisons import watchlist, watchlist_changes
from market_nlg.measures.engine import Context
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import AllData, On
from market_nlg.planning.answers.facts import USUAL_LENGTH, Sentences, answers, from_base, move, stated
from market_nlg.planning.answers.request import TODAY, Dates, Request, Sentence, Stock, by_sign

INDICATORS = ("average", "cross", "rsi", "macd", "bollinger", "atr", "stochastic", "kdj")
"""The intents for which "50-day" is a parameter, and not a window."""

_USUAL_AVERAGES, _GOLDEN_CROSS = (USUAL_LENGTH, 50), (50, 200)
_WILDER_LENGTH = 14
_OVERBOUGHT, _OVERSOLD = 70, 30


@answers
def average(request: Request) -> Sentences:
    stock, window = request.stock, request.window or TODAY
    metric = "ema" if request.has("exponential") else "vwma" if request.has("volume_weighted") else "sma"
    for days in request.lengths() or _USUAL_AVERAGES:
        level, close = stock.value(metric, window, days), stock.value("close", window)
        side = by_sign(close.number - level.number, "average_above", "average_below", "average_at")
        values = {"days": days, "average": level, "close": close, "when": Dates.on(close.last_day)}
        yield Sentence(side if metric == "sma" else metric, values)


@answers
def cross(request: Request) -> Sentences:
    """One length is an average that the price crosses, and two are averages that cross each other."""
    stock, window = request.stock, request.window or AllData()
    *fast, slow = sorted(request.lengths())[:2] or _GOLDEN_CROSS
    line = ("sma", *fast) if fast else ("close",)
    value = stock.value("crossing", window, *line, versus=Measure("sma", stock.instrument.symbol, TODAY, (slow,)))
    topic = ("averages_" if fast else "price_") + by_sign(value.number, "crossed_up", "crossed_down", "uncrossed")
    return stated(topic, value._replace(complete=True), fast=next(iter(fast), None), slow=slow)


@answers
def rsi(request: Request) -> Sentences:
    for days in request.lengths() or [_WILDER_LENGTH]:
        value = request.stock.value("rsi", request.window or TODAY, days)
        topic = "rsi_high" if value.number > _OVERBOUGHT else "rsi_low" if value.number < _OVERSOLD else "rsi"
        yield from stated(topic, value, Dates.on(value.last_day), days=days)


@answers
def atr(request: Request) -> Sentences:
    for days in request.lengths() or [_WILDER_LENGTH]:
        value = request.stock.value("atr", request.window or TODAY, days)
        yield from stated("atr", value, Dates.on(value.last_day), days=days)


@answers
def macd(request: Request) -> Sentences:
    stock, values = request.stock, _lines(request, "macd", "macd_signal", "macd_histogram")
    if request.has("cross") and request.window in (None, TODAY):
        last = stock.value("crossing", AllData(), "macd", versus=Measure("macd_signal", stock.instrument.symbol, TODAY))
        if last.number:
            yield from stated(f"macd_crossed_{'up' if last.number > 0 else 'down'}", last._replace(complete=True))
    yield Sentence("macd_above" if values["macd_histogram"].number > 0 else "macd_below", values)


@answers
def bollinger(request: Request) -> Sentences:
    for days in request.lengths() or [USUAL_LENGTH]:
        bands = _lines(request, "bollinger_lower", "bollinger_middle", "bollinger_upper", parameters=(days,))
        yield Sentence(
            "bollinger", bands | {"days": days, "close": request.stock.value("close", request.window or TODAY)}
        )


@answers
def stochastic(request: Request) -> Sentences:
    for days in request.lengths() or [_WILDER_LENGTH]:
        yield Sentence(
            "stochastic", _lines(request, "stochastic_k", "stochastic_d", parameters=(days,)) | {"days": days}
        )


@answers
def kdj(request: Request) -> Sentences:
    yield Sentence("kdj", _lines(request, "kdj_k", "kdj_d", "kdj_j"))


def _lines(request: Request, *metrics: str, parameters: tuple[int, ...] = ()) -> dict:
    values = {metric: request.stock.value(metric, request.window or TODAY, *parameters) for metric in metrics}
    return values | {"when": Dates.on(values[metrics[0]].last_day)}


@answers
def compare(request: Request) -> Sentences:
    stock, window = request.stock, request.window or request.stock.past_year
    for other in _benchmarks(request):
        lead = stock.value("excess_return", window, versus=other.instrument.symbol)
        topic = "behind" if lead.number < 0 else "ahead"
        yield from stated(topic, lead, from_base(stock, window), other=other.instrument)
        yield move(stock, window)._replace(subject=stock.instrument)
        yield move(other, window)._replace(subject=other.instrument)


@answers
def beta(request: Request) -> Sentences:
    return _relation(request, "beta")


@answers
def correlation(request: Request) -> Sentences:
    return _relation(request, "correlation")


def _relation(request: Request, metric: str) -> Sentences:
    stock, window = request.stock, request.window or request.stock.past_year
    for other in _benchmarks(request):
        value = stock.value(metric, window, versus=other.instrument.symbol)
        yield from stated(metric, value, from_base(stock, window), other=other.instrument)


def _benchmarks(request: Request) -> list[Stock]:
    """The other series that are named or, if none is, those that were passed as sources."""
    stock, question = request.stock, request.question
    symbols = [other.symbol for other in question.others]
    if not symbols and not question.names_foreign:
        symbols = [symbol for symbol in stock.market.sources if symbol != stock.instrument.symbol]
    if not symbols:
        raise NotKnown("no_series", "there is no other series")
    return [stock.other(symbol) for symbol in symbols]


@answers
def leader(request: Request) -> Sentences:
    return _first_of_watchlist(request, "leader", 1)


@answers
def laggard(request: Request) -> Sentences:
    return _first_of_watchlist(request, "laggard", -1)


def _first_of_watchlist(request: Request, topic: str, sign: int) -> Sentences:
    window, changes = request.window or TODAY, _changes(request)
    first = request.stock.other(max(changes, key=lambda symbol: sign * changes[symbol]))
    rank = first.value("rank", window)
    when = Dates.of(rank) if rank.first_day == rank.last_day else from_base(first, window)
    yield Sentence(topic, {"count": len(changes), "when": when}, first.instrument)
    yield move(first, window)._replace(subject=first.instrument)
    yield from _left_out(request, changes)


@answers
def breadth(request: Request) -> Sentences:
    window, changes = request.window or TODAY, _changes(request)
    stock = request.stock.other(next(iter(changes)))
    ups, downs = stock.value("advancers", window), stock.value("decliners", window)
    when = Dates.of(ups) if ups.first_day == ups.last_day else from_base(stock, window)
    yield Sentence("breadth", {"value": ups, "downs": downs, "count": len(changes), "when": when}, stock.instrument)
    yield from _left_out(request, changes)


def _changes(request: Request) -> dict[str, float]:
    stock = request.stock
    if len(stock.market.subjects) < 2:
        raise NotKnown("no_series", "the prices hold one series")
    measure = Measure("change_pct", stock.instrument.symbol, request.window or TODAY)
    changes = watchlist_changes(Context(measure, stock.market, stock.as_of))
    if not changes:
        stock.value("change_pct", measure.window)  # It raises the cause.
        raise NotKnown("undefined", "none of the list has a change there")
    # A market that was shut in the session asked about did not move in it.
    latest, is_one_session = max(value.last_day for value in changes.values()), isinstance(measure.window, On)
    return {symbol: value.number for symbol, value in changes.items() if value.last_day == latest or not is_one_session}


def _left_out(request: Request, changes: dict[str, float]) -> Sentences:
    if missing := len(watchlist(request.stock.market)) - len(changes):
        yield Sentence("no_full_watchlist", {"count": missing})
