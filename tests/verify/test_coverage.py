"""A pass says what it did not test, and the seed `exam` leaves nothing untested."""

from itertools import product

import numpy
import pytest

from life import load
from life.verify import Options, verify
from tests.verify.printers import AROUND, EDGES, LAYOUTS, glider, run, soup, transcript

CASES = [f"{state}{count}" for state in "BS" for count in range(9)]
EXAM = [[int((row, col) in load("exam").frame.cells) for col in range(15)] for row in range(15)]
FIRST, MIDDLE, LAST = slice(0, 1), slice(1, -1), slice(-1, None)
RIM = [part for part in product([FIRST, MIDDLE, LAST], repeat=2) if part != (MIDDLE, MIDDLE)]


def verdict(grids, **flags):
    return verify(transcript(grids, LAYOUTS["usual"]).splitlines(), Options(**flags))


def neighbours(grid, wrap):
    """Return, for each direction, a grid that says whether each cell has a live neighbour there."""
    padded, (height, width) = numpy.pad(grid, 1, "wrap" if wrap else "constant"), numpy.shape(grid)
    return {(a, b): padded[1 + a : height + 1 + a, 1 + b : width + 1 + b] for a, b in AROUND}


def cases(grid, counts):
    return numpy.array(CASES)[9 * numpy.array(grid) + counts]


def exam_frames(wrap, flipped=None, lost=None):
    """Run the exam with one case `flipped`, or with a neighbour `lost` on one part of the rim."""
    grids = [EXAM]
    for _ in range(15):
        near = neighbours(grids[-1], wrap)
        counts = sum(near.values())
        if lost:
            part, direction = lost
            counts[part] -= near[direction][part]
        living = {"B3", "S2", "S3"} ^ {flipped}
        grids.append(numpy.isin(cases(grids[-1], counts), list(map(str, living))).astype(int))
    return grids


@pytest.mark.parametrize("edges", ["dead", "wrap"])
@pytest.mark.parametrize("seed", range(6))
def test_exactly_the_counts_that_never_occur_are_reported_as_untested(edges, seed):
    grids = EDGES[edges](soup(5, 6, seed, density=0.55), 3)
    counted = (cases(grid, sum(neighbours(grid, edges == "wrap").values())) for grid in grids[:-1])
    seen = {case for each in counted for case in each.flat}
    assert verdict(grids).untested == [case for case in CASES if case not in seen]


def test_a_still_life_tests_no_birth_and_no_edge():
    found = verdict([numpy.pad([[1, 1], [1, 1]], 2)] * 3)
    assert found.reason == (
        "all 3 frames follow (6x6, B3/S23, edges untested); "
        "untested: birth on 3, 4, 5, 6, 7, 8 and survival on 0, 1, 2, 4, 5, 6, 7, 8"
    )
    assert found.untested[0] == "B3"
    assert (found.edges, found.untested[-1]) == ("untested", "edges")


def test_edges_that_are_touched_but_make_no_difference_are_untested():
    in_the_corner = [row[1:] for row in glider(11, 11)[1:]]
    assert "edges" in verdict(run(in_the_corner, 11, "negative indexes")).untested


def test_ignored_edges_are_untested():
    assert verdict(run(EXAM, 16), edges="ignore").untested[-1] == "edges"


@pytest.mark.parametrize("edges", ["dead", "wrap", "window"])
def test_the_exam_leaves_nothing_untested(edges):
    found = verdict(EDGES[edges](EXAM, load("exam").rounds + 1))
    assert (found.verdict, found.untested) == ("right", [])
    assert found.reason.endswith("every count came up")


@pytest.mark.parametrize("wrap", [False, True])
def test_the_exam_catches_any_one_count_that_is_flipped(wrap):
    assert verdict(exam_frames(wrap)).verdict == "right"
    found = {case: verdict(exam_frames(wrap, flipped=case)).verdict for case in CASES}
    assert found == dict.fromkeys(CASES, "wrong")


@pytest.mark.parametrize(("wrap", "count"), [(False, 32), (True, 64)])
def test_the_exam_catches_any_one_neighbour_lost_at_any_edge_or_corner(wrap, count):
    exists = neighbours(numpy.ones((15, 15)), wrap)
    slips = [(part, way) for part, way in product(RIM, AROUND) if exists[way][part].all()]
    found = [verdict(exam_frames(wrap, lost=slip)).verdict for slip in slips]
    assert found == ["wrong"] * count


@pytest.mark.parametrize(
    ("bug", "name"),
    [
        ("in place", "each generation needs a new one"),
        ("by columns", "column by column"),
        ("counts itself", "counting the cell itself"),
        ("frozen", "never updated"),
        ("a dead border", "always left dead"),
        ("negative indexes", "index of -1"),
        ("a flat index", "flat index"),
        ("never changes", "Nothing changed"),
    ],
)
def test_the_exam_names_each_well_known_bug(bug, name):
    assert name in verdict(run(EXAM, 16, bug)).reason
