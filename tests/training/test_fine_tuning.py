"""Fine-tuning a bundled model, as a newsroom or an adviser would."""

import json
import re

import pandas as pd
import pytest
import torch
from newsroom import write_corpus
from prices import closes
from transformers import AutoModel, AutoProcessor, Seq2SeqTrainer, Seq2SeqTrainingArguments, Trainer

import market_nlg


def load(name, **config):
    path = market_nlg.checkpoint(name)
    return AutoModel.from_pretrained(path, **config), AutoProcessor.from_pretrained(path)


def trainer(model, processor, train, output, kind=Seq2SeqTrainer, extra=None, **arguments):
    defaults = {"learning_rate": 3e-3, "per_device_train_batch_size": 32, "save_strategy": "no", "use_cpu": True}
    arguments = Seq2SeqTrainingArguments(str(output), disable_tqdm=True, **defaults | arguments)
    return kind(model, arguments, processor.collate, train, processing_class=processor, **extra or {})


def weights(model):
    return torch.nn.utils.parameters_to_vector(model.parameters()).detach()


@pytest.fixture(scope="module")
def newsroom(tmp_path_factory):
    folder = tmp_path_factory.mktemp("newsroom")
    return folder, write_corpus(folder)


def comments(model, folder):
    """On the closes after the training split's."""
    write = market_nlg.pipeline("market-comment", model)
    return write(folder / "prices", symbol="MOSS", every_close=True, since="2024-02-01")


def share(pattern, written):
    return sum(item["origin"] == "model" and bool(re.search(pattern, item["text"])) for item in written) / len(written)


@pytest.mark.parametrize("route", ["command line", "example script"])
def test_a_house_style_is_learnt_saved_and_accepted(route, newsroom, examples, cli, example, tmp_path):
    (folder, moss), lexicon, model = newsroom, examples / "house_style.yaml", tmp_path / "model"
    if route == "command line":
        options = ["--from", "market-comment-en", "--lexicon", lexicon, "--max-steps", 150]
        assert cli("train", "comment", folder, "--output", model, *options)[0] == 0
    else:
        example("fine_tune", folder, lexicon, model)
    written = comments(model, folder)
    assert share("Perks Up|Buckles", written) > 0.7
    assert share("Fern Index", written) > 0.15
    assert share(r"(Two|Three|Six)-Week", written) > 0.02
    for item in written:
        text, known = item["text"], moss[: item["time"][:10]]
        change = known.pct_change().iloc[-1]
        periods = {"Week": "W", "Month": "ME", "Quarter": "QE"}
        moves = [
            change,
            *(
                known.resample(rule).last().pct_change().iloc[-1]
                for name, rule in periods.items()
                if f"the {name}" in text
            ),
        ]
        assert len(text) <= 60
        assert not re.search(r"pct|\d-[Ww]eek| (?!to|in|as|after|for|of|at|on|since|a |the |despite)[a-z]", text)
        assert set(re.findall(r"[\d.]+%", text)) <= {f"{abs(move):.2%}" for move in moves}
        assert ("Buckles" if change > 0 else "Perks Up") not in text

    last = next(item for item in reversed(written) if re.search("Perks Up|Buckles", item["text"]))
    where = ["--symbol", "MOSS", "--at", last["time"]]
    assert cli("comment", folder / "prices", *where, "--model", model)[1] == last["text"] + "\n"
    assert cli("check", folder / "prices", last["text"], *where, "--lexicon", lexicon)[0] == 0
    assert cli("check", folder / "prices", last["text"], *where)[0] == 1


def test_the_fallback_obeys_the_saved_lexicon(newsroom, examples, tmp_path):
    model, processor = load("market-comment-en")
    rows = market_nlg.load_comments(newsroom[0])["test"]
    processor.extend(model, rows, lexicon=examples / "house_style.yaml")
    processor.save_pretrained(tmp_path)
    processor = AutoProcessor.from_pretrained(tmp_path)

    def fallback(name):
        inputs = processor(closes([101, 100, 101, 102, 103, 104.5]), name=name)
        return processor.post_process(torch.zeros(1, 1, dtype=torch.long), inputs)[0]["text"]

    assert fallback("Acme") == "Acme Perks Up 1.46% in Fourth Straight Gain"
    assert fallback("Acme Consolidated Widget Holdings") == "Acme Consolidated Widget Holdings Perks Up 1.46%"


def test_a_pipeline_follows_its_processor_when_that_is_extended(newsroom, examples):
    write, prices = market_nlg.pipeline("market-comment"), closes([101, 100, 101, 102, 103, 104.5])
    assert write(prices, name="Acme")["text"].split()[1].islower()
    rows = market_nlg.load_comments(newsroom[0])["test"]
    write.processor.extend(write.model, rows, lexicon=examples / "house_style.yaml")
    assert write(prices, name="Acme")["text"].split()[1].istitle()


def test_wording_that_the_checker_cannot_read_is_reported_with_its_share(newsroom, caplog):
    rows = market_nlg.load_comments(newsroom[0])["test"].to_list()[:20]
    with pytest.raises(market_nlg.InputError, match=r"cut 100% .* perks' \(20\)"):
        load("market-comment-en")[1].prepare([row | {"text": "Moss 30 perks"} for row in rows])
    signs = newsroom[1].pct_change().reindex([pd.Timestamp(row["time"].date()) for row in rows]).tolist()
    clear = [(row, change) for row, change in zip(rows, signs, strict=True) if abs(change) > 0.003][:8]
    texts = [row | {"text": f"Moss 30 {'gains' if change > 0 else 'falls'} on wobbles"} for row, change in clear]
    load("market-comment-en")[1].prepare(texts)
    # Ten of the 24 characters.
    assert re.search(r"Kept 8 of 8 headlines, and cut 42% .* 'on wobbles' \(8\)", caplog.text)


