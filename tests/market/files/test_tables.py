import io

import pandas as pd
import pytest

from market_nlg.errors import InputError
from market_nlg.market.files.tables import read_lines, read_table

ROWS = [{"symbol": "000001", "text": 'Up, "a lot"; <NUM> {x}'}, {"symbol": "NA", "text": "Flat"}]
FRAME = pd.DataFrame(ROWS).rename(columns={"symbol": " Symbol", "text": "TEXT"})


def sheet():
    FRAME.to_excel(file := io.BytesIO(), index=False, startrow=1)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", FRAME.to_csv().encode("utf-8-sig")),
        ("b.csv", ("My list\nSaved;2024-03-28\n\n" + FRAME.to_csv(sep=";", index=False) + ";\n\n").encode()),
        ("c.txt", FRAME.to_csv(sep="\t", index=False, lineterminator="\r\n").encode("utf-16")),
        ("d.jsonl", FRAME.to_json(orient="records", lines=True).encode()),
        ("e.parquet", FRAME.to_parquet()),
        ("f.xlsx", sheet()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_cell_is_text_however_the_table_was_saved(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert read_table(tmp_path / name).to_dict("records") == ROWS


def test_rows_keep_the_files_numbers_and_nested_values_become_json(tmp_path):
    (tmp_path / "a.csv").write_text("Title\ntime,text\n\n2024-03-28,Up\n")
    (tmp_path / "a.jsonl").write_text('{"features": {"open": 1.5}, "count": 2}\n{"count": 3}\n')
    assert read_table(tmp_path / "a.csv").index.tolist() == [4]
    assert read_table(tmp_path / "a.jsonl").to_numpy().tolist() == [['{"open": 1.5}', "2"], ["", "3"]]


@pytest.mark.parametrize(
    ("line", "encoding"),
    [
        ("我35元买的，还能拿吗？", "gbk"),
        ("日経平均は反発、円安を好感", "cp932"),
        ("I bought at £180 – should I hold?", "cp1252"),
        ("Veë Tîbé-Voçbôvö", "utf-8"),
        ("Should I hold?", "utf-16"),
    ],
)
def test_lines_are_decoded_and_blank_ones_dropped(tmp_path, line, encoding):
    (tmp_path / "questions.txt").write_bytes(f"{line} \r\n\r\n".encode(encoding))
    assert read_lines(tmp_path / "questions.txt") == [line]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"none\.csv: No such file"):
        read_table(tmp_path / "none.csv")
