"""What is done about faulty rows, fillers, splits and dividends before any price is used."""
