"""`life soup`: a random seed file."""

from random import Random, randrange
from typing import Annotated

from typer import Option

from life.board import LifeError
from life.cli.output import emit
from life.cli.progress import Progress
from life.limits import check_bytes, check_cells

EXAMPLES = """
life soup --size 64 | life watch -
life soup --size 20 --seed 7 | life info -
"""
MEND = "use a smaller --size"


def soup(
    size: Annotated[int, Option(metavar="N", min=1, help="The board's side.")],
    density: Annotated[float, Option(metavar="P", help="Each cell's chance of life.")] = 0.35,
    seed: Annotated[
        int | None, Option(metavar="S", min=0, help="The same S gives the same soup.")
    ] = None,
) -> None:
    """Print a random seed file."""
    if not 0 <= density <= 1:
        raise LifeError(f"--density is a chance from 0 to 1, such as 0.35, not {density}")
    seed = randrange(10**9) if seed is None else seed
    comment = f"# life soup --size {size} --density {density} --seed {seed}\n"
    check_bytes(len(comment) + size * (size + 1), MEND)
    check_cells(round(size * size * density), MEND)
    with Progress("stirring"):
        grid = _grid(size, density, Random(seed))
    check_cells(grid.count("*"), MEND)
    emit(comment + grid)


def _grid(size: int, density: float, dice: Random) -> str:
    """Uses only `random()`, the one method whose sequence every Python keeps."""
    rows = (["*" if dice.random() < density else "." for _ in range(size)] for _ in range(size))
    return "".join("".join(row) + "\n" for row in rows)
