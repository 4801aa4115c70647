"""`comment`, `check` and `evaluate`."""

import io
import json
import os
import subprocess
import sys

import pandas as pd
import pytest
from prices import closes


@pytest.fixture
def acme(tmp_path):
    closes([100, 101, 103.02]).to_csv(tmp_path / "acme.csv", index=False)
    return tmp_path / "acme.csv"


def test_a_comment_needs_no_torch_and_is_the_pipelines(acme, comment):
    code = "import sys; from market_nlg.cli import main; main(sys.argv[1:]); assert 'torch' not in sys.modules"
    done = subprocess.run(
        [sys.executable, "-c", code, "comment", acme, "--name", "Acme", "--json"], capture_output=True, check=True
    )
    written = json.loads(done.stdout)
    assert written == comment(acme, name="Acme")
    assert list(written) == ["time", "symbol", "text", "origin", "claims"]
    assert "2.0 pct" in written["text"]


def test_output_is_utf_8_whatever_the_locale(acme):
    command = [sys.executable, "-m", "market_nlg", "comment", acme, "--language", "zh"]
    done = subprocess.run(command, capture_output=True, check=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert "2.00%" in done.stdout.decode()
    assert not done.stdout.isascii()


def test_every_close_prints_a_line_for_each_session(cli, acme):
    status, output, _ = cli("comment", acme, "--every-close")
    assert (status, [line.split("\t")[0] for line in output.splitlines()]) == (0, ["2024-06-27", "2024-06-28"])


def test_one_bad_symbol_of_a_watchlist_sets_the_status_and_stops_no_other(cli, tmp_path):
    series = {"GOOD": [10, 11], "ZERO": [10, 0], "SPLIT": [100, 25], "NEW": [10], "FINE": [10, 9]}
    pd.concat([closes(values, symbol=symbol) for symbol, values in series.items()]).to_csv(
        tmp_path / "all.csv", index=False
    )
    status, output, notes = cli("comment", tmp_path / "all.csv", "--json")
    assert status == 2
    assert sorted(json.loads(line)["symbol"] for line in output.splitlines()) == ["FINE", "GOOD"]
    assert [sum(symbol in line for line in notes.splitlines()) for symbol in ("ZERO", "SPLIT", "NEW")] == [1, 1, 1]
    assert "--split 2024-06-28=4:1" in notes


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.csv"], "missing.csv"),
        (["{prices}", "--symbol", "NOPE"], "unknown symbol 'NOPE'"),
        (["{prices}", "--symbol", "KITE", "--at", "2001-01-05"], "before the data"),
        (["{prices}", "--symbol", "KITE", "--at", "2022-01-04"], "too little history"),
        (
            ["{prices}", "--symbol", "KITE", "--at", "2022-01-07", "--model", "{model}", "--unchecked"],
            "too little history",
        ),
        (["{acme}", "--model", "{model}"], "unknown symbol 'acme'"),
        (["{acme}", "--model", "no-such-model"], "no such folder"),
        (["{acme}", "--language", "xx"], "unsupported language"),
        (["{acme}", "--since", "2024-01-01"], "--every-close"),
        (["{acme}", "--source", "yen.csv"], "SYMBOL=FILE"),
        (["{acme}", "--colour"], "--colour"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(cli, examples, acme, published_model, arguments, cause):
    places = {"prices": examples / "comments" / "prices", "acme": acme, "model": published_model}
    status, output, notes = cli("comment", *(argument.format(**places) for argument in arguments))
    assert (status, output, notes.count("\n")) == (2, "", 1)
    assert cause in notes


def test_a_published_model_is_checked_unless_asked_otherwise(cli, examples, published_model):
    def verdicts(*options):
        arguments = ["--symbol", "KITE", "--every-close", "--since", "2024-05-01", "--model", published_model, "--json"]
        lines = cli("comment", examples / "comments" / "prices", *arguments, *options)[1].splitlines()
        return {claim["verdict"] for line in lines for claim in json.loads(line)["claims"]}

    assert verdicts() == {"true"}
    assert verdicts("--unchecked") - {"true"}


@pytest.mark.parametrize(
    ("text", "options", "status"),
    [
        ("Acme rises 2 pct", [], 0),
        ("Acme rises 3 pct", ["--fail-on", "false"], 1),
        ("Acme rises on news", [], 1),
        ("Acme rises on news", ["--fail-on", "false"], 0),
        ("", [], 2),
    ],
)
def test_the_status_of_a_check(cli, acme, text, options, status):
    assert cli("check", acme, text, *options)[0] == status


def test_a_check_shows_the_right_value_for_text_from_standard_input(cli, acme, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("\ufeffAcme falls\r\n"))
    assert cli("check", acme, "-")[1].splitlines()[-1].split()[1:] == [
        "false",
        "direction",
        "acme",
        "falls",
        "+2.00",
        "pct",
    ]


def test_predictions_are_scored_with_intervals(cli, examples, tmp_path):
    rows = pd.read_csv(examples / "comments" / "comments.csv")
    test = rows[len(rows) * 9 // 10 :]
    test.to_csv(tmp_path / "own.csv.zip", index=False)
    (tmp_path / "up.txt").write_text("Kite 50 rises\n" * len(test))
    own, up = (
        json.loads(cli("evaluate", "--predictions", tmp_path / name, examples / "comments", "--json")[1])
        for name in ("own.csv.zip", "up.txt")
    )
    close = pd.read_csv(examples / "comments" / "prices" / "KITE.daily.csv")["close"]
    rose = (close.diff()[-len(test) :] > 0).mean()
    assert own["bleu"] == pytest.approx(100)
    assert (up["claim_precision"], up["wrong_direction"]) == pytest.approx((rose, 1 - rose))
    assert up["intervals"]["claim_precision"][0] < rose < up["intervals"]["claim_precision"][1]

    (tmp_path / "up.txt").write_text("Kite 50 rises\n")
    assert "has 1 predictions" in cli("evaluate", "--predictions", tmp_path / "up.txt", examples / "comments")[2]


def test_each_recipe_is_evaluated_as_published(cli, examples, published_model):
    grounded, published = (
        json.loads(cli("evaluate", model, examples / "comments", "--json")[1])
        for model in ("market-comment-en", published_model)
    )
    assert grounded["claim_precision"] == 1 > published["claim_precision"]
