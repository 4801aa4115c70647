"""What a planner picks, and a lexicon or a model words."""

from typing import NamedTuple

from market_nlg.measures.measure import Measure
from market_nlg.measures.values import Value


class Message(NamedTuple):
    """The assertion that a measure has this value."""

    measure: Measure
    value: Value
    salience: float = 0.0
    """How much it matters to the reader. With 0, it is only said in passing."""
