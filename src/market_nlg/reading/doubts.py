"""Words that leave a claim unverifiable: negations, plans, and unknown words that could change its time or subject."""

from typing import Literal, NamedTuple

from market_nlg.reading.items import FIGURES, MOVES, NAMES, NAMING, PEAKS, TIMES, Item

PLAN = "it is a plan or a supposition, and not a claim"
_LONGEST_LABEL = 3
"""In words. More unknown words before a colon are a clause of their own, and not a label."""


class Doubt(NamedTuple):
    kind: Literal["plan", "negation", "subject", "time", "place", "base"]
    """`place` is for unknown words after "in", "at" or "for", which only sometimes name a time.

    `base` is for a "since" that was not understood, which bears on moves and not on prices.
    """
    reason: str
    dates_the_clause: bool = False
    """Whether it also holds for the clause that its own depends on."""

    def holds_for(self, item: Item) -> bool:
        figure = item.figure
        if self.kind == "base":
            return item.kind in (*MOVES, "path")
        if figure is None or self.kind == "subject":
            return True
        if self.kind in ("time", "place"):
            is_a_present_reading = figure.named and not any(other.past for other in item.earlier_in_group())
            return not (item.dated or (self.kind == "place" and is_a_present_reading))
        # "A fall to the 50 SMA (186.06) would..." still says where the average is.
        is_asserted = item.left.kind == "copula" or item.has("is")
        return not ((figure.named and not is_asserted) or (item.bracketed and (item.dated or self.kind == "negation")))


def mark_doubts(groups: list[list[Item]], inherited: Doubt | None) -> Doubt | None:
    """Sets the doubt of each item that has one. Returns that of the first group, for a label to pass on."""
    found = [_doubts_in(group) for group in groups]
    lasting: list[Doubt] = []
    has_had_a_claim = False
    for number, group in enumerate(groups):
        if group[0].sense in ("break", "dash"):
            lasting = [each for each in lasting if _outlasts_a_break(each, group, has_had_a_claim)]
        doubts = [*found[number], *lasting, *filter(None, [inherited])]
        if group[-1].kind != "join" and number + 1 < len(groups) and groups[number + 1][0].opens_clause:
            # "It fell 5% when Lehman failed", or "after the 2011 downgrade".
            is_a_time = groups[number + 1][0].has("timely") or groups[number + 1][0].sense == "after"
            doubts += [doubt for doubt in found[number + 1] if is_a_time and doubt.dates_the_clause]
        doubts = [doubt for doubt in doubts if doubt.kind != "place" or not _is_quoted_in_full(group)]
        for item in group:
            if reason := next((doubt.reason for doubt in doubts if doubt.holds_for(item)), ""):
                item.scope = item.scope._replace(doubt=reason)
        has_a_claim = any(item.is_predicate and not item.left.has("describes") for item in group)
        if not (group[0].opens_clause and has_had_a_claim):
            lasting += [doubt for doubt in found[number] if _lasts(doubt, group, has_a_claim)]
        has_had_a_claim |= has_a_claim
    _mark_unknown_label(groups)
    return found[0][0] if found[0] else None


def _outlasts_a_break(doubt: Doubt, group: list[Item], has_had_a_claim: bool) -> bool:
    """A leading time holds past "while". A plan ends where a sentence follows: "use wide stops - the ATR is 24"."""
    if has_had_a_claim:
        return doubt.kind == "time" and group[0].text in ("while", "whereas")
    subject = group[0].next()
    return not (doubt.kind == "plan" and subject.kind == "term" and subject.right.kind == "copula")


def _lasts(doubt: Doubt, group: list[Item], has_a_claim: bool) -> bool:
    """A negation or a plan holds for the rest of the sentence. So does any doubt that comes before the claims."""
    goes_on = doubt.kind == "base" and group[-1].next("join").text == "with"  # "since then, with the Dow up 40%"
    return doubt.kind in ("plan", "negation") or not has_a_claim or goes_on


