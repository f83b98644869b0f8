"""SWIPE's screens."""
