"""From text to what it says: words, numbers, times, subjects, statements and questions. No price is looked at."""
