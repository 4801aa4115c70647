import math
import statistics
from itertools import pairwise, takewhile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prices import closes

from market_nlg.market.request import open_prices
from market_nlg.measures.facts import Facts
from market_nlg.measures.recent import recent_moves


def naive_streak(changes):
    """Latest first. A run that reaches the first change may have begun earlier."""
    run = list(takewhile(lambda change: change * changes[0] > 0, changes))
    return 0 if len(run) == len(changes) else int(np.sign(changes[0])) * len(run)


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([0, 1, 1, 2, 7, -1, -3, -5]), min_size=2, max_size=80))
def test_each_days_recent_moves_match_a_recount_from_its_own_past(steps):
    prices = (1000 + np.cumsum([0, *steps])).tolist()
    history = open_prices(closes(prices)).subject()
    found = recent_moves([Facts.of_tick(history, tick) for tick in range(2, len(prices))])
    for today, moves in enumerate(found, 2):
        changes = [later / earlier - 1 for earlier, later in pairwise(prices[: today + 1])][::-1][:61]
        usual = statistics.median(map(abs, changes[1:])) if len(changes) > 20 else math.nan
        expected = changes[1], usual, naive_streak(changes), naive_streak(changes[1:])
        assert moves == pytest.approx(expected, nan_ok=True)
