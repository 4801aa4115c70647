import gzip
import json
from itertools import combinations

import pytest

from market_nlg import InputError, generate_stock_qa, load_stock_qa
from market_nlg.corpora.grammar import load_grammar


def rows_of(folder):
    return [json.loads(line) for line in gzip.decompress((folder / "questions.jsonl.gz").read_bytes()).splitlines()]


def test_a_seed_gives_one_corpus_whose_splits_share_no_stock_or_date(tmp_path):
    first, again, other = (
        rows_of(generate_stock_qa(tmp_path / name, pairs=200, simulated=10, seed=seed))
        for name, seed in (("a", 1), ("b", 1), ("c", 2))
    )
    assert first == again != other
    assert {row["origin"] for row in first} == {"model-written and synthetic"}
    for column in ("symbol", "date"):
        parts = [{row[column] for row in first if row["split"] == split} for split in ("train", "validation", "test")]
        assert all(a and b and a.isdisjoint(b) for a, b in combinations(parts, 2))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_phrasings_are_held_out_but_no_intent_is(language):
    train, validation, test = load_grammar(language).phrasings.values()
    assert len(train) > 150
    assert len({intent for phrasing in train for intent in phrasing.intents}) >= 30
    assert {p.pattern for p in train}.isdisjoint(p.pattern for p in validation + test)
    assert {p.intents for p in validation + test} <= {p.intents for p in train}


def test_a_users_own_columns_and_tushare_features_are_read(tmp_path):
    (tmp_path / "questions.csv").write_text(
        "code,day,q,a,close,ma5,ma20,v_ma5,p_change\n"
        "000001,2024-01-02,能买吗,观望,10,9.9,9.5,1200,-4.5\n"
        "000002,2024-01-03,能卖吗,,10,9.9,9.5,1200,1\n",
        encoding="utf-8",
    )
    with pytest.raises(InputError, match="--column YOURS=symbol"):
        load_stock_qa(tmp_path)
    (row,) = load_stock_qa(tmp_path, {"code": "symbol", "day": "date", "q": "question", "a": "answer"})["train"]
    assert (row["symbol"], row["features"]["avg_vol5"], row["features"]["change_rate"]) == ("000001", 1200, -0.045)
