"""The one loop of draft, check and retry, for comments and answers alike.

A model's first candidate is filled in and checked. Only where that fails, or leaves something out, is a wider search
paid for. Where no candidate is true the caller falls back on a sentence that a rule writes.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

Plan = TypeVar("Plan")
"""What is to be said: a headline's story, or an answer's messages."""
Checked = TypeVar("Checked")
"""A text with the checker's verdicts."""
Tokens = Sequence[int]

BATCH_SIZE = 256
BEAMS = 8


@dataclass(slots=True)
class Draft(Generic[Checked]):
    """A text whose every claim is true."""

    report: Checked
    omitted: int = 0
    """How much of the plan it leaves out. The draft with the least wins, and 0 ends the search."""
    origin: str = "model"


def batches(items: Iterable[Plan], size: int = BATCH_SIZE) -> Iterator[list[Plan]]:
    """The items in order, by default as many at a time as a model should be given."""
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def best_draft(drafts: Iterable[Draft[Checked] | None]) -> Draft[Checked] | None:
    """The first of the drafts that omit the least. Pass a generator, so that none is checked after a complete one."""
    best = None
    for draft in drafts:
        if draft is None:
            continue
        if not draft.omitted:
            return draft
        if best is None or draft.omitted < best.omitted:
            best = draft
    return best


def checked_drafts(
    plans: Sequence[Plan],
    first: Sequence[Tokens],
    draft: Callable[[Plan, Tokens], Draft[Checked] | None],
    search_again: Callable[[list[int]], Sequence[Sequence[Tokens]]] | None,
) -> list[Draft[Checked] | None]:
    """The best true draft of each plan, or None where the model wrote none.

    Args:
        plans: What each text is to say.
        first: The model's first candidate for each plan.
        draft: Fills in a candidate and checks it. It gives None for one that is not true.
        search_again: Gives more candidates, likeliest first, for the plans at these places. None if there are no more.
    """
    drafts = [draft(plan, tokens) for plan, tokens in zip(plans, first, strict=True)]
    return with_retries(plans, drafts, draft, search_again)


def with_retries(
    plans: Sequence[Plan],
    first: Sequence[Draft[Checked] | None],
    draft: Callable[[Plan, Tokens], Draft[Checked] | None],
    search_again: Callable[[list[int]], Sequence[Sequence[Tokens]]] | None,
) -> list[Draft[Checked] | None]:
    """As `checked_drafts`, where the first candidates have already been checked."""
    drafts = list(first)
    unfinished = [row for row, found in enumerate(drafts) if found is None or found.omitted]
    if unfinished and search_again:
        for row, candidates in zip(unfinished, search_again(unfinished), strict=True):
            retried = best_draft(draft(plans[row], tokens) for tokens in candidates)
            drafts[row] = best_draft([drafts[row], retried])
    return drafts
