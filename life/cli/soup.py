"""`life soup`: random seed files."""

from random import randrange
from typing import Annotated

from life.cli import options
from life.cli.console import emit
from life.cli.options import option, whole_number
from life.cli.progress import Progress
from life.model.box import Box
from life.model.space import spell_size
from life.stream.soups import Recipe, random_soup

EXAMPLES = """
life soup --size 64 --symmetry D8 | life watch
life soup --size 20 --count 9 | life info --plane
"""
Number = Annotated[int | None, option("The same S gives the same soup.", "S", whole_number(0))]


def soup(
    size: options.BoardSize,
    density: options.Density = 0.35,
    seed: Number = None,
    symmetry: options.Symmetry = None,
    count: Annotated[int, option("Print soups S, S+1 and so on.", "N", whole_number(0))] = 1,
) -> None:
    """Print a random seed file."""
    first, recipe = randrange(10**9) if seed is None else seed, Recipe(size, density, symmetry)
    for number in range(first, first + count):
        with Progress("stirring"):
            text = _seed_file(recipe, number)
        emit(text)


def _seed_file(recipe: Recipe, number: int) -> str:
    """Write a soup as a grid, under a comment that holds the command to make it again."""
    rows, cols = recipe.size
    size = spell_size(rows, cols)
    command = f"life soup --size {size} --density {recipe.density} --seed {number}"
    if recipe.symmetry:
        command += f" --symmetry {recipe.symmetry}"
    setting = "" if rows == cols else f"size: {size}\n"
    return f"# {command}\n{setting}{random_soup(recipe, number).picture(Box(0, 0, rows, cols))}"
