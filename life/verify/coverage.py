"""How much of the rule a run has put to the test.

A case is a cell's state and its number of live neighbours: B6 is a dead cell with six.
"""

from collections.abc import Set
from functools import cache

from life.rules import Rule
from life.verify.steps import Step, stepped

CASES = frozenset(f"{state}{count}" for state in "BS" for count in range(9))
OF_LIVE_CELLS = frozenset(case for case in CASES if case[0] == "S")


def cases_in(step: Step, wanted: frozenset[str]) -> frozenset[str]:
    """Those of some cases that come up in a step. One look is enough to see that none does."""
    if not wanted or not _any_comes_up(step, wanted):
        return frozenset()
    return frozenset(case for case in wanted if _any_comes_up(step, frozenset({case})))


def _any_comes_up(step: Step, cases: frozenset[str]) -> bool:
    """No rule has B0, so that is looked for among the cells that all the others leave out."""
    if "B0" not in cases:
        return bool(_cells_in(step, cases))
    if step.judged is None:  # the plane has no end of them
        return True
    area = max(step.judged.height, 0) * max(step.judged.width, 0)
    return _cells_in(step, CASES - cases) < area


def _cells_in(step: Step, cases: frozenset[str]) -> int:
    return len(step.seen(stepped(step.before, step.space, _living_in(cases))))


@cache
def _living_in(cases: frozenset[str]) -> Rule:
    """The rule under which a cell lives in just these cases."""
    return Rule(_counts(cases, "B"), _counts(cases, "S"))


def _counts(cases: Set[str], state: str) -> frozenset[int]:
    return frozenset(int(case[1]) for case in cases if case[0] == state)


def spell(cases: Set[str]) -> str:
    """
    >>> spell({"B6", "S0", "S8"})
    'birth on 6 and survival on 0, 8'
    """
    counts = {"birth": _counts(cases, "B"), "survival": _counts(cases, "S")}
    listed = {name: ", ".join(map(str, sorted(counts[name]))) for name in counts if counts[name]}
    return " and ".join(f"{name} on {listed[name]}" for name in listed)
