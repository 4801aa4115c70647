import pytest
from prices import closes

import market_nlg
from market_nlg.corpora.comments import clean


@pytest.mark.parametrize(
    ("raw", "cleaned"),
    [
        ("CORRECTED - REFILE-US STOCKS SNAPSHOT -  Acme rises", "Acme rises"),
        ("UPDATE 2-S&P; 500 up on M&amp;A", "S&P 500 up on M&A"),
        ("AIG-led rally lifts FTSE-100", "AIG-led rally lifts FTSE-100"),
    ],
)
def test_wire_prefixes_go_and_hyphenated_names_stay(raw, cleaned):
    assert clean(raw) == cleaned


@pytest.fixture
def corpus(tmp_path):
    def load(text):
        (tmp_path / "prices").mkdir(exist_ok=True)
        closes(range(100, 115)).to_csv(tmp_path / "prices" / "ACME.US.csv", index=False)
        (tmp_path / "comments.csv").write_text(text)
        return market_nlg.load_comments(tmp_path)

    return load


def test_dropped_rows_are_counted_by_cause(corpus):
    rows = [
        "2024-06-28,ACME.US,Up",
        "2024-06-28,ACME.US,RPT-Up",
        "2024-06-28,X,Up",
        "2020-01-02,ACME.US,Up",
        "2024-06-27,ACME.US,",
    ]
    train = corpus("\n".join(["time,symbol,text", *rows]))["train"]
    assert train.info.description == (
        "comments.csv: kept 1 rows and dropped 4 (1 repeated, 1 of a symbol with no prices, "
        "1 with no price, or no previous close, at their time, 1 with no text)"
    )
    assert train[0]["time"].isoformat() == "2024-06-28T20:00:00+00:00"


def test_without_a_split_column_the_latest_rows_are_held_out(corpus):
    loaded = corpus("time,text\n" + "".join(f"2024-06-28 16:{minute:02},{minute}\n" for minute in range(19, -1, -1)))
    assert (len(loaded["train"]), loaded["validation"]["text"], loaded["test"]["text"]) == (
        16,
        ["17", "16"],
        ["19", "18"],
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("time,symbol,headline\n2024-06-28,ACME.US,Up", "no 'text' column"),
        ("time,text,split\n2024-06-28,Up,holdout", "row 2 has the split 'holdout'"),
        ("time,text\n2020-06-26,Up", "kept 0 rows"),
    ],
)
def test_a_corpus_that_cannot_be_used_says_why(corpus, text, cause):
    with pytest.raises(market_nlg.InputError, match=cause):
        corpus(text)


def test_a_whole_report_gives_its_first_line_as_the_headline(corpus):
    rows = ['2024-06-27,ACME.US,"# Acme up\n\nIt rose."', f'2024-06-28,ACME.US,"Acme gains\n{"It rose. " * 80}"']
    splits = corpus("\n".join(["time,symbol,text", *rows]))
    assert [text for split in splits.values() for text in split["text"]] == ["Acme up", "Acme gains"]
