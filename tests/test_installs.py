"""A wheel and a git install run outside the checkout. They borrow this environment's dependencies."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PIP = "-m", "pip", "--disable-pip-version-check", "--quiet"
OFFLINE = "--no-deps", "--no-index", "--no-build-isolation"


def git(*arguments, cwd):
    return subprocess.run(["git", *arguments], cwd=cwd, capture_output=True, text=True, check=True).stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository of the working tree as it would be committed, so that no build touches the checkout."""
    if not (ROOT / ".git").exists():
        pytest.skip("this is no git checkout")
    folder = tmp_path_factory.mktemp("source")
    for name in git("ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, folder / name)
    git("init", cwd=folder)
    git("add", ".", cwd=folder)
    author = "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"
    git(*author, "commit", "--no-verify", "--message", "Everything", cwd=folder)
    return folder


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_install_does_all_four_jobs_without_the_checkout(route, source, python, examples, tmp_path):
    package, site = f"git+{source.as_uri()}", tmp_path / "site"
    if route == "wheel":
        python(*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, source)
        (package,) = tmp_path.glob("*.whl")
    python(*PIP, "install", *OFFLINE, "--no-compile", "--target", site, package)

    def files(folder):
        return {file.relative_to(folder) for file in (folder / "market_nlg").rglob("*") if file.is_file()}

    assert files(site) == files(source / "src")
    installed = {"env": os.environ | {"PYTHONPATH": str(site)}}
    assert python("-c", "import market_nlg; print(market_nlg.__file__)", **installed).startswith(str(site))
    prices = shutil.copy(examples / "prices" / "acme.csv", tmp_path)
    jobs = {"comment": [], "ask": ["Where is support?"], "report": [], "check": ["The stock is up 16% this year."]}
    for job, arguments in jobs.items():
        result = json.loads(python(site / "bin" / "market-nlg", job, prices, *arguments, "--json", **installed))
        assert {claim["verdict"] for claim in result["claims"]} == {"true"}
        assert job not in ("comment", "ask") or result["origin"] == "model"
