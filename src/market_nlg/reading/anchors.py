"""Giving each time of a group to the figures that it stands by: "from 333 on March 12 to 322 today"."""

from datetime import date

from market_nlg.measures.windows import On
from market_nlg.reading.datelines import scope_of
from market_nlg.reading.items import FIGURES, MOVES, NAMING, PEAKS, TIMES, Item
from market_nlg.reading.pairs_of_times import pair_times
from market_nlg.reading.quantities import PRESENT, RECENT, Scope, Stage, When


def date_group(group: list[Item], inherited: Scope, stage: Stage, today: date) -> Scope | None:
    """Sets the scope of each item, and returns the time that the group itself names."""
    main, *origins = _parts(group)
    own = _date_part(main, inherited, stage, today)
    for origin in origins:
        _date_origin(origin, main, own or inherited, today)
    return own


def stage_of(item: Item) -> Stage:
    if item.kind == "phase" or (item.kind == "day" and item.sense == "open"):
        return item.fields["sense"]
    return item.fields.get("phase", item.fields.get("stage", ""))


def _parts(group: list[Item]) -> list[list[Item]]:
    """The group's main part, and then each that a move or a distance is measured from, which has its own time."""
    parts: list[list[Item]] = [[]]
    current = parts[0]
    for item in group:
        if _starts_an_origin(item):
            parts.append(current := [])
        elif item.lead == "arrow" or (current and item.bracketed <= current[0].bracketed and _ends_an_origin(item)):
            current = parts[0]
        current.append(item)
    return parts


def _starts_an_origin(item: Item) -> bool:
    if item.lead in ("from", "versus") or item.sense in ("from", "versus"):
        return item.previous().kind != "peak"  # but not in "it ranged from"
    if item.has("since"):
        return item.next("time").kind in PEAKS
    if item.kind in PEAKS and item.has("previous"):
        return item.previous().kind == "amount"
    if item.kind == "relation":
        return item.next("time").kind in PEAKS or item.next().kind in TIMES
    if item.kind == "time" and item.right.has("of") and item.next().kind == "level":
        return item.fields["time"].since
    return item.kind in FIGURES and item.right.lead == "arrow"


def _ends_an_origin(item: Item) -> bool:
    return "to" in (item.lead, item.sense) or (item.kind == "join" and item.next().kind not in TIMES)


def _date_part(part: list[Item], inherited: Scope, stage: Stage, today: date) -> Scope | None:
    """Returns the time that the part names for itself as a whole."""
    times = _times_of(part, today)
    if times:
        pair_times(times, part, inherited, today)
    own = _share_out(times, part, inherited) if times else None
    is_perfect = any(item.has("perfect") for item in part)
    for item in part:
        scope = item.scope if times else inherited
        if is_perfect and not scope.is_named and item.kind not in ("level", "streak") and not _has_a_time(item):
            # "Has gained 20%" does not say since when.
            scope = scope._replace(open_ended=True)
        own_stage = stage_of(item)
        if stage and _is_another_market(item):
            stage = ""
        elif (stage, own_stage) == ("intraday", "close"):
            stage = own_stage
        if (own_stage or stage) == "intraday" and not scope.is_one_day and not item.has("peak"):
            # "Briefly turned positive for the year" may have been on any day of it.
            scope = scope._replace(open_ended=True)
        item.scope = scope.at(own_stage or stage)
    return own


def _has_a_time(statement: Item) -> bool:
    return statement.has("when") or any("sessions" in claim for claim in statement.fields.get("claims", ()))


def _share_out(times: dict[Item, Scope], part: list[Item], inherited: Scope) -> Scope | None:
    """Gives each item the time beside it or, failing that, the part's main time."""
    beside: dict[Item, list[Scope]] = {}
    for time, scope in times.items():
        for anchor in _anchors(part, time):
            beside.setdefault(anchor, []).append(scope)
    shared = [time for time in times if not _is_only_a_peaks(time)]
    periods = [time for time in shared if not times[time].is_one_day]
    main = next(iter(periods or shared), None)
    ends_a_period = any(item.unit == "pct" or item.has("closed") for item in part)
    for item in part:
        scope = _joined(beside.get(item) or [times[main] if main else inherited], [times[time] for time in periods])
        if main and item not in beside and _is_parted(item, main):
            scope = inherited.adding(*scope.or_present().readings[1:])
        elif item.kind in FIGURES and (item in beside or main) and not ends_a_period:
            scope = scope.or_any_day()
        if item.kind != "level" and main and main.sense == "now" and not inherited.is_one_day:
            scope = scope.adding(*inherited.readings)  # "was up 8% for the year, and is now up 2%"
        item.scope, item.dated = scope, item in beside
    claim = next((item for item in part if item.is_predicate), None)
    return times[main] if main and not (claim and _is_parted(claim, main)) else None


def _times_of(part: list[Item], today: date) -> dict[Item, Scope]:
    times = {}
    for item in part:
        scope = scope_of(item, today) if item.kind in (*TIMES, "period") else None
        if scope:
            times[item] = scope.or_present() if _may_be_a_causes(item) else scope
        elif item.kind == "time":
            item.kind = "unknown"
    if any(item.unit == "pct" for item in part) and not all(scope.is_one_day for scope in times.values()):
        return {time: scope for time, scope in times.items() if time.sense != "now"}  # "is now up 5% this year"
    return times


