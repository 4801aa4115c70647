"""A user's holdings set against the prices: a portfolio for each currency, to report on or to check a text with."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

from market_nlg.checking.checker import Report, check_text
from market_nlg.checking.claims import Claim
from market_nlg.errors import InputError
from market_nlg.market.holdings import Lot
from market_nlg.market.market import Market
from market_nlg.market.periods import Unit
from market_nlg.market.symbols import describe
from market_nlg.measures.engine import evaluate
from market_nlg.measures.measure import Measure
from market_nlg.measures.portfolios import Portfolio
from market_nlg.measures.values import Value
from market_nlg.measures.windows import AllData, On
from market_nlg.news.feed import Feed
from market_nlg.planning.report.quotes import with_currency
from market_nlg.planning.report.scene import At, ReportScene, scene_at
from market_nlg.reading.lexicon import Lexicon, Names

_VENUE = re.compile(r"(?i)^(?:NASDAQ|NYSE\w*):|[. ]US(?: Equity)?$")
"""What a terminal adds to an American ticker. Another country's mark would make it another listing."""
_REACH = 2000
"""The most characters before a claim in which its portfolio's name is looked for."""


@dataclass(frozen=True)
class Holdings:
    scene: ReportScene
    portfolios: list[Portfolio]
    """One for each currency, and first the one with the most holdings."""
    not_valued: list[str]
    """The symbols that have no price by the scene's day."""

    @classmethod
    def at(cls, market: Market, lots: Sequence[Lot], at: At, period: Unit = "day") -> "Holdings":
        lots = _under_own_symbols(lots, market)
        held = [market[symbol] for symbol in dict.fromkeys(lot.symbol for lot in lots) if symbol in market.histories]
        if not held:
            raise InputError(f"the prices hold none of the holdings, such as {lots[0].symbol!r}; use their symbols")
        scene = scene_at(market, held, at, period)
        lots = [lot for lot in lots if lot.day is None or lot.day <= scene.day]

        times = {}
        for history in held:
            tick, symbol = history.tick_at(scene.time(history)), history.instrument.symbol
            time = history.ticks.time.item(max(tick, 0))
            if tick >= 0 and isinstance(evaluate(Measure("close", symbol), market, time), Value):
                times[symbol] = time

        valued = [_with_cost(lot, market, times[lot.symbol]) for lot in lots if lot.symbol in times]
        prices = {field.name: getattr(market, field.name) for field in fields(Market)}
        portfolios = [
            Portfolio(**prices, lots=own, times=times, day=scene.day, currency=currency)
            for currency, own in _by_currency(valued, market).items()
        ]
        portfolios.sort(key=lambda portfolio: -len(portfolio.lots))
        return cls(scene, portfolios, list(dict.fromkeys(lot.symbol for lot in lots if lot.symbol not in times)))

    def check(self, text: str, news: Feed | None, lexicon: Lexicon, names: Names) -> Report:
        """The text is checked against each portfolio, and each claim keeps the verdict of the one that it means."""
        if not self.portfolios:
            raise InputError(f"no holding has a price by {self.scene.day}; check their dates")
        scenes = [
            replace(self.scene, market=each, subject=each[each.dated_by(On())], news=news) for each in self.portfolios
        ]
        reports = [check_text(text, scene, lexicon, names) for scene in scenes]
        versions = zip(*(report.findings for report in reports), strict=True)
        findings = [each[self._meant_by(each[0].claim, text, lexicon)] for each in versions]
        return Report(reports[0].reading, findings, reports[0].others)

    def _meant_by(self, claim: Claim, text: str, lexicon: Lexicon) -> int:
        """The place of the portfolio that holds a claim's series, or else of the one that its line named last."""
        words, line = lexicon.data["report"], text[max(claim.end - _REACH, 0) : claim.end].rpartition("\n")[2]

        def fit(place: int) -> tuple[bool, int]:
            portfolio = self.portfolios[place]
            wording = words["sentences"]["currency_part" if portfolio.currency else "other_part"].removeprefix("the ")
            name = wording.replace("<currency>", words["currencies"].get(portfolio.currency, portfolio.currency or ""))
            return claim.kind != "portfolio" and claim.subject in portfolio.lots, line.lower().rfind(name.lower())

        return max(range(len(self.portfolios)), key=fit)


def _under_own_symbols(lots: Sequence[Lot], market: Market) -> list[Lot]:
    """A holding may be written in another case, by name, with no suffix, or as BRK/B for BRK-B."""
    candidates: dict[str, set[str]] = {}
    for symbol, history in market.histories.items():
        ticker, _, suffix = symbol.rpartition(".")
        # A spreadsheet drops the zeros of 000001, and Chinese brokers write SZ000001.
        spellings = (symbol, ticker, ticker.lstrip("0"), suffix + ticker, history.instrument.code)
        for spelling in filter(None, map(_plain, (*spellings, history.instrument.name))):
            candidates.setdefault(spelling, set()).add(symbol)

    def own_symbol(given: str) -> str:
        found = candidates.get(_plain(describe(given).code)) or candidates.get(_plain(_VENUE.sub("", given)), set())
        return given if given in market.histories or len(found) != 1 else min(found)

    return [replace(lot, symbol=own_symbol(lot.symbol)) for lot in lots]


def _plain(symbol: str) -> str:
    return "".join(filter(str.isalnum, symbol.upper().replace(".SS", ".SH")))


def _by_currency(lots: Sequence[Lot], market: Market) -> dict[str | None, dict[str, list[Lot]]]:
    """A short file does not show its exchange, so it goes with the others that state no currency, if they agree."""
    instruments = {lot.symbol: market[lot.symbol].instrument for lot in lots}
    implied = {with_currency(each).currency for each in instruments.values() if each.calendar and not each.currency}
    groups: dict[str | None, dict[str, list[Lot]]] = {}
    for lot in lots:
        instrument = instruments[lot.symbol]
        currency = instrument.currency or lot.currency or with_currency(instrument).currency
        if currency is None and instrument.calendar is None and len(implied) == 1:
            (currency,) = implied
        groups.setdefault(currency, {}).setdefault(lot.symbol, []).append(lot)
    return groups


def _with_cost(lot: Lot, market: Market, time: int) -> Lot:
    """A lot with a date and no cost was bought at that day's close."""
    if lot.cost is None:
        close = evaluate(Measure("close", lot.symbol, On(lot.day, or_earlier=True)), market, time) if lot.day else None
        return replace(lot, cost=close.number) if isinstance(close, Value) else lot
    highest = evaluate(Measure("highest", lot.symbol, AllData()), market, time)
    is_far_above = isinstance(highest, Value) and 10 * highest.number < lot.cost < 2 * highest.number * abs(lot.shares)
    if is_far_above and not lot.cost_is_from_total:
        raise InputError(
            f"the holdings: the cost of {lot.symbol}, {lot.cost:g}, is far above any of its prices; "
            "give the cost of one share, or what the whole row cost in a column named 'total cost'"
        )
    return lot
