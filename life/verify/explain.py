"""Why one board does not follow from another, in words and in pictures, and the likely bug."""

from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass
from itertools import islice, product

from life.base.checks import plural
from life.base.neighbourhoods import ALL_ONES
from life.base.pictures import draw
from life.cells import Cell
from life.engines.world import step_in
from life.model.box import Box
from life.model.shapes import around
from life.model.space import Space
from life.model.tiles import Tiles
from life.rules import Rule
from life.verify.steps import Step

SHOWN = 24  # the widest picture: three fit on a line
MOST_CELLS = 20_000  # in the frames among which a bug is looked for
OUTCOMES = {
    (True, True): "survive",
    (True, False): "die",
    (False, True): "be born",
    (False, False): "stay dead",
}


def describe(space: Space, rule: Rule, edges: str = "") -> str:
    """`edges` may say that they were `untested` or `ignored`."""
    if space.is_plane:
        return f"{rule}, {space}"
    size, kind = str(space).split(", ")
    return f"{size}, {rule}, " + (f"edges {edges}" if edges in ("untested", "ignored") else kind)


def explain(
    space: Space, rule: Rule, before: Set[Cell], actual: Set[Cell], cell: Cell | None = None
) -> str:
    """Why a step errs in a cell, by default its first wrong one, above the three boards."""
    expected = step_in(space, rule, before)
    cell = cell or min(expected ^ frozenset(actual))
    everything = Box.around([*before, *expected, *actual]) if space.is_plane else space.box
    box = everything.window(cell, SHOWN, SHOWN)
    pictures = side_by_side(space, box, before=before, expected=expected, actual=actual)
    return f"{_reason(space, cell, before, expected)}\n\n{pictures}"


def _reason(space: Space, cell: Cell, before: Set[Cell], expected: Set[Cell]) -> str:
    if not space.holds(cell):
        return f"{cell} is off the board, so it cannot be alive"
    count = plural(sum(near in before for near in _neighbours(space, cell)), "live neighbour")
    state = "alive" if cell in before else "dead"
    outcome = OUTCOMES[cell in before, cell in expected]
    return f"{cell} is {state} with {count}, so it should {outcome}"


def _neighbours(space: Space, cell: Cell) -> list[Cell]:
    return [space.wrapped(near) for near in around(cell) if near != cell]


def side_by_side(space: Space, box: Box, **boards: Set[Cell]) -> str:
    """A box of each board under its title, and which part of the space that is."""
    pictures = [[title, *draw(cells, box.rows, box.cols)] for title, cells in boards.items()]
    width = max(box.width, *map(len, boards))
    rows = zip(*pictures, strict=True)
    lines = ["   ".join(part.ljust(width) for part in row).rstrip() for row in rows]
    if box != space.box:
        lines += [f"(rows {box.top} to {box.bottom - 1}, columns {box.left} to {box.right - 1})"]
    return "\n".join(lines)


def likely_bug(steps: list[Step]) -> list[str]:
    """A sentence on what would account for all these steps, of which the last does not follow."""
    last = steps[-1]
    if last.other_edges_fit:
        flags = f"`wrap={not last.after.wrap}` or `edges='either'`"
        return [f"The frames so far are right with the other kind of edge; try {flags}."]
    if last.changes_nothing:
        return ["Nothing changed: is the new grid ever kept, and is each printed only once?"]
    remarks = [f"The frames so far fit {bug}." for bug in islice(_bugs_that_fit(steps), 1)]
    if not last.after.space.is_plane and not last.mistakes.within(last.after.space.box.grown(-1)):
        remarks += ["Only the rim is wrong; for a view of a larger board, try `edges='ignore'`."]
    return remarks


