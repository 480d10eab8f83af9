"""Matches between bots, played in memory, to measure their strength and their odds."""
