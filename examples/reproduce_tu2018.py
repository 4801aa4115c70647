"""Trains the second paper's five models on a question corpus, and scores their own words on its test split.

market-nlg generate-qa --output questions
python examples/reproduce_tu2018.py questions runs [--max-steps N] [--seed N]
"""

import sys

from market_nlg.cli import main

corpus, output, *options = sys.argv[1:]
for variant in ("word-sequential", "bpe-sequential", "bpe-hybrid", "retrieval", "retrieval-generation"):
    print(recipe := f"tu2018-{variant}")
    model = f"{output}/{recipe}"
    if main(["train", "qa", corpus, "--recipe", recipe, "--output", model, *options]):
        sys.exit(2)
    if main(["evaluate", model, corpus]):
        sys.exit(2)
