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
from market_nlg.inference.checkpoint import Checkpoint
from market_nlg.modeling.market_comment import MarketCommentModel
from market_nlg.news.feed import read_news
from market_nlg.processing.market_comment import MarketCommentProcessor
from market_nlg.reading.lexicon import read_lexicon_file
from market_nlg.training.news import fit_ranker
from market_nlg.training.output import check_output
from market_nlg.training.run import FINE_TUNING, Schedule, fit


@dataclass(frozen=True)
class Recipe:
    schedule: Schedule
    grounded: bool = False
    all_sources: bool = False
    config: dict[str, Any] = field(default_factory=dict)


_PUBLISHED = Schedule(learning_rate=2e-3, batch_size=100, max_epochs=30)
RECIPES = {
    "aoki2018-base": Recipe(_PUBLISHED),
    "aoki2018-multi": Recipe(_PUBLISHED, all_sources=True),
    "grounded": Recipe(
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
        Checkpoint(start_from, MarketCommentConfig.model_type).tokenizer()
        model, processor = (
            MarketCommentModel.from_pretrained(start_from),
            MarketCommentProcessor.from_pretrained(start_from),
        )
        own = _recipe_of(processor)
        if recipe not in (None, own):
            raise InputError(
                f"{start_from.name} was trained by the recipe {own}, so it cannot be fine-tuned as {recipe}"
            )
        recipe, schedule = own, FINE_TUNING
        processor.extend(model, train, lexicon=additions)
    else:
        recipe = recipe or "grounded"
        chosen, language = RECIPES[recipe], language or additions.get("language") or guess_language(train["text"][:500])
        sources = sorted(corpus_market(folder / "prices").by_code) if chosen.all_sources else []
        if len(sources) > _MOST_SOURCES:
            raise InputError(f"{recipe} takes at most {_MOST_SOURCES} price series, and the corpus has {len(sources)}")
        processor = MarketCommentProcessor.fit(
            train,
            language=language,
            grounded=chosen.grounded,
            sources=sources,
            words=language if not chosen.grounded and (words or language == "ja") else None,
            lexicon=additions,
        )
        config = MarketCommentConfig(**processor.model_sizes(), **chosen.config, source_attention=source_attention)
        model, schedule = MarketCommentModel(config), chosen.schedule
        model.generation_config.max_new_tokens = processor.features.settings.max_tokens

    if (
        (news := find_table(folder, "news"))
        and processor.features.settings.grounded
        and processor.settings["language"] == "en"
    ):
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


def _recipe_of(processor: MarketCommentProcessor) -> str:
    settings = processor.features.settings
    return "grounded" if settings.grounded else "aoki2018-multi" if settings.sources else "aoki2018-base"
