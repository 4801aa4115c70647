"""`market_nlg.truth_reward`: a reward for training a language model to get its figures right."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Unpack

from market_nlg.api.check import check
from market_nlg.checking.claims import is_figure
from market_nlg.market.moments import When
from market_nlg.market.request import MarketOptions, Prices, open_prices
from market_nlg.reading.lexicon import MAX_DOCUMENT_LENGTH

Completion = str | Sequence[Mapping[str, Any]]
"""A text, or chat messages."""

REWARDS = {"true figure": 1.0, "repeat": -0.25, "unverifiable figure": -0.25, "false claim": -2.0, "no figure": -1.0}


def truth_reward(prices: Prices, **options: Unpack[MarketOptions]) -> Callable[..., list[float]]:
    """A reward function in TRL's form, `reward(prompts, completions, **columns)`.

    Each true figure earns 1, and each false claim costs 2. Repeating a figure, or giving one that cannot be checked,
    costs 0.25. A completion with no true figure loses 1 more, so silence is never the best choice. The data set's
    `symbol` and `at` columns say what each prompt is about; without them it is the only series, at its latest price.

    Args:
        prices: A file, a folder, a table, or what `open_prices` gave. They are read once.
        options: `name`, `sources` and the other options of `open_prices`.

    Raises:
        InputError: The prices cannot be read. The function raises it too, for a `symbol` or an `at` that they lack.
    """
    market = open_prices(prices, **options)

    def truth(
        prompts: Sequence[Any],
        completions: Sequence[Completion],
        symbol: Sequence[str | None] | None = None,
        at: Sequence[When] | None = None,
        **columns: Any,
    ) -> list[float]:
        unset = [None] * len(completions)
        rewards = []
        for completion, own_symbol, own_at in zip(completions, symbol or unset, at or unset, strict=True):
            text = _text(completion)[:MAX_DOCUMENT_LENGTH]
            has_words = any(character.isalnum() for character in text)
            rewards.append(_reward(check(text, market, symbol=own_symbol, at=own_at) if has_words else []))
        return rewards

    return truth


def _text(completion: Completion) -> str:
    """What the assistant said. A tool's reply is not the model's own words."""
    if isinstance(completion, str):
        return completion
    parts = []
    for message in completion:
        content = message.get("content") if message.get("role", "assistant") == "assistant" else None
        parts += [content] if isinstance(content, str) else [part.get("text", "") for part in content or ()]
    return "\n\n".join(parts)


def _reward(claims: Sequence[Mapping[str, Any]]) -> float:
    figures = [claim for claim in claims if is_figure(claim)]
    # Two wordings or roundings of one fact have the same right value.
    true = [(claim["subject"], claim["evidence"]["value"]) for claim in figures if claim["verdict"] == "true"]
    counts = {
        "true figure": len(set(true)),
        "repeat": len(true) - len(set(true)),
        "unverifiable figure": sum(claim["verdict"] == "unverifiable" for claim in figures),
        "false claim": sum(claim["verdict"] == "false" for claim in claims),
        "no figure": not true,
    }
    return sum(REWARDS[name] * count for name, count in counts.items())
