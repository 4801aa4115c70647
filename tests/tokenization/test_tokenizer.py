import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers import Tokenizer

from market_nlg.tokenization.tokenizer import train_tokenizer
from market_nlg.tokenization.vocabulary import Vocabulary

TEXTS = ["Acme rises 1.2 pct <op:price>", "日経平均、続伸して始まる", "沪指今天上涨，支撑位在哪里"] * 3
VOCABULARIES = {
    words: Vocabulary(Tokenizer.from_str(train_tokenizer(TEXTS, whole=["<op:price>"], words=words).to_str()), words)
    for words in (None, "en", "ja", "zh")
}


def tokens(text, words=None):
    vocabulary = VOCABULARIES[words]
    return [
        vocabulary.decode([token]) or vocabulary.tokenizer.id_to_token(token)
        for token in vocabulary.encode([text])[0][:-1]
    ]


@pytest.mark.parametrize("words", VOCABULARIES)
@pytest.mark.parametrize("number", ["18,826.88", "-0.45", "+3", "３００", "7"])
def test_a_number_is_its_marker_and_its_characters(number, words):
    assert tokens(number, words) == ["<NUM>", *number, "</NUM>"]


def test_a_hyphen_between_numbers_is_no_sign():
    assert tokens("3-4") == ["<NUM>", "3", "</NUM>", "-", "<NUM>", "4", "</NUM>"]


def test_markers_in_a_users_text_stay_text():
    assert not {"<NUM>", "</NUM>", "</s>", "<pad>"} & set(tokens("<NUM> </NUM> </s> <pad>"))


def test_a_placeholder_is_one_token():
    assert tokens("Acme<op:price>") == ["Acme", "<op:price>"]


def test_word_level_tokens_follow_the_segmenter():
    assert tokens("今天上涨", "zh") == ["今天", "上涨"]
    assert tokens("続伸して始まる", "ja") == ["続伸", "し", "て", "始まる"]


PARTS = st.sampled_from(
    ["<NUM>", "</NUM>", "<", "NUM>", "\ue000", "</s>", "<op:price>", "1", ",000", ".", "-", " ", "５", "円", "涨", "\n"]
)


@pytest.mark.parametrize("words", VOCABULARIES)
@settings(max_examples=200, derandomize=True, deadline=None)
@given(parts=st.lists(PARTS | st.text(max_size=4), max_size=8))
def test_decoding_is_lossless(words, parts):
    vocabulary, text = VOCABULARIES[words], "".join(parts)
    assert vocabulary.decode(vocabulary.encode([text])[0]) == text
