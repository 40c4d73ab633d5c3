"""Geometry: boxes, spaces and shapes. Saved pickles name this folder, so it keeps its name."""
