"""SWIPE's tiles and words on screen, for the game, its review and practice."""
