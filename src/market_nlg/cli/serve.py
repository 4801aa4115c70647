"""`market-nlg serve`."""

import os
from functools import cache
from typing import TYPE_CHECKING, Annotated

from typer import Option

from market_nlg.api.models import answer_writer, comment_writer, open_checkpoint
from market_nlg.cli.options import Host, Port

if TYPE_CHECKING:
    from market_nlg.app.service import Service
    from market_nlg.inference.checkpoint import Checkpoint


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

    token = os.environ.get(server.TOKEN_VARIABLE)
    with server.listen(host, port, token) as listener:
        server.run(create_app(load_service(model or []), token), listener)
    return 0


def load_service(models: list[str]) -> "Service":
    """The bundled models are loaded when they are first needed, and the user's own at once, to show any fault."""
    from market_nlg.app.service import Service

    own: dict[tuple[str, str], Checkpoint] = {}
    answerer, commenter = cache(answer_writer), cache(comment_writer)
    for checkpoint in map(open_checkpoint, models):
        task = checkpoint.config["model_type"]
        writer = answerer(checkpoint) if task == "stock_qa" else commenter(checkpoint)
        own[task, writer.features.settings.language] = checkpoint

    def pick(task: str, language: str) -> "Checkpoint":
        return own.get((task, language)) or open_checkpoint(f"{task.replace('_', '-')}-{language}", task)

    return Service(
        cache(lambda language: commenter(pick("market_comment", language))),
        cache(lambda language: answerer(pick("stock_qa", language))),
        lambda language: pick("stock_qa", language).folder,
    )
