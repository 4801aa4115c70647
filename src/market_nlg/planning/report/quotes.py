"""Where each series stands on a report's day."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any

from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.market.moments import close_time
from market_nlg.market.periods import SESSIONS, Unit, day_number, period_start
from market_nlg.market.symbols import Instrument
from market_nlg.measures.engine import evaluate
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import Unknown, Value
from market_nlg.measures.windows import Calendar, On, Window
from market_nlg.planning.newsworthiness import SCALES
from market_nlg.planning.report.scene import ReportScene

Notes = dict[str, list[str]]
"""The symbols that a report leaves out or treats apart, by the name of each note in `reports.yaml`."""
_CURRENCIES = {"XNYS": "USD", "XTKS": "JPY", "XSHG": "CNY", "XHKG": "HKD", "XETR": "EUR", "XPAR": "EUR", "XTSE": "CAD"}
"""What each exchange quotes its shares in. London is left out, since its prices may be in pence or in pounds."""


def kind_of(instrument: Instrument) -> str:
    """Its kind, except that an index of volatility is not one of shares."""
    return "volatility" if instrument.is_volatility_index else instrument.kind


def with_currency(instrument: Instrument) -> Instrument:
    """A share whose currency is not stated has its exchange's, where the holidays in its prices show which that is."""
    if instrument.has_shares and not instrument.currency and instrument.calendar in _CURRENCIES:
        return replace(instrument, currency=_CURRENCIES[instrument.calendar])
    return instrument


def window_of(period: Unit) -> Window:
    return On() if period == "day" else Calendar(period)


@dataclass(frozen=True, eq=False)
class Quote:
    """A series with a known change over the report's period."""

    scene: ReportScene = field(repr=False)
    history: PriceHistory = field(repr=False)
    time: int
    period: Unit
    change: Value

    @property
    def instrument(self) -> Instrument:
        return self.history.instrument

    @property
    def kind(self) -> str:
        return kind_of(self.instrument)

    @property
    def is_share(self) -> bool:
        return self.instrument.has_shares

    @property
    def is_equity(self) -> bool:
        return self.kind in ("index", "stock", "fund")

    @property
    def day(self) -> date:
        return self.change.last_day

    @property
    def is_current(self) -> bool:
        """False for a day's move that is from an earlier day, because its exchange has yet to open."""
        return self.period != "day" or self.day == self.scene.day

    @property
    def exchange(self) -> tuple[str | None, date]:
        """The same for series that trade together."""
        return self.instrument.calendar, self.day

    @property
    def when(self) -> str:
        """The name of its period in `reports.yaml`."""
        return self.in_tense(self.period)

    def in_tense(self, topic: str) -> str:
        """While its period is running, a topic's name ends in `_so_far`."""
        return topic if self.has_ended(self.period) else f"{topic}_so_far"

    @property
    def window(self) -> Window:
        return window_of(self.period)

    @property
    def closed(self) -> bool:
        return self.history.ticks.is_close.item(self.history.tick_at(self.time))

    @cached_property
    def level(self) -> Value:
        close = self.value("close")
        assert close
        return close

    @cached_property
    def percent(self) -> Value | None:
        """None for a rate, which moves in basis points, and for a price at or below zero."""
        return None if self.instrument.kind == "rate" else self.value("change_pct", self.window)

    @property
    def is_priced_in_fractions(self) -> bool:
        """Whether its move would be lost in two decimals, as a penny stock's is."""
        return self.kind != "rate" and 0 < self.level.number < 1

    @property
    def large_move(self) -> float:
        """In percent, a large move for its kind of series over so many sessions."""
        scale = SCALES.get(self.kind, SCALES["coin"])  # volatility moves as far as a coin does
        return 100 * scale.large * SESSIONS[self.period] ** 0.5

    @property
    def size(self) -> float:
        """Its move, in large moves."""
        return abs(self.percent.number) / self.large_move if self.percent else 0

    def value(self, metric: str, window: Window | None = None, *parameters: Any, versus: Any = None) -> Value | None:
        """A measure of this series, over the latest session by default. None unless it can be stated as it is."""
        measure = Measure(metric, self.instrument.symbol, window or On(), parameters, versus)
        value = evaluate(measure, self.scene.market, self.time)
        return value if isinstance(value, Value) and value.complete else None

    def has_ended(self, period: Unit) -> bool:
        return self.closed if period == "day" else self.scene.facts(self.history).period_is_over(period)

    def over(self, period: Unit) -> "Quote | None":
        """The same series over another period."""
        change = self.value("change", window_of(period))
        return Quote(self.scene, self.history, self.time, period, change) if change else None


def known_quotes(scene: ReportScene, histories: Sequence[PriceHistory], period: Unit, notes: Notes) -> list[Quote]:
    """The series whose change is known. The others are entered in `notes`."""
    quotes = []
    for history in histories:
        found = _quote(scene, history, period)
        if isinstance(found, Quote):
            quotes.append(found)
        else:
            notes.setdefault(_reason_left_out(scene, history, found), []).append(history.instrument.symbol)
    return quotes


def required_quotes(scene: ReportScene, histories: Sequence[PriceHistory], period: Unit, notes: Notes) -> list[Quote]:
    """As `known_quotes`, but where there is none it raises the first series' reason."""
    quotes, first = known_quotes(scene, histories, period, notes), histories[0]
    if not quotes and isinstance(unknown := _quote(scene, first, period), Unknown):
        # These name the cause and its mend, where it is one that they know.
        first.refuse_set_aside(scene.time(first))
        if type(scene.at) is date and scene.at > first.day(-1):
            close_time(first, scene.at)
        first.refuse_split(max(first.tick_at(scene.time(first)), 0))
        symbol = first.instrument.symbol
        message = f"{symbol}: the change over the {period} of {scene.day} is not known, since {unknown.reason}"
        mend = f"; pass adjusted prices, or its ratio as in --split {unknown.day}=2:1"
        raise InputError(message + mend if unknown.cause == "break" else message)
    return quotes


def _quote(scene: ReportScene, history: PriceHistory, period: Unit) -> Quote | Unknown:
    time = scene.time(history)
    change = evaluate(Measure("change", history.instrument.symbol, window_of(period)), scene.market, time)
    if isinstance(change, Unknown):
        return change
    # An exchange may be shut on a period's last day, or its session of the report's day may be yet to come.
    has_calendar = history.sessions.calendar is not None
    shut = has_calendar and change.last_day >= period_start(scene.day, period, history.first_weekday)
    yet_to_open = period == "day" and scene.last_close(history) > scene.latest
    if change.last_day == scene.day or shut or yet_to_open:
        return Quote(scene, history, time, period, change)
    return Unknown("stale", f"its latest price by {scene.day} is from {change.last_day}", change.last_day)


def _reason_left_out(scene: ReportScene, history: PriceHistory, unknown: Unknown) -> str:
    """The name of the note on a series that has no quote."""
    if history.day(0) > scene.day:
        return "no_price"
    if unknown.cause == "break":
        return "possible_split"
    if unknown.cause not in ("stale", "future", "no_session"):
        return "no_change"
    has_every_session = history.sessions.calendar and history.latest_time >= scene.last_close(history)
    was_shut = day_number(scene.day) not in history.sessions.date
    return "holiday" if has_every_session and was_shut else "no_price"


def by_change(quotes: Sequence[Quote]) -> list[Quote]:
    """The best first."""
    return sorted(quotes, key=lambda quote: -quote.percent.number if quote.percent else 0)