def _doubts_in(group: list[Item]) -> list[Doubt]:
    doubts = []
    for item in group:
        if item.has("since") and not (item.used or item.bracketed or _follows_a_superlative(item)):
            doubts.append(Doubt("base", f'the time "{_words_from(item)}" was not understood'))
        if item.kind == "doubt" and _is_a_word(item) and not (item.bracketed and item.sense not in ("local", "time")):
            if item.sense == "plan":
                doubts.append(Doubt("plan", PLAN))
            elif item.sense == "time":
                doubts.append(Doubt("time", f'the time "{item.text}" was not understood'))
            elif item.sense != "local":
                doubts.append(Doubt("negation", "it is negated or asked"))
            elif not (_is_in_a_cause(item) and item.previous().kind == "unknown"):
                doubts.append(Doubt("subject", f'"{item.text}" may change its subject or its time'))
        elif _names_an_occasion(item):
            occasion = f"{item.left.text} {_words_from(item)}".strip()
            is_beside_a_date = item.kind == "time" or item.next("link", "phase").kind == "time"  # which is then no time
            doubts.append(
                Doubt("subject" if is_beside_a_date else "time", f'the time "{occasion}" was not understood', True)
            )
        elif item.has("abroad") and not _is_an_indexs_home(item):
            doubts.append(Doubt("place", f'"{item.text}" may change its subject'))
        elif item.has("timely") and not item.bracketed and _is_unread(item):
            reason = f'the time "{_words_from(item)}" was not understood'
            if item.fields["timely"] == "always":
                doubts.append(Doubt("time", reason, item.opens_clause))
            elif item.fields["timely"] == "past":  # "rises before the data" can only be today
                doubts.append(
                    Doubt("time", reason, any(other.past for other in (item.left, *item.left.earlier_in_group())))
                )
            elif not _is_in_a_cause(item) and item.previous().kind != "unknown":
                doubts.append(Doubt("place", reason))
    return doubts


def _names_an_occasion(item: Item) -> bool:
    """As "the 2008 crisis", "Black Monday" and "on election day" do."""
    if item.has("occasion"):
        return item.kind == "unknown" and _stands_as_a_time(item)
    if item.kind == "time":
        return item.left.is_proper and item.left.left.kind == "link" and item.text.istitle()
    is_a_year = item.kind == "unknown" and item.text.isdecimal() and 1900 < int(item.text) < 2100
    return is_a_year and item.right.kind == "unknown" and item.previous().kind in ("link", "edge")


def _stands_as_a_time(word: Item) -> bool:
    """Whether a word such as "day" or "holiday" gives the time. In "on holiday sales" it only describes a cause."""
    use = word.fields["occasion"]
    link = next((other for other in word.earlier_in_group() if other.kind == "link"), None)
    if use == "opens" and link is None and not (word.is_modified and word.text.isascii()):
        return True
    if word.right.kind == "unknown" or word.right.sense == "possessive":
        return False
    return link is None or link.has("timely") or (link.has("for") and use != "timely")


def _is_an_indexs_home(place: Item) -> bool:
    """In "In Tokyo, the Nikkei rose" the place adds nothing. A stock may have a second listing there."""
    name = place.next("join")
    return name.kind == "name" and name.fields["name"].kind in ("index", "")


def _is_quoted_in_full(group: list[Item]) -> bool:
    """A move in points and in percent, with its price, is a session's closing quotation wherever it took place."""
    return len({(item.kind, item.unit == "pct") for item in group if item.figure}) == 3


def _is_a_word(item: Item) -> bool:
    """Where words are not spaced, one character between unknown ones is part of a longer word, as 料 is of 材料."""
    is_named = any(other.kind in NAMES for other in item.earlier_in_group())
    return item.text.isascii() or len(item.text) > 1 or item.left.kind != "unknown" or is_named


def _is_in_a_cause(item: Item) -> bool:
    """Whether it follows words that only give a cause, as in "rises on gains by banks"."""
    links = (other for other in item.earlier_in_group() if other.kind == "link")
    return any(link.is_preposition and not link.has("timely") and link.previous().is_predicate for link in links)


def _is_unread(link: Item) -> bool:
    """Whether it is the "during" of "during the pandemic". "Before retreating" only tells what came next."""
    following = link.next()
    if following.has("superlative") or _follows_a_superlative(link):
        return False
    if link.opens_clause:
        return not following.is_gerund and following.kind != "edge"
    is_an_event = following.kind in ("direction", "path") and link.right.has("describes")  # "during the crash"
    return following.kind == "unknown" or is_an_event or (following.kind in TIMES and following.right.kind == "unknown")


def _follows_a_superlative(link: Item) -> bool:
    """As in "its worst day since the war", which says how far back the day stands out."""
    return any(other.has("superlative") or other.kind in PEAKS for other in link.earlier_in_group())


def _words_from(link: Item) -> str:
    words, item = [link.text], link.right
    while item.kind in ("unknown", "filler", "colour", "time", "name") and len(words) < 6:
        words.append(item.text)
        item = item.right
    return " ".join(words)


def _mark_unknown_label(groups: list[list[Item]]) -> None:
    """After "Pandemic:" or "Revenue:", a move may be anything's, unless it names its own time."""
    if len(groups) < 2 or groups[1][0].sense != "colon":
        return
    label = [item for item in groups[0] if item.kind != "filler"]
    if not 0 < len(label) <= _LONGEST_LABEL or any(item.kind != "unknown" or item.has("familiar") for item in label):
        return
    reason = f'the label "{" ".join(item.text for item in label)}" was not understood'
    for group in groups[1:]:
        if any(item.kind in FIGURES for item in group) and not any(item.kind in (*TIMES, *NAMING) for item in group):
            for item in group:
                item.scope = item.scope._replace(doubt=item.scope.doubt or reason)
