"""Computer players. A bot is handed what its seat can see, never the state or the seed."""
