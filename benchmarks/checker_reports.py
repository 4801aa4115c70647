"""The checker on real reports: true figures confirmed, false alarms, and planted errors caught.

python benchmarks/checker_reports.py DATA (development | test) [reuters] [models] [asian] [--every N] [--show]

DATA holds market-reports/, model-reports/ and asian-reports/. A planted error moves a level by 6 to 10%, or another
figure by 30 to 60%. Errors are planted one at a time, or in sentences that are far apart.
"""

import argparse
import gzip
import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

import market_nlg

TEST_REPOSITORIES = {"PranavKanumuri", "Connor-Shen", "xm-evanguo", "sudhirig", "kimCybersec", "louisfghbvc"}
NUMBER = re.compile(r"\d+万\d+|\d[\d,]*(?:\.\d+)?")
LEVELS = re.compile(
    r"^(\w+ )?(close|high|low|open|price|min|max|sma|ema|vwma|bollinger (upper|lower))(?!.*(%|minus|rsi|macd|atr))"
)
COLUMNS = (
    ("confirmed", "true", "true"),
    ("called false", "true", "false"),
    ("planted caught", "planted", "false"),
    ("planted passed", "planted", "true"),
    ("real errors caught", "false", "false"),
    ("non-claims called false", "none", "false"),
)


@dataclass
class Figure:
    start: int
    end: int
    group: str
    label: str = "true"
    """true, false, or none for a number that claims nothing."""
    is_level: bool = False
    what: str = ""


@dataclass
class Document:
    text: str
    prices: object
    at: str
    figures: list[Figure]


