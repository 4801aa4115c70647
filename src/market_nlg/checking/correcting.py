"""Mending false figures in a text's own format. Nothing else moves."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import NamedTuple

from market_nlg.checking.checker import Finding, Report
from market_nlg.checking.units import factor_of
from market_nlg.reading.lexicon import Lexicon, Words
from market_nlg.reading.numbers import Number, round_half_up, write_number

_FULL_WIDTH = str.maketrans("0123456789.,", "０１２３４５６７８９．，")
_FRACTION_BARS = "/\u2044"
_SIGNS = {"+": "-", "-": "+", "−": "+", "–": "+", "▲": "▼", "▼": "▲", "↑": "↓", "↓": "↑", "⬆": "⬇", "⬇": "⬆"}


class Edit(NamedTuple):
    start: int
    end: int
    new: str


class Mend(NamedTuple):
    """The edits that put one figure right."""

    position: int
    """Its number's first character."""
    edits: tuple[Edit, ...]


def corrected(report: Report, lexicon: Lexicon, check: Callable[[str], Report]) -> tuple[list[Edit], Report]:
    """The edits, and the report on the text with them made. A mend that does not check as true is not made."""
    text, mends = report.reading.words.text, _mends(report, lexicon)
    while mends:
        edits = sorted({edit for mend in mends for edit in mend.edits})
        result = check(_edited(text, edits))
        verdicts = _verdicts_by_position(result)
        moved = _shifted([mend.position for mend in mends], edits)
        failed = {
            edit for mend, at in zip(mends, moved, strict=True) if verdicts.get(at) != {"true"} for edit in mend.edits
        }
        if not failed:
            return edits, result
        mends = [mend for mend in mends if failed.isdisjoint(mend.edits)]
    return [], report


def _mends(report: Report, lexicon: Lexicon) -> list[Mend]:
    words = report.reading.words
    figures = [(at, finding) for finding in report.findings if (at := _number_at(finding)) is not None]
    claims_on = Counter(at for at, _ in figures)  # "the Dow and the Nasdaq rose 2%" has no one right figure
    mends = (
        _mend(finding, at, words, lexicon)
        for at, finding in figures
        if finding.claim.verdict == "false" and claims_on[at] == 1
    )
    return sorted(mend for mend in mends if mend)


def _number_at(finding: Finding) -> int | None:
    """The position of the number that a claim is about."""
    statement = finding.statement
    if statement.claim:
        slot = statement.claim.get("operand")
        return statement.slots[slot] if isinstance(slot, str) else None
    return statement.slots.get("length" if statement.kind == "streak" else "number")


def _mend(finding: Finding, at: int, words: Words, lexicon: Lexicon) -> Mend | None:
    statement, evidence, history = finding.statement, finding.claim.evidence, finding.subject.history
    is_a_threshold = statement.kind == "level" and (statement.sign or statement.touch)
    if history is None or not isinstance(evidence["value"], int | float) or "nearest" in evidence or is_a_threshold:
        return None
    right = evidence["value"] / factor_of(statement, history.instrument)
    if finding.subject.inverse and evidence.get("unit") == "pct":
        right = 100 * (1 / (1 + right / 100) - 1)
    start, end = words.spans[at]
    number = _written_as(words.text[start:end], words.values[at], abs(right), statement.qualifier, lexicon)
    turn = _turn(finding, at, right, words, lexicon)
    if number is None or turn is None:
        return None
    if statement.kind == "streak" and words.text[end : end + 2] in ("st", "nd", "rd", "th"):
        ordinals = lexicon.style["ordinals"]
        number, end = ordinals.get(number[-2:], ordinals.get(number[-1], ordinals["other"])).format(number), end + 2
    edits = [edit for edit in (*turn, Edit(start, end, number)) if words.text[edit.start : edit.end] != edit.new]
    return Mend(start, tuple(edits)) if edits else None


