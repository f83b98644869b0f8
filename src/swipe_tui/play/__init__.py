"""A game or night in progress, headless: joins the rules, dictionary, bots and saving."""
