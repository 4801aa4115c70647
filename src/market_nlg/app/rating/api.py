"""The routes behind the rater's page. No reply names a system, or gives the texts in the systems' order."""

import asyncio
import hmac
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any, TypeVar

from fastapi import FastAPI, HTTPException
from pydantic import Field, StringConstraints

from market_nlg.app.rating.criteria import CRITERIA
from market_nlg.app.rating.reference import chart_of, tables_of
from market_nlg.app.rating.store import Rating, Study
from market_nlg.app.replies import Png
from market_nlg.app.schema import ChartWidth, Strict, Word
from market_nlg.app.server import new_app
from market_nlg.errors import InputError
from market_nlg.market.market import Market

Value = TypeVar("Value")


class Visit(Strict):
    rater: Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^\P{Cc}+$", max_length=100)]
    study: Word | None = Field(None, description="The id of the study that the page has open. None at sign-in.")


class Place(Visit):
    position: int | None = Field(None, ge=0, description="In this rater's order. The default is the first unfinished.")


class Choice(Visit):
    study: Word
    text: Word = Field(description="The id that came with the text.")
    criterion: Word
    label: Word


def create_app(study: Study, market: Market, token: str | None = None) -> FastAPI:
    app, painter, criteria = new_app("rate.html", token), ThreadPoolExecutor(1), CRITERIA[study.task]

    def signature(value: object) -> str:
        """Made with a secret of the study's, so that a rater can work out nothing from an id or an order."""
        return hmac.digest(study.secret.encode(), repr(value).encode(), "sha256").hex()

    def shuffled(values: Iterable[Value], *seed: object) -> list[Value]:
        return sorted(values, key=lambda value: signature((seed, value)))

    study_id = signature("study")
    texts = {
        signature((index, system)): (index, system) for index, item in enumerate(study.items) for system in item.texts
    }

    def rater_of(visit: Visit) -> str:
        if visit.study not in (None, study_id):
            raise HTTPException(409, "The server now runs another study. Reload the page to join that one.")
        return study.rater(visit.rater)

    def locate(rater: str, position: int | None) -> tuple[int, int]:
        """A position in the rater's order, and the index of its item."""
        order = shuffled(range(len(study.items)), rater)
        if position is None:
            done = finished(rater)
            position = next((position for position, index in enumerate(order) if index not in done), 0)
        if position >= len(order):
            raise InputError(f"position: there are only {len(order)} items")
        return position, order[position]

    def finished(rater: str) -> set[int]:
        counts = Counter(rating.item for rating in study.ratings(rater))
        return {item for item, count in counts.items() if count == len(criteria) * len(study.items[item].texts)}

    @app.post("/v1/item")
    def show(place: Place) -> dict[str, Any]:
        rater = rater_of(place)
        position, index = locate(rater, place.position)
        item, given = study.items[index], [rating for rating in study.ratings(rater) if rating.item == index]
        shown = [
            {
                "id": signature((index, system)),
                "text": item.texts[system],
                "labels": {rating.criterion: rating.label for rating in given if rating.system == system},
            }
            for system in shuffled(item.texts, rater, index)
        ]
        return {
            "study": study_id,
            "rater": rater,
            "position": position,
            "items": len(study.items),
            "finished": len(finished(rater)),
            "question": item.question,
            "tables": tables_of(item, market),
            "criteria": {name: criterion._asdict() for name, criterion in criteria.items()},
            "texts": shown,
        }

    @app.post("/v1/item/chart", response_class=Png)
    async def chart(place: Place, width: ChartWidth = None) -> Png:
        def paint() -> bytes:
            _, index = locate(rater_of(place), place.position)
            return chart_of(study.items[index], market, width)

        return Png(await asyncio.wrap_future(painter.submit(paint)))

    @app.post("/v1/rating")
    def rate(choice: Choice) -> dict[str, int]:
        rater = rater_of(choice)
        if choice.text not in texts:
            raise InputError("text: this study has no such text")
        if choice.criterion not in criteria or choice.label not in criteria[choice.criterion].labels:
            raise InputError(f"{choice.label!r} is no label for {choice.criterion!r}")
        index, system = texts[choice.text]
        study.record(Rating(rater, index, system, choice.criterion, choice.label))
        return {"finished": len(finished(rater))}

    return app
