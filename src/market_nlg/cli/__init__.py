"""The command line. Each command imports what it needs when it runs, so that a start costs no more than it must."""

import gc
import io
import logging
import sys
from types import ModuleType

import typer
import wrapt

from market_nlg import __version__
from market_nlg.cli import (
    ask,
    check,
    comment,
    evaluate,
    facts,
    generate,
    mcp,
    prices,
    push,
    rate,
    report,
    reword,
    serve,
    train,
)
from market_nlg.cli.output import ends_quietly
from market_nlg.errors import InputError

app = typer.Typer(
    help="Market comments and answers about stocks, written from prices, with every claim checked.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    comment.comment,
    report.report,
    ask.ask,
    check.check,
    facts.facts,
    prices.prices,
    evaluate.evaluate,
    generate.generate_qa,
    reword.reword,
    serve.serve,
    mcp.mcp,
    rate.rate,
    rate.ratings,
    push.push,
):
    app.command()(ends_quietly(command))
app.add_typer(train.app, name="train")


@app.callback(invoke_without_command=True)
def _root(context: typer.Context, version: bool = typer.Option(False, "--version", help="Print the version.")) -> None:
    if version or context.invoked_subcommand is None:
        print(__version__ if version else context.get_help())
        raise typer.Exit


def _quieten(transformers: ModuleType) -> None:
    """Loading and saving take no time, and a faulty checkpoint gets one line of ours in place of a table."""
    transformers.logging.disable_progress_bar()
    transformers.logging.set_verbosity_error()


def main(arguments: list[str] | None = None) -> int:
    """The exit status: 0 done, 1 a check failed, 2 bad input."""
    for stream in (sys.stdin, sys.stdout):  # a pipe would otherwise take the locale's encoding, which may lack a name
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("market_nlg").setLevel(logging.INFO)
    wrapt.register_post_import_hook(_quieten, "transformers")
    try:
        return app(arguments, "market-nlg", standalone_mode=False) or 0
    except typer.Abort:
        return 130
    except (InputError, OSError, typer.TyperException) as error:
        message = error.format_message() if hasattr(error, "format_message") else str(error)
        print(f"market-nlg: {' '.join(message.split())}", file=sys.stderr)
        return 2


def run() -> int:
    """`main`, in a process of its own. A start makes many objects that last, so looking for garbage is wasted."""
    gc.set_threshold(100_000)
    status = main()
    gc.freeze()  # Python would otherwise go through them all once more as it exits.
    return status
