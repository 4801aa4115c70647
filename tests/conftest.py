from pathlib import Path

import pytest

import market_nlg
from market_nlg.cli import main

ROOT = Path(__file__).parents[1]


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
