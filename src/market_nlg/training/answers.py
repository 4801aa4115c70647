"""The recipes of the answering models, and training one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from transformers import EvalPrediction, set_seed

from market_nlg.checkpoints import name_of
from market_nlg.configuration.stock_qa import StockQAConfig
from market_nlg.corpora.folders import guess_language
from market_nlg.corpora.stock_qa import load_stock_qa
from market_nlg.errors import InputError
from market_nlg.features.answer_queries import AnswerSettings, Pair
from market_nlg.inference.checkpoint import Checkpoint
from market_nlg.metrics.bleu import scorer
from market_nlg.modeling.stock_qa import StockQAModel
from market_nlg.processing.stock_qa import StockQAProcessor, pairs
from market_nlg.reading.lexicon import read_lexicon_file
from market_nlg.training.output import check_output
from market_nlg.training.run import FINE_TUNING, Schedule, fit, save
from market_nlg.training.word_vectors import word_vectors


@dataclass(frozen=True)
class Recipe:
    number_model: str
    retrieval: str = "none"
    words: bool = False
    """Whether the tokens are a segmenter's words, and not BPE's."""
    schedule: Schedule = Schedule(learning_rate=0.01, batch_size=128, max_epochs=20, patience=4, metric="bleu2")  # noqa: RUF009
    config: dict[str, Any] = field(default_factory=dict)

    def build(
        self,
        train: Sequence[Pair],
        language: str,
        lexicon: Mapping[str, Any],
        config: Mapping[str, Any],
        embeddings: str | None = None,
    ) -> tuple[StockQAModel, StockQAProcessor]:
        """An untrained model, and a processor that is fitted to the pairs."""
        sizes = {**self.config, **config}
        vectors = word_vectors(embeddings, language, sizes["embedding_size"]) if embeddings else {}
        processor = StockQAProcessor.fit(
            train,
            language=language,
            lexicon=lexicon,
            grounded=self.number_model == "ratio",
            number_model=self.number_model,
            retrieval=self.retrieval,
            words=language if self.words else None,
            question_words=list(vectors),
        )
        model = StockQAModel(StockQAConfig(**processor.model_sizes(), **sizes))
        for row, word in enumerate(processor.features.settings.question_words):
            if word in vectors:
                model.encoder.embedding.weight.data[row] = vectors[word]
        return model, processor


RECIPES = {
    "tu2018-word-sequential": Recipe("sequential", words=True),
    "tu2018-bpe-sequential": Recipe("sequential"),
    "tu2018-bpe-hybrid": Recipe("hybrid"),
    "tu2018-retrieval": Recipe("hybrid", "only"),
    "tu2018-retrieval-generation": Recipe("hybrid", "guided"),
    "grounded": Recipe(
        "ratio",
        schedule=Schedule(learning_rate=6e-3, batch_size=128, max_epochs=8, patience=8, decay="linear", by_length=True),
        config={"embedding_size": 128, "encoder_size": 96, "hidden_size": 64, "memory_size": 32}
        | {"dropout": 0.25, "word_dropout": 0.1},
    ),
}


def train_answers(
    folder: Path,
    output: Path,
    *,
    recipe: str | None = None,
    start_from: Path | None = None,
    language: str | None = None,
    lexicon: Path | None = None,
    embeddings: str | None = None,
    columns: Mapping[str, str] | None = None,
    seed: int = 0,
    max_steps: int | None = None,
    overwrite: bool = False,
    config: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """Train a recipe on a corpus, or fine-tune the model saved at `start_from`. Returns the run's record.

    `config` has values of `StockQAConfig` that a new model takes in place of its recipe's, such as smaller sizes.
    `embeddings` names a pretrained encoder, from whose word embeddings a new grounded model starts.
    """
    if recipe and recipe not in RECIPES:
        raise InputError(f"unknown recipe {recipe!r}; there are {', '.join(RECIPES)}")
    if embeddings and (start_from or recipe not in (None, "grounded")):
        raise InputError("only a new grounded model can start from pretrained embeddings")
    check_output(output, overwrite)
    additions = read_lexicon_file(lexicon) if lexicon else {}
    corpus = load_stock_qa(folder, columns)
    if "train" not in corpus:
        raise InputError(f"{folder}: no row is in the train split")
    language = language or additions.get("language") or guess_language(corpus["train"]["question"][:500])
    train = pairs(corpus["train"])
    set_seed(seed)

    if start_from:
        Checkpoint(start_from, StockQAConfig.model_type).tokenizer()
        model, processor = StockQAModel.from_pretrained(start_from), StockQAProcessor.from_pretrained(start_from)
        settings = processor.features.settings
        own = _recipe_of(settings)
        if recipe not in (None, own):
            raise InputError(
                f"{start_from.name} was trained by the recipe {own}, so it cannot be fine-tuned as {recipe}"
            )
        if language != settings.language:
            raise InputError(f"{start_from.name} answers in {settings.language}, but the corpus is in {language}")
        recipe, schedule = own, FINE_TUNING
        processor.extend(model, train, lexicon=additions)
    else:
        recipe = recipe or "grounded"
        schedule = RECIPES[recipe].schedule
        model, processor = RECIPES[recipe].build(train, language, additions, config or {}, embeddings)
    model.generation_config.max_new_tokens = processor.features.settings.max_tokens

    about = {"name": folder.resolve().name, "rows": corpus.num_rows, "description": corpus["train"].info.description}
    description = {
        "recipe": recipe,
        "language": language,
        "corpus": about,
        "fine_tuned_from": start_from and name_of(start_from),
        "embeddings": Path(embeddings).name if embeddings and Path(embeddings).is_dir() else embeddings,
    }
    if model.config.retrieval == "only":
        run = description | {"examples": len(train), "steps": 0, "seconds": 0.0, "validation": {}}
        save(model, processor, run, output, overwrite=overwrite)
        return run
    examples, validation = processor.prepare(train, seed=seed), None
    try:
        validation = processor.prepare(corpus.get("validation", ()), seed=None, quiet=True)
    except InputError:  # None of its answers is left, so training runs to its end.
        schedule = replace(schedule, metric="loss")
    description |= {"cut": examples.report, "notice": processor.features.settings.notice}
    metrics = _bleu2(processor) if schedule.metric == "bleu2" else None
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
        compute_metrics=metrics,
        overwrite=overwrite,
    )


def _recipe_of(settings: AnswerSettings) -> str:
    own = settings.number_model, settings.retrieval, bool(settings.words)
    return next(
        name for name, recipe in RECIPES.items() if (recipe.number_model, recipe.retrieval, recipe.words) == own
    )


def _bleu2(processor: StockQAProcessor) -> Callable[[EvalPrediction], dict[str, float]]:
    """The paper picks its model by BLEU-2 on the validation set."""
    bleu, decode = scorer(processor.features.settings.language, 2), processor.features.vocabulary.decode

    def compute(output: EvalPrediction) -> dict[str, float]:
        texts, references = ([decode(row) for row in rows.tolist()] for rows in (output.predictions, output.label_ids))  # type: ignore[union-attr]
        return {"bleu2": bleu.corpus_score(texts, [references]).score}

    return compute
