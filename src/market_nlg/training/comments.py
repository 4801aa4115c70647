"""The recipes of the comment models, and training one."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from transformers import set_seed

from market_nlg.checkpoints import name_of
from market_nlg.configuration.market_comment import MarketCommentConfig
from market_nlg.corpora.comments import headlines, load_comments
from market_nlg.corpora.folders import corpus_market, find_table, guess_language
from market_nlg.errors import InputError
from market_nlg.features.comment_facts import GroundedFeatures
from market_nlg.inference.checkpoint import Checkpoint
from market_nlg.modeling.market_comment import MarketCommentModel
from market_nlg.news.feed import read_news
from market_nlg.processing.market_comment import MarketCommentProcessor
from market_nlg.reading.lexicon import read_lexicon_file
from market_nlg.training.news import fit_ranker
from market_nlg.training.output import check_output
from market_nlg.training.run import FINE_TUNING, Schedule, fit


@dataclass(frozen=True)
class Preset:
    """What a recipe's name stands for."""

    schedule: Schedule
    grounded: bool = False
    all_sources: bool = False
    config: dict[str, Any] = field(default_factory=dict)


_PUBLISHED = Schedule(learning_rate=2e-3, batch_size=100, max_epochs=30)
RECIPES = {
    "aoki2018-base": Preset(_PUBLISHED),
    "aoki2018-multi": Preset(_PUBLISHED, all_sources=True),
    "grounded": Preset(
        Schedule(learning_rate=4e-3, batch_size=128, max_epochs=12, patience=12, decay="linear"),
        grounded=True,
        config={"embedding_size": 48, "hidden_size": 128, "mlp_size": 16, "move_gain": 1, "dropout": 0.1},
    ),
}
_MOST_SOURCES = 32


def train_comments(
    folder: Path,
    output: Path,
    *,
    recipe: str | None = None,
    start_from: Path | None = None,
    language: str | None = None,
    lexicon: Path | None = None,
    words: bool = False,
    source_attention: bool = False,
    seed: int = 0,
    max_steps: int | None = None,
    overwrite: bool = False,
) -> dict[str, Any]:
    """Train a recipe on a corpus folder, or fine-tune the model saved at `start_from`. Returns the run's record.

    `words` picks word-level tokens in place of BPE. A published recipe uses them by default in Japanese.
    """
    if recipe and recipe not in RECIPES:
        raise InputError(f"unknown recipe {recipe!r}; there are {', '.join(RECIPES)}")
    if start_from and (words or source_attention):
        raise InputError(
            "--from keeps that model's tokenizer and layers, so it takes neither --words nor --source-attention"
        )
    check_output(output, overwrite)
    additions = read_lexicon_file(lexicon) if lexicon else {}
    corpus = load_comments(folder)
    if "train" not in corpus:
        raise InputError(f"{folder}: no row is in the train split")
    train = corpus["train"]
    set_seed(seed)

    if start_from:
        model, processor = _load(start_from, recipe)
        recipe, schedule = _recipe_of(processor), FINE_TUNING
        processor.extend(model, train, lexicon=additions)
    else:
        recipe = recipe or "grounded"
        preset, schedule = RECIPES[recipe], RECIPES[recipe].schedule
        language = language or additions.get("language") or guess_language(train["text"][:500])
        word_level = not preset.grounded and (words or language == "ja")
        processor = MarketCommentProcessor.fit(
            train,
            language=language,
            grounded=preset.grounded,
            sources=_all_sources(folder, recipe) if preset.all_sources else [],
            words=language if word_level else None,
            lexicon=additions,
        )
        config = MarketCommentConfig(**processor.model_sizes(), **preset.config, source_attention=source_attention)
        model = MarketCommentModel(config)
        model.generation_config.max_new_tokens = processor.features.settings.max_tokens

    cites_news = recipe == "grounded" and processor.settings["language"] == "en"
    if cites_news and (news := find_table(folder, "news")):
        ranker = fit_ranker(headlines(train), read_news(news), processor.features.lexicon, seed)
        processor.update_settings(news=ranker or processor.settings["news"])

    examples = processor.prepare(train, seed=seed)
    validation = processor.prepare(corpus["validation"], validation=True) if "validation" in corpus else None
    description = {
        "recipe": recipe,
        "language": processor.settings["language"],
        "corpus": {"name": folder.resolve().name, "rows": corpus.num_rows},
        "fine_tuned_from": start_from and name_of(start_from),
        "cut": examples.report,
    }
    return fit(
        model,
        processor,
        examples,
        validation,
        output,
        schedule,
        description,
        seed=seed,
        max_steps=max_steps,
        overwrite=overwrite,
    )


def _load(folder: Path, recipe: str | None) -> tuple[MarketCommentModel, MarketCommentProcessor]:
    """A model to fine-tune, which must follow the recipe that was asked for."""
    Checkpoint(folder, MarketCommentConfig.model_type).tokenizer()  # It names the fault in a damaged folder.
    model, processor = MarketCommentModel.from_pretrained(folder), MarketCommentProcessor.from_pretrained(folder)
    own = _recipe_of(processor)
    if recipe not in (None, own):
        raise InputError(f"{folder.name} was trained by the recipe {own}, so it cannot be fine-tuned as {recipe}")
    return model, processor


def _all_sources(corpus: Path, recipe: str) -> list[str]:
    sources = sorted(corpus_market(corpus / "prices").by_code)
    if len(sources) > _MOST_SOURCES:
        raise InputError(f"{recipe} takes at most {_MOST_SOURCES} price series, and the corpus has {len(sources)}")
    return sources


def _recipe_of(processor: MarketCommentProcessor) -> str:
    if isinstance(processor.features, GroundedFeatures):
        return "grounded"
    return "aoki2018-multi" if processor.settings["sources"] else "aoki2018-base"
