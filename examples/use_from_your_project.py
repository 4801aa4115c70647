"""Writes a comment and an answer from a DataFrame.

python examples/use_from_your_project.py examples/prices/acme.csv
"""

import sys

import pandas as pd

import market_nlg

prices = pd.read_csv(sys.argv[1])

comment = market_nlg.pipeline("market-comment")(prices, name="Acme")
answer = market_nlg.pipeline("stock-qa")(prices, name="Acme", question="I bought at 180. Should I hold?")
for result in (comment, answer):
    print(result["text"])
    for claim in result["claims"]:
        print(f"  {claim['verdict']}: {claim['text']}")
print(answer["notice"])
