"""Loading a saved model for a command."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from market_nlg.inference.answers import AnswerWriter
    from market_nlg.inference.checkpoint import Checkpoint
    from market_nlg.inference.comments import CommentWriter
    from market_nlg.inference.search import Network


def open_checkpoint(model: str, model_type: str | None = None) -> "Checkpoint":
    from market_nlg.checkpoints import locate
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
    from market_nlg.features.comments import CommentFeatures, CommentSettings
    from market_nlg.inference.comments import CommentWriter
    from market_nlg.tokenization.vocabulary import Vocabulary

    settings = checkpoint.settings(CommentSettings)
    return CommentWriter(
        CommentFeatures(settings, Vocabulary(checkpoint.tokenizer(), settings.words)), network_of(checkpoint)
    )


def answer_writer(checkpoint: "Checkpoint") -> "AnswerWriter":
    from market_nlg.features.answers import AnswerFeatures, AnswerSettings
    from market_nlg.inference.answers import AnswerWriter
    from market_nlg.papers.retrieval import INDEX_FILE, RetrievalIndex
    from market_nlg.tokenization.vocabulary import Vocabulary

    settings = checkpoint.settings(AnswerSettings)
    index = None if settings.retrieval == "none" else RetrievalIndex.load(checkpoint.folder / INDEX_FILE)
    features = AnswerFeatures(settings, Vocabulary(checkpoint.tokenizer(), settings.words), index)
    return AnswerWriter(features, None if settings.retrieval == "only" else network_of(checkpoint))
