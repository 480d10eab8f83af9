"""Matches: their rules, storage, services, API and admin."""
