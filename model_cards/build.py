"""Writes the card of each bundled model.

    python model_cards/build.py [CORPUS...]

A model is scored on the corpus folder that has the name of the one that it was trained on. The scores are kept in
its `training.json`, so a model that has not been retrained needs no corpus.
"""

import json
import subprocess
import sys
from pathlib import Path

import yaml

from market_nlg.checkpoints import bundled_names, checkpoint
from market_nlg.inference.checkpoint import RUN_FILE, Checkpoint
from market_nlg.modeling.remote_code import PREFIX
from market_nlg.training.cards import CARD_FILE, model_card

HERE = Path(__file__).parent


def main(corpora: dict[str, Path]) -> None:
    origins, unscored = yaml.safe_load((HERE / "origins.yaml").read_bytes()), []
    for name in bundled_names():
        folder = Path(checkpoint(name))
        run = Checkpoint(folder).run()
        corpus = run["corpus"]["name"]
        values = {"corpus": corpus, "rows": sum(run["corpus"]["rows"].values()), "language": run["language"]}
        run |= {key: text.format(**values) for key, text in origins[name].items()}
        if corpus in corpora:
            command = [sys.executable, "-m", "market_nlg", "evaluate", name, corpora[corpus], "--json"]
            run["evaluation"] = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        unscored += [] if "evaluation" in run else [f"{name} needs the corpus {corpus}"]
        (folder / RUN_FILE).write_text(json.dumps(run, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
        model_card(folder, name).save(HERE / f"{name}.md")
        for copy in [folder / CARD_FILE, *folder.glob(f"{PREFIX}*.py")]:  # the package itself is at hand
            copy.unlink(missing_ok=True)
    if unscored:
        sys.exit(f"These cards have no test scores: {'; '.join(unscored)}")


if __name__ == "__main__":
    main({Path(folder).resolve().name: Path(folder) for folder in sys.argv[1:]})
