"""Giving each phrase its time. A time carries as it does for a reader: on to the next clause, until the tense changes."""

from datetime import date, timedelta
from typing import NamedTuple

from market_nlg.measures.windows import Between, Calendar, On
from market_nlg.reading.items import FIGURES, NAMES, Item
from market_nlg.reading.numbers import Number
from market_nlg.reading.quantities import PRESENT, Scope, Stage, When
from market_nlg.reading.statements import Statement
from market_nlg.reading.times import TimePhrase

_NAMED_BY = ("term", "peak", "extreme", "record")
_DATE_FIELDS = ("year", "month", "day", "weekday", "ago", "count")
_LONG_WEEKEND = timedelta(4)
_DOUBTS = {
    "future": "it is about a time after the last price",
    "impossible": "there is no such date",
    "wrong_weekday": "that date was not that day of the week",
}
RECENT = When(stage="recent")


class Carried(NamedTuple):
    """A time that was named earlier, in the sentence, the paragraph or a label."""

    scope: Scope = PRESENT
    firm: bool = True
    """False where the present is an ordinary reading too."""
    past: bool | None = None
    """The tense that it came with."""
    stage: Stage = ""

    def readings(self) -> Scope:
        if self.firm:
            return self.scope
        # A vague time in a heading or an earlier sentence says nothing of this one.
        named = [when for when in self.scope.readings if when.stage != "recent" and not self.scope.doubt]
        return Scope(tuple(dict.fromkeys([When(), *named])))


def bind_times(groups: list[list[Item]], carried: Carried, today: date) -> Carried:
    """Sets each item's scope, and returns the time that the sentence leaves for the next."""
    undated: list[Item] = []
    for group in groups:
        claims = [item for item in group if item.is_predicate or item.kind == "relation"]
        tense = _tense(group)
        inherited = _inherited(carried, group, tense)
        is_linked = group[0].kind == "link" and group[0].role == "clause"
        stage = _stage(group) or ("" if is_linked else inherited.stage)
        parts = _parts(group)
        own = _bind_part(parts[0], inherited.readings(), stage, today)
        for part in parts[1:]:
            _bind_origin(part, parts[0], own or inherited.readings(), today)

        leads = _leads(group, claims)
        if own and not is_linked:
            carried = Carried(own, leads or _has_subject(group), tense, carried.stage)
            _offer_to_earlier(own, undated if not leads else [])
            undated = []
        else:
            carried = carried._replace(past=tense if carried.past is None else carried.past)
            undated += claims if not own and not inherited.scope.is_named else []
        if _stage(group) and _stage_leads(group):
            carried = carried._replace(stage=stage)
        if own and not leads:
            carried = carried._replace(firm=carried.firm and _next_has_subject(group))
    _add_implied_periods([item for group in groups for item in group])
    return carried


def scope_of(item: Item, today: date) -> Scope | None:
    """What a time phrase means. None if it is a length or a name that gives no time to anything."""
    time: TimePhrase | None = item.fields.get("time")
    if time is None:
        return _scope_of_phrase(item, today)
    following, before = item.next(), item.previous()
    if time.length and not (following.kind in (*_NAMED_BY, "edge") or "timely" in before.fields):
        return None
    if following.kind == "unknown" and following is item.after and before.kind == "link":
        return None  # "after the 2008 crisis"
    if time.doubt == "vague":
        return Scope((When(Between(*time.days, inclusive=True), "recent"),) if time.days else (When(), RECENT))
    if time.doubt == "future" and time.days and time.days[1] - today <= _LONG_WEEKEND and _is_dateline(item):
        return Scope(open_ended=True)  # a report is often dated the morning after its last price
    if time.window is None:
        return Scope(doubt=_DOUBTS[time.doubt])
    windows = [On() if window == On(today) else window for window in (time.window, time.alternative) if window]
    return Scope(
        tuple(map(When, windows)),
        open_ended=time.length and following.kind not in _NAMED_BY and item.before is not None,
    )


def _is_dateline(item: Item) -> bool:
    return item.text.lower().startswith("as of") or item.bracketed or item.previous().kind in ("edge", "term", "join")


def _scope_of_phrase(item: Item, today: date) -> Scope | None:
    """For the lexicon's own phrases of kind `day`, `scope` and `period`."""
    if item.sense in ("resumption", "open"):
        return None
    if item.sense in ("recent", "earlier"):
        return Scope((When(stage="intraday"), RECENT) if item.sense == "earlier" else (RECENT,))
    numbers = {name: item.fields[name] for name in _DATE_FIELDS if name in item.fields}
    fields = {name: int(value.value if isinstance(value, Number) else value) for name, value in numbers.items()}
    day = Statement("day", unit=item.fields.get("unit"), **fields).named_day(today)  # type: ignore[arg-type]
    if fields and day is None:
        return Scope(doubt=_DOUBTS["impossible"])
    if item.kind == "day":
        return Scope((When(On(None if day == today else day)),))
    if day and "day" in fields:
        return Scope((When(Between(day)),))
    return Scope((When(Calendar(item.fields.get("per", "day"), anchor=day)),))


