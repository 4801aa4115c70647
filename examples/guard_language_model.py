"""Has a language model write about a stock from its facts, and then corrects the figures that it gets wrong.

python examples/guard_language_model.py examples/prices/acme.csv Acme [MODEL]

MODEL is any chat model's Hub id or folder. The default is small enough for a CPU, and is downloaded on first use.
"""

import sys

import market_nlg
from market_nlg.checking.claims import fails

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def draft(chat, prices, at=None):
    facts = market_nlg.facts(prices, at=at)
    lines = {
        "Close": facts["price"],
        "Previous close": facts["previous_close"],
        "Change": f"{facts['change_pct']:+.2f}%",
        "High": facts["high"],
        "Low": facts["low"],
    }
    given = "\n".join(f"{name}: {value}" for name, value in lines.items() if value is not None)
    request = f"{given}\n\nWrite one sentence of market news on how {facts['name']} shares closed today, with figures."
    reply = chat([{"role": "user", "content": request}], max_new_tokens=48, do_sample=False)
    return reply[0]["generated_text"][-1]["content"]


def guard(text, prices, at=None):
    """The text with its false figures corrected or, if a claim is still false or unproven, a checked headline."""
    corrected = market_nlg.correct(text, prices, at=at)
    if any(fails(claim, "figures") for claim in corrected["claims"]):
        return market_nlg.comment(prices, at=at)["text"]
    return corrected["text"]


if __name__ == "__main__":
    import transformers

    path, name, *model = sys.argv[1:]
    prices = market_nlg.open_prices(path, name=name)
    text = draft(transformers.pipeline("text-generation", *model or [MODEL], dtype="float32", device="cpu"), prices)
    print("Draft:  ", text)
    print("Guarded:", guard(text, prices))
