"""One model for each architecture, and their layers."""

import transformers  # noqa: F401 (first, so that registration never meets a half-imported module)
