"""The checks pass right programs, and catch the mistakes that people really make."""

from collections import Counter
from itertools import islice, product

import numpy
import pytest
from more_itertools import iterate

from life import LifeError, Rule
from life.testing import check_grid, check_plane, check_run, check_step

AROUND = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def life(cells, size, around=AROUND, place=lambda n, size: n, birth=(3,), in_place=False):
    after = set(cells)
    seen = after if in_place else cells
    for row, col in product(range(size), repeat=2):
        n = sum((place(row + a, size), place(col + b, size)) in seen for a, b in around)
        alive = n in ((2, 3) if (row, col) in seen else birth)
        (after.add if alive else after.discard)((row, col))
    return after


def frozen_border(cells, size):
    inside = set(product(range(1, size - 1), repeat=2))
    return life(cells, size) & inside | cells - inside


def slip_in_one_neighbourhood(cells, size):
    """A step that is wrong only at the far corner of a 5x5 board, with these three neighbours."""
    wrong = size == 5 and cells & {(3, 3), (3, 4), (4, 3), (4, 4)} == {(3, 3), (3, 4), (4, 3)}
    return life(cells, size) - {(4, 4)} if wrong else life(cells, size)


MISTAKES = {
    "a neighbour counted twice": lambda c, s: life(c, s, around=[*AROUND, (1, 1)]),
    "a neighbour left out": lambda c, s: life(c, s, around=AROUND[1:]),
    "the cell counts itself": lambda c, s: life(c, s, around=[*AROUND, (0, 0)]),
    "negative indexes wrap": lambda c, s: life(c, s, place=lambda n, s: n + s * (n < 0)),
    "updating in place": lambda c, s: life(c, s, in_place=True),
    "a wrong count": lambda c, s: life(c, s, birth=(3, 8)),
    "a frozen border": frozen_border,
    "one neighbourhood": slip_in_one_neighbourhood,
    "a 32-bit row": lambda c, s: {(row, col) for row, col in life(c, s) if col < 32},
}


def test_a_right_step_passes():
    check_step(life)


def test_a_right_step_passes_on_a_torus_under_another_rule():
    def highlife(cells, size):
        return life(cells, size, place=lambda n, size: n % size, birth=(3, 6))

    check_step(highlife, rule=Rule({3, 6}, {2, 3}), wrap=True, size=3)


@pytest.mark.parametrize("mistake", MISTAKES)
def test_check_step_catches_each_planted_bug(mistake):
    with pytest.raises(AssertionError, match=r"\d live neighbours?, so it should"):
        check_step(MISTAKES[mistake])


def test_the_report_shows_the_smallest_board():
    with pytest.raises(AssertionError) as failure:
        check_step(lambda cells, size: life(cells, size) & cells)
    assert str(failure.value).splitlines() == [
        "step(frozenset([(0, 0), (0, 1), (1, 0)]), 2) is wrong (2x2, B3/S23, dead edges):",
        "(1, 1) is dead with 3 live neighbours, so it should be born",
        "",
        "before     expected   actual",
        "**         **         **",
        "*.         **         *.",
        "Its answers fit another rule, B/S23.",
    ]


def test_a_failing_soup_is_shrunk_to_one_cell():
    def fails_from_7(cells, size):
        return life(cells, size) if size < 7 else cells

    with pytest.raises(AssertionError, match=r"step\(frozenset\(\[\(\d, \d\)\]\), 7\)"):
        check_step(fails_from_7)


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (lambda cells, size: [][size], "IndexError"),
        (lambda cells, size: None, "TypeError"),
        (lambda cells, size: {(-1, 0)}, r"\(-1, 0\) is off the board"),
    ],
)
def test_a_crash_or_a_stray_cell_is_reported(step, message):
    with pytest.raises(AssertionError, match=message):
        check_step(step)


def lists(grid, bound=lambda grid: len(grid[0])):
    def lives(row, col):
        near = [(row + down, col + right) for down, right in AROUND]
        n = sum(grid[r][c] for r, c in near if 0 <= r < len(grid) and 0 <= c < bound(grid))
        return int(n == 3 or (n == 2 and grid[row][col]))

    return [[lives(row, col) for col in range(len(grid[0]))] for row in range(len(grid))]


def plane(cells):
    count = Counter((row + down, col + right) for row, col in cells for down, right in AROUND)
    return {cell for cell, n in count.items() if n == 3 or (n == 2 and cell in cells)}


def two_buffers(grid, swap=True):
    spare = [list(row) for row in grid]
    while True:
        for row in range(len(grid)):
            spare[row] = lists(grid)[row]
        grid, spare = (spare, grid) if swap else (spare, spare)
        yield grid


def test_right_programs_with_other_signatures_pass():
    def array(grid):
        padded = numpy.pad(grid, 1, "wrap")
        rows = padded[:-2] + padded[1:-1] + padded[2:]
        return rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:] - grid | grid == 3

    check_grid(array, wrap=True, size=(2, 3))
    check_plane(plane)
    check_run(lambda grid: islice(iterate(lists, grid), 1, None), size=(3, 4))


