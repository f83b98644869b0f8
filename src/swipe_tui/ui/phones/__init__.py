"""Letting phones in, from the terminal."""
