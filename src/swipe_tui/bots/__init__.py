"""Computer players: the solver, SWIPE's opponents and Word Wipe's teammate."""
