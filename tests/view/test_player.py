from functools import reduce

from hypothesis import given
from hypothesis import strategies as st

from life import CONWAY, load
from life.engines import choose
from life.engines.world import Box, Frame
from life.view import blocks
from life.view.player import ARROWS, HISTORY_FRAMES, Resize, begin, status, update
from tests.support import stepped


def player(name, *events, **flags):
    board = load(name, **flags).board
    start = Frame(0, choose(board, 10**9).of(board, CONWAY))
    return reduce(update, [Resize(16, 16), *events], begin(start, 0.5))


resizes = st.builds(Resize, st.integers(-2, 60), st.integers(-2, 60))


@given(st.lists(st.sampled_from(["tick", *ARROWS, *" nb+-crqz"]) | resizes))
def test_whatever_happens_the_frame_is_true_and_the_view_is_on_the_board(events):
    now = player("glider", *events, size=40)
    assert now.frame.world.board() == stepped(load("glider", size=40).board, now.frame.generation)
    assert all(0 <= axis.start < axis.stop <= 40 for axis in now.view)


def test_the_keys():
    def generation(*events):
        return player("glider", *events).frame.generation

    assert generation("tick", " ", "tick", " ", "tick") == 2
    assert generation("n", "tick", "n") == 2
    assert generation("tick", "tick", "b", "tick") == 1
    assert generation("n", "b", "b") == generation("n", "n", "r", "b") == 0
    assert [player("glider", key).delay for key in "+-"] == [0.25, 1.0]
    assert [player("glider", key).quit for key in "qz"] == [True, False]


def test_panning_and_centring():
    assert player("glider", size=100).view == Box.at(42, 42, 16, 16)
    assert player("glider", "down", "left", size=100).view == Box.at(45, 39, 16, 16)
    assert player("glider", *["n"] * 40, "c", size=100).view == Box.at(52, 52, 16, 16)


def test_the_status_tells_of_death_and_of_the_first_repeat():
    assert status(player("exercise", *["tick"] * 10)) == "generation 10   population 12   2/s"
    assert status(player("exercise", *"n" * 11)).endswith("paused   repeats with period 2")
    assert "repeats" not in status(player("exercise", *"n" * 11, "b"))
    assert status(player("diehard", *"n" * 130, size=60)).endswith("died out")


def test_history_is_bounded_and_longer_periods_are_still_noticed(monkeypatch):
    assert len(player("block", *"n" * 1100).history) == HISTORY_FRAMES
    monkeypatch.setattr("life.view.player.HISTORY_FRAMES", 3)
    assert status(player("hutton-glider", *"n" * 60)).endswith("period 20")


def test_a_character_holds_two_cells():
    assert blocks.screen(player("glider", size=3))[1:-1] == ["┌───┐", "│ ▀▄│", "│▀▀▀│", "└───┘"]
    assert blocks.screen(player("glider", size=10**9))[1].startswith("┌┄")
