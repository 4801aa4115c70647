"""Drawing questions from a language's model-written grammar."""

import random
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from zlib import crc32

from market_nlg.errors import InputError
from market_nlg.planning.answers.intents import EXACT
from market_nlg.reading.lexicon import read_lexicon_file
from market_nlg.writing.answer import ANSWER_LANGUAGES

Slots = Mapping[str, Callable[[], str]]

_FOLDER = Path(__file__).with_name("grammars")
_INNERMOST = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_LIST, _SLOT = re.compile(r"\{(\w+)\}"), re.compile(r"<(\w+)>")
_ABOUT_HOLDINGS = {"hold", "breakeven", "add", "take_profit", "stop"}
_FAVOURED = {"hold": 1.5, "entry": 1.5, "offtopic": 2, "unknown": 2}
"""People ask these more often than their number of phrasings suggests."""
_EXACT = (EXACT - {"breakeven"}) | {"follow_up", "unknown"}
"""Questions for these are typed into an app, and so are shorter and tidier than a forum's posts."""
_NOUN_QUESTIONS = 0.2
_POSTS = 0.5
"""The share of the questions that are forum posts."""


@dataclass(frozen=True)
class Phrasing:
    intents: tuple[str, ...]
    pattern: str


class Grammar:
    def __init__(self, language: str) -> None:
        if language not in ANSWER_LANGUAGES:
            raise InputError(f"unsupported language {language!r}; there are {', '.join(ANSWER_LANGUAGES)}")
        self._data = data = read_lexicon_file(_FOLDER / f"questions.{language}.yaml")
        self._forum = forum = read_lexicon_file(_FOLDER / f"posts.{language}.yaml")
        lists = data["lists"] | {name: data[name] for name in ("openers", "closers", "holdings", "fillers", "frames")}
        lists |= forum["lists"] | {"statements": forum["statements"]}
        self._lists = {name: lines.splitlines() for name, lines in lists.items()}
        self._chatter = data["chatter"].split()
        self.phrasings, self.post_phrasings = _by_split(data["asks"]), _by_split(forum["asks"])
        self._weights = {
            split: [_FAVOURED.get(phrasing.intents[0], 1) for phrasing in own] for split, own in self.phrasings.items()
        }

    def question(self, split: str, slots: Slots, chance: random.Random) -> tuple[str, list[str]]:
        """A question in one of the split's own phrasings, and its intents in the order in which it asks them."""
        pattern, intents = self._post(split, chance) if chance.random() < _POSTS else self._request(split, chance)
        text = self._expand(pattern, chance)
        text = self._mistyped(text, chance) if chance.random() < 0.12 else text
        text = chance.choices((text, text[:1].upper() + text[1:], text.lower(), text.upper()), (30, 55, 13, 2))[0]
        fill = {**slots, "word": lambda: chance.choice(self._chatter) if chance.random() < 0.6 else self.word(chance)}
        fill["name"] = lambda: self.word(chance)
        text = _SLOT.sub(lambda slot: fill[slot[1].lower()](), text)
        return re.sub(r" (?=[,?.!:](?!\d))", "", " ".join(text.split())), intents

    def _request(self, split: str, chance: random.Random) -> tuple[str, list[str]]:
        """What someone types into an app, or writes to an adviser."""
        asked = [self._phrasing(split, chance) for _ in range(chance.choices((1, 2, 3), (78, 19, 3))[0])]
        intents, parts = _intents_of(asked), [self._with_mark(phrasing, chance) for phrasing in asked]
        holds = 0.65 if _ABOUT_HOLDINGS.intersection(intents) else 0.03 if "entry" in intents else 0.15
        noise = 0.25 if _EXACT.issuperset(intents) else 1.0
        if chance.random() < 0.02:  # A holding with no question asks what to do with it.
            parts, intents, holds, noise = [], ["hold"], 1, 1
        for name, share in (("holdings", holds), ("fillers", 0.35), ("fillers", 0.15), ("fillers", 0.05)):
            if chance.random() < share * noise:
                self._insert(name, parts, chance)
        opener = "{openers}" + chance.choice(self._data["stops"]) if chance.random() < 0.25 * noise else ""
        return opener + "".join(parts) + ("{closers}" if chance.random() < 0.2 * noise else ""), intents

    def _post(self, split: str, chance: random.Random) -> tuple[str, list[str]]:
        """What someone writes on a forum. Its statements use the market's words too, but only its question counts."""
        asked = [self._post_phrasing(split, chance) for _ in range(chance.choices((1, 2), (92, 8))[0])]
        parts = [self._with_mark(phrasing, chance) for phrasing in asked]
        for _ in range(chance.choices((0, 1, 2, 3, 4), (30, 35, 20, 10, 5))[0]):
            self._insert("statements", parts, chance)
        prefix, suffix = chance.choice(self._forum["prefixes"]), chance.choice(self._forum["suffixes"])
        return prefix + "".join(parts) + suffix, _intents_of(asked)

    def _post_phrasing(self, split: str, chance: random.Random) -> Phrasing:
        """A forum's own wording where it has some for the intents that are drawn, and at times an app's."""
        shares = self._forum["shares"]
        while True:  # A split may hold no phrasing of those intents.
            intents = tuple(chance.choices(list(shares), [*map(float, shares.values())])[0].split("+"))
            source = chance.choices((self.post_phrasings, self.phrasings), (85, 15))[0]
            if phrasings := [phrasing for phrasing in source[split] if phrasing.intents == intents]:
                return chance.choice(phrasings)

    def _with_mark(self, phrasing: Phrasing, chance: random.Random) -> str:
        return phrasing.pattern + chance.choice(self._data["marks"]) + self._data["space"]

    def _insert(self, list_name: str, parts: list[str], chance: random.Random) -> None:
        """Puts a line of that list before the parts or, less often, after them."""
        place = 0 if chance.random() < 0.65 else len(parts)
        parts.insert(place, f"{{{list_name}}}{chance.choice(self._data['stops'])}")

    def _phrasing(self, split: str, chance: random.Random) -> Phrasing:
        """Nouns and their frames are shared by the splits, so only the training split has them."""
        if split != "train" or chance.random() >= _NOUN_QUESTIONS:
            return chance.choices(self.phrasings[split], self._weights[split])[0]
        nouns = self._data["nouns"]
        wordings = [1 + nouns[intent].count("|") for intent in nouns]
        intents = chance.choices(list(nouns), wordings, k=chance.choices((1, 2, 3), (80, 17, 3))[0])
        listed = chance.choice(self._data["noun_joints"]).join(nouns[intent] for intent in intents)
        return Phrasing(tuple(intents), chance.choice(self._lists["frames"]).replace("*", listed))

    def word(self, chance: random.Random) -> str:
        """Nonsense, which stands for the words and names that no grammar can list."""
        return "".join(chance.choices(self._data["letters"], k=chance.randint(3, 7 if self._data["space"] else 4)))

    def _expand(self, pattern: str, chance: random.Random) -> str:
        def pick(found: re.Match[str]) -> str:
            optional = found[1] is None
            return "" if optional and chance.random() < 0.5 else chance.choice(found[1 + optional].split("|"))

        changed = 1
        while changed:
            pattern, choices = _INNERMOST.subn(pick, pattern)
            pattern, lists = _LIST.subn(lambda found: chance.choice(self._lists[found[1]]), pattern)
            changed = choices + lists
        return pattern

    def _mistyped(self, text: str, chance: random.Random) -> str:
        """With a letter dropped, doubled, swapped or replaced."""
        slots = {at for slot in _SLOT.finditer(text) for at in range(*slot.span())}
        places = [at for at in range(len(text) - 1) if text[at : at + 2].isalpha() and at not in slots]
        if not places:
            return text
        at = chance.choice(places)
        first, second = text[at], text[at + 1]
        slip = chance.choice((first, first + second * 2, second + first, first + chance.choice(self._data["letters"])))
        return text[:at] + slip + text[at + 2 :]


def _by_split(asks: Mapping[str, str]) -> dict[str, list[Phrasing]]:
    phrasings: dict[str, list[Phrasing]] = {"train": [], "validation": [], "test": []}
    for key, lines in asks.items():
        for index, line in enumerate(lines.splitlines()):
            # The first two of a kind always train, so that only phrasings are held out and never an intent.
            share = crc32(line.encode()) % 20 if index > 1 else None
            split = {0: "validation", 1: "test", None: "train"}.get(share, "train")
            phrasings[split].append(Phrasing(tuple(key.split("+")), line))
    return phrasings


def _intents_of(asked: Sequence[Phrasing]) -> list[str]:
    """Chatter beside a real question asks nothing."""
    intents = list(dict.fromkeys(intent for phrasing in asked for intent in phrasing.intents))
    if len(intents) == 1:
        return intents
    return [intent for intent in intents if intent not in ("offtopic", "follow_up")] or ["offtopic"]


load_grammar = cache(Grammar)
