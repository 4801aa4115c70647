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
        return any(when.window != On() for when in self.readings)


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
    labelled: bool = False
    """Whether a word such as "price" says what it is, so that it needs no verb."""

    @property
    def is_price(self) -> bool:
        """Whether it is the price itself or its change, with no other metric named."""
        return self.quantity == _THE_PRICE and self.reference is None and not self.labelled


_THE_PRICE = Quantity()
