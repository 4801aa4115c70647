"""Trains the tiny checkpoints of the current format, on simulated data, and records their outputs.

    python tests/checkpoints/make.py

Run it when a format is new. Once a release has written that format, its folder here never changes.
"""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from transformers import AutoModel, AutoProcessor, set_seed

import market_nlg
from market_nlg.checkpoint_format import FORMAT_VERSION
from market_nlg.training.run import Schedule, fit

HERE = Path(__file__).parent
EXAMPLES = HERE.parents[1] / "examples"
_SIZES = {"embedding_size": 8, "hidden_size": 16}
_COMMENT = _SIZES | {"mlp_size": 4, "time_embedding_size": 4}
_ANSWER = _SIZES | {"encoder_size": 4, "memory_size": 4, "character_embedding_size": 4}
_ANSWER |= {"character_encoder_size": 4, "character_decoder_size": 8}
REQUESTS = {
    "market_comment": {"prices": str(EXAMPLES / "comments" / "prices"), "symbol": "KITE", "at": "2024-03-05"},
    "stock_qa": {"prices": str(EXAMPLES / "prices" / "acme.csv"), "question": "I bought at 180. Should I hold?"},
}


def outputs(folder):
    model, processor = AutoModel.from_pretrained(folder), AutoProcessor.from_pretrained(folder)
    request = REQUESTS[model.config.model_type]
    inputs = processor(**request, return_tensors="pt")
    tokens = model.generate(**inputs, max_new_tokens=30)
    with torch.no_grad():
        logits = model(**inputs, decoder_input_ids=tokens[:, :-1]).logits[0]
    write = market_nlg.pipeline(model.config.model_type.replace("_", "-"), model, processor=processor)
    return {
        "tokens": tokens[0].tolist(),
        "logits": [round(logit, 4) for logit in logits.amax(-1).tolist()],
        "text": write(**request, unchecked=True)["text"],  # the editing of it may improve from release to release
    }


def main():
    folder = HERE / f"format{FORMAT_VERSION}"
    shutil.rmtree(folder, ignore_errors=True)
    comments = market_nlg.load_comments(EXAMPLES / "comments")["train"]
    with TemporaryDirectory() as temporary:
        questions = market_nlg.load_stock_qa(market_nlg.generate_stock_qa(temporary, pairs=120, simulated=3))["train"]
        commenting = market_nlg.MarketCommentProcessor, market_nlg.MarketCommentModel, comments, _COMMENT
        answering = market_nlg.StockQAProcessor, market_nlg.StockQAModel, questions, _ANSWER
        published = {"grounded": False, "vocab_size": 400}
        variants = {
            "comment-grounded": (commenting, {}),
            "comment-multi": (commenting, published | {"sources": ["HARBOR", "USDJPY"]}),
            "qa-grounded": (answering, {}),
            "qa-guided": (answering, published | {"number_model": "hybrid", "retrieval": "guided"}),
        }
        for name, ((processor_class, model_class, rows, sizes), settings) in variants.items():
            set_seed(0)
            processor = processor_class.fit(rows, **settings)
            model = model_class(model_class.config_class(**processor.model_sizes(), **sizes))
            about = {"recipe": name, "language": "en", "fine_tuned_from": None}
            about["corpus"] = {"name": "simulated", "rows": {"train": len(rows)}}
            fit(model, processor, processor.prepare(rows), None, folder / name, Schedule(0.03, 64, 20), about)
            for file in [*(folder / name).glob("*.py"), folder / name / "README.md", folder / name / "training.json"]:
                file.unlink()
    expected = {name: outputs(folder / name) for name in variants}
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    main()
