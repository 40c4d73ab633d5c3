import pytest
from hypothesis import given

from life import Board, Frame, LifeError, mirror, overlay, shift, turn
from life.testing import boards
from tests.support import cells

HOOK = Board(3, cells("**. *.. *.."))


def test_each_transform_goes_the_stated_way():
    assert turn(HOOK).cells == cells("*** ..* ...")
    assert mirror(HOOK).cells == cells(".** ..* ..*")
    assert shift(HOOK, 0, 1).cells == cells(".** .*. .*.")
    assert overlay(Board(4, {(0, 0)}), HOOK, at=(1, 2)).cells == cells("*... ..** ..*. ..*.")


@given(boards())
def test_each_transform_can_be_undone(board):
    assert turn(turn(board), -1) == turn(board, 4) == mirror(mirror(board)) == board


def test_a_cell_that_leaves_wraps_or_is_refused():
    assert shift(Board(3, {(2, 0)}, wrap=True), 1, -1) == Board(3, {(0, 2)}, wrap=True)
    with pytest.raises(LifeError, match="off a board"):
        shift(HOOK, 1, 0)


def test_on_the_plane_a_turn_or_a_mirror_keeps_the_top_left():
    hook = shift(Frame(HOOK.cells), -7, 4)
    assert turn(hook) == shift(Frame(cells("*** ..*")), -7, 4)
    assert mirror(hook) == shift(Frame(cells("** .* .*")), -7, 4)


def test_a_quarter_turn_swaps_an_oblongs_sides_and_keeps_the_rest():
    kept = {"wrap": True, "rule": "B2/S", "generation": 3}
    oblong = Frame([(0, 0)], size=(2, 5), **kept)
    assert turn(oblong) == Frame([(0, 1)], size=(5, 2), **kept)
    assert overlay(oblong, Frame([(-1, 1)]), at=(0, 5)) == Frame(
        [(0, 0), (1, 1)], size=(2, 5), **kept
    )
