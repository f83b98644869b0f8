"""Looking back over a game. docs/review.md has the method."""
