"""The people round the keyboard, and their keys."""
