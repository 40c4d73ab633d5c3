"""Seeing Life: a pure player, and the terminal, window and image files that show it."""
