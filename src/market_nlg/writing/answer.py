"""A language's clauses, and turning some of them into an answer."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from market_nlg.errors import InputError
from market_nlg.market.symbols import Instrument
from market_nlg.planning.old_levels import Level
from market_nlg.planning.cases import SIDES, Case
from market_nlg.planning.topics import CONNECTIVE, GROUP_OF, KINDS, REMARK, SEQUELS
from market_nlg.reading.lexicon import Lexicon, Names, load_lexicon
from market_nlg.reading.numbers import round_half_up, to_decimal, write_number
from market_nlg.reading.questions import QuestionReader, english_words

PLACEHOLDER = re.compile(r"<(\w+)>")
NAME, LEVEL = "name", "level"
"""The placeholders that are words: the stock's name, and the name of the clause's first level."""
_COUNTS = {"fast", "slow", "days", "period", "span", "lookback", "reach", "volume", "average_volume"}
_PERCENTAGES = {"change", "period_change", "usual_move", "recovery"}
_RATIOS, _QUOTED = {"volume_ratio", "turnover"}, {"cost", "price", "second"}
_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")


@dataclass(frozen=True, slots=True)
class Clause:
    topic: str
    template: str

    @property
    def token(self) -> str:
        """Its entry in a model's vocabulary."""
        return f"[{self.topic}] {self.template}"

    @classmethod
    def of_token(cls, token: str) -> "Clause | None":
        found = re.fullmatch(r"\[(\w+)\] (.+)", token)
        return cls(found[1], found[2]) if found else None

    @property
    def needs(self) -> set[str]:
        """The values without which it cannot be filled in."""
        return set(PLACEHOLDER.findall(self.template)) - {NAME, LEVEL}


class Wording:
    """`lexicon` reads every clause that `clauses` can write, besides the phrases that it only reads."""

    def __init__(self, stated: Lexicon) -> None:
        data = stated.data
        written = [{"kind": topic, "say": list(map(_pattern, says))} for topic, says in data["sentences"].items()]
        for phrase in (*written, *data["phrases"]):
            if phrase["kind"] not in (*KINDS, REMARK, CONNECTIVE):
                raise InputError(f"the lexicon has the unknown topic {phrase['kind']!r}; see docs/answers.md")
        self.lexicon = Lexicon({**data, "phrases": [*written, *data["phrases"]]})
        self.language, self.style, self.reader = stated.language, stated.style, QuestionReader(stated)
        self.names = lru_cache(maxsize=1024)(self._names)

    def __reduce__(self) -> tuple[Any, ...]:
        count = len(self.lexicon.data["sentences"])
        return type(self), (Lexicon({**self.lexicon.data, "phrases": self.lexicon.data["phrases"][count:]}),)

    @cached_property
    def clauses(self) -> dict[str, list[Clause]]:
        return {
            topic: [Clause(topic, template) for say in says for template in _expanded(say)]
            for topic, says in self.lexicon.data["sentences"].items()
        }

    def name(self, instrument: Instrument) -> str:
        """Its own, unless that would be read as the answer's words, or is only a file's name such as `prices`."""
        name = instrument.name
        unnamed = name.lower() in english_words("unnamed")
        is_words = all(map(self.lexicon.knows, self.lexicon.split(name))) and not (name.isupper() and len(name) > 1)
        return self.style["stock"] if unnamed or is_words or (name.isdigit() and len(name) < 4) else name

    def level_name(self, level: Level) -> str:
        return self.style["levels"][level.basis].format(days=level.days)

    def number(self, name: str, value: float, case: Case) -> str:
        if name in _QUOTED:
            return write_number(to_decimal(value), self.style["thousands"])
        percentage = name in _PERCENTAGES or name.endswith("_gap")
        decimals = 0 if name in _COUNTS else 1 if percentage else 2 if name in _RATIOS else case.decimals
        return write_number(round_half_up(value, decimals), self.style["thousands"])

    def write(self, clauses: Sequence[Clause], case: Case) -> str:
        """At most three sentences. A placeholder that the case cannot fill is left as it is, and fails the check."""
        text, named = "", False
        has_stop = any(clause.topic == "stop" for clause in clauses)
        for sentence in _sentences(clauses):
            contrast = [clause.topic.startswith("no_") for clause in sentence] == [True, False]
            joint = self.style["but" if contrast else "and"]
            for index, clause in enumerate(sentence):
                name = self.style["again"] if named else self.name(case.snapshot.instrument)
                template, named = clause.template, named or f"<{NAME}>" in clause.template
                if name.islower() and "<" not in name:  # so that it gets a sentence's capital
                    template = template.replace(f"<{NAME}>", name)
                if has_stop and clause.topic == "exit":  # one answer names one level at which to get out
                    template = template.replace("<support>", "<stop>")
                slots = PLACEHOLDER.findall(template)
                if level := next((case.levels.get(slot) for slot in slots if slot in SIDES), None):
                    template = template.replace(f"<{LEVEL}>", self.level_name(level))
                template = joint + template if index else template[0].upper() + template[1:]
                text += self._fill(template, case, name)
            text += self.style["stop"]
        return text.strip()

    def _fill(self, template: str, case: Case, name: str) -> str:
        def value(found: re.Match[str]) -> str:
            if found[1] in case.values:
                return self.number(found[1], case.values[found[1]], case)
            return name if found[1] == NAME else found[0]

        return PLACEHOLDER.sub(value, template)

    def _names(self, instrument: Instrument) -> Names:
        own = self.name(instrument) == instrument.name
        names = (instrument.name, instrument.symbol, *instrument.aliases) if own else ()
        return Names(self.lexicon, [(name, instrument) for name in names])


def load_wording(language: str, additions: Mapping[str, Any] | None = None) -> Wording:
    return _load(language, json.dumps(additions or {}))


@lru_cache(maxsize=16)
def _load(language: str, additions: str) -> Wording:
    return Wording(load_lexicon(language, json.loads(additions), task="answers"))


def _pattern(say: str) -> str:
    """A clause in the pattern language: a hyphen is a space, and brackets around a level's name are text."""
    say = say.replace(f"(<{LEVEL}>)", f"\\(<{LEVEL}>\\)").replace("-", " ")
    return PLACEHOLDER.sub(lambda slot: f"{{{slot[1]}}}" if slot[1] in (NAME, LEVEL) else f"<number:{slot[1]}>", say)


def _expanded(say: str) -> list[str]:
    found = _CHOICE.search(say)
    if not found:
        return [say]
    return [
        text for word in found[1].split("|") for text in _expanded(say[: found.start()] + word + say[found.end() :])
    ]


def _sentences(clauses: Sequence[Clause]) -> list[Sequence[Clause]]:
    """Pairs of clauses. A closing action stands alone where there is room, and a limit leads into a reading."""
    closing = len(clauses) > 1 and KINDS.get(clauses[-1].topic) == "action" and len(clauses) <= 5
    body = clauses[:-1] if closing else clauses
    leads_on = len(body) > 1 and (KINDS.get(body[0].topic) == "out_of_scope" or GROUP_OF.get(body[1].topic) in SEQUELS)
    alone = int(len(body) % 2 == 1 and not leads_on)
    pairs = [body[:alone], *(body[start : start + 2] for start in range(alone, len(body), 2))]
    return [sentence for sentence in (*pairs, clauses[-1:] if closing else ()) if sentence]
