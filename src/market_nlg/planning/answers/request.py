"""What the parts of an answer are planned from, and what they come to."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.market.market import Market
from market_nlg.market.moments import close_time
from market_nlg.market.symbols import Instrument
from market_nlg.measures.engine import value_of
from market_nlg.measures.facts import facts_at
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import Value
from market_nlg.measures.windows import AllData, On, Sessions, Trailing, Window
from market_nlg.reading.numbers import price_decimals, round_half_up, to_decimal
from market_nlg.reading.questions import Figure, NamedTime, Question

if TYPE_CHECKING:
    from market_nlg.planning.answers.holdings import Holding

_T = TypeVar("_T")
TODAY = On()
_LEAST_SPLIT = 0.001
_PERSONAL = frozenset(("cost", "price", "sum", "shares", "words"))


class Sentence(NamedTuple):
    """One thing to say. The lexicon has the words for its topic, and `values` fills them in."""

    topic: str
    values: Mapping[str, Any] = {}
    subject: Instrument | None = None
    """The series that it is about, if not the one that was asked."""

    @property
    def is_limit(self) -> bool:
        """Whether it says that something cannot be told."""
        return self.topic.startswith("no_")

    @property
    def is_personal(self) -> bool:
        """Whether it holds a number or a word of the asker's own, and so will hardly be needed again."""
        return not _PERSONAL.isdisjoint(self.values)


class Dates(NamedTuple):
    """One session, or the first and the last of several."""

    first: date
    last: date

    @classmethod
    def of(cls, value: Value) -> "Dates":
        """The sessions of a value's window."""
        return cls(value.first_day, value.last_day)

    @classmethod
    def on(cls, day: date | None) -> "Dates":
        assert day
        return cls(day, day)


class Stock:
    """A series at one time. It keeps what is worked out, since a batch of questions needs the same things often."""

    def __init__(self, market: Market, history: PriceHistory, as_of: int, *, is_by_date: bool = False) -> None:
        """`is_by_date` is whether the asker gave no time of day, so that a session's close is meant."""
        self.market, self.history, self.as_of, self._is_by_date = market, history, as_of, is_by_date
        self.instrument, self.facts = history.instrument, facts_at(history, as_of)
        self.kept: dict[Any, Any] = {}

    def value(self, metric: str, window: Window = TODAY, *parameters: Any, versus: Any = None) -> Value:
        """Raises `NotKnown` where the prices cannot give it."""
        return value_of(Measure(metric, self.instrument.symbol, window, parameters, versus), self.market, self.as_of)

    def once(self, work: Callable[..., _T], *arguments: Any) -> _T:
        """`work(stock, *arguments)`, computed once."""
        key = work, arguments
        if key not in self.kept:
            self.kept[key] = work(self, *arguments)
        return self.kept[key]

    def rounded(self, price: float) -> float:
        """A price as an answer writes it."""
        decimals = price_decimals(abs(price) or 1, currency=self.instrument.kind == "currency")
        return float(round_half_up(price, decimals))

    def other(self, symbol: str) -> "Stock":
        """Another series of the same prices, at the same time, or at its own close of the same date."""
        history, time = self.market[symbol], self.as_of
        if self._is_by_date and self.facts.closed and history is not self.history:
            with suppress(InputError):  # It had no session that day.
                time = close_time(history, self.facts.day)
        return Stock(self.market, history, time)

    @cached_property
    def close(self) -> Value:
        return self.value("close")

    @cached_property
    def splits(self) -> list[date]:
        """The days on which a split, or what looks like one, took effect."""
        history, row = self.history, self.facts.row
        steps = history.basis[1 : row + 1] / history.basis[:row]
        rows = (abs(steps - 1) > _LEAST_SPLIT) | history.suspected_split[1 : row + 1]
        return [history.day(place + 1) for place in rows.nonzero()[0].tolist()]

    def is_plain_close(self, day: date) -> bool:
        """Whether that session has closed, and no later split has changed its prices."""
        return (self.facts.closed or day < self.facts.day) and all(split <= day for split in self.splits)

    @cached_property
    def past_year(self) -> Window:
        """The window for a question that names none. A shorter file gives all that it has."""
        return Trailing(1, "year") if (self.facts.day - self.history.day(0)).days > 370 else AllData()


@dataclass(slots=True)
class Request:
    """One intent of a question, for one series and one of the times that the question names."""

    stock: Stock
    question: Question
    window: Window | None = None
    """None where the question names no time for it."""
    holding: "Holding | None" = None
    actions: bool = True
    """Whether a decision may end with a conditional action."""
    used: set[Figure | NamedTime] = field(default_factory=set)
    """The question's numbers and times that the answer has used so far. All its requests share this."""

    def about(self, stock: Stock, window: Window | None) -> "Request":
        return Request(stock, self.question, window, self.holding, self.actions, self.used)

    def has(self, cue: str) -> bool:
        return cue in self.question.cues

    def take(self, *roles: str) -> list[Figure]:
        """The numbers in these roles, which count as used from now on. Another company's are left out."""
        figures = self.question.own_figures(*roles)
        self.used.update(figures)
        return figures

    def lengths(self) -> list[int]:
        """The lengths that are named for an indicator, as in "50-day" or "EMA 12"."""
        windows = {each: each.time.window for each in self.question.times if each.time.length}
        named = {each: window.count for each, window in windows.items() if isinstance(window, Sessions)}
        self.used.update(named)
        return list(dict.fromkeys([*(int(figure.value) for figure in self.take("days")), *named.values()]))


def by_sign(number: float, above: str, below: str, level: str) -> str:
    """The topic that fits a number's sign."""
    return above if number > 0 else below if number < 0 else level


def typed(number: float) -> Decimal:
    """A number of the asker's own, which is written with just the digits that they gave."""
    return to_decimal(number)
