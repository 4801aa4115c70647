"""What the two servers share: the guard, one form for faults, the static files, and the listening."""

import ipaddress
import json
import logging
import socket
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
    from fastapi.staticfiles import StaticFiles
    from starlette.exceptions import HTTPException

    from market_nlg.app.guard import Guard
    from market_nlg.app.schema import MANY, ONE, Fault

TOKEN_VARIABLE = "MARKET_NLG_TOKEN"
MAX_CONNECTIONS = 200

_STATIC = Path(__file__).with_name("static")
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
    app.mount("/static", StaticFiles(directory=_STATIC))

    @app.get("/", include_in_schema=False)
    async def index() -> Response:
        return FileResponse(_STATIC / page)

    @app.get("/health")
    async def health() -> dict[str, str]:
        return {"status": "ok", "version": __version__}

    @app.exception_handler(InputError)
    async def bad_input(_: Request, error: InputError) -> Response:
        return reply({"error": str(error)}, 422)

    @app.exception_handler(HTTPException)
    async def refused(_: Request, error: HTTPException) -> Response:
        return reply({"error": error.detail}, error.status_code)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        if isinstance(error.body, bytes):
            return reply({"error": "the body must be JSON, sent with Content-Type: application/json"}, 415)
        return reply({"error": "; ".join(map(_cause, error.errors()[:3]))}, 422)

    return app


def reply(content: Any, status: int = 200) -> Response:
    text = json.dumps(content, ensure_ascii=False)
    return Response(text.encode(errors="backslashreplace"), status, media_type="application/json")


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
    options = uvicorn.Config(app, log_level="warning", limit_concurrency=MAX_CONNECTIONS, ws="none")
    uvicorn.Server(options).run([listener])


def _cause(error: dict[str, Any]) -> str:
    if error["type"] == "json_invalid":
        return f"the body is not JSON: {error['ctx']['error']} at character {error['loc'][1]}"
    place = ".".join(str(part)[:100] for part in error["loc"][1:] if part not in (ONE, MANY))
    return f"{place or 'the body'}: {error['msg'].removeprefix('Value error, ')}"
