"""Round trips through the stand-in for the Hub."""

import shutil
from pathlib import Path

import pytest
import torch
from huggingface_hub import HfApi, ModelCard
from loopback_hub import READ_ONLY_TOKEN
from transformers import AutoModel, AutoProcessor, Trainer, TrainingArguments, pipeline

import market_nlg

GUIDED = Path(__file__).parents[1] / "checkpoints" / "format1" / "qa-guided"
QUESTION = "Where is support?"


def holds_no_local_path(repository, *paths):
    return not any(str(path).encode() in content for path in paths for content in repository.files.values())


def test_push_makes_a_private_repository_of_the_models_own_files(hub, cli, published_model, examples, tmp_path):
    folder = Path(shutil.copytree(published_model, tmp_path / published_model.name))
    strays = [".env", "notes.json", "train.py", "training_args.bin", "retrieval.safetensors", "checkpoint-1/x.json"]
    for name in strays:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("secret")
    assert cli("push", folder, "me/own") == (0, f"{hub.url}/me/own\n", "")

    repository = hub.repositories["models/me/own"]
    assert repository.private
    assert repository.files.keys() == {file.name for file in published_model.iterdir()}
    assert holds_no_local_path(repository, tmp_path, examples, "secret")
    assert '"me/own"' in ModelCard.load("me/own").text
    request = "comment", examples / "comments" / "prices", "--symbol", "KITE", "--unchecked", "--json", "--model"
    assert cli(*request, "me/own") == cli(*request, folder)


def test_a_model_on_the_hub_is_fine_tuned_under_its_id_and_read_with_a_given_token(
    hub, cli, examples, tmp_path, monkeypatch
):
    assert cli("push", "market-comment-en", "me/base")[0] == 0
    monkeypatch.delenv("HF_TOKEN")
    with pytest.raises(market_nlg.InputError, match="the Hub did not give"):
        market_nlg.pipeline("market-comment", "me/base")
    assert market_nlg.pipeline("market-comment", "me/base", token=READ_ONLY_TOKEN)(examples / "prices" / "acme.csv")

    monkeypatch.setenv("HF_TOKEN", READ_ONLY_TOKEN)
    options = "--from", "me/base", "--max-steps", 1, "--output", tmp_path
    assert cli("train", "comment", examples / "comments", *options)[0] == 0
    assert "--from me/base " in (tmp_path / "README.md").read_text()


def test_an_edited_card_is_pushed_as_it_is(hub, cli, published_model, tmp_path):
    folder = Path(shutil.copytree(published_model, tmp_path / "model"))
    (folder / "README.md").write_text("Our own words.")
    assert cli("push", folder, "me/edited", "--public")[0] == 0
    repository = hub.repositories["models/me/edited"]
    assert (repository.private, repository.files["README.md"]) == (False, b"Our own words.")


def test_a_pushed_model_loads_by_its_remote_code_where_the_package_is_absent(hub, cli, python):
    assert cli("push", "stock-qa-en", "me/remote")[0] == 0
    script = "import sys; sys.modules['market_nlg'] = None; from transformers import AutoModel"
    script += "; print(AutoModel.from_pretrained('me/remote', trust_remote_code=True).lm_head.bias.tolist())"
    assert python("-c", script) == f"{market_nlg.pipeline('stock-qa').model.lm_head.bias.tolist()}\n"


def test_nothing_goes_to_a_repository_that_is_already_public_unasked(hub, cli):
    HfApi().create_repo("me/open", private=False)
    status, _, notes = cli("push", "market-comment-en", "me/open")
    assert (status, "--public" in notes, hub.repositories["models/me/open"].files) == (2, True, {})
    with pytest.raises(market_nlg.InputError, match="is public"):
        AutoProcessor.from_pretrained(GUIDED).push_to_hub("me/open")
    assert not hub.repositories["models/me/open"].files


def test_a_retrieval_index_is_announced_and_is_published_only_with_consent(hub, cli, caplog, examples):
    status, _, notes = cli("push", GUIDED, "me/index", "--public")
    assert (status, "--share-text" in notes, "models/me/index" in hub.repositories) == (2, True, False)
    assert "holds your training text" in caplog.text
    assert cli("push", GUIDED, "me/index", "--public", "--share-text")[0] == 0
    request = "ask", examples / "prices" / "acme.csv", QUESTION, "--unchecked", "--model"
    assert cli(*request, "me/index") == cli(*request, GUIDED)

    assert cli("push", "stock-qa-en", "me/index", "--public")[0] == 0
    assert "retrieval.safetensors" not in hub.repositories["models/me/index"].files


