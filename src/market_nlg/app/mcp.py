"""The public calls as tools of the Model Context Protocol. They read only the prices that the server started with."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, Literal

import pandas as pd

import market_nlg
from market_nlg.app import needs
from market_nlg.checking.claims import is_figure
from market_nlg.errors import InputError
from market_nlg.market.market import Market
from market_nlg.market.periods import Unit

with needs("mcp"):
    from mcp.server import MCPServer
    from mcp.server.mcpserver.exceptions import ToolError
    from mcp.types import ToolAnnotations
    from pydantic import BaseModel, Field

MOST_ITEMS = 50
"""The longest list in a reply, so that one call cannot fill a model's context."""

_INSTRUCTIONS = (
    "Verified statements about market prices. Take numbers from `facts` or `ask`, never from memory, and pass any "
    "text that quotes a price, a change or an indicator to `check` before you show it."
)
_WORDS_FOR_OPTIONS = {"symbol": "the `symbol` argument", "at": "the `at` argument"}

Symbol = Annotated[str | None, Field(description="One of `symbols`. It can be left out where there is only one.")]
At = Annotated[str | None, Field(description="A date such as 2024-03-01, or a time. The default is the latest price.")]
Language = Literal["en", "ja", "zh"]


class Series(BaseModel):
    symbol: str
    name: str
    kind: str
    first_day: str
    last_day: str


class Symbols(BaseModel):
    total: int = Field(description=f"How many match. At most {MOST_ITEMS} are listed.")
    series: list[Series]
    unreadable: list[str] = Field(description="Why some files could not be read.")


class Text(BaseModel):
    time: str = Field(description="When the prices are from.")
    text: str


class Answer(Text):
    status: Literal["answered", "partly", "declined"]


class Holding(BaseModel):
    symbol: str
    shares: float
    cost: float | None = Field(None, description="What one share cost.")
    date: str | None = Field(None, description="When it was bought.")


class Problem(BaseModel):
    text: str
    start: int
    verdict: Literal["false", "unverifiable"]
    right_value: float | str | None
    unit: str | None
    reason: str | None


class Verdicts(BaseModel):
    true: int
    false: int
    unverifiable: int = Field(description="Figures that could not be checked. Prose is not counted.")
    problems: list[Problem] = Field(description=f"The false claims, then those figures. At most {MOST_ITEMS}.")


class Change(BaseModel):
    old: str
    new: str


class Correction(BaseModel):
    text: str
    changes: list[Change] = Field(description=f"The first {MOST_ITEMS}.")
    left: Verdicts = Field(description="The verdicts on the corrected text.")


def create_server(current_prices: Callable[[], Market]) -> MCPServer:
    """`current_prices` is called for each request, so that a file that has changed is seen."""
    server = MCPServer("market-nlg", instructions=_INSTRUCTIONS, version=market_nlg.__version__, log_level="WARNING")
    tool = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))

    @contextmanager
    def prices() -> Iterator[Market]:
        """Within it, bad input becomes a message that the model can read and act on."""
        try:
            yield current_prices()
        except (InputError, OSError) as error:
            raise ToolError(InputError(error).worded(_WORDS_FOR_OPTIONS)) from None

    @tool
    def symbols(query: Annotated[str, Field(description="Part of a symbol or a name.")] = "") -> Symbols:
        """List the series that there are prices for, with their dates. Call it first, or to find a company's symbol."""
        with prices() as market:
            return _symbols(market, query)

    @tool
    def facts(symbol: Symbol = None, at: At = None) -> dict[str, Any]:
        """Get one series' price, changes, highs and lows, volume and indicators. Call it before you write about it."""
        with prices() as market:
            found = market_nlg.facts(market, symbol=symbol, at=at)
        cited = [key for key in found["sources"] if key in market.sources or market[key].instrument.kind != "stock"]
        return found | {"sources": {key: found["sources"][key] for key in cited[:MOST_ITEMS]}}

    @tool
    def ask(question: str, symbol: Symbol = None, at: At = None) -> Answer:
        """Answer a question in English or Chinese from the prices. Call it for any number that `facts` lacks.

        It knows past dates and periods, indicators, gains on a position, comparisons and a watchlist's leaders. It
        declines news, earnings and forecasts.
        """
        with prices() as market:
            return Answer.model_validate(market_nlg.ask(market, question, symbol=symbol, at=at))

    @tool
    def comment(symbol: Symbol = None, at: At = None, language: Language = "en") -> Text:
        """Write a one-line, verified headline on one series' move."""
        with prices() as market:
            subject = symbol or market.subject().instrument.symbol
            return Text.model_validate(market_nlg.comment(market, symbol=subject, at=at, language=language))

    @tool
    def report(
        symbol: Annotated[str | None, Field(description="One series to report on. The default is all.")] = None,
        at: At = None,
        period: Unit = "day",
        holdings: list[Holding] | None = None,
        language: Language = "en",
    ) -> Text:
        """Write a verified report of up to 400 words on the markets, the watchlist, one stock or some holdings."""
        table = pd.DataFrame([holding.model_dump() for holding in holdings]) if holdings else None
        with prices() as market:
            written = market_nlg.report(market, symbol=symbol, at=at, period=period, holdings=table, language=language)
        return Text.model_validate(written)

    @tool
    def check(text: str, symbol: Symbol = None, at: At = None) -> Verdicts:
        """Verify each claim about prices in a text or a markdown document. Call it on your draft before you answer."""
        with prices() as market:
            return _verdicts(market_nlg.check(text, market, symbol=symbol, at=at))

    @tool
    def correct(text: str, symbol: Symbol = None, at: At = None) -> Correction:
        """Replace each false figure in a text with the right one, and change nothing else. Call it if `check` fails."""
        with prices() as market:
            done = market_nlg.correct(text, market, symbol=symbol, at=at)
        return Correction(text=done["text"], changes=done["changes"][:MOST_ITEMS], left=_verdicts(done["claims"]))

    return server


def _symbols(market: Market, query: str) -> Symbols:
    matches = [
        history
        for symbol, history in market.histories.items()
        if any(query.lower() in name.lower() for name in (symbol, history.instrument.name, *history.instrument.aliases))
    ]
    series = [
        Series(
            symbol=history.instrument.symbol,
            name=history.instrument.name,
            kind=history.instrument.kind,
            first_day=str(history.day(0)),
            last_day=str(history.day(-1)),
        )
        for history in matches[:MOST_ITEMS]
    ]
    faults = [str(fault) for symbol, fault in market.faults.items() if query.lower() in symbol.lower()]
    return Symbols(total=len(matches), series=series, unreadable=faults[:MOST_ITEMS])


def _verdicts(claims: list[dict[str, Any]]) -> Verdicts:
    claims = [claim for claim in claims if claim["verdict"] != "unverifiable" or is_figure(claim)]
    failed = [claim for verdict in ("false", "unverifiable") for claim in claims if claim["verdict"] == verdict]
    problems = [
        Problem(
            text=claim["text"],
            start=claim["start"],
            verdict=claim["verdict"],
            right_value=claim["evidence"]["value"],
            unit=claim["evidence"].get("unit"),
            reason=claim["evidence"].get("reason"),
        )
        for claim in failed[:MOST_ITEMS]
    ]
    counts = Counter(claim["verdict"] for claim in claims)
    return Verdicts(true=counts["true"], false=counts["false"], unverifiable=counts["unverifiable"], problems=problems)
