"""Words that leave a claim unverifiable: negations, plans, and unknown words that could change its time."""

from market_nlg.reading.items import FIGURES, NAMES, Item

PLAN = "it is a plan or a supposition, and not a claim"
NEGATED = "it is negated or asked"
_LONGEST_LABEL = 3
"""In words. More unknown words before a colon are a clause of their own, and not a label."""


def mark_doubts(groups: list[list[Item]], inherited: str) -> str:
    """Sets the doubt of each item that has one. Returns the doubt that the sentence passes on if it is a label."""
    lasting = inherited
    for group in groups:
        lasting = inherited if group[0].sense == "break" else lasting
        doubt, lasts = _doubt_in(group)
        has_claims = any(item.is_predicate for item in group)
        is_linked = group[0].kind == "link" and any(
            item.is_predicate for item in groups[0] if item.group < group[0].group
        )
        for item in group:
            if doubt or lasting:
                item.scope = item.scope._replace(doubt=doubt or lasting)
        if doubt and not is_linked and (lasts or not has_claims):
            lasting = doubt
    _mark_unknown_label(groups)
    return lasting


def _doubt_in(group: list[Item]) -> tuple[str, bool]:
    """The reason, and whether it holds for the rest of the sentence too."""
    found = ""
    for item in group:
        if item.kind == "doubt" and not item.bracketed and item.sense != "local":
            return (PLAN if item.sense == "plan" else NEGATED), True
        if item.kind == "doubt" and item.sense == "local" and not _is_in_a_cause(item):
            found = found or f'"{item.text}" may change its subject or its time'
        elif _opens_unknown_time(item, group):
            found = found or f'the time "{_words_from(item)}" was not understood'
    return found, False


def _is_in_a_cause(item: Item) -> bool:
    """Whether it follows unknown words that only give a cause, as in "rises on hopes for the year"."""
    before = item.previous("unknown", "doubt", "time")
    return before.kind == "link" and "timely" not in before.fields and item.previous().kind == "unknown"


def _opens_unknown_time(item: Item, group: list[Item]) -> bool:
    """Whether it is the "during" of "during the pandemic"."""
    if item.kind != "link" or "timely" not in item.fields or item.bracketed:
        return False
    following = item.next()
    is_unread = following.kind == "unknown" or (following.is_time and following.next().kind == "unknown")
    if not is_unread and not (item.role == "clause" and following.kind in NAMES):
        return False
    if item.fields["timely"] == "always":
        return True
    earlier = [other for other in group if other.start < item.start]
    in_a_cause = any(other.kind == "link" and "timely" not in other.fields for other in earlier)
    # "RSI is 55 in neutral territory" is about the present whatever follows.
    is_present_reading = any(other.kind == "term" for other in group) and not any(other.past for other in group)
    return not (in_a_cause or is_present_reading or item.previous().kind == "unknown")


def _words_from(item: Item) -> str:
    words, following = [item.text], item.after
    while following and following.kind in ("unknown", "filler", "colour", "time", "name") and len(words) < 6:
        words.append(following.text)
        following = following.after
    return " ".join(words)


def _mark_unknown_label(groups: list[list[Item]]) -> None:
    """After "Premarket:" or "Revenue:", a move may be anything's, unless it names its own time."""
    if len(groups) < 2 or groups[1][0].sense != "colon":
        return
    label = [item for item in groups[0] if item.kind != "filler"]
    if 0 < len(label) <= _LONGEST_LABEL and all(item.kind == "unknown" for item in label):
        reason = f'the label "{" ".join(item.text for item in label)}" was not understood'
        for group in groups[1:]:
            is_dated_or_named = any(item.is_time or item.kind == "term" for item in group)
            for item in group if not is_dated_or_named and any(item.kind in FIGURES for item in group) else ():
                item.scope = item.scope._replace(doubt=item.scope.doubt or reason)
