"""More that a text may say of an indicator's line: its highs and lows, and the width of the Bollinger bands."""

import numpy as np

from market_nlg.market.bars import Floats
from market_nlg.measures.chart import Chart
from market_nlg.measures.engine import METRICS, Found, Metric
from market_nlg.measures.indicators import LINES, bollinger_lower, bollinger_upper, indicator, line
from market_nlg.measures.prices import extreme
from market_nlg.measures.values import NotKnown
from market_nlg.measures.windows import Span


@indicator("points")
def bollinger_width(chart: Chart, length: int = 20, deviations: float = 2.0, sample: bool = False) -> Floats:
    return bollinger_upper(chart, length, deviations, sample) - bollinger_lower(chart, length, deviations, sample)


def line_extreme(span: Span, sign: int, name: str, *parameters: object) -> Found:
    """An indicator's highest (1) or lowest (-1) value in the window."""
    if name not in LINES:
        raise NotKnown("undefined", f"the {name.replace('_', ' ')} has no daily value")
    METRICS[name].function(span, *parameters)  # raises where the line has no value
    found = extreme(span, np.nan_to_num(span.chart.derive(line, name, *parameters), nan=-sign * np.inf), sign)
    return found._replace(number=found.number / (span.basis if METRICS[name].unit in ("price", "points") else 1))


METRICS["line_extreme"] = Metric(line_extreme, "index")