def _written_as(old: str, stated: Number, right: float, qualifier: str, lexicon: Lexicon) -> str | None:
    """A number with the decimals, separators, scale and width of the one that it replaces."""
    plain = unicodedata.normalize("NFKC", old)
    if not plain[0].isdigit():
        return next((word for word, value in lexicon.data["values"]["number"].items() if float(value) == right), None)
    if not set(_FRACTION_BARS).isdisjoint(plain):
        return None
    if qualifier in ("over", "band", "nearly"):
        right = _round_figure(right, stated, up=qualifier == "nearly")
    scales = {mark: float(scale) for mark, scale in lexicon.data.get("scales", {}).items() if mark in plain}
    separator = "," if "," in plain or (stated.value < 1000 and lexicon.style["thousands"]) else ""
    if hundredths := lexicon.numbers.hundredths.search(plain):  # 120円45銭
        whole, part = divmod(round_half_up(right, 2), 1)
        unit, hundredth = hundredths[0][0], hundredths[0][-1]
        new = f"{write_number(whole, separator, scales)}{unit}{int(part * 100):02}{hundredth}"
    elif scaled := re.fullmatch(r"\d+\.(\d+)(\D+)", plain):  # 1.2万
        scale = math.prod(scales[mark] for mark in scaled[2])
        new = f"{round_half_up(right / scale, len(scaled[1]))}{scaled[2]}"
    else:
        new = write_number(_not_zero(right, len(plain.partition(".")[2])), separator, scales)
    new = new.replace(".", "\\.") if "\\." in old else new
    return new if old[0].isascii() else new.translate(_FULL_WIDTH)


def _round_figure(value: float, like: Number, *, up: bool) -> float:
    """The next round figure below a value, for "over", or above it, for "nearly"."""
    unit = like.roundness
    while unit > like.step and unit > value:
        unit /= 10
    return (value // unit + up) * unit


def _not_zero(value: float, decimals: int) -> Decimal:
    """Rounded, with more decimals where a small move would vanish."""
    while value and not round_half_up(value, decimals) and decimals < 6:
        decimals += 1
    return round_half_up(value, decimals)


def _turn(finding: Finding, at: int, right: float, words: Words, lexicon: Lexicon) -> list[Edit] | None:
    """The edits that give a figure its right sign. None where that cannot be done."""
    statement, figure = finding.statement, finding.statement.figure
    if statement.claim or figure is None:
        return []
    is_a_move = figure.form in ("change", "distance")
    stated = (-statement.sign if finding.subject.inverse else statement.sign) if is_a_move else figure.sign or 1
    is_signless = figure.quantity.terms[0].metric in ("drawdown", "worst") and not figure.sign
    if stated * right >= 0 or is_signless:
        return []
    signs = [words.spans[place] for place in range(figure.start, at) if words.text_of(place, place + 1) in _SIGNS]
    edits = [Edit(start, end, _SIGNS[words.text[start:end]] if is_a_move or right < 0 else "") for start, end in signs]
    if is_a_move:
        first, last = figure.direction or (figure.start, figure.end)
        edits += _opposite(words.spans[first][0], words.spans[last - 1][1], words.text, lexicon)
    if edits or (is_a_move and figure.direction):
        return edits or None
    first = at - (at > figure.start and words.text_of(at - 1, at) in "$£€¥")
    return (
        [Edit(words.spans[first][0], words.spans[first][0], "-")]
        if right < 0 and figure.quantity.terms[0].metric != "price"
        else None
    )


def _opposite(start: int, end: int, text: str, lexicon: Lexicon) -> list[Edit]:
    """The first of the lexicon's `opposites` that the words hold, turned round."""
    old = text[start:end]
    edges = r"\b" if lexicon.style["space"] else ""
    for new, olds in lexicon.data.get("opposites", {}).items():
        if found := re.search(rf"{edges}(?:{'|'.join(olds)}){edges}", old, re.IGNORECASE):
            new = new.upper() if found[0].isupper() else new.capitalize() if found[0][0].isupper() else new
            return [Edit(start + found.start(), start + found.end(), new)]
    return []


def _edited(text: str, edits: Iterable[Edit]) -> str:
    parts, position = [], 0
    for start, end, new in edits:
        parts += [text[position:start], new]
        position = end
    return "".join([*parts, text[position:]])


def _shifted(positions: list[int], edits: list[Edit]) -> list[int]:
    """Where some characters, which are in order, lie once the edits are made."""
    moved, shift, waiting = [], 0, edits[::-1]
    for position in positions:
        while waiting and waiting[-1].end <= position:
            start, end, new = waiting.pop()
            shift += len(new) - (end - start)
        moved.append(position + shift)
    return moved


def _verdicts_by_position(report: Report) -> dict[int, set[str]]:
    verdicts: dict[int, set[str]] = {}
    for finding in report.findings:
        if (at := _number_at(finding)) is not None:
            verdicts.setdefault(report.reading.words.spans[at][0], set()).add(finding.claim.verdict)
    return verdicts
