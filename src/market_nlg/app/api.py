"""The routes of `market-nlg serve`. The page is one of their clients, and has no way in of its own."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

from fastapi import Body, FastAPI
from pydantic import Field, Tag

from market_nlg.app import schema
from market_nlg.app.guard import MAX_BODY_BYTES
from market_nlg.app.schema import BY_SHAPE, MANY, MAX_BATCH, ONE, ChartWidth, Fault
from market_nlg.app.server import Json, Png, encode, new_app
from market_nlg.app.service import Result, Service, Unwritten, inspect_file, write_comments
from market_nlg.app.turns import Batcher, Turns
from market_nlg.app.uploads import UNNAMED
from market_nlg.errors import InputError

Output = TypeVar("Output")

_SAMPLE = Path(__file__).with_name("sample")
_BATCHES = (
    f"One request gets one result, and a list of up to {MAX_BATCH} gets a list, with an `error` in place of each "
    f"that fails. A body is at most {MAX_BODY_BYTES:,} bytes."
)


def create_app(service: Service, token: str | None = None) -> FastAPI:
    app, turns = new_app("index.html", token), Turns()
    painter = ThreadPoolExecutor(1)  # matplotlib cannot be shared between threads.
    shared_run = Batcher(write_comments, turns)

    async def comment(request: schema.CommentRequest) -> Result:
        unwritten = await turns.run(service.read_comment, request)
        if unwritten.scene.news:  # A day's news can take long to read, which other clients should not wait for.
            (result,) = await turns.run(write_comments, [unwritten])
        else:
            result = await shared_run(unwritten)
        if "error" in result:
            raise InputError(result["error"])
        return result

    async def comments(requests: Sequence[schema.CommentRequest]) -> list[bytes]:
        read = await turns.map(partial(_or_fault, service.read_comment), requests)
        written = iter(await turns.run(write_comments, [one for one in read if isinstance(one, Unwritten)]))
        results = [next(written) if isinstance(one, Unwritten) else one for one in read]
        return list(map(_encoded, results, requests))

    def add_routes(
        name: str,
        one: Callable[[Any], Awaitable[Result]],
        many: Callable[[Sequence[Any]], Awaitable[list[bytes]]],
        asked: Any,
        given: Any,
    ) -> None:
        batch = Annotated[list[asked], Field(max_length=MAX_BATCH), Tag(MANY)]

        @app.post(f"/v1/{name}", name=name, description=_BATCHES, response_model=given | list[given | Fault])
        async def text(body: Annotated[Annotated[asked, Tag(ONE)] | batch, BY_SHAPE, Body()]) -> Json:
            if isinstance(body, list):
                return Json(b"[" + b", ".join(await many(body)) + b"]")
            return Json(_encoded(await one(body), body))

        if name in ("comment", "ask", "check"):

            @app.post(f"/v1/{name}/chart", name=f"{name} chart", response_class=Png)
            async def chart(request: asked, title: bool = True, width: ChartWidth = None) -> Png:
                """The prices with the evidence marked, under the text unless `title` is false."""
                result = await one(request) | ({} if title else {"text": ""})
                return Png(await asyncio.wrap_future(painter.submit(_chart, result, service, request, width)))

    def add_task(work: Callable[[Any], Result], asked: Any, given: Any) -> None:
        # Each result of a batch is encoded in its own turn, since no other thread can run while JSON is written.
        many = partial(turns.map, lambda request: _encoded(_or_fault(work, request), request))
        add_routes(work.__name__, partial(turns.run, work), many, asked, given)

    add_routes("comment", comment, comments, schema.CommentRequest, schema.Result)
    add_task(service.ask, schema.AskRequest, schema.Answer)
    add_task(service.check, schema.CheckRequest, schema.Result)
    add_task(service.correct, schema.CorrectRequest, schema.Correction)
    add_task(service.report, schema.ReportRequest, schema.Report)
    add_task(service.facts, schema.Moment, dict[str, Any])

    @app.post("/v1/ask/attention", response_class=Png)
    async def attention(request: schema.AskRequest) -> Png:
        """Where the model looked, in the question and in the stock's features, as it wrote its first draft."""
        return Png(await asyncio.wrap_future(painter.submit(_attention, service, request)))

    @app.post("/v1/series", response_model=schema.Listing)
    async def series(request: schema.Prices) -> Json:
        """The series that the prices hold, and their sessions."""
        return Json(encode(await turns.run(service.series, request)))

    @app.post("/v1/file", response_model=schema.FileState)
    async def file(request: schema.FileRequest) -> Json:
        """What one file is and holds, or why it cannot be used."""
        return Json(encode(await turns.run(inspect_file, request)))

    @app.get("/v1/sample", response_model_exclude_none=True)
    def sample() -> list[schema.File]:
        """Simulated prices and news, to send as `prices`."""
        return [schema.File(name=file.name, text=file.read_text("utf-8")) for file in sorted(_SAMPLE.glob("*.csv"))]

    return app


def _or_fault(work: Callable[[Any], Output], request: schema.Prices) -> Output | Result:
    try:
        return work(request)
    except InputError as error:
        return {"error": str(error)}


def _encoded(result: Result, request: schema.Prices) -> bytes:
    if "error" in result:
        return encode(result | {"error": schema.cause_of(InputError(result["error"]))})
    if result.get("symbol") == UNNAMED and isinstance(request.prices, str) and not request.symbol:
        result["symbol"] = None
        for claim in result.get("claims", ()):
            claim["subject"] = None if claim["subject"] == UNNAMED else claim["subject"]
    return encode(result)


def _chart(result: Result, service: Service, request: schema.Prices, width: int | None) -> bytes:
    from market_nlg.app.chart import as_png, draw

    return as_png(draw(result, service.market(request), width=width))


def _attention(service: Service, request: schema.AskRequest) -> bytes:
    from market_nlg.app.attention import plot_attention
    from market_nlg.app.chart import as_png

    return as_png(plot_attention(service.attention(request)))
