import math
import statistics
import tracemalloc
from itertools import pairwise, takewhile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from measuring import walk
from prices import closes

from market_nlg import open_prices
from market_nlg.measures.engine import evaluate
from market_nlg.planning.headline import Request, plan_headlines
from market_nlg.planning.scenes import scenes
from market_nlg.reading.phrases import comment_lexicon


def stories(market, **when):
    return plan_headlines([Request(scene, scene.subject) for scene in scenes(market, **when)], comment_lexicon("en"))


def naive_streak(changes):
    """Latest first. A run that reaches the first change may have begun earlier, and one move is no streak."""
    run = list(takewhile(lambda change: change * changes[0] > 0, changes))
    return len(run) if 1 < len(run) < len(changes) else None


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([0, 1, 1, 2, 7, -1, -3, -5]), min_size=2, max_size=80))
def test_each_days_usual_move_and_streaks_match_a_recount_from_its_own_past(steps):
    prices = (1000 + np.cumsum([0, *steps])).tolist()
    for today, story in enumerate(stories(open_prices(closes(prices)), every_close=True)[1:], 2):
        changes = [later / earlier - 1 for earlier, later in pairwise(prices[: today + 1])][::-1]
        usual = statistics.median(map(abs, changes[1:61])) if len(changes) > 20 else math.nan
        assert (story.previous_change, story.usual_move) == pytest.approx((changes[1], usual), nan_ok=True)
        assert story.values.get("streak") == naive_streak(changes)
        assert story.values.get("snap") == (naive_streak(changes[1:]) if changes[0] * changes[1] <= 0 else None)


def test_each_message_of_a_headline_has_the_value_that_the_engine_gives_its_measure():
    market = open_prices(walk(3), symbol="A", calendar="XNYS")
    at_the_open = [f"2024-06-{day}T09:30" for day in range(10, 15)]
    metrics = set()
    for story in stories(market, every_close=True) + stories(market, at=at_the_open):
        for measure, value, _ in story.messages.values():
            assert value == evaluate(measure, market, story.scene.time(story.facts.history))
            metrics.add(measure.metric)
        saliences = [story.messages[topic].salience for topic in story.news]
        assert saliences == sorted(saliences, reverse=True)
    assert metrics == {"streak", "days_unbeaten", "days_biggest", "change_pct"}


def test_stories_of_running_sessions_keep_no_copy_of_the_history():
    market = open_prices(walk(3, length=5000), symbol="A", calendar="XNYS")
    at_the_open = [f"{market['A'].day(-back)}T09:30" for back in range(1, 301)]
    stories(market)
    tracemalloc.start()
    kept = stories(market, at=at_the_open)
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert size / len(kept) < 5000 * 8 / 4
