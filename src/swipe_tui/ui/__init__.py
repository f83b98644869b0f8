"""The Textual app: themes, a small drawing kit, and the screens of each game."""
