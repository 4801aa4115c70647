"""`market-nlg rate` and `market-nlg ratings`: the papers' human evaluation."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from market_nlg.cli.options import Host, Json, Port, reads_prices
from market_nlg.cli.output import Result, print_results
from market_nlg.errors import InputError

if TYPE_CHECKING:
    from market_nlg.market.market import Market


@reads_prices
def rate(
    market: "Market",
    system: Annotated[list[str], Option(help="A system's texts. Repeat it for each.", metavar="NAME=FILE")],
    ratings: Annotated[Path, Option(help="The SQLite file to start or go on with.", metavar="FILE")],
    limit: Annotated[int | None, Option(help="Rate a sample of this many items.", metavar="N", min=1)] = None,
    port: Port = 7861,
    host: Host = "127.0.0.1",
) -> int:
    """Serve a page on which people rate several systems' texts, blind."""
    from market_nlg.app import server  # first, since it names a missing extra
    from market_nlg.app.rating.api import create_app
    from market_nlg.app.rating.items import read_items
    from market_nlg.app.rating.reference import digests_of
    from market_nlg.app.rating.store import Study

    systems: dict[str, Path] = {}
    for text in system:
        name, _, file = text.partition("=")
        if not name or not file or name in systems:
            raise InputError(f"--system {text}: write it as NAME=FILE, with a name of its own")
        systems[name] = Path(file)
    token = os.environ.get(server.TOKEN_VARIABLE)
    with server.listen(host, port, token) as listener:
        items = read_items(systems, market, limit)
        study = Study.start(ratings, items, digests_of(items, market))
        server.run(create_app(study, market, token), listener)
    return 0


def ratings(
    file: Annotated[Path, Argument(help="The file that `rate` wrote.", metavar="FILE")], as_json: Json = False
) -> int:
    """Print the papers' tables for a file of ratings, and the agreement between its raters."""
    from market_nlg.app.rating.report import report
    from market_nlg.app.rating.store import Study

    return print_results([report(Study(file))], as_json, _tables)


def _tables(report: Result) -> str:
    def shown(value: float | None) -> str:
        return "-" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)

    parts = ["; ".join(f"{name}: {value}" for name, value in report.items() if name != "tables")]
    for title, table in report["tables"].items():
        rows = [
            [title, *next(iter(table.values()))],
            *([name, *map(shown, row.values())] for name, row in table.items()),
        ]
        first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        parts.append("\n".join("  ".join([name.ljust(first), *map(str.rjust, row, widths)]) for name, *row in rows))
    return "\n\n".join(parts)
