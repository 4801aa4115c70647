"""Putting questions to the right stock, and to the model of their language."""

from collections.abc import Callable, Sequence
from functools import cache

from market_nlg.errors import InputError
from market_nlg.inference.answers import Answer, AnswerWriter
from market_nlg.market.history import PriceHistory
from market_nlg.market.market import Market
from market_nlg.market.moments import When, parse_when, resolve_time
from market_nlg.papers.snapshot import Snapshot, snapshot_at
from market_nlg.planning.cases import Case
from market_nlg.reading.questions import language_of, name_pattern


def subject_of(market: Market, question: str) -> PriceHistory:
    """The only subject or, in a watchlist, the only one that the question names."""
    if len(market.subjects) > 1 and isinstance(question, str):
        histories = filter(None, map(market.histories.get, market.subjects))
        text = question.lower()
        # Compiling a pattern for each of thousands of symbols would take longer than the answer.
        likely = (
            history for history in histories if any(name.lower().partition(".")[0] in text for name in _names(history))
        )
        named = [history for history in likely if name_pattern(history.instrument).search(question)]
        if len(named) == 1:
            return named[0]
    return market.subject()


def snapshot_of(market: Market, history: PriceHistory, at: When, rebased: bool) -> Snapshot:
    return snapshot_at(history, resolve_time(market, history, parse_when(at)), rebased=rebased)


def ask(
    writer_for: Callable[[str | None], AnswerWriter],
    market: Market,
    questions: Sequence[str],
    *,
    at: When = None,
    cost: float | None = None,
    actions: bool = True,
    unchecked: bool = False,
) -> list[Answer]:
    """An answer to each question, or its `error`. `writer_for` takes a language, or None where any will do."""
    snapshot = cache(lambda history, rebased: snapshot_of(market, history, at, rebased))
    answers: dict[int, Answer] = {}
    cases: dict[AnswerWriter, dict[int, Case]] = {}
    for index, question in enumerate(questions):
        try:
            history = subject_of(market, question)
            writer = writer_for(language_of(question, history.instrument))
            bars = snapshot(history, writer.features.settings.grounded)
            cases.setdefault(writer, {})[index] = writer.features.case(question, bars, cost=cost, actions=actions)
        except InputError as error:
            answers[index] = {"question": question, "error": str(error)}
    for writer, own in cases.items():
        answers |= zip(own, writer.write(own.values(), unchecked=unchecked), strict=True)
    return [answers[index] for index in range(len(questions))]


def _names(history: PriceHistory) -> tuple[str, ...]:
    return history.instrument.symbol, history.instrument.name, *history.instrument.aliases
