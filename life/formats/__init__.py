"""Text to a Seed and frames to text, purely: a module for each format."""
