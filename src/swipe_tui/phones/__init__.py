"""Phones as buzzers and private hands: taps in, screens out. It knows nothing of the terminal."""
