"""What the parts of an answer are planned from, and what they come to."""

from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.market.market import Market
from market_nlg.market.moments import close_time
from market_nlg.market.periods import Unit, go_back, period_start
from market_nlg.market.symbols import Instrument
from market_nlg.measures.engine import value_of
from market_nlg.measures.facts import facts_at
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import NotKnown, Value
from market_nlg.measures.windows import AllData, Between, Calendar, On, Sessions, Trailing, Window, resolve
from market_nlg.reading.numbers import price_decimals, round_half_up, to_decimal
from market_nlg.reading.question_asks import OF_ONE_DAY, Ask
from market_nlg.reading.question_times import Named
from market_nlg.reading.questions import Figure, NamedTime, Question

if TYPE_CHECKING:
    from market_nlg.planning.answers.holdings import Holding

_T = TypeVar("_T")
TODAY = On()
_DAY, _LONGEST_CLOSURE = timedelta(1), timedelta(4)
_LEAST_SPLIT = 0.001
_PERSONAL = frozenset(("cost", "price", "sum", "shares", "words", "limit"))
_UNITS: tuple[Unit, ...] = ("week", "month", "quarter", "year")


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
    def figure(self) -> Value | None:
        """What it answers with, which is the first of its values that was measured."""
        return next((value for value in self.values.values() if isinstance(value, Value)), None)

    @property
    def is_personal(self) -> bool:
        """Whether it holds a number or a word of the asker's own, and so will hardly be needed again."""
        return not _PERSONAL.isdisjoint(self.values)


class Unclear(Exception):
    """What the question asks cannot be told. The sentence says what is needed."""

    def __init__(self, topic: str, **values: object) -> None:
        self.sentence = Sentence(topic, values)


class Amount(NamedTuple):
    """A number that is written with its sign and in its own unit, whatever that is."""

    number: float | Decimal
    unit: str

    @classmethod
    def of(cls, value: Value) -> "Amount":
        return cls(value.number, value.unit)


class Quantity(NamedTuple):
    """A figure that each bar has, as `measures.bars` names it."""

    name: str
    length: int = 0


class Period(NamedTuple):
    """What a time of the question comes to."""

    window: Window | None
    events: tuple[Sentence, ...] = ()
    """The answers to other measures that it is counted from."""
    prices: tuple[Value, ...] = ()
    """The prices at its two ends, where those are such answers."""
    until: date | None = None
    """The day that stands for the present, as in "the 52-week high on 15 March"."""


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

    def session(self, day: date, steps: int) -> date:
        """The session that is so many after (above 0) or before a day."""
        span = resolve(TODAY, self.history, self.as_of)
        chart = span.chart
        row = chart.row_up_to(day) + steps if steps > 0 else min(chart.row_up_to(day - _DAY), span.now) + 1 + steps
        if row > span.now:
            raise NotKnown("future", "the prices end before that", chart.day(span.now))
        if row < 0 or day < chart.day(0) - _LONGEST_CLOSURE:
            raise NotKnown("before_data", "the prices start after that", chart.day(0))
        return chart.day(row)

    def last_session(self, window: Window) -> date:
        """For a day on which the market was shut, it is the one before."""
        return self.value("close", replace(window, or_earlier=True) if isinstance(window, On) else window).last_day

    def pinned(self, window: Window, day: date) -> Window | None:
        """A window that is counted back from the present, as it was on an earlier day. None for any other."""
        match window:
            case Sessions(count):
                return Between(self.session(day + _DAY, -count), day, inclusive=True)
            case Trailing(count, unit):
                return Between(go_back(day, count, unit) + _DAY, day, inclusive=True)
            case Calendar(unit, 0, None):
                return Between(period_start(day, unit, self.history.first_weekday), day, inclusive=True)
            case AllData():
                return Between(self.history.day(0), day)
        return None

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


NO_PERIOD, _NO_ASK = Period(None), Ask("", 0, ())


