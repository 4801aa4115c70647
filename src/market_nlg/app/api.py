"""The routes of `market-nlg serve`. The page is one of their clients, and has no way in of its own."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated, Any

from fastapi import Body, FastAPI, Response
from pydantic import Field, Tag

from market_nlg.app import schema
from market_nlg.app.batching import Batcher
from market_nlg.app.guard import MAX_BODY_BYTES
from market_nlg.app.schema import BY_SHAPE, MANY, MAX_BATCH, ONE, Fault
from market_nlg.app.server import new_app, reply
from market_nlg.app.service import Result, Service, list_series
from market_nlg.app.uploads import market_of
from market_nlg.errors import InputError

_SAMPLE = Path(__file__).with_name("sample")
_BATCHES = (
    f"One request gets one result, and a list of up to {MAX_BATCH} gets a list, with an `error` in place of each "
    f"that fails. A body is at most {MAX_BODY_BYTES:,} bytes."
)


class Png(Response):
    media_type = "image/png"


def create_app(service: Service, token: str | None = None) -> FastAPI:
    app = new_app("index.html", token)
    # One thread for each, since neither the writers nor matplotlib may be shared, and a picture should hold up no text.
    writer, painter = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    def add_task(name: str, work: Callable[[Sequence[Any]], list[Result]], asked: Any, given: Any) -> None:
        batcher = Batcher(work, writer)
        batch = Annotated[list[asked], Field(max_length=MAX_BATCH), Tag(MANY)]

        async def one(request: Any) -> Result:
            (result,) = await batcher([request])
            if "error" in result:
                raise InputError(result["error"])
            return result

        @app.post(f"/v1/{name}", name=name, description=_BATCHES, response_model=given | list[given | Fault])
        async def text(body: Annotated[Annotated[asked, Tag(ONE)] | batch, BY_SHAPE, Body()]) -> Response:
            return reply(await (batcher(body) if isinstance(body, list) else one(body)))

        @app.post(f"/v1/{name}/chart", name=f"{name} chart", response_class=Png)
        async def chart(request: asked, title: bool = True) -> Png:
            """The prices with the evidence marked, under the text unless `title` is false."""
            result = await one(request) | ({} if title else {"text": ""})
            return Png(await asyncio.wrap_future(painter.submit(_chart, result, request)))

    add_task("comment", service.comment, schema.CommentRequest, schema.Result)
    add_task("ask", service.ask, schema.AskRequest, schema.Answer)
    add_task("check", service.check, schema.CheckRequest, schema.Result)

    @app.post("/v1/ask/attention", response_class=Png)
    async def attention(request: schema.AskRequest) -> Png:
        """Where the model looked, in the question and in the stock's features, as it wrote its first draft."""
        return Png(await asyncio.wrap_future(painter.submit(_attention, service, request)))

    @app.post("/v1/series", response_model=schema.Listing)
    async def series(request: schema.Prices) -> Response:
        """The series that the prices hold, and their sessions."""
        return reply(await asyncio.wrap_future(writer.submit(list_series, request)))

    @app.get("/v1/sample", response_model_exclude_none=True)
    def sample() -> list[schema.File]:
        """Simulated prices and news, to send as `prices`."""
        return [schema.File(name=file.name, text=file.read_text("utf-8")) for file in sorted(_SAMPLE.glob("*.csv"))]

    return app


def _chart(result: Result, request: schema.Prices) -> bytes:
    from market_nlg.app.chart import as_png, draw

    return as_png(draw(result, market_of(request)))


def _attention(service: Service, request: schema.AskRequest) -> bytes:
    from market_nlg.app.attention import plot_attention
    from market_nlg.app.chart import as_png

    return as_png(plot_attention(service.attention(request)))
