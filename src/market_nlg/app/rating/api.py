"""The routes behind the rater's page. No reply names a system, or gives the texts in the systems' order."""

import asyncio
import hmac
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from math import isnan
from typing import Annotated, Any, TypeVar

from fastapi import FastAPI, Response
from pydantic import Field, StringConstraints

from market_nlg.app.chart import as_png, draw
from market_nlg.app.rating.criteria import CRITERIA
from market_nlg.app.rating.items import Item
from market_nlg.app.rating.store import Rating, Study
from market_nlg.app.schema import Strict
from market_nlg.app.server import new_app
from market_nlg.errors import InputError
from market_nlg.market.market import Market
from market_nlg.measures.facts import facts_at, source_move
from market_nlg.papers.snapshot import snapshot_at

Value = TypeVar("Value")

_MOST_SOURCES = 20


class Place(Strict):
    rater: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
    position: int | None = Field(None, ge=0, description="In this rater's order. The default is the first unfinished.")


class Choice(Place):
    position: int = Field(ge=0)
    text: int = Field(ge=0)
    criterion: str = Field(max_length=100)
    label: str = Field(max_length=100)


def create_app(study: Study, market: Market, token: str | None = None) -> FastAPI:
    app, painter, criteria = new_app("rate.html", token), ThreadPoolExecutor(1), CRITERIA[study.task]

    def shuffled(values: Iterable[Value], *seed: object) -> list[Value]:
        """By a secret of the study's, so that a rater keeps one order and cannot work it out."""
        key = study.secret.encode()
        return sorted(values, key=lambda value: hmac.digest(key, repr((seed, value)).encode(), "sha256"))

    def locate(place: Place) -> tuple[int, int, list[str]]:
        """The position, its item, and the item's systems as this rater sees them."""
        order, position = shuffled(range(len(study.items)), place.rater), place.position
        if position is None:
            done = finished(place.rater)
            position = next((position for position, index in enumerate(order) if index not in done), 0)
        if position >= len(order):
            raise InputError(f"position: there are only {len(order)} items")
        return position, order[position], shuffled(study.items[order[position]].texts, place.rater, order[position])

    def finished(rater: str) -> set[int]:
        counts = Counter(rating.item for rating in study.ratings(rater))
        return {item for item, count in counts.items() if count == len(criteria) * len(study.items[item].texts)}

    @app.post("/v1/item")
    def show(place: Place) -> dict[str, Any]:
        position, index, systems = locate(place)
        item, given = study.items[index], [rating for rating in study.ratings(place.rater) if rating.item == index]
        labels = {system: {one.criterion: one.label for one in given if one.system == system} for system in systems}
        return {
            "position": position,
            "items": len(study.items),
            "finished": len(finished(place.rater)),
            "question": item.question,
            "prices": _features(item, market) if item.question else _moves(item, market),
            "criteria": {name: criterion._asdict() for name, criterion in criteria.items()},
            "texts": [{"text": item.texts[system], "labels": labels[system]} for system in systems],
        }

    @app.post("/v1/item/chart")
    async def chart(place: Place) -> Response:
        png = await asyncio.wrap_future(painter.submit(lambda: _chart(study.items[locate(place)[1]], market)))
        return Response(png, media_type="image/png")

    @app.post("/v1/rating")
    def rate(choice: Choice) -> dict[str, int]:
        _, index, systems = locate(choice)
        if choice.text >= len(systems):
            raise InputError(f"text: there are only {len(systems)} texts")
        if choice.criterion not in criteria or choice.label not in criteria[choice.criterion].labels:
            raise InputError(f"{choice.label!r} is no label for {choice.criterion!r}")
        study.record(Rating(choice.rater, index, systems[choice.text], choice.criterion, choice.label))
        return {"finished": len(finished(choice.rater))}

    return app


def _sources(item: Item, market: Market) -> list[str]:
    """The same whatever the texts mention, since a choice of them would hint at the answer."""
    others = [symbol for symbol in dict.fromkeys([*market.sources, *market.histories]) if symbol != item.symbol]
    return [] if item.question else others[:_MOST_SOURCES]


def _chart(item: Item, market: Market) -> bytes:
    result = {"symbol": item.symbol, "time": market[item.symbol].format_time(item.time), "text": "", "claims": []}
    return as_png(draw(result, market, _sources(item, market)[:2]))


def _moves(item: Item, market: Market) -> list[tuple[str, str]]:
    facts = facts_at(market[item.symbol], item.time)
    rows = [(facts.history.instrument.name, f"{facts.price:,.10g} ({facts.change:+.2%})")]
    for source in map(market.__getitem__, _sources(item, market)):
        if move := source_move(facts, source, item.time):
            when = ", in its earlier session" if move.earlier else ""
            rows.append((source.instrument.name, f"{move.facts.price:,.10g} ({move.change:+.2%}{when})"))
    return rows


def _features(item: Item, market: Market) -> list[tuple[str, str]]:
    try:
        features = snapshot_at(market[item.symbol], item.time).features
    except InputError:  # too few sessions for the averages
        return _moves(item, market)
    return [
        (name.replace("_", " "), f"{value:+.2%}" if name == "change_rate" else f"{float(f'{value:.7g}'):,.15g}")
        for name, value in features.items()
        if not isnan(value)
    ]
