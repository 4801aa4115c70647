"""The grounded answering model sees no prices that matter, so its loss must rest on the question's words."""

import torch

from market_nlg.features.answer_queries import AnswerSettings, Pair, Query
from market_nlg.features.answers import AnswerFeatures
from market_nlg.market.symbols import describe
from market_nlg.papers.stock_features import FEATURES
from market_nlg.training.answers import RECIPES

NICKNAMES = {"basement": "support", "attic": "resistance", "weather": "trend", "parachute": "stop"}
"""No cue lists these words."""


def test_the_loss_rises_when_the_questions_are_shuffled():
    torch.manual_seed(0)
    stock = describe("ACME", {}), "2024-06-28", dict.fromkeys(FEATURES, 1.0)
    pairs = [Pair(Query(f"And the {word}?", *stock), "", (intent,)) for word, intent in NICKNAMES.items()] * 8
    model, processor = RECIPES["grounded"].build(pairs, "en", {}, {"embedding_size": 16, "hidden_size": 32})
    batch = processor.collate([processor.prepare(pairs)[:]])
    optimizer = torch.optim.Adam(model.parameters(), 0.01)
    for _ in range(80):
        optimizer.zero_grad()
        model(**batch).loss.backward()
        optimizer.step()
    own, shuffled = (model.eval()(**batch | {"input_ids": batch["input_ids"].roll(by, 0)}).loss for by in (0, 1))
    assert shuffled > 2 * own


def test_a_word_that_a_corpus_teaches_counts_as_understood():
    stock = describe("ACME", {}), "2024-06-28", dict.fromkeys(FEATURES, 1.0)
    pairs = [Pair(Query(f"And the {word}?", *stock), "", (intent,)) for word, intent in NICKNAMES.items()] * 3
    features = AnswerFeatures.fit(pairs, AnswerSettings(), 100)
    token = features.vocabulary.tokenizer.token_to_id("[support]")
    asked = [features.read(Query(f"And the {word}?", *stock)) for word in ("basement", "pantry")]
    assert [features.choose(question, [token]).intents for question in asked] == [["support"], ["unknown"]]
