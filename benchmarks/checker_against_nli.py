"""The checker against what a user might pick instead, and its time for documents of several lengths.

python benchmarks/checker_against_nli.py DATA [--sentences N]

The other is facebook/bart-large-mnli, with `market_nlg.facts` as the premise and a sentence as the hypothesis. Both get
the same sentences of the test reports, each once as it is and once with a planted error. Times are of one CPU thread.
"""

import argparse
import json
import random
import re
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from checker_reports import NUMBER, Document, models, planted, reuters, rows

import market_nlg

Case = tuple[str, str, Document, str | None]
"""A true sentence, the same with an error, its report, and the symbol that it is about."""


def cases(documents: list[Document], count: int, chance: random.Random) -> list[Case]:
    found = []
    for document in documents:
        for sentence in re.finditer(r"(?:[^\n.]|\.(?! [A-Z]|\n))+\.?", document.text):
            inside = [figure for figure in document.figures if sentence.start() <= figure.start < sentence.end()]
            true = [figure for figure in inside if figure.label == "true"]
            if true and all(figure.label in ("true", "none") for figure in inside):
                figure = chance.choice(true)
                number = NUMBER.search(document.text, figure.start, figure.end)
                start, end = number.start() - sentence.start(), number.end() - sentence.start()
                wrong = sentence[0][:start] + planted(number[0], figure.is_level, chance) + sentence[0][end:]
                symbol = figure.what.split()[0] if figure.group.startswith("Reuters") else None
                found.append((sentence[0], wrong, document, symbol))
    return chance.sample(found, count)


def premise(document: Document, symbol: str | None) -> str:
    facts = market_nlg.facts(document.prices, at=document.at, **({"symbol": symbol} if symbol else {}))
    facts.pop("sources", None)
    return re.sub(r'[{}"]', "", re.sub(r"\d+\.\d{3,}", lambda number: f"{float(number[0]):.2f}", json.dumps(facts)))


def compare(sample: list[Case]) -> None:
    import torch
    from transformers import pipeline

    torch.set_num_threads(1)
    model = pipeline("text-classification", "facebook/bart-large-mnli", device="cpu")
    premises = [premise(document, symbol) for _, _, document, symbol in sample]

    def by_model(text: str, document: Document, facts: str) -> bool:
        return model({"text": facts, "text_pair": text}, truncation="only_first")["label"] == "contradiction"

    def by_checker(text: str, document: Document, facts: str) -> bool:
        return any(claim["verdict"] == "false" for claim in market_nlg.check(text, document.prices, at=document.at))

    for name, flags in (("checker", by_checker), ("bart-large-mnli", by_model)):
        flags(sample[0][0], sample[0][2], premises[0])
        start = time.process_time()
        flagged = [
            (flags(true, document, facts), flags(wrong, document, facts))
            for (true, wrong, document, _), facts in zip(sample, premises, strict=True)
        ]
        each = (time.process_time() - start) / (2 * len(sample))
        alarms, caught = map(sum, zip(*flagged, strict=True))
        told_apart = sum(wrong and not true for true, wrong in flagged)
        print(f"{name}, of {len(sample)}: caught {caught}, false alarms {alarms}, told apart {told_apart}")
        print(f"{name}: {1000 * each:.2f} ms a sentence")


def time_documents(data: Path) -> None:
    reports = [row for row in rows(data / "model-reports/reports.jsonl.gz") if row["language"] == "en"]
    row = sorted(reports, key=lambda row: len(row["text"]))[len(reports) // 2]
    file, options = data / "model-reports" / row["prices"], {"symbol": row["symbol"], "name": row["name"]}
    prices = market_nlg.open_prices(file, **options)
    market_nlg.check(row["text"], prices)
    for copies in (1, 10, 1_000_000 // (len(row["text"]) + 2)):
        text, start = (row["text"] + "\n\n") * copies, time.process_time()
        market_nlg.check(text, prices)
        print(f"warm, {len(text):,} characters: {1000 * (time.process_time() - start):,.0f} ms")
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".md") as report:
        report.write(row["text"])
        report.flush()
        command = [sys.executable, "-m", "market_nlg", "check", file, "--file", report.name, "--symbol", row["symbol"]]
        subprocess.run(command, capture_output=True, check=False)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"cold, from the command line: {usage.ru_utime + usage.ru_stime:.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sentences", type=int, default=20, help="half from Reuters, and half from models' reports")
    arguments = parser.parse_args()
    time_documents(arguments.data)
    if half := arguments.sentences // 2:
        chance = random.Random(0)
        compare([case for read in (reuters, models) for case in cases(list(read(arguments.data, True)), half, chance)])
