import shutil

import pytest

import market_nlg
from market_nlg.api.models import load_answer_writer, load_comment_writer


def test_a_bundled_model_is_loaded_once_and_a_users_folder_at_every_call(tmp_path):
    assert load_comment_writer() is load_comment_writer("market-comment-en")
    assert load_answer_writer(language="zh") is load_answer_writer("stock-qa-zh")
    folder = shutil.copytree(market_nlg.checkpoint("market-comment-en"), tmp_path / "model")
    assert load_comment_writer(folder).features.settings.language == "en"
    shutil.copytree(market_nlg.checkpoint("market-comment-zh"), folder, dirs_exist_ok=True)
    assert load_comment_writer(folder).features.settings.language == "zh"


def test_a_model_of_another_language_or_task_is_refused():
    with pytest.raises(market_nlg.InputError, match="writes en, not ja"):
        load_comment_writer("market-comment-en", "ja")
    with pytest.raises(market_nlg.InputError, match="holds a stock_qa model"):
        load_comment_writer("stock-qa-en")
