"""Reading a question: its language, the stock that it names, the part that each number plays, and its cues."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from math import isfinite
from typing import Any

from market_nlg.errors import InputError
from market_nlg.market.symbols import Instrument
from market_nlg.reading.lexicon import Lexicon, load_lexicon

MAX_QUESTION_LENGTH = 500
STOCK, OTHER_STOCK, NUMBER = "@", "&", "#"
ROLES = ("cost", "price", "days", "period", "quantity")

_THIS = "§"
"""Stands for the number whose part is being found. The others are `#`."""
_OWN, _OTHER = "\ue001", "\ue002"
"""Stand for this stock and another while the text is respelt."""
_NUMBER = re.compile(r"\d+(?:\.\d+){2,}|(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\w.])\.\d+")
_TICKER = re.compile(
    r"\$([A-Za-z]{1,5}(?:\.[A-Z])?)(?![A-Za-z])"
    r"|(?<![\d.,$])(?i:s[hz])?((?:00|30|60|68)\d{4})(?:\.(?i:s[hzs]))?(?![\d股手元块]|\.\d| shares)"
)
_TRADED = re.compile(
    r"\b((?:[Bb]ought|purchased|own|buy|sell|hold) (?:[\d,]+ )?(?:shares of |some |my )?)"
    r"([A-Z][a-z]+|[A-Z]{2,5}(?= at | ?@))\b"
)
"""A company's name, or a ticker with no `$`, as the thing traded."""
_WORD = re.compile(r"[a-z]+|\S")
_LATIN_WORD, _HAN = re.compile("[a-z]{2,}"), re.compile("[\u4e00-\u9fff]")
_QUOTE = 0.003
"""Beside other prices, one this near the close is only the asker quoting it."""
_NEAR, _FAR = 2.0, 1000.0
"""A number with no sure cue is a price within this factor of the close, and one with a sure cue within that."""


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    words: tuple[str, ...]
    """In lower case and respelt, with `@` for the stock, `&` for another, and a role and `#` for a number."""
    numbers: tuple[float, ...]
    """One for each `#`: the price, or NaN for a number that is none."""
    cues: frozenset[str]
    cost: float | None = None
    prices: tuple[float, ...] = ()
    """The prices that it asks about."""
    days: int | None = None
    """The length of the average that it asks about."""
    period: int | None = None
    """The sessions over which it asks for the change."""


@cache
def english_words(*lists: str) -> frozenset[str]:
    """The words of these lists of the English lexicon, which every language needs for tickers and file names."""
    questions = load_lexicon("en", task="answers").data["questions"]
    return frozenset(word for name in lists for word in questions[name].split())


def language_of(question: str, instrument: Instrument | None = None) -> str | None:
    """None for a bare ticker or number, which any model can answer. A question that none can is refused."""
    if not isinstance(question, str) or not any(character.isalnum() for character in question):
        raise InputError("the question is empty; ask one such as 'Where is the support?'")
    if len(question) > MAX_QUESTION_LENGTH:
        raise InputError(f"the question has {len(question):,} characters; the limit is {MAX_QUESTION_LENGTH}")
    whole = unicodedata.normalize("NFKC", question)
    text = _TICKER.sub(" ", name_pattern(instrument).sub(" ", whole) if instrument else whole)
    han, words = len(_HAN.findall(text)), _LATIN_WORD.findall(text.lower())
    scripts = [unicodedata.name(letter, "") for letter in text if letter.isalpha() and not letter.isascii()]
    foreign = sum(not script.startswith(("LATIN", "CJK")) for script in scripts)
    own, strange = (sum(word in english_words(key) for word in words) for key in ("common", "foreign"))
    if 4 * foreign > han + len(words) or (strange + (len(scripts) > han + foreign) > max(own, 1) and not han):
        raise InputError("the question's language is not supported; ask in English or Chinese")
    if han and own < 2:
        return "zh"
    return "en" if _LATIN_WORD.search(text) or len(words) > 1 else "zh" if _HAN.search(whole) else None


