"""The topics of a headline: names for the things that it may say, such as `extreme_up`.

The same topics are a model's facts, decide which of its tokens are masked, and must cover every claim of a comment.
They are stricter than the truth, which the checker judges. Saved models hold these names, so none may be renamed.
"""

WAYS = {1: "up", -1: "down", 0: "flat"}
MOVES = frozenset(("up", "down"))
ROLES = ("market", "currency")
"""What a source can be to the subject."""
PERIODS = {"week": "week", "month": "month", "quarter": "quarter", "year": "annual"}
"""The topic of each period's change. `year_up` is taken: it lets a high be called the year's."""


def _both_ways(*kinds: str) -> tuple[str, ...]:
    return tuple(f"{kind}_{way}" for kind in kinds for way in ("up", "down"))


_SIZES = ("small", "mild", "clear", "strong", "large", "huge")
_PHASES = ("open", "early", "midday", "lunch", "late", "close", "live")
_NEWS = _both_ways("extreme", "streak", "snap", "biggest", "crossing", "milestone", "limit", *PERIODS.values())
_PATHS = _both_ways("rebound", "turn", "extend", "pare", "erase", "session", "hold")
_CHOICES = _both_ways("continue", "reverse", "year")
_SOURCES = tuple(topic + relation for topic in _both_ways(*ROLES) for relation in ("", "_earlier", "_opposed"))
_UNSIGNED = ("flat", "amount", "points", "level", "record", "first_close")

TOPICS = ("up", "down", *_UNSIGNED, *_SIZES, *_PHASES, *_NEWS, *_PATHS, *_CHOICES, *_SOURCES)
"""What a new model takes as its facts."""

CONDITIONS = ("ordinary", "exchange")
"""Topics that only mask tokens, by a lexicon's `needs`, so that they hold for a model of any age.

A move is `ordinary` unless it is huge. An `exchange` opens and closes, as a currency's market does not.
"""

PHASES = frozenset(_PHASES)
WORDING = frozenset((*MOVES, *_SIZES, *_CHOICES, *CONDITIONS, "points"))
"""Topics that choose the words for a move or a high, and are no news of their own."""
