"""What a run's populations show: that they repeat, or that they rise in a regular way."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

EVIDENCE = 100  # generations for which a trend must hold, as well as for three periods


class Trend(NamedTuple):
    onset: int
    period: int
    gain: int  # cells in each period


def trend(counts: Sequence[int]) -> Trend | None:
    """The longest tail in which the changes repeat, by Knuth, Morris and Pratt's table.

    >>> trend([9, 9] + [n // 2 for n in range(200)])
    Trend(onset=2, period=2, gain=1)
    """
    changes = [after - before for before, after in pairwise(counts)][::-1]
    borders, found = [0, 0], None
    for length, change in enumerate(changes[1:], 2):
        border = borders[-1]  # how much of the tail's end is also its beginning
        while border and change != changes[border]:
            border = borders[border]
        borders.append(border + (change == changes[border]))
        if length + 1 >= max(EVIDENCE, 3 * (length - borders[-1])):
            found = length
    if found is None:
        return None
    period = found - borders[found]
    return Trend(len(changes) - found, period, counts[-1] - counts[-1 - period])


def is_speeding_up(counts: Sequence[int]) -> bool:
    """Whether the gain in each period itself rises steadily, as a breeder's does.

    >>> is_speeding_up([n * n // 7 for n in range(200)]), is_speeding_up(range(200))
    (True, False)
    """

    def rises_steadily(period: int) -> bool:
        latest = range(len(counts) - max(EVIDENCE, 3 * period), len(counts))
        if latest.start < 2 * period:
            return False
        rises = (counts[n] - 2 * counts[n - period] + counts[n - 2 * period] for n in latest)
        first = next(rises)
        return first > 0 and all(rise == first for rise in rises)

    return any(map(rises_steadily, range(1, len(counts) // 5 + 1)))


def short_period(counts: Sequence[int]) -> int | None:
    """A period of up to 30 with which the last few counts repeat. It is only a quick sign."""
    return next((p for p in range(1, 31) if counts[-32 - p : -p] == counts[-32:]), None)


def repeating_from(counts: Sequence[int], period: int) -> int:
    """The first place from which the counts repeat with this period."""
    places = reversed(range(len(counts) - period))
    return next((n + 1 for n in places if counts[n] != counts[n + period]), 0)
