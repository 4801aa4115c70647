"""Drawing questions from a language's model-written grammar."""

import random
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from zlib import crc32

from market_nlg.errors import InputError
from market_nlg.planning.answers.intents import EXACT
from market_nlg.reading.lexicon import read_lexicon_file
from market_nlg.writing.answer import ANSWER_LANGUAGES

Slots = Mapping[str, Callable[[], str]]

_INNERMOST = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_LIST, _SLOT = re.compile(r"\{(\w+)\}"), re.compile(r"<(\w+)>")
_ABOUT_HOLDINGS = {"hold", "breakeven", "add", "take_profit", "stop"}
_FAVOURED = {"hold": 1.5, "entry": 1.5, "offtopic": 2, "unknown": 2}
"""People ask these more often than their number of phrasings suggests."""
_EXACT = (EXACT - {"breakeven"}) | {"follow_up", "unknown"}
"""Questions for these are typed into an app, and so are shorter and tidier than a forum's posts."""
_NOUN_QUESTIONS = 0.2


@dataclass(frozen=True)
class Phrasing:
    intents: tuple[str, ...]
    pattern: str


class Grammar:
    def __init__(self, language: str) -> None:
        if language not in ANSWER_LANGUAGES:
            raise InputError(f"unsupported language {language!r}; there are {', '.join(ANSWER_LANGUAGES)}")
        self._data = data = read_lexicon_file(Path(__file__).with_name("grammars") / f"questions.{language}.yaml")
        self._lists = {name: lines.splitlines() for name, lines in data["lists"].items()}
        self._lists |= {
            name: data[name].splitlines() for name in ("openers", "closers", "holdings", "fillers", "frames")
        }
        self._chatter = data["chatter"].split()
        self.phrasings: dict[str, list[Phrasing]] = {"train": [], "validation": [], "test": []}
        for key, lines in data["asks"].items():
            for index, line in enumerate(lines.splitlines()):
                # The first two of a kind always train, so that only phrasings are held out and never an intent.
                share = crc32(line.encode()) % 20 if index > 1 else None
                split = {0: "validation", 1: "test", None: "train"}.get(share, "train")
                self.phrasings[split].append(Phrasing(tuple(key.split("+")), line))
        self._weights = {
            split: [_FAVOURED.get(phrasing.intents[0], 1) for phrasing in own] for split, own in self.phrasings.items()
        }

    def question(self, split: str, slots: Slots, chance: random.Random) -> tuple[str, list[str]]:
        """A question in one of the split's own phrasings, and its intents in the order in which it asks them."""
        asked = [self._phrasing(split, chance) for _ in range(chance.choices((1, 2, 3), (78, 19, 3))[0])]
        intents = list(dict.fromkeys(intent for phrasing in asked for intent in phrasing.intents))
        if len(intents) > 1:  # Chatter beside a real question asks nothing.
            intents = [intent for intent in intents if intent not in ("offtopic", "follow_up")] or ["offtopic"]
        parts = [phrasing.pattern + chance.choice(self._data["marks"]) + self._data["space"] for phrasing in asked]
        holds = 0.65 if _ABOUT_HOLDINGS.intersection(intents) else 0.03 if "entry" in intents else 0.15
        noise = 0.25 if _EXACT.issuperset(intents) else 1.0
        if chance.random() < 0.02:  # A holding with no question asks what to do with it.
            parts, intents, holds, noise = [], ["hold"], 1, 1
        for name, share in (("holdings", holds), ("fillers", 0.35), ("fillers", 0.15), ("fillers", 0.05)):
            if chance.random() < share * noise:
                place = 0 if chance.random() < 0.7 else len(parts)
                parts.insert(place, f"{{{name}}}{chance.choice(self._data['stops'])}")
        opener = "{openers}" + chance.choice(self._data["stops"]) if chance.random() < 0.25 * noise else ""
        pattern = opener + "".join(parts) + ("{closers}" if chance.random() < 0.2 * noise else "")
        text = self._expand(pattern, chance)
        text = self._mistyped(text, chance) if chance.random() < 0.12 else text
        text = chance.choices((text, text[:1].upper() + text[1:], text.lower(), text.upper()), (30, 55, 13, 2))[0]
        fill = {**slots, "word": lambda: chance.choice(self._chatter) if chance.random() < 0.6 else self.word(chance)}
        fill["name"] = lambda: self.word(chance)
        text = _SLOT.sub(lambda slot: fill[slot[1].lower()](), text)
        return re.sub(r" (?=[,?.!:](?!\d))", "", " ".join(text.split())), intents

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


load_grammar = cache(Grammar)
