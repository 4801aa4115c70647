"""Corpora as `datasets` data sets, and the generators of the project-written ones."""
