import runpy
import socket
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from loopback_hub import TOKEN, Hub

import market_nlg
from market_nlg.cli import main

ROOT = Path(__file__).parents[1]
HOME = TemporaryDirectory()
HUB = Hub().start(HOME.name)
"""No test reaches the real Hub, the user's token or the user's cache."""


@pytest.fixture
def hub(monkeypatch):
    """The stand-in for the Hub, with a token that may write. Looking up any other host fails the test."""
    look_up, others = socket.getaddrinfo, []

    def loopback_only(host, *arguments, **options):
        if host != "127.0.0.1":
            others.append(host)
            raise OSError(f"{host} is not loopback")
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    monkeypatch.setattr("datasets.config.USE_PARQUET_EXPORT", False)  # that service has a host of its own
    monkeypatch.setenv("HF_TOKEN", TOKEN)
    yield HUB
    assert not others


@pytest.fixture
def python(tmp_path):
    """Runs a fresh Python outside the checkout, and gives its output."""

    def run(*arguments, **options):
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=600, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def examples():
    return ROOT / "examples"


@pytest.fixture(scope="session")
def real_data():
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real data is not part of the repository, and ../shared/data is absent")
    return folder


@pytest.fixture(scope="session")
def comment():
    return market_nlg.pipeline("market-comment")


@pytest.fixture
def example(examples, capsys, monkeypatch):
    """Runs a script of `examples/`, and gives its output."""

    def run(name, *arguments):
        monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
        runpy.run_path(str(examples / f"{name}.py"), run_name="__main__")
        return capsys.readouterr().out

    return run


@pytest.fixture
def cli(capsys):
    """Runs the command line, and gives its status, output and notes."""

    def run(*arguments):
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def published_model(tmp_path_factory, examples):
    """`multi`, briefly trained on the sample corpus."""
    folder = tmp_path_factory.mktemp("multi")
    arguments = ["--output", str(folder), "--recipe", "aoki2018-multi", "--max-steps", "100"]
    assert main(["train", "comment", str(examples / "comments"), *arguments]) == 0
    return folder


@pytest.fixture(scope="session")
def few_questions(tmp_path_factory):
    return market_nlg.generate_stock_qa(tmp_path_factory.mktemp("few") / "questions", pairs=200, simulated=3)
