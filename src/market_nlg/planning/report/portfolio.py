"""A note on holdings: their value and gain, what contributed most, and how a benchmark did."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, replace

from market_nlg.errors import InputError
from market_nlg.market.holdings import Lot
from market_nlg.market.market import Market
from market_nlg.market.periods import Unit
from market_nlg.market.symbols import describe
from market_nlg.measures.engine import evaluate
from market_nlg.measures.measure import Measure
from market_nlg.measures.portfolios import LEAST_SUM, Portfolio
from market_nlg.measures.values import Value
from market_nlg.measures.windows import AllData, On
from market_nlg.planning.report.moves import move_with_news, when_of
from market_nlg.planning.report.plan import Point, direction_of
from market_nlg.planning.report.quotes import Quote, ReportScene, window_of

_MOST_NAMED = 3


def match_symbols(lots: Sequence[Lot], market: Market) -> list[Lot]:
    """The lots under the prices' own symbols, where a holding is written in another case or by its name."""
    known = {history.instrument.name.upper(): symbol for symbol, history in market.histories.items()}
    known |= {history.instrument.code.upper(): symbol for symbol, history in market.histories.items()}
    known |= {symbol.upper(): symbol for symbol in market.histories}
    return [
        lot
        if lot.symbol in market.histories
        else replace(lot, symbol=known.get(describe(lot.symbol).code.upper(), lot.symbol))
        for lot in lots
    ]


def portfolios_of(lots: Sequence[Lot], scene: ReportScene) -> dict[str | None, Portfolio]:
    """A portfolio for each currency, of the holdings that have a price by the report's day."""
    market = scene.market
    by_currency: dict[str | None, dict[str, list[Lot]]] = {}
    times = {}
    for lot in lots:
        history = market.histories.get(lot.symbol)
        if history is None or (tick := history.tick_at(scene.time(history))) < 0:
            continue
        times[lot.symbol] = history.ticks.time.item(tick)
        if isinstance(evaluate(Measure("close", lot.symbol), market, times[lot.symbol]), Value):
            held = by_currency.setdefault(history.instrument.currency or lot.currency, {})
            held.setdefault(lot.symbol, []).append(_with_cost(lot, market, times[lot.symbol]))
    prices = {field.name: getattr(market, field.name) for field in fields(Market)}
    return {
        currency: Portfolio(**prices, lots=held, times=times, day=scene.day, currency=currency)
        for currency, held in by_currency.items()
    }


def _with_cost(lot: Lot, market: Market, time: int) -> Lot:
    """A lot with a date and no cost was bought at that day's close."""
    if lot.cost is None:
        close = evaluate(Measure("close", lot.symbol, On(lot.day, or_earlier=True)), market, time) if lot.day else None
        return replace(lot, cost=close.number) if isinstance(close, Value) else lot
    highest = evaluate(Measure("highest", lot.symbol, AllData()), market, time)
    if (
        isinstance(highest, Value)
        and lot.cost > 10 * highest.number
        and lot.cost / abs(lot.shares) < 2 * highest.number
    ):
        raise InputError(
            f"the holdings: the cost of {lot.symbol}, {lot.cost:g}, is far above any of its prices; "
            "give the cost of one share, or name the column 'total cost'"
        )
    return lot


def left_out(portfolios: Sequence[Portfolio], period: Unit) -> dict[str, list[str]]:
    """The holdings that a total does not count."""
    held = [(portfolio, symbol) for portfolio in portfolios for symbol in portfolio.lots]
    no_cost = [symbol for portfolio, symbol in held if not portfolio.gain_on_cost(symbol)]
    return {
        "last_price": [symbol for portfolio, symbol in held if not portfolio.gain(symbol, window_of(period))],
        "no_cost": no_cost if len(no_cost) < len(held) else [],
    }


def contributors(portfolio: Portfolio, quotes: Mapping[str, Quote]) -> list[tuple[float, Quote]]:
    """What each holding added, the largest sum first, whether it was gained or lost."""
    gains = [
        (gain.money, quotes[symbol])
        for symbol in portfolio.lots
        if symbol in quotes and (gain := portfolio.gain(symbol, quotes[symbol].window))
    ]
    return sorted(gains, key=lambda entry: -abs(entry[0]))


