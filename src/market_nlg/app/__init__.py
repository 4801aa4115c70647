"""Charts, the web page and the HTTP API."""
