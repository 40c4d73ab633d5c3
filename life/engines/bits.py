"""Life on a Python integer, which is an immutable set of bits.

Cell (row, col) is bit `row * stride + col`. Union is `|`, intersection is `&`, and one shift
moves every cell at once: by 1 for a column, by `stride` for a row. Adding up the eight shifted
copies, digit by binary digit as a circuit would, counts the neighbours of all cells together.
Survivors and births are then a few more set operations on those digits.
"""

from life.base.neighbourhoods import COUNTS
from life.engines.questions import Digits, passing, questions
from life.rules import CONWAY, Rule


def step(live: int, room: int, stride: int, rule: Rule) -> int:
    """The next generation, in which only the cells of `room` can be born."""
    beside, (ones, twos) = along_rows(live)
    above, below = (ones << stride, twos << stride), (ones >> stride, twos >> stride)
    count = live_neighbours(above, beside, below)
    if rule.weights != COUNTS:
        count += which_neighbours(live << stride, live, live >> stride)
    return conway(count, live, room) if rule == CONWAY else any_rule(count, live, room, rule)


def along_rows(live: int) -> tuple[Digits, Digits]:
    """Every cell's count of the two beside it, and of the three with itself in the middle."""
    west, east = live << 1, live >> 1
    ones, twos = west ^ east, west & east
    return (ones, twos), (ones ^ live, twos | ones & live)


def live_neighbours(above: Digits, beside: Digits, below: Digits) -> Digits:
    """Every cell's count, as a sum of a 1, a 2, another 2 and a 4."""
    (ones, carried_twos), (twos, fours) = map(add, above, beside, below)
    return ones, carried_twos, twos, fours


def add(a: int, b: int, c: int) -> tuple[int, int]:
    """A full adder for each cell: the sum's digit, and the carry."""
    half = a ^ b
    return half ^ c, a & b | half & c


def which_neighbours(above: int, live: int, below: int) -> Digits:
    """Every cell's exact neighbourhood. Nothing is added: each shifted copy is one digit."""
    return below >> 1, below, below << 1, live >> 1, live << 1, above >> 1, above, above << 1


def conway(count: Digits, live: int, room: int) -> int:
    """The usual rule, in half the work of `any_rule`. A birth on a live cell does no harm."""
    ones, carried_twos, twos, fours = count
    one_two = twos ^ carried_twos
    two_or_three = one_two ^ one_two & fours  # x ^ x & y is x without y
    survivors = two_or_three & live
    births = two_or_three & ones & room
    return survivors | births


def any_rule(count: Digits, live: int, room: int, rule: Rule) -> int:
    ones, carried_twos, twos, fours, *which = count
    carried_fours = twos & carried_twos
    digits = ones, twos ^ carried_twos, fours ^ carried_fours, fours & carried_fours, *which
    survival, birth = questions(rule)
    survivors = passing(survival, digits, live)
    births = passing(birth, digits, room ^ live)
    return survivors | births
