import pytest
from hypothesis import given

from life import Board, LifeError, mirror, overlay, shift, turn
from life.testing import boards
from tests.support import cells

HOOK = Board(3, cells("**. *.. *.."))


def test_each_motion_goes_the_stated_way():
    assert turn(HOOK).cells == cells("*** ..* ...")
    assert mirror(HOOK).cells == cells(".** ..* ..*")
    assert shift(HOOK, 0, 1).cells == cells(".** .*. .*.")
    assert overlay(Board(4, {(0, 0)}), HOOK, at=(1, 2)).cells == cells("*... ..** ..*. ..*.")


@given(boards())
def test_motions_undo(board):
    assert turn(turn(board), -1) == turn(board, 4) == mirror(mirror(board)) == board


def test_a_cell_that_leaves_wraps_or_is_refused():
    assert shift(Board(3, {(2, 0)}, wrap=True), 1, -1) == Board(3, {(0, 2)}, wrap=True)
    with pytest.raises(LifeError, match="off a board"):
        shift(HOOK, 1, 0)
