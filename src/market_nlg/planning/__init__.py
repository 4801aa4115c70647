"""Choosing what to say: in a headline, an answer or a report."""
