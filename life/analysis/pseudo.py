"""Splitting a pseudo object, such as two blocks side by side, into the objects that it is made of.

An object can be split if its islands form stable groups, which evolve alone as they do together. An
unstable island may need only one of several neighbours, so the groupings must be searched.
"""

from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import groupby, islice, pairwise, product

from more_itertools import partition

from life.analysis.identifying import Object, Piece, apgcode, connected, stepped, touching
from life.cells import Cell
from life.rules import Rule

MOST_TRIES = 300  # the most groupings to try, since their number can double with each island

Event = tuple[int, Cell]  # a time, from 0 to the period, and a cell
Group = frozenset[Event]  # the live cells of one or more islands, over a whole period


def split(thing: Object, rule: Rule) -> list[Object]:
    """Split an object into as many objects as possible. Ties are broken by their apgcodes."""
    top, left = thing.phases[0].corner
    return [each.moved(top, left) for each in _split(thing.moved(-top, -left), rule)]


@lru_cache(maxsize=1024)
def _split(thing: Object, rule: Rule) -> list[Object]:
    def rank(way: list[Object]) -> tuple[int, list[str]]:
        return -len(way), sorted(apgcode(each, rule) for each in way)

    tried = islice(_groupings(_islands(thing, rule), rule), MOST_TRIES)
    stable = (groups for groups in tried if not any(_faults(group, rule) for group in groups))
    ways = ([_as_object(group) for group in groups] for groups in stable)
    return min(ways, key=rank, default=[thing])


def _islands(thing: Object, rule: Rule) -> list[Group]:
    """Group an object's cells that touch, in one generation or from one generation to the next."""
    period, (down, right) = thing.period, thing.displacement

    def linked(event: Event) -> Iterator[Event]:
        time, (row, col) = event
        yield from product((time - 1, time, time + 1), touching((row, col), rule))
        yield time + period, (row + down, col + right)
        yield time - period, (row - down, col - right)

    events = ((time, cell) for time in range(period + 1) for cell in thing.at(time).cells)
    return [frozenset(island) for island in connected(events, linked)]


def _groupings(groups: list[Group], rule: Rule) -> Iterator[list[Group]]:
    """Yield this grouping, and each that results from joining unstable groups to neighbours."""
    if len(groups) == 1:
        return
    yield groups
    owner = {event: group for group in groups for event in group}

    def neighbours(group: Group, time: int, cell: Cell) -> set[Group]:
        nearby = product([time], touching(cell, rule))
        return {owner[event] for event in nearby if event in owner} - {group}

    needs = [(each, neighbours(each, *fault)) for each in groups for fault in _faults(each, rule)]
    if forced := {(group, *others) for group, others in needs if len(others) == 1}:
        yield from _groupings(reduce(_joined, forced, groups), rule)
    elif needs:
        group, others = needs[0]
        for other in others:
            yield from _groupings(_joined(groups, (group, other)), rule)


def _joined(groups: list[Group], pair: tuple[Group, ...]) -> list[Group]:
    """Merge the groups that contain either member of the pair."""
    apart, holding = partition(lambda group: any(each <= group for each in pair), groups)
    return [*apart, Group().union(*holding)]


@lru_cache(maxsize=1024)
def _faults(group: Group, rule: Rule) -> list[Event]:
    """The times and cells at which a group, stepped alone, differs from its part of the object."""
    return [
        (time, cell)
        for time, (before, after) in enumerate(pairwise(_phases(group)))
        for cell in set(stepped(before, rule).cells) ^ set(after.cells)
    ]


def _as_object(group: Group) -> Object:
    """Make an object of a stable group. Its period may be shorter than the whole object's."""
    first, *later = _phases(group)
    period = [phase.shape for phase in later].index(first.shape) + 1
    (top, left), (row, col) = first.corner, later[period - 1].corner
    return Object((first, *later[: period - 1]), (row - top, col - left))


def _phases(group: Group) -> list[Piece]:
    by_time = groupby(sorted(group), key=lambda event: event[0])
    return [Piece.of(cell for _, cell in events) for _, events in by_time]
