"""Makes the corpus of the bundled Japanese or Chinese comment model: real headlines, among reworded English ones.

    python model_cards/asian_headlines.py ENGLISH_CORPUS REPORTS LANGUAGE OUTPUT

REPORTS is a folder with `reports.jsonl.gz` and `prices/`. Only its headlines of the open and the close are used, since
daily bars cannot show a price at midday. They are too few to teach every kind of news, so the reworded ones do that,
and each real one is repeated. The test split holds real headlines only.
"""

import sys
from pathlib import Path

import exchange_calendars
import pandas as pd

from market_nlg.corpora.reworded_comments import reword_comments

NAMES = {
    "ja": {"N225": "日経平均|東証|東京株|^株価"},
    "zh": {"SSEC": "沪指|上证指数", "SZSC": "深成指", "CHINEXT": "创业板指|创指", "HSI": "恒生?指", "N225": "日经"},
}
"""What marks a headline as one on each index."""
REAL_SHARE = 0.15
"""How many real headlines, with their repeats, there are for each reworded one in the training split."""


def real_headlines(reports: Path, language: str) -> pd.DataFrame:
    items = pd.read_json(reports / "reports.jsonl.gz", lines=True).dropna(subset="headline")
    items = items[(items["language"] == language) & (items["phase"] != "midday")]
    symbols = pd.read_csv(reports / "prices" / "symbols.csv", index_col="symbol")
    parts = []
    for symbol, names in NAMES[language].items():
        hours = exchange_calendars.get_calendar(symbols.at[symbol, "calendar"]).schedule
        own = items[items["headline"].str.contains(names)].join(hours[["open", "close"]], on="date", how="inner")
        time = own["close"].where(own["phase"] == "close", own["open"] + pd.Timedelta("5min"))
        parts.append(pd.DataFrame({"time": time, "symbol": symbol, "text": own["headline"], "split": own["split"]}))
    return pd.concat(parts, ignore_index=True)


def add_prices(reports: Path, prices: Path) -> None:
    """An index that both folders have gets one file, with a gap of some years that is stated to hold no split."""
    known, added = (pd.read_csv(folder / "symbols.csv", index_col="symbol") for folder in (prices, reports / "prices"))
    symbols = known.combine_first(added).assign(splits="")
    for symbol in added.index:
        file, later = prices / f"{symbol}.daily.csv.gz", pd.read_csv(reports / "prices" / f"{symbol}.csv.gz")
        if file.exists():
            symbols.at[symbol, "splits"] = f"{later.at[0, 'date']}=1:1"
            later = pd.concat([pd.read_csv(file), later])
        later.to_csv(file, index=False)
    symbols.to_csv(prices / "symbols.csv")


def main(english: Path, reports: Path, language: str, output: Path) -> None:
    reword_comments(english, output, language)
    add_prices(reports, output / "prices")
    reworded = pd.read_csv(output / "comments.csv", parse_dates=["time"]).query("split != 'test'")
    real = real_headlines(reports, language)
    train = real[real["split"] == "train"]
    copies = round(REAL_SHARE * (reworded["split"] == "train").sum() / len(train))
    # A corpus drops exact repeats, so each copy is a second later than the last.
    repeats = [train.assign(time=train["time"] + pd.Timedelta(seconds=copy)) for copy in range(1, copies)]
    pd.concat([reworded, real, *repeats]).to_csv(output / "comments.csv", index=False)
    (output / "README.md").write_text(f"Real headlines from {reports.name}, among model-written ones.\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3], Path(sys.argv[4]))
