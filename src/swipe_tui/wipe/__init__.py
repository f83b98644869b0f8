"""Word Wipe's rules. Pure: time arrives as an argument."""
