"""The one realizer: it fills a template's `<quantity:form>` placeholders in a lexicon's house style."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Any

from market_nlg.errors import InputError
from market_nlg.market.symbols import Instrument, describe, is_built_in
from market_nlg.measures.values import Value
from market_nlg.reading.lexicon import Lexicon, languages, load_lexicon, merge_additions
from market_nlg.writing.dates import DateWriter
from market_nlg.writing.figures import FigureWriter

PLACEHOLDER = re.compile(r"<(\w+)(?::(\w+))?>")
"""A quantity and the form to write it in. With no form, it is a name or other text."""

_NAME = re.compile(r"<(\w+)>")
_LOWER_CASE_WORD = re.compile(r"(?<![\w'<])[a-z]+\b")
_GAP, _GAP_BEFORE_DIGIT = "\0", re.compile(r"\0(?=\d)")
"""Marks where a name ends in a digit. It becomes a space if another digit follows, and otherwise nothing."""
_CASES = ("sentence", "title", "upper")
_SUBJECT = "name"
_FORM_OF_UNIT = {"shares": "volume", "index": "number"}
"""The form in which `<x:value>` writes each of the engine's units, where the two differ in name."""


@dataclass(frozen=True, slots=True)
class _Template:
    """A template that has been parsed, so that filling it in is one `str.format`."""

    text: str
    figures: tuple[tuple[str, str, str], ...]
    """Each one's quantity, its form, and the two as "quantity:form"."""
    names: tuple[str, ...]


