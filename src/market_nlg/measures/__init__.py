"""Every number that the package states or checks: a metric of a series, over a window, as of a time."""

# Importing a module of metrics enters them in `engine.METRICS`.
from market_nlg.measures import comparisons, indicators, levels, positions, prices, runs, volume  # noqa: F401
from market_nlg.measures import milestones, portfolios, watchlists  # noqa: F401
