"""A pretrained encoder's word embeddings, narrowed so that a small model can start from them."""

import re

import torch
from torch import Tensor
from transformers import AutoModel, AutoTokenizer

from market_nlg.errors import InputError

_WORDS = {"en": re.compile("[a-z]+"), "zh": re.compile("[\u4e00-\u9fff]")}
"""What the question reader takes for one word."""
_MOST_WORDS = 12_000
"""With 128 numbers for each, the model stays under 10 MB."""


def word_vectors(name: str, language: str, width: int) -> dict[str, Tensor]:
    """The commonest whole words of a model's vocabulary, each with a vector whose entries have a spread of about 1."""
    try:
        ids = AutoTokenizer.from_pretrained(name, trust_remote_code=False).get_vocab()
        encoder = AutoModel.from_pretrained(name, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise InputError(f"{name}: no pretrained encoder could be loaded ({str(error).splitlines()[0]})") from None
    words = sorted(filter(_WORDS[language].fullmatch, ids), key=ids.__getitem__)[:_MOST_WORDS]
    vectors = encoder.get_input_embeddings().weight.detach().float()[[ids[word] for word in words]]
    if min(vectors.shape) < width:
        raise InputError(f"{name} has too few words in {language}, or too narrow embeddings; try a BERT-style encoder")
    vectors = torch.nn.functional.normalize(vectors)
    directions, spreads, _ = torch.linalg.svd(vectors - vectors.mean(0), full_matrices=False)
    # The square root keeps the first few components, which mostly tell how common a word is, from drowning the rest.
    narrow = directions[:, :width] * spreads[:width].sqrt()
    return dict(zip(words, narrow / narrow.std(), strict=True))
