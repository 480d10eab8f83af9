"""Counting what happened in matches, and rating players by their results."""
