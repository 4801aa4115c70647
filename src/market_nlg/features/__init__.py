"""Prices and text as numpy inputs for a model."""
