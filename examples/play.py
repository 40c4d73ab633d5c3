"""The whole game as a command: load a seed file, stream its generations, and print them."""

from itertools import islice
from typing import Annotated

import typer

from life import LifeError, Seed, dumps, generations, load


def play(file: Annotated[str, typer.Argument()] = "exercise", size: int | None = None) -> None:
    """Print each generation of the seed in FILE, on a square of its own or of --size."""
    try:
        seed = load(file, size=size)
    except LifeError as error:
        raise typer.BadParameter(str(error)) from None
    if not isinstance(seed.size, int):
        raise typer.BadParameter("this seed is not on a square; give it one with --size")

    wanted = islice(generations(seed.board, seed.rule), seed.rounds + 1)  # the seed and each round
    for number, board in enumerate(wanted, start=seed.generation):
        print(dumps(Seed(board, seed.rule, generation=number)), end="")


if __name__ == "__main__":
    typer.run(play)
