"""The grounded answering model sees no prices that matter, so its loss must rest on the question's words."""

from pathlib import Path
from string import ascii_lowercase

import pytest
import torch
from transformers import BertConfig, BertModel, BertTokenizer

from market_nlg import InputError, StockQAModel, StockQAProcessor, checkpoint
from market_nlg.features.answer_queries import AnswerSettings, Pair, Query
from market_nlg.features.answers import AnswerFeatures
from market_nlg.market.symbols import describe
from market_nlg.papers.stock_features import FEATURES
from market_nlg.training.answers import RECIPES
from market_nlg.training.run import _LengthSampler

NICKNAMES = {"basement": "support", "attic": "resistance", "weather": "trend", "parachute": "stop"}
"""No cue lists these words."""
EARLIER = Path(__file__).parents[1] / "checkpoints" / "format1" / "qa-grounded"
STOCK = describe("ACME", {}), "2024-06-28", dict.fromkeys(FEATURES, 1.0)
PAIRS = [Pair(Query(f"And the {word}?", *STOCK), "", (intent,)) for word, intent in NICKNAMES.items()]


def test_the_loss_rises_when_the_questions_are_shuffled():
    torch.manual_seed(0)
    pairs = PAIRS * 8
    model, processor = RECIPES["grounded"].build(pairs, "en", {}, {"embedding_size": 16, "hidden_size": 32})
    batch = processor.collate([processor.prepare(pairs)[:]])
    optimizer = torch.optim.Adam(model.parameters(), 0.01)
    for _ in range(80):
        optimizer.zero_grad()
        model(**batch).loss.backward()
        optimizer.step()
    own, shuffled = (model.eval()(**batch | {"input_ids": batch["input_ids"].roll(by, 0)}).loss for by in (0, 1))
    assert shuffled > 2 * own


def test_a_word_that_fine_tuning_teaches_counts_as_understood():
    new = AnswerFeatures.fit(PAIRS * 3, AnswerSettings(), 100)
    assert not new.settings.lexicon
    features = new.extended(PAIRS * 3)
    taught, other = (
        features.read(Query(f"And the {word}?", *STOCK)).shape.terms[-1] for word in ("basement", "pantry")
    )
    assert ("learnt_support" in taught.users, "learnt_support" in other.users) == (True, False)


def test_only_what_is_wholly_beyond_prices_is_taught_as_a_refusal():
    pairs = [Pair(Query("Any news?", *STOCK), "", intents) for intents in (("news",), ("why", "news"))]
    features = AnswerFeatures.fit(pairs, AnswerSettings(), 100)
    labels = features.examples(pairs, None).arrays["labels"]
    assert [features.vocabulary.decode(row) for row in labels.tolist()] == ["[decline][news]", "[why][news]"]
    assert features.choose(features.read(pairs[0].query), labels[0].tolist()).intents == ["news"]


@pytest.fixture
def encoder(tmp_path):
    """A pretrained encoder in which "cellar" means what "basement" does."""
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *NICKNAMES, "cellar", *ascii_lowercase, "##s"]
    BertTokenizer({word: index for index, word in enumerate(words)}).save_pretrained(tmp_path)
    sizes = {"hidden_size": 24, "num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 4}
    model = BertModel(BertConfig(vocab_size=len(words), **sizes))
    rows = model.get_input_embeddings().weight.data
    rows[words.index("cellar")] = rows[words.index("basement")]
    model.save_pretrained(tmp_path)
    return str(tmp_path)


def test_a_word_that_only_the_pretrained_encoder_knows_starts_beside_its_synonym(encoder):
    model, processor = RECIPES["grounded"].build(PAIRS * 2, "en", {}, {"embedding_size": 16}, encoder)
    queries = [Query(word, *STOCK) for word in ("cellar", "basement", "attic")]
    ids = torch.from_numpy(processor.features.arrays(queries)["input_ids"][:, 0])
    cellar, basement, attic = model.encoder.embedding(ids)
    assert len(ids.unique()) == 3
    assert (cellar - basement).norm() < 0.01 * (cellar - attic).norm()


def test_an_encoder_of_another_language_is_refused(encoder):
    with pytest.raises(InputError, match="too few words in zh"):
        RECIPES["grounded"].build(PAIRS, "zh", {}, {"embedding_size": 16}, encoder)


@pytest.mark.parametrize("earlier", [False, True])
def test_new_words_leave_the_known_ones_their_embeddings(earlier):
    folder = (
        Path(__file__).parents[1] / "checkpoints" / "format1" / "qa-grounded" if earlier else checkpoint("stock-qa-en")
    )
    model, processor = StockQAModel.from_pretrained(folder), StockQAProcessor.from_pretrained(folder)

    def ids(question):
        return torch.from_numpy(processor.features.arrays([Query(question, *STOCK)], training=True)["input_ids"][0])

    before = model.encoder.embedding(ids("Where is the support at 90?"))
    assert ids("zorbling")[0] == model.config.unknown_token_id
    processor.extend(model, [Pair(Query("zorbling", *STOCK), "", ("support",))] * 2)
    assert ids("zorbling")[0] == model.encoder.embedding.num_embeddings - 1
    assert torch.equal(model.encoder.embedding(ids("Where is the support at 90?")), before)


def test_batches_by_length_hold_each_example_once_and_differ_by_epoch():
    lengths = torch.tensor([3, 90] * 20 + [200])
    sampler = _LengthSampler(lengths, batch_size=4, seed=0)
    first, again = list(sampler), list(sampler)
    sampler.set_epoch(1)
    assert first == again != list(sampler)
    assert sorted(first) == list(range(41))
    assert [len(batch.unique()) for batch in lengths[first].split(4)] == [1] * 11
