"""The game's sounds, which a process of their own makes and plays."""