@lru_cache(maxsize=1024)
def name_pattern(instrument: Instrument) -> re.Pattern[str]:
    """Finds a stock's names and codes. One that could be a word, such as LOW or A, needs its capitals or a `$`."""
    parts = re.split(r"[^A-Za-z0-9]+|(?<=[A-Za-z])(?=\d{6})", instrument.symbol)
    codes = [part for part in parts if (part.isupper() and part not in ("SH", "SZ", "US")) or len(part) == 6]
    plain = english_words("common", "ticker_words", "unnamed")
    choices = []
    for name in sorted({instrument.symbol, instrument.name, *instrument.aliases, *codes}, key=len, reverse=True):
        text = re.escape(unicodedata.normalize("NFKC", name))
        if name.isdigit() and len(name) < 4:
            continue
        if len(name) > 2 and name.lower() not in plain:
            choices.append(rf"\$?(?i:{text})")
        else:
            choices.append(rf"\$(?i:{text})" + (f"|{text.upper()}" if len(name) > 1 else ""))
    return re.compile(rf"(?<![A-Za-z])(?<![\d.](?=\d))(?:{'|'.join(choices) or '(?!)'})(?![A-Za-z])(?!(?<=\d)\d)")


class QuestionReader:
    """The lexicon's `questions` section, compiled. Its patterns are regular expressions over the respelt text."""

    def __init__(self, lexicon: Lexicon) -> None:
        rules: Mapping[str, Any] = lexicon.data["questions"]
        self._characters = str.maketrans(dict(map(tuple, rules["characters"].split())))
        self._numerals = {numeral: index for index, numeral in enumerate(rules["numerals"])}
        self._keywords = {slip: word for word in rules["keywords"].split() for slip in (*_slips(word), word)}
        self._correct = {*rules["keywords"].split(), *rules["not_typos"].split()}
        try:
            self._spellings = [(re.compile(wrong), right) for wrong, right in rules["spellings"].items()]
            self._spelt_number = re.compile(rules["spelt_number"])
            self._traded_company = re.compile(rules["traded_company"])
            self._roles = {role: re.compile("|".join(patterns)) for role, patterns in rules["numbers"].items()}
            self._cues = {cue: re.compile("|".join(patterns)) for cue, patterns in rules["cues"].items()}
            self._periods = {int(days): re.compile(pattern) for days, pattern in rules["periods"].items()}
        except re.error as error:
            raise InputError(f"a pattern in the lexicon's questions is faulty: {error.msg}") from None

    def read(self, text: str, instrument: Instrument, close: float, cost: float | None = None) -> Question:
        """`cost` is the customer's, from an app. It overrides any in the text."""
        if cost is not None and not (isinstance(cost, int | float) and isfinite(cost) and 0 < cost < 1e15):
            raise InputError(f"the cost must be a price above zero, not {cost!r}")
        plain, elsewhere = self._respell(text, instrument)
        spelt, pieces = _NUMBER.findall(plain), _NUMBER.split(plain)
        values = [float(number.replace(",", "")) if number.count(".") < 2 else 0.0 for number in spelt]
        roles = [
            self._role(NUMBER.join(pieces[: index + 1]) + _THIS + NUMBER.join(pieces[index + 1 :]), value, close)
            for index, value in enumerate(values)
        ]
        costs = {value for value, role in zip(values, roles, strict=True) if role == "cost"}
        skeleton = NUMBER.join(pieces)
        cues = {cue for cue, pattern in self._cues.items() if pattern.search(skeleton)}
        # Several costs leave the position unknown, and another stock's prices say nothing of this one.
        void = {"cost", "price"} if elsewhere else {"cost"} if len(costs) > 1 or cost is not None else set()
        roles = ["quantity" if role in void else role for role in roles]
        cues |= {"costs"} if len(costs) > 1 and cost is None else set()
        cues |= {"other", "other_ticker"} if OTHER_STOCK in plain else set()

        words = _WORD.findall(pieces[0])
        if cost is not None:
            roles, values, pieces = [*roles, "cost"], [*values, float(cost)], [*pieces, ""]
        for role, piece in zip(roles, pieces[1:], strict=True):
            words += [f"<{role}>", NUMBER, *_WORD.findall(piece)]
        found = {role: [value for value, own in zip(values, roles, strict=True) if own == role] for role in ROLES}
        asked = [price for price in dict.fromkeys(found["price"]) if price not in costs]
        asked = [price for price in asked if abs(price / close - 1) > _QUOTE] or asked
        periods = [*found["period"], *(days for days, pattern in self._periods.items() if pattern.search(skeleton))]
        return Question(
            text,
            tuple(words),
            tuple(value if role in ROLES[:2] else float("nan") for value, role in zip(values, roles, strict=True)),
            frozenset(cues),
            next(iter(found["cost"]), None),
            tuple(asked),
            int(found["days"][0]) if found["days"] else None,
            int(periods[0]) if periods else None,
        )

    def _respell(self, text: str, instrument: Instrument) -> tuple[str, bool]:
        """The text in one spelling, and whether it names another stock and not this one."""
        text = re.sub(f"[#&<>{_THIS}{_OWN}{_OTHER}]|https?://\\S+", " ", unicodedata.normalize("NFKC", text))
        text = name_pattern(instrument).sub(_OWN, text)
        tickers = [(letters or digits).upper() for letters, digits in _TICKER.findall(text)]
        symbol = instrument.symbol
        is_ticker = re.search(r"^[A-Za-z]{1,5}(\.\w+)?$|\d{6}", symbol) and symbol.lower() not in english_words(
            "unnamed"
        )
        # A file called prices.csv does not say whose it is, so it is taken to be the first stock named.
        subject = tickers[0] if tickers and _OWN not in text and not is_ticker else None
        text = _TICKER.sub(lambda found: _OWN if (found[1] or found[2]).upper() == subject else _OTHER, text)
        text = _TRADED.sub(lambda found: found[1] + _marked(found[2], instrument), text)
        text = " ".join(text.lower().translate(self._characters).split())
        text = self._traded_company.sub(lambda found: _marked_company(found, instrument), text)
        text = re.sub("[a-z]{5,}", lambda word: self._corrected(word[0]), text)
        text = self._spelt_number.sub(lambda found: str(self._numeral(found[0])), text)
        for wrong, right in self._spellings:
            text = wrong.sub(right, text)
        return text.replace(_OWN, STOCK).replace(_OTHER, OTHER_STOCK), _OTHER in text and _OWN not in text

    def _corrected(self, word: str) -> str:
        """A keyword, where the word is one slip away from it."""
        if word in self._correct:
            return word
        near = (self._keywords.get(slip) for slip in (word, *_slips(word)))
        return next((key for key in near if key and key[0] == word[0] and not word.startswith(key)), word)

    def _numeral(self, text: str) -> int:
        """The numerals are those of 0 to 10 and then of 100."""
        total = digit = 0
        for value in map(self._numerals.__getitem__, text):
            total, digit = (total, value) if value < 10 else (total + (digit or 1) * 10 ** (value - 9), 0)
        return total + digit

    def _role(self, context: str, value: float, close: float) -> str:
        """By the first rule that fits, whose name ends with the role. A `maybe_` rule holds only near the close."""
        factor = max(value / close, close / value) if value else float("inf")
        for name, pattern in self._roles.items():
            role = name.rpartition("_")[2]
            if name.startswith("maybe_") and factor > _NEAR:
                continue
            if pattern.search(context):
                fits = factor <= _FAR if role in ROLES[:2] else value.is_integer() and 1 < value < 1000
                return role if fits and role in ROLES else "quantity"
        return "quantity"


def _marked(word: str, instrument: Instrument) -> str:
    """Its mark, if that is known. Tickers compare only with tickers, and names with names: AAPL may be Apple."""
    name = instrument.name
    if word.lower() in english_words("common", "keywords", "not_names") or name.lower() in english_words("unnamed"):
        return word
    if word.lower() in re.findall("[a-z]+", " ".join((name, *instrument.aliases)).lower()):
        return _OWN
    has_name = name.isascii() and not (name.islower() or name.isupper() or name.isdigit())
    comparable = instrument.symbol.isupper() if word.isupper() else has_name
    return _OTHER if comparable else word


def _marked_company(found: re.Match[str], instrument: Instrument) -> str:
    """Another's mark, if this stock has a Chinese name that shares no part with the one found."""
    names, stem = " ".join((instrument.name, *instrument.aliases)), found["stem"] or found["name"]
    alike = any(stem[index : index + 2] in names for index in range(len(stem) - 1))
    return found[0] if alike or not _HAN.search(names) else (found["verb"] or "") + _OTHER


def _slips(word: str) -> Iterator[str]:
    return (word[:index] + word[index + 1 :] for index in range(len(word)))
