"""Finding still lifes and oscillators of any rule, by running small soups until they repeat."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from random import Random

from life.analysis.objects import Part, identify, islands
from life.board import Board
from life.files import catalogue, load
from life.model.box import Box, hull
from life.model.shapes import moved, shape_of
from life.model.space import Space
from life.model.tiles import Tiles
from life.rules import Rule
from life.stream import cycles
from life.stream.frame import Frame

SOUPS, PATIENCE = 300, 60  # how many, and the generations that each is given


@lru_cache(maxsize=64)
def specimens(rule: Rule) -> dict[int, list[Board]]:
    """Boards that repeat, by period, smallest first.

    Objects that need no edges are preferred. A rule that shows no such still life, or no such
    oscillator, gets the boards that repeat with the help of their edges.
    """
    ends = [end for soup in _soups(rule) if (end := _cycle(soup))]
    shapes = {shape_of(group) for _, board in ends for group in islands(board.cells, reach=2)}
    shapes |= {shape_of(load(file).frame.live) for file in catalogue().values()}
    found = [free for shape in shapes if (free := _free(Part(shape, (0, 0)), rule))]
    kinds = {period == 1 for period, _ in found}
    found += [(period, board) for period, board in set(ends) if (period == 1) not in kinds]
    ordered = sorted(found, key=lambda each: (len(each[1].cells), repr(each[1])))
    periods = sorted({period for period, _ in found})
    return {period: [board for p, board in ordered if p == period] for period in periods}


def _soups(rule: Rule) -> Iterator[Frame]:
    """Small patches, half of them symmetric, on boards from the tiny to the roomy."""
    dice = Random(0)
    for _ in range(SOUPS):
        side, margin, density = dice.randint(1, 6), dice.choice([0, 0, 1, 4, 4]), dice.random()
        cells = {cell for cell in product(range(side), range(side)) if dice.random() < density}
        if dice.random() < 0.5:
            cells |= {(row, side - 1 - col) for row, col in cells}
        space = Space.of((side + 2 * margin,) * 2, wrap=dice.random() < 0.3)
        yield Frame.of(Tiles.of(moved(cells, margin, margin)), space, rule)


def _cycle(soup: Frame) -> tuple[int, Board] | None:
    """The period that a soup comes to, and a board in that cycle, unless it dies."""
    end = soup.after(PATIENCE)
    found = cycles.period(end, PATIENCE // 2) if end.population else None
    return (found, end.board) if found else None


def _free(part: Part, rule: Rule) -> tuple[int, Board] | None:
    """A part's period and a board with room for it, if it repeats in place with no edges."""
    thing = identify(part, rule, patience=16)
    if thing is None or any(thing.displacement):
        return None
    box = hull(Box.around(phase.cells) for phase in thing.phases).grown(1)
    return thing.period, Board(max(box.height, box.width), moved(part.cells, -box.top, -box.left))
