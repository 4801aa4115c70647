"""A story's values in a headline's placeholders, and the headline that a rule writes."""

import math
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Any

from market_nlg.errors import InputError
from market_nlg.planning.headline_topics import CONDITIONS, TOPICS
from market_nlg.planning.story import Story
from market_nlg.reading.lexicon import Lexicon
from market_nlg.reading.numbers import round_half_up, to_decimal
from market_nlg.writing.realizer import Realizer, capitalized

_BASIS_POINT = 0.01
"""A rate that moves this far is told in whole basis points."""


class HeadlineRealizer(Realizer):
    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon)
        _check_rules(lexicon.data)
        self._with_particles = lru_cache(maxsize=10_000)(self._add_particles)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.lexicon,)

    def headline(self, template: str, story: Story) -> str | None:
        """The template in words, or None if the story lacks a value that it needs."""
        template, facts = self._with_particles(template), story.facts
        if facts.in_points:
            template = template.replace(":pct>", ":points>")
        text = self.fill(template, self._values(template, story), facts.history.instrument, facts.day)
        return text and capitalized(text)

    def rule_templates(self, story: Story) -> Iterator[str]:
        """The move with each piece of news, the greatest first, and then alone in case those are too long."""
        sentences = self.lexicon.data["sentences"]
        way = next((way for way in ("up", "down") if way in story.topics), "flat")
        move = sentences[way if story.formula in (None, "plain") else f"{story.formula}_{way}"]
        for topic in story.news:
            ending = sentences.get(topic, "")
            if way == "flat" or story.formula == "level":  # "To 3-week high" cannot follow these.
                ending = sentences.get(f"{topic}_aside", ending if ending.startswith(self.style["join"]) else "")
            if ending:
                yield move + ending
        yield move

    def _add_particles(self, template: str) -> str:
        for pattern, replacement in self.lexicon.data["after_subject"].items():
            template = re.sub(f"^<name>(?={pattern})", f"<name>{replacement}", template)
        return template

    def _values(self, template: str, story: Story) -> dict[str, Any]:
        facts, values = story.facts, story.values.copy()
        for role, source in story.sources.items():
            values[role] = self.source_name(source.instrument)
        if story.scene.market.name:
            values["name"] = story.scene.market.name
        if "snap" in values:
            values["snap:nth"] = values["snap"] + 1  # It is the day that ends the streak.
        if "crossing" in values:
            values["crossing"] = to_decimal(values["crossing"]).normalize()
        if ":points>" in template:
            values["amount:points"] = values["resumed:points"] = facts.price - facts.previous_close
        if facts.history.instrument.kind == "rate" and abs(facts.price - facts.previous_close) >= _BASIS_POINT:
            for quantity in values.keys() & {"amount:points", "resumed:points", "level"}:
                values[quantity] = round_half_up(values[quantity], 2)
        if facts.history.instrument.code in self.lexicon.data["whole_points"]:
            for quantity in values.keys() & {"amount:points", "level"}:
                values[quantity] = Decimal(math.trunc(round(abs(values[quantity]), 6)))
        return values


def _check_rules(data: Mapping[str, Any]) -> None:
    """Refuses a user's rules for headlines that could not be applied."""
    for topic, patterns in data["needs"].items():
        if topic not in (*TOPICS, *CONDITIONS) or not isinstance(patterns, list):
            raise InputError(f"in the lexicon, needs maps a topic such as huge to a list of patterns, not {topic!r}")
    for patterns in (*data["needs"].values(), *data["editing"].values(), data["at_edge"], data["after_subject"]):
        for pattern in patterns:
            try:
                re.compile(pattern)
            except (re.error, TypeError) as error:
                raise InputError(f"in the lexicon, {pattern!r} is no regular expression: {error}") from None
