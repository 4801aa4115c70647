"""`market_nlg.ask`."""

from collections.abc import Sequence
from typing import Any

from market_nlg.api.models import AnswerModel, answer_writers
from market_nlg.errors import InputError
from market_nlg.inference import asking
from market_nlg.market.files.reader import PriceSource
from market_nlg.market.moments import When
from market_nlg.market.request import open_market


def ask(
    prices: PriceSource,
    question: str | Sequence[str],
    *,
    at: When = None,
    cost: float | None = None,
    actions: bool = True,
    model: AnswerModel = None,
    unchecked: bool = False,
    **options: Any,
) -> Any:
    """An answer to a question, or a list of answers to a list."""
    market = open_market(prices, **options)
    many = isinstance(question, list | tuple)
    answers = asking.ask(
        answer_writers(model),
        market,
        question if many else [question],
        at=at,
        cost=cost,
        actions=actions,
        unchecked=unchecked,
    )
    if not many and "error" in answers[0]:
        raise InputError(answers[0]["error"])
    return answers if many else answers[0]