class Realizer:
    """Writes values as words. `docs/reports.md` lists the forms, and `docs/lexicon.md` the style."""

    def __init__(self, lexicon: Lexicon, style: Mapping[str, Any] | None = None) -> None:
        self.lexicon, self.style = lexicon, style or lexicon.style
        self.max_length = _checked(self.style)
        self.figures = FigureWriter(lexicon, self.style)
        self.dates = DateWriter(self.style, self.figures.count)
        self._plural_name = re.compile(self.style["plural_name"] or "(?!)")
        self._plural_verbs = {word: forms.split()[0] for word, forms in lexicon.data.get("forms", {}).items()}
        self._rewrites = [(re.compile(old), new) for old, new in lexicon.data["rewrites"].items()]
        self._parse = lru_cache(maxsize=10_000)(self._parsed)
        self._adjust = lru_cache(maxsize=10_000)(self._adjusted)
        self._built_in_names = lru_cache(maxsize=None)(self._names_of_code)

    @classmethod
    def for_prose(cls, lexicon: Lexicon, additions: Mapping[str, Any] | None = None) -> "Realizer":
        """For whole sentences: `prose` replaces the headlines' style, except what the user's `additions` set."""
        style = merge_additions(lexicon.style, _without(lexicon.data["prose"], (additions or {}).get("style", {})))
        return cls(lexicon, style | {"case": "upper" if style["case"] == "upper" else "sentence"})

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.lexicon, self.style)

    def fill(self, template: str, values: Mapping[str, Any], subject: Instrument, today: date) -> str | None:
        """The template in words, or None if `values` lacks a quantity that it needs.

        `subject` gives prices their unit, and is `<name>` unless `values` says otherwise. `today` decides how much of
        a date is written. A value under "quantity:form" serves that one form in place of the quantity's own.
        """
        parsed = self._parse(template)
        names: dict[str, str] = {}
        plural: tuple[str, ...] = ()
        for quantity in parsed.names:
            named = values.get(quantity, subject if quantity == _SUBJECT else None)
            if named is None:
                return None
            name = named if isinstance(named, str) else self.name(named)
            if self.is_plural(name) and quantity not in names:
                plural += (quantity,)
            names[quantity] = _kept_apart(name)

        at_edge = any(getattr(values.get(quantity), "at_least", False) for quantity, _, _ in parsed.figures)
        if plural or at_edge:
            parsed = self._parse(self._adjust(template, plural, at_edge))

        figures = []
        for quantity, form, both in parsed.figures:
            value = values[both] if both in values else values.get(quantity)
            if value is None:
                return None
            figures.append(self.write(value, form, subject, today))
        text = parsed.text.format(*figures)
        for old, new in self._rewrites:
            if old.search(text):  # Preparing a replacement takes longer than finding that none is needed.
                text = old.sub(new, text)
        # Names go in last, so that nothing in one is rewritten or taken for a placeholder.
        text = _NAME.sub(lambda found: names.get(found[1], found[0]), self._titled(text))
        if _GAP in text:
            text = _GAP_BEFORE_DIGIT.sub(" ", text).replace(_GAP, "")
        return text.upper() if self.style["case"] == "upper" else text

    def write(self, value: Any, form: str, subject: Instrument, today: date) -> str:
        """One value in one form. Of an engine's `Value`, a form for dates writes the day and any other the number."""
        if isinstance(value, Value):
            form = _FORM_OF_UNIT.get(value.unit, value.unit) if form == "value" else form
            number = value.number / 100 if value.unit in ("pct", "bp") else value.number
            value = number if form in self.figures.forms else value.day or value.last_day
        if write_figure := self.figures.forms.get(form):
            return write_figure(value, subject)
        write_date: Callable[[Any, date], str] | None = self.dates.forms.get(form)
        if write_date is None:
            forms = ", ".join([*self.figures.forms, *self.dates.forms])
            raise InputError(f"a template in the lexicon has the unknown form {form!r}; there are {forms}")
        return write_date(value, today)

    def cased(self, words: str) -> str:
        """Words that hold no placeholder, such as a news item's, in the style's case."""
        return words.upper() if self.style["case"] == "upper" else self._titled(words)

    def name(self, instrument: Instrument) -> str:
        """A well-known series has its name in this language, unless the user has given it one of their own."""
        translated = self.lexicon.data["subjects"].get(instrument.code, {}).get("name")
        if self._is_in_another_language(instrument):
            return translated or describe(instrument.code).name
        if translated and instrument.name in self._built_in_names(instrument.code):
            return translated
        return instrument.name

    def is_plural(self, name: str) -> bool:
        return bool(self._plural_name.search(name))

    def source_name(self, instrument: Instrument) -> str:
        """What a series is called when it is cited for another's move: "yen" for dollar/yen, 米株 for the S&P 500."""
        wording = self.lexicon.data["subjects"].get(instrument.code, {})
        if "inverse" in wording:
            return self._titled(wording["inverse"][0])
        return wording.get("as_source") or self.name(instrument)

    def _parsed(self, template: str) -> _Template:
        placeholders = PLACEHOLDER.findall(template)
        escaped = template.replace("{", "{{").replace("}", "}}")
        return _Template(
            PLACEHOLDER.sub(lambda found: "{}" if found[2] else found[0], escaped),
            tuple((quantity, form, f"{quantity}:{form}") for quantity, form in placeholders if form),
            tuple(quantity for quantity, form in placeholders if not form),
        )

    def _adjusted(self, template: str, plural_names: tuple[str, ...], at_edge: bool) -> str:
        """The template with verbs that agree with plural names, and no date for a period that the data cuts off."""
        if at_edge:
            for old, new in self.lexicon.data["at_edge"].items():
                template = re.sub(old, new, template)
        for quantity in plural_names:
            # After a comma, a headline's second verb still belongs to its subject.
            before_verb = f"<{quantity}> |, " if quantity == _SUBJECT else f"<{quantity}> "
            template = re.sub(
                rf"({before_verb})(\w+)",
                lambda found: f"{found[1]}{self._plural_verbs.get(found[2], found[2])}",
                template,
            )
        return template

    def _is_in_another_language(self, instrument: Instrument) -> bool:
        """Whether its name is what another lexicon calls it, as 日経平均 is in a Chinese text."""
        is_known = instrument.code in self.lexicon.data["subjects"] or is_built_in(instrument.code)
        if instrument.name.isascii() or not is_known:
            return False
        speaking = [language for language in languages() if instrument.name in _names_in(language, instrument.code)]
        return bool(speaking) and self.lexicon.language not in speaking

    def _names_of_code(self, code: str) -> tuple[str, ...]:
        built_in = describe(code)
        return (built_in.name, *built_in.aliases)

    def _titled(self, text: str) -> str:
        if self.style["case"] != "title":
            return text
        small = self.style["small_words"]
        return _LOWER_CASE_WORD.sub(lambda word: word[0] if word[0] in small else word[0].capitalize(), text)


def capitalized(text: str) -> str:
    """The text with a capital to start it. A name such as "eBay", which has its own capital, is left alone."""
    first_word = text.partition(" ")[0]
    return text[:1].upper() + text[1:] if first_word.islower() else text


def _names_in(language: str, code: str) -> list[str]:
    wording = load_lexicon(language).data["subjects"].get(code, {})
    return [wording.get("name"), *wording.get("names", ())]


def _kept_apart(name: str) -> str:
    """Where words are not spaced, the 300 of 沪深300 would run into a number that follows it."""
    return name + _GAP if name[-1:].isdigit() else name


def _checked(style: Mapping[str, Any]) -> int:
    """Refuses a style that cannot be written in, and returns its `max_length`."""
    if not all(str(style[key]).isdecimal() for key in ("max_length", "decimals", "spell_up_to")):
        raise InputError("in the lexicon's style, max_length, decimals and spell_up_to are whole numbers")
    if style["case"] not in _CASES:
        raise InputError(f"in the lexicon's style, case is sentence, title or upper, not {style['case']!r}")
    return int(style["max_length"])


def _without(defaults: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """The defaults that `given` does not set, at any depth."""
    return {
        key: _without(value, given[key]) if key in given else value
        for key, value in defaults.items()
        if key not in given or isinstance(value, dict)
    }
