"""Hypothesis as a search engine: describe a board, and it finds a small one."""

from hypothesis import find, settings

from life import step
from life.testing import boards

still = find(
    boards(max_size=4, wrap=False),
    lambda board: len(board.cells) > 4 and step(board) == board,
    settings=settings(max_examples=20_000, derandomize=True),
)
print(f"a still life of {len(still.cells)} cells:")
for row in range(still.size):
    print("".join("*" if (row, col) in still.cells else "." for col in range(still.size)))
