"""A finished match in one file, and the check that the file is true to its seed."""
