"""The benchmark's other Lifes: `python peers.py numpy|set CELLS.json GENERATIONS`."""

import json
import sys
from collections import Counter
from pathlib import Path

AROUND = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def set_step(cells, size, wrap=False):
    near = ((row + down, col + right) for row, col in cells for down, right in AROUND)
    count = Counter(((row % size, col % size) for row, col in near) if wrap else near)
    alive = (cell for cell, n in count.items() if n == 3 or (n == 2 and cell in cells))
    return {(row, col) for row, col in alive if 0 <= row < size and 0 <= col < size}


def with_a_set(cells, size, wrap, n):
    for _ in range(n):
        cells = set_step(cells, size, wrap)
    return len(cells)


def with_numpy(cells, size, wrap, n):
    import numpy as np

    grid = np.zeros((size, size), np.uint8)
    grid[tuple(zip(*cells, strict=True))] = 1
    for _ in range(n):
        padded = np.pad(grid, 1, "wrap" if wrap else "constant")
        rows = padded[:-2] + padded[1:-1] + padded[2:]
        count = rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:] - grid
        grid = (count | grid == 3).view(np.uint8)
    return grid.sum()


if __name__ == "__main__":
    kind, file, n = sys.argv[1:]
    frame = json.loads(Path(file).read_text())
    play = {"set": with_a_set, "numpy": with_numpy}[kind]
    print(play(set(map(tuple, frame["cells"])), frame["size"], frame["wrap"], int(n)))
