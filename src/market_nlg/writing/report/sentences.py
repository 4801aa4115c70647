"""A report's points as sentences, with pronouns and with verbs that vary."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from market_nlg.errors import InputError
from market_nlg.market.symbols import Instrument, describe
from market_nlg.planning.report.plan import Point
from market_nlg.planning.report.quotes import with_currency
from market_nlg.writing.realizer import Realizer, capitalized


class SentenceWriter:
    """Words one report. Wording varies from day to day, but the same input always gives the same text."""

    def __init__(self, realizer: Realizer, today: date, headline: str = "") -> None:
        self.realizer, self.today = realizer, today
        self.words = realizer.lexicon.data["report"]
        self._uses: Counter[tuple[str, ...]] = Counter()
        self._before = headline
        """The sentence before, whose verbs the next one avoids."""

    def sentences(self, points: Sequence[Point], plain: Collection[Point] = ()) -> list[str]:
        """A paragraph's sentences. Those in `plain` get no pronoun, no aside and the first wording that is listed."""
        sentences = []
        for previous, point in zip([None, *points], points, strict=False):
            if point in plain:
                text = self.phrase(replace(point, aside=None), plain=True)
            else:
                text = self.phrase(point, self._reference(previous, point))
            if point.transition:
                text = self.realizer.cased(self.words[point.transition]) + text
            sentences.append(capitalized(text).removesuffix(self.words["stop"]) + self.words["stop"])
            self._before = sentences[-1]
        return sentences

    def phrase(self, point: Point, reference: str | None = None, *, plain: bool = False) -> str:
        """`reference` stands in place of its subject's name, as "it" does."""
        wordings = self._wordings(point)
        template = wordings[0] if plain else self._next(wordings)
        name = self.name(point.subject)
        parts = [self.phrase(part, reference if len(point.parts) == 1 else None, plain=plain) for part in point.parts]
        values: dict[str, Any] = {
            **self.words["agreement"]["plural" if self.realizer.is_plural(name) else "singular"],
            **self.words["units"][point.unit],
            **{quantity: self._worded(value) for quantity, value in point.values.items()},
            "name": name,
            "bare_name": name.removeprefix(self.words["articles"].get(point.subject.kind, "")),
            "parts": self.listed(parts, point.topic),
            "aside": self.phrase(replace(point.aside, topic=f"{point.aside.topic}_aside")) if point.aside else "",
        }
        if "currency" in values:
            values["currency"] = self.words["currencies"].get(values["currency"], values["currency"])
        if "holder" in values:
            values["bare_holder"] = values["holder"].removeprefix(self.words["articles"].get("index", ""))
        # These are worded only where the template has them, since each needs values of its own.
        inner = {placeholder: periods.get(point.when, "") for placeholder, periods in self.words["times"].items()}
        inner["subject"] = self.words["subject"] if reference is None else reference
        inner["then"] = self.words["then"][point.unit]
        for placeholder, wording in inner.items():
            if f"<{placeholder}>" in template:
                values[placeholder] = self.fill(self._next(wording, from_first=True), values, point.subject)
        if "<verb>" in template:
            values["verb"] = self._verb(point, plain=plain)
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
        text = self.realizer.fill(template, values, with_currency(subject), self.today)
        if text is None:
            raise InputError(f"the lexicon's report has a placeholder that {template!r} cannot be given")
        return text

    def _wordings(self, point: Point) -> list[str]:
        """A language needs a wording for a running period, or for a headline, only where that differs."""
        topic, wordings = point.topic, self.words["sentences"]
        if topic in ("move", "move_so_far") and not self.realizer.figures.unit_of_move(with_currency(point.subject)):
            topic = topic.replace("move", "move_briefly")  # A move of "3.25" would leave a reader asking of what.
        wording = wordings.get(topic) or wordings[topic.removesuffix("_so_far").replace("_headline", "_aside")]
        wording = wording[point.direction] if isinstance(wording, dict) else wording
        return [wording] if isinstance(wording, str) else wording

    def _worded(self, value: Any) -> Any:
        if isinstance(value, Point):
            return self.phrase(value)
        return self.name(value) if isinstance(value, Instrument) else value

    def _reference(self, previous: Point | None, point: Point) -> str | None:
        """A pronoun where it could only mean the subject, or "the stock" in a report that has no other."""
        if self.realizer.is_plural(self.name(point.subject)):
            return None
        if previous and all(series is point.subject for series in previous.series()):
            words = self.words["pronouns"]
        else:
            words = self.words["nouns"] if point.refers_back else {}
        return words.get(point.subject.kind, words.get("any"))

    def _verb(self, point: Point, *, plain: bool) -> str:
        verbs = self.words["verbs"][point.direction]
        if plain:
            return verbs["plain"][0]
        verb = self._next(verbs[point.size])
        was_just_used = verb.isascii() and f" {verb[:4]}" in self._before  # "Tumbles" rules out "tumbled".
        return self._next(verbs[point.size]) if was_just_used else verb

    def _next(self, choices: str | Sequence[str], *, from_first: bool = False) -> str:
        """Each choice in turn, starting from the first or from one that depends on the day."""
        if isinstance(choices, str):
            return choices
        self._uses[key := tuple(choices)] += 1
        start = -1 if from_first else self.today.toordinal()
        return choices[(start + self._uses[key]) % len(choices)]
