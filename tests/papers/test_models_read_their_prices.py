"""A model that ignores its prices still lowers its loss, so each recipe is tried on prices of the wrong rows."""

import random

import numpy as np
import pandas as pd
import pytest
import torch

import market_nlg
from market_nlg.features.answer_queries import Pair, Query
from market_nlg.market.symbols import describe
from market_nlg.papers.stock_features import FEATURES, VOLUMES
from market_nlg.training import answers, comments

SMALL = {"embedding_size": 16, "hidden_size": 32, "encoder_size": 8, "memory_size": 32}
SMALL |= {"character_embedding_size": 16, "character_encoder_size": 32, "character_decoder_size": 32}


def own_and_shuffled_loss(model, processor, train, held_out, prices, steps, rate):
    optimizer = torch.optim.Adam(model.parameters(), rate, fused=True)
    for _ in range(steps):
        optimizer.zero_grad()
        model(**processor.collate([train[torch.randint(len(train), (32,))]])).loss.backward()
        optimizer.step()
    batch, order = processor.collate([held_out[:]]), torch.randperm(len(held_out))
    shuffled = batch | {name: batch[name][order] for name in prices if name in batch}
    with torch.no_grad():
        return model.eval()(**batch).loss.item(), model(**shuffled).loss.item()


def copy_pairs(count, seed):
    """Each answer is a volume of one digit, which a small model learns to copy within seconds."""
    chance, pairs = random.Random(seed), []
    for row in range(count):
        volume = chance.randint(1, 9)
        features = dict.fromkeys(FEATURES, 1.0) | dict.fromkeys(VOLUMES, volume)
        pairs.append(Pair(Query("成交量多少？", describe("ACME", {}), str(row), features), f"成交{volume}"))
    return pairs


@pytest.fixture(scope="module")
def headlines(tmp_path_factory):
    """Each headline is the day's direction."""
    folder, dates = tmp_path_factory.mktemp("directions"), pd.bdate_range("2020-01-01", periods=300)
    moves = np.random.default_rng(0).choice([-9, 9], len(dates))
    (folder / "prices").mkdir()
    (folder / "prices" / "symbols.csv").write_text("symbol,name,kind,calendar\nKITE,Kite,index,24/5\n")
    pd.DataFrame({"date": dates, "close": 1000 + moves.cumsum()}).to_csv(folder / "prices" / "KITE.csv", index=False)
    rows = pd.DataFrame({"time": dates, "symbol": "KITE", "text": np.where(moves > 0, "Kite rises", "Kite falls")})
    rows[10:].to_csv(folder / "comments.csv", index=False)
    return market_nlg.load_comments(folder)


@pytest.mark.parametrize(
    "name", [name for name, recipe in answers.RECIPES.items() if "tu2018" in name and recipe.retrieval != "only"]
)
def test_an_answering_recipes_loss_rises_when_the_features_are_shuffled(name):
    torch.manual_seed(0)
    recipe, train = answers.RECIPES[name], copy_pairs(300, 0)
    model, processor = recipe.build(train, "zh", {}, SMALL)
    splits = processor.prepare(train), processor.prepare(copy_pairs(100, 1))
    own, shuffled = own_and_shuffled_loss(model, processor, *splits, ["features"], 100, recipe.schedule.learning_rate)
    assert shuffled > 2 * own


def test_retrieval_follows_the_features():
    def pair(opening, answer):
        features = dict.fromkeys(FEATURES, 10.0) | {"open": opening}
        return Pair(Query("How is it?", describe("ACME", {}), answer, features), answer)

    _, processor = answers.RECIPES["tu2018-retrieval"].build([pair(11, "Strong"), pair(9, "Weak")], "en", {}, {})
    retrieved = processor.features.arrays([pair(9.2, "").query, pair(10.7, "").query])["retrieved_ids"]
    assert [processor.features.vocabulary.decode(row) for row in retrieved.tolist()] == ["Weak", "Strong"]


@pytest.mark.parametrize("name", comments.RECIPES)
def test_a_comment_recipes_loss_rises_when_the_prices_are_shuffled(name, headlines):
    torch.manual_seed(0)
    recipe = comments.RECIPES[name]
    sources = ["KITE"] if recipe.all_sources else []
    processor = market_nlg.MarketCommentProcessor.fit(headlines["train"], grounded=recipe.grounded, sources=sources)
    splits = processor.prepare(headlines["train"]), processor.prepare(headlines["validation"], validation=True)
    model = market_nlg.MarketCommentModel(
        market_nlg.MarketCommentConfig(**processor.model_sizes(), **recipe.config | {"hidden_size": 64})
    )
    prices = ["short_window", "long_window", "facts"]
    own, shuffled = own_and_shuffled_loss(model, processor, *splits, prices, 250, recipe.schedule.learning_rate)
    assert shuffled > 2 * own
