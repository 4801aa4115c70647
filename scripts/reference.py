"""Writes `docs/python.md` from the docstrings of the public calls."""

import inspect
import re
from pathlib import Path

import market_nlg

SECTIONS = {
    "Writing and checking": ("open_prices", "comment", "ask", "report", "check", "correct", "facts", "truth_reward"),
    "Prices and charts": ("read_prices", "plot"),
    "Hugging Face": (
        "pipeline",
        "checkpoint",
        "load_comments",
        "load_stock_qa",
        "generate_stock_qa",
        "prices_folder",
        "compute_metrics",
    ),
}
INTRODUCTION = """# Python reference

<!-- scripts/reference.py writes this page from the docstrings. -->

Open the prices once, and pass them to any call. Bad input raises `market_nlg.InputError`, which names the cause.

```python
import market_nlg

prices = market_nlg.open_prices("examples/prices/acme.csv", name="Acme")
print(market_nlg.correct("Acme is up 12% this year.", prices)["text"])
```

```text
Acme is up 16% this year.
```

The calls for writing and checking import neither torch nor transformers. The model, config and processor classes are
described in [Hugging Face](hugging-face.md).
"""


def entry(name: str) -> str:
    function = getattr(market_nlg, name)
    signature = inspect.signature(function)
    parameters = [parameter.replace(annotation=parameter.empty) for parameter in signature.parameters.values()]
    call = f"`{name}{signature.replace(parameters=parameters, return_annotation=signature.empty)}`"
    summary, *parts = re.split(r"\n+(Args|Returns|Raises):\n", inspect.getdoc(function))
    blocks = [f"### {name}", call, summary]
    for heading, body in zip(parts[::2], parts[1::2], strict=True):
        if heading == "Args":
            arguments = re.findall(r"^ {4}(\w+): (.*(?:\n {8}.*)*)", body, re.MULTILINE)
            rows = [f"| `{argument}` | {' '.join(meaning.split())} |" for argument, meaning in arguments]
            blocks.append("\n".join(["| Argument | Meaning |", "|---|---|", *rows]))
        else:
            blocks.append(f"**{heading}** {' '.join(body.split())}")
    return "\n\n".join(blocks)


def reference() -> str:
    blocks = [INTRODUCTION.rstrip()]
    for title, names in SECTIONS.items():
        blocks += [f"## {title}", *map(entry, names)]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    (Path(__file__).parents[1] / "docs" / "python.md").write_text(reference(), encoding="utf-8")
