from market_nlg.writing.loop import BATCH_SIZE, Draft, batches, checked_drafts

FALSE = -1


def draft(plan, tokens):
    """A candidate's one token is how much it omits."""
    return None if tokens[0] == FALSE else Draft(f"{plan}{tokens[1]}", omitted=tokens[0])


def test_only_false_or_incomplete_drafts_are_retried_and_the_fullest_true_one_is_kept():
    retried = []
    more = {1: [(FALSE, 1), (1, 2), (0, 3), (0, 4)], 2: [(2, 1), (3, 2)], 3: [(FALSE, 1)]}

    def search_again(rows):
        retried.extend(rows)
        return [more[row] for row in rows]

    drafts = checked_drafts("abcd", [(0, 0), (FALSE, 0), (2, 0), (FALSE, 0)], draft, search_again)
    assert retried == [1, 2, 3]
    assert [found and found.report for found in drafts] == ["a0", "b3", "c0", None]


def test_batches_keep_the_order_and_the_last_short_one():
    parts = list(batches(range(BATCH_SIZE + 2)))
    assert parts == [list(range(BATCH_SIZE)), [BATCH_SIZE, BATCH_SIZE + 1]]
