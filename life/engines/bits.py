"""Life on a Python integer, which is an immutable set of bits.

Cell (row, col) is bit `row * stride + col`. Union is `|`, intersection is `&`, and one shift
moves every cell at once: by 1 for a column, by `stride` for a row. Adding up the eight shifted
copies, digit by binary digit as a circuit would, counts the neighbours of all cells together.
Survivors and births are then a few more set operations on those digits.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from life.rules import Rule
from life.values.neighbourhoods import COUNTS, neighbourhoods

Digits = Sequence[int]  # the cells whose count has a 1 in it, those with a 2, with a 4, ...


class Question(NamedTuple):
    """Does the count have this binary digit? Each answer leads on, or decides."""

    digit: int
    yes: "Question | bool"
    no: "Question | bool"


def step(live: int, room: int, stride: int, rule: Rule) -> int:
    """The next generation, in which only the cells of `room` can be born."""
    count = live_neighbours(live, stride)
    if rule.weights != COUNTS:
        count = [*count, *which_neighbours(live, stride)]
    survival, birth = questions(rule)
    survivors = passing(survival, count, live)
    births = passing(birth, count, room ^ live)
    return survivors | births


def live_neighbours(live: int, stride: int) -> Digits:
    """Every cell's count: the two beside it, plus the three above and the three below."""
    west, east = live << 1, live >> 1
    beside1, beside2 = west ^ east, west & east
    three1, three2 = beside1 ^ live, beside2 | beside1 & live
    ones, carry = add(beside1, three1 << stride, three1 >> stride)
    twos, fours = add(beside2, three2 << stride, three2 >> stride)
    spill = twos & carry
    return ones, twos ^ carry, fours ^ spill, fours & spill


def add(a: int, b: int, c: int) -> tuple[int, int]:
    """A full adder for each cell: the sum's digit, and the carry."""
    half = a ^ b
    return half ^ c, a & b | half & c


def which_neighbours(live: int, stride: int) -> Digits:
    """Every cell's exact neighbourhood. Nothing is added: each shifted copy is one digit."""
    distances = 1, stride - 1, stride, stride + 1
    return [live >> n for n in reversed(distances)] + [live << n for n in distances]


def passing(question: Question | bool, count: Digits, cells: int) -> int:
    """Those of the cells whose counts lead through the questions to True."""
    if isinstance(question, bool):
        return cells if question else 0
    digit, yes, no = question
    having = cells & count[digit]
    if no is False:
        return passing(yes, count, having)
    if yes is False:
        return passing(no, count, cells ^ having)
    return passing(yes, count, having) | passing(no, count, cells ^ having)


@lru_cache(maxsize=256)
def questions(rule: Rule) -> list[Question | bool]:
    """What to ask to know if a cell survives, and if one is born.

    Digits 0 to 3 are the count, which settles most cases, unless the rule leaves a direction out.
    Its 8 comes last, since that only tells 8 from 0. Digits 4 to 11 say which neighbours live.
    """
    digits = [*([2, 1, 0, 3] if all(rule.weights) else []), *range(4, 12)]
    wanted = [neighbourhoods(counts, rule.weights) for counts in (rule.survival, rule.birth)]
    tables = [{n << 4 | n.bit_count(): n in each for n in range(256)} for each in wanted]
    return [_decide(answers, digits) for answers in tables]


def _decide(answers: dict[int, bool], digits: list[int]) -> Question | bool:
    if len(set(answers.values())) == 1:
        return any(answers.values())
    digit, *rest = digits
    having = {n: answer for n, answer in answers.items() if n >> digit & 1}
    lacking = {n: answer for n, answer in answers.items() if n not in having}
    if not having or not lacking:  # the earlier answers imply this one
        return _decide(answers, rest)
    yes, no = _decide(having, rest), _decide(lacking, rest)
    return yes if yes == no else Question(digit, yes, no)
