"""Showing a run: a pure player, its two screens (terminal and desktop), and image files."""
