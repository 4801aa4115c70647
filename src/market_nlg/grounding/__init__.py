"""Claims, their verdicts and their wording."""
