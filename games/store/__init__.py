"""Matches between memory and the database.

This is the path of every move, so it is plain SQL that both databases accept: building an ORM
query costs several times more than running it. Everything else uses the ORM.
"""
