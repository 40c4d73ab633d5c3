"""Tiles and trees behave as the set of their cells, wherever their grids lie."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from life.engines.tiles import Tiles
from life.engines.tree import Tree, in_common
from life.model.box import Box
from life.model.shapes import moved

places = st.integers(-70, 70)
cells = st.tuples(places, places)
sets = st.frozensets(cells)


@st.composite
def tilings(draw):
    live, (down, right) = draw(sets), draw(cells)
    return live, Tiles.of(moved(live, -down, -right)).moved(down, right)


@given(tilings(), tilings())
def test_two_together(first, second):
    (a, tiles), (b, others) = first, second
    assert (set(tiles | others), set(tiles & others)) == (a | b, a & b)
    assert (tiles == others) == (a == b)
    assert {tiles} == {Tiles.of(a)}
    assert in_common(Tree.of(tiles), others) == len(a & b)


@given(tilings(), cells, cells, st.sampled_from([1, 2, 3, 8, 31, 32, 50, 128]))
def test_one_alone(tiling, corner, opposite, zoom):
    (live, tiles), box = tiling, Box.around([corner, opposite])
    assert (sorted(tiles), len(tiles)) == (sorted(live), len(live))
    assert Tree.of(tiles).centred_on(corner).tiles == tiles
    for packed in tiles, Tree.of(tiles):
        assert (packed.population, packed.bounds) == (len(live), Box.around(live))
        assert set(packed.within(box)) == set(filter(box.holds, live))
        marks = packed.zoomed_out(Box(*corner, 5 * zoom, 40 * zoom), zoom).within(Box(0, 0, 5, 40))
        far = {(row // zoom, col // zoom) for row, col in moved(live, -corner[0], -corner[1])}
        assert set(marks) == set(filter(Box(0, 0, 5, 40).holds, far))


@pytest.mark.parametrize("zoom", [3, 5, 8, 31, 50, 128])
def test_a_wide_tree_zooms_out_as_its_cells_do(zoom):
    random, side = Random(zoom), 40 * zoom
    live = {(random.randrange(side), random.randrange(side)) for _ in range(600)}
    marks = Tree.of(Tiles.of(live)).zoomed_out(Box(-7, -2, 2 * side, 2 * side), zoom)
    assert set(marks) == {((row + 7) // zoom, (col + 2) // zoom) for row, col in live}


@given(places, places, st.integers(0, 2**200))
def test_a_strip_is_a_row_of_bits(row, col, bits):
    wanted = {(row, col + n) for n in range(201) if bits >> n & 1}
    assert Tiles.of_strips([(row, col, bits)]) == Tiles.of(wanted)
