"""Adding the day's news to a cut headline, in phrases from other headlines.

Journalists seldom give the percentage, a high and a source in one line, so a model needs examples of how they join.
"""

import random
from collections.abc import Iterable, Iterator, Sequence

from market_nlg.grounding.comments.editing import MOVES, Piece, matches, source_piece
from market_nlg.grounding.comments.story import ROLES, TOPICS, Story
from market_nlg.grounding.lexicon import Lexicon

_HEADS = ("verb", "state")
_PLAIN = MOVES | {"flat", "small", "mild", "clear", "strong", "large", "amount", "open", "close"}


def stock_pieces(lexicon: Lexicon) -> Iterator[Piece]:
    """The lexicon's own wording, which is there even where no headline has any."""
    yield _amount(lexicon)
    yield Piece(lexicon.style["join"])
    for topic, wordings in lexicon.data["sources"].items():
        yield from (Piece(text, frozenset([topic])) for text in wordings)
    for topic, text in lexicon.data["sentences"].items():
        if topic in TOPICS and topic not in _PLAIN:
            yield Piece(text, frozenset([topic]))


class Splicer:
    def __init__(self, lexicon: Lexicon, headlines: Iterable[Sequence[Piece]]) -> None:
        self.lexicon, self._join = lexicon, Piece(lexicon.style["join"])
        self._endings: dict[tuple[str, str], list[list[Piece]]] = {}
        """By topic and by the role of the phrase before: the ways to go on, each as often as journalists used it."""
        for pieces in headlines:
            head = ""
            for piece in pieces[1:]:
                self._learn(piece, head)
                head = "" if piece == self._join else head or (piece.role if piece.role in _HEADS else "")
        for piece in stock_pieces(lexicon):
            self._learn(piece, "verb")

    def with_news(self, pieces: Sequence[Piece], story: Story, chance: random.Random) -> list[Piece]:
        """The headline with as much of the story's focus as can be joined to it."""
        body = [piece for piece in pieces if not any(topic.startswith(ROLES) for topic in piece.topics)]
        cited, told = list(pieces[len(body) :]), frozenset().union(*(piece.topics for piece in body))
        move = next((index for index, piece in enumerate(body) if piece.topics & MOVES), None)
        if move is not None and "amount" not in told and self._takes_amount(body[move], body[move + 1 :]):
            body.insert(move + 1, _amount(self.lexicon))

        lead, source = story.focus[0], story.focus[-1]
        head = next((piece.role for piece in body if piece.role in _HEADS), "verb")
        if told <= _PLAIN and self._join not in body:
            first_words = {piece.text.split()[0] for piece in body[1:]}
            endings = self._endings.get((lead, "flat" if "flat" in told else head), [])
            for ending in chance.choices(endings, k=5) if endings else ():
                if ending[-1].topics <= story.topics and ending[-1].text.split()[0] not in first_words:
                    body += ending
                    break
        if not cited and source.startswith(ROLES):
            cited = [source_piece(source, self.lexicon, str(chance.random()))]
        return body + cited

    def _takes_amount(self, move: Piece, rest: Sequence[Piece]) -> bool:
        return not (
            move.role not in _HEADS
            or matches(self.lexicon, "takes_no_amount", move)
            or any(matches(self.lexicon, "never_after_amount", piece) for piece in rest)
        )

    def _learn(self, piece: Piece, head: str) -> None:
        """A clause of its own can follow anything. A tail can follow only the kind of phrase that it was seen after."""
        news = piece.topics - _PLAIN - {"live"}
        if len(news) != 1 or piece.topics & MOVES or matches(self.lexicon, "never_after_amount", piece):
            return
        heads, ending = ((*_HEADS, "flat"), [self._join, piece]) if piece.role == "verb" else ((head,), [piece])
        for before in heads:
            self._endings.setdefault((min(news), before), []).append(ending)


def _amount(lexicon: Lexicon) -> Piece:
    return Piece(lexicon.style["space"] + "<amount:pct>", frozenset(["amount"]))
