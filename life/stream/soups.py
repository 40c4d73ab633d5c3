"""Random soups. The same recipe and number give the same soup on every machine."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random

from more_itertools import chunked

from life.base.limits import check_bytes, check_population
from life.cells import Cell
from life.engines.tiles import Tiles
from life.model.box import Box
from life.model.shapes import SYMMETRIES, check_symmetry, turned
from life.model.space import Size
from life.stream.frame import Frame

HINT = "use a smaller `size=`"


@dataclass(frozen=True)
class Recipe:
    size: Size
    density: float
    symmetry: str | None = None

    def __post_init__(self) -> None:
        rows, cols = self.size
        check_bytes(rows * (cols + 1) + 100, HINT)  # as a seed file
        check_population(round(rows * cols * self.density), HINT)
        check_symmetry(self.symmetry, rows, cols)


def random_soup(recipe: Recipe, number: int) -> Frame:
    """It uses only `random()`, the one method whose sequence every Python keeps."""
    box, dice = Box(0, 0, *recipe.size), Random(number)
    cells = ((row, col) for row in box.rows for col in box.cols if dice.random() < recipe.density)
    live = Tiles.of(_symmetric(cells, box, recipe.symmetry) if recipe.symmetry else cells)
    check_population(len(live), HINT)
    return Frame(live, size=recipe.size)


def _symmetric(cells: Iterable[Cell], box: Box, symmetry: str) -> Iterator[Cell]:
    """Of the cells that must be alike, the first decides for all. That keeps the density."""
    for some in chunked(cells, 1000):  # eight copies of a large soup would fill the memory
        copies = [turned(some, box, *way) for way in SYMMETRIES[symmetry]]
        for cell, *alike in zip(some, *copies, strict=True):  # one copy is the cell itself
            if cell == min(alike):
                yield from alike
