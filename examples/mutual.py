"""A graph's neighbours must be mutual. Hypothesis finds a cell where a buggy function's are not."""

from hypothesis import find, settings
from hypothesis import strategies as st

ROWS, COLS = 5, 6  # the bug: rows 4 and 0 meet, and both are even; ROWS must be an even number


def neighbours(cell):
    """The six cells around a hexagon on a torus. Each odd row lies half a cell to the right."""
    row, col = cell
    beside = [(row, col - 1), (row, col + 1)]
    above_and_below = [(row + down, col + row % 2 + right) for down in (-1, 1) for right in (-1, 0)]
    return [(r % ROWS, c % COLS) for r, c in beside + above_and_below]


def one_way(cell):
    """The neighbours of a cell that do not have that cell as a neighbour."""
    return [near for near in neighbours(cell) if cell not in neighbours(near)]


cells = st.tuples(st.integers(0, ROWS - 1), st.integers(0, COLS - 1))
cell = find(cells, one_way, settings=settings(derandomize=True))
print(f"{one_way(cell)[0]} is a neighbour of {cell}, but not the other way round")
