"""Every number that the package states or checks: a metric of a series, over a window, as of a time."""

from importlib import import_module
from pkgutil import iter_modules

# Importing a module of metrics enters them in `engine.METRICS`.
for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
