"""Each law can fail. That they hold for `step` is in test_rules.py."""

from functools import partial

import pytest

from life import Board, step, testing
from tests.support import cells

BOARD = Board(4, cells("*** .*.. ...."))


def changed(change):
    return lambda board, rule: Board(
        board.size, change(board, set(step(board, rule).cells)), board.wrap
    )


@pytest.mark.parametrize(
    ("law", "broken", "message"),
    [
        (testing.check_symmetry, changed(lambda _, live: live - {(0, 0)}), "turning"),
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
