"""The routes of `market-nlg serve`. The page is one of their clients, and has no way in of its own."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

from fastapi import Body, FastAPI, Response
from pydantic import Field, Tag

from market_nlg.app import schema
from market_nlg.app.guard import MAX_BODY_BYTES
from market_nlg.app.replies import Json, Png, encode, encode_result, list_reply
from market_nlg.app.schema import BY_SHAPE, MANY, MAX_BATCH, ONE, ChartWidth, Fault
from market_nlg.app.server import new_app
from market_nlg.app.service import Result, Service, Unwritten, inspect_file, write_comments
from market_nlg.app.turns import Batcher, Turns
from market_nlg.errors import InputError

Output = TypeVar("Output")
_Route = Callable[[Any], Awaitable[Output]]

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

    async def one_comment(request: schema.CommentRequest) -> bytes:
        return encode_result(await comment(request), request)

    async def many_comments(requests: Sequence[schema.CommentRequest]) -> list[bytes]:
        read = await turns.map(partial(_or_fault, service.read_comment), requests)
        written = iter(await turns.run(write_comments, [one for one in read if isinstance(one, Unwritten)]))
        results = [next(written) if isinstance(one, Unwritten) else one for one in read]
        return list(map(encode_result, results, requests))

    def add_route(name: str, asked: Any, given: Any, one: _Route[bytes], many: _Route[list[bytes]]) -> None:
        batch = Annotated[list[asked], Field(max_length=MAX_BATCH), Tag(MANY)]

        @app.post(f"/v1/{name}", name=name, description=_BATCHES, response_model=given | list[given | Fault])
        async def text(body: Annotated[Annotated[asked, Tag(ONE)] | batch, BY_SHAPE, Body()]) -> Response:
            return list_reply(await many(body)) if isinstance(body, list) else Json(await one(body))

    def add_task(name: str, asked: Any, given: Any, work: Callable[[Any], Result]) -> None:
        one = partial(turns.run, lambda request: encode_result(work(request), request))
        many = partial(turns.map, lambda request: encode_result(_or_fault(work, request), request))
        add_route(name, asked, given, one, many)

    def add_chart(name: str, asked: Any, result_of: _Route[Result]) -> None:
        @app.post(f"/v1/{name}/chart", name=f"{name} chart", response_class=Png)
        async def chart(request: asked, title: bool = True, width: ChartWidth = None) -> Png:
            """The prices with the evidence marked, under the text unless `title` is false."""
            result = await result_of(request) | ({} if title else {"text": ""})
            return Png(await asyncio.wrap_future(painter.submit(_chart, result, service, request, width)))

    add_route("comment", schema.CommentRequest, schema.Result, one_comment, many_comments)
    add_task("ask", schema.AskRequest, schema.Answer, service.ask)
    add_task("check", schema.CheckRequest, schema.Result, service.check)
    add_task("correct", schema.CorrectRequest, schema.Correction, service.correct)
    add_task("report", schema.ReportRequest, schema.Report, service.report)
    add_task("facts", schema.Moment, dict[str, Any], service.facts)
    add_chart("comment", schema.CommentRequest, comment)
    add_chart("ask", schema.AskRequest, partial(turns.run, service.ask))
    add_chart("check", schema.CheckRequest, partial(turns.run, service.check))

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


def _chart(result: Result, service: Service, request: schema.Prices, width: int | None) -> bytes:
    from market_nlg.app.chart import as_png, draw

    return as_png(draw(result, service.market(request), width=width))


def _attention(service: Service, request: schema.AskRequest) -> bytes:
    from market_nlg.app.attention import plot_attention
    from market_nlg.app.chart import as_png

    return as_png(plot_attention(service.attention(request)))
