"""The word explorer."""
