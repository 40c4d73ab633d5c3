"""Text to a Seed, and frames to text, with no effects. table.py lists the formats."""
