"""What the populations of a run show: a period, a steady gain, or a gain that rises."""

from collections.abc import Iterator, Sequence
from operator import sub
from typing import NamedTuple

EVIDENCE = 100  # a trend must hold for this many generations, and for at least three periods


class Trend(NamedTuple):
    onset: int
    period: int
    gain: int  # the rise in population over each period


def trend(counts: Sequence[int], longest: int | None = None) -> Trend | None:
    """Find the longest tail of the counts whose differences repeat, with a period up to `longest`.

    >>> trend([9, 9] + [n // 2 for n in range(200)])
    Trend(onset=2, period=2, gain=1)
    """
    changes = list(map(sub, counts[1:], counts))
    found = None
    for period in range(1, min(longest or len(counts), len(counts) // 3) + 1):
        if found and found.period + period <= len(changes) - found.onset:
            continue  # by Fine and Wilf's theorem, this period cannot give a longer tail
        onset = repeating_from(changes, period)
        if _has_lasted(counts, onset, period):
            found = Trend(onset, period, counts[-1] - counts[-1 - period])
    return found


def recent_period(counts: Sequence[int]) -> int | None:
    """A period of up to 30 in the last few populations: a hint that the run has settled."""
    for period, earlier in enumerate(counts[-2:-32:-1], start=1):
        if earlier == counts[-1]:
            few = max(48, 3 * period)
            if len(counts) >= few and counts[-few:-period] == counts[period - few :]:
                return period
    return None


def repeating_from(counts: Sequence[int], period: int) -> int:
    """The first index from which the counts repeat with this period."""
    places = reversed(range(len(counts) - period))
    return next((n + 1 for n in places if counts[n] != counts[n + period]), 0)


def growth_periods(counts: Sequence[int], speeding: bool) -> Iterator[tuple[int, int]]:
    """Yield (period, onset) for each period in which the population has a constant gain from the
    onset on, as a gun's has. If `speeding`, the gain must instead rise by a constant.

    >>> next(growth_periods([n * n for n in range(200)], speeding=True))
    (1, 2)
    """

    def gain(n: int, period: int) -> int:
        return counts[n] - counts[n - period]

    def rise(n: int, period: int) -> int:
        return gain(n, period) - gain(n - period, period)

    for period in range(1, (len(counts) - EVIDENCE) // 2 + 1):
        latest = rise(-1, period)
        if gain(-1, period) > 0 and (latest > 0 if speeding else latest == 0):
            places = reversed(range(2 * period, len(counts)))
            yield period, next((n + 1 for n in places if rise(n, period) != latest), 2 * period)


def is_speeding_up(counts: Sequence[int]) -> bool:
    periods = growth_periods(counts, speeding=True)
    return any(_has_lasted(counts, onset, period) for period, onset in periods)


def _has_lasted(counts: Sequence[int], onset: int, period: int) -> bool:
    return len(counts) - onset >= max(EVIDENCE, 3 * period)