def _parts(group: list[Item]) -> list[list[Item]]:
    """The group's main part, and then each that has a time of its own: "from 80 in May", "(a low of 75)"."""
    parts: list[list[Item]] = [[]]
    current = parts[0]
    for item in group:
        if _starts_reference(item):
            parts.append(current := [])
        elif item.fields.get("lead") == "arrow" or (
            not item.bracketed
            and (item.fields.get("lead") in ("to", "arrow") or item.kind == "join" or item.sense == "to")
        ):
            current = parts[0] if not (item.kind == "join" and item.next().is_time) else current
        current.append(item)
    return parts


def _starts_reference(item: Item) -> bool:
    if item.fields.get("lead") in ("from", "versus") or item.sense in ("from", "versus"):
        return item.previous().kind != "peak"
    if item.kind in FIGURES and item.after and item.after.fields.get("lead") == "arrow":
        return True
    if item.kind in ("extreme", "record") and "previous" in item.fields:
        return item.previous().kind == "amount"
    return item.kind == "relation" and item.next("time").kind in ("peak", "extreme", "record")


def _bind_part(part: list[Item], inherited: Scope, stage: Stage, today: date) -> Scope | None:
    """Gives each time to the figure that it stands by, and the part's own time to the rest. Returns the latter."""
    named: dict[Item, list[Scope]] = {}
    shared: list[Scope] = []
    for place, item in enumerate(part):
        scope = scope_of(item, today) if item.is_time or item.kind == "period" else None
        if scope is None:
            item.kind = "unknown" if item.kind == "time" else item.kind
            continue
        if _follows_a_cause(item):
            scope = Carried(scope, firm=False).readings()
        anchors = _anchors(part, place)
        for anchor in anchors:
            named.setdefault(anchor, []).append(scope)
        is_attribute = item.next().kind in ("peak", "extreme", "record") and any(
            o.kind in FIGURES for o in part[:place]
        )
        if not is_attribute:
            shared.append(scope)
    periods = [scope for scope in shared if not isinstance(scope.readings[0].window, On)]
    is_perfect = any("perfect" in item.fields for item in part)
    has_amount = any(item.kind == "amount" and item.fields.get("measure", "pct") == "pct" for item in part)
    for item in part:
        own = named.get(item, [])
        if item.kind == "source" or (item.kind == "name" and item.previous().kind == "link" and item.previous().previous().is_predicate):
            stage = ""  # another market's session has its own stages
        scope = _joined(own or periods[:1] or shared[:1] or [inherited], periods)
        if (own or shared) and not has_amount and not any("closed" in other.fields for other in part):
            scope = _with_any_day(scope, item)
        readings = [when if when.stage else when._replace(stage=_own_stage(item) or stage) for when in scope.readings]
        scope = scope._replace(readings=tuple(readings), doubt=item.scope.doubt or scope.doubt)
        if is_perfect and not scope.is_named and item.kind != "level":  # "has gained 20%" does not say since when
            scope = scope._replace(open_ended=True)
        item.scope = PRESENT if scope == PRESENT else scope
    return (periods or shared or [None])[0]


def _bind_origin(part: list[Item], main: list[Item], scope: Scope, today: date) -> None:
    """With no date of its own, "from 80" is where the period began or, if none is named, any earlier price."""
    starts = [When(when.window, "start") for when in scope.readings if when.stage != "recent"]
    is_a_period = not isinstance(scope.readings[0].window, On) and bool(starts)
    inside = [When(scope.readings[0].window, "recent")] if is_a_period else [RECENT]
    is_a_peak = any(item.kind in ("peak", "extreme", "record") for item in part)
    _bind_part(part, PRESENT if is_a_peak else Scope((*starts, *inside), doubt=scope.doubt), "", today)
    if is_a_period or not any(item.kind in FIGURES for item in part) or part[0].sense == "versus":
        return
    for item in main:  # "rose from 80 to 93" need not be one day's move
        if item.kind in ("direction", "amount") or (
            item.kind == "level" and not scope.is_named and any(other.past for other in main)
        ):
            is_level = item.kind == "level"
            has_amount = any(other.kind == "amount" and "measure" not in other.fields for other in main)
            readings = (*item.scope.readings, RECENT) if is_level and not has_amount else item.scope.readings
            item.scope = item.scope._replace(
                readings=readings, open_ended=not is_level and not (has_amount and scope.is_named)
            )


