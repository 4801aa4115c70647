import pandas as pd
import pytest
import torch

import market_nlg


def corpus_of(folder, subjects):
    """Every series has the same prices, so nothing but the `subject` input tells them apart."""
    dates = pd.bdate_range("2020-01-01", periods=40)
    (folder / "prices").mkdir()
    (folder / "prices" / "symbols.csv").write_text("symbol,kind,calendar\nONE,index,24/5\nTWO,index,24/5\n")
    for symbol in ("ONE", "TWO"):
        pd.DataFrame({"date": dates, "close": range(100, 140)}).to_csv(folder / "prices" / f"{symbol}.csv", index=False)
    rows = [{"time": date, "symbol": symbol, "text": f"{symbol} rises"} for date in dates[10:] for symbol in subjects]
    pd.DataFrame(rows).to_csv(folder / "comments.csv", index=False)
    return market_nlg.load_comments(folder)


def test_a_model_of_several_subjects_names_the_right_one(tmp_path):
    torch.manual_seed(0)
    corpus = corpus_of(tmp_path, ["ONE", "TWO"])
    processor = market_nlg.MarketCommentProcessor.fit(corpus["train"], grounded=False)
    model = market_nlg.MarketCommentModel(market_nlg.MarketCommentConfig(**processor.model_sizes(), hidden_size=32))
    batch, optimizer = processor.prepare(corpus["train"])[:], torch.optim.Adam(model.parameters(), 0.01)
    for _ in range(80):
        optimizer.zero_grad()
        model(**batch).loss.backward()
        optimizer.step()
    for symbol in ("ONE", "TWO"):
        inputs = processor(tmp_path / "prices", symbol=symbol, return_tensors="pt")
        (comment,) = processor.post_process(model.eval().generate(**inputs, max_new_tokens=5), inputs, unchecked=True)
        assert comment["text"] == f"{symbol} rises"
    with pytest.raises(ValueError, match="`subject` input"):
        model(**batch | {"subject": None})


def test_a_corpus_of_one_subject_gets_the_papers_own_model(tmp_path):
    corpus = corpus_of(tmp_path, ["ONE"])
    processor = market_nlg.MarketCommentProcessor.fit(corpus["train"], grounded=False)
    assert processor.model_sizes()["num_subjects"] == 0
    assert "subject" not in processor.prepare(corpus["train"]).tensors
