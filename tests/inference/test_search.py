import numpy as np

from market_nlg.inference.search import beam_search, greedy

END, A, B = 2, 3, 4
NEXT = np.full((5, 5), 1e-9)
NEXT[1, [A, B]] = 0.6, 0.4
NEXT[A, [END, A, B]] = 0.4, 0.25, 0.35
NEXT[B, [END, A]] = 0.9, 0.1


class Chain:
    """The next token depends on the last alone. An input can forbid A."""

    threads = 3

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


def test_a_batch_that_threads_share_keeps_its_order_and_is_padded_to_its_longest_row():
    class Counting(Chain):
        """Writes A as many times as the input says."""

        def encode(self, inputs):
            return {"state": inputs["count"]}

        def step(self, tokens, state, memory):
            return 50 * np.eye(5)[np.where(state > 0, A, END)], state - 1

    counts = np.arange(100) // 17
    expected = [[A] * count + [END] + [0] * (5 - count) for count in counts.tolist()]
    assert greedy(Counting(), {"count": counts}, 9).tolist() == expected
    assert beam_search(Counting(), {"count": counts}, 9, 1)[:, 0].tolist() == expected
