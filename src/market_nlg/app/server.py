"""What the two servers share: the guard, one form for faults, the static files, and the listening."""

import gc
import ipaddress
import logging
import socket
import sys
from pathlib import Path
from typing import Any

from market_nlg import __version__
from market_nlg.app import needs
from market_nlg.errors import InputError

with needs("app"):
    import uvicorn
    from fastapi import FastAPI, Request, Response
    from fastapi.exceptions import RequestValidationError
    from fastapi.responses import FileResponse
    from starlette.exceptions import HTTPException

    from market_nlg.app.guard import Guard
    from market_nlg.app.replies import Json, encode
    from market_nlg.app.schema import MANY, ONE, Fault, cause_of

TOKEN_VARIABLE = "MARKET_NLG_TOKEN"
MAX_CONNECTIONS = 200

_STATIC = Path(__file__).with_name("static")
_MEDIA_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript"}
"""The machine's own table is not asked: Windows may call a script text/plain, and a browser then refuses to run it."""
_SHORTEST_TOKEN = 16


def new_app(page: str, token: str | None) -> FastAPI:
    """An app that shows a page of `static/`. FastAPI's documentation pages are off: their scripts are on a CDN."""
    faults: dict[int | str, dict[str, Any]] = {"4XX": {"model": Fault, "description": "The cause, in one line."}}
    app = FastAPI(
        title="market-nlg",
        version=__version__,
        docs_url=None,
        redoc_url=None,
        responses=faults,
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
    )
    app.add_middleware(Guard, token=token)
    static_files = {file.name: file for file in _STATIC.iterdir() if file.suffix in _MEDIA_TYPES}

    @app.get("/static/{name}", include_in_schema=False)
    async def static(name: str) -> Response:
        if name not in static_files:
            raise HTTPException(404)
        return FileResponse(static_files[name], media_type=_MEDIA_TYPES[static_files[name].suffix])

    @app.get("/", include_in_schema=False)
    async def index() -> Response:
        return await static(page)

    @app.get("/health")
    async def health() -> dict[str, str]:
        return {"status": "ok", "version": __version__}

    @app.exception_handler(InputError)
    async def bad_input(_: Request, error: InputError) -> Response:
        return _fault(cause_of(error), 422)

    @app.exception_handler(HTTPException)
    async def refused(_: Request, error: HTTPException) -> Response:
        return _fault(error.detail, error.status_code)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        if isinstance(error.body, bytes):
            return _fault("the body must be JSON, sent with Content-Type: application/json", 415)
        return _fault("; ".join(map(_cause, error.errors()[:3])), 422)

    return app


def listen(host: str, port: int, token: str | None) -> socket.socket:
    if token and (len(token) < _SHORTEST_TOKEN or not (token.isascii() and token.isprintable()) or " " in token):
        raise InputError(f"{TOKEN_VARIABLE} must be {_SHORTEST_TOKEN} or more ASCII characters, with no space")
    try:
        address = ipaddress.ip_address("127.0.0.1" if host == "localhost" else host)
    except ValueError:
        raise InputError(f"--host {host}: give an IP address, such as 127.0.0.1") from None
    if not address.is_loopback and not token:
        raise InputError(f"other machines can reach {host}, so it needs a token; set {TOKEN_VARIABLE}")
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    try:
        listener = socket.create_server((str(address), port), family=family)
    except OSError as error:
        raise InputError(f"cannot listen on port {port}: {error.strerror}; pick another with --port") from None
    # asyncio sets this only on sockets of its own making. Without it, each reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(app: FastAPI, listener: socket.socket) -> None:
    """Until it is interrupted."""
    host, port = listener.getsockname()[:2]
    logging.getLogger(__name__).info("Serving on http://%s:%d", f"[{host}]" if ":" in host else host, port)
    logging.getLogger("market_nlg").setLevel(logging.ERROR)  # The reader's notes quote clients' rows.
    # A short request gives up the interpreter dozens of times, and beside a long one waits this long to get it back.
    sys.setswitchinterval(0.0005)
    gc.freeze()  # A full collection stops every thread, and need not visit the libraries' objects.
    options = uvicorn.Config(app, log_level="warning", limit_concurrency=MAX_CONNECTIONS, ws="none")
    uvicorn.Server(options).run([listener])


def _fault(cause: str, status: int) -> Json:
    return Json(encode({"error": cause}), status)


def _cause(error: dict[str, Any]) -> str:
    if error["type"] == "json_invalid":
        return f"the body is not JSON: {error['ctx']['error']} at character {error['loc'][1]}"
    place = ".".join(str(part)[:100] for part in error["loc"][1:] if part not in (ONE, MANY))
    if error["type"] == "string_too_long":
        return f"{place}: it is over the limit of {error['ctx']['max_length']:,} characters"
    return f"{place or 'the body'}: {error['msg'].removeprefix('Value error, ')}"
