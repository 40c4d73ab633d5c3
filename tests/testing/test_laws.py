"""Each law can fail. That they hold for `step` is in test_rules.py."""

from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from life import Board, Frame, shift, step, testing
from tests.support import cells

BOARD = Board(4, cells("*** .*.. ...."))


def changed(change):
    return lambda board, rule: Board(
        board.size, change(board, set(step(board, rule).cells)), board.wrap
    )


@pytest.mark.parametrize(
    ("law", "broken", "message"),
    [
        (testing.check_symmetry, changed(lambda _, live: live - {(0, 0)}), "mirroring|turning"),
        (testing.check_translation, changed(lambda _, live: live - {(0, 0)}), "shifting by"),
        (
            testing.check_speed_limit,
            changed(lambda _, live: live | {(3, 3)}),
            r"\(3, 3\) came alive",
        ),
        (testing.check_empty, changed(lambda _, live: live | {(3, 3)}), "empty board"),
        (
            partial(testing.check_independence, other=BOARD),
            changed(lambda board, live: live if len(board.cells) < 5 else set()),
            "far-apart",
        ),
    ],
)
def test_a_broken_step_breaks_the_law(law, broken, message):
    law(BOARD)
    with pytest.raises(AssertionError, match=message):
        law(BOARD, step=broken)


@given(testing.oblongs(max_size=7) | testing.planes(max_size=6), testing.rules())
def test_the_laws_hold_for_frames_under_their_own_rules(frame, rule):
    frame = replace(frame, rule=rule)
    for law in (
        testing.check_symmetry,
        testing.check_translation,
        testing.check_speed_limit,
        testing.check_empty,
    ):
        law(frame)
    testing.check_independence(frame, frame)


@pytest.mark.parametrize("size", [None, (9, 10)])
def test_a_broken_step_breaks_a_law_on_a_frame_in_any_space(size):
    with pytest.raises(AssertionError, match="no live cell beside it"):
        testing.check_speed_limit(
            Frame({(4, 4)}, size=size), step=lambda frame, _: shift(frame, 0, 2)
        )


@given(st.data(), testing.oblongs(max_size=4))
def test_the_cells_strategy_takes_a_frame(data, frame):
    assert frame.space.holds(data.draw(testing.cells(frame)))
    assert max(map(abs, data.draw(testing.cells(Frame({(0, 0)}))))) <= 1
