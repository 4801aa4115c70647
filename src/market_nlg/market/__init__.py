"""Prices: files, symbols, sessions, windows and facts. This package knows nothing of text."""
