"""Trains the first paper's two models on a comment corpus, and scores their own words on its test split.

python examples/reproduce_aoki2018.py examples/comments runs [--max-steps N] [--seed N]
"""

import sys

from market_nlg.cli import main

corpus, output, *options = sys.argv[1:]
for recipe in ("aoki2018-base", "aoki2018-multi"):
    print(recipe)
    model = f"{output}/{recipe}"
    if main(["train", "comment", corpus, "--recipe", recipe, "--output", model, *options]):
        sys.exit(2)
    if main(["evaluate", model, corpus]):
        sys.exit(2)
