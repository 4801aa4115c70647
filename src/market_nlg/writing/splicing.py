"""Adding the day's news to a cut headline, in phrases from other headlines.

Journalists seldom give the percentage, a high and a source in one line, so a model needs examples of how they join.
"""

import random
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from market_nlg.planning.headline_topics import MOVES, PHASES, ROLES, TOPICS, WORDING
from market_nlg.planning.story import Story
from market_nlg.reading.lexicon import Lexicon
from market_nlg.writing.editing import Piece, matches, needed_topics, source_piece

_T = TypeVar("_T")
_HEADS = ("verb", "state")
_PLAIN = WORDING | {"flat", "amount", "level", "open", "close"}


def stock_pieces(lexicon: Lexicon) -> Iterator[Piece]:
    """The lexicon's own wording, which is there even where no headline has any."""
    yield _amount(lexicon)
    yield Piece(lexicon.style["join"])
    for topic, wordings in lexicon.data["sources"].items():
        yield from (Piece(text, frozenset([topic])) for text in wordings)
    for topic, text in lexicon.data["sentences"].items():
        if topic in TOPICS and topic not in _PLAIN and not topic.startswith("limit"):
            yield Piece(text, frozenset([topic]))


class Splicer:
    def __init__(self, lexicon: Lexicon, headlines: Iterable[Sequence[Piece]]) -> None:
        self.lexicon, self._join = lexicon, Piece(lexicon.style["join"])
        self._endings: dict[tuple[str, str], list[list[Piece]]] = {}
        """By topic and by the role of the phrase before: the ways to go on, each as often as journalists used it."""
        self._moves_with_amount: list[Piece] = []
        """Such as 1.2%高, in a language where the two are one phrase."""
        for pieces in headlines:
            head = ""
            for piece in pieces[1:]:
                self._learn(piece, head)
                head = "" if piece == self._join else head or (piece.role if piece.role in _HEADS else "")
        for piece in stock_pieces(lexicon):
            self._learn(piece, "verb")

    def with_news(self, pieces: Sequence[Piece], story: Story, lead: str | None, chance: random.Random) -> list[Piece]:
        """The headline with the move's size, the lead and a source, as far as each can be joined to it."""
        body = [piece for piece in pieces if not any(topic.startswith(ROLES) for topic in piece.topics)]
        cited, told = list(pieces[len(body) :]), frozenset().union(*(piece.topics for piece in body))
        if "amount" not in told:
            self._add_amount(body, story, chance)
        if lead and told <= _PLAIN and body.count(self._join) + 1 < int(self.lexicon.style["max_clauses"]):
            head = next((piece.role for piece in body if piece.role in _HEADS), "verb")
            self._add_ending(body, self._endings.get((lead, "flat" if "flat" in told else head), []), story, chance)
        if not cited and story.source_topic:
            cited = [source_piece(story.source_topic, self.lexicon, str(chance.random()))]
        return body + cited

    def _add_amount(self, body: list[Piece], story: Story, chance: random.Random) -> None:
        move = next((index for index, piece in enumerate(body) if piece.topics & MOVES), None)
        if move is not None and self._takes_amount(body[move], body[move + 1 :]):
            body.insert(move + 1, _amount(self.lexicon))
        elif suitable := [piece for piece in _draw(self._moves_with_amount, chance) if self._suits(piece, story)]:
            piece = max(suitable, key=lambda piece: "points" in piece.topics)  # Desks prefer them where they can.
            if move is not None and not body[move].topics & PHASES:
                body[move] = piece
            elif move is None and not any("flat" in piece.topics for piece in body):
                body += [self._join, piece]

    def _add_ending(self, body: list[Piece], endings: list[list[Piece]], story: Story, chance: random.Random) -> None:
        for ending in _draw(endings, chance):
            piece = ending[-1]
            if not self._suits(piece, story):
                continue
            if said := [index for index, old in enumerate(body) if old.topics & piece.topics & WORDING]:
                body[said[0]] = piece  # 3日続伸 takes the place of 続伸
            elif piece.text.split()[0] not in {old.text.split()[0] for old in body}:
                body += ending
            else:
                continue
            return

    def _suits(self, piece: Piece, story: Story) -> bool:
        return piece.topics <= story.topics and needed_topics(piece.text, self.lexicon) <= story.topics

    def _takes_amount(self, move: Piece, rest: Sequence[Piece]) -> bool:
        return not (
            move.role not in _HEADS
            or matches(self.lexicon, "takes_no_amount", move)
            or any(matches(self.lexicon, "never_after_amount", piece) for piece in rest)
        )

    def _learn(self, piece: Piece, head: str) -> None:
        """A clause of its own can follow anything. A tail can follow only the kind of phrase that it was seen after."""
        if piece.topics - MOVES - {"points"} == {"amount"} and piece.topics & MOVES:
            self._moves_with_amount.append(piece)
        news = piece.topics - _PLAIN - {"live"}
        if len(news) != 1 or piece.topics & MOVES or matches(self.lexicon, "never_after_amount", piece):
            return
        ending = [self._join, piece] if piece.role == "verb" else [piece]
        stands_alone = ending[0].text.startswith(self._join.text)
        for before in (*_HEADS, "flat") if stands_alone else (head,):
            self._endings.setdefault((min(news), before), []).append(ending)


def _draw(choices: Sequence[_T], chance: random.Random) -> list[_T]:
    return chance.choices(choices, k=16) if choices else []


def _amount(lexicon: Lexicon) -> Piece:
    return Piece(lexicon.style["space"] + "<amount:pct>", frozenset(["amount"]))
