"""SWIPE and Word Wipe for the terminal. Only the names listed in the README are public."""
