"""Greedy and beam search over a decoder step, whatever runs it."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from typing import Any, Protocol, runtime_checkable

import numpy as np

from market_nlg.tokenization.tokenizer import END_ID, PAD_ID, START_ID

Arrays = Mapping[str, np.ndarray]
"""Named arrays, each with the batch as its first axis."""

_FEWEST_ROWS = 32
"""Rows that are worth a thread of their own."""


class Network(Protocol):
    threads: int
    """How many may run it at once."""

    def encode(self, inputs: Arrays) -> Arrays:
        """The memory that every step reads, and under `state` the decoder's first state."""

    def step(self, tokens: np.ndarray, state: np.ndarray, memory: Arrays) -> tuple[np.ndarray, np.ndarray]:
        """From the last tokens `(batch,)`, the logits `(batch, vocabulary)` and the next state."""


@runtime_checkable
class Generating(Protocol):
    """A network that has a search of its own for first drafts, such as sampling."""

    def generate(self, inputs: Arrays, max_length: int) -> np.ndarray: ...


def first_drafts(network: Network, inputs: Arrays, max_length: int) -> np.ndarray:
    """The tokens `(batch, length)` that a writer tries first."""
    if isinstance(network, Generating):
        return network.generate(inputs, max_length)
    return greedy(network, inputs, max_length)


def select(arrays: Arrays, rows: np.ndarray) -> dict[str, np.ndarray]:
    return {name: array[rows] for name, array in arrays.items()}


def _shared_out(search: Callable[..., np.ndarray]) -> Callable[..., np.ndarray]:
    """Each thread searches its own rows to their end. Threads that shared a step would wait long on a busy machine."""

    @wraps(search)
    def shared(network: Network, inputs: Arrays, *sizes: Any, **named: Any) -> np.ndarray:
        count = len(next(iter(inputs.values())))
        threads = min(network.threads, count // _FEWEST_ROWS)
        if threads < 2:
            return search(network, inputs, *sizes, **named)
        shares = np.array_split(np.arange(count), threads)
        with ThreadPoolExecutor(threads) as pool:
            parts = list(pool.map(lambda rows: search(network, select(inputs, rows), *sizes, **named), shares))
        output = np.full((count, *max(part.shape[1:] for part in parts)), PAD_ID)
        for rows, part in zip(shares, parts, strict=True):
            output[rows, ..., : part.shape[-1]] = part
        return output

    return shared


@_shared_out
def greedy(network: Network, inputs: Arrays, max_length: int) -> np.ndarray:
    """The tokens `(batch, length)`, padded after each end token. A row that has ended is no longer computed."""
    memory = dict(network.encode(inputs))
    state = memory.pop("state")
    rows, tokens = np.arange(len(state)), np.full(len(state), START_ID)
    output = np.full((len(state), max_length), PAD_ID)
    for position in range(max_length):
        logits, state = network.step(tokens, state, memory)
        output[rows, position] = tokens = logits.argmax(1)
        running = (tokens != END_ID).nonzero()[0]
        if not len(running):
            return output[:, : position + 1]
        if len(running) < len(rows):
            rows, tokens, state, memory = rows[running], tokens[running], state[running], select(memory, running)
    return output


@_shared_out
def beam_search(network: Network, inputs: Arrays, max_length: int, beams: int) -> np.ndarray:
    """The likeliest sequences `(batch, beams, length)`, best first. A beam that has ended keeps its place."""
    memory = network.encode(inputs)
    batch = len(memory["state"])
    memory = select(memory, np.arange(batch).repeat(beams))
    state = memory.pop("state")
    scores = np.tile(np.where(np.arange(beams) == 0, 0, -np.inf).astype(np.float32), batch)
    tokens, output = np.full(batch * beams, START_ID), np.empty((batch * beams, 0), np.int64)
    for _ in range(max_length):
        ended = (output == END_ID).any(1)
        if ended.all():
            break
        logits, state = network.step(tokens, state, memory)
        logits = logits - logits.max(1, keepdims=True)
        log_probabilities = logits - np.log(np.exp(logits).sum(1, keepdims=True))
        log_probabilities[ended] = np.where(np.arange(logits.shape[1]) == PAD_ID, 0, -np.inf)
        totals = (scores[:, None] + log_probabilities).reshape(batch, -1)
        best = np.argpartition(-totals, beams - 1, axis=1)[:, :beams]
        best = np.take_along_axis(best, np.argsort(-np.take_along_axis(totals, best, 1), 1, kind="stable"), 1)
        scores = np.take_along_axis(totals, best, 1).ravel()
        parents, tokens = np.divmod(best.ravel(), logits.shape[1])
        parents += np.arange(batch).repeat(beams) * beams
        state, output = state[parents], np.column_stack([output[parents], tokens])
    return output.reshape(batch, beams, -1)
