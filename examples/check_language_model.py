"""Checks a comment that a language model wrote, and falls back on a checked one if any claim fails.

python examples/check_language_model.py examples/prices/acme.csv Acme "Acme plunges 9 pct on weak earnings"
"""

import sys

import market_nlg

prices, name, draft = sys.argv[1:]

# The facts are plain data, fit for the language model's prompt.
print("Facts:", market_nlg.facts(prices, name=name))

failed = [claim for claim in market_nlg.check(draft, prices, name=name) if claim["verdict"] != "true"]
for claim in failed:
    print(f"{claim['verdict']}: {claim['text']!r} {claim['evidence']}")
print(market_nlg.pipeline("market-comment")(prices, name=name)["text"] if failed else draft)
