"""The screens that belong to no one game: home, seating, settings and statistics."""
