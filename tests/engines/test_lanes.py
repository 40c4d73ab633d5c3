"""Only a large bitmap has several lanes, so these tests make the lanes small."""

from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from life import Frame, Seed, parse_rule
from life.engines.bitmap import Bitmap
from life.engines.tiled import Tiled
from life.model.box import Box
from life.model.space import PLANE, Space
from life.model.tiles import Tiles
from tests.support import in_space, seeds, soup


@given(seeds(), st.integers(16, 2048), st.integers(0, 10))
def test_any_number_of_lanes_gives_the_same_answers(seed, lane, n):
    with patch("life.engines.layout.LANE", lane):
        first = Bitmap.of(seed.frame.live, seed.space, seed.rule)
        now = first.after(n)
    live = in_space(seed.space, seed.frame.live, n, seed.rule)
    assert (set(now.live), now.population, now.bounds) == (live, len(live), Box.around(live))
    assert now.picture(now.bounds) == Tiles.of(live).picture(now.bounds)
    assert now.in_common(first) == len(live & set(seed.frame.live))
    assert (now == first) == (live == set(seed.frame.live))


@pytest.mark.parametrize("rule", ["B3/S23", "B1357/S1357", "B2-a/S12", "B2/S34H"])
@pytest.mark.parametrize("space", [Space(61, 67, "dead"), Space(61, 67, "wrapped"), PLANE])
def test_a_crowded_board_in_several_lanes(monkeypatch, space, rule):
    monkeypatch.setattr("life.engines.layout.LANE", 1500)
    seed = Seed(Frame.of(Tiles.of(soup(61).cells), space, parse_rule(rule)))
    bitmap, tiled = (
        kind.of(seed.frame.live, space, seed.rule).after(40) for kind in (Bitmap, Tiled)
    )
    assert len(bitmap.cells) > 3
    assert bitmap.live == tiled.live
