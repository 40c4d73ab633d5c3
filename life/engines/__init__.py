"""Faster ways to compute exactly the cells that `step` gives. See README.md."""
