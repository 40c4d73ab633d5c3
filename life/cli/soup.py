"""`life soup`: a random seed file."""

from random import randrange
from typing import Annotated

from life.cli import parsers
from life.cli.console import emit
from life.cli.options import Density, Size, option
from life.cli.progress import Progress
from life.formats.soup import check_soup, random_grid
from life.model.space import spell_size

EXAMPLES = """
life soup --size 64 | life watch -
life soup --size 20 --seed 7 | life info - --plane
"""
Number = Annotated[int | None, option("The same S gives the same soup.", "S", parsers.whole(0))]


def soup(size: Size, density: Density = 0.35, seed: Number = None) -> None:
    """Print a random seed file."""
    seed = randrange(10**9) if seed is None else seed
    check_soup(size, density)
    with Progress("stirring"):
        grid = random_grid(size, density, seed)
    emit(f"# life soup --size {spell_size(*size)} --density {density} --seed {seed}\n{grid}")
