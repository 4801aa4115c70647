"""Market comments: reading their claims, judging them, and choosing and wording what to say."""
