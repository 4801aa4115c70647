"""Pushes a model, its processor and its corpus to private repositories, and uses them from there.

python examples/push.py examples/comments OWNER/NAME
"""

import sys

from datasets import load_dataset
from transformers import AutoModel, AutoProcessor

import market_nlg

folder, repository = sys.argv[1:]
start = market_nlg.checkpoint("market-comment-en")

AutoModel.from_pretrained(start).push_to_hub(repository, private=True)
AutoProcessor.from_pretrained(start).push_to_hub(repository, private=True)
market_nlg.load_comments(folder).push_to_hub(repository)

write, row = market_nlg.pipeline("market-comment", repository), load_dataset(repository, split="test")[0]
print(write(market_nlg.prices_folder(row["prices"]), symbol=row["symbol"], at=row["time"])["text"])