@dataclass(frozen=True)
class Change:
    """A step as plain sets, with the cells that have a chance to live after it."""

    space: Space
    rule: Rule
    old: set[Cell]
    new: set[Cell]
    judged: list[Cell]

    @staticmethod
    def of(step: Step) -> "Change":
        space, old, new = step.after.space, set(step.before.live), set(step.after.live)
        near = {space.wrapped(each) for cell in old | new for each in around(cell)}
        judged = step.judged(Tiles.of(filter(space.holds, near)))
        return Change(space, step.after.rule, old, new, list(judged))

    def count(self, cell: Cell) -> int:
        return sum(near in self.old for near in _neighbours(self.space, cell))

    def lives(self, cell: Cell, count: int) -> bool:
        return count in (self.rule.survival if cell in self.old else self.rule.birth)

    def is_on_border(self, cell: Cell) -> bool:
        return not self.space.is_plane and not self.space.box.grown(-1).holds(cell)


def _in_place(change: Change, cell: Cell) -> bool:
    """The cells above and to the left already have their new state."""
    neighbours = _neighbours(change.space, cell)
    count = sum(near in (change.new if near < cell else change.old) for near in neighbours)
    return change.lives(cell, count)


def _in_place_by_columns(change: Change, cell: Cell) -> bool:
    done = {near for near in _neighbours(change.space, cell) if near[::-1] < cell[::-1]}
    to_do = set(_neighbours(change.space, cell)) - done
    return change.lives(cell, len(done & change.new) + len(to_do & change.old))


def _counting_itself(change: Change, cell: Cell) -> bool:
    return change.lives(cell, change.count(cell) + (cell in change.old))


def _frozen_border(change: Change, cell: Cell) -> bool:
    is_frozen = change.is_on_border(cell)
    return cell in change.old if is_frozen else change.lives(cell, change.count(cell))


def _dead_border(change: Change, cell: Cell) -> bool:
    return not change.is_on_border(cell) and change.lives(cell, change.count(cell))


def _negative_indexes(change: Change, cell: Cell) -> bool:
    height, width, _ = change.space
    neighbours = (
        (height - 1 if row == -1 else row, width - 1 if col == -1 else col)
        for row, col in _neighbours(change.space, cell)
    )
    return change.lives(cell, sum(near in change.old for near in neighbours))


BUGS: dict[str, Callable[[Change, Cell], bool]] = {  # whether each would make a cell live
    "updating the grid in place, where each generation needs a new one": _in_place,
    "updating the grid in place, column by column": _in_place_by_columns,
    "counting the cell itself among its neighbours": _counting_itself,
    "a frozen border, whose cells are never updated": _frozen_border,
    "a frozen border, whose cells are always left dead": _dead_border,
    "an index of -1 that wraps round, at the top and the left only": _negative_indexes,
}


def _bugs_that_fit(steps: list[Step]) -> Iterator[str]:
    """A faulty program's edges are unknown, so both kinds are tried."""
    is_simple = all(step.n == 1 and step.after.rule.weights == ALL_ONES for step in steps)
    if not is_simple or sum(step.after.population for step in steps) > MOST_CELLS:
        return
    these = [Change.of(step) for step in steps]
    others = [Change.of(step.with_other_edges) for step in steps]
    for changes, (name, bug) in product((these, others), BUGS.items()):
        if all(bug(each, cell) == (cell in each.new) for each in changes for cell in each.judged):
            yield name
    for rule in filter(None, map(_rule_shown, (these, others))):
        yield f"another rule, {rule}; if that is meant, try `rule={rule}`"


def _rule_shown(changes: list[Change]) -> Rule | None:
    """The rule that these changes obey, if any. Counts that never came up are left as they were."""
    outcomes: dict[tuple[bool, int], bool] = {(False, 0): False}
    for change in changes:
        for cell in change.judged:
            lives = cell in change.new
            if outcomes.setdefault((cell in change.old, change.count(cell)), lives) != lives:
                return None
    rule = changes[-1].rule
    birth = {n for n in range(9) if outcomes.get((False, n), n in rule.birth)}
    survival = {n for n in range(9) if outcomes.get((True, n), n in rule.survival)}
    return Rule(birth, survival)
