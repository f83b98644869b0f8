"""SWIPE's rules. Pure: time and the dictionary arrive as arguments."""
