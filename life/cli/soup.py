"""`life soup`: a random seed file."""

from random import randrange
from typing import Annotated

from life.cli import options
from life.cli.console import Progress, emit
from life.cli.options import option, whole_number
from life.model.box import Box
from life.model.space import spell_size
from life.stream.soups import Recipe, random_soup

EXAMPLES = """
life soup --size 64 --symmetry D8 | life watch -
life soup --size 20 --seed 7 | life info - --plane
"""
Number = Annotated[int | None, option("The same S gives the same soup.", "S", whole_number(0))]


def soup(
    size: options.BoardSize,
    density: options.Density = 0.35,
    seed: Number = None,
    symmetry: options.Symmetry = None,
) -> None:
    """Print a random seed file."""
    number = randrange(10**9) if seed is None else seed
    (rows, cols), recipe = size, Recipe(size, density, symmetry)
    with Progress("stirring"):
        grid = random_soup(recipe, number).picture(Box(0, 0, rows, cols))
    command = f"life soup --size {spell_size(rows, cols)} --density {density} --seed {number}"
    if symmetry:
        command += f" --symmetry {symmetry}"
    setting = "" if rows == cols else f"size: {spell_size(rows, cols)}\n"
    emit(f"# {command}\n{setting}{grid}")
