"""Loading a model's writer, for the public calls, the commands and the server."""

from collections.abc import Callable
from functools import cache
from os import PathLike
from typing import TYPE_CHECKING, TypeAlias

from market_nlg.checkpoints import checkpoint as bundled_folder
from market_nlg.checkpoints import is_bundled, locate
from market_nlg.errors import InputError

if TYPE_CHECKING:
    from pathlib import Path

    from market_nlg.inference.answers import AnswerWriter
    from market_nlg.inference.checkpoint import Checkpoint
    from market_nlg.inference.comments import CommentWriter
    from market_nlg.inference.search import Network

ModelName: TypeAlias = str | PathLike[str]
"""A bundled model's name, a folder or a Hub id."""
CommentModel: TypeAlias = "ModelName | CommentWriter | None"
AnswerWriters: TypeAlias = "Callable[[str | None], AnswerWriter]"
"""Gives the writer for a question's language, or for None where any will do."""
AnswerModel: TypeAlias = "ModelName | AnswerWriter | AnswerWriters | None"


def load_comment_writer(model: CommentModel = None, language: str | None = None) -> "CommentWriter":
    """The writer of `model`, which must write `language` if that is given. The default is the language's bundled one.

    A bundled model is loaded once. Any other is read afresh, so a caller that needs it again passes the writer back.
    """
    from market_nlg.reading.lexicon import load_lexicon

    if language:
        load_lexicon(language)  # It refuses an unsupported language, and names the supported ones.
    if model is None:
        model = bundled_folder(f"market-comment-{language or 'en'}")
    if isinstance(model, str | PathLike):
        folder = locate(model)
        model = _bundled_comment_writer(folder) if is_bundled(folder) else _read_comment_writer(folder)
    written = model.features.settings.language
    if language not in (None, written):
        raise InputError(f"that model writes {written}, not {language}")
    return model


def load_answer_writer(model: AnswerModel = None, language: str | None = None) -> "AnswerWriter":
    """The writer of `model`. The default is the bundled one of the question's `language`.

    A bundled model is loaded once. Any other is read afresh, so a caller that needs it again passes the writer back.
    """
    if model is None:
        model = bundled_folder(f"stock-qa-{language or 'en'}")
    if callable(model):
        return model(language)
    if not isinstance(model, str | PathLike):
        return model
    folder = locate(model)
    return _bundled_answer_writer(folder) if is_bundled(folder) else _read_answer_writer(folder)


def answer_writers(model: AnswerModel = None) -> AnswerWriters:
    """The writer for each language, loaded once. A faulty model is refused here, and not as each question's fault."""
    if isinstance(model, str | PathLike):
        model = load_answer_writer(model)
    return cache(lambda language: load_answer_writer(model, language))


def open_checkpoint(model: ModelName, model_type: str | None = None) -> "Checkpoint":
    from market_nlg.inference.checkpoint import Checkpoint

    return Checkpoint(locate(model), model_type)


def network_of(checkpoint: "Checkpoint") -> "Network":
    """The export where there is one, since importing torch takes longer than all the rest."""
    if network := checkpoint.network():
        return network

    from market_nlg.modeling.network import TorchNetwork
    from market_nlg.pipelines.loading import load_model

    return TorchNetwork(load_model(checkpoint))


def comment_writer(checkpoint: "Checkpoint") -> "CommentWriter":
    from market_nlg.inference.comments import CommentWriter, load_features

    return CommentWriter(load_features(checkpoint), network_of(checkpoint))


def answer_writer(checkpoint: "Checkpoint") -> "AnswerWriter":
    from market_nlg.inference.answers import AnswerWriter, load_features

    features = load_features(checkpoint)
    return AnswerWriter(features, None if features.settings.retrieval == "only" else network_of(checkpoint))


def _read_comment_writer(folder: "Path") -> "CommentWriter":
    return comment_writer(open_checkpoint(folder, "market_comment"))


def _read_answer_writer(folder: "Path") -> "AnswerWriter":
    return answer_writer(open_checkpoint(folder, "stock_qa"))


_bundled_comment_writer = cache(_read_comment_writer)
_bundled_answer_writer = cache(_read_answer_writer)
