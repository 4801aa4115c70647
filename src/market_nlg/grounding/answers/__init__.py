"""Reading a question, knowing what may be said in answer, and checking what was said."""
