"""How well an answer estimates prices: against the reference's, and by the second paper's sense of a factual error."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

_WORDS = yaml.safe_load((Path(__file__).parents[1] / "lexicons" / "estimates.yaml").read_bytes())
_PATTERNS = {name: re.compile("|".join(lines), re.IGNORECASE) for name, lines in _WORDS.items()}
_NUMBER = re.compile(r"(?<![\d.A-Za-z])(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?")
_CLAUSE_END = re.compile(r"[;!?。、\n]|(?<!\d),|,(?!\d)|\.(?!\d)")
_SCALE = 2
"""A level of more than twice the close, or less than half of it, is on another stock's scale."""


@dataclass(frozen=True)
class StatedPrice:
    value: float
    role: str
    """`support`, `resistance`, `level` for any other price of the stock, or `amount`."""


def stated_prices(text: str) -> Iterator[StatedPrice]:
    """The numbers that are no percentage, count, date or stock code."""
    text = _PATTERNS["names"].sub("#", unicodedata.normalize("NFKC", text.replace("，", "、")))
    stops = [0, *(stop.end() for stop in _CLAUSE_END.finditer(text)), len(text)]
    for number in _NUMBER.finditer(text):
        if _PATTERNS["units"].match(text[number.end() :].lstrip(" -")):
            continue
        start = max(stop for stop in stops if stop <= number.start())
        end = min(stop for stop in stops if stop >= number.end())
        yield StatedPrice(float(number[0].replace(",", "")), _role(text[start:end], number.start() - start))


def estimate_scores(texts: Sequence[str], references: Sequence[str]) -> dict[str, float]:
    """Each price is set against the nearest in its own reference. A reference with no price is left out."""
    errors = []
    for text, reference in zip(texts, references, strict=True):
        if wanted := [price.value for price in stated_prices(reference) if price.value]:
            errors += [min(abs(price.value / value - 1) for value in wanted) for price in stated_prices(text)]
    shares = {
        f"numbers_within_{percent}pct": sum(error <= percent / 100 + 1e-12 for error in errors) / (len(errors) or 1)
        for percent in (1, 10)
    }
    return {"numbers_compared": len(errors)} | shares


def has_impossible_level(text: str, features: Mapping[str, float]) -> bool:
    """Whether it gives a support above the day's high, a resistance below its low, or a level on another scale."""
    close = features["close"]
    # The close comes first, so that it stands in for a high or a low that is NaN.
    high, low = max(close, features["high"]), min(close, features["low"])
    return any(
        (price.role == "support" and price.value > high)
        or (price.role == "resistance" and price.value < low)
        or (price.role != "amount" and not close / _SCALE <= price.value <= close * _SCALE)
        for price in stated_prices(text)
    )


def _role(clause: str, position: int) -> str:
    """By the last cue before the number or, failing that, the first after it."""
    cues = sorted((cue.start(), role) for role in ("support", "resistance") for cue in _PATTERNS[role].finditer(clause))
    before = [role for start, role in cues if start < position]
    if cues:
        return before[-1] if before else cues[0][1]
    return "amount" if _PATTERNS["not_levels"].search(clause) else "level"
