"""What a text says, before any price is looked at."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, NamedTuple

from market_nlg.market.history import PriceHistory
from market_nlg.market.periods import Unit, go_back
from market_nlg.reading.lexicon import Words
from market_nlg.reading.numbers import Number
from market_nlg.reading.quantities import PRESENT, Figure, Scope

KINDS = (
    *("direction", "size", "amount", "level", "extreme", "record", "streak", "biggest_move", "period", "path"),
    *("phase", "price_limit", "resumption", "source", "ex_dividend", "statement"),
)
TAILS = ("tail", "aside")
RELATIONS = ("equals", "about", "over", "nearly", "band", "above", "below", "at_least", "at_most")
"""To be "over 300" is to be a little more than 300, where "above 300" is any more.

A crossing is the metric `crossing` equal to 1 or -1, and being the extreme of a window is one measure equal to another.
"""


class Subject(NamedTuple):
    symbol: str
    history: PriceHistory | None
    """None for a well-known series whose prices were not given."""
    inverse: bool = False
    """Whether the name's rise is the series' fall, as the yen's is dollar/yen's."""


class Mention(NamedTuple):
    """A subject as grammar sees it, so that one reading serves every series of its kind."""

    slot: int
    """Its place in the reading's `subjects`."""
    series: int
    """The same for two names of one series, such as the yen and dollar/yen."""
    kind: str
    """Empty where it has no prices."""
    round_the_clock: bool = False
    first_weekday: int = 0


WATCHLIST = Mention(-1, -1, "watchlist")
"""The subject of "120 of the 172 stocks rose"."""


@dataclass
class Statement:
    """A phrase's meaning. A lexicon's tags and slots set these fields, so `docs/lexicon.md` lists them too."""

    kind: str
    sign: int = 0
    sense: str = ""
    """The variety of the kind, such as `small` for a size or `snap` for a streak."""
    number: Number | None = None
    qualifier: str = ""
    measure: str = "pct"
    """`pct`, `points`, `bp`, `pp`, `times`, `shares`, `minor` for pence or cents, or a currency's code."""
    per: Unit = "day"
    """What is counted or compared: the week of "best week" and of "up on the week"."""
    length: int | None = None
    count: float | None = None
    unit: Unit | None = None
    """With `count`, how far back a claim reaches."""
    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    """Monday is 1."""
    ago: int | None = None
    touch: bool = False
    """Whether the day's high or low will do."""
    by: str = ""
    """What alone may show a path: the previous `session`, as for 続伸, or the session's own `bars`."""
    inclusive: bool = False
    """Whether a snapped streak's length counts today, as in 4日ぶり反発. Today's move must then be the opposite one."""
    near: bool = False
    """Whether the price is only said to be close to a high or a low."""
    closed: bool = False
    """Whether it needs the session (or the period `per`) to be over."""
    pending: bool = False
    """Whether it speaks of what the price would do if it closed here."""
    previous: bool = False
    """Whether it speaks of the previous close, as "slips from a 3-week high" does."""

    claim: Mapping[str, Any] | None = None
    """For a phrase of kind `statement`, one of its `claims`, with the times and names of its slots filled in."""

    scope: Scope = PRESENT
    figure: Figure | None = None
    """What its number measures."""
    slots: Mapping[str, int] = field(default_factory=dict)
    """The fields that are numbers of the text, each with its word's position. `filled` reads them."""

    def filled(self, words: Words, *, inverse: bool = False) -> "Statement":
        """With this text's numbers. A reading serves every text of the same shape, so it holds none itself."""
        if self.claim or not (self.slots or inverse):
            return self
        statement = object.__new__(Statement)
        statement.__dict__ = meaning = self.__dict__.copy()
        if inverse:
            statement.sign = -self.sign
        for name, position in self.slots.items():
            number = words.values[position]
            meaning[name] = number if name == "number" else number.value if number.value % 1 else int(number.value)
        return statement

    def named_day(self, today: date) -> date | None:
        """The last day, up to today, that its date or its span can mean."""
        if self.unit:
            return go_back(today, self.count or 1, self.unit)
        if self.ago is not None:
            return today - timedelta(self.ago)
        if self.weekday is not None and not self.day:
            return today - timedelta((today.isoweekday() - self.weekday) % 7)
        if not (self.year or self.month):
            return None
        month = self.month or 12
        passed = (month, self.day or 32) <= (today.month, today.day)
        year = self.year or today.year - (not passed)
        try:
            return (
                date(year, month, self.day) if self.day else date(year + month // 12, month % 12 + 1, 1) - timedelta(1)
            )
        except (ValueError, OverflowError):
            return None


@dataclass(slots=True)
class Phrase:
    """Words that make one or more statements. Positions count words."""

    start: int
    end: int
    role: str
    """`verb` or `state` can open a predicate, `stem` is a verb that needs more words, and a `tail` follows them.

    An `aside` follows them after a comma.
    """
    statements: list[Statement]
    regions: list[tuple[str, int, int]]
    """The numbers and dates that become placeholders, each with its format."""


@dataclass(slots=True)
class Clause:
    """One predicate of one or more subjects."""

    subjects: list[Mention]
    phrases: list[Phrase] = field(default_factory=list)
    link: str | None = None
    """`as`, `after` or `despite`, where the clause tells of another series beside `main`."""
    main: Mention | None = None
    start: int | None = None
    """Where the link begins."""
    day: bool = False
    """Whether it is about a day or a period that the text names, other than by a phrase of its own."""
    derived: list[Any] = field(default_factory=list, init=False, compare=False, repr=False)
    """Where the checker keeps what it finds that holds for every text with this reading."""


class Unread(NamedTuple):
    """A run of words that belongs to no clause."""

    start: int
    end: int
    reason: str = ""
    """For a figure, the part that was not understood. Empty for prose."""
    subject: Mention | None = None
    """For a figure, the series that it seems to be about."""
    after: Clause | None = None
    """The clause before it."""


@dataclass(slots=True)
class Reading:
    words: Words
    subjects: list[Subject]
    clauses: list[Clause]
    unread: list[Unread]

    @property
    def unknown(self) -> list[tuple[int, int]]:
        return [(run.start, run.end) for run in self.unread]
