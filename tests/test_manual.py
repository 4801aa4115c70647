"""Runs the `console` and `python` blocks of the README and the manual, and compares the output that they show.

A Python block's output is the `text` block straight after it. A line of `...` stands for any lines. `sh` blocks need
outside data, an account or a long training, and so does a block that follows a `<!-- not run: why -->` comment.
"""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from market_nlg.measures.engine import METRICS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(<!-- not run: .*? -->\n+)?```(\w*)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", re.M | re.S)


def assert_shown(output, shown, source):
    lines = [
        r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line.rstrip()) + " *\n" for line in shown.splitlines()
    ]
    assert re.fullmatch("".join(lines) + r"\s*", output), f"{source}\nprinted\n{output}\nbut the page shows\n{shown}"


def run_commands(block):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for command, shown in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
        done = subprocess.run(
            ["bash", "-c", command.replace("scripts/market-nlg", "market-nlg")],  # that script only finds this one
            env=os.environ | {"PATH": path, "PYTHONUNBUFFERED": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=300,
        )
        assert_shown(done.stdout, shown, command)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
@patch.dict(METRICS)  # A page adds a metric, which other tests must not see.
def test_a_pages_examples_print_what_it_shows(page, examples, tmp_path, monkeypatch, capsys):
    (tmp_path / "examples").symlink_to(examples)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "__main__", type(sys)("__main__"))  # so that dill can pickle a block's functions
    names = vars(sys.modules["__main__"])
    for not_run, language, block, shown in BLOCK.findall(page.read_text(encoding="utf-8")):
        if language == "console" and not not_run:
            run_commands(block)
        elif language == "python" and not not_run:
            exec(block, names)
            output = capsys.readouterr().out
            assert_shown(output, shown or "...", block)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.S)
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings], anchor


def test_the_python_reference_is_what_the_docstrings_say():
    reference = runpy.run_path(str(ROOT / "scripts" / "reference.py"))["reference"]()
    assert (ROOT / "docs" / "python.md").read_text(encoding="utf-8") == reference, "run scripts/reference.py"
