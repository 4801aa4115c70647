"""Judging what a text says against the prices, and correcting it."""
