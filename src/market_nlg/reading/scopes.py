"""Carrying a time through a sentence as a reader does: on to the next clause, until the tense changes."""

from datetime import date
from typing import NamedTuple

from market_nlg.measures.windows import Between, Calendar, On
from market_nlg.reading.anchors import date_group, stage_of
from market_nlg.reading.items import FIGURES, MOVES, NAMES, PEAKS, TIMES, Item
from market_nlg.reading.quantities import PRESENT, RECENT, Scope, Stage, When


class Carried(NamedTuple):
    """A time that was named earlier, in the sentence, the paragraph or a label."""

    scope: Scope = PRESENT
    firm: bool = True
    """False where the present is an ordinary reading too."""
    past: bool | None = None
    """The tense that it came with."""
    stage: Stage = ""

    def for_tense(self, past: bool | None) -> "Carried":
        """The present tense ends a past day. Any other change of tense only makes the time less sure."""
        if None in (past, self.past) or past == self.past:
            return self
        return Carried(stage=self.stage) if self.scope.is_one_day and not past else self._replace(firm=False)


def bind_times(groups: list[list[Item]], carried: Carried, today: date) -> Carried:
    """Sets each item's scope, and returns the time that the sentence leaves for the next."""
    undated: list[Item] = []
    first, label_stage, opening = carried, carried.stage, False
    for group in groups:
        claims = [item for item in group if item.is_predicate or item.kind == "relation"]
        tense, own_stage, is_linked = _tense(group), _stage(group), group[0].opens_clause
        is_relative = group[0].kind == "join" and group[0].has("describes")  # "stocks, which fell in May, rose"
        inherited = carried.for_tense(tense)
        stage = own_stage or ("" if is_linked else inherited.stage)
        if stage == "close" and label_stage == "midday":  # a midday report's "close" is the morning's
            stage = label_stage
        scope = inherited.scope if inherited.firm else inherited.scope.or_present()
        if is_linked and not (inherited.firm or inherited.scope.is_one_day):  # "up 5% on the week as the yen weakens"
            scope = PRESENT
        if (
            carried.scope != first.scope and RECENT in inherited.scope.readings and tense is not False
        ):  # "surged in the spring and then fell"
            scope = scope.adding(RECENT)
        own = date_group(group, scope, stage, today)
        if opening and not own_stage:
            _offer(Scope((When(stage="open"),)), claims)
        # In 港股高开，恒指涨0.7% the second clause gives the figure for the first.
        opening = (
            own_stage == "open"
            and not any(item.kind in FIGURES for item in group)
            and group[-1].next("join").kind == "name"
        )

        if group is groups[0] and _names_a_base(group):
            since = next((item.scope.readings[0].window for item in group if item.kind in TIMES), None)
            days = [When(Between(since.day))] if isinstance(since, On) and since.day else []
            carried = Carried(Scope((*days, When()), open_ended=True))
        elif own and not (is_linked or is_relative):
            leads = _time_leads(group, claims)
            carried = Carried(own, leads or _carries_to_next(group), tense, carried.stage)
            is_shared = not leads and (own.is_one_day or any(item.kind in NAMES for item in group))
            _offer(own, undated if is_shared else [])
            undated = []
        else:
            carried = carried._replace(past=tense if carried.past is None else carried.past)
            undated += [] if own or inherited.scope.is_named else claims
        if any(item.kind in ("phase", "stage") and item.role != "stem" and not item.bracketed for item in group):
            carried = carried._replace(stage=stage)  # "At midday, ..." holds for what follows
    sentence = [item for group in groups for item in group]
    _add_implied_period(sentence)
    _offer_earlier_periods(sentence)
    _loosen_narrative(sentence)
    _date_by_levels(sentence)
    _loosen_other_contracts(groups)
    is_lasting = any(item.has("lasting") for group in groups for item in group)
    return carried._replace(stage=carried.stage if is_lasting else label_stage)


def _names_a_base(group: list[Item]) -> bool:
    """Whether a sentence opens with what its move runs from: "From its high, ...", "Since bottoming on 5 June, ..."."""
    opener = group[0]
    is_a_start = opener.sense in ("from", "after") or opener.lead == "from" or opener.has("since")
    return is_a_start and any(item.kind in ("level", *PEAKS) for item in group)


