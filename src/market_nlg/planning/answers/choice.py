"""The few questions that the lexicon reads more surely than a model does."""

from collections.abc import Iterable, Sequence

from market_nlg.planning.answers.intents import EXACT, FORECASTS, INTENTS, rule_intents
from market_nlg.reading.questions import Question


def overrules(question: Question, intents: Sequence[str], own_cues: Iterable[str]) -> bool:
    """Whether the rules' reading replaces a model's `intents`. `own_cues` are those that a user's lexicon adds."""
    if any(cue in INTENTS and cue in question.cues and cue not in intents for cue in own_cues):
        return True  # A user's cue needs no training.
    is_of_the_market = "other" in question.cues and not question.names_subject and "pronoun" not in question.cues
    is_forecast_of_the_past = any(intent in FORECASTS for intent in intents) and _is_fact_of_the_past(question)
    return (is_of_the_market or is_forecast_of_the_past) and not any(term.is_strange for term in question.shape.terms)


def _is_fact_of_the_past(question: Question) -> bool:
    return any(named.time.window for named in question.times) and EXACT.issuperset(rule_intents(question))
