"""What a report says, and in which order: a market wrap, a watchlist's, one stock's or a portfolio's."""
