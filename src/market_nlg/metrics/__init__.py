"""`evaluate` metrics. Each module also loads with `evaluate.load(path)`."""
