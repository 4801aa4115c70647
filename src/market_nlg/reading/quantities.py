"""What a figure measures, and when: the parts from which the checker builds its measures."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Literal, NamedTuple

from market_nlg.measures.windows import On, Window

Stage = Literal["", "open", "early", "midday", "lunch", "late", "close", "intraday", "start", "recent"]
"""A part of the session; `start` for the close from which a move runs; or `recent` for a past day that is not named."""


class When(NamedTuple):
    window: Window = On()
    stage: Stage = ""


RECENT = When(stage="recent")


class Scope(NamedTuple):
    """The time that a phrase is about."""

    readings: tuple[When, ...] = (When(),)
    """Each ordinary reading, the likeliest first."""
    within: Window | None = None
    """The period of which a dated high or low is said to be the extreme."""
    doubt: str = ""
    """Why nothing in it can be checked."""
    open_ended: bool = False
    """Whether another time may well be meant, so that a mismatch proves nothing."""

    @property
    def is_named(self) -> bool:
        return self is not PRESENT and any(when.window != On() for when in self.readings)

    @property
    def is_one_day(self) -> bool:
        return isinstance(self.readings[0].window, On)

    def adding(self, *readings: When) -> "Scope":
        return self._replace(readings=tuple(dict.fromkeys([*self.readings, *readings])))

    def at(self, stage: Stage) -> "Scope":
        """At a stage of the session, for each reading that names none."""
        if not stage:
            return PRESENT if self == PRESENT else self  # the checker tells the usual case by its identity
        return self._replace(readings=tuple(When(when.window, when.stage or stage) for when in self.readings))

    def or_present(self) -> "Scope":
        """The present, or else this time. A vague or faulty time that is only suggested is dropped."""
        return PRESENT.adding(*(when for when in self.readings if when.stage != "recent" and not self.doubt))

    def or_any_day(self) -> "Scope":
        """A price "in March" may be that of any day in March."""
        return self if self.is_one_day else self.adding(When(self.readings[0].window, "recent"))


PRESENT = Scope()


class Term(NamedTuple):
    """A metric as a text names it. With no parameters, each usual choice of them is a reading."""

    metric: str
    parameters: tuple[Any, ...] = ()


PRICE = Term("price")
"""Any price of the session: its close, unless the words around it say otherwise."""


class Peak(NamedTuple):
    """A high or a low."""

    sign: int
    basis: str = ""
    """`close` or `intraday`, where the text says which."""
    windows: tuple[Window, ...] = ()
    """Its own period, as of a 52-week high."""
    recent: bool = False
    """Whether it is one peak among others, as a swing high is."""


class Quantity(NamedTuple):
    """Something that has a value."""

    terms: tuple[Term, ...] = (PRICE,)
    """More than one where the wording leaves a choice."""
    peak: Peak | None = None
    scope: Scope | None = None
    """None for the time of the figure itself."""
    given: int | None = None
    """The position of a number that stands for it, such as the reader's cost."""


class Certainty(IntEnum):
    """How sure the reading of a figure is."""

    LOOSE = 0
    """A match confirms it, but a mismatch proves nothing."""
    LIKELY = 1
    """Some words between its name and its number are unknown, so only a number of the right size can be false."""
    EXACT = 2


@dataclass(slots=True)
class Figure:
    form: Literal["level", "change", "distance", "ratio", "side", "crossing"]
    """The last four set the quantity against `reference`, and the last two have no number."""
    start: int
    end: int
    """Its own words."""
    quantity: Quantity = Quantity()  # noqa: RUF009
    reference: Quantity | None = None
    sign: int = 0
    """The direction that its words give to a change or a distance, or the sign of a number that is written with one."""
    direction: tuple[int, int] | None = None
    """The words that give that direction, where they stand apart from the number."""
    scale: float = 1.0
    """A million, for "48.7M"."""
    certainty: Certainty = Certainty.EXACT
    named: bool = False
    """Whether an indicator or a high is named right beside it."""
    may_be_a_peak: bool = False
    """Whether the day's high or low will do, as in "it climbed to 105"."""
    stands_alone: bool = False
    """Whether it is the price or its change although no verb ties it to a subject, as in "Price: 150"."""

    @property
    def is_price(self) -> bool:
        """Whether it is the price or the change of its clause's subject."""
        return self.quantity == _THE_PRICE and self.reference is None and not self.stands_alone


_THE_PRICE = Quantity()
