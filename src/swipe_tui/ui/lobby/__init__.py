"""Who is playing: the pages that both games open before they start."""
