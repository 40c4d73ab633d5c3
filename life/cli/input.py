"""Opening the seeds that a command is given."""

import os
import stat
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from more_itertools import peekable, spy

from life.cli.console import note
from life.cli.progress import reading
from life.files import found_in, the_seed, title_of
from life.formats.draft import Overrides
from life.formats.reading import Found
from life.plumbing.errors import LifeError
from life.plumbing.limits import MAX_DIGITS, MAX_GENERATION
from life.stream.seed import Seed


def open_seed(name: str | None, flags: Overrides) -> Seed:
    """Read the seed for a command that takes only one seed."""
    name = _default_source() if name is None else name
    return _read_and_report(name, partial(the_seed, name, flags))


def open_seeds(
    names: Sequence[str] | None, flags: Overrides
) -> Iterator[tuple[int | None, str, Callable[[], Seed]]]:
    """Lazily yield, for each seed, its number, its source's name, and a function that parses it.

    Numbers count from 1. The number is None if there is only one seed.
    """
    names = names or [_default_source()]
    sources = [(name, _guard_appending(name, flags)) for name in names]
    seeds = peekable((name, found) for name, source in sources for found in source)
    for number, (name, found) in enumerate(seeds, 1):
        is_alone = number == len(names) == 1 and not (found.is_followed or seeds)
        yield None if is_alone else number, name, partial(_read_and_report, name, found.read)


def with_rounds(seed: Seed, rounds: int | None) -> Seed:
    seed = seed if rounds is None else replace(seed, rounds=rounds)
    if seed.generation + seed.rounds > MAX_GENERATION:
        raise LifeError(f"the last generation is past the limit of {MAX_DIGITS} digits; lower -n")
    return seed


def _default_source() -> str:
    """The source to read if none is named: stdin, or `exercise` if stdin is a device."""
    with suppress(OSError):
        if not stat.S_ISCHR(os.fstat(0).st_mode):
            return "-"
    return "exercise"


def _guard_appending(name: str, flags: Overrides) -> Iterator[Found]:
    """Return the seeds of a source, guarding against `life run log >> log`.

    A file that is also stdout is opened before anything is added to it. It is refused if it has
    several seeds and there is no --pick.
    """
    seeds = _found(name, flags)
    if not _is_the_output(name):
        return seeds
    first_two, seeds = spy(seeds, 2)
    if len(first_two) > 1 and flags.pick is None:
        raise LifeError(
            f"{title_of(name)} has several seeds, and the output is being added to it; "
            "to go on with its run, add --pick last, or for each of several runs, --pick ends"
        )
    return seeds


def _is_the_output(name: str) -> bool:
    with suppress(OSError, ValueError):
        source = os.stat(0 if name == "-" else name)
        return stat.S_ISREG(source.st_mode) and os.path.samestat(source, os.fstat(1))
    return False


def _found(name: str, flags: Overrides) -> Iterator[Found]:
    """Yield a source's seeds. An error is yielded too, as a last seed that raises when read."""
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


def _read_and_report(name: str, read: Callable[[], Seed]) -> Seed:
    """Read a seed, and show its progress and its notes on stderr."""
    with reading(name):
        seed = read()
    for passed_over in seed.notes:
        note(passed_over)
    return seed
