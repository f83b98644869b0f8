"""A game of Word Wipe in progress."""
