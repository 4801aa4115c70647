"""A trained tokenizer at work."""

import re
from collections.abc import Sequence
from itertools import chain

import numpy as np
from tokenizers import Tokenizer

from market_nlg.market.bars import Ints
from market_nlg.tokenization.segmenters import segment
from market_nlg.tokenization.tokenizer import END_ID, PAD_ID

_NEVER_SEGMENTED = re.compile(r"(\s?<[^<>\s]+>|#STOCK#|\s?[A-Za-z]*[-+−]?\d(?:[-.,．]?\d)*)")


class Vocabulary:
    """`words` is the language whose segmenter runs first, for a word-level tokenizer."""

    def __init__(self, tokenizer: Tokenizer, words: str | None = None) -> None:
        self.tokenizer, self.words = tokenizer, words

    def __len__(self) -> int:
        return self.tokenizer.get_vocab_size()

    def id(self, token: str) -> int | None:
        return self.tokenizer.token_to_id(token)

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        """Each text's tokens, then the end token."""
        self.tokenizer.encode_special_tokens = True  # a "</s>" in a user's text is text
        if self.words:
            encodings = self.tokenizer.encode_batch_fast([self._segment(text, self.words) for text in texts], True)
        else:
            encodings = self.tokenizer.encode_batch_fast(list(texts))
        return [[*encoding.ids, END_ID] for encoding in encodings]

    def decode(self, ids: Sequence[int]) -> str:
        """The text, without padding or the start and end tokens."""
        return self.tokenizer.decode([token for token in ids if token > END_ID], skip_special_tokens=False)

    @staticmethod
    def _segment(text: str, language: str) -> list[str]:
        parts = enumerate(_NEVER_SEGMENTED.split(text))
        return list(chain.from_iterable([part] if index % 2 else segment(part, language) for index, part in parts))


def pad(rows: Sequence[Sequence[int]], value: int = PAD_ID) -> Ints:
    """Rows of tokens as one `(rows, longest)` array."""
    lengths = np.array([len(row) for row in rows], np.int64)
    padded = np.full((len(rows), lengths.max(initial=0)), value, np.int64)
    padded[np.arange(padded.shape[1]) < lengths[:, None]] = list(chain.from_iterable(rows))
    return padded
