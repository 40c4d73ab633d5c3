"""Separating a frame into independent objects, which together are called its ash.

Each island of touching cells starts as a piece. Each piece is stepped alone, and so is the whole
frame. Where the two results differ at a cell, the pieces around that cell interact and are joined.
A piece that returns to its own shape is an object, or several objects that `split` tells apart.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise
from math import lcm
from typing import NamedTuple

from life.analysis.census import Census
from life.analysis.identifying import (
    Object,
    Piece,
    apgcode,
    connected,
    identify,
    islands_of,
    stepped,
    together,
    touching,
    wrapped,
)
from life.analysis.pseudo import split
from life.cells import Cell
from life.model.shapes import around
from life.stream import frames
from life.stream.frame import Frame

MOST_FOLLOWED = 1_000_000  # the most work that `ash_of` does: live cells times generations


class Ash(NamedTuple):
    """The objects that make up a frame."""

    objects: list[Object]
    frame: Frame  # the frame at which the objects' time is 0

    @property
    def period(self) -> int:
        return lcm(*(thing.period for thing in self.objects))

    @property
    def flies_apart(self) -> bool:
        """Whether the objects have different velocities."""
        return len({tuple(n / it.period for n in it.displacement) for it in self.objects}) > 1

    @property
    def census(self) -> Census:
        return Census(apgcode(thing, self.frame.rule) for thing in self.objects)

    def cells_at(self, time: int) -> set[Cell]:
        """The cells of the undisturbed objects, `time` generations later. It may be negative."""
        cells = [cell for thing in self.objects for cell in thing.at(time).cells]
        return set(wrapped(cells, self.frame.space))

    def is_all_of(self, frame: Frame) -> bool:
        """Whether another frame of the run consists of exactly these objects."""
        time = frame.generation - self.frame.generation
        return time == 0 or self.cells_at(time) == set(frame.cells.tiles)


def ash_of(frame: Frame, period: int) -> Ash | None:
    """The objects in a frame whose population has this period, or None if it has other cells."""
    patience = min(max(8 * period, 256), MOST_FOLLOWED // max(frame.population, 1))
    ash = separate(frame, period, patience) if patience >= period else None
    return ash if ash and ash.is_all_of(frame) else None


def separate(frame: Frame, period: int, patience: int) -> Ash | None:
    """The objects that a frame becomes within `patience` generations, or None.

    The pieces must go unjoined for `period` generations, and for the common period of the objects.
    The result is also None if any piece depends on an edge of the board.
    """
    calm, needed, ash = 0, period, None  # `calm` counts the generations since the last join
    for now, pieces, joined in islice(pieces_over_time(frame), patience):
        if sum(len(piece.shape) for piece in joined) < now.population:
            return None
        calm, ash = (calm + 1, ash) if len(joined) == len(pieces) else (0, None)
        if calm >= needed and not ash:
            found = [thing for piece in pieces if (thing := identify(piece, now.rule, patience))]
            if len(found) == len(pieces):
                ash = Ash([each for thing in found for each in split(thing, now.rule)], now)
            needed = ash.period if ash else 2 * calm
        if ash and calm >= needed:
            return ash
    return None


def pieces_over_time(frame: Frame) -> Iterator[tuple[Frame, list[Piece], list[Piece]]]:
    """Yield each frame of a run with its pieces, before and after joining those that interact."""
    pieces = islands_of(frame.cells.tiles, frame)
    for now, later in pairwise(frames(frame)):
        joined = _joined(pieces, later)
        yield now, pieces, joined
        pieces = [after for piece in joined if (after := stepped(piece, frame.rule)).shape]


def _joined(pieces: list[Piece], later: Frame) -> list[Piece]:
    """Join pieces until their next generations, each computed alone, add up to the later frame.

    A piece that still goes wrong depends on an edge of the board, and is left out.
    """
    space, rule, wanted = later.space, later.rule, set(later.cells.tiles)
    while True:
        made = wrapped([cell for piece in pieces for cell in stepped(piece, rule).cells], space)
        if len(made) == len(wanted) and set(made) == wanted:
            return pieces
        wrong = wanted ^ set(made) | {cell for cell, times in Counter(made).items() if times > 1}
        owner = {cell: piece for piece in pieces for cell in wrapped(piece.cells, space)}
        links = defaultdict[Piece, set[Piece]](set)
        if len(wrong) > 9 * len(owner):  # for speed, skip wrong cells that are far from any piece
            wrong &= set(wrapped([near for cell in owner for near in around(cell)], space))
        for cell in wrong:
            culprits = {owner[near] for near in owner.keys() & wrapped(touching(cell, rule), space)}
            for piece in culprits:
                links[piece] |= culprits
        groups = connected(links, links.__getitem__)
        pieces = [piece for piece in pieces if piece not in links]
        if len(groups) == len(links):
            return pieces
        pieces += [together([c for piece in group for c in piece.cells], space) for group in groups]
