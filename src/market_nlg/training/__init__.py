"""Recipes, the Trainer set-up, evaluation and model cards."""
