"""Text to tokens and back, for both architectures."""
