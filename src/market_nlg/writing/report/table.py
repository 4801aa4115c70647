"""A report's table, and the series that its chart draws."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from market_nlg.market.symbols import Instrument
from market_nlg.measures.portfolios import Gain, Portfolio
from market_nlg.measures.values import Value
from market_nlg.measures.windows import Calendar
from market_nlg.planning.report.plan import Plan
from market_nlg.planning.report.quotes import Quote
from market_nlg.writing.realizer import capitalized
from market_nlg.writing.report.sentences import SentenceWriter

MOST_ROWS = 20
"""A longer watchlist's table has its ten best and its ten worst."""
_BLANK = "–"


@dataclass(frozen=True)
class Table:
    columns: list[str]
    rows: list[list[str]]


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
            rows = [row for portfolio in plan.portfolios for row in self._holdings(portfolio, plan)]
        else:
            rows = [self._series(quote) for quote in shown_quotes(plan)]
        columns = [column for column in self.words["columns"] if any(row.get(column) for row in rows)]
        headers = [self.words["columns"][column] for column in columns]
        return Table(headers, [[row.get(column) or _BLANK for column in columns] for row in rows])

    def label(self, instrument: Instrument) -> str:
        return capitalized(self.writer.realizer.name(instrument))

    def signed(self, value: Value | float | None, form: str, subject: Instrument) -> str:
        if value is None:
            return ""
        number = value.number if isinstance(value, Value) else value
        return "+" * (number > 0) + "−" * (number < 0) + self._written(value, form, subject)

    def _series(self, quote: Quote) -> dict[str, str]:
        instrument = quote.instrument
        year = quote.value("change_pct", Calendar("year")) if quote.percent and quote.period != "year" else None
        # An index's change needs no unit beside its level.
        unit = replace(instrument, code="", kind="", currency=None) if instrument.kind == "index" else instrument
        return {
            "name": self.label(instrument),
            "last": self._written(quote.level, "price", instrument),
            "change": self.signed(quote.change, "points", unit),
            "percent": self.signed(quote.percent, "pct", instrument),
            "year": self.signed(year, "pct", instrument),
        }

    def _holdings(self, portfolio: Portfolio, plan: Plan) -> Iterator[dict[str, str]]:
        """The largest holding first, and then the total, which never spans two currencies."""
        values = {symbol: portfolio.value(symbol) for symbol in portfolio.lots}
        gains, on_cost = portfolio.gains(plan.lead.window), portfolio.gains_on_cost
        for symbol in sorted(values, key=lambda symbol: -abs(values[symbol])):
            instrument = portfolio[symbol].instrument
            yield {
                "name": self.label(instrument),
                "shares": f"{portfolio.shares(symbol):,.10g}".replace(",", self.writer.realizer.style["thousands"]),
                "last": self._written(portfolio.price(symbol), "price", instrument),
                **self._sums(portfolio, values[symbol], gains.get(symbol), on_cost.get(symbol)),
            }
        totals = self._sums(portfolio, sum(values.values()), Gain.total(gains.values()), Gain.total(on_cost.values()))
        yield {"name": f"{self.words['total']} {portfolio.currency or ''}".strip(), **totals}

    def _sums(self, portfolio: Portfolio, value: float, gain: Gain | None, on_cost: Gain | None) -> dict[str, str]:
        money = portfolio.unit_of_account
        return {
            "value": self.signed(value, "money", money).removeprefix("+"),
            "gain": self.signed(gain.money if gain else None, "money", money),
            "percent": self.signed(gain.money / gain.invested if gain and gain.invested else None, "pct", money),
            "on_cost": self.signed(on_cost.money if on_cost else None, "money", money),
        }

    def _written(self, value: Any, form: str, subject: Instrument) -> str:
        return self.writer.fill(f"<value:{form}>", {"value": value}, subject)
