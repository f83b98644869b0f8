"""Evenings, games and practice in progress, headless: commands go in, and views come out."""
