"""Learning which event to name, and running a ranker that was saved earlier."""

import json
import shutil
from base64 import b64encode

import numpy as np
import pandas as pd
from newsroom import write_corpus
from prices import closes
from safetensors.numpy import save

import market_nlg

JOBS, HOUSING = "U.S. payrolls rise in the month", "U.S. housing starts fall in the month"


def test_it_learns_that_a_newsroom_names_the_fresher_event(tmp_path, cli):
    write_corpus(tmp_path, "Rises", "Falls")
    rows = pd.read_csv(tmp_path / "comments.csv")
    jobs_last, days = np.random.default_rng(0).random(len(rows)) < 0.5, rows["time"].str[:10]
    rows["text"] += np.where(jobs_last, " after jobs data", " after housing data")
    rows.to_csv(tmp_path / "comments.csv", index=False)
    early = pd.DataFrame({"time": days + "T06:00Z", "text": np.where(jobs_last, HOUSING, JOBS)})
    late = pd.DataFrame({"time": days + "T14:00Z", "text": np.where(jobs_last, JOBS, HOUSING)})
    pd.concat([early, late]).to_csv(tmp_path / "news.csv", index=False)

    assert cli("train", "comment", tmp_path, "--output", tmp_path / "model", "--max-steps", 1)[0] == 0
    comment = market_nlg.pipeline("market-comment", tmp_path / "model")
    written = comment(tmp_path / "prices", symbol="MOSS", at=list(rows["time"][-20:]), news=tmp_path / "news.csv")
    assert [item["claims"][-1]["evidence"]["value"] for item in written] == list(late["text"][-20:])


def test_a_ranker_of_the_first_release_scores_each_event_beside_the_bare_topics(tmp_path):
    """Every row has the log odds 4. A lone event and its own topic are 2 of 15 rows, so that topic has 13%."""
    folder = shutil.copytree(market_nlg.checkpoint("market-comment-en"), tmp_path / "model")
    weights = {
        "embedding": np.zeros((2048, 1)),
        "dense": np.zeros((31, 1)),
        "bias": np.ones(1),
        "output": np.full(1, 4.0),
    }
    saved = {"weights": b64encode(save(weights)).decode(), "fame": {}, "bare_topics": True}
    config, texts = json.loads((folder / "processor_config.json").read_bytes()), []
    for threshold in (0.13, 0.14):
        config["settings"]["news"] = saved | {"threshold": threshold}
        (folder / "processor_config.json").write_text(json.dumps(config))
        prices, news = closes([100, 101, 100, 101.5]), [{"time": "2024-06-28T19:30Z", "text": JOBS}]
        texts.append(market_nlg.comment(prices, model=folder, name="Acme", calendar="XNYS", news=news)["text"])
    assert texts[0] == texts[1] + " after U.S. payrolls data"
