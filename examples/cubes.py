"""Life in three dimensions: a cell is (x, y, z), and it has 26 neighbours."""

from itertools import islice, product

from life import Graph, generations, load


def neighbours(cell):
    block = product(*((n - 1, n, n + 1) for n in cell))
    return [near for near in block if near != cell]


glider = {(row, col, 0) for row, col in load("glider").cells}  # the 2D glider, at z = 0

first_seven = islice(generations(Graph(glider, neighbours)), 7)
print("populations:", *(graph.population for graph in first_seven))
