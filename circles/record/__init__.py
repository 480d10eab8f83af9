"""A circle's record: its table, its bests and its trends. All of it can be rebuilt from the log."""
