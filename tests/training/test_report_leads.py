import shutil

import pandas as pd

import market_nlg


def test_a_desks_archive_of_reports_changes_the_daily_and_the_weekly_lead(cli, examples, tmp_path):
    rows = pd.read_csv(examples / "reports" / "markets.csv.gz", parse_dates=["date"]).query("symbol == 'HARBOR'")
    (archive := tmp_path / "archive" / "prices").mkdir(parents=True)
    rows.to_csv(archive / "HARBOR.csv", index=False)
    shutil.copy(examples / "reports" / "symbols.csv", archive)
    days = rows.set_index("date")["close"][:"2024-05-31"]
    weeks = days.groupby(days.index.to_period("W")).tail(1)
    wordings = ((days, "finishes up", "finishes down"), (weeks, "posts weekly gain of", "posts weekly loss of"))
    reports = [
        (day, "HARBOR", f"Harbor 500 {up if change > 0 else down} {abs(change):.1%}\n\n" + "Our strategists say. " * 40)
        for closes, up, down in wordings
        for day, change in closes.pct_change().dropna().items()
        if abs(change) > 0.002
    ]
    pd.DataFrame(reports, columns=["time", "symbol", "text"]).to_csv(archive.parent / "comments.csv", index=False)
    model = tmp_path / "model"
    assert cli("train", "comment", archive.parent, "--from", "market-comment-en", "--output", model)[0] == 0

    def lead(**arguments):
        return market_nlg.report(archive, at="2024-06-21", **arguments)["headline"]

    assert "finishes" not in lead() and "posts" not in lead(period="week")
    assert lead(model=model).startswith("Harbor 500 finishes up")
    assert lead(model=model, period="week").startswith("Harbor 500 posts weekly loss of 1.6%")
