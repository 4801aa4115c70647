"""The papers' human evaluation: the texts to rate, the rater's page, the stored ratings and their report."""
