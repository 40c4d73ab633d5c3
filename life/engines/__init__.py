"""Faster ways to exactly the boards that `step` gives, and the choice among them."""
