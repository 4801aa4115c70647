"""Putting questions to the right stock, and to the model of their language."""

from collections.abc import Callable, Sequence

from market_nlg.errors import InputError
from market_nlg.features.answer_queries import Query
from market_nlg.features.answers import case_of
from market_nlg.inference.answers import Answer, AnswerWriter
from market_nlg.market.history import PriceHistory
from market_nlg.market.market import Market
from market_nlg.market.moments import When, parse_when, resolve_time
from market_nlg.measures.facts import facts_at
from market_nlg.papers.snapshot import Snapshot, snapshot_at
from market_nlg.papers.stock_features import stock_features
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


def query_of(market: Market, question: str, at: When = None, cost: float | None = None, actions: bool = True) -> Query:
    history = subject_of(market, question)
    as_of = resolve_time(market, history, parse_when(at))
    time = history.format_time(facts_at(history, as_of).time)
    return Query(question, history.instrument, time, stock_features(history, as_of), market, as_of, cost, actions)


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
    answers: dict[int, Answer] = {}
    cases: dict[AnswerWriter, dict[int, Query]] = {}
    for index, question in enumerate(questions):
        try:
            query = query_of(market, question, at, cost, actions)
            language = language_of(question, query.instrument)
            writer = writer_for(language)
            if language not in (None, own := writer.features.settings.language):
                raise InputError(f"the question is in {language}, but this model answers in {own}")
            case_of(query, writer.editor.wording)
            cases.setdefault(writer, {})[index] = query
        except InputError as error:
            answers[index] = {"question": question, "error": str(error)}
    for writer, queries in cases.items():
        answers |= zip(queries, writer.write(queries.values(), unchecked=unchecked), strict=True)
    return [answers[index] for index in range(len(questions))]


def _names(history: PriceHistory) -> tuple[str, ...]:
    return history.instrument.symbol, history.instrument.name, *history.instrument.aliases
