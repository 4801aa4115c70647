import json
import shutil
from pathlib import Path

import pytest
from transformers import AutoConfig

from market_nlg import StockQAConfig
from market_nlg.inference.checkpoint import Checkpoint

FORMAT_1 = Path(__file__).parents[1] / "checkpoints" / "format1"


@pytest.mark.parametrize("name", ["comment-multi", "qa-guided"])
def test_a_config_from_before_a_field_was_added_keeps_its_export_when_it_is_saved_again(name, tmp_path):
    folder = Path(shutil.copytree(FORMAT_1 / name, tmp_path / name))
    AutoConfig.from_pretrained(folder).save_pretrained(folder)
    assert Checkpoint(folder).network()


def test_a_new_answering_model_feeds_its_memory_and_an_earlier_one_does_not(tmp_path):
    StockQAConfig().save_pretrained(tmp_path)
    assert AutoConfig.from_pretrained(tmp_path).feed_memory
    assert "feed_memory" not in json.loads((FORMAT_1 / "qa-guided" / "config.json").read_bytes())
    assert not AutoConfig.from_pretrained(FORMAT_1 / "qa-guided").feed_memory
