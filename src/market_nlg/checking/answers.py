"""Checking an answer from its final text. Every word must belong to a true claim, a remark or a connective."""

from dataclasses import dataclass
from math import isnan
from typing import Any

from market_nlg.checking.claims import VERDICTS, Claim, Ruling, unverifiable
from market_nlg.planning.old_levels import REACH, Level
from market_nlg.planning.cases import SIDES, Case, gap
from market_nlg.planning.topics import CONNECTIVE, GROUP_OF, GROUPS, KINDS, REMARK
from market_nlg.reading.lexicon import Words
from market_nlg.reading.numbers import Number
from market_nlg.reading.patterns import Match
from market_nlg.writing.answer import LEVEL, NAME, Clause, Wording

_TOLERANCE = 0.01
"""How far a stated level may be from a known one."""
_SIGNS = {1: "trend_up rose rose_instead limit_up period_up", -1: "trend_down fell fell_instead limit_down period_down"}
_MARKED = (*SIDES, "cost", "price", "second", "average")
"""The numbers that a chart can mark."""


@dataclass(frozen=True, slots=True)
class Report:
    text: str
    claims: list[Claim]
    clauses: list[Clause]
    """What is left once all that is not true is cut, with placeholders for its numbers."""
    kept: int
    """How many of the text's characters that is, connectives included."""

    @property
    def is_true(self) -> bool:
        return bool(self.claims) and all(claim.verdict == "true" for claim in self.claims)


def check_answer(text: str, case: Case, wording: Wording) -> Report:
    lexicon, instrument = wording.lexicon, case.snapshot.instrument
    words = lexicon.words(text, wording.names(instrument))
    claims: list[Claim] = []
    clauses, unknown_until = [], -1
    for match in lexicon.phrases(words.code):
        topic, start, end = match.fields["kind"], words.spans[match.start][0], words.spans[match.end - 1][1]
        if topic in (CONNECTIVE, NAME):
            continue
        if topic == "unknown":
            start = claims.pop().start if unknown_until == match.start else start
            kind, unknown_until = "other", match.end
            holds, evidence = unverifiable("the prices cannot show this, or the lexicon does not know the words")
        elif topic == REMARK:
            clauses.append(Clause(topic, text[start:end]))
            continue
        else:
            kind, (holds, evidence) = KINDS[topic], _rule(topic, lexicon.fields(words, match), case, wording)
            clauses += [Clause(topic, _template(words, match))] if holds else []
        sign = next((sign for sign, topics in _SIGNS.items() if topic in topics.split()), 0)
        claims.append(Claim(text[start:end], start, end, instrument.symbol, kind, sign, VERDICTS[holds], evidence))
    cut = sum(claim.end - claim.start for claim in claims if claim.verdict != "true")
    return Report(text, claims, clauses, len(text) - cut)


def _rule(topic: str, fields: dict[str, Any], case: Case, wording: Wording) -> Ruling:
    """A clause is true when its topic holds and each of its numbers is right."""
    stated = {name: number for name, number in fields.items() if isinstance(number, Number) and name != "length"}
    close, values = case.snapshot.close, dict(case.values)
    holds = topic in case.topics
    if KINDS[topic] == "action":
        holds = topic in case.actions and any(name in SIDES for name in stated)
    elif topic in SIDES:
        holds = any(name in SIDES for name in stated)
    elif GROUP_OF[topic] == "average" and "days" in stated and stated["days"].value != values["days"]:
        values["days"] = stated["days"].value  # any average may be quoted, and not only the one asked for
        values["average"] = average = case.snapshot.average(int(values["days"]))
        side = "above" if close > average else "below" if close < average else "at"
        holds = topic == ("no_average" if isnan(average) else f"average_{side}")

    levels, right = [], {}
    for name, number in stated.items():
        if name in SIDES:
            found = _level(number.value, SIDES[name], fields, case)
            holds, values[f"{name}_gap"] = holds and found is not None, gap(number.value, close)
            level = found or case.levels.get(name)
            right[name] = level and level.price
            levels += [{"role": name, "name": wording.level_name(level), "price": level.price}] if level else []
    for name, number in stated.items():
        if name not in SIDES:
            right[name] = value = None if isnan(values.get(name, float("nan"))) else values[name]
            holds = holds and value is not None and _fits(name, number, value, case)
            if name in _MARKED and value is not None:
                label = wording.style["levels"][name].format(days=int(values["days"]))
                levels.append({"role": name, "name": label, "price": value})
    true_topic = next((other for other in GROUPS[GROUP_OF[topic]] if other in case.topics), None)
    main: Any = next((right[name] for name in _MARKED if name in right), next(iter(right.values()), None))
    if main is None or GROUP_OF[topic] == "trend":
        main = topic if holds else true_topic
    return holds, {"value": main, "topic": topic, "close": close, "numbers": right, "levels": levels}


def _fits(name: str, number: Number, value: float, case: Case) -> bool:
    """A price has the stock's precision, however few digits are shown. The user's own is repeated exactly."""
    if name in ("cost", "price", "second"):
        return abs(number.value - value) <= 1e-9 * value
    is_price = name in ("open", "close", "high", "low") or name.endswith(("average", "_high", "_low", "_limit"))
    return (Number(number.value, min(number.step, 10**-case.decimals)) if is_price else number).fits(value)


def _level(price: float, side: int, fields: dict[str, Any], case: Case) -> Level | None:
    """The known level that a stated price stands for. Where the text names it, the name must be right too."""
    if not 0 < side * (price / case.snapshot.close - 1) <= REACH:
        return None
    basis, days = fields.get("basis"), fields["length"].value if "length" in fields else 0
    named = [level for level in case.known if basis is None or (level.basis, level.days) == (basis, days)]
    nearest = min(named, key=lambda level: abs(price - round(level.price, case.decimals)), default=None)
    return nearest if nearest and abs(price / nearest.price - 1) <= _TOLERANCE else None


def _template(words: Words, match: Match) -> str:
    parts = [(start, end, name) for name, start, end in match.regions if end > start and name in (NAME, LEVEL)]
    parts += [(at, at + 1, name) for name, at in match.slots.items() if not any(a <= at < b for a, b, _ in parts)]
    text, position = "", words.spans[match.start][0]
    for start, end, name in sorted(parts):
        text += f"{words.text[position : words.spans[start][0]]}<{name}>"
        position = words.spans[end - 1][1]
    text += words.text[position : words.spans[match.end - 1][1]]
    return text if text.startswith("I ") or text[:2].isupper() else text[0].lower() + text[1:]
