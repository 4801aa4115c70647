"""News items, the events that they show, and claims about those events."""
