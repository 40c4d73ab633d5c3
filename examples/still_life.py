"""Hypothesis as a search engine: describe a board, and it finds a small one."""

from hypothesis import find, settings
from hypothesis import strategies as st

from life import Board, step
from life.testing import cells

crowded = st.sets(cells(Board(3)), min_size=5).map(lambda live: Board(3, live))
seeded = settings(max_examples=2000, derandomize=True)
still = find(crowded, lambda board: step(board) == board, settings=seeded)

print(f"a still life of {len(still.cells)} cells:")
print(still)
