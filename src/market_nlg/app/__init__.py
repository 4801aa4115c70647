"""Charts, the web page, the HTTP API and the human evaluation."""

from collections.abc import Iterator
from contextlib import contextmanager

from market_nlg.errors import InputError


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Around the imports that an extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        package = str(error.name).partition(".")[0]
        raise InputError(f"{package} is missing; install market-nlg's '{extra}' extra") from None
