"""What a planner picks, and a lexicon or a model words."""

from typing import Any, NamedTuple

from market_nlg.measures.engine import value_over
from market_nlg.measures.measure import Measure
from market_nlg.measures.values import NotKnown, Value
from market_nlg.measures.windows import On, Span, Window, rows_of

_TODAY = On()


class Message(NamedTuple):
    """The assertion that a measure has this value."""

    measure: Measure
    value: Value
    salience: float = 0.0
    """How much it matters to the reader. With 0, it is only said in passing."""


def message_of(today: Span, metric: str, *parameters: Any, window: Window = _TODAY) -> Message | None:
    """A metric of a series, as known in one of its sessions. None if the prices do not show it."""
    try:
        span = today if window is _TODAY else rows_of(window, today)[0]
        value = value_over(span, metric, *parameters)
    except NotKnown:
        return None
    return Message(Measure(metric, span.history.instrument.symbol, window, parameters), value)