def _anchors(part: list[Item], place: int) -> list[Item]:
    """The figure, and the high or term before it, that a time stands by."""
    time = part[place]
    earlier = [item for item in part[:place] if item.kind in (*FIGURES, "peak", "extreme", "record")]
    later = [item for item in part[place:] if item.kind in FIGURES and item.bracketed >= time.bracketed]
    points_on = time.next().kind in _NAMED_BY or (time.sense == "now" and time.next().kind in FIGURES)
    if time.bracketed and not (later and later[0].bracketed):
        return earlier[-1:] or [item for item in part[place:] if item.kind in FIGURES][:1]
    if points_on or not earlier:
        return [time.next(), *later[:1]]
    return [earlier[-1], *(later[:1] if earlier[-1].kind not in FIGURES else [])]


def _joined(scopes: list[Scope], periods: list[Scope]) -> Scope:
    """Of a day and a period, the day is the figure's own: "the highest this year was 150, on 3 March"."""
    day = next((scope for scope in scopes if isinstance(scope.readings[0].window, On) and scope.is_named), None)
    if day and periods:
        return day._replace(within=periods[0].readings[0].window)
    return day or scopes[0]


def _with_any_day(scope: Scope, item: Item) -> Scope:
    """A level "in March" may be that of any day in March."""
    periods = [when.window for when in scope.readings if not isinstance(when.window, On) and not when.stage]
    if item.kind not in FIGURES or not periods:
        return scope
    return scope._replace(readings=(*scope.readings, When(periods[0], "recent")))


def _follows_a_cause(time: Item) -> bool:
    """In "rose on Tuesday's data" or "rose after sales fell in May", the time may be the cause's."""
    before = time.previous("unknown")
    return time.previous().kind == "unknown" and before.kind == "link" and before.previous().is_predicate


def _tense(group: list[Item]) -> bool | None:
    if any(item.past for item in group):
        return True
    return False if any(item.present for item in group) else None


def _inherited(carried: Carried, group: list[Item], tense: bool | None) -> Carried:
    if None in (tense, carried.past) or tense == carried.past:
        return carried
    is_day = isinstance(carried.scope.readings[0].window, On)
    return Carried() if is_day and not tense else carried._replace(firm=False)


def _own_stage(item: Item) -> Stage:
    if item.kind == "phase" or (item.kind == "day" and item.sense == "open"):
        return item.fields["sense"]
    return item.fields.get("phase", item.fields.get("stage", ""))


def _stage(group: list[Item]) -> Stage:
    return next((stage for item in group if not item.bracketed and (stage := _own_stage(item))), "")


def _stage_leads(group: list[Item]) -> bool:
    """Whether the stage is named apart from any verb, as in "At midday, ...", and so holds for what follows."""
    return any(_own_stage(item) and item.kind in ("phase", "stage") and item.role != "stem" for item in group)


def _leads(group: list[Item], claims: list[Item]) -> bool:
    """Whether the group's time comes before its verb."""
    first = next((item for item in group if item.is_time), None)
    if first is None or first.sense == "now":
        return False
    return first.start < claims[0].start if claims else first.next().kind != "unknown"


def _has_subject(group: list[Item]) -> bool:
    return any(item.kind in NAMES for item in group) or group[0].next().role == "verb"


def _next_has_subject(group: list[Item]) -> bool:
    """A time after a verb carries to another subject's clause, but only loosely to the same subject's next verb."""
    following = group[-1].next("join")
    return following.kind in (*NAMES, "edge")


def _offer_to_earlier(scope: Scope, claims: list[Item]) -> None:
    """In "A rose 1% and B fell 2% on Monday", the day may be A's too."""
    for item in claims:
        is_same_subject = not isinstance(scope.readings[0].window, On) and item.kind not in FIGURES
        if not (is_same_subject or scope.doubt) and item.scope.readings[0].stage != "recent":
            stage = item.scope.readings[0].stage
            later = [when._replace(stage=when.stage or stage) for when in scope.readings if when.stage != "recent"]
            item.scope = item.scope._replace(readings=tuple(dict.fromkeys([*item.scope.readings, *later])))


def _add_implied_periods(sentence: list[Item]) -> None:
    """Beside "its best week since May", a move with no time of its own may be the week's."""
    per = next(
        (item.fields["per"] for item in sentence if item.kind in ("streak", "biggest_move") and "per" in item.fields),
        "day",
    )
    for item in sentence if per != "day" else ():
        if item.kind in ("amount", "direction") and not item.scope.is_named:
            item.scope = item.scope._replace(readings=(*item.scope.readings, When(Calendar(per))))
