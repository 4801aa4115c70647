"""What a rater holds an item's texts against: tables of figures and a chart. They are the same for every text."""

import hashlib
from collections.abc import Sequence
from math import isnan

from market_nlg.app.chart import as_png, draw
from market_nlg.app.rating.items import Item
from market_nlg.errors import InputError
from market_nlg.market.market import Market
from market_nlg.measures.facts import facts_at, source_move
from market_nlg.papers.stock_features import stock_features

Rows = list[tuple[str, str]]

_MOST_SOURCES = 20


def tables_of(item: Item, market: Market) -> dict[str, Rows]:
    """By title."""
    if not item.question:
        return {"Prices": _moves(item, market)}
    tables = {
        "The asker": [("cost", _number(item.cost))] if item.cost else [],
        "Prices": _features(item, market),
    }
    return {title: rows for title, rows in tables.items() if rows}


def chart_of(item: Item, market: Market, width: int | None) -> bytes:
    result = {"symbol": item.symbol, "time": market[item.symbol].format_time(item.time), "text": "", "claims": []}
    return as_png(draw(result, market, also=_sources(item, market)[:2], width=width))


def digests_of(items: Sequence[Item], market: Market) -> dict[str, str]:
    """A digest of each series that raters see, up to the last item that shows it. Later rows may be added freely."""
    by_time = sorted(items, key=lambda item: item.time)
    last_shown = {symbol: item.time for item in by_time for symbol in (item.symbol, *_sources(item, market))}
    digests = {}
    for symbol, time in last_shown.items():
        history = market[symbol]
        ticks, known = history.ticks, slice(history.tick_at(time) + 1)
        closed = ticks.row[known][ticks.is_close[known]]
        columns = [ticks.time[known], ticks.price[known], ticks.high[known], ticks.low[known]]
        columns += [history.days.volume[closed], history.days.previous_close[closed]]
        # Nine digits, so that the last bit of another machine's arithmetic makes no difference.
        written = " ".join(f"{number:.9g}" for column in columns for number in column.tolist())
        digests[symbol] = hashlib.sha256(written.encode()).hexdigest()
    return digests


def _sources(item: Item, market: Market) -> list[str]:
    """The same whatever the texts mention, since a choice of them would hint at the answer."""
    others = [symbol for symbol in dict.fromkeys([*market.sources, *market.histories]) if symbol != item.symbol]
    return [] if item.question else others[:_MOST_SOURCES]


def _moves(item: Item, market: Market) -> Rows:
    facts = facts_at(market[item.symbol], item.time)
    rows = [(facts.history.instrument.name, f"{_number(facts.price)} ({facts.change:+.2%})")]
    for symbol in _sources(item, market):
        if move := source_move(facts, market[symbol], item.time):
            when = ", in its earlier session" if move.earlier else ""
            rows.append((market[symbol].instrument.name, f"{_number(move.facts.price)} ({move.change:+.2%}{when})"))
    return rows


def _features(item: Item, market: Market) -> Rows:
    try:
        features = stock_features(market[item.symbol], item.time, rebased=True)
    except InputError:  # There are too few sessions for the averages.
        return _moves(item, market)
    return [
        (name.replace("_", " "), f"{value:+.2%}" if name == "change_rate" else _number(value))
        for name, value in features.items()
        if not isnan(value)
    ]


def _number(value: float) -> str:
    """Seven significant digits, with no exponent."""
    return f"{float(f'{value:.7g}'):,.15g}"
