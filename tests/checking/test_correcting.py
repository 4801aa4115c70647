"""`correct`, `check --fix`, and what the command prints."""

import pytest
from prices import closes

import market_nlg

# Friday 2024-06-28 rose 25.50 points, or 2.04%, to 1,275.50. The week rose 6.29%.
PRICES = closes([1200.0] * 5 + [1210, 1220, 1230, 1250, 1275.5], volume=[2_345_678] * 10)


def corrected(text):
    return market_nlg.correct(text, PRICES, name="Acme", kind="index")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Acme rose 3.1% to **1,300.25**.\r\n", "Acme rose 2.0% to **1,275.50**.\r\n"),
        ("Acme FELL 12.25 points, or 1.00 pct, to 1200.1", "Acme ROSE 25.50 points, or 2.04 pct, to 1275.5"),
        ("Acme is down 2.0%", "Acme is up 2.0%"),
        ("For the week, Acme lost 1.5 percent.", "For the week, Acme gained 6.3 percent."),
        ("| Name | Change |\n|--|--|\n| Acme | -1.00% |", "| Name | Change |\n|--|--|\n| Acme | +2.04% |"),
        ("Volume: 9.1M. The 5-day SMA is 999.", "Volume: 2.3M. The 5-day SMA is 1,237."),
        ("Acme rose over 50 points", "Acme rose over 20 points"),
        ("Acme rose for a 2nd day", "Acme rose for a 5th day"),
        ("Acme收跌1.20%，报１４１０点", "Acme收涨2.04%，报１２７６点"),
        ("Acmeは前日比10円05銭安の1100円20銭", "Acmeは前日比25円50銭高の1275円50銭"),
    ],
)
def test_a_false_figure_is_replaced_in_its_own_format(text, expected):
    result = corrected(text)
    assert result["text"] == expected
    assert "false" not in [claim["verdict"] for claim in result["claims"]]


def test_the_changes_say_what_was_replaced_and_where():
    changes = corrected("Acme rose.\nIt closed at 1,200.25.")["changes"]
    assert changes == [{"line": 2, "start": 24, "end": 32, "old": "1,200.25", "new": "1,275.50"}]


@pytest.mark.parametrize("text", ["Acme fell", "Acme fell below 1,000", "Acme rose 9% during the war", "Sell at 900."])
def test_what_cannot_be_mended_safely_is_left(text):
    assert (corrected(text)["text"], corrected(text)["changes"]) == (text, [])


@pytest.fixture
def check(cli, tmp_path):
    PRICES.to_csv(tmp_path / "acme.csv", index=False)

    def run(text, *options, encoding="utf-8"):
        (tmp_path / "note.md").write_bytes(text.encode(encoding))
        return cli("check", tmp_path / "acme.csv", "--file", tmp_path / "note.md", *options)

    return run


def test_the_listing_leads_with_the_date_and_leaves_out_prose(check):
    text = "# Weekly note\n\nAcme rose 3% on hopes of a deal."
    heading, *rows = check(text, encoding="utf-16")[1].splitlines()
    assert heading.startswith("Prices as of 2024-06-28")
    assert "1 true, 1 false, 0 unverifiable" in heading
    assert [row.split()[:2] for row in rows] == [["3:", "true"], ["3:", "false"]]
    assert "on hopes of a deal" in check(text, "--all")[1]


@pytest.mark.parametrize(
    ("text", "status"),
    [("Acme rose 2% on hopes. Sales grew 9%. The Dow fell 1%.", 0), ("Acme fell.", 1), ("Acme rose 2% in the war.", 1)],
)
def test_fail_on_figures_ignores_prose_and_other_subjects(check, text, status):
    assert check(text, "--fail-on", "figures")[0] == status


def test_fix_prints_the_text_and_lists_what_is_left(check):
    status, output, notes = check("Acme rose 3%.\nAcme fell.\n", "--fix")
    assert (status, output) == (1, "Acme rose 2%.\nAcme fell.\n")
    assert notes.splitlines()[0] == "line 1: 3 -> 2"
    assert notes.splitlines()[-1].split()[:2] == ["2:", "false"]


def test_a_file_that_is_not_text_is_refused(check):
    status, _, error = check("Acme 涨", encoding="gbk")
    assert (status, "UTF-8" in error) == (2, True)
