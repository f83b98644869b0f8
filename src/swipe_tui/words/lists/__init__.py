"""Reading users' word lists and decks, however they were saved."""
