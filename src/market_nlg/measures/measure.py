"""A number that can be asked for, stated or checked."""

from dataclasses import dataclass, field
from typing import Any

from market_nlg.measures.windows import On, Window


@dataclass(frozen=True, slots=True)
class Measure:
    """A metric of a series over a window, such as `Measure("change_pct", "ACME", Calendar("year"))`."""

    metric: str
    """A name in `engine.METRICS`."""
    series: str
    """A symbol of the market."""
    window: Window = field(default_factory=On)
    parameters: tuple[Any, ...] = ()
    """The metric's own arguments, such as an average's length."""
    versus: "Measure | float | str | tuple[str, ...] | None" = None
    """What a comparison is made with: another measure, a price, another symbol or a watchlist."""
    dividends: bool = False
    """Whether earlier prices are adjusted for dividends as well as for splits."""
