"""`market-nlg check`."""

import sys
from bisect import bisect_right
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from market_nlg.checking.claims import fails, is_prose
from market_nlg.cli.options import At, Holdings, Json, LexiconFile, News, Plot, reads_prices
from market_nlg.cli.output import Result, plotted, print_results
from market_nlg.errors import InputError

if TYPE_CHECKING:
    from market_nlg.market.market import Market

_WIDEST = 40


@reads_prices
def check(
    market: "Market",
    text: Annotated[str | None, Argument(help="The text, or - to read it from standard input.", metavar="TEXT")] = None,
    file: Annotated[Path | None, Option(help="A markdown or plain text file to check.", metavar="FILE")] = None,
    at: At = None,
    fix: Annotated[bool, Option("--fix", help="Print the text with its false figures corrected.")] = False,
    fail_on: Annotated[
        Literal["unverifiable", "figures", "false"] | None,
        Option(help="What fails: any claim that is not true (the default), any figure that is not, or a false claim."),
    ] = None,
    show_all: Annotated[bool, Option("--all", help="Also list the prose that claims nothing about prices.")] = False,
    language: Annotated[str | None, Option(help="en, ja or zh. The default follows the text.", metavar="L")] = None,
    news: News = None,
    holdings: Holdings = None,
    lexicon: LexiconFile = None,
    plot: Plot = None,
    as_json: Json = False,
) -> int:
    """Show each claim of a text with its verdict and the right value, or correct its false figures."""
    from market_nlg.api.check import check_market, correct_market

    text = _read(text, file)
    if fix:
        result = correct_market(text, market, at, language, lexicon, holdings)
    else:
        result = check_market(text, market, at, language, lexicon, news, holdings)
    results = plotted([result], market, plot)
    if fix and not as_json:
        _print_corrected(result)
    else:
        print_results(results, as_json, lambda result: _listing(result, show_all))
    return int(any(fails(claim, fail_on or ("false" if fix else "unverifiable")) for claim in result["claims"]))


def _read(text: str | None, file: Path | None) -> str:
    from market_nlg.reading.lexicon import MAX_DOCUMENT_LENGTH

    if (text is None) == (file is None):
        raise InputError("give one text to check: as an argument, as - for standard input, or with --file FILE")
    if file is None:
        return sys.stdin.read(MAX_DOCUMENT_LENGTH + 1).removeprefix("\ufeff") if text == "-" else text or ""
    try:
        with file.open("rb") as stream:
            data = stream.read(4 * MAX_DOCUMENT_LENGTH + 4)
        # Notepad's "Unicode" is UTF-16, with a mark that says so.
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except OSError as error:
        raise InputError(f"{file} cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{file} is not UTF-8 text; save it as UTF-8 markdown or plain text") from None


def _print_corrected(result: Result) -> None:
    """The text goes to standard output as it is, and the changes to standard error."""
    sys.stdout.write(result["text"] if "\n" in result["text"] else result["text"] + "\n")
    sys.stdout.flush()
    for change in result["changes"]:
        print(f"line {change['line']}: {change['old']} -> {change['new']}", file=sys.stderr)
    left = [claim for claim in result["claims"] if claim["verdict"] == "false"]
    if left:
        print(f"Still false, and not safe to mend:\n{_table(left, result['text'])}", file=sys.stderr)


def _listing(result: Result, show_all: bool) -> str:
    claims = [claim for claim in result["claims"] if not is_prose(claim)]
    counts = Counter(claim["verdict"] for claim in claims)
    summary = ", ".join(f"{counts[verdict]} {verdict}" for verdict in ("true", "false", "unverifiable"))
    if prose := len(result["claims"]) - len(claims):
        summary += f"; other prose: {prose}" + ("" if show_all else " (see --all)")
    date = result["time"] and result["time"].replace("T", " ")
    heading = f"Prices as of {date}: {summary}" if date else f"No prices were used: {summary}"
    return f"{heading}\n{_table(result['claims'] if show_all else claims, result['text'])}".rstrip()


def _table(claims: list[Result], text: str) -> str:
    from market_nlg.api.check import line_starts

    lines = line_starts(text)
    rows = [
        (
            f"{bisect_right(lines, claim['start'])}:",
            claim["verdict"],
            claim["kind"],
            claim["subject"] or "-",
            " ".join(claim["text"].replace("*", "").split()),
            _evidence(claim["evidence"]),
        )
        for claim in claims
    ]
    widths = [min(max(map(len, column)), _WIDEST) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _evidence(evidence: Result) -> str:
    parts = [_value(evidence)] if evidence["value"] is not None else []
    parts += [f"last beyond it on {evidence['since']}"] if evidence.get("since") else []
    parts += [f"at {evidence['time']}"] if "time" in evidence else []
    return "; ".join([*parts, *([evidence["reason"]] if "reason" in evidence else [])])


def _value(evidence: Result) -> str:
    value, unit = evidence["value"], evidence.get("unit", "")
    if unit == "pct":
        number = f"{value:+.2f} pct"
    elif isinstance(value, float):
        number = f"{round(value, 2 if abs(value) >= 10 else 4):.12g}" + (f" {unit}" if unit in ("points", "bp") else "")
    else:
        number = f"{value} {unit}".strip()
    if "versus" in evidence:
        return f"{number} against {_value(evidence['versus'])}"
    return f"{number} ({_reading(evidence)})" if "metric" in evidence else number


def _reading(evidence: Result) -> str:
    """The measure that was used, such as "sma 50 on 2025-05-23"."""
    words = [evidence["metric"].removesuffix("_pct").replace("_", " "), *map(str, evidence.get("parameters", ()))]
    first, last = evidence["from"], evidence["to"]
    return " ".join(words) + (f" on {last}" if first == last else f" from {first} to {last}")
