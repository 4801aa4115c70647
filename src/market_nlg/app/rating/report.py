"""The papers' tables, and how far the raters agree."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from market_nlg.app.rating.criteria import CRITERIA
from market_nlg.app.rating.store import Study
from market_nlg.metrics.answers import RATINGS, rating_score, share_with_numbers

Row = dict[str, float | None]
Labels = dict[str, str]

_ERRORS = {
    "poor_relevance": ("relevance", "poor"),
    "not_fluent": ("fluency", "not_fluent"),
    "factual_errors": ("precision", "factual_errors"),
    "poor_informativeness": ("informativeness", "poor"),
}


class Judged(NamedTuple):
    """One rater's labels for one text."""

    text: str
    labels: Labels

    @property
    def score(self) -> float:
        fluent, precise = self.labels["fluency"] == "fluent", self.labels["precision"] == "no_factual_errors"
        return rating_score(self.labels["relevance"], self.labels["informativeness"], fluent, precise)


def report(study: Study) -> dict[str, Any]:
    """A rater's item counts once all its texts are fully rated, so that the systems are compared on the same items."""
    criteria, systems = CRITERIA[study.task], list(study.items[0].texts)
    given: dict[tuple[str, int], dict[str, Labels]] = defaultdict(lambda: defaultdict(dict))
    for rating in study.ratings():
        given[rating.rater, rating.item][rating.system][rating.criterion] = rating.label
    finished = {key: own for key, own in given.items() if sum(map(len, own.values())) == len(systems) * len(criteria)}

    tables: dict[str, dict[str, Row]] = defaultdict(dict)
    for system in systems if finished else ():
        judged = [Judged(study.items[item].texts[system], own[system]) for (_, item), own in finished.items()]
        for name, row in (_answer_rows if study.task == "answer" else _comment_rows)(judged).items():
            tables[name][system] = row
    for criterion in criteria if finished else ():
        units = defaultdict(list)
        for (_, item), own in finished.items():
            for system in systems:
                units[item, system].append(own[system][criterion])
        tables["agreement"][criterion] = agreement(units.values())
    started, done = Counter(rater for rater, _ in given), Counter(rater for rater, _ in finished)
    for rater in sorted(started):
        tables["raters"][rater] = {"finished": done[rater], "unfinished": started[rater] - done[rater]}
    return {
        "task": study.task,
        "items": len(study.items),
        "raters": len(done),
        "finished": len(finished),
        "unfinished": len(given) - len(finished),
        "tables": dict(tables),
    }


def agreement(units: Iterable[Sequence[str]]) -> Row:
    """The share of raters' pairs that agree, and Krippendorff's nominal alpha, from the labels that each text got."""
    shared = [Counter(unit) for unit in units if len(unit) > 1]
    totals = sum(shared, Counter())

    def alike(labels: Counter[str]) -> float:
        return sum(count * (count - 1) for count in labels.values()) / (labels.total() * (labels.total() - 1))

    if not shared:
        return {"texts": 0, "observed": None, "alpha": None}
    observed, chance = sum(unit.total() * alike(unit) for unit in shared) / totals.total(), alike(totals)
    alpha = (observed - chance) / (1 - chance) if chance < 1 else None
    return {"texts": len(shared), "observed": observed, "alpha": alpha}


def _comment_rows(judged: list[Judged]) -> dict[str, Row]:
    """Aoki et al. (2018), Table 2."""
    counts = Counter(label for one in judged for label in one.labels.values())
    mentions: Row = {"no": counts["no"], "yes": len(judged) - counts["no"]}
    return {
        "fluency": {label: counts[label] for label in ("fluent", "not_fluent")},
        "mentions": mentions | {label: counts[label] for label in ("correct", "wrong", "subtle")},
    }


def _answer_rows(judged: list[Judged]) -> dict[str, Row]:
    """Tu et al. (2018), Tables 5, 6, 7 and 10."""

    def portion(test: Callable[[Judged], object]) -> Row:
        scores = [one.score for one in judged if test(one)]
        return {"share": len(scores) / len(judged), "score": fmean(scores) if scores else None}

    def has(*errors: tuple[str, str]) -> Callable[[Judged], bool]:
        return lambda one: not one.labels.items().isdisjoint(errors)

    counts = Counter(one.score for one in judged)
    scores: Row = {f"{score:g}": counts[score] / len(judged) for score in (0, 0.25, 0.5, 0.75, 1)}
    return {
        "scores": scores | {"total": fmean(one.score for one in judged)},
        "with_number": portion(lambda one: share_with_numbers([one.text])),
        "without_number": portion(lambda one: not share_with_numbers([one.text])),
        "any_error": portion(has(*_ERRORS.values())),
        **{name: portion(has(error)) for name, error in _ERRORS.items()},
        "informativeness": {"mean": fmean(1 + RATINGS.index(one.labels["informativeness"]) for one in judged)},
    }
