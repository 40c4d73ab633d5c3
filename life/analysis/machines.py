"""Finding a machine (a gun or a puffer): the part of a growing pattern that repeats and emits.

The populations suggest a period, which is then checked against the cells. To a viewer who moves
with a machine, it and its trail look the same a period later, except at the trail's far end.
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
from life.analysis.identifying import Piece, islands
from life.analysis.trends import EVIDENCE, growth_periods
from life.cells import Cell
from life.engines.packed.tilemap import Tiles
from life.rules import Rule
from life.stream.frame import Frame

MOST_PERIODS, MOST_MOVES = 8, 3  # how many periods to try, and likely displacements for each
MOST_CELLS = 50_000  # no machine is sought in a larger pattern
PATIENCE = 1000  # the generations allowed for a machine's output to become separate objects


class Machine(NamedTuple):
    """A gun or a puffer, with its least period and the objects that it puts out."""

    kind: Literal["gun", "puffer"]
    period: int
    displacement: Cell
    emits: Census | None  # the output of each period, or None if it is one unbroken trail


def find_machine(seen: History) -> Machine | None:
    """Find one gun or puffer that accounts for all of a run's growth."""
    length = len(seen.counts)
    periods = growth_periods(seen.counts, speeding=False)
    lasting = ((p, onset) for p, onset in periods if length - onset >= max(EVIDENCE, length // 4))
    for period, onset in islice(lasting, MOST_PERIODS):
        time = onset + length // 20  # late enough to have a trail, early enough to be small
        if seen.counts[time] > MOST_CELLS:
            return None
        frame = seen.at(time)
        later = frame.after(period)
        for move in _likely_moves(frame, later):
            if found := _machine(frame, later, move, later.population - frame.population):
                return _with_least_period(found, frame)
    return None


def _likely_moves(frame: Frame, later: Frame) -> list[Cell]:
    """Guess a machine's displacement from how the islands, then the bounding box, have moved."""
    before, after = dict(_pieces(frame)), dict(_pieces(later))  # one corner for each shape
    votes = Counter[Cell]()
    for shape, (row, col) in before.items():
        if shape in after:
            votes[after[shape][0] - row, after[shape][1] - col] += len(shape)
    a, b = frame.bounds, later.bounds
    corners = product((b.top - a.top, b.bottom - a.bottom), (b.left - a.left, b.right - a.right))
    return list(dict.fromkeys([*(move for move, _ in votes.most_common(MOST_MOVES)), *corners]))


def _with_least_period(machine: Machine, frame: Frame) -> Machine:
    """Shorten a machine's period, which oscillators around it may have made seem longer."""
    _, period, (down, right), emits = machine
    for parts in set(factor(gcd(period, down, right, *(emits or {}).values()))):
        shorter = _machine(frame, frame.after(period // parts), (down // parts, right // parts))
        if shorter and shorter.emits == (emits and {code: n // parts for code, n in emits.items()}):
            return _with_least_period(shorter, frame)
    return machine


def _machine(frame: Frame, later: Frame, move: Cell, gain: int | None = None) -> Machine | None:
    """Find a machine that moves by `move` between two frames, and adds `gain` cells if given."""
    period = later.generation - frame.generation
    kind: Literal["gun", "puffer"] = "puffer" if any(move) else "gun"

    # Take the islands that recur, shifted by `move`, and step them alone. They are a machine if
    # they make only cells that the later frame has, and end with more objects than they began with.
    afterwards = set(_pieces(later))
    same = {piece for piece in _pieces(frame) if piece.moved(*move) in afterwards}
    before = _alone(same, frame.rule)
    after = before.after(period)
    growth = after.population - before.population
    if gain in (None, growth) and after.cells.tiles & later.cells.tiles == after.cells.tiles:
        old, new = {piece.moved(*move) for piece in same}, set(_pieces(after))
        lost, made = _census(old - new, frame.rule), _census(new - old, frame.rule)
        if lost is not None and made is not None and lost < made:
            return Machine(kind, period, move, Census(made - lost))
    return Machine(kind, period, move, None) if _lays_wick(frame, later, move, gain) else None


def _lays_wick(frame: Frame, later: Frame, move: Cell, gain: int | None) -> bool:
    """Whether the growth is all in one unbroken trail (a wick), whose front half repeats."""
    if not any(move) or gain not in (None, len(_wick(later)) - len(_wick(frame))):
        return False

    def distance_ahead(cell: Cell) -> int:
        return cell[0] * move[0] + cell[1] * move[1]

    middle = sum(minmax(map(distance_ahead, _wick(later)))) / 2
    differences = frame.cells.tiles.moved(*move) ^ later.cells.tiles
    return all(distance_ahead(cell) < middle for cell in differences)


@lru_cache(maxsize=4)
def _pieces(frame: Frame) -> list[Piece]:
    return [Piece.of(island) for island in islands(frame.cells.tiles)]


@lru_cache(maxsize=2)
def _wick(frame: Frame) -> list[Cell]:
    return max(islands(frame.cells.tiles, distance=2), key=len)


def _alone(pieces: Set[Piece], rule: Rule) -> Frame:
    return Frame(Tiles.of(cell for piece in pieces for cell in piece.cells), rule=rule)


def _census(pieces: Set[Piece], rule: Rule) -> Counter[str] | None:
    ash = separate(_alone(pieces, rule), 1, PATIENCE)
    return ash and Counter(ash.census)
