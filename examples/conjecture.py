"""Write a rule as a function, state a belief about it, and see the board that refutes it."""

from hypothesis import find, settings

from life import Rule, step
from life.testing import still_lifes


def lives(block):
    """Conway's rule, but a cell is also born between two neighbours that face each other."""
    (_, north, _), (west, alive, east), (_, south, _) = block
    neighbours = sum(map(sum, block)) - alive
    is_between = (north and south) or (west and east)
    return neighbours == 3 or (neighbours == 2 and (alive or is_between))


BRIDGES = Rule.from_function(lives)

# The belief: the extra births are too rare to disturb any of Conway's still lifes.
seeded = settings(derandomize=True)
board = find(still_lifes(), lambda board: step(board, BRIDGES) != board, settings=seeded)

print(f"Under {BRIDGES}, this still life changes:")
for before, after in zip(str(board).split(), str(step(board, BRIDGES)).split(), strict=True):
    print(before, " ", after)
