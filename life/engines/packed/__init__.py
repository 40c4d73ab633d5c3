"""Compact forms of a set of cells: one integer, a map of tiles, and a quadtree."""
