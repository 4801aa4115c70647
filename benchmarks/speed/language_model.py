"""One checked comment or answer against a small language model that is given the same facts."""

import json
import statistics
import time
from itertools import cycle
from pathlib import Path

import torch
import transformers
from timing import report, seconds, walk

import market_nlg

MODEL, PROMPTS = "HuggingFaceTB/SmolLM2-135M-Instruct", 12
QUESTION = "I bought at 75. Should I hold?"


def run(_: Path, __: Path) -> None:
    frames = [walk(2520, seed) for seed in range(PROMPTS)]
    chat = transformers.pipeline("text-generation", MODEL, dtype=torch.float32, device="cpu")

    def prompted(frame: object, request: str, tokens: int) -> tuple[float, str]:
        facts = {
            name: value for name, value in market_nlg.facts(frame, name="Acme").items() if value and name != "periods"
        }
        start, message = time.perf_counter(), {"role": "user", "content": f"Facts: {json.dumps(facts)}\n{request}"}
        text = chat([message], max_new_tokens=tokens, do_sample=False)[0]["generated_text"][-1]["content"]
        return time.perf_counter() - start, text

    comment, ask, prices = market_nlg.pipeline("market-comment"), market_nlg.pipeline("stock-qa"), cycle(frames)
    times, texts = zip(
        *(prompted(frame, "Write one short market headline about Acme.", 16) for frame in frames), strict=True
    )
    claims = [
        claim for text, frame in zip(texts, frames, strict=True) for claim in market_nlg.check(text, frame, name="Acme")
    ]
    note = f"{sum(claim['verdict'] == 'true' for claim in claims)} of its {len(claims)} claims are true"
    ours = seconds(lambda: comment(next(prices), name="Acme"))
    report("One comment from ten years of days", ours, statistics.median(times), "SmolLM2, 16 tokens", note)
    times, _ = zip(*(prompted(frame, f"Answer in two sentences: {QUESTION}", 40) for frame in frames), strict=True)
    ours = seconds(lambda: ask(next(prices), question=QUESTION, name="Acme"))
    report("One answer from ten years of days", ours, statistics.median(times), "SmolLM2, 40 tokens")
