"""Every number that the package states or checks: a metric of a series, over a window, as of a time."""