@pytest.mark.parametrize(
    ("token", "name", "message"),
    [
        ("", "me/refused", "no Hugging Face token"),
        ("stale", "me/refused", "401: the token is not valid"),
        (READ_ONLY_TOKEN, "me/refused", "403: the token has no right to write"),
        ("stale", "not an id", "OWNER/NAME"),
    ],
)
def test_a_missing_token_or_a_refusal_gets_one_line(hub, cli, monkeypatch, token, name, message):
    monkeypatch.setenv("HF_TOKEN", token)
    status, output, notes = cli("push", "market-comment-en", name)
    assert (status, output, notes.count("\n"), message in notes) == (2, "", 1, True)


def test_an_unknown_hub_id_gets_one_line(hub, cli, examples):
    status, output, notes = cli("comment", examples / "prices" / "acme.csv", "--model", "me/nothing")
    assert (status, output, notes.count("\n")) == (2, "", 1)


@pytest.mark.parametrize("route", ["push_to_hub", "save_pretrained"])
def test_a_model_and_its_processor_make_the_round_trip(hub, route, examples, tmp_path):
    name, before = f"me/{route}", market_nlg.pipeline("stock-qa", GUIDED)
    for part in (before.processor, before.model):
        if route == "push_to_hub":
            part.push_to_hub(name)
        else:
            part.save_pretrained(tmp_path, push_to_hub=True, repo_id=name)
    request = {"prices": examples / "prices" / "acme.csv", "question": QUESTION, "unchecked": True}
    assert pipeline("stock-qa", model=name)(**request) == before(**request)
    repository = hub.repositories[f"models/{name}"]
    assert repository.private
    assert {"market_nlg_stock_qa.py", "market_nlg_processor.py"} <= repository.files.keys()
    assert holds_no_local_path(repository, GUIDED)


def test_the_trainer_pushes_what_it_trained(hub, examples, tmp_path):
    start = market_nlg.checkpoint("market-comment-en")
    model, processor = AutoModel.from_pretrained(start), AutoProcessor.from_pretrained(start)
    train = processor.prepare(market_nlg.load_comments(examples / "comments")["test"])
    options = {"max_steps": 4, "save_steps": 2, "use_cpu": True, "push_to_hub": True, "hub_model_id": "me/trained"}
    trainer = Trainer(model, TrainingArguments(str(tmp_path), **options), processor.collate, train, None, processor)
    trainer.train()
    trainer.push_to_hub()
    pushed = pipeline("market-comment", model="me/trained")
    assert torch.equal(pushed.model.lm_head.bias, model.lm_head.bias)
    assert not torch.equal(model.lm_head.bias, AutoModel.from_pretrained(start).lm_head.bias)
    assert pushed(examples / "prices" / "acme.csv")["origin"] == "model"
    assert holds_no_local_path(hub.repositories["models/me/trained"], start, examples)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("README.md", b"---\ntags: [unclosed\n---\nOurs."),
        ("README.md", b"---\n- a list\n---\nOurs."),
        ("README.md", b"\xff\xfeO\x00"),
        ("training.json", b'{"recipe": "grounded"}'),
        ("training.json", b"[1]"),
    ],
)
def test_a_faulty_card_is_refused_before_a_repository_is_made(hub, cli, tmp_path, name, content):
    folder = Path(shutil.copytree(GUIDED, tmp_path / "model"))
    (folder / name).write_bytes(content)
    status, _, notes = cli("push", folder, "me/faulty")
    assert (status, notes.count("\n"), name in notes) == (2, 1, True)
    assert "models/me/faulty" not in hub.repositories


def test_a_pipeline_downloads_into_the_cache_dir_that_it_is_given(hub, cli, tmp_path):
    assert cli("push", GUIDED, "me/cached")[0] == 0
    market_nlg.pipeline("stock-qa", "me/cached", cache_dir=tmp_path / "one")
    market_nlg.pipeline("stock-qa", "me/cached", model_kwargs={"cache_dir": tmp_path / "two"})
    assert {file.relative_to(tmp_path).parts[0] for file in tmp_path.rglob("model.safetensors")} == {"one", "two"}
