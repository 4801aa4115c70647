"""What a planner picks, and a lexicon or a model words."""

from dataclasses import dataclass

from market_nlg.measures.measure import Measure
from market_nlg.measures.values import Value


@dataclass(frozen=True)
class Message:
    """The assertion that a measure has this value."""

    measure: Measure
    value: Value
    salience: float = 0.0
    """How much it matters to the reader. A planner puts the greatest first."""
