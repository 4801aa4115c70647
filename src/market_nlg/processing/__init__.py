"""Thin processors over `features` and `inference`."""

import transformers  # noqa: F401 (first, so that registration never meets a half-imported module)
