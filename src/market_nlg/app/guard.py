"""Who may reach a server, and with how much. All of it is settled before a body is read or kept."""

import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 10_000_000

_TOO_LARGE = f"the request is over the limit of {MAX_BODY_BYTES:,} bytes; send fewer rows or items"
_LOOPBACK = re.compile(r"(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?", re.IGNORECASE)
_POLICY = "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; form-action 'none'"


class Guard:
    """With a token, `/v1/` needs it. With none, only this machine's programs and the server's own page get in."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self.app, self.token = app, token
        self.headers = {
            # A Space shows the page in a frame.
            "content-security-policy": _POLICY if token else f"{_POLICY}; frame-ancestors 'none'",
            "cross-origin-resource-policy": "cross-origin" if token else "same-origin",
            "x-content-type-options": "nosniff",
            "cache-control": "no-store",
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        size = 0

        async def receive_within_limit() -> Message:  # a chunked body states no length
            nonlocal size
            message = await receive()
            if (size := size + len(message.get("body", b""))) > MAX_BODY_BYTES:
                raise HTTPException(413, _TOO_LARGE)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(self.headers)
            await send(message)

        app = self._refusal(scope["path"], Headers(scope=scope)) or self.app
        await app(scope, receive_within_limit, send_with_headers)

    def _refusal(self, path: str, headers: Headers) -> JSONResponse | None:
        host = headers.get("host", "")
        if self.token:
            given = headers.get("authorization", "").encode("latin-1")
            if path.startswith("/v1/") and not secrets.compare_digest(given, f"Bearer {self.token}".encode()):
                cause = "this server needs its token, as Authorization: Bearer TOKEN"
                return JSONResponse({"error": cause}, 401, {"www-authenticate": "Bearer"})
        elif not _LOOPBACK.fullmatch(host):  # another site's name may have been pointed at this machine
            return JSONResponse({"error": "without a token, the Host must be localhost or 127.0.0.1"}, 403)
        elif headers.get("origin") not in (None, f"http://{host}"):
            return JSONResponse({"error": "the Origin is another site's page, which may not use this server"}, 403)
        if int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return JSONResponse({"error": _TOO_LARGE}, 413)
        return None
