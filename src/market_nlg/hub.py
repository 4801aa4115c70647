"""What every upload shares: a private repository by default, and one line for a refusal."""

from collections.abc import Iterator
from contextlib import contextmanager

from huggingface_hub import HfApi, get_token
from huggingface_hub.errors import HfHubHTTPError, HFValidationError, OfflineModeIsEnabled
from huggingface_hub.utils import httpx

from market_nlg.errors import InputError

_MENDS = {401: "the token is not valid; run `hf auth login`", 403: "the token has no right to write there"}


def open_repository(api: HfApi, repo_id: str, repo_type: str, *, public: bool) -> str:
    """Creates it if need be, and returns its full id. One that is already public is used only if that was asked for."""
    if not (api.token or get_token()):
        raise InputError("there is no Hugging Face token; run `hf auth login`, or set HF_TOKEN")
    repo_id = api.create_repo(repo_id, repo_type=repo_type, private=not public, exist_ok=True).repo_id
    if not public and not api.repo_info(repo_id, repo_type=repo_type).private:
        raise InputError(f"{repo_id} is public, so nothing was uploaded; pass --public, or private=False in Python")
    return repo_id


@contextmanager
def refusals(repo_id: str) -> Iterator[None]:
    try:
        yield
    except HfHubHTTPError as error:
        status = error.response.status_code
        cause = _MENDS.get(status) or error.server_message or error.response.reason_phrase
        raise InputError(f"the Hub refused {repo_id} with status {status}: {' '.join(cause.split())}") from None
    except HFValidationError:
        raise InputError(f"{repo_id!r} is no repository id; write it as OWNER/NAME") from None
    except (httpx.TransportError, OfflineModeIsEnabled) as error:
        raise InputError(f"the Hub cannot be reached: {' '.join(str(error).split())}") from None
