"""`market-nlg serve`."""

import os
from typing import Annotated

from typer import Option

from market_nlg.cli.options import Host, Port


def serve(
    port: Port = 7860,
    host: Host = "127.0.0.1",
    model: Annotated[
        list[str] | None,
        Option(help="Replaces the bundled model of its task and language. May be repeated.", metavar="M"),
    ] = None,
) -> int:
    """Serve a web page and an HTTP API."""
    from market_nlg.app import server  # first, since it names a missing extra
    from market_nlg.app.api import create_app
    from market_nlg.app.service import Service

    token = os.environ.get(server.TOKEN_VARIABLE)
    with server.listen(host, port, token) as listener:
        server.run(create_app(Service(model or []), token), listener)
    return 0
