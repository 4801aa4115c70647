"""The package's layers, as `docs/architecture.md` lists them."""

import ast
from pathlib import Path

import market_nlg

LAYERS = [
    {"errors"},
    {"market", "checkpoint_format", "hub", "checkpoints"},
    {"tokenization"},
    {"measures"},
    {"reading"},
    {"news"},
    {"checking"},
    {"planning"},
    {"writing"},
    {"features"},
    {"papers"},
    {"inference"},
    {"api"},
    {"configuration"},
    {"modeling"},
    {"corpora"},
    {"processing"},
    {"pipelines"},
    {"metrics"},
    {"training"},
    {"registration", "app"},
    {"cli"},
    {"__init__", "__main__"},
]
HEIGHTS = {name: height for height, names in enumerate(LAYERS) for name in names}
SOURCE = Path(market_nlg.__file__).parent


def imports_of(file):
    """The packages that a module imports, at its top or inside a function."""
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("market_nlg."):
            yield node.module.split(".")[1]
        elif isinstance(node, ast.Import):
            yield from (name.name.split(".")[1] for name in node.names if name.name.startswith("market_nlg."))


def test_imports_point_one_way():
    upward = {
        (file.relative_to(SOURCE).as_posix(), imported)
        for file in SOURCE.rglob("*.py")
        for own in [file.relative_to(SOURCE).parts[0].removesuffix(".py")]
        for imported in imports_of(file)
        if imported != own and HEIGHTS[imported] >= HEIGHTS[own]
    }
    # A checkpoint with no export can only run on torch, which is then imported.
    assert upward == {("api/models.py", "modeling"), ("api/models.py", "pipelines")}


def test_the_public_calls_import_neither_torch_nor_transformers(python, examples):
    code = f"""
import sys, market_nlg
prices = market_nlg.open_prices({str(examples / "prices" / "acme.csv")!r}, name="Acme")
market_nlg.comment(prices), market_nlg.ask(prices, "How has it done this year?"), market_nlg.report(prices)
market_nlg.check("Acme rose 2%", prices), market_nlg.correct("Acme rose 2%", prices), market_nlg.facts(prices)
market_nlg.truth_reward(prices)([""], ["Acme rose 2%"])
print(sorted({{"torch", "transformers"}} & sys.modules.keys()))
"""
    assert python("-c", code) == "[]\n"
