"""Random soups. The same recipe and number give the same soup on every machine."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from numbers import Real
from random import Random, randrange

from more_itertools import chunked

from life.cells import Cell
from life.engines.packed.tilemap import Tiles
from life.model.box import Box
from life.model.shapes import SYMMETRIES, check_symmetry, turned
from life.model.space import Size
from life.plumbing.checks import checked_size, whole
from life.plumbing.errors import LifeError
from life.plumbing.limits import check_bytes, check_population
from life.stream.frame import Frame

HINT = "use a smaller `size=`"


@dataclass(frozen=True)
class Recipe:
    size: Size
    density: float
    symmetry: str | None = None

    def __post_init__(self) -> None:
        rows, cols = self.size
        if not (isinstance(self.density, Real) and 0 <= self.density <= 1):
            raise LifeError(f"the density is a chance from 0 to 1, not {self.density!r}")
        check_bytes(rows * (cols + 1) + 100, HINT)  # the size of its seed file
        check_population(round(rows * cols * self.density), HINT)
        check_symmetry(self.symmetry, rows, cols)


def soup(
    size: int | Size, density: float = 0.35, seed: int | None = None, symmetry: str | None = None
) -> Frame:
    """Make the random frame that `life soup` prints. With no seed, each call makes a new one.

    >>> soup((2, 4), seed=1)
    Frame({(0, 0), (0, 3)}, size=(2, 4))
    """
    number = randrange(10**9) if seed is None else whole("`seed=`", seed, least=0)
    return random_soup(Recipe(checked_size(size), density, symmetry), number)


def random_soup(recipe: Recipe, number: int) -> Frame:
    """Make the soup with this number. Only `random()` is used, as no Python version changes it."""
    box, dice = Box(0, 0, *recipe.size), Random(number)
    cells = ((row, col) for row in box.rows for col in box.cols if dice.random() < recipe.density)
    live = Tiles.of(_symmetric(cells, box, recipe.symmetry) if recipe.symmetry else cells)
    check_population(len(live), HINT)
    return Frame(live, size=recipe.size)


def _symmetric(cells: Iterable[Cell], box: Box, symmetry: str) -> Iterator[Cell]:
    """Make a soup symmetric at the same density: each cell copies the least of its images."""
    for some in chunked(cells, 1000):  # eight copies of a large soup would fill the memory
        copies = [turned(some, box, *way) for way in SYMMETRIES[symmetry]]
        for cell, *alike in zip(some, *copies, strict=True):  # one copy is the cell itself
            if cell == min(alike):
                yield from alike
