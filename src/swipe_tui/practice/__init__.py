"""Getting better alone: review, drills, hints and the spaced schedule."""
