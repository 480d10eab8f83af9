"""Accounts and tokens, and the request plumbing that every endpoint shares."""
