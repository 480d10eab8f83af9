"""Every read of matches."""
