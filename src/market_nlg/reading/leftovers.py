"""The words of a sentence that belong to no clause, and why a figure among them was not understood."""

from market_nlg.reading.doubts import PLAN
from market_nlg.reading.items import FIGURES, NAMES, Item
from market_nlg.reading.statements import Clause, Mention, Unread

_PUNCTUATION = ("join", "filler", "open", "close")


def unread_runs(sentence: list[Item], left: list[Item], clauses: list[Clause], earlier: Clause | None) -> list[Unread]:
    """A run ends at a phrase of a clause, and each figure is a run of its own. `earlier` is the text's last clause."""
    if not clauses and not any(item.kind == "remark" for item in sentence):
        left = [item for item in sentence if item.kind not in _PUNCTUATION and item.sense != "question"]
    starts = [(phrase.start, clause) for clause in clauses for phrase in clause.phrases]
    runs: list[Unread] = []
    previous: Item | None = None
    for item in sorted(set(left), key=lambda item: item.start):
        after = next((clause for start, clause in reversed(starts) if start < item.start), earlier)
        if item.kind in FIGURES and item.scope.doubt != PLAN:
            runs.append(Unread(item.start, item.end, item.problem or _why_unbound(item), _seeming_subject(item), after))
        elif previous and not runs[-1].reason and not _starts_anew(item, previous, starts):
            runs[-1] = runs[-1]._replace(end=item.end)
        else:
            runs.append(Unread(item.start, item.end, after=after))
        previous = item
    return runs


def _starts_anew(item: Item, previous: Item, starts: list[tuple[int, Clause]]) -> bool:
    between = item.before
    while between and between is not previous and between.kind not in ("join", "remark"):
        between = between.before
    is_a_new_link = item.kind == "link" and previous.kind != "colour" and item.sense != "of"
    return between is not previous or is_a_new_link or any(previous.end <= start < item.start for start, _ in starts)


def _seeming_subject(figure: Item) -> Mention | None:
    """The series that the figure's own part of the sentence names as its subject."""
    item = figure.before
    while item and item.kind not in NAMES and not item.leads:
        item = None if item.opens_clause else item.before
    return figure.owner if item and not item.previous().is_preposition else None


def _why_unbound(figure: Item) -> str:
    if figure.scope.doubt:
        return figure.scope.doubt
    if figure.right.kind == "unknown":
        return f'its metric was not understood, because of "{figure.right.text}" after it'
    word = figure.before
    while word and word.kind != "unknown":
        word = word.before
    if word is None:
        return "its subject was not understood"
    return f'its {"metric" if _seeming_subject(figure) else "subject"} was not understood, because of "{word.text}"'
