"""Market comments and answers about stocks, written from prices, with every claim checked.

Importing this package imports neither torch nor transformers. Each public name is loaded when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

import wrapt

__version__ = "0.1.0"

if TYPE_CHECKING:
    from market_nlg.checkpoints import checkpoint
    from market_nlg.configuration.market_comment import MarketCommentConfig
    from market_nlg.corpora.comments import load_comments
    from market_nlg.errors import InputError
    from market_nlg.grounding.comments.public import check, facts
    from market_nlg.market.files.reader import read_prices
    from market_nlg.modeling.market_comment import MarketCommentModel
    from market_nlg.pipelines.loading import pipeline
    from market_nlg.processing.market_comment import MarketCommentProcessor

_MODULES = {
    "InputError": "errors",
    "MarketCommentConfig": "configuration.market_comment",
    "MarketCommentModel": "modeling.market_comment",
    "MarketCommentProcessor": "processing.market_comment",
    "check": "grounding.comments.public",
    "checkpoint": "checkpoints",
    "facts": "grounding.comments.public",
    "load_comments": "corpora.comments",
    "pipeline": "pipelines.loading",
    "read_prices": "market.files.reader",
}

__all__ = [
    "InputError",
    "MarketCommentConfig",
    "MarketCommentModel",
    "MarketCommentProcessor",
    "check",
    "checkpoint",
    "facts",
    "load_comments",
    "pipeline",
    "read_prices",
]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__


wrapt.register_post_import_hook(lambda _: import_module(f"{__name__}.registration"), "transformers")
