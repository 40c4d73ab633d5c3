"""A random seed file. The same arguments give the same file on every machine."""

from random import Random

from life.model.limits import check_bytes, check_cells
from life.model.space import Size, spell_size

HINT = "use a smaller `size=`"


def check_soup(size: Size, density: float) -> None:
    rows, cols = size
    check_bytes(rows * (cols + 1) + 100, HINT)
    check_cells(round(rows * cols * density), HINT)


def random_grid(size: Size, density: float, seed: int) -> str:
    """It uses only `random()`, the one method whose sequence every Python keeps."""
    (rows, cols), dice = size, Random(seed)
    grid = "".join(
        "".join(["*" if dice.random() < density else "." for _ in range(cols)]) + "\n"
        for _ in range(rows)
    )
    check_cells(grid.count("*"), HINT)
    return grid if rows == cols else f"size: {spell_size(rows, cols)}\n{grid}"
