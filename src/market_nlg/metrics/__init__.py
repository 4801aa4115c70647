"""`evaluate` metrics. Each has a file of its own, so that it also loads with `evaluate.load(path)`."""
