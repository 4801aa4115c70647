"""What an answer did not take from its question. It says so, or it would pass for an answer to the whole of it."""

from collections.abc import Iterator, Sequence

from market_nlg.planning.answers.intents import EXACT, FACTS, FORECASTS, VAGUE
from market_nlg.planning.answers.periods import horizons
from market_nlg.planning.answers.request import Request, Sentence, Stock
from market_nlg.reading.question_terms import ANY, learnt_for, phrases_of
from market_nlg.reading.questions import Figure, NamedTime, Question, Shape

_OF_THE_STOCK_ALONE = frozenset(("annual_return", "total_return"))
"""These could be taken for the return on the asker's own holding."""
_NEVER_ANSWERED = frozenset((*FORECASTS, "why"))
_READ_AS_TIMES = frozenset(("first_session", "baseline"))
"""Cues whose words go to choose a window."""


def leftovers(intents: Sequence[str], request: Request) -> Iterator[Sentence]:
    question, stock = request.question, request.stock
    unused = _unused_numbers_and_times(intents, request)
    lengths = [each.text for each in unused if _is_bare_length(each)]
    if figures := [each.text for each in unused if not _is_bare_length(each)]:
        yield Sentence("no_use", {"words": list(dict.fromkeys(figures))})
    if request.holding and not _OF_THE_STOCK_ALONE.isdisjoint(intents):
        yield Sentence("no_own_return")
    if _nests_averages(intents, question):
        yield Sentence("no_combination")
    of_the_words = stock.once(_of_the_words, question.shape, tuple(intents), request.holding is not None)
    yield from of_the_words
    if lengths and not of_the_words and EXACT.issuperset(intents):
        yield Sentence("no_sense", {"words": lengths})


def _is_bare_length(given: Figure | NamedTime) -> bool:
    """A length with no number may change a figure, but beside advice it is a turn of phrase, as in "what a week"."""
    return isinstance(given, NamedTime) and bool(given.time.length) and not any(map(str.isdigit, given.text))


def _unused_numbers_and_times(intents: Sequence[str], request: Request) -> list[Figure | NamedTime]:
    question = request.question
    if request.used.issuperset(question.figures) and not question.times:
        return []
    used = request.used.union(horizons(intents, question))
    given: list[Figure | NamedTime] = [*question.figures, *question.times]
    return [each for each in given if each not in used]


def _nests_averages(intents: Sequence[str], question: Question) -> bool:
    """Two lengths with no "and" between them ask how one average stands to the other."""
    if "average" not in intents:
        return False
    times = [named for named in question.times if named.time.length]
    lengths: list[Figure | NamedTime] = [*question.own_figures("days"), *times]
    return question.shape.is_nested(each.clause for each in lengths)


def _of_the_words(_: Stock, shape: Shape, intents: Sequence[str], has_holding: bool) -> list[Sentence]:
    if words := _unused_words(shape, intents, has_holding):
        # Only the evidence names them: quoted in the text, a word such as "high" would be checked as a claim.
        return [Sentence("no_sense", {"words": words})]
    return [Sentence("no_combination")] if _nests_measures(shape, intents) else []


def _unused_words(shape: Shape, intents: Sequence[str], has_holding: bool) -> list[str]:
    """Any word may change what a figure means. Advice bears chatter, unless no cue shows that it was asked for."""
    # Where only the model found a specific measure, the words that it went by may as well mean another.
    sure = [intent for intent in intents if intent in shape.cues] or VAGUE.intersection(intents)
    users = {ANY, *sure, *map(learnt_for, intents), *(["profit"] if has_holding else [])}
    users.update(_READ_AS_TIMES.intersection(shape.cues))
    if EXACT.issuperset(intents):
        unused = [term for term in shape.terms if users.isdisjoint(term.users)]
    elif sure or not _NEVER_ANSWERED.isdisjoint(intents):
        clauses = {clause for intent in EXACT.intersection(intents) for clause in shape.cues.get(intent, ())}
        unused = [term for term in shape.terms if term.clause in clauses and users.isdisjoint(term.users)]
    else:
        unused = [term for term in shape.terms if not term.users]
    return list(dict.fromkeys(phrases_of(unused)))


def _nests_measures(shape: Shape, intents: Sequence[str]) -> bool:
    """Two measures with no "and" between them are one of the other, as in "the volatility of the volume"."""
    return shape.is_nested(shape.cues[intent][0] for intent in intents if intent in FACTS and intent in shape.cues)
