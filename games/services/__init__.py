"""Every write to a match. All of them go through `changing.change_match`."""
