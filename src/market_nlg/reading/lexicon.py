"""A language's wording, read from a YAML file, and finding its phrases in a text."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache, reduce
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

from market_nlg.errors import InputError
from market_nlg.market.files.limits import MAX_TEXT_LENGTH
from market_nlg.reading.numbers import Number, NumberReader
from market_nlg.reading.patterns import Match, Pattern

UNKNOWN, NAME = "?", "S"
"""The codes of a word that the lexicon lacks, and of a series' name."""
NUMBERS = "NDYH"
"""The codes of a number: any, one that could be a day of the month or a year, and one with hundredths (120円45銭)."""

FOLDER = Path(__file__).parents[1] / "lexicons"
_APART = ("answers", "news", "topics")
"""The files of a language's folder that are no part of its one lexicon."""
_LETTER = "A-Za-zÀ-ɏＡ-Ｚａ-ｚ"
_FIRST_CODE = 0x100


@dataclass(slots=True)
class Words:
    """A text's words. `code` has one character for each, so that patterns are matched by regular expression."""

    text: str
    code: str
    spans: list[tuple[int, int]]
    values: dict[int, Any]
    """By position: a `Number`, or whatever a name stands for."""


class Names:
    """Names to look for in a text, each standing for a value. A later name overrides an earlier."""

    def __init__(self, lexicon: "Lexicon", names: Iterable[tuple[str, Any]]) -> None:
        found: dict[tuple[str, ...], tuple[str | None, Any]] = {}
        for name, value in names:
            words = lexicon.split(name)
            # "LOW" and "A" are tickers, but "low" and "a" are not.
            cased = len(words) == 1 and name.isupper() and (len(name) <= 2 or lexicon.knows(name))
            found[tuple(map(_fold, words))] = (name if cased else None, value)
        self.shapes: dict[Any, Any] = {}
        """For a parser to keep its work on texts that differ only in their numbers."""
        self.by_first_word: dict[str, list[tuple[tuple[str, ...], str | None, Any]]] = {}
        for key in sorted(filter(None, found), key=len, reverse=True):
            self.by_first_word.setdefault(key[0], []).append((key, *found[key]))


class Lexicon:
    """See `docs/lexicon.md` for the file's sections. `data` holds them all, with every value as text."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.data = data
        self.language: str = data["language"]
        self.style: Mapping[str, Any] = data.get("style", {})
        scales = {character: float(scale) for character, scale in data.get("scales", {}).items()}
        self.numbers = NumberReader(scales, data.get("hundredths", ""))
        self.written_scales = {character: scales[character] for character in self.style.get("large_numbers", ())}
        # Where words are not spaced, a space parts clauses, and patterns write it as ␣.
        space = r"|(?<=[^\s\d])[ \u3000](?= *[\u3040-\u9fff])" if self.style.get("space") == "" else ""
        # A hyphen between two words parts them as a space does.
        self._word = re.compile(
            rf"(?:(?<=[{_LETTER}\d½])[-‐‑](?=[{_LETTER}\d]))?(({self.numbers.pattern})|(?:[A-Za-z]\.){{2,}}|[{_LETTER}]+(?:&[A-Z]\b)?|\S|\n{space})"
        )
        self._canonical = {form: word for word, forms in data.get("forms", {}).items() for form in forms.split()}
        self._codes: dict[str, str] = {}
        self._number_words: dict[str, Number] = {}
        self._values: dict[str, str] = {}
        classes = {"number": NUMBERS, "day": "D", "year": "Y", "hundredths": "H", "name": NAME}
        for word_class, values in data.get("values", {}).items():
            if word_class == "number":
                self._number_words = {word: Number(float(value)) for word, value in values.items()}
            else:
                classes[word_class] = "".join(codes := [self._encode(word) for word in values])
                self._values |= zip(codes, values.values(), strict=True)
        if not all(isinstance(phrase, dict) and {"kind", "say"} <= phrase.keys() for phrase in data["phrases"]):
            raise InputError("each of a lexicon's phrases needs a 'kind' and a 'say'")
        marked = frozenset(data.get("placeholders", ()))
        self.patterns = [
            Pattern(
                say,
                {key: value for key, value in phrase.items() if key != "say"},
                data["words"],
                classes,
                self._encode,
                marked,
            )
            for phrase in data["phrases"]
            for say in ([phrase["say"]] if isinstance(phrase["say"], str) else phrase["say"])
        ]
        self._starting_with: dict[str, list[Pattern]] = {}
        for pattern in self.patterns:
            for code in pattern.first:
                self._starting_with.setdefault(code, []).append(pattern)
        self._codes |= {form: self._codes[word] for form, word in self._canonical.items() if word in self._codes}
        self._look_up = lru_cache(maxsize=50_000)(self._read_word)
        self.phrases = lru_cache(maxsize=20_000)(self._phrases)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.data,)

    def split(self, text: str) -> list[str]:
        return [match[1] for match in self._word.finditer(text)]

    def knows(self, word: str) -> bool:
        return _fold(word) in self._codes or _fold(word) in self._number_words

    def canonical(self, word: str) -> str:
        """The form that the lexicon lists a word under: "rises" for "rose"."""
        return self._canonical.get(word, word)

    def rewrite(self, text: str) -> str:
        """The language's last touches to a text whose numbers have been filled in."""
        for pattern, replacement in self.data["rewrites"].items():
            text = re.sub(pattern, replacement, text)
        return text

    def words(self, text: str, names: Names) -> Words:
        if len(text) > MAX_TEXT_LENGTH:
            raise InputError(f"the text is longer than the limit of {MAX_TEXT_LENGTH:,} characters")
        matches = list(self._word.finditer(text))
        known = [self._look_up(match[1]) for match in matches]
        code, spans, values, position = "", [], {}, 0
        while position < len(matches):
            match, (word, character, value), length = matches[position], known[position], 1
            for key, cased, series in names.by_first_word.get(word, ()):
                is_unit = len(key) == 1 and character != UNKNOWN and code and code[-1] in NUMBERS  # "200 yen"
                found = tuple([entry[0] for entry in known[position : position + len(key)]])
                if found == key and cased in (None, match[1]) and not is_unit:
                    character, value, length = NAME, series, len(key)
                    break
            if value is not None:
                values[len(code)] = value
            code += character
            position += length
            spans.append((match.start(1), matches[position - 1].end()))
        return Words(text, code, spans, values)

    def fields(self, words: Words, match: Match) -> dict[str, Any]:
        """A match's fields, with its slots' values."""
        fields = dict(match.fields)
        for name, position in match.slots.items():
            fields[name] = words.values[position] if position in words.values else self._values[words.code[position]]
        return fields

    def _phrases(self, code: str) -> list[Match]:
        """The longest phrase at each place, left to right. A word in none is a match of kind `name` or `unknown`."""
        matches, position = [], 0
        while position < len(code):
            best, end = None, position
            for pattern in self._starting_with.get(code[position], ()):
                if (found := pattern.find(code, position)) and found.end() > end:
                    best, end = (pattern, found), found.end()
            if best:
                matches.append(best[0].read(best[1]))
            elif code[position] == NAME:
                matches.append(Match(position, position + 1, {"kind": "name"}, {"name": position}, ()))
            else:
                matches.append(Match(position, position + 1, {"kind": "unknown"}, {}, ()))
            position = matches[-1].end
        return matches

    def _encode(self, text: str) -> str:
        words = [self.canonical(_fold(word)) for word in self.split(text) if word.strip(" ")]
        if number := next((word for word in words if word in self._number_words or word[0].isdigit()), None):
            raise InputError(
                f"the lexicon's pattern {text.strip()!r} holds the number {number!r}; write <number:count>"
            )
        return "".join(self._codes.setdefault(word, chr(_FIRST_CODE + len(self._codes))) for word in words)

    def _read_word(self, word: str) -> tuple[str, str, Number | None]:
        """Its folded form, its code, and its value if it is a number."""
        folded = _fold(word)
        if word[0].isdecimal() or folded in self._number_words:
            return folded, *self._read_number(word if word[0].isdecimal() else folded)
        return folded, self._codes.get(folded, UNKNOWN), None

    def _read_number(self, word: str) -> tuple[str, Number]:
        number = self._number_words.get(word) or self.numbers.read(word)
        if self.numbers.hundredths.search(word):
            return "H", number
        whole = word.isdigit() or word in self._number_words
        return (
            "D" if whole and 1 <= number.value <= 31 else "Y" if whole and 1900 <= number.value <= 2100 else "N",
            number,
        )


