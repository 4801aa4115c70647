"""A report's plan as checked sentences, and as a text, Markdown or HTML document."""
