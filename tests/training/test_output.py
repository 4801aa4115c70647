"""`train` removes and replaces only what it made, and a fault of the machine's gets one line."""

import json
import os
import resource
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from transformers import Seq2SeqTrainer

import market_nlg
from market_nlg.inference.checkpoint import Checkpoint
from market_nlg.training.output import check_output, claim

TINY = Path(__file__).parents[1] / "checkpoints" / "format1" / "comment-multi"


@pytest.fixture(scope="module")
def corpus(tmp_path_factory, examples):
    folder = Path(shutil.copytree(examples / "comments", tmp_path_factory.mktemp("corpus") / "comments"))
    lines = (folder / "comments.csv").read_text().splitlines(keepends=True)
    (folder / "comments.csv").write_text("".join(lines[:30]))
    return folder


@pytest.fixture
def command(corpus, tmp_path):
    return ["train", "comment", corpus, "--from", TINY, "--max-steps", 1, "--output", tmp_path / "out"]


@pytest.fixture
def output(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def contents(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def write(file, text="mine"):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


@pytest.mark.parametrize("overwrite", [[], ["--overwrite"]])
@pytest.mark.parametrize(
    "name",
    ["tokenizer.json", "config.json", "step.onnx", "market_nlg_mine.py", "unfinished", "unfinished/checkpoint-5/a.txt"],
)
def test_a_users_file_that_is_in_the_way_is_named_and_kept(cli, command, output, name, overwrite):
    write(output / name, json.dumps({"model_type": "bert"}))
    before = contents(output)
    status, _, notes = cli(*command, *overwrite)
    assert (status, notes.count("\n"), name.split("/")[0] in notes) == (2, 1, True)
    assert contents(output) == before


def test_files_that_a_user_adds_beside_a_run_or_inside_it_are_kept(cli, command, output, monkeypatch):
    write(output / "notes.txt")
    step = Seq2SeqTrainer.training_step
    monkeypatch.setattr(
        Seq2SeqTrainer, "training_step", lambda *arguments: write(output / "unfinished" / "a.txt") or step(*arguments)
    )
    assert cli(*command)[0] == 0
    assert (output / "notes.txt").read_text() == (output / "unfinished" / "a.txt").read_text() == "mine"
    assert Checkpoint(output).network()


def test_a_model_that_appears_during_a_run_is_not_replaced_unasked(cli, command, output, monkeypatch):
    step = Seq2SeqTrainer.training_step

    def interfering(*arguments):
        shutil.copytree(TINY, output, dirs_exist_ok=True)
        return step(*arguments)

    monkeypatch.setattr(Seq2SeqTrainer, "training_step", interfering)
    status, _, notes = cli(*command)
    assert (status, "--overwrite" in notes) == (2, True)
    assert contents(TINY).items() <= contents(output).items()


def test_a_second_run_in_one_folder_is_refused_and_disturbs_nothing(cli, command, output):
    with claim(output, overwrite=False):
        write(output / "unfinished" / "checkpoint-1" / "weights")
        status, _, notes = cli(*command)
        assert (status, notes.count("\n"), "another run" in notes) == (2, 1, True)
        assert (output / "unfinished" / "checkpoint-1" / "weights").exists()
    assert not list(output.iterdir())


def test_a_run_that_is_killed_as_it_moves_its_files_in_can_be_repeated(cli, command, output, monkeypatch):
    replace = Path.replace

    def killed_at_the_config(file, target):
        if Path(target) == output / "config.json":
            raise OSError("killed")
        return replace(file, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", killed_at_the_config)
        assert cli(*command)[0] == 2
    assert (output / "tokenizer.json").exists()
    check_output(output, overwrite=False)
    assert cli(*command)[0] == 0
    assert not (output / "unfinished").exists()


@pytest.mark.parametrize("largest", [0, 5_000, 70_000], ids=["the record", "the weights", "the optimizer"])
def test_a_full_disk_gets_one_line_and_the_run_can_be_repeated(cli, command, output, largest):
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (largest, limits[1]))
    try:
        status, _, notes = cli(*command)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert status == 2
    assert notes.splitlines()[-1].startswith(f"market-nlg: No space left for {output}")
    assert cli(*command)[0] == 0


def test_a_failed_export_leaves_a_model_that_runs(cli, command, output, corpus, monkeypatch, caplog):
    def failing(folder):
        (folder / "encoder.onnx").write_text("half")
        raise RuntimeError("an operator is\nunknown")

    monkeypatch.setattr("market_nlg.training.export.export", failing)
    assert cli(*command)[0] == 0
    assert "runs on torch, which is slower to start: an operator is unknown" in caplog.text
    assert not list(output.glob("*.onnx"))
    assert market_nlg.comment(corpus / "prices", symbol="KITE", model=output)["text"]


def test_only_the_command_tunes_the_allocator(cli, command, corpus, tmp_path, monkeypatch):
    from market_nlg.training.comments import train_comments

    calls = []
    monkeypatch.setattr("market_nlg.modeling.allocator.keep_freed_memory", lambda: calls.append(1))
    train_comments(corpus, tmp_path / "library", start_from=TINY, max_steps=1)
    assert not calls
    assert cli(*command)[0] == 0
    assert calls


def test_training_needs_no_home(command, output, tmp_path):
    write(tmp_path / "a file")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "XDG_"))}
    done = subprocess.run(
        [sys.executable, "-m", "market_nlg", *map(str, command)],
        env=kept | {"HOME": str(tmp_path / "a file" / "home"), "HF_HUB_OFFLINE": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert "Warning" not in done.stderr
    assert Checkpoint(output).network()
