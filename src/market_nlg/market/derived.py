"""Keeping what was last worked out from some prices, for as long as those prices live."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

_T = TypeVar("_T")


def keep_last(derived: dict[Any, Any], name: Hashable, request: object, compute: Callable[[], _T]) -> _T:
    """What `compute` gives. It is called only if the request differs from the last one that was made under this name.

    Requests come in runs, as the claims of one text do. Keeping only the last bounds the memory.
    """
    kept = derived.get(name)
    if kept is None or kept[0] != request:
        kept = derived[name] = request, compute()
    return kept[1]
