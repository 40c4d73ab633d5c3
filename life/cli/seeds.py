"""Opening the seeds that a command is given."""

import os
import stat
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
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
    return _read_aloud(name, partial(the_seed, name, flags))


def open_seeds(
    names: Sequence[str] | None, flags: Overrides
) -> Iterator[tuple[int | None, str, Callable[[], Seed]]]:
    """Lazily, for each seed: its number if there are several, its source, and how to read it."""
    names, numbers = names or [_unnamed()], count(1)
    for name in names:
        for found in _found(name, flags):
            number = next(numbers)
            is_alone = number == len(names) == 1 and not found.next_at
            yield None if is_alone else number, name, partial(_read_aloud, name, found.read)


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


def _found(name: str, flags: Overrides) -> Iterator[Found]:
    """A source that cannot be read any further ends with a seed that raises its error."""
    seeds = found_in(name, flags)
    try:
        while True:
            with reading(name):
                found = next(seeds, None)
            if found is None:
                return
            yield found
    except LifeError as error:
        yield Found(partial(_fail, error))


def _fail(error: LifeError) -> Seed:
    raise error


def _read_aloud(name: str, read: Callable[[], Seed]) -> Seed:
    """With its progress and its notes on stderr."""
    with reading(name):
        seed = read()
    for passed_over in seed.notes:
        note(passed_over)
    return seed