@dataclass(slots=True)
class Request:
    """One intent of a question, for one series and one of the times that the question names."""

    stock: Stock
    question: Question
    ask: Ask = _NO_ASK
    """What its words make of the intent, if that has one right figure."""
    period: Period = NO_PERIOD
    holding: "Holding | None" = None
    actions: bool = True
    """Whether a decision may end with a conditional action."""
    used: set[Figure | NamedTime] = field(default_factory=set)
    """The question's numbers and times that the answer has used so far. All its requests share this."""

    def about(self, stock: Stock, period: Period, ask: Ask) -> "Request":
        return Request(stock, self.question, ask, period, self.holding, self.actions, self.used)

    @property
    def window(self) -> Window | None:
        """None where the question names no time for it."""
        return self.period.window

    def stretch(self, usual: Window) -> Window:
        """The window of a measure that needs many sessions, of which one past day cannot be meant."""
        if isinstance(self.window, On) and self.window != TODAY:
            raise Unclear("no_stretch")
        return usual if self.window in (None, TODAY) else self.window or usual

    def look_back(self, usual: Window) -> Window:
        """The same, for a measure that has a value on each day. One day then says when the `usual` window ends."""
        if not isinstance(self.window, On) or self.window == TODAY:
            return self.stretch(usual)
        day = self.stock.last_session(self.window)
        is_too_long = isinstance(usual, Trailing) and go_back(day, usual.count, usual.unit) <= self.stock.history.day(0)
        return self.stock.pinned(AllData() if is_too_long else usual, day) or usual

    def has(self, cue: str) -> bool:
        return cue in self.question.cues

    def says(self, *senses: str) -> bool:
        """Whether its own words have any of these senses."""
        return any(word.sense in senses for word in self.ask.words)

    def take(self, *roles: str) -> list[Figure]:
        """The numbers in these roles, which count as used from now on. Another company's are left out."""
        figures = self.question.own_figures(*roles)
        self.used.update(figures)
        return figures

    def numbers(self, *only: float) -> list[Figure]:
        """Its own numbers in any role, or `only` those with these values. They count as used from now on."""
        figures = [self.question.figures[word.value] for word in self.ask.words if word.sense in ("number", "rate")]
        figures = [figure for figure in figures if figure.value in only or not only]
        self.used.update(figures)
        return figures

    def lengths(self, besides: Container[Figure] = ()) -> list[int]:
        """The lengths that are its parameters, as in "50-day" or "EMA 12", counted in its `unit`."""
        lengths: list[float] = []
        for word in self.ask.words:
            if word.sense == "parameter" and (figure := self.question.figures[word.value]) not in besides:
                self.used.add(figure)
                lengths.append(figure.value)
            elif word.sense == "length" and word.value in self.ask.lengths:
                self.used.add(self.question.times[word.value.place])
                lengths.append(self._length(word.value).count)
        if not lengths and self.ask.intent in OF_ONE_DAY and isinstance(self.window, Sessions | Trailing):
            if getattr(self.window, "unit", "day") != "day":
                raise Unclear("no_measure")
            lengths.append(self.window.count)  # "The ATR over 20 days"
        if len({getattr(self._length(named), "unit", "day") for named in self.ask.lengths}) > 1 or any(
            not 0 < length < 1e6 or length % 1 for length in lengths
        ):
            raise Unclear("no_measure")
        return list(dict.fromkeys(map(int, lengths)))

    def sets_lengths_apart(self) -> bool:
        """Whether its two lengths are set against each other, and not merely listed."""
        senses = [word.sense for word in self.ask.words]
        places = [place for place, sense in enumerate(senses) if sense in ("length", "parameter")]
        return len(places) == 2 and ("and" not in senses[places[0] : places[1]] or "difference" in senses)

    def unit(self) -> Unit:
        """That of the bars which it is about, as in "the best week" or "the 10-week average"."""
        units = [getattr(self._length(named), "unit", "day") for named in self.ask.lengths]
        return next((unit for unit in _UNITS if self.says(unit) or unit in units), "day")

    def _length(self, named: Named) -> Sessions | Trailing:
        window = self.question.times[named.place].time.window
        if not isinstance(window, Sessions | Trailing):
            raise Unclear("no_measure")
        return window


def by_sign(number: float, above: str, below: str, level: str) -> str:
    """The topic that fits a number's sign."""
    return above if number > 0 else below if number < 0 else level


def typed(number: float) -> Decimal:
    """A number of the asker's own, which is written with just the digits that they gave."""
    return to_decimal(number)
