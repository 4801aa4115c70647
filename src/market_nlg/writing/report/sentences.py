"""A report's points as sentences, with pronouns and with verbs that vary."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from typing import Any

from market_nlg.errors import InputError
from market_nlg.market.symbols import Instrument, describe
from market_nlg.planning.report.plan import Point
from market_nlg.writing.realizer import Realizer, capitalized


class SentenceWriter:
    """Words one report. Wording varies from day to day, but the same input always gives the same text."""

    def __init__(self, realizer: Realizer, today: date) -> None:
        self.realizer, self.today = realizer, today
        self.words = realizer.lexicon.data["report"]
        self._uses: Counter[tuple[str, ...]] = Counter()

    def sentences(self, points: Sequence[Point], plain: Collection[Point] = ()) -> list[str]:
        """A paragraph's sentences. Those in `plain` get no pronoun, no aside and the first wording that is listed."""
        sentences = []
        for previous, point in zip([None, *points], points, strict=False):
            is_plain = point in plain
            text = self.phrase(point, again=not is_plain and _same_sole_subject(previous, point), plain=is_plain)
            if point.contrasts:
                text = self.realizer.cased(self.words["contrast"]) + text
            sentences.append(capitalized(text) + self.words["stop"])
        return sentences

    def phrase(self, point: Point, *, again: bool = False, plain: bool = False) -> str:
        """With `again`, its subject has just been named."""
        template = self._next(self._wording(point), plain=plain)
        name = self.name(point.subject)
        is_plural = self.realizer.is_plural(name)
        values: dict[str, Any] = {
            **self.words["agreement"]["plural" if is_plural else "singular"],
            **self.words["units"][point.unit],
            **{quantity: self._worded(value) for quantity, value in point.values.items()},
            "name": name,
            "bare_name": name.removeprefix(self.words["articles"].get(point.subject.kind, "")),
        }
        pronoun = self._pronoun(point.subject) if again and not is_plural else None
        values["subject"] = self.fill(self.words["subject"] if pronoun is None else pronoun, values, point.subject)
        for placeholder, periods in self.words["times"].items():
            values[placeholder] = self.fill(periods[point.when], values, point.subject) if point.when in periods else ""
        if "<then>" in template:
            values["then"] = self.fill(self.words["then"][point.unit], values, point.subject)
        if "<verb>" in template:
            values["verb"] = self._verb(point, plain=plain)
        parts = [self.phrase(part, again=again and len(point.parts) == 1, plain=plain) for part in point.parts]
        values["parts"] = self.listed(parts, point.topic)
        values["aside"] = self._aside(point.aside) if point.aside and not plain else ""
        return self.fill(template, values, point.subject)

    def name(self, instrument: Instrument) -> str:
        """With an article where the language has one for that kind of series: "the Dow", but "gold"."""
        # The figures are the pair's, even where the user has called dollar/yen "Yen".
        name = self.realizer.name(describe(instrument.code) if instrument.named_for_quote else instrument)
        name = self.words["nicknames"].get(name, name)
        article = self.words["articles"].get(instrument.kind, "")
        has_own = name.lower().startswith(article) or "'s " in name or self.realizer.is_plural(name)
        return name if has_own else article + name

    def listed(self, items: Sequence[str], topic: str) -> str:
        lists = self.words["lists"]
        comma, last = lists.get(topic, lists["any"])[-2:]  # A user's own pair is added after ours.
        return comma.join(items[:-1]) + last + items[-1] if len(items) > 1 else "".join(items)

    def fill(self, template: str, values: dict[str, Any], subject: Instrument) -> str:
        text = self.realizer.fill(template, values, subject, self.today)
        if text is None:
            raise InputError(f"the lexicon's report has a placeholder that {template!r} cannot be given")
        return text

    def _wording(self, point: Point) -> str | list[str]:
        """A language needs a wording for a period that is still running only where the tense shows."""
        topic, wordings = point.topic, self.words["sentences"]
        if topic in ("move", "move_so_far") and not self.realizer.figures.unit_of_move(point.subject):
            topic = topic.replace("move", "move_briefly")  # A move of "3.25" would leave a reader asking of what.
        wording = wordings.get(topic) or wordings[topic.removesuffix("_so_far")]
        return wording[point.direction] if isinstance(wording, dict) else wording

    def _worded(self, value: Any) -> Any:
        if isinstance(value, Point):
            return self.phrase(value)
        return self.name(value) if isinstance(value, Instrument) else value

    def _pronoun(self, subject: Instrument) -> str | None:
        pronouns = self.words["pronouns"]
        return pronouns.get(subject.kind, pronouns.get("any"))

    def _aside(self, point: Point) -> str:
        return self.phrase(Point(f"{point.topic}_aside", point.subject, point.values, point.direction, unit=point.unit))

    def _verb(self, point: Point, *, plain: bool) -> str:
        verbs = self.words["verbs"][point.direction]
        return self._next(verbs["plain" if plain else point.size], plain=plain)

    def _next(self, choices: str | Sequence[str], *, plain: bool) -> str:
        """Each choice in turn, starting from one that depends on the day."""
        if isinstance(choices, str):
            return choices
        self._uses[key := tuple(choices)] += 1
        return choices[0 if plain else (self.today.toordinal() + self._uses[key]) % len(choices)]


def _same_sole_subject(previous: Point | None, point: Point) -> bool:
    """Whether a pronoun in `point` could only mean its subject."""
    if previous is None or "other" in previous.values:
        return False
    return all(each.subject is point.subject for each in (previous, *previous.parts))
