"""Word Wipe's pages."""
