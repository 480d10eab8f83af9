"""Plumbing that knows no player and no game."""
