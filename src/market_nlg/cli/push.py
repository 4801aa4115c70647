"""`market-nlg push`."""

from typing import Annotated

from typer import Argument, Option

from market_nlg.api.models import open_checkpoint


def push(
    model: Annotated[str, Argument(help="A saved model's folder, or a bundled name.", metavar="DIR")],
    repo_id: Annotated[str, Argument(help="The repository, as OWNER/NAME.", metavar="REPO_ID")],
    public: Annotated[bool, Option("--public", help="Let anyone read it.")] = False,
    share_text: Annotated[
        bool, Option("--share-text", help="Agree to publish a retrieval index, which holds the training text.")
    ] = False,
) -> None:
    """Upload a model to the Hugging Face Hub, privately unless told otherwise."""
    checkpoint = open_checkpoint(model)

    from market_nlg.training.publishing import publish

    print(publish(checkpoint, repo_id, public=public, share_text=share_text))