def test_prepare_and_the_stock_trainer_alone_learn_new_words_and_a_new_source(tmp_path):
    write_corpus(tmp_path, "marches higher", "wilts")
    model, processor = load("market-comment-en")
    assert share("marches|wilts|Fern", comments("market-comment-en", tmp_path)) == 0
    train = processor.prepare(market_nlg.load_comments(tmp_path)["train"])
    run = trainer(model, processor, train, tmp_path / "model", num_train_epochs=8)
    run.train()
    run.save_model()
    written = comments(tmp_path / "model", tmp_path)
    assert share("marches higher|wilts", written) > 0.7
    assert share("Fern Index", written) > 0.15


def test_an_advisers_own_clause_is_learnt_and_filled_in(few_questions, examples, tmp_path):
    model, processor = load("stock-qa-en")
    rows = market_nlg.load_stock_qa(few_questions)["train"].to_list()
    supports = [(row, re.search(r"support (?:is|lies) at ([\d,]+\.\d+)", row["answer"], re.I)) for row in rows]
    own = [
        row | {"question": "Where is the trapdoor?", "answer": f"The trapdoor sits at {found[1]}.", "intents": None}
        for row, found in supports
        if found
    ]
    with pytest.raises(market_nlg.InputError, match="trapdoor"):
        processor.prepare(own)
    lexicon = tmp_path / "lexicon.yaml"
    lexicon.write_text("phrases:\n  - {kind: support, say: the trapdoor sits at <number:support>}\n")
    processor.extend(model, own, lexicon=lexicon)
    run = trainer(model, processor, processor.prepare(own), tmp_path / "model", max_steps=60)
    run.train()
    run.save_model()
    ask = market_nlg.pipeline("stock-qa", tmp_path / "model")
    answer = ask(examples / "prices" / "acme.csv", "Where is the trapdoor?")
    assert (answer["origin"], {claim["verdict"] for claim in answer["claims"]}) == ("model", {"true"})
    assert re.match(r"The trapdoor sits at [\d.]+, as of 28 June 2024\.", answer["text"])


@pytest.fixture(params=["market-comment-en", "stock-qa-en"])
def task(request, examples, few_questions):
    """A bundled model's name, its processor, and a training and a validation set."""
    processor = load(request.param)[1]
    if "qa" in request.param:
        corpus = market_nlg.load_stock_qa(few_questions)
    else:
        corpus = market_nlg.load_comments(examples / "comments")
    return request.param, processor, *map(processor.prepare, (corpus["train"].take(96), corpus["validation"]))


def test_resuming_the_stock_trainer_gives_the_weights_of_an_unbroken_run(task, tmp_path):
    name, processor, train, _ = task
    options = {"kind": Trainer, "max_steps": 9, "save_strategy": "steps", "save_steps": 4}
    whole, resumed = (trainer(load(name)[0], processor, train, tmp_path, **options) for _ in range(2))
    whole.train()
    resumed.train(resume_from_checkpoint=str(tmp_path / "checkpoint-4"))
    assert torch.equal(weights(resumed.model), weights(whole.model))
    assert not torch.equal(weights(whole.model), weights(load(name)[0]))


def test_accumulated_gradients_are_those_of_one_large_batch(task, tmp_path):
    name, processor, train, _ = task

    def step(size):
        model = load(name, dropout=0, **({"word_dropout": 0} if "qa" in name else {}))[0]
        before, sizes = weights(model), {"per_device_train_batch_size": size, "gradient_accumulation_steps": 32 // size}
        plain = {"optim": "sgd", "learning_rate": 1.0, "max_grad_norm": 0, "max_steps": 1}
        trainer(model, processor, train, tmp_path, **sizes, **plain).train()
        return weights(model) - before

    whole = step(32)
    assert (step(8) - whole).norm() < 1e-3 * whole.norm()


def test_bf16_generation_metrics_and_the_best_checkpoint_work_together(task, tmp_path):
    name, processor, train, validation = task
    extra = {"eval_dataset": validation, "compute_metrics": market_nlg.compute_metrics(processor, validation)}
    each = {"eval_strategy": "steps", "save_strategy": "steps", "eval_steps": 1, "save_steps": 1, "max_steps": 3}
    best = {"load_best_model_at_end": True, "metric_for_best_model": "bleu", "per_device_eval_batch_size": 50}
    # A rate that starts at nothing and then wrecks the model, so that the first checkpoint is the best.
    rate = {"learning_rate": 1.0, "warmup_steps": 1, "lr_scheduler_type": "constant_with_warmup"}
    options = each | best | rate | {"bf16": True, "predict_with_generate": True}
    run = trainer(load(name)[0], processor, train, tmp_path, extra=extra, **options)
    run.train()
    history = json.loads((tmp_path / "checkpoint-3" / "trainer_state.json").read_text())["log_history"]
    first, _, last = (entry for entry in history if "eval_bleu" in entry)
    assert first["eval_bleu"] > last["eval_bleu"]
    assert {"eval_claim_precision", "eval_factual_errors"} & first.keys()
    assert torch.equal(weights(run.model), weights(load(name)[0]))
    assert run.evaluate()["eval_bleu"] == first["eval_bleu"]
    with pytest.raises(market_nlg.InputError, match="not passed to compute_metrics"):
        run.predict(train)
