"""Any rule, as a tree of questions that `bits` can put to all cells at once."""

from functools import lru_cache
from typing import NamedTuple

from life.base.neighbourhoods import neighbourhoods
from life.rules import Rule

Digits = tuple[int, ...]  # a number for every cell: for each digit, the cells that have it

COUNT_DIGITS = [2, 1, 0, 3]  # the 8 comes last, since it only tells 8 from 0
NEIGHBOUR_DIGITS = list(range(4, 12))  # one for each direction


class Question(NamedTuple):
    """Does the cell have this binary digit? Each answer leads on, or decides."""

    digit: int
    yes: "Question | bool"
    no: "Question | bool"


def passing(question: Question | bool, digits: Digits, cells: int) -> int:
    """Those of the cells whose digits lead through the questions to True."""
    if isinstance(question, bool):
        return cells if question else 0
    digit, yes, no = question
    having = cells & digits[digit]
    if no is False:
        return passing(yes, digits, having)
    if yes is False:
        return passing(no, digits, cells ^ having)
    return passing(yes, digits, having) | passing(no, digits, cells ^ having)


@lru_cache(maxsize=256)
def questions(rule: Rule) -> list[Question | bool]:
    """What to ask to know if a cell survives, and if one is born.

    The count comes first, since it settles most cases, unless the rule leaves a direction out.
    """
    order = COUNT_DIGITS + NEIGHBOUR_DIGITS if all(rule.weights) else NEIGHBOUR_DIGITS
    wanted = [neighbourhoods(counts, rule.weights) for counts in (rule.survival, rule.birth)]
    # A key is all of a cell's digits: its neighbourhood, and below that the four of its count.
    tables = [{n << 4 | n.bit_count(): n in each for n in range(256)} for each in wanted]
    return [_decide(answers, order) for answers in tables]


def _decide(answers: dict[int, bool], order: list[int]) -> Question | bool:
    if len(set(answers.values())) == 1:
        return any(answers.values())
    digit, *rest = order
    having = {n: answer for n, answer in answers.items() if n >> digit & 1}
    lacking = {n: answer for n, answer in answers.items() if n not in having}
    if not having or not lacking:  # the earlier answers imply this one
        return _decide(answers, rest)
    yes, no = _decide(having, rest), _decide(lacking, rest)
    return yes if yes == no else Question(digit, yes, no)
