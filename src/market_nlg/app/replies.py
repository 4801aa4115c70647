"""Replies as bytes. A large one is made and sent in pieces, since no other thread can run during each."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from typing import Any

from fastapi import Response
from fastapi.responses import StreamingResponse

from market_nlg.app import schema
from market_nlg.errors import InputError

_ENCODER = json.JSONEncoder(ensure_ascii=False)
_PIECE_BYTES = 65_536


class Json(Response):
    media_type = "application/json"


class Png(Response):
    media_type = "image/png"


def encode(content: Any) -> bytes:
    return _ENCODER.encode(content).encode(errors="backslashreplace")


def encode_result(result: dict[str, Any], request: schema.Prices) -> bytes:
    """A fault names the API's fields, and prices that were sent with no symbol or name are not given one."""
    if "error" in result:
        return encode(result | {"error": schema.cause_of(InputError(result["error"]))})
    if result.get("symbol") == schema.UNNAMED and isinstance(request.prices, str) and not request.symbol:
        result["symbol"] = None
        for claim in result.get("claims", ()):
            claim["subject"] = None if claim["subject"] == schema.UNNAMED else claim["subject"]
    if "claims" not in result:
        return encode(result)
    # A document may have 100,000 claims.
    rest = encode({key: value for key, value in result.items() if key != "claims"})
    return b'%s, "claims": [%s]}' % (rest.removesuffix(b"}"), b", ".join(map(encode, result["claims"])))


def list_reply(items: Sequence[bytes]) -> Response:
    """A batch's reply, which can be 100 MB."""

    async def pieces() -> AsyncIterator[bytes]:
        piece = b"["
        for place, item in enumerate(items):
            piece += b", " + item if place else item
            if len(piece) > _PIECE_BYTES:
                yield piece
                piece = b""
                await asyncio.sleep(0)
        yield piece + b"]"

    return StreamingResponse(pieces(), media_type=Json.media_type)
