"""The web client: one page, and its static files."""