def rows(file: Path) -> list[dict]:
    with gzip.open(file, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def reuters(data: Path, is_test: bool) -> Iterator[Document]:
    prices = market_nlg.open_prices(data / "market-reports/prices")
    for row in rows(data / "market-reports/reuters.jsonl.gz"):
        if row.get("figures") and (row["split"] == "validation") == is_test:
            figures = [
                Figure(
                    each["start"],
                    each["end"],
                    "Reuters' formula" if each["formula"] else "Reuters' other figures",
                    is_level=bool(LEVELS.match(each["what"])),
                    what=each["what"],
                )
                for each in row["figures"]
            ]
            yield Document(row["text"], prices, row["at"], figures)


def models(data: Path, is_test: bool) -> Iterator[Document]:
    group = "Language models' reports"
    for row in rows(data / "model-reports/reports.jsonl.gz"):
        if row["language"] != "en" or (row["source"].split("/")[0] in TEST_REPOSITORIES) != is_test:
            continue
        prices = market_nlg.open_prices(data / "model-reports" / row["prices"], symbol=row["symbol"], name=row["name"])
        figures = [
            Figure(each["start"], each["end"], group, each["label"], bool(LEVELS.match(each["what"])), each["what"])
            for each in row["figures"]
        ]
        labelled = {position for figure in figures for position in range(figure.start, figure.end)}
        others = [number for number in NUMBER.finditer(row["text"]) if number.start() not in labelled]
        figures += [Figure(*number.span(), group, "none") for number in others]
        yield Document(row["text"], prices, row["at"], figures)


ASIAN_NAMES = {
    "SSEC": "沪指|上证指数|上证综指",
    "SZSC": "深成指|深证成指",
    "CHINEXT": "创业板指|创指",
    "HSI": "恒指|恒生指数",
    "N225": "日经225指数|日経平均|東証|株価",
}


def asian(data: Path, is_test: bool) -> Iterator[Document]:
    """These have no labels. A figure is a number after an index's name that equals its close or its change."""
    folder = data / "asian-reports"
    prices = market_nlg.open_prices(folder / "prices")
    bars = {symbol: pd.read_csv(folder / f"prices/{symbol}.csv.gz", index_col="date") for symbol in ASIAN_NAMES}
    for row in rows(folder / "reports.jsonl.gz"):
        if row["phase"] == "midday" or (row["split"] == "test") != is_test:
            continue
        text, figures = f"{row['headline'] or ''}\n{row['text'] or ''}", {}
        group = f"{'Chinese' if row['language'] == 'zh' else 'Japanese'}"
        for symbol, names in ASIAN_NAMES.items():
            if row["date"] not in bars[symbol].index:
                continue
            price, before = bars[symbol][row["phase"]][row["date"]], bars[symbol]["close"].shift()[row["date"]]
            for name in re.finditer(f"(?:{names})[^。\n]{{0,{16 if group == 'Chinese' else 60}}}", text):
                for number in NUMBER.finditer(text, name.start(), name.end() + 8):
                    what = _equalled(number[0], text[number.end() : number.end() + 1], price, before)
                    if what and number.start() < name.end():
                        figures[number.start()] = Figure(*number.span(), group, is_level=what == "level", what=what)
        if figures:
            yield Document(text, prices, row["date"], list(figures.values()))


def _equalled(digits: str, unit: str, price: float, before: float) -> str | None:
    value, step = value_of(digits), 10.0 ** -len(digits.partition(".")[2])
    if unit == "%":
        return "percent" if step < 1 and abs(abs(100 * (price / before - 1)) - value) <= step / 2 else None
    for what, right in (("level", price), ("points", abs(price - before))):
        if unit in "点円" and -step / 2 <= right - value < step and value > 20:
            return what
    return None


def value_of(digits: str) -> float:
    myriads, _, rest = digits.replace(",", "").rpartition("万")
    return 10_000 * float(myriads or 0) + float(rest)


def planted(digits: str, is_level: bool, chance: random.Random) -> str:
    """A wrong number in the same format."""
    value, decimals = value_of(digits), len(digits.partition(".")[2])
    shift = chance.uniform(0.06, 0.1) if is_level else chance.uniform(0.3, 0.6)
    wrong = round(value * (1 + chance.choice((-1, 1)) * shift), decimals)
    if not wrong or abs(wrong - value) < (0.06 if is_level else 0.3) * value:  # rounding undid some of it
        wrong = value + max(round(value * shift, decimals), 0) + 10.0**-decimals
    if "万" in digits:
        return f"{int(wrong // 10_000)}万{int(wrong % 10_000):04}"
    return f"{wrong:{',' if ',' in digits else ''}.{decimals}f}"


def verdict_at(claims: list[dict], position: int, text: str) -> tuple[str, dict]:
    """The verdict of the narrowest claims that hold a character. Of several subjects', the worst."""
    holding = [claim for claim in claims if claim["start"] <= position < claim["end"]]
    holding = [claim for claim in holding if claim["kind"] not in ("direction", "phase", "size")] or holding
    if not holding:
        return "unverifiable", {}
    claim = min(holding, key=lambda claim: (claim["end"] - claim["start"], claim["verdict"] != "false"))
    return claim["verdict"], claim


def score(documents: Iterator[Document], show: bool, plant: bool) -> dict[str, Counter]:
    tallies: dict[str, Counter] = defaultdict(Counter)
    chance = random.Random(0)

    def count(figure: Figure, label: str, claims: list[dict], text: str, start: int, expected: tuple[str, ...]) -> str:
        verdict, claim = verdict_at(claims, start, text)
        if label == "none" and claim and claim["kind"] in ("extreme", "record", "comparison", "streak"):
            verdict = "unverifiable"  # the 50 of "above its 50-day average" is not what is called false
        tallies[figure.group].update([label, f"{label} {verdict}"])
        if show and verdict not in expected:
            around = f"{text[max(start - 110, 0) : start]}⟦{text[start : start + 36]}".replace("\n", "⏎")
            evidence = claim.get("evidence", {})
            found = f"{evidence.get('metric', '')} {evidence.get('value')} {evidence.get('reason', '')}"
            print(f"{label}/{verdict} [{figure.what}] {around} || {found}")
        return verdict

    for document in documents:
        claims = market_nlg.check(document.text, document.prices, at=document.at)
        for figure in document.figures:
            expected = {"true": ("true",), "false": ("false",)}.get(figure.label, ("true", "unverifiable"))
            if figure.label != "unclear":
                count(figure, figure.label, claims, document.text, figure.start, expected)
        for batch in _far_apart([figure for figure in document.figures if figure.label == "true" and plant]):
            text, starts = document.text, []
            for figure in batch:
                number = NUMBER.search(document.text, figure.start, figure.end)
                shift = len(text) - len(document.text)
                starts.append(number.start() + shift)
                text = text[: starts[-1]] + planted(number[0], figure.is_level, chance) + text[number.end() + shift :]
            claims = market_nlg.check(text, document.prices, at=document.at)
            for figure, start in zip(batch, starts, strict=True):
                count(figure, "planted", claims, text, start, ("false",))
    return tallies


def _far_apart(figures: list[Figure], gap: int = 60) -> list[list[Figure]]:
    batches: list[list[Figure]] = []
    for figure in sorted(figures, key=lambda figure: figure.start):
        batch = next((batch for batch in batches if figure.start - batch[-1].end > gap), None)
        if batch is None:
            batches.append(batch := [])
        batch.append(figure)
    return batches


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("split", choices=["development", "test"])
    parser.add_argument("sets", nargs="*", default=["reuters", "models", "asian"])
    parser.add_argument("--every", type=int, default=1, help="take every Nth document")
    parser.add_argument("--show", action="store_true", help="print each miss")
    parser.add_argument("--no-planting", action="store_true")
    arguments = parser.parse_args()
    for name in arguments.sets:
        documents = list(
            {"reuters": reuters, "models": models, "asian": asian}[name](arguments.data, arguments.split == "test")
        )[:: arguments.every]
        for group, tally in score(iter(documents), arguments.show, not arguments.no_planting).items():
            counts = [(title, tally[f"{label} {verdict}"], tally[label]) for title, label, verdict in COLUMNS]
            shares = [f"{title} {count} of {total} ({count / total:.1%})" for title, count, total in counts if total]
            print(f"{group}: {'; '.join(shares)}")


if __name__ == "__main__":
    main()
