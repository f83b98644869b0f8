"""English: which words exist, what they mean, and whether two mean the same."""
