"""Uploading a saved model to the Hub."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from huggingface_hub import HfApi, ModelCard
from yaml import YAMLError

from market_nlg.errors import InputError
from market_nlg.hub import open_repository, refusals
from market_nlg.inference.checkpoint import RUN_FILE, Checkpoint
from market_nlg.papers.retrieval import INDEX_FILE
from market_nlg.pipelines.loading import pipeline
from market_nlg.training.cards import CARD_FILE, is_generated, model_card
from market_nlg.training.output import add_graphs


def publish(checkpoint: Checkpoint, repo_id: str, *, public: bool = False, share_text: bool = False) -> str:
    """Returns the repository's address.

    The model is loaded and saved afresh, so a damaged one is refused, and nothing else in its folder is uploaded.
    Whatever can be refused is refused before a repository is created.
    """
    folder = checkpoint.folder
    with TemporaryDirectory() as temporary, refusals(repo_id):
        staged, api = Path(temporary), HfApi()
        pipeline(checkpoint.config["model_type"].replace("_", "-"), folder).save_pretrained(staged)
        if public and (staged / INDEX_FILE).exists() and not share_text:
            raise InputError("nothing was uploaded; to publish the training text in the index, pass --share-text")
        for name in (RUN_FILE, CARD_FILE):
            if (folder / name).is_file():
                shutil.copyfile(folder / name, staged / name)
        generated = is_generated(folder / CARD_FILE)
        if generated:
            model_card(folder, repo_id).save(staged / CARD_FILE)
        _check_card(staged / CARD_FILE, folder / CARD_FILE)
        add_graphs(staged)

        repo_id = open_repository(api, repo_id, "model", public=public)
        if generated:  # Its example names the model by the full id, whose owner only the Hub may know.
            model_card(folder, repo_id).save(staged / CARD_FILE)
        api.upload_folder(
            repo_id=repo_id, folder_path=staged, commit_message="Upload model", delete_patterns=INDEX_FILE
        )
    return f"{api.endpoint}/{repo_id}"


def _check_card(card: Path, origin: Path) -> None:
    try:
        ModelCard.load(card, ignore_metadata_errors=True).validate()
    except (TypeError, ValueError, YAMLError) as error:
        cause = " ".join(str(error).split())
        raise InputError(f"nothing was uploaded, since {origin} is no valid model card: {cause}") from None
