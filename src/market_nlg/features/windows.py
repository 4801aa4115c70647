"""Price windows in the two forms that a model reads: `(times, 2, length)`, as levels and as moves."""

from collections.abc import Mapping, Sequence

import numpy as np

from market_nlg.market.bars import Floats
from market_nlg.market.windows import Window, Windows

Statistics = Mapping[str, list[float]]
"""For the `short` and the `long` window: the prices' mean and deviation, and the least and greatest move."""


def fit_statistics(windows: Windows) -> dict[str, list[float]]:
    def fit(window: Window) -> list[float]:
        price, move = window.price[windows.present], (window.price - window.previous_close)[windows.present]
        return [float(price.mean()), float(price.std()), float(move.min()), float(move.max())]

    return {"short": fit(windows.short), "long": fit(windows.long)}


def published(window: Window, statistics: Sequence[list[float]]) -> Floats:
    """Murakami et al. (2017): standardised, and as the difference from the previous close, scaled to [-1, 1].

    Each row has its own series' statistics.
    """
    mean, deviation, least, greatest = np.array(statistics).T[:, :, None]
    level = (window.price - mean) / np.where(deviation, deviation, 1)
    move, spread = window.price - window.previous_close, greatest - least
    return np.stack([level, (2 * move - greatest - least) / np.where(spread, spread, 1)], 1)


def scale_free(window: Window, latest: Floats) -> Floats:
    """Against the latest price `(times, 1)` and the previous close, squashed so that a coin is not off the scale."""
    return np.tanh(30 * (np.stack([window.price / latest, window.price / window.previous_close], 1) - 1))
