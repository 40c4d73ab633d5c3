"""Life on a Klein bottle: a torus on which a cell that crosses the top or bottom is mirrored."""

from itertools import product

from life import Board, Graph, advance, load

SIZE = 8


def wrapped(row, col):
    if not 0 <= row < SIZE:
        col = SIZE - 1 - col
    return row % SIZE, col % SIZE


def neighbours(cell):
    row, col = cell
    moves = [move for move in product((-1, 0, 1), repeat=2) if move != (0, 0)]
    return [wrapped(row + down, col + right) for down, right in moves]


if __name__ == "__main__":
    glider = Graph(load("glider", size=3).cells, neighbours)
    laps = [advance(glider, 4 * SIZE * lap) for lap in range(3)]  # it moves a cell in four steps
    for rows in zip(*(str(Board(SIZE, lap.cells)).split() for lap in laps), strict=True):
        print(*rows, sep="   ")