def account(anchor: Quote, quotes: Mapping[str, Quote], benchmark: Quote | None, *, alone: bool) -> Iterator[Point]:
    """One currency's paragraph. `anchor` is one of its holdings, quoted in a scene whose market is the portfolio."""
    portfolio = anchor.scene.market
    assert isinstance(portfolio, Portfolio)
    money = portfolio.unit_of_account
    value = anchor.value("portfolio_value")
    worth = Point("worth", money, {"value": value}, direction_of(value.number or 1)) if value else None
    yield replace(total_gain(anchor, "portfolio", alone=alone), aside=worth)
    if len(portfolio.lots) > 1:
        yield from _contributions(anchor, portfolio, contributors(portfolio, quotes))
    if benchmark:
        yield from _versus(replace(benchmark, scene=anchor.scene), _holder(portfolio, alone=alone))
    gain, percent = anchor.value("portfolio_gain_on_cost"), anchor.value("portfolio_return_on_cost")
    if gain and percent and abs(gain.number) >= LEAST_SUM:
        yield Point("on_cost", money, {"gain": gain, "percent": percent}, direction_of(gain.number))


def _holder(portfolio: Portfolio, *, alone: bool) -> Point:
    """What the holdings are called: the portfolio, or its part in one currency."""
    topic = "whole_portfolio" if alone else "currency_part" if portfolio.currency else "other_part"
    return Point(topic, portfolio.unit_of_account, {"currency": portfolio.currency})


def total_gain(anchor: Quote, topic: str, *, alone: bool = True) -> Point:
    portfolio = anchor.scene.market
    assert isinstance(portfolio, Portfolio)
    gain, percent = anchor.value("portfolio_gain", anchor.window), anchor.value("portfolio_return", anchor.window)
    values = {"gain": gain, "percent": percent, "day": anchor.day, "holder": _holder(portfolio, alone=alone)}
    direction = direction_of(gain.number if gain and abs(gain.number) >= LEAST_SUM else 0)
    topic += "" if anchor.has_ended(anchor.period) else "_so_far"
    return Point(topic, portfolio.unit_of_account, values, direction, when=when_of(anchor))


def kicker(anchor: Quote) -> Point:
    """The start of the headline. A day's needs no date."""
    point = total_gain(anchor, "kicker")
    return replace(point, when=None) if anchor.period == "day" else point


def _contributions(anchor: Quote, portfolio: Portfolio, gains: Sequence[tuple[float, Quote]]) -> Iterator[Point]:
    """The holdings that moved the total its own way, and then those that worked against it."""
    total_sign = 1 if sum(gain for gain, _ in gains) >= 0 else -1
    for sign in (total_sign, -total_sign):
        side = [replace(quote, scene=anchor.scene) for gain, quote in gains if sign * gain >= LEAST_SUM]
        values = [{"holding": quote.instrument, "gain": quote.value("contribution", quote.window)} for quote in side]
        if values:
            parts = tuple(Point("contribution", portfolio.unit_of_account, each) for each in values[1:_MOST_NAMED])
            topic = "contributions" if parts else "one_contribution"
            yield Point(topic, portfolio.unit_of_account, values[0], direction_of(sign), parts=parts, salience=70)


def _versus(benchmark: Quote, holder: Point) -> Iterator[Point]:
    yield from move_with_news(benchmark, most_news=0, names_period=False)
    gap = benchmark.value("portfolio_excess", benchmark.window)
    if gap and abs(gap.number) >= 0.05 and benchmark.day == benchmark.scene.day:
        values = {"gap": gap, "other": benchmark.instrument, "holder": holder}
        yield Point("portfolio_versus", holder.subject, values, direction_of(gap.number))


def benchmark_for(portfolio: Portfolio, benchmarks: Sequence[Quote], *, alone: bool) -> Quote | None:
    """Holdings in one of several currencies are set only against an index in that currency."""
    fitting = [quote for quote in benchmarks if quote.instrument.currency == portfolio.currency]
    return next(iter(fitting or (benchmarks if alone else ())), None)