@pytest.mark.parametrize(
    ("check", "program", "message"),
    [
        (
            check_grid,
            lambda grid: lists(grid, len),
            r"^IndexError.*from step\(\[\[\d\], \[\d\]\]\)",
        ),
        (check_grid, lambda g: lists(g, lambda g: min(len(g), len(g[0]))), r"wrong \(1x3"),
        (check_grid, lambda grid: None, "return the grid"),
        (check_grid, lambda grid: grid[1:], "not 1x1.*size="),
        (check_run, lambda grid: [grid] * 4, "yield only the generations after"),
        (check_grid, lambda grid: [["."] * len(row) for row in grid], "0 or 1, not '.'"),
        (check_plane, lambda cells: {c for c in plane(cells) if min(c) >= 0}, "3 live neighbours"),
        (check_run, lambda grid: two_buffers(grid, swap=False), "wrong in generation 2"),
        (check_run, lambda grid: [], "several generations"),
    ],
)
def test_a_mistake_with_another_signature_is_caught_on_a_tiny_board(check, program, message):
    with pytest.raises(AssertionError, match=message) as failure:
        check(program)
    assert len(str(failure.value).splitlines()) <= 9


def in_place(grid):
    grid[:] = lists(grid)


def test_a_step_may_change_its_argument():
    def row_by_row(grid):
        for row in range(len(grid)):
            grid[row] = lists(grid)[row]

    check_grid(in_place, size=3)
    check_run(lambda grid: (in_place(grid) for _ in range(9)), size=(2, 3))
    with pytest.raises(AssertionError, match="so it should"):
        check_grid(row_by_row)


def test_a_program_of_one_size_is_given_no_other():
    sizes = set()
    check_grid(lambda grid: sizes.add((len(grid), len(grid[0]))) or lists(grid), size=(2, 7))
    assert sizes == {(2, 7)}
    with pytest.raises(AssertionError, match=r"^step\(frozenset\(\[\(0, 0\)\]\), 9\) is wrong"):
        check_step(frozen_border, size=9)


@pytest.mark.parametrize("size", [0, 2.5, "9", (3, 4), (3, 3, 3)])
def test_a_bad_size_is_refused(size):
    with pytest.raises(LifeError, match=r"size|side"):
        check_step(life, size=size)


@pytest.mark.parametrize(
    ("step", "wrap", "advice"),
    [
        (lambda c, s: life(c, s, place=lambda n, size: n % size), False, "; try wrap=True."),
        (life, True, "; try wrap=False."),
        (frozen_border, False, None),
        (MISTAKES["a wrong count"], True, None),
    ],
)
def test_changing_wrap_is_advised_only_if_it_helps(step, wrap, advice):
    with pytest.raises(AssertionError) as failure:
        check_step(step, wrap=wrap, size=6)
    assert str(failure.value).endswith(advice) if advice else "try" not in str(failure.value)


def shifted_sum(grid):
    padded, (height, width) = numpy.pad(grid, 1), numpy.shape(grid)
    return sum(padded[1 + a : height + 1 + a, 1 + b : width + 1 + b] for a, b in AROUND)


def array_life(grid, survival=2):
    n = shifted_sum(grid)
    return (n == 3) | ((grid == 1) & (n == survival))


def array_in_place(grid):
    grid[:] = array_life(grid)


def array_with_methods(grid):
    return array_life(grid.astype(int)).tolist()


def copying(copy):
    def step(grid):
        new = copy(grid)
        for row, col in product(range(len(grid)), range(len(grid[0]))):
            new[row][col] = lists(grid)[row][col]
        return new

    return step


@pytest.mark.parametrize("step", [array_life, array_in_place, array_with_methods])
def test_a_life_written_for_arrays_is_given_arrays(step):
    check_grid(step, size=(3, 4))


def test_a_run_written_for_arrays_is_given_arrays():
    check_run(lambda grid: islice(iterate(array_life, grid), 1, None), size=(3, 4))


def test_a_wrong_life_for_arrays_is_caught_for_its_own_mistake():
    with pytest.raises(AssertionError, match=r"(?s)^step\(numpy.array\(.*another rule, B3/S34"):
        check_grid(lambda grid: array_life(grid, survival=4))


def test_a_life_written_for_lists_is_judged_on_lists():
    with pytest.raises(AssertionError, match=r"(?s)^step\(\[\[.*in place"):
        check_grid(copying(lambda grid: grid.copy()))
    sliced = copying(lambda grid: [row[:] for row in grid])  # an array's slices would be views
    check_grid(lambda grid: numpy.array(sliced(grid)), size=(2, 3))


@pytest.mark.parametrize(
    ("mistake", "name"),
    [
        ("the cell counts itself", "counting the cell itself"),
        ("negative indexes wrap", "an index of -1"),
        ("updating in place", "updating the grid in place"),
        ("a wrong count", "another rule, B38/S23"),
        ("a frozen border", "a frozen border"),
        ("a neighbour left out", None),
        ("one neighbourhood", None),
    ],
)
def test_a_well_known_bug_is_named(mistake, name):
    with pytest.raises(AssertionError) as failure:
        check_step(MISTAKES[mistake])
    assert f"fit {name}" in str(failure.value) if name else "fit" not in str(failure.value)


def test_a_wrong_cell_that_is_far_away_leaves_the_live_ones_in_the_picture():
    with pytest.raises(AssertionError) as failure:
        check_plane(lambda cells: plane(cells) | {(row + 500, col) for row, col in cells})
    assert str(failure.value).splitlines()[3:] == [
        "before     expected   actual",
        "*          .          .",
        "(rows 0 to 0, columns 0 to 0)",
        "(500, 0) is far outside these pictures.",
    ]
