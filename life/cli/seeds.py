"""Opening the seeds that a command is given."""

import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count

from life.base.errors import LifeError
from life.base.limits import MAX_DIGITS, MAX_GENERATION
from life.cli.console import note
from life.cli.progress import reading
from life.files import found_in, the_seed
from life.formats.draft import Overrides
from life.formats.reading import Found
from life.stream.seed import Seed


def open_seed(name: str | None, flags: Overrides) -> Seed:
    """For a command that takes just one."""
    name = _unnamed() if name is None else name
    with reading(name):
        seed = the_seed(name, flags)
    _tell_notes(seed)
    return seed


def open_seeds(
    names: Sequence[str] | None, flags: Overrides
) -> Iterator[tuple[int | None, str, Found]]:
    """Lazily, each seed with its source's name. If there are several, they are numbered from 1."""
    names, numbers = names or [_unnamed()], count(1)
    for name in names:
        for found in _read(name, flags):
            number = next(numbers)
            is_alone = number == len(names) == 1 and not found.next_at
            yield None if is_alone else number, name, found


def with_rounds(seed: Seed, rounds: int | None) -> Seed:
    seed = seed if rounds is None else replace(seed, rounds=rounds)
    if seed.generation + seed.rounds > MAX_GENERATION:
        raise LifeError(f"the last generation is past the limit of {MAX_DIGITS} digits; lower -n")
    return seed


def _unnamed() -> str:
    """Standard input, if that is a pipe or a file."""
    with suppress(OSError):
        mode = os.fstat(0).st_mode
        if stat.S_ISFIFO(mode) or stat.S_ISREG(mode):
            return "-"
    return "exercise"


def _read(name: str, flags: Overrides) -> Iterator[Found]:
    """A source that cannot be read any further ends with its error, in the place of a seed."""
    seeds = found_in(name, flags)
    while True:
        try:
            with reading(name):
                found = next(seeds)
        except LifeError as error:
            found = Found(error)
        if isinstance(found.seed, Seed):
            _tell_notes(found.seed)
        yield found
        if not found.next_at:
            return


def _tell_notes(seed: Seed) -> None:
    for passed_over in seed.notes:
        note(passed_over)
