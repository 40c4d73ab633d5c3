"""Running Life backwards, and finding objects, with a SAT solver. Read encoding.py first."""
