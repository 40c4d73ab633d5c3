"""Weighted counts, which express any rule on the 3 by 3 neighbourhood as birth and survival sets.

A live cell adds a weight to the count of each cell around it. Weights of one count the live
neighbours, and a weight of zero leaves a direction out. With the powers of two, a cell's count
says exactly which neighbours are alive. That number is called its neighbourhood: in binary, it
is the eight neighbours in reading order.

    a live cell gives     1   2   4        so a cell gets     128  64  32
    to those around it    8   *  16        from each side      16   *   8
                         32  64 128                             4   2   1
"""

from collections import Counter
from collections.abc import Callable, Iterable, Set
from functools import cache
from itertools import product

from life.cells import Cell

Weights = tuple[int, ...]  # what a live cell adds to each cell around it, in reading order
ThreeByThree = tuple[tuple[bool, ...], ...]  # a cell and its neighbours, as three rows
RuleParts = tuple[frozenset[int], frozenset[int], Weights]  # birth, survival and weights

ALL_ONES: Weights = (1, 1, 1, 1, 1, 1, 1, 1)
VON_NEUMANN: Weights = (0, 1, 0, 1, 1, 0, 1, 0)
HEXAGONAL: Weights = (1, 1, 0, 1, 1, 0, 1, 1)
EXACT: Weights = (1, 2, 4, 8, 16, 32, 64, 128)

# Hensel notation names each arrangement of n live neighbours, up to symmetry, with a letter.
LETTERS = {
    1: {"c": "100 0_0 000", "e": "010 0_0 000"},
    2: {"a": "110 0_0 000", "c": "101 0_0 000", "e": "010 1_0 000", "i": "010 0_0 010",
        "k": "100 0_1 000", "n": "100 0_0 001"},
    3: {"a": "110 1_0 000", "c": "101 0_0 100", "e": "010 1_1 000", "i": "111 0_0 000",
        "j": "110 0_1 000", "k": "100 0_1 010", "n": "110 0_0 100", "q": "110 0_0 001",
        "r": "110 0_0 010", "y": "101 0_0 010"},
    4: {"a": "111 1_0 000", "c": "101 0_0 101", "e": "010 1_1 010", "i": "110 0_0 110",
        "j": "110 0_1 010", "k": "110 0_1 100", "n": "111 0_0 100", "q": "110 1_0 001",
        "r": "110 1_1 000", "t": "111 0_0 010", "w": "110 0_1 001", "y": "110 0_0 101",
        "z": "110 0_0 011"},
}  # fmt: skip


def weighted_neighbours(
    cells: Iterable[Cell], weights: Weights, edge: Callable[[list[Cell]], list[Cell]]
) -> Counter[Cell]:
    """Sum the weights of each cell's live neighbours. `edge` wraps or drops cells off the board."""
    directions = (move for move in product((-1, 0, 1), repeat=2) if move != (0, 0))
    count = Counter[Cell]()
    for (down, right), weight in zip(directions, weights, strict=True):
        if weight:
            for near in edge([(row + down, col + right) for row, col in cells]):
                count[near] += weight
    return count


def tabulate(lives: Callable[[ThreeByThree], object]) -> RuleParts:
    """Find the rule that a function describes, by calling it on all 512 blocks of 3 by 3."""
    cases = product(product((False, True), repeat=3), repeat=3)  # in binary order
    living = [split(number) for number, case in enumerate(cases) if lives(case)]
    birth = frozenset(neighbourhood for middle, neighbourhood in living if not middle)
    survival = frozenset(neighbourhood for middle, neighbourhood in living if middle)
    return birth, survival, EXACT


def split(nine_bits: int) -> tuple[int, int]:
    """Split a 3 by 3 block, given as nine bits, into its middle cell and its neighbourhood."""
    bits = f"{nine_bits:09b}"
    return int(bits[4]), int(bits[:4] + bits[5:], 2)


def plainest(birth: Set[int], survival: Set[int], weights: Weights) -> RuleParts:
    """Rewrite a rule with the simplest weights that can express it."""
    born, survive = neighbourhoods(birth, weights), neighbourhoods(survival, weights)
    for simpler in ALL_ONES, VON_NEUMANN, HEXAGONAL:
        birth, survival = _counts(born, simpler), _counts(survive, simpler)
        if neighbourhoods(birth, simpler) == born and neighbourhoods(survival, simpler) == survive:
            return birth, survival, simpler
    return born, survive, EXACT  # with these weights, a count is the neighbourhood itself


def neighbourhoods(counts: Set[int], weights: Weights) -> frozenset[int]:
    """The neighbourhoods whose weighted count is in `counts`."""
    return frozenset(n for n, count in enumerate(_all_counts(weights)) if count in counts)


def _counts(chosen: Set[int], weights: Weights) -> frozenset[int]:
    """The weighted counts of the chosen neighbourhoods."""
    return frozenset(_all_counts(weights)[neighbourhood] for neighbourhood in chosen)


@cache
def _all_counts(weights: Weights) -> list[int]:
    """The weighted count of each of the 256 neighbourhoods."""
    return [sum(w for place, w in enumerate(weights) if n >> place & 1) for n in range(256)]


@cache
def groups_by_letter(count: int) -> dict[str, frozenset[int]]:
    """Group the neighbourhoods of `count` live cells by Hensel letter. For 0 and 8 it is empty."""
    if count > 4:  # 5a is 3a with live and dead exchanged, and so on
        return {
            key: frozenset(255 - n for n in ns) for key, ns in groups_by_letter(8 - count).items()
        }
    examples = LETTERS.get(count, {"": "000 0_0 000"})
    return {letter: _in_every_orientation(example) for letter, example in examples.items()}


def _in_every_orientation(example: str) -> frozenset[int]:
    rows, found = example.split(), set[int]()
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        found |= {int("".join(each).replace("_", ""), 2) for each in (rows, rows[::-1])}
    return frozenset(found)


def is_isotropic(chosen: Set[int]) -> bool:
    """Whether a set of neighbourhoods stays the same when they are turned or mirrored."""
    groups = (group for count in range(9) for group in groups_by_letter(count).values())
    return all(group <= chosen or group.isdisjoint(chosen) for group in groups)
