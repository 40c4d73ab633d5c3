"""Seeing Life: a pure player and a pure look, and thin shells on them."""
