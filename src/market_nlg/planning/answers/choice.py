"""Settling what a question asks, where a model and the lexicon's cues disagree.

A model understands wording that no cue lists, but it also finds a question in any chatter. A cue is seldom wrong in a
short question, but a long post is full of them.
"""

from market_nlg.planning.answers.intents import (
    BEYOND_PRICES,
    COMPARISONS,
    EXACT,
    FORECASTS,
    VAGUE,
    WATCHLIST,
    rule_intents,
)
from market_nlg.reading.questions import Question

_SPECIFIC = EXACT - VAGUE - {"open", "high", "low", "range", "profit", "breakeven"}
"""Their cues are phrases that few other questions hold."""
_UNMISTAKABLE = {
    "rsi",
    "macd",
    "bollinger",
    "atr",
    "stochastic",
    "kdj",
    "beta",
    "correlation",
    "drawdown",
    "turnover",
    "options",
}
"""Their cues are names with no other meaning."""
_BEYOND_THE_GRAMMAR = frozenset(("unknown", "first_session", "spread", "listed_close"))
"""Cues of questions that the generator does not write."""
_SHORT, _LONG, _VERY_LONG = 7, 12, 24
"""A question's length in words and marks. A Chinese character counts as a word."""
_STRANGE_BESIDE_A_CUE, _STRANGE_WITH_NO_CUE = 0.34, 0.2
"""The share of a question's words that may have nothing to do with the market."""


def settled(intents: list[str], question: Question, is_strange: bool, trusted_length: int) -> list[str]:
    """`intents` are the model's. A question is strange to it if it does not know many of the words."""
    by_rules = rule_intents(question)
    if intents and (is_strange or question.length > trusted_length):
        intents = [intent for intent in intents if _is_credible(intent, question, is_strange)] or ["unknown"]
    if intents and question.length > trusted_length:
        intents = [intent for intent in intents if _is_about_the_stock(intent, question)] or ["unknown"]
    if intents in (["unknown"], ["offtopic"]) and _asks_ahead(question):
        return ["outlook"]
    if _cues_win(intents, by_rules, question):
        return by_rules
    if missed := [cue for cue in by_rules if cue not in intents and _is_sure(cue, question)]:
        intents = [intent for intent in intents if intent not in ("unknown", "offtopic", "indicator")] + missed
    return list(dict.fromkeys(intents))


def _is_credible(intent: str, question: Question, is_strange: bool) -> bool:
    """In a long post, what the model finds needs a cue as well, unless the asker tells of a holding."""
    cues = question.cues
    if intent in cues or intent in BEYOND_PRICES or (intent in FORECASTS and not cues.keys().isdisjoint(FORECASTS)):
        return True
    if intent in EXACT:
        return not is_strange and question.length <= _VERY_LONG
    return question.length <= _LONG or bool(question.own_figures("cost"))


def _is_about_the_stock(intent: str, question: Question) -> bool:
    """Chatter borrows the market's words, as in "enter the chat", and many a post asks about a sector."""
    if intent in BEYOND_PRICES or question.own_figures("cost"):
        return True
    shape, cues = question.shape, question.cues
    clauses = {clause for cue in (FORECASTS if intent in FORECASTS else [intent]) for clause in cues.get(cue, ())}
    elsewhere = set(cues.get("of_people", ()))
    if not question.names_subject and "pronoun" not in cues and intent not in (*COMPARISONS, *WATCHLIST):
        elsewhere.update(() if question.others else cues.get("other", ()))
    if elsewhere and elsewhere.issuperset(clauses):
        return False
    if clauses and question.length <= (_LONG if intent in EXACT else _SHORT):
        return True
    if clauses:
        return any(shape.strangeness([clause]) <= _STRANGE_BESIDE_A_CUE for clause in clauses)
    return shape.strangeness(cues.get("asks", range(len(shape.sizes)))) <= _STRANGE_WITH_NO_CUE


def _asks_ahead(question: Question) -> bool:
    """Whether it asks about a future time, in none but the market's words."""
    ahead = {named.clause for named in question.times if named.time.doubt == "future"}
    asking = ahead.intersection(question.cues.get("asks", ()))
    return "other" not in question.cues and any(not question.shape.strangeness([clause]) for clause in asking)


def _is_sure(cue: str, question: Question) -> bool:
    """Whether the question asks for this, whatever else it does."""
    if cue == "profit":
        return cue in question.cues and bool(question.own_figures("cost"))
    if cue == "other":  # "Will the market crash?" must not get a reading of the stock.
        return question.length <= _LONG and not question.names_subject and "pronoun" not in question.cues
    return cue in _UNMISTAKABLE


def _cues_win(intents: list[str], by_rules: list[str], question: Question) -> bool:
    """A model may refine a vague cue, or add to the cues. It may not lose one of a plain question's figures."""
    if not _BEYOND_THE_GRAMMAR.isdisjoint(question.cues):
        return not EXACT.isdisjoint(intents)
    is_short = question.length <= _SHORT
    if intents == ["offtopic"]:
        return is_short and by_rules != ["unknown"]
    if is_short and _SPECIFIC.issuperset(by_rules) and EXACT.isdisjoint(intents):
        return question.cues.keys().isdisjoint(intents)
    if not EXACT.issuperset([*intents, *by_rules]) or len(intents) > len(by_rules):
        return False
    is_plain = _SPECIFIC.issuperset(by_rules) or (is_short and VAGUE.isdisjoint(by_rules))
    return is_plain or VAGUE.union(by_rules).issuperset(intents)
