"""The rules of every game: no Django, no I/O and no clock."""
