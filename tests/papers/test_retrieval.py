import random

from market_nlg.papers.retrieval import RetrievalIndex


def test_the_nearest_pair_is_the_one_that_a_loop_finds(tmp_path):
    chance = random.Random(0)
    questions = [chance.choices(range(30), k=chance.randint(1, 9)) for _ in range(200)]
    ratios = [[chance.gauss(1, 0.02) for _ in range(3)] for _ in questions]
    RetrievalIndex.build(questions, [[pair, 2] for pair in range(200)], ratios, range(200)).save(tmp_path / "index")
    index = RetrievalIndex.load(tmp_path / "index")

    def similarity(a, b):
        first, second = set(questions[a]), set(questions[b])
        apart = sum(abs(x - y) for x, y in zip(ratios[a], ratios[b], strict=True))
        return len(first & second) / len(first | second) - 2 * apart

    for pair in range(40):
        assert index.nearest(questions[pair], ratios[pair]) == pair
        best = max((other for other in range(200) if other != pair), key=lambda other: similarity(pair, other))
        assert index.answer(index.nearest(questions[pair], ratios[pair], exclude=pair)) == [best, 2]
