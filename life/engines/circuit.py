"""Life on a Python integer, which is an immutable set of bits.

Cell (row, col) is bit `row * stride + col`. Union is `|`, intersection is `&`, and one shift
moves every cell at once: by 1 for a column, by `stride` for a row. Adding up the eight shifted
copies, digit by binary digit as a circuit would, counts the neighbours of all cells together.
Survivors and births are then a few more set operations on those digits.
"""

from collections.abc import Callable, Set
from functools import lru_cache
from typing import NamedTuple

from life.plumbing.neighbourhoods import ALL_ONES, neighbourhoods
from life.rules import CONWAY, Rule

BitStep = Callable[[int, int, int], int]  # a step function, with the signature of `conway`
Digits = tuple[int, ...]  # a number for every cell, as one set of cells for each binary digit

# A rule other than Conway's is a decision tree over twelve binary digits for each cell. Digits 0
# to 3 are its neighbour count, worth 1, 2, 4 and 8. Digits 4 to 11 are its eight neighbours.
COUNT_DIGITS = [2, 1, 0, 3]  # in the order tested; digit 3 is last, as it only tells 8 from 0
NEIGHBOUR_DIGITS = list(range(4, 12))


def conway(live: int, room: int, stride: int) -> int:
    """The next generation under the usual rule.

    `room` is every place where a cell may be, live or dead. A dead margin lies beside a board, so
    that no row touches the next, and `& room` keeps births out of the margin.
    """
    odd, carried_twos, twos, fours = count_neighbours(live, stride)
    # A cell's count is `odd + 2 * carried_twos + 2 * twos + 4 * fours`.
    # So it is 2 or 3 if the cell is in exactly one of the sets of twos, and is not in `fours`.
    exactly_one_two = twos ^ carried_twos
    two_or_three = without(exactly_one_two, fours)
    three = two_or_three & odd
    survivors = two_or_three & live
    births = three & room  # a live cell with three is in both sets, which does no harm
    return survivors | births


def without(cells: int, others: int) -> int:
    return cells ^ (cells & others)  # `~others` would be negative, and so slower


def count_neighbours(live: int, stride: int) -> Digits:
    """Every cell's number of live neighbours, as four sets that are worth 1, 2, 2 and 4."""
    has_west, has_east = live << 1, live >> 1  # the cells with a live neighbour on that side
    one_beside, two_beside = has_west ^ has_east, has_west & has_east
    # Add the cell itself, to count each row of three.
    row_odd = one_beside ^ live
    row_twos = two_beside | (one_beside & live)
    # The neighbours are the row of three above, the two beside, and the row of three below.
    odd, carried_twos = add(row_odd << stride, one_beside, row_odd >> stride)
    twos, fours = add(row_twos << stride, two_beside, row_twos >> stride)
    return odd, carried_twos, twos, fours


def add(a: int, b: int, c: int) -> tuple[int, int]:
    """A full adder for each cell: the sum's digit, and the carry."""
    half = a ^ b
    return half ^ c, (a & b) | (half & c)


def which_neighbours(live: int, stride: int) -> Digits:
    """For each of the eight directions, the cells that have a live neighbour that way."""
    above, below = live << stride, live >> stride
    return below >> 1, below, below << 1, live >> 1, live << 1, above >> 1, above, above << 1


@lru_cache(maxsize=256)
def step_for(rule: Rule) -> BitStep:
    """The step function for a rule: `conway` itself, or one that follows decision trees."""
    if rule == CONWAY:
        return conway
    survival, birth = (_decision_tree(rule, counts) for counts in (rule.survival, rule.birth))

    def step(live: int, room: int, stride: int) -> int:
        odd, carried_twos, twos, fours = count_neighbours(live, stride)
        carried_fours = twos & carried_twos
        digits: Digits = odd, twos ^ carried_twos, fours ^ carried_fours, fours & carried_fours
        if rule.weights != ALL_ONES:
            digits += which_neighbours(live, stride)
        dead = room ^ live  # every live cell is in the room
        return _passing(survival, digits, live) | _passing(birth, digits, dead)

    return step


class Question(NamedTuple):
    """A node of a decision tree: is this binary digit 1? Each branch is a node or a verdict."""

    digit: int
    yes: "Question | bool"
    no: "Question | bool"


def _passing(question: Question | bool, digits: Digits, cells: int) -> int:
    """Filter the cells, keeping each one whose digits lead through the decision tree to True."""
    if isinstance(question, bool):
        return cells if question else 0
    digit, yes, no = question
    having = cells & digits[digit]
    if no is False:
        return _passing(yes, digits, having)
    if yes is False:
        return _passing(no, digits, cells ^ having)
    return _passing(yes, digits, having) | _passing(no, digits, cells ^ having)


def _decision_tree(rule: Rule, counts: Set[int]) -> Question | bool:
    """Build the decision tree that tells whether a cell's neighbour count is one of `counts`.

    It asks about the count's digits first, unless the rule ignores some direction.
    """
    order = COUNT_DIGITS + NEIGHBOUR_DIGITS if all(rule.weights) else NEIGHBOUR_DIGITS
    wanted = neighbourhoods(counts, rule.weights)
    # A key has all twelve digits: the eight neighbours, and below them the four of the count.
    return _decide({n << 4 | n.bit_count(): n in wanted for n in range(256)}, order)


def _decide(answers: dict[int, bool], order: list[int]) -> Question | bool:
    if len(set(answers.values())) == 1:
        return any(answers.values())
    digit, *rest = order
    having = {n: answer for n, answer in answers.items() if n >> digit & 1}
    lacking = {n: answer for n, answer in answers.items() if n not in having}
    if not having or not lacking:  # the digits already tested decide this digit
        return _decide(answers, rest)
    yes, no = _decide(having, rest), _decide(lacking, rest)
    return yes if yes == no else Question(digit, yes, no)
