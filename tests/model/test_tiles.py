"""Tiles behave as the set of their cells, wherever their grids lie."""

from hypothesis import given
from hypothesis import strategies as st

from life.model.box import Box
from life.model.shapes import moved
from life.model.tiles import Tiles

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


@given(tilings(), cells, cells, st.sampled_from([1, 2, 8, 32, 128]))
def test_one_alone(tiling, corner, opposite, scale):
    (live, tiles), box = tiling, Box.around([corner, opposite])
    assert (sorted(tiles), len(tiles), tiles.bounds) == (sorted(live), len(live), Box.around(live))
    assert set(tiles.within(box)) == set(filter(box.holds, live))
    assert set(tiles.shrunk(scale)) == {(row // scale, col // scale) for row, col in live}


@given(places, places, st.integers(0, 2**200))
def test_a_strip_is_a_row_of_bits(row, col, bits):
    wanted = {(row, col + n) for n in range(201) if bits >> n & 1}
    assert Tiles.of_strips([(row, col, bits)]) == Tiles.of(wanted)
