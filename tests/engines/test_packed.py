"""Tiles and quadtrees behave as the set of their cells, wherever their grids lie."""

from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from life.engines.packed import integer
from life.engines.packed.quadtree import Tree, in_common
from life.engines.packed.tilemap import Tiles
from life.model.box import NOWHERE, Box
from life.model.shapes import moved
from tests.support import soup

places = st.integers(-70, 70)
cells = st.tuples(places, places)
sets = st.frozensets(cells)


@st.composite
def tilings(draw):
    live, (down, right) = draw(sets), draw(cells)
    return live, Tiles.of(moved(live, -down, -right)).moved(down, right)


@given(tilings(), tilings())
def test_union_intersection_and_equality_work_across_different_grids(first, second):
    (a, tiles), (b, others) = first, second
    assert (set(tiles | others), set(tiles & others)) == (a | b, a & b)
    assert (tiles == others) == (a == b)
    assert {tiles} == {Tiles.of(a)}
    assert in_common(Tree.of(tiles), others) == len(a & b)


@given(tilings(), cells, cells, st.sampled_from([1, 2, 3, 8, 31, 32, 50, 128]))
def test_counting_cropping_and_zooming_match_those_of_a_plain_set(tiling, corner, opposite, zoom):
    (live, tiles), box = tiling, Box.around([corner, opposite])
    assert (sorted(tiles), len(tiles)) == (sorted(live), len(live))
    assert Tree.of(tiles).centred_on(corner).tiles == tiles
    for packed in tiles, Tree.of(tiles):
        assert (packed.population, packed.bounds) == (len(live), Box.around(live))
        assert set(packed.within(box)) == set(filter(box.holds, live))
        marks = packed.zoomed_out(Box(*corner, 5 * zoom, 40 * zoom), zoom).within(Box(0, 0, 5, 40))
        far = {(row // zoom, col // zoom) for row, col in moved(live, -corner[0], -corner[1])}
        assert set(marks) == set(filter(Box(0, 0, 5, 40).holds, far))


@pytest.mark.parametrize("corner", [(0, 0), (1, 0), (5, 27), (-5, 5), (16, -3)])
def test_dense_tiles_keep_their_cells_when_moved_to_another_grid(corner):
    live = set(soup(70).cells)
    tiles = Tiles.of(moved(live, -corner[0], -corner[1])).moved(*corner)
    for other in product((0, 5, 27), repeat=2):
        again = tiles.on_grid(other)
        assert {(top % 32, left % 32) for top, left in again.at} == {other}
        assert again == Tiles.of(live)
    box = Box(corner[0] + 31, corner[1] + 31, 34, 34)  # it has one row or column of each outer tile
    for packed in tiles, Tree.of(tiles):
        assert set(packed.within(box)) == set(filter(box.holds, live))
        marks = packed.zoomed_out(box, 1).moved(*box[:2])
        assert marks.within(box) == packed.within(box)


@pytest.mark.parametrize("zoom", [3, 5, 8, 31, 50, 128])
def test_a_wide_tree_zooms_out_as_its_cells_do(zoom):
    random, side = Random(zoom), 40 * zoom
    live = {(random.randrange(side), random.randrange(side)) for _ in range(600)}
    marks = Tree.of(Tiles.of(live)).zoomed_out(Box(-7, -2, 2 * side, 2 * side), zoom)
    assert set(marks) == {((row + 7) // zoom, (col + 2) // zoom) for row, col in live}


@pytest.mark.parametrize("first", [8, 15])
def test_zooming_out_marks_the_edge_of_a_dense_pattern_only_where_it_has_cells(first):
    live = set(product(range(first, 256, 16), repeat=2))
    crowd = Tree.of(Tiles.of(sorted(live)))
    for down, right in product((0, 43, 44, 45, 47, 97), repeat=2):
        wanted = {(row // 100, col // 100) for row, col in moved(live, down, right)}
        assert set(crowd.zoomed_out(Box(-down, -right, 500, 500), 100)) == wanted


def test_a_square_as_wide_as_the_zoom_shrinks_to_exactly_one_cell():
    corners = Tree.of(Tiles.of([(0, 0), (63, 63)]))
    assert set(corners.zoomed_out(Box(0, 0, 128, 128), 64)) == {(0, 0)}


@given(places, places, st.integers(0, 2**200))
def test_tiles_made_from_a_strip_have_a_cell_for_each_set_bit(row, col, bits):
    wanted = {(row, col + n) for n in range(201) if bits >> n & 1}
    assert Tiles.of_strips([(row, col, bits)]) == Tiles.of(wanted)


def test_bounds_and_bits_are_right_for_cells_at_the_ends_of_a_row():
    for bits in range(2**9):
        live = {divmod(n, 3) for n in range(9) if bits >> n & 1}
        assert integer.bounds(bits, stride=3) == Box.around(live)
    assert integer.rectangle(NOWHERE, stride=8) == 0
    assert Tiles.of([(0, 0), (32, 63)]).bits(stride=64) == 1 | 1 << 32 * 64 + 63
