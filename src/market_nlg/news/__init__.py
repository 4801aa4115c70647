"""News feeds: the events that their items show, and which of them a comment may name."""
