"""The whole game as a command: load a seed file, stream its generations, and print them."""

from itertools import islice
from typing import Annotated

import typer

from life import LifeError, Seed, dumps, generations, load


def play(file: Annotated[str, typer.Argument()] = "exercise") -> None:
    """Print each generation of the seed in FILE."""
    try:
        seed = load(file)
        first = seed.board  # this fails too, if the seed is not on a square
    except LifeError as error:
        raise typer.BadParameter(str(error)) from None

    wanted = islice(generations(first, seed.rule), seed.rounds + 1)  # the first, then each round
    for number, board in enumerate(wanted, start=seed.generation):
        print(dumps(Seed(board, seed.rule, generation=number)), end="")


if __name__ == "__main__":
    typer.run(play)
