"""Filling a template's placeholders from a story, in the lexicon's style, and the rule-written sentence."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

from market_nlg.errors import InputError
from market_nlg.market.history import PriceHistory
from market_nlg.market.periods import longest_span
from market_nlg.market.symbols import describe
from market_nlg.planning.headline import WAYS, Period, Story
from market_nlg.reading.lexicon import Lexicon
from market_nlg.reading.numbers import price_decimals, round_half_up, to_decimal, write_number

PLACEHOLDER = re.compile(r"<(name|market|currency)>|<([a-z]+):([a-z]+)>")


class Wording:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.style = lexicon, lexicon.style
        try:
            self.max_length, self._decimals, self._spell_up_to = (
                int(self.style[key]) for key in ("max_length", "decimals", "spell_up_to")
            )
        except ValueError:
            raise InputError("in the lexicon's style, max_length, decimals and spell_up_to are whole numbers") from None
        if self.style["case"] not in ("sentence", "title", "upper"):
            raise InputError(f"in the lexicon's style, case is sentence, title or upper, not {self.style['case']!r}")
        values = lexicon.data["values"]
        self._spelt = {
            kind: {int(value): word for word, value in values.get(kind, {}).items()} for kind in ("number", "ordinal")
        }
        self._plural = re.compile(self.style["plural_name"] or "(?!)")
        self._plural_forms = {word: forms.split()[0] for word, forms in lexicon.data.get("forms", {}).items()}

    def fill(self, template: str, story: Story) -> str | None:
        """None if the story lacks a value that the template needs."""
        names = {role: self._source_name(source) for role, source in story.sources.items()}
        names["name"] = story.scene.market.name or self._name(story.facts.history)
        for quantity in ("extreme", "biggest"):
            if f"<{quantity}:" in template and quantity in story.values and story.values[quantity].at_least:
                for pattern, replacement in self.lexicon.data["at_edge"].items():
                    template = re.sub(pattern, replacement, template)
        for role, name in names.items():
            if self._plural.search(name):
                verb = rf"(<{role}> |, )(\w+)" if role == "name" else rf"(<{role}> )(\w+)"
                template = re.sub(
                    verb, lambda match: f"{match[1]}{self._plural_forms.get(match[2], match[2])}", template
                )
        try:
            text = PLACEHOLDER.sub(
                lambda match: match[0] if match[1] else self._write(story, match[2], match[3]), template
            )
            text = re.sub(
                r"(?i)<(name|market|currency)>",
                lambda match: names[match[1].lower()],
                self._titled(self.lexicon.rewrite(text)),
            )
        except (KeyError, TypeError, AttributeError):
            return None
        return text.upper() if self.style["case"] == "upper" else text

    def extended(self, text: str, words: str) -> str:
        """Words that are added after all filling in, so that none of a news item's can be taken for a placeholder."""
        return text + (words.upper() if self.style["case"] == "upper" else self._titled(words))

    def _name(self, history: PriceHistory) -> str:
        """A well-known series has its name in this language, unless the user has given it one of their own."""
        instrument = history.instrument
        own = self.lexicon.data["subjects"].get(instrument.code, {}).get("name")
        if own and instrument.name in ((usual := describe(instrument.code)).name, *usual.aliases):
            return own
        return instrument.name

    def _source_name(self, history: PriceHistory) -> str:
        wording = self.lexicon.data["subjects"].get(history.instrument.code, {})
        if "inverse" in wording:
            return self._titled(wording["inverse"][0])
        return wording.get("as_source") or self._name(history)

    def rule_templates(self, story: Story) -> Iterator[str]:
        """Direction, percentage and the most notable fact; then, in case that is too long, without the fact."""
        sentences = self.lexicon.data["sentences"]
        if "resumed" in story.values:
            way = WAYS[story.facts.sign if abs(story.facts.change) >= 0.0005 else 0]
            yield sentences[f"{'resumed' if story.facts.history.instrument.kind == 'stock' else 'gap'}_{way}"]
            return
        move = sentences[next((way for way in ("up", "down") if way in story.topics), "flat")]
        if "amount" in story.topics:
            yield from (move + sentences[topic] for topic in story.news if topic in sentences)
        yield move

    def _write(self, story: Story, quantity: str, form: str) -> str:
        value, style = story.values[quantity], self.style
        if form == "pct":
            decimals = self._decimals
            while not (number := round_half_up(abs(100 * value), decimals)) and decimals < 4:  # never "0 pct"
                decimals += 1
            return style["pct"].format(write_number(number, thousands=style["thousands"]))
        if form == "price":
            instrument = story.facts.history.instrument
            decimals = price_decimals(value, currency=instrument.kind == "currency")
            number = to_decimal(value).normalize() if quantity == "crossing" else round_half_up(value, decimals)
            text = write_number(number, thousands=style["thousands"], scales=self.lexicon.written_scales)
            return next(
                filter(None, map(style["prices"].get, (instrument.code, instrument.kind, instrument.currency))), "{}"
            ).format(text)
        if form in ("count", "nth"):
            return self._count(value + (quantity == "snap" and form == "nth"), form)  # the day that ends it
        if form == "date":
            return self._date(story.facts.history.day(story.facts.row - 1), story.facts.day, exact=True)
        return self._period(value, form)

    def _count(self, count: int, form: str = "count") -> str:
        spelt = self._spelt["ordinal" if form == "nth" else "number"].get(count)
        if spelt and count <= self._spell_up_to:
            return spelt
        if form != "nth":
            return str(count)
        ordinals: dict[str, Any] = self.style["ordinals"]
        return ordinals.get(str(count % 100), ordinals.get(str(count % 10), ordinals["other"])).format(count)

    def _period(self, period: Period, form: str) -> str:
        style = self.style
        if form == "since":
            return self._date(period.start - timedelta(1), period.end)
        count, unit = longest_span(period.start, period.end)
        parts = {"count": self._count(count), "unit": style["units"][unit], "units": style["plural_units"][unit]}
        text = style["one_unit" if form == "duration" and count == 1 else form].format(**parts)
        return style["at_least"].format(text) if period.at_least else text

    def _date(self, day: date, today: date, *, exact: bool = False) -> str:
        months_ago = (today.year - day.year) * 12 + today.month - day.month
        text = self.style["months"][day.month - 1]
        if exact or months_ago < 2:
            text = self.style["day_of_month"].format(day=day.day, month=text)
        return self.style["month_of_year"].format(month=text, year=day.year) if months_ago > 10 else text

    def _titled(self, text: str) -> str:
        if self.style["case"] != "title":
            return text
        small = self.style["small_words"]
        return re.sub(r"(?<![\w'])[a-z]+\b", lambda word: word[0] if word[0] in small else word[0].capitalize(), text)