def _fold(word: str) -> str:
    return unicodedata.normalize("NFKC", word).lower().replace("’", "'").replace(" ", "␣")


def languages(task: str = "comments") -> list[str]:
    return sorted(
        file.parent.name for file in FOLDER.glob("*/reading.yaml" if task == "comments" else "*/answers.yaml")
    )


def load_lexicon(language: str, additions: Mapping[str, Any] | None = None, task: str = "comments") -> Lexicon:
    """A built-in lexicon, with a user's additions: lists are extended, and single values replaced."""
    return _load(task, language, json.dumps(additions or {}))


def read_lexicon_file(path: str | PathLike[str]) -> dict[str, Any]:
    try:
        data = yaml.load(Path(path).read_bytes(), yaml.CBaseLoader)  # all text: "on" and "no" are words here
    except (OSError, yaml.YAMLError) as error:
        raise InputError(f"{path} cannot be read as a lexicon: {' '.join(str(error).split())}") from None
    if not isinstance(data, dict):
        raise InputError(f"{path} is no lexicon: it needs sections such as 'words:' or 'style:'")
    return data


@lru_cache(maxsize=32)
def _load(task: str, language: str, additions: str) -> Lexicon:
    if language not in languages(task):
        raise InputError(f"unsupported language {language!r}; there are {', '.join(languages(task))}")
    files = [file for file in sorted((FOLDER / language).glob("*.yaml")) if file.stem not in _APART]
    files.sort(key=lambda file: file.stem != "reading")  # of two phrases of one length, the earlier wins
    data = reduce(
        merge_additions, map(read_lexicon_file, files if task == "comments" else [FOLDER / language / "answers.yaml"])
    )
    extra = json.loads(additions, parse_int=str, parse_float=str)
    merged = _merged(data, extra, "lexicon")
    for place, known, given in (
        ("lexicon", data, extra),
        ("lexicon's style", data.get("style", {}), extra.get("style", {})),
    ):
        if unknown := given.keys() - known.keys():
            raise InputError(f"the {place} has no {min(unknown)!r}; it has {', '.join(known)}")
    return Lexicon(merged)


def merge_additions(earlier: Mapping[str, Any], later: Mapping[str, Any]) -> dict[str, Any]:
    return _merged(dict(earlier), dict(later), "lexicon")


def _merged(base: Any, extra: Any, place: str) -> Any:
    if isinstance(base, list) and isinstance(extra, list | str):
        return base + ([extra] if isinstance(extra, str) else extra)
    if type(base) is not type(extra):
        raise InputError(f"in the lexicon, {place!r} must be a {type(base).__name__}, not a {type(extra).__name__}")
    if not isinstance(base, dict):
        return extra
    return base | {key: _merged(base[key], value, key) if key in base else value for key, value in extra.items()}