def _is_only_a_peaks(time: Item) -> bool:
    """In "closed at 180, 5% off the January high", January is not the close's."""
    follows_a_figure = any(item.kind in FIGURES for item in time.earlier_in_group())
    return follows_a_figure and _qualifies_a_name(time) and time.next().kind in PEAKS


def _date_origin(part: list[Item], main: list[Item], scope: Scope, today: date) -> None:
    """With no date of its own, "from 80" is where the period began or, if none is named, any earlier price."""
    starts = [When(when.window, "start") for when in scope.readings if when.stage != "recent"]
    is_a_period = not scope.is_one_day and bool(starts)
    if any(item.kind in PEAKS for item in part):
        undated = PRESENT
    elif "versus" in (part[0].lead, part[0].sense):
        undated = Scope((*scope.readings, *starts, RECENT))
    else:
        undated = Scope(
            (*starts, When(scope.readings[0].window, "recent") if is_a_period else RECENT), doubt=scope.doubt
        )
    _date_part(part, undated, "", today)
    if part[0].kind == "link" and part[0].next().kind in TIMES and part[0].next().next().kind not in NAMING:
        _doubt_another_base(part[0].next(), main, scope, today)
    elif not is_a_period and part[0].lead != "versus" and any(item.kind in FIGURES for item in part):
        _loosen_move(main, is_dated=scope.is_named)


def _doubt_another_base(origin: Item, main: list[Item], scope: Scope, today: date) -> None:
    """A move "on Friday from Thursday" is that day's. One "in May from a year earlier" is not worked out."""
    base, end = origin.scope.readings[0].window, scope.readings[0].window
    if isinstance(base, On) and isinstance(end, On):
        days_apart = ((end.day or today) - base.day).days if base.day else base.back - end.back
        is_from_friday = base.day is not None and base.day.isoweekday() == 5
        if days_apart == (3 if is_from_friday else 1):
            return
    for item in main:
        if item.kind in MOVES:
            item.scope = item.scope._replace(doubt=f'the time "{origin.text}" was not understood')


def _loosen_move(main: list[Item], *, is_dated: bool) -> None:
    """A rise "from 80 to 93" need not be one day's, and need not be today's if it is told in the past tense."""
    has_percent = any(item.unit == "pct" for item in main)
    for item in main:
        if item.kind in MOVES and not (has_percent and is_dated):
            item.scope = item.scope._replace(open_ended=True)
        elif (
            item.kind == "level"
            and not (is_dated or item.dated or has_percent)
            and not any(other.present for other in main)
        ):
            item.scope = item.scope.adding(RECENT)


def _anchors(part: list[Item], time: Item) -> list[Item]:
    """The figure, and the high or term before it, that a time stands by."""
    place = part.index(time)
    earlier = [item for item in part[:place] if item.kind in (*FIGURES, *PEAKS)]
    later = [item for item in part[place:] if item.kind in FIGURES]
    if time.bracketed and not (later and later[0].bracketed):  # "171.88 (February 5 low)"
        return earlier[-1:] or later[:1]
    points_on = _qualifies_a_name(time) or (
        (time.sense == "now" or time.right.has("of")) and time.next().kind in FIGURES
    )
    is_a_label = bool(later) and later[0] is time.next() and later[0].bracketed and later[0].unit != "pct"
    if points_on or is_a_label or not earlier:
        return [time.next(), *later[:1]]
    if _is_parted(earlier[-1], time):
        return []
    return earlier[-1:] if earlier[-1].kind in FIGURES else [earlier[-1], *later[:1]]


def _qualifies_a_name(time: Item) -> bool:
    """Whether it is the date of "the January 28 high", and not of "on January 28 the high"."""
    name = time.right.right if time.right.sense == "possessive" else time.right
    name = name.next() if name.kind == "colour" else name
    return name.kind in NAMING and not name.has_article


def _joined(scopes: list[Scope], periods: list[Scope]) -> Scope:
    """Of a day and a period, the day is the figure's own: "the highest this year was 150, on 3 March"."""
    days = [scope for scope in scopes if scope.is_one_day and (scope.is_named or scope == PRESENT)]
    day = days[0].adding(*days[-1].readings) if days else None
    if day and day.is_named and periods:
        return day._replace(within=periods[0].readings[0].window)
    return day or scopes[0]


def _is_parted(item: Item, time: Item) -> bool:
    """Whether a later time may belong to something else: "rose 2%, its fifth record this year"."""
    between = item.right if item.start < time.start else time
    while between is not time:
        is_an_aside = between.kind == "join" and between.next().kind not in (*FIGURES, *TIMES, "join", "phase")
        is_an_aside |= between.sense == "dash" and between.right.kind == "filler"
        is_another_move = between.unit == "pct" and between.lead == "of" and item.next() is not between
        if (
            is_an_aside
            or is_another_move
            or (item.kind in ("amount", "direction") and between.kind == "peak" and between.next().kind not in FIGURES)
        ):
            return True
        between = between.right
    return False


def _may_be_a_causes(time: Item) -> bool:
    """In "rose on strong sales in May", May may be when the sales were strong. So may the day of 3日の米市場."""
    if time.right.has("of") and time.next().kind == "unknown":
        return True
    link = time.previous("unknown")
    return time.previous().kind == "unknown" and link.kind == "link" and link.previous().is_predicate


def _is_another_market(item: Item) -> bool:
    """The yen of "opens higher on weak yen" has a session of its own."""
    is_cited = item.kind == "name" and item.previous().kind == "link" and item.previous().previous().is_predicate
    return item.kind == "source" or is_cited
