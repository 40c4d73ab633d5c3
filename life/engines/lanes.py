"""A large bitmap's rows, dealt like cards into several integers, which are quicker to step.

With three lanes, the first holds rows 0, 3, 6, ... and the second rows 1, 4, 7, ... The cells above
those of the second lane are then the first lane, just as it is. A shift costs four times as much
as `&`, and this saves most of those that move rows. A lane is also small enough for a CPU's cache.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import zip_longest

from more_itertools import flatten, sliced

from life.base.neighbourhoods import COUNTS
from life.engines import bits
from life.engines.questions import Digits
from life.model import bitset
from life.model.box import Box, hull
from life.rules import CONWAY, Rule

Lanes = Sequence[int]


def deal(cells: int, stride: int, n: int) -> Lanes:
    """The rows of one integer, in n lanes. A row must fill whole bytes.

    >>> [hex(lane) for lane in deal(0x55_44_33_22_11, stride=8, n=3)]
    ['0x4411', '0x5522', '0x33']
    """
    rows = _rows(cells, stride)
    return [int.from_bytes(b"".join(rows[first::n]), "little") for first in range(n)]


def gather(lanes: Lanes, stride: int) -> int:
    """The reverse of `deal`."""
    if len(lanes) == 1:
        return lanes[0]
    rounds = zip_longest(*(_rows(lane, stride) for lane in lanes), fillvalue=bytes(stride // 8))
    return int.from_bytes(b"".join(flatten(rounds)), "little")


def step(live: Lanes, room: Lanes, stride: int, rule: Rule) -> Lanes:
    """`bits.step` in every lane, with `moved` in place of its shifts by a row."""
    if len(live) == 1:
        return [bits.step(live[0], room[0], stride, rule)]
    down, up = partial(moved, down=1, stride=stride), partial(moved, down=-1, stride=stride)
    beside, three = zip(*map(bits.along_rows, live), strict=True)
    ones, twos = zip(*three, strict=True)
    above, below = zip(down(ones), down(twos), strict=True), zip(up(ones), up(twos), strict=True)
    counts: Iterable[Digits] = map(bits.live_neighbours, above, beside, below)
    if rule.weights != COUNTS:
        which = map(bits.which_neighbours, down(live), live, up(live))
        counts = (count + more for count, more in zip(counts, which, strict=True))
    decide = bits.conway if rule == CONWAY else partial(bits.any_rule, rule=rule)
    return list(map(decide, counts, live, room))


def moved(lanes: Lanes, down: int, stride: int) -> Lanes:
    """The cells, so many rows further down. Any that go above the first row are lost.

    >>> [hex(lane) for lane in moved([0x4411, 0x5522, 0x33], down=1, stride=8)]
    ['0x3300', '0x4411', '0x5522']
    """
    rows, turn = divmod(down, len(lanes))
    cut = len(lanes) - turn  # the lanes from here on come round to the front, a row further down
    return [*_shifted(lanes[cut:], (rows + 1) * stride), *_shifted(lanes[:cut], rows * stride)]


def bounds(lanes: Lanes, stride: int) -> Box:
    """`bitset.bounds`, with no need to gather the lanes."""
    n = len(lanes)
    boxes = ((first, bitset.bounds(lane, stride)) for first, lane in enumerate(lanes) if lane)
    return hull(
        Box(first + top * n, left, (height - 1) * n + 1, width)
        for first, (top, left, height, width) in boxes
    )


def spell_rows(lanes: Lanes, box: Box, stride: int) -> list[bytes]:
    """`bitset.spell_rows`, with no need to gather the lanes."""
    rows, n = [b""] * box.height, len(lanes)
    for first, row in enumerate(box.rows[:n]):
        part = Box(row // n, box.left, len(box.rows[first::n]), box.width)
        rows[first::n] = bitset.spell_rows(lanes[row % n], part, stride)
    return rows


def _shifted(lanes: Lanes, n: int) -> Lanes:
    if n == 0:  # even a shift by nothing would copy each integer
        return lanes
    return [lane << n if n > 0 else lane >> -n for lane in lanes]


def _rows(cells: int, stride: int) -> list[bytes]:
    height, length = cells.bit_length() // stride + 1, stride // 8
    return list(sliced(cells.to_bytes(height * length, "little"), length))
