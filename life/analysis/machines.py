"""Guns and puffers: the parts of a growing pattern that repeat while they put something out.

The populations suggest a period, and the cells must bear it out. Seen from a machine, the
machine and its trail are the same a period later. Only the far end of the trail is new.
"""

from collections import Counter
from collections.abc import Set
from functools import lru_cache
from itertools import islice, product
from math import gcd
from typing import Literal, NamedTuple

from more_itertools import factor, minmax

from life.analysis.ash import separate
from life.analysis.census import Census
from life.analysis.history import History
from life.analysis.objects import Piece, islands
from life.analysis.trends import EVIDENCE, growth_periods
from life.cells import Cell
from life.engines.tiles import Tiles
from life.rules import Rule
from life.stream.frame import Frame

MOST_PERIODS, MOST_MOVES = 8, 3  # that are tried
MOST_CELLS = 50_000  # a pattern that has more is not taken apart
PATIENCE = 1000  # generations for what a machine puts out to show itself as objects


class Machine(NamedTuple):
    """A part that was seen to repeat with this least period while it put out these objects."""

    kind: Literal["gun", "puffer"]
    period: int
    displacement: Cell
    emits: Census | None  # in each period, unless it leaves no separate objects


def find_machine(seen: History) -> Machine | None:
    """The machine that all of a run's growth comes from."""
    length = len(seen.counts)
    periods = growth_periods(seen.counts, speeding=False)
    lasting = ((p, onset) for p, onset in periods if length - onset >= max(EVIDENCE, length // 4))
    for period, onset in islice(lasting, MOST_PERIODS):
        time = onset + length // 20  # when there is some trail, but not much
        if seen.counts[time] > MOST_CELLS:
            return None
        frame = seen.at(time)
        later = frame.after(period)
        for move in _likely_moves(frame, later):
            if found := _machine(frame, later, move, later.population - frame.population):
                return _with_least_period(found, frame)
    return None


def _likely_moves(frame: Frame, later: Frame) -> list[Cell]:
    """How most shapes have moved, and then how the corners of the whole have."""
    before, after = dict(_parts(frame)), dict(_parts(later))  # where the last of each shape is
    votes = Counter[Cell]()
    for shape, (row, col) in before.items():
        if shape in after:
            votes[after[shape][0] - row, after[shape][1] - col] += len(shape)
    a, b = frame.bounds, later.bounds
    corners = product((b.top - a.top, b.bottom - a.bottom), (b.left - a.left, b.right - a.right))
    return list(dict.fromkeys([*(move for move, _ in votes.most_common(MOST_MOVES)), *corners]))


def _with_least_period(machine: Machine, frame: Frame) -> Machine:
    """The population's period can be longer than the machine's, because of what lies around it."""
    _, period, (down, right), emits = machine
    for parts in set(factor(gcd(period, down, right, *(emits or {}).values()))):
        shorter = _machine(frame, frame.after(period // parts), (down // parts, right // parts))
        if shorter and shorter.emits == (emits and {code: n // parts for code, n in emits.items()}):
            return _with_least_period(shorter, frame)
    return machine


def _machine(frame: Frame, later: Frame, move: Cell, gain: int | None = None) -> Machine | None:
    """The machine that makes this move between two frames, and gains so many cells if we know."""
    period = later.generation - frame.generation
    kind: Literal["gun", "puffer"] = "puffer" if any(move) else "gun"

    # Run by itself what is the same in both frames. It must do just what it does among the rest.
    afterwards = set(_parts(later))
    same = {part for part in _parts(frame) if part.moved(*move) in afterwards}
    before = _alone(same, frame.rule)
    after = before.after(period)
    growth = after.population - before.population
    if gain in (None, growth) and after.cells.tiles & later.cells.tiles == after.cells.tiles:
        old, new = {part.moved(*move) for part in same}, set(_parts(after))
        lost, made = _census(old - new, frame.rule), _census(new - old, frame.rule)
        if lost is not None and made is not None and lost < made:
            return Machine(kind, period, move, Census(made - lost))
    return Machine(kind, period, move, None) if _stretches(frame, later, move, gain) else None


def _stretches(frame: Frame, later: Frame, move: Cell, gain: int | None) -> bool:
    """Whether the growth is in one unbroken wick, and all is the same from its middle forwards."""
    if not any(move) or gain not in (None, len(_wick(later)) - len(_wick(frame))):
        return False

    def progress(cell: Cell) -> int:
        return cell[0] * move[0] + cell[1] * move[1]

    middle = sum(minmax(map(progress, _wick(later)))) / 2
    differences = frame.cells.tiles.moved(*move) ^ later.cells.tiles
    return all(progress(cell) < middle for cell in differences)


@lru_cache(maxsize=4)
def _parts(frame: Frame) -> list[Piece]:
    return [Piece.of(island) for island in islands(frame.cells.tiles)]


@lru_cache(maxsize=2)
def _wick(frame: Frame) -> list[Cell]:
    return max(islands(frame.cells.tiles, distance=2), key=len)


def _alone(parts: Set[Piece], rule: Rule) -> Frame:
    return Frame(Tiles.of(cell for part in parts for cell in part.cells), rule=rule)


def _census(parts: Set[Piece], rule: Rule) -> Counter[str] | None:
    ash = separate(_alone(parts, rule), 1, PATIENCE)
    return ash and Counter(ash.census)
