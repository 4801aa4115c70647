"""`market-nlg facts`."""

import json
from typing import TYPE_CHECKING

from market_nlg.cli.options import At, Json, reads_prices
from market_nlg.cli.output import print_results

if TYPE_CHECKING:
    from market_nlg.market.market import Market


@reads_prices
def facts(market: "Market", at: At = None, as_json: Json = False) -> int:
    """Print what the prices show of one series: its move, periods, ranges, volume and indicators."""
    from market_nlg.api.facts import facts

    return print_results([facts(market, at=at)], as_json, lambda found: json.dumps(found, ensure_ascii=False, indent=2))
