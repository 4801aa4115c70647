"""A report's table. Each cell is a measure, which is written, read back and judged as a sentence's figure is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from market_nlg.checking.assertions import Assertion, judge
from market_nlg.checking.claims import VERDICTS
from market_nlg.errors import InputError
from market_nlg.market.market import Market
from market_nlg.market.symbols import Instrument
from market_nlg.measures.engine import evaluate
from market_nlg.measures.measure import Measure
from market_nlg.measures.portfolios import Portfolio
from market_nlg.measures.values import Value
from market_nlg.measures.windows import Calendar
from market_nlg.planning.report.plan import Plan
from market_nlg.planning.report.quotes import Quote
from market_nlg.writing.realizer import capitalized
from market_nlg.writing.report.sentences import SentenceWriter

MOST_ROWS = 20
"""A longer watchlist's table has its ten best and its ten worst."""
_BLANK = "–"
_SIGNED = ("change", "gain", "percent", "return", "year", "on_cost")


@dataclass(frozen=True)
class Table:
    columns: list[str]
    rows: list[list[str]]
    claims: list[dict[str, Any]]
    """For each figure: its `row`, `column`, `text`, `verdict` and `evidence`."""


class _Cell(NamedTuple):
    measure: Measure
    form: str
    unit: Instrument
    """The series or the currency that gives the figure its unit."""


class _Row(NamedTuple):
    name: str
    market: Market
    time: int
    cells: dict[str, _Cell]


def shown_quotes(plan: Plan) -> list[Quote]:
    stocks = [quote for quote in plan.quotes if quote.is_share]
    if plan.kind != "watchlist" or len(stocks) <= MOST_ROWS:
        return plan.quotes
    return [quote for quote in plan.quotes if not quote.is_share] + stocks[: MOST_ROWS // 2] + stocks[-MOST_ROWS // 2 :]


class TableWriter:
    def __init__(self, writer: SentenceWriter) -> None:
        self.writer, self.words = writer, writer.words["table"]

    def table(self, plan: Plan) -> Table:
        """A column that would be empty is left out."""
        if plan.portfolios:
            rows = [row for portfolio in plan.portfolios for row in self._holdings(portfolio, plan.lead)]
        else:
            rows = [self._series(quote) for quote in shown_quotes(plan)]
        figures = [dict(self._figures(row)) for row in rows]
        columns = [column for column in self.words["columns"] if any(column in own for own in figures)]
        headers = self.words["columns"] | self.words["periods"].get(plan.lead.period, {})
        texts = [
            [row.name, *(own[column]["text"] if column in own else _BLANK for column in columns)]
            for row, own in zip(rows, figures, strict=True)
        ]
        claims = [
            {"row": number, "column": place, **own[column]}
            for number, own in enumerate(figures)
            for place, column in enumerate(columns, start=1)
            if column in own
        ]
        return Table([headers[column] for column in ("name", *columns)], texts, claims)

    def label(self, instrument: Instrument) -> str:
        return capitalized(self.writer.realizer.name(instrument))

    def signed(self, value: Value, form: str, unit: Instrument) -> str:
        size = self.writer.fill(f"<value:{form}>", {"value": value._replace(number=abs(value.number))}, unit)
        return "+" * (value.number > 0) + "−" * (value.number < 0) + size

    def _series(self, quote: Quote) -> _Row:
        instrument, symbol = quote.instrument, quote.instrument.symbol
        # An index's change needs no unit beside its level.
        unit = replace(instrument, code="", kind="", currency=None) if instrument.kind == "index" else instrument
        form_of_change = "price" if quote.is_priced_in_fractions else "points"
        cells = {
            "last": _Cell(Measure("close", symbol), "price", instrument),
            "change": _Cell(Measure("change", symbol, quote.window), form_of_change, unit),
        }
        if quote.percent:
            cells["percent"] = _Cell(Measure("change_pct", symbol, quote.window), "pct", instrument)
        year = quote.over("year")
        if quote.percent and year and year.change.day != quote.change.day:
            cells["year"] = _Cell(Measure("change_pct", symbol, Calendar("year")), "pct", instrument)
        return _Row(self.label(instrument), quote.scene.market, quote.time, cells)

    def _holdings(self, portfolio: Portfolio, lead: Quote) -> Iterator[_Row]:
        """The largest holding first, and then the total, which never spans two currencies."""
        money, window = portfolio.unit_of_account, lead.window

        def sums(symbol: str, whose: str) -> dict[str, _Cell]:
            return {
                "value": _Cell(Measure(f"{whose}_value", symbol), "money", money),
                "gain": _Cell(Measure(f"{whose}_gain", symbol, window), "money", money),
                "return": _Cell(Measure(f"{whose}_return", symbol, window), "pct", money),
                "on_cost": _Cell(Measure(f"{whose}_gain_on_cost", symbol), "money", money),
            }

        for symbol in sorted(portfolio.lots, key=lambda symbol: -abs(portfolio.value(symbol))):
            instrument = portfolio[symbol].instrument
            cells = {
                "shares": _Cell(Measure("holding_shares", symbol), "exact", instrument),
                "last": _Cell(Measure("close", symbol), "price", replace(instrument, currency=portfolio.currency)),
            }
            yield _Row(self.label(instrument), portfolio, portfolio.times[symbol], cells | sums(symbol, "holding"))
        symbol = portfolio.dated_by(window)
        name = f"{self.words['total']} {portfolio.currency or ''}".strip()
        yield _Row(name, portfolio, portfolio.times[symbol], sums(symbol, "portfolio"))

    def _figures(self, row: _Row) -> Iterator[tuple[str, dict[str, Any]]]:
        """The claim of each cell whose value is known, by its column."""
        for column, cell in row.cells.items():
            value = evaluate(cell.measure, row.market, row.time)
            if isinstance(value, Value) and value.complete:
                text = self.signed(value, cell.form, cell.unit)
                yield column, self._judged(text if column in _SIGNED else text.removeprefix("+"), cell, row)

    def _judged(self, text: str, cell: _Cell, row: _Row) -> dict[str, Any]:
        realizer = self.writer.realizer
        numbers = realizer.lexicon.numbers
        digits = re.search(numbers.pattern, text.replace(realizer.style["thousands"], ""))
        assert digits
        number = numbers.read(digits[0])
        is_in_basis_points = cell.form == "points" and cell.unit.kind == "rate"
        scale = 0.01 if is_in_basis_points else 1
        number = replace(number, value=scale * number.value * (-1 if "−" in text else 1), step=scale * number.step)
        holds, evidence = judge(Assertion(cell.measure, "equals", number), row.market, row.time)
        if not holds:
            raise InputError(f"the table's {text} for {row.name} does not pass the check; see the lexicon's style")
        return {"text": text, "verdict": VERDICTS[holds], "evidence": evidence}
