"""Packed cells, and faster ways to exactly the cells that `step` gives. See README.md."""
