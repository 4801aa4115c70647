"""Turning what was planned into words."""
