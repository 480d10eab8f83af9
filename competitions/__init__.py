"""Leagues and knockouts, whose fixtures are ordinary matches."""
