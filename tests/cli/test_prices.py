"""`market-nlg prices`, and data faults as they reach a user of the other commands."""

import json
import os
import subprocess
import sys

import pytest

from market_nlg.cli import main

QUIET = "date,open,close,volume\n2024-03-06,100,100,1000\n2024-03-07,100,101,1000\n2024-03-08,100,100,1000\n"
SPLIT = QUIET + "2024-03-11,25.2,25.5,4200\n"
BARS = "time,open,close\n2024-03-07 15:55,100,100\n2024-03-08 09:30,100,102\n2024-03-08 09:35,102,97\n"


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, text, *arguments):
        (tmp_path / "ACME.US.csv").write_text(text, encoding="utf-8")
        status = main([command, str(tmp_path / "ACME.US.csv"), *arguments])
        return status, *capsys.readouterr()

    return run


def test_prices_are_printed_unadjusted_in_six_columns(run):
    text = "Date,Close,Adj Close,Vol.\n03/11/2024,25.5,25.5,1.5M\n03/08/2024,100,25,\n"
    status, output, notes = run("prices", text, "--date-order", "month-first")
    assert (status, output) == (
        0,
        "time,open,high,low,close,volume\n2024-03-08,,,,100.0,\n2024-03-11,,,,25.5,1500000\n",
    )
    assert "splits and dividends shown: 1" in notes


def test_times_with_a_zone_are_printed_in_utc(run):
    output = run("prices", "time;close\n2024-03-08 09:30;1,234\n", "--timezone", "Asia/Tokyo", "--decimal", ",")[1]
    assert output.splitlines()[1] == "2024-03-08T00:30:00+00:00,,,,1.234,"


def test_a_bad_symbol_sets_the_status_and_a_formula_stays_text(run):
    status, output, notes = run("prices", "symbol,date,close\n=1+1,2024-03-08,5\nB,2024-03-08,x\n")
    assert (status, output.splitlines()[1:]) == (2, ["2024-03-08,,,,5.0,,'=1+1"])
    assert "(B): row 3: 'x' under 'close' is not a number" in notes


@pytest.mark.parametrize(
    ("text", "options", "claim", "verdict"),
    [
        (SPLIT, ["--split", "2024-03-11=4:1"], "rises 2 pct", "true"),
        (SPLIT.replace("4200", "90000"), [], "falls 74.5 pct", "true"),
        (BARS, ["--at", "2024-03-08T09:37"], "rises 2 pct", "true"),
        (BARS, ["--at", "2024-03-08T09:37"], "falls 3 pct", "false"),
        (QUIET, [], "closes lower", "true"),
        (QUIET, ["--captured", "2024-03-08T11:00"], "closes lower", "false"),
        ("date;close\n2024-03-07;1,000\n2024-03-08;1,020\n", ["--decimal", ","], "rises to 1.02", "true"),
    ],
)
def test_claims_are_checked_against_the_right_value(run, text, options, claim, verdict):
    output = run("check", text, f"Acme {claim}", "--name", "Acme", "--json", *options)[1]
    assert min(each["verdict"] for each in json.loads(output)["claims"]) == verdict


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SPLIT, "split"),
        ("date,close\n2024-03-01,1\n2024-03-08,2\n2024-03-15,3\n", "weekly"),
        (QUIET + "2024-03-08,100,99,1000\n", "a different close"),
    ],
)
def test_a_fault_is_one_line_and_no_verdict(run, text, cause):
    status, output, error = run("check", text, "Acme falls", "--name", "Acme")
    assert (status, output, len(error.splitlines())) == (2, "", 1)
    assert cause in error


@pytest.mark.parametrize("command", [["prices"], ["comment", "--every-close"]])
def test_a_reader_that_stops_early_is_no_fault(examples, command):
    reading, writing = os.pipe()
    os.close(reading)
    arguments = [sys.executable, "-m", "market_nlg", *command, examples / "prices/acme.csv"]
    done = subprocess.run(arguments, stdout=writing, stderr=subprocess.PIPE, text=True)
    os.close(writing)
    assert (done.returncode, "Error" in done.stderr) == (0, False)
