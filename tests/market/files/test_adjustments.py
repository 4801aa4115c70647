import numpy as np
import pytest

from market_nlg.market.files.adjustments import previous_closes

# A cheap stock, on which rounding weighs most. It splits two for one on row 100 and pays 3% on row 200.
FACTOR = np.ones(300)
FACTOR[[100, 200]] = 0.5, 0.97
CLOSE = (8 * np.cumprod(FACTOR * np.exp(np.random.default_rng(0).normal(0, 0.01, 300)))).round(2)
PREVIOUS = np.roll(CLOSE, 1) * FACTOR


@pytest.mark.parametrize(
    ("role", "values"),
    [
        ("adjusted_close", (CLOSE / np.cumprod(FACTOR) * 0.485).round(2)),
        ("adjusted_close", (CLOSE / np.cumprod(FACTOR) * 0.485).astype(np.float32).astype(float)),
        ("adjustment_factor", (1 / np.cumprod(FACTOR)).round(3)),
        ("previous_close", PREVIOUS.round(2)),
        ("change", (CLOSE - PREVIOUS).round(2)),
        ("change", (100 * (CLOSE / PREVIOUS - 1)).round(2)),
        ("change_percent", (100 * (CLOSE / PREVIOUS - 1)).round(2)),
        ("change_percent", (CLOSE / PREVIOUS - 1).round(4)),
    ],
)
def test_only_the_split_and_the_dividend_change_the_previous_close(role, values):
    ratio = previous_closes({"close": CLOSE, role: values})[1:] / CLOSE[:-1]
    assert (np.flatnonzero(ratio != 1) + 1).tolist() == [100, 200]
    assert ratio[[99, 199]] == pytest.approx([0.5, 0.97], abs=0.004)


def test_a_change_since_the_open_is_not_taken_for_one_since_the_close():
    since_open = np.random.default_rng(1).normal(0, 2, 300).round(2)
    assert np.isnan(previous_closes({"close": CLOSE, "change_percent": since_open})).all()
