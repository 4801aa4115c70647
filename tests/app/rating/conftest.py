"""The texts are made up."""

import json

import pytest

DAYS = [f"2024-06-{day}" for day in (10, 11, 12, 13, 14, 17, 18, 19, 20, 21, 24, 25, 26, 27, 28)]


@pytest.fixture
def rate(tmp_path, sample):
    """The command. One system is as `--json` prints, and the other is a journalist's, ten minutes after the close."""
    lines = [{"time": f"{day}T15:00:00+09:00", "symbol": "KITE", "text": f"first {day}", "claims": []} for day in DAYS]
    (tmp_path / "a.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    rows = [f"{day}T06:10Z,KITE,second <b>{day}</b>\n" for day in DAYS[1:]]
    (tmp_path / "b.csv").write_text("".join(["time,symbol,text\n", *rows]))
    systems = "--system", f"alpha={tmp_path / 'a.jsonl'}", "--system", f"beta={tmp_path / 'b.csv'}"
    return "rate", sample, *systems, "--ratings", tmp_path / "r.db"
