from itertools import islice, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyrsistent import PSet

from life import CONWAY, Board, LifeError, Rule, births, generations, step, survivors, testing
from life.testing import boards, rules
from tests.support import cells, stepped


def dense_step(board, rule):
    """The oracle: arrays and loops, sharing nothing with the definition."""
    size = board.size
    grid = [[int((row, col) in board.cells) for col in range(size)] for row in range(size)]
    if board.wrap:
        padded = [[row[-1], *row, row[0]] for row in [grid[-1], *grid, grid[0]]]
    else:
        padded = [[0, *row, 0] for row in [[0] * size, *grid, [0] * size]]
    for row in range(size):
        for col in range(size):
            n = sum(sum(line[col : col + 3]) for line in padded[row : row + 3]) - grid[row][col]
            if n in (rule.survival if grid[row][col] else rule.birth):
                yield row, col


@given(boards(), rules())
def test_step_agrees_with_a_dense_array(board, rule):
    assert step(board, rule) == Board(board.size, dense_step(board, rule), board.wrap)


@given(boards(), rules())
def test_survivors_and_births_partition_the_next_board(board, rule):
    before = set(board.cells)
    kept, born, after = survivors(board, rule), births(board, rule), set(step(board, rule).cells)
    assert isinstance(kept, PSet)
    assert isinstance(born, PSet)
    assert (kept, born) == (after & before, after - before)
    assert board.cells == before


@pytest.mark.parametrize(
    "law",
    [
        testing.check_symmetry,
        testing.check_translation,
        testing.check_speed_limit,
        testing.check_empty,
    ],
)
@given(board=boards(), rule=rules())
def test_step_obeys_the_laws_of_the_testing_kit(law, board, rule):
    law(board, rule)


@given(boards(), boards(), rules())
def test_groups_that_are_far_apart_step_independently(board, other, rule):
    testing.check_independence(board, other, rule)


def test_a_glider_ends_as_a_block_in_a_dead_corner():
    assert stepped(Board(5, cells(".* ..* ***")), 11).cells == {(3, 3), (3, 4), (4, 3), (4, 4)}


def test_a_lone_cell_survives_under_s0():
    assert step(Board(3, {(1, 1)}), Rule({3}, {0})).cells == {(1, 1)}


def test_a_huge_board_with_few_cells_can_be_stepped():
    assert step(Board(10**30, cells("... *** ..."))).cells == cells(".*. .*. .*.")


def test_generations_start_with_the_board_and_follow_the_rule():
    board, seeds = Board(9, {(4, 4), (4, 5)}), Rule({2}, set())
    assert list(islice(generations(board, seeds), 3)) == [
        stepped(board, n, seeds) for n in range(3)
    ]


@given(boards(), st.randoms(use_true_random=True))
def test_a_rule_from_a_function_steps_as_the_function_says(board, dice):
    blocks = product(product((False, True), repeat=3), repeat=3)
    lives = {block: any(map(any, block)) and dice.random() < 0.5 for block in blocks}

    def alive(row, col):
        return ((row % board.size, col % board.size) if board.wrap else (row, col)) in board.cells

    def block(row, col):
        return tuple(tuple(alive(row + r, col + c) for c in (-1, 0, 1)) for r in (-1, 0, 1))

    wanted = {cell for cell in product(range(board.size), repeat=2) if lives[block(*cell)]}
    assert step(board, Rule.from_function(lives.get)).cells == wanted


def test_a_rule_is_a_value():
    assert {Rule([3], (3, 2))} == {CONWAY}
    assert [str(CONWAY), str(Rule({8, 1}, set()))] == ["B3/S23", "B18/S"]


@pytest.mark.parametrize(
    ("birth", "survival", "cause"),
    [({0}, {2}, "B0"), ({9}, {2}, "0 to 8"), ({3}, {-1}, "0 to 8"), ("3", "23", "0 to 8")],
)
def test_impossible_rules_are_refused(birth, survival, cause):
    with pytest.raises(LifeError, match=cause):
        Rule(birth, survival)
