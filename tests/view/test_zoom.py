"""A zoomed-out picture matches the cells, whether they are held as tiles or as a tree."""

from random import Random

import pytest

from life import Frame
from life.engines.packed.quadtree import Tree
from life.engines.packed.tilemap import Tiles
from life.model.box import Box


def lattice_with_holes(dice):
    spacing = dice.choice([5, 13, 16, 31])
    holes = [Box(*(dice.randrange(400) for _ in range(4))) for _ in range(dice.randrange(3))]
    places = range(dice.randrange(-20, 0), 600, spacing)
    lattice = {(row, col) for row in places for col in places}
    return {cell for cell in lattice if not any(hole.holds(cell) for hole in holes)}


@pytest.mark.parametrize("seed", range(40))
def test_a_zoomed_out_mark_is_set_exactly_when_it_covers_a_live_cell_in_the_box(seed):
    dice = Random(seed)
    live = lattice_with_holes(dice)
    for zoom in dice.sample(range(2, 200), 4):
        box = Box(*dice.sample(range(-99, 99), 2), *dice.sample(range(1, 700), 2))
        inside = filter(box.holds, live)
        marks = {((row - box.top) // zoom, (col - box.left) // zoom) for row, col in inside}
        size = Box(0, 0, len(box.rows[::zoom]), len(box.cols[::zoom]))
        for packed in Tiles.of(live), Tree.of(Tiles.of(live)):
            assert Frame(packed).picture(box, zoom) == Tiles.of(marks).picture(size)
