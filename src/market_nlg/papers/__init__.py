"""What only the papers' published recipes need."""
