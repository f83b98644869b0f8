"""SWIPE in progress: the record of a game, the session round it, and the night round that."""
