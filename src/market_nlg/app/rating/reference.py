"""What a rater holds an item's texts against: tables of figures and a chart. They are the same for every text."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from math import isnan
from typing import Any

import market_nlg
from market_nlg.app.chart import as_png, draw
from market_nlg.app.labels import label_of
from market_nlg.app.rating.items import Item
from market_nlg.errors import InputError
from market_nlg.market.market import Market
from market_nlg.market.request import open_prices
from market_nlg.measures.facts import facts_at, source_move
from market_nlg.measures.levels import long_term_levels, short_term_levels
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import On, resolve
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
        "Levels": _levels(item, market),
        "Other figures that the texts speak of": _cited(item, market),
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
            rows.append(
                (market[symbol].instrument.name, f"{_number(move.facts.price)} ({move.facts.change:+.2%}{when})")
            )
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


def _levels(item: Item, market: Market) -> Rows:
    """Every price that can serve as support or resistance, the highest first."""
    try:
        span = resolve(On(), market[item.symbol], item.time)
    except NotKnown:
        return []
    names = defaultdict(list)
    for level in sorted({*short_term_levels(span), *long_term_levels(span)}, reverse=True):
        name = f"{level.days}-day {level.basis}" if level.days else level.basis.replace("_", " ")
        names[_number(level.price)].append(name)
    return [(", ".join(own), price) for price, own in names.items()]


def _cited(item: Item, market: Market) -> Rows:
    """The true value of each measure that any of the texts names. They are sorted, so as not to show which text."""
    subject, at = open_prices(market, symbol=item.symbol), datetime.fromtimestamp(item.time, UTC)
    rows = set()
    for text in item.texts.values():
        with suppress(InputError):  # A text may have no words to check.
            for claim in market_nlg.check(text, subject, at=at):
                evidence = claim["evidence"]
                if "metric" in evidence and evidence["value"] is not None and claim["subject"] == item.symbol:
                    rows.update(_measure_rows(evidence))
    return sorted(rows)


def _measure_rows(evidence: Mapping[str, Any]) -> Rows:
    if evidence["metric"] in ("support", "resistance", "named_level"):  # The table of levels has them all.
        return []
    dates = " to ".join(dict.fromkeys([evidence["from"], evidence["to"]]))
    value = f"{evidence['value']:.2f}%" if evidence["unit"] == "pct" else _number(evidence["value"])
    row = f"{label_of(evidence['metric'], evidence.get('parameters', ()))}, {dates}", value
    return [row, *(_measure_rows(evidence["versus"]) if isinstance(evidence.get("versus"), Mapping) else ())]


def _number(value: float) -> str:
    """Seven significant digits, with no exponent."""
    return f"{float(f'{value:.7g}'):,.15g}"