def _tense(group: list[Item]) -> bool | None:
    if any(item.past for item in group):
        return True
    return False if any(item.present for item in group) else None


def _stage(group: list[Item]) -> Stage:
    return next((stage for item in group if not item.bracketed and (stage := stage_of(item))), "")


def _time_leads(group: list[Item], claims: list[Item]) -> bool:
    """Whether the group's time comes before its verb."""
    time = next((item for item in group if item.kind in TIMES), None)
    if time is None or time.sense == "now":
        return False
    return time.start < claims[0].start if claims else time.next().kind != "unknown"


def _carries_to_next(group: list[Item]) -> bool:
    """A time after a verb carries to another subject's clause, but only loosely to the same subject's next verb."""
    has_subject = any(item.kind in NAMES for item in group) or group[0].next().role == "verb"
    return has_subject and group[-1].next("join").kind in (*NAMES, "edge")


def _offer(scope: Scope, claims: list[Item]) -> None:
    """Adds a reading. In "A rose 1% and B fell 2% on Monday", the day may be A's too."""
    for item in claims:
        stage = item.scope.readings[0].stage
        if stage != "recent" and not scope.doubt and (scope.is_one_day or item.kind in (*FIGURES, "direction")):
            item.scope = item.scope.adding(*(when for when in scope.at(stage).readings if when.stage != "recent"))


def _offer_earlier_periods(sentence: list[Item]) -> None:
    """After "with a day left in the month" or "its worst January", a percentage with no time may be that period's."""
    periods: list[When] = []
    for item in sentence:
        if item.kind == "time" and isinstance(window := item.fields["time"].window, Calendar):
            periods.append(When(window))
        elif item.kind == "scope" and item.has("per") and not item.has("month"):
            periods.append(When(Calendar(item.fields["per"])))
        elif item.kind in ("amount", "direction") and item.scope == PRESENT and periods:
            is_a_percentage = "pct" in (item.unit, item.next().unit)
            item.scope = item.scope.adding(periods[-1]) if is_a_percentage else item.scope


def _loosen_narrative(sentence: list[Item]) -> None:
    """Leaves open the time of moves that a story tells in passing: "after the spike, the price retreated"."""
    is_a_story = False
    for item in sentence:
        if is_a_story and item.kind in ("direction", "size", "path") and not item.scope.is_named:
            item.scope = item.scope._replace(open_ended=True)
        is_a_pronoun = item.kind in ("pronoun", "term") and item.fields.get("subject") == "owner"
        is_a_story |= is_a_pronoun and item.previous().kind != "edge" and item.next("size").past


def _loosen_other_contracts(groups: list[list[Item]]) -> None:
    """The prices that were given need not be those of "spot gold", "Brent crude" or "crude for May"."""
    for group in groups:
        names = (item for item in group if item.kind == "name" and item.fields["name"].kind == "commodity")
        if any(name.is_modified or name.left.kind == "time" or name.right.text.startswith("for ") for name in names):
            for item in group:
                item.scope = item.scope._replace(open_ended=True)


def _date_by_levels(sentence: list[Item]) -> None:
    """A move beside "from 80 on 3 May to 93" may be the one between those prices."""
    origin = next((item for item in sentence if item.kind == "level" and item.lead == "from"), None)
    end = next(
        (item for item in sentence if origin and item.start > origin.start and item.lead in ("to", "arrow")), None
    )
    if origin is None:
        return
    first, last = (item and item.scope.readings[0].window for item in (origin, end))
    for item in sentence:
        if item.kind in MOVES and not item.dated:
            if origin.dated and isinstance(first, On) and first.day and isinstance(last, On):
                item.scope = Scope((When(Between(first.day, last.day)),), doubt=item.scope.doubt)
            elif item.start > origin.start:
                item.scope = item.scope._replace(open_ended=True)


def _add_implied_period(sentence: list[Item]) -> None:
    """Beside "its best week since May", a move with no time of its own may be the week's."""
    periods = [item.fields.get("per", "day") for item in sentence if item.kind in ("streak", "biggest_move", "term")]
    periods += [item.fields["may_be"] for item in sentence if item.has("may_be")]  # 前週末比 is a day's move on Monday.
    if (per := next((per for per in periods if per != "day"), None)) is None:
        return
    for item in sentence:
        if item.kind in MOVES and not item.scope.is_named:
            item.scope = item.scope.adding(When(Calendar(per)))
