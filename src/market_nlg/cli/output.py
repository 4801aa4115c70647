"""Results go to standard output, and faults to standard error."""

import json
import sys
from collections.abc import Callable, Iterable
from typing import Any

Result = dict[str, Any]


def print_results(results: Iterable[Result], as_json: bool, line: Callable[[Result], str]) -> int:
    """Prints each result or its `error`, and returns the exit status. One fault does not stop the rest."""
    status = 0
    for result in results:
        if "error" in result:
            print(f"market-nlg: {result['error']}", file=sys.stderr)
            status = 2
        else:
            print(json.dumps(result, ensure_ascii=False) if as_json else line(result))
    return status
