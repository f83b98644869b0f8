"""Looking back over a game of SWIPE."""
