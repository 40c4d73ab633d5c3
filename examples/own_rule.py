"""State what you believe about a rule of your own, and let hypothesis try to refute it."""

from hypothesis import given, settings

from life import Board, Rule, step
from life.testing import boards, check_symmetry

DAY_AND_NIGHT = Rule(birth={3, 6, 7, 8}, survival={3, 4, 6, 7, 8})


def negative(board):
    everywhere = {(row, col) for row in range(board.size) for col in range(board.size)}
    return Board(board.size, everywhere - board.cells, board.wrap)


@settings(deadline=None)
@given(boards(wrap=True))
def test_live_and_dead_can_change_places(board):
    assert step(negative(board), DAY_AND_NIGHT) == negative(step(board, DAY_AND_NIGHT))


@settings(deadline=None)
@given(boards())
def test_no_direction_is_special(board):
    check_symmetry(board, DAY_AND_NIGHT)


if __name__ == "__main__":
    test_live_and_dead_can_change_places()
    test_no_direction_is_special()
    print(f"both properties held for {DAY_AND_NIGHT}")
