"""What becomes of a seed."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from life.board import Board, Cell, LifeError
from life.engines import choose
from life.engines.cycles import Cycle, cycle, leap
from life.engines.world import World
from life.formats.seed import Seed
from life.limits import check_cells
from life.transforms import overlay

MAX_LIMIT = 1_000_000  # each generation's population is kept
EVIDENCE = 100  # generations for which a population must repeat before it counts as settled


@dataclass(frozen=True)
class Fate:
    """A fate, the generation at which it begins, and the population then.

    `settles` is an observation, not a proof: only the population was seen to repeat.
    For `unknown`, the generation is the last that was looked at.
    """

    fate: Literal["dies", "still", "oscillates", "travels", "settles", "unknown"]
    generation: int
    period: int | None
    population: int
    displacement: Cell | None  # rows down and columns right, in each period
    populations: tuple[int, ...] = field(repr=False)  # from the seed on


def analyse(seed: Seed, limit: int = 10_000) -> Fate:
    """What becomes of a seed within `limit` generations. A pattern never meets an edge."""
    if not 0 <= limit <= MAX_LIMIT:
        raise LifeError(f"the limit is from 0 to {MAX_LIMIT:,} generations, not {limit}")
    board = seed.board if seed.bounded else _with_room(seed.board, limit)
    first = choose(board, limit).of(board, seed.rule)
    last = leap(first, limit)
    # On a bounded board a shape that moves has not repeated: it has an edge to meet.
    found = cycle(first, last, limit) if seed.bounded else cycle(first, last, limit, Shape)
    fate = _proved(first, found) if found else _observed(_populations(first, limit))
    return replace(fate, generation=seed.generation + fate.generation)


def _proved(first: World, found: Cycle) -> Fate:
    onset, period = found
    populations = _populations(first, onset + period)
    if populations[onset] == 0:
        return _observed(populations)
    start = leap(first, onset)
    before, after = start.bounds(), leap(start, period).bounds()
    moved = after.rows.start - before.rows.start, after.cols.start - before.cols.start
    kind: Literal["travels", "still", "oscillates"]
    kind = "travels" if any(moved) else "still" if period == 1 else "oscillates"
    return Fate(kind, onset, period, populations[onset], moved, populations)


def _observed(populations: tuple[int, ...]) -> Fate:
    if 0 in populations:
        return Fate("dies", populations.index(0), None, 0, None, populations)
    if found := _repeating_tail(populations):
        return Fate("settles", *found, populations[found.onset], None, populations)
    return Fate("unknown", len(populations) - 1, None, populations[-1], None, populations)


def _populations(world: World, n: int) -> tuple[int, ...]:
    counts = [world.population()]
    while batch := min(n + 1 - len(counts), 256):
        counts += world.populations(batch)
        world = world.after(batch)
    return tuple(counts)


def _repeating_tail(counts: Sequence[int]) -> Cycle | None:
    """The longest tail that repeats at least three times, by Knuth, Morris and Pratt's table."""
    back, borders, found = counts[::-1], [0, 0], None
    for length, count in enumerate(back[1:], 2):
        border = borders[-1]  # how much of the tail's end is also its beginning
        while border and count != back[border]:
            border = borders[border]
        borders.append(border + (count == back[border]))
        period = length - borders[-1]
        if length >= max(EVIDENCE, 3 * period):
            found = Cycle(len(counts) - length, period)
    return found


def _with_room(board: Board, limit: int) -> Board:
    margin = 16 * limit + 16  # the search for a cycle looks some way past the limit
    return overlay(Board(board.size + 2 * margin), board, at=(margin, margin))


@dataclass(frozen=True, eq=False)
class Shape:
    """A world, wherever it lies. Cells are listed only when the outlines agree."""

    world: World

    def outline(self) -> tuple[int, ...]:
        return self.world.population(), *map(len, self.world.bounds())

    def cells(self) -> set[Cell]:
        check_cells(self.world.population(), "look at fewer generations, with --limit")
        rows, cols = box = self.world.bounds()
        return {(row - rows.start, col - cols.start) for row, col in self.world.cells(box)}

    def __hash__(self) -> int:
        return hash(self.outline())

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Shape)
            and self.outline() == other.outline()
            and self.cells() == other.cells()
        )
