"""Links that open the replay of a match for someone with no account."""
