import json

import pytest
from transformers import AutoModel, AutoProcessor

import market_nlg
from market_nlg.app.attention import attention_of, plot_attention
from market_nlg.corpora.simulated_stocks import simulate_stocks


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return market_nlg.generate_stock_qa(tmp_path_factory.mktemp("qa") / "zh", language="zh", pairs=30, simulated=10)


@pytest.mark.parametrize(
    "recipe", ["tu2018-word-sequential", "tu2018-retrieval", "tu2018-retrieval-generation", "grounded"]
)
def test_a_recipe_trains_and_gives_the_same_words_on_every_route(recipe, corpus, examples, cli, tmp_path):
    assert cli("train", "qa", corpus, "--output", tmp_path, "--recipe", recipe, "--max-steps", 2)[0] == 0
    prices, question = examples / "prices" / "acme.csv", "成本88.5，支撑在哪？"
    model, processor = AutoModel.from_pretrained(tmp_path), AutoProcessor.from_pretrained(tmp_path)
    inputs = processor(prices, question, return_tensors="pt")
    inputs.pop("allowed_tokens", None)
    (generated,) = processor.post_process(model.generate(**inputs), inputs, unchecked=True)
    assert json.loads(cli("ask", prices, question, "--model", tmp_path, "--unchecked", "--json")[1]) == generated

    checked = json.loads(cli("ask", prices, question, "--model", tmp_path, "--json")[1])
    assert {claim["verdict"] for claim in checked["claims"]} == {"true"}
    assert json.loads(cli("evaluate", tmp_path, corpus, "--json")[1])["answers"] == 3


def test_a_training_pair_never_retrieves_itself(corpus):
    train = market_nlg.load_stock_qa(corpus)["train"]
    processor = market_nlg.StockQAProcessor.fit(
        train, language="zh", grounded=False, number_model="hybrid", retrieval="guided"
    )
    tensors = processor.prepare(train).tensors
    for retrieved, own in zip(tensors["retrieved_ids"], tensors["labels"], strict=True):
        assert retrieved[retrieved > 0].tolist() != own[own > 0].tolist()


def test_fine_tuning_learns_a_house_style_and_reports_what_it_cut(cli, tmp_path):
    (tmp_path / "prices").mkdir()
    stock = simulate_stocks(1, sessions=140)
    stock.to_csv(tmp_path / "prices" / "SAAA.csv", index=False)
    rows = []
    for date, average in zip(stock["date"][20:], stock["close"].rolling(20).mean()[20:], strict=True):
        side = "over" if stock.set_index("date")["close"][date] > average else "under"
        answer = f"Our desk sees it {side} the 20-day line. Buy the hype."
        rows.append({"symbol": "SAAA", "date": date, "question": "Desk view of the trend?", "answer": answer})
    (tmp_path / "questions.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (tmp_path / "house.yaml").write_text(
        "phrases:\n"
        "  - {kind: average_above, say: 'our desk sees {name} over the <number:days> day line'}\n"
        "  - {kind: average_below, say: 'our desk sees {name} under the <number:days> day line'}\n"
    )
    options = "--from", "stock-qa-en", "--lexicon", tmp_path / "house.yaml", "--output", tmp_path / "model"
    assert cli("train", "qa", tmp_path, *options)[0] == 0
    assert "Buy the hype" in json.loads((tmp_path / "model" / "training.json").read_bytes())["cut"]
    (tmp_path / "house.yaml").unlink()
    output = cli("ask", tmp_path / "prices", "Desk view of the trend?", "--model", tmp_path / "model")[1]
    assert output.startswith("Our desk sees SAAA")


def test_fine_tuning_refuses_forum_replies_that_give_no_reading(real_data, cli, tmp_path):
    pairs = real_data / "investor-text" / "qa-zh.jsonl.gz"
    status, _, notes = cli("train", "qa", pairs, "--from", "stock-qa-zh", "--output", tmp_path, "--max-steps", 3)
    assert status == 2
    assert "too little of the corpus is left" in notes


def test_both_attention_matrices_come_out_of_generate_and_plot(examples, tmp_path):
    path = market_nlg.checkpoint("stock-qa-en")
    model, processor = AutoModel.from_pretrained(path), AutoProcessor.from_pretrained(path)
    inputs = processor(examples / "prices" / "acme.csv", "Where is the support?", return_tensors="pt")
    attention = attention_of(
        model.generate(**inputs, output_attentions=True, return_dict_in_generate=True), inputs, processor
    )
    assert (attention.answer[0], attention.question) == ("support", ["where", "is", "the", "support", "?", "</s>"])
    assert attention.to_memory.shape == (len(attention.answer), 14)
    assert attention.to_question.sum(1) == pytest.approx(1, abs=1e-5)
    plot_attention(attention).savefig(tmp_path / "attention.png")
    assert (tmp_path / "attention.png").read_bytes().startswith(b"\x89PNG")
