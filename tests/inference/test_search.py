import numpy as np

from market_nlg.inference.search import beam_search, greedy

END, A, B = 2, 3, 4
NEXT = np.full((5, 5), 1e-9)
NEXT[1, [A, B]] = 0.6, 0.4
NEXT[A, [END, A, B]] = 0.4, 0.25, 0.35
NEXT[B, [END, A]] = 0.9, 0.1


class Chain:
    """The next token depends on the last alone. An input can forbid A."""

    def encode(self, inputs):
        return {"state": np.zeros((len(inputs["no_a"]), 1)), "no_a": inputs["no_a"]}

    def step(self, tokens, state, memory):
        return np.log(NEXT[tokens]) - 50 * memory["no_a"][:, None] * (np.arange(5) == A), state


INPUTS = {"no_a": np.array([False, True])}


def test_greedy_search_takes_the_likeliest_token_at_each_step():
    assert greedy(Chain(), INPUTS, 5).tolist() == [[A, END], [B, END]]


def test_beam_search_finds_the_likeliest_sequences():
    # B END is 0.36, A END 0.24, and A B END 0.189.
    assert beam_search(Chain(), INPUTS, 5, 3)[0, :, :3].tolist() == [[B, END, 0], [A, END, 0], [A, B, END]]
