"""`auto` changes engines as a pattern changes, and that never changes a cell."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from life import Board, Seed, dumps, load, overlay, parse
from life.engines import ENGINES, REVIEW
from tests.support import first_frame, seeds, soup

FAR_APART = parse("3o2000$2000b3o!", plane=True)


@pytest.mark.parametrize(
    ("seed", "leap", "engine"),
    [
        (load("exercise"), 1, "bitmap"),
        (Seed(soup(200)), 10**9, "bitmap"),
        (Seed(overlay(Board(1000), soup(64))), 100, "bitmap"),
        (load("glider", size=1600, wrap=True), 100, "tiles"),
        (FAR_APART, 1, "tiles"),
        (FAR_APART, 10**9, "hashlife"),
        (parse(dumps(Seed(soup(64)), "mc")), 1, "bitmap"),
        (parse(dumps(Seed(soup(64)), "mc")), 1000, "hashlife"),
        (Seed(Board(10**15)), 10**9, "hashlife"),
        (Seed(Board(10**9, wrap=True)), 10**9, "tiles"),
        (Seed(Board(10**400, {(0, 0), (10**399, 0)})), 10**9, "tiles"),
    ],
)
def test_the_first_choice(seed, leap, engine):
    assert type(first_frame(seed, leap=leap).contents) is ENGINES[engine]


@pytest.mark.parametrize(
    ("seed", "leap", "n", "engines"),
    [
        (load("r-pentomino", plane=True), 1, 1500, ["bitmap", "tiles"]),
        (load("acorn", size=400, wrap=True, rule="B2/S"), 1, 260, ["tiles", "bitmap"]),
        (load("gosper-gun", plane=True), 10**5, 10**5, ["bitmap", "hashlife"]),
    ],
    ids=["thinning out", "exploding", "repeating itself"],
)
def test_the_choice_follows_the_pattern(seed, leap, n, engines):
    first = first_frame(seed, leap=leap)
    assert [type(frame.contents) for frame in (first, first.after(n))] == [
        ENGINES[name] for name in engines
    ]


def test_an_engine_that_was_asked_for_is_kept():
    first = first_frame(load("glider", size=1600, wrap=True), "bitmap")
    assert type(first.after(REVIEW).contents) is ENGINES["bitmap"]


@given(seeds(), st.integers(0, 20), st.sampled_from([1, 10**5]))
def test_changing_engines_changes_no_cell(seed, n, leap):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("life.engines.route.REVIEW", 2)
        chosen = first_frame(seed, leap=leap).after(n)
    assert chosen.cells == first_frame(seed, "bitmap").after(n).cells
