"""Training a plain `tokenizer.json`, in which each number is `<NUM>`, its characters and `</NUM>`.

The markers are entries of the vocabulary, not added tokens, so that a `<NUM>` in a user's text can stay text.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, trainers

from market_nlg.tokenization.segmenters import segment

PAD, START, END = "<pad>", "<s>", "</s>"
PAD_ID, START_ID, END_ID = 0, 1, 2
NUMBER_START, NUMBER_END = "<NUM>", "</NUM>"

_FULL_WIDTH = "０１２３４５６７８９．"
_DIGIT = "[0-9０-９]"
_SIGN = "[-+−]"
_UNSIGNED = f"{_DIGIT}+(?:,{_DIGIT}{{3}}(?!{_DIGIT}))*(?:[.．]{_DIGIT}+)?"
_ESCAPE = "\ue000"
_CJK = r"\p{Han}\p{Hiragana}\p{Katakana}ー"
_PIECE = rf"</?NUM>|{_DIGIT}|[{_CJK}]+| ?[\p{{L}}\p{{M}}&&[^{_CJK}]]+| ?[^\s\p{{L}}\p{{N}}<+−-]| ?[<+−-](?!/?NUM>)|\s|."


def train_tokenizer(
    texts: Iterable[str], *, vocab_size: int = 3000, whole: Sequence[str] = (), words: str | None = None
) -> Tokenizer:
    """Train a byte-level tokenizer, which can therefore write any text.

    `whole` lists the strings that are one token each, such as placeholders. The tokens are BPE's unless `words`
    names a language: they are then that language's commonest words, and `Vocabulary` segments before it encodes.
    """
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [
            pre_tokenizers.Split(Regex(_PIECE), "isolated"),
            pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False),
        ]
    )
    apart = re.compile("|".join([*map(re.escape, sorted(whole, key=len, reverse=True)), _UNSIGNED]))
    fragments = [fragment for text in texts for fragment in apart.split(text) if fragment]

    def pieces(text: str) -> list[str]:
        return [piece for piece, _ in tokenizer.pre_tokenizer.pre_tokenize_str(text)]

    fixed = [PAD, START, END, NUMBER_START, NUMBER_END, *sorted(pre_tokenizers.ByteLevel.alphabet())]
    fixed += [pieces(character)[0] for character in _FULL_WIDTH]
    merges = []
    if words:
        counts = Counter(piece for fragment in fragments for word in segment(fragment, words) for piece in pieces(word))
        learnt = [word for word, count in counts.most_common() if count > 1]
    else:
        trainer = trainers.BpeTrainer(
            vocab_size=max(vocab_size - len(fixed) - len(whole) + 256, 256),
            min_frequency=2,
            initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
            show_progress=False,
        )
        tokenizer.train_from_iterator(fragments, trainer)
        merges = [tuple(merge) for merge in json.loads(tokenizer.to_str())["model"]["merges"]]
        learnt = ["".join(merge) for merge in merges]
    tokens = list(dict.fromkeys(fixed + learnt))
    tokens = tokens[: max(vocab_size - len(whole), len(fixed))] if words else tokens
    tokenizer.model = models.BPE({token: index for index, token in enumerate(tokens)}, merges, ignore_merges=True)

    tokenizer.normalizer = normalizers.Sequence(
        [
            normalizers.Prepend(" "),  # the library doubles a marker that is inserted at the very start
            normalizers.Replace(Regex(f"<(?={_ESCAPE}*/?NUM>)"), f"<{_ESCAPE}"),
            normalizers.Replace(Regex(rf"{_UNSIGNED}\K"), NUMBER_END),
            # A hyphen after a word or a number joins them. Anywhere else it is the number's sign.
            normalizers.Replace(Regex(f"(?<![A-Za-z>%)+−-])(?={_SIGN}{_DIGIT})"), NUMBER_START),
            normalizers.Replace(
                Regex(f"(?<!{_DIGIT})(?<!{_DIGIT}[.,．])(?<!{NUMBER_START}{_SIGN})(?={_DIGIT})"), NUMBER_START
            ),
            normalizers.Replace(Regex(r"\A "), ""),
        ]
    )
    tokenizer.decoder = decoders.Sequence(
        [
            decoders.ByteLevel(),
            decoders.Replace(Regex("</?NUM>"), ""),
            decoders.Replace(Regex(f"<{_ESCAPE}(?={_ESCAPE}*/?NUM>)"), "<"),
        ]
    )
    tokenizer.add_special_tokens([PAD, START, END])
    tokenizer.add_tokens([AddedToken(text, normalized=False) for text in whole])
    return tokenizer
