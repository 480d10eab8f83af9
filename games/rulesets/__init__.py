"""Every game, each whole in a package of its own: no Django, no I/O and no clock."""
