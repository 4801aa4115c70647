"""Greedy and beam search over a decoder step, whatever runs it."""

from collections.abc import Mapping
from typing import Protocol

import numpy as np

from market_nlg.tokenization.tokenizer import END_ID, PAD_ID, START_ID

Arrays = Mapping[str, np.ndarray]
"""Named arrays, each with the batch as its first axis."""


class Network(Protocol):
    def encode(self, inputs: Arrays) -> Arrays:
        """The memory that every step reads, and under `state` the decoder's first state."""

    def step(self, tokens: np.ndarray, state: np.ndarray, memory: Arrays) -> tuple[np.ndarray, np.ndarray]:
        """From the last tokens `(batch,)`, the logits `(batch, vocabulary)` and the next state."""


def select(arrays: Arrays, rows: np.ndarray) -> dict[str, np.ndarray]:
    return {name: array[rows] for name, array in arrays.items()}


def greedy(network: Network, inputs: Arrays, max_length: int) -> np.ndarray:
    """The tokens `(batch, length)`, padded after each end token. A row that has ended is no longer computed."""
    memory = dict(network.encode(inputs))
    state = memory.pop("state")
    rows, tokens = np.arange(len(state)), np.full(len(state), START_ID)
    output = np.full((len(state), max_length), PAD_ID)
    for position in range(max_length):
        logits, state = network.step(tokens, state, memory)
        output[rows, position] = tokens = logits.argmax(1)
        running = tokens != END_ID
        if not running.any():
            return output[:, : position + 1]
        if not running.all():
            rows, tokens, state, memory = rows[running], tokens[running], state[running], select(memory, running)
    return output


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
