"""The things that a question can ask for, and the rules that tell them from the lexicon's cues."""

from market_nlg.reading.questions import Question


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split())


FACTS = _names(
    """quote open high low range from_high from_low performance total_return annual_return mean_price streak up_days
    best worst drawdown volatility volume average_volume highest_volume lowest_volume turnover average cross rsi macd
    bollinger atr stochastic kdj last_above last_below statistic count_days gap elapsed"""
)
"""A measure of one series."""
COMPARISONS = _names("compare beta correlation")
WATCHLIST = _names("leader laggard breadth")
SUMS = _names("distance profit breakeven worth average_cost afford invested percent_price")
"""Arithmetic on the asker's own numbers."""
READINGS = _names("support resistance trend risk stop target overview")
DECISIONS = _names("hold take_profit entry add short")
FORECASTS = _names("timing reach rise fall outlook limit_up limit_down")
BEYOND_PRICES = _names("news fundamentals options indicator other offtopic follow_up unknown")
INTENTS = (*FACTS, *COMPARISONS, *WATCHLIST, *SUMS, *READINGS, *DECISIONS, *FORECASTS, "why", *BEYOND_PRICES)

EXACT = frozenset((*FACTS, *COMPARISONS, *WATCHLIST, *SUMS))
"""These have one right figure."""
VAGUE = frozenset(("quote", "performance", "volume"))
"""What a question of fact asks for unless it names something more specific."""
MOST_INTENTS = 4

_TOPICS = {
    "quote": "last bar no_bar",
    "performance": "rose fell flat rose_instead fell_instead period_up period_down",
    "range": "range",
    "volatility": "usual_move",
    "volume": "volume_heavy volume_light volume_normal volume_not_heavy volume_not_light no_volume",
    "average_volume": "average_volume",
    "turnover": "turnover no_turnover",
    "average": "average_above average_below average_at no_average",
    "trend": "trend_up trend_down trend_pullback trend_rebound trend_flat",
    "support": "support no_support",
    "resistance": "resistance no_resistance",
    "stop": "stop no_stop",
    "target": "target no_target",
    "breakeven": "recovery no_cost",
    "hold": "hold exit trim",
    "take_profit": "take_profit",
    "entry": "buy_dip buy_break",
    "add": "add_dip add_break",
    "limit_up": "upper_limit",
    "limit_down": "lower_limit",
    "outlook": "no_forecast",
    "timing": "no_timing",
    "why": "no_reason",
    "offtopic": "no_answer",
} | {intent: f"no_{intent}" for intent in ("news", "fundamentals", "options", "indicator", "other")}
INTENT_OF_TOPIC = {topic: intent for intent, topics in _TOPICS.items() for topic in topics.split()}
"""What a clause answers, by the topic under which a user's phrase or an earlier model's token files it."""

_PLAIN = "quote performance high low open"
_GUESSES = "rise fall reach"
# A cue hides these vaguer ones in its own clause: "average volume" is not also a question about the day's volume.
_HIDING = {
    "open high low": "quote performance",
    "performance": f"quote overview {_GUESSES}",
    "range": f"{_PLAIN} volatility",
    "from_high from_low": f"{_PLAIN} target distance {_GUESSES}",
    "total_return annual_return": f"{_PLAIN} fundamentals mean_price",
    "mean_price": f"{_PLAIN} average",
    "streak up_days": f"{_PLAIN} timing range {_GUESSES}",
    "streak": "up_days",
    "best worst drawdown": _PLAIN,
    "drawdown": "worst from_high",
    "volatility atr": f"{_PLAIN} average range risk",
    "volume turnover": f"{_PLAIN} afford",
    "average_volume highest_volume lowest_volume": f"{_PLAIN} volume average afford best worst",
    "average rsi macd bollinger stochastic kdj": f"{_PLAIN} distance",
    "cross": f"{_PLAIN} average",
    "macd kdj": "cross",
    "bollinger": "average range",
    "last_above last_below": f"{_PLAIN} distance timing {_GUESSES}",
    "compare beta correlation": f"{_PLAIN} other",
    "beta correlation": "compare volatility",
    "leader laggard breadth": f"{_PLAIN} other up_days best worst",
    "distance": f"{_PLAIN} target {_GUESSES}",
    "profit": f"{_PLAIN} {_GUESSES} offtopic",
    "breakeven": f"{_PLAIN} profit distance {_GUESSES}",
    "worth afford average_cost": f"{_PLAIN} entry add mean_price outlook fundamentals",
    "afford": "worth volume distance",
    "invested": f"{_PLAIN} entry worth profit {_GUESSES}",
    "percent_price": f"{_PLAIN} stop target profit take_profit offtopic {_GUESSES}",
    "support resistance stop target trend risk": _PLAIN,
    "hold take_profit entry add short": f"{_PLAIN} overview",
    "take_profit short stop": "hold",
    "add": "entry fall",
    "timing reach outlook limit_up limit_down": _PLAIN,
    "limit_up limit_down": "outlook rise fall",
    "why": _PLAIN,
    "unknown": " ".join(EXACT),
    "news fundamentals indicator other options": f"{_PLAIN} mean_price best worst overview",
    "offtopic follow_up": f"{_PLAIN} support resistance why stop overview",
}
_HIDES = {(cue, vaguer) for cues, hidden in _HIDING.items() for cue in cues.split() for vaguer in hidden.split()}


def rule_intents(question: Question) -> list[str]:
    """What the lexicon's cues alone make of a question, in the order in which it asks."""
    cues = {cue: set(clauses) for cue, clauses in question.cues.items() if cue in INTENTS}

    def is_hidden(cue: str, clause: int) -> bool:
        return any(clause in clauses and (other, cue) in _HIDES for other, clauses in cues.items())

    found = [cue for cue, clauses in cues.items() if not all(is_hidden(cue, clause) for clause in clauses)]
    if not {"average_cost", "afford", "invested"}.isdisjoint(found):  # "If I buy more" only sets up the sum.
        found = [cue for cue in found if cue not in ("add", "entry")]
    if "listed_close" in question.cues and "quote" not in found:  # The open or the high has hidden it.
        found.append("quote")
    if not found and question.own_figures("cost"):
        return ["profit"]
    return found[:MOST_INTENTS] or ["unknown"]
