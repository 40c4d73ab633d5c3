"""This Life looks right, and is right in the middle of the board. `check_step` finds the bug."""

from contextlib import suppress

from life.testing import check_step


def my_step(cells, size):
    grid = [[(row, col) in cells for col in range(size)] for row in range(size)]

    def alive(row, col):
        with suppress(IndexError):  # meant to catch both edges, but grid[-1] is the last row
            return grid[row][col]
        return False

    def lives(row, col):
        block = sum(alive(row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1))
        return block == 3 or (block == 4 and grid[row][col])

    return {(row, col) for row in range(size) for col in range(size) if lives(row, col)}


try:
    check_step(my_step)
except AssertionError as failure:
    print(failure)
