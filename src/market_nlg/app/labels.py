"""Short names of measures, for a chart's legend and a rater's table."""

from collections.abc import Sequence
from typing import Any

_ABBREVIATIONS = {"rsi", "macd", "atr", "kdj", "ema", "vwma", "k", "d", "j"}


def label_of(metric: str, parameters: Sequence[Any] = ()) -> str:
    """`50-day average`, `MACD signal (12, 26, 9)` or `highest close`."""
    if metric == "sma" and parameters:
        return f"{parameters[0]}-day average"
    words = [word.upper() if word in _ABBREVIATIONS else word for word in metric.removesuffix("_pct").split("_")]
    numbers = [f"{parameter:g}" for parameter in parameters if type(parameter) in (int, float)]
    return " ".join(words).replace("bollinger", "Bollinger") + (f" ({', '.join(numbers)})" if numbers else "")
