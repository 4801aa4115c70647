"""Notes about rows that were set aside. Unless the program has set up logging, they go to standard error."""

import logging
from collections.abc import Sequence

_MOST_NOTES = 10
_LOG = logging.getLogger("market_nlg")


def log_notes(notes: Sequence[str]) -> None:
    for note in notes[:_MOST_NOTES]:
        _LOG.warning("market-nlg: note: %s", note)
    if len(notes) > _MOST_NOTES:
        _LOG.warning("market-nlg: note: and %d more; pick a symbol to see its own", len(notes) - _MOST_NOTES)
