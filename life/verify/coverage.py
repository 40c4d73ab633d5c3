"""A run tests only the cases of the rule that come up in its frames.

A case is a cell's state and its number of live neighbours: B6 is a dead cell with six of them.
"""

from collections.abc import Set

from life.rules import Rule
from life.verify.steps import Step, stepped

CASES = frozenset(f"{state}{count}" for state in "BS" for count in range(9))
OF_LIVE_CELLS = frozenset(case for case in CASES if case[0] == "S")


def cases_in(step: Step, wanted: frozenset[str]) -> frozenset[str]:
    """Return the wanted cases that occur in a step. Usually none does, so that is checked first."""
    if not wanted or not _any_comes_up(step, wanted):
        return frozenset()
    return frozenset(case for case in wanted if _any_comes_up(step, {case}))


def _any_comes_up(step: Step, cases: Set[str]) -> bool:
    """Whether any of the cases occurs. No Rule can have B0, so B0 is counted by subtraction."""
    if "B0" not in cases:
        return _count_cells(step, cases) > 0
    if not (box := step.judged):  # The open plane always has empty space.
        return True
    return _count_cells(step, CASES - cases) < max(box.height, 0) * max(box.width, 0)


def _count_cells(step: Step, cases: Set[str]) -> int:
    """Count the cells in some cases, by stepping with a rule under which only such cells live."""
    rule = Rule(_counts(cases, "B"), _counts(cases, "S"))
    return len(step.judged_part(stepped(step.before, step.space, rule)))


def _counts(cases: Set[str], state: str) -> set[int]:
    return {int(case[1]) for case in cases if case[0] == state}


def spell(cases: Set[str]) -> str:
    """Put some cases into words, such as "birth on 6 and survival on 0, 8"."""
    counts = {"birth": _counts(cases, "B"), "survival": _counts(cases, "S")}
    listed = {name: ", ".join(map(str, sorted(counts[name]))) for name in counts if counts[name]}
    return " and ".join(f"{name} on {listed[name]}" for name in listed)
