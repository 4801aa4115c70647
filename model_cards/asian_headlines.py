"""Makes the corpus of real headlines that the bundled Japanese or Chinese comment model is fine-tuned on.

    python model_cards/asian_headlines.py REPORTS LANGUAGE OUTPUT

REPORTS is a folder with `reports.jsonl.gz` and `prices/`. Only headlines of the open and the close are kept, since
daily bars cannot show a price at midday. The last fifth of the training headlines, by date, is for validation.
"""

import shutil
import sys
from pathlib import Path

import exchange_calendars
import pandas as pd

NAMES = {
    "ja": {"N225": "日経平均|東証|東京株|^株価"},
    "zh": {
        "SSEC": "沪指|上证指数",
        "SZSC": "深成指",
        "CHINEXT": "创业板指|创指",
        "HSI": "恒指|恒生指数",
        "N225": "日经",
    },
}
"""What marks a headline as one on each index."""


def main(reports: Path, language: str, output: Path) -> None:
    items = pd.read_json(reports / "reports.jsonl.gz", lines=True).dropna(subset="headline")
    items = items[(items["language"] == language) & (items["phase"] != "midday")]
    symbols = pd.read_csv(reports / "prices" / "symbols.csv", index_col="symbol")
    parts = []
    for symbol, names in NAMES[language].items():
        hours = exchange_calendars.get_calendar(symbols.at[symbol, "calendar"]).schedule
        own = items[items["headline"].str.contains(names)].join(hours[["open", "close"]], on="date", how="inner")
        time = own["close"].where(own["phase"] == "close", own["open"] + pd.Timedelta("5min"))
        parts.append(pd.DataFrame({"time": time, "symbol": symbol, "text": own["headline"], "split": own["split"]}))
    rows = pd.concat(parts).sort_values("time", ignore_index=True)
    train = rows["split"] == "train"
    rows.loc[train & (rows["time"] > rows.loc[train, "time"].quantile(0.8)), "split"] = "validation"

    shutil.copytree(reports / "prices", output / "prices", copy_function=shutil.copyfile)
    (output / "prices").chmod(0o755)
    symbols.at["N225", "aliases"] += "|株価"  # A broadcaster's bare "share prices" means the Nikkei.
    symbols.to_csv(output / "prices" / "symbols.csv")
    rows.to_csv(output / "comments.csv", index=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))
