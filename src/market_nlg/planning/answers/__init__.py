"""From what a question asks for to the sentences that answer it."""
