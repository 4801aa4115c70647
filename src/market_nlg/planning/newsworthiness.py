"""How large a move is for its kind of series, and how much each kind of news is worth to a headline."""

from typing import NamedTuple


class Scale(NamedTuple):
    """The least moves, as fractions, that earn each grade of verb."""

    strong: float
    """Rallies and sinks."""
    large: float
    """Jumps and tumbles."""
    huge: float
    """Soars and plunges. From here, nothing merely slides or weakens."""


SCALES = {
    "currency": Scale(0.01, 0.01, 0.02),
    "index": Scale(0.01, 0.015, 0.03),
    "fund": Scale(0.01, 0.015, 0.035),
    "commodity": Scale(0.02, 0.03, 0.05),
    "stock": Scale(0.025, 0.04, 0.07),
    "coin": Scale(0.03, 0.05, 0.10),
}

NEWSWORTHINESS: dict[str, dict[float, float]] = {
    # Each kind of news, and its worth from each size upwards. Below the first size it is only said in passing.
    "requested": {0: 200},  # the period of a recap
    "first_close": {0: 110},
    "record": {0: 100},
    "milestone": {180: 9.5, 365: 12.5, 1825: 15},  # days since a close was last beyond that round level
    "streak": {3: 3, 4: 8, 5: 9, 6: 10, 7: 11, 9: 13, 12: 16},  # sessions
    "snap": {3: 3.5, 4: 5.5, 5: 7.5, 6: 9.5, 8: 13.5},  # sessions in the streak that ended
    "extreme": {14: 2.5, 27: 7.8, 60: 8.6, 120: 9.3, 365: 10.4, 730: 11.1, 1825: 12},  # days
    "biggest": {31: 2.9, 90: 4, 180: 7, 365: 9.4, 730: 11.5, 1825: 14},  # days
    "crossing": {7: 2},  # days since a close was last beyond that round level
    # A period that has just ended is sized in large daily moves: 1.5% for an index, and 4% for a stock.
    "week": {1.3: 2.2, 3: 9.6, 5: 17},
    "month": {2.5: 2.3, 5: 10.5, 8: 18},
    "quarter": {5: 2.4, 8: 11.2, 12: 19},
    "annual": {0: 50, 10: 105},
}

MUST_TELL = 12
"""News worth this much is never left out. If the model's words lack it, a rule writes the headline."""


def worth(kind: str, size: float = 0) -> float:
    """The worth of news of this kind and size."""
    found = 0.0
    for least, value in NEWSWORTHINESS[kind].items():
        if size < least:
            break
        found = value
    return found
