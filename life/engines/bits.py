"""Life on a Python integer, which is an immutable set of bits.

Cell (row, col) is bit `row * stride + col`. Union is `|`, intersection is `&`, and one shift
moves every cell at once: by 1 for a column, by `stride` for a row. Adding up the eight shifted
copies, digit by binary digit as a circuit would, counts the neighbours of all cells together.
Survivors and births are then a few more set operations on those digits.
"""

import re
from collections.abc import Iterable, Iterator, Set

from life.board import Cell
from life.engines.world import Box
from life.rules import Rule

Digits = tuple[int, int, int, int]  # the cells whose count has a 1, a 2, a 4 and an 8 in it
MARKS = [(b"." * 2**place + b"*" * 2**place) * (128 >> place) for place in range(8)]


def step(live: int, room: int, stride: int, rule: Rule) -> int:
    """The next generation, in which only the cells of `room` can be born."""
    count = live_neighbours(live, stride)
    survivors = having(rule.survival, count, live)
    births = having(rule.birth, count, room ^ live)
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


def having(counts: Set[int], digits: Digits, cells: int) -> int:
    """Those of the cells whose count is one of these."""
    ones, twos, fours, eights = digits
    found = 0
    for n in counts:
        match = cells & twos if n & 2 else cells ^ cells & twos  # x ^ x & y is x without y
        match = match & ones if n & 1 else match ^ match & ones
        match = match & fours if n & 4 else match ^ match & fours
        if n % 8 == 0:  # only 0 and 8 agree in those three digits
            match = match & eights if n else match ^ match & eights
        found |= match
    return found


def pack(cells: Iterable[Cell], height: int, stride: int) -> int:
    octets = bytearray(height * stride // 8 + 1)
    for row, col in cells:
        octet, bit = divmod(row * stride + col, 8)
        octets[octet] |= 1 << bit
    return int.from_bytes(octets, "little")


def unpack(bits: int, stride: int) -> Iterator[Cell]:
    return (
        divmod(star.start(), stride) for star in re.finditer(r"\*", spell(bits, bits.bit_length()))
    )


def spell(bits: int, length: int) -> str:
    """At least so many bits, lowest first, as `.` and `*`: one pass for each place in a byte."""
    octets = bits.to_bytes(length // 8 + 1, "little")
    marks = bytearray(8 * len(octets))
    for place, table in enumerate(MARKS):
        marks[place::8] = octets.translate(table)
    return marks.decode()


def rectangle(height: int, width: int, stride: int) -> int:
    """Every cell of a rectangle at the top left."""
    return int(("0" * (stride - width) + "1" * width) * height or "0", 2)


def bounds(bits: int, stride: int) -> Box:
    """The smallest box that holds the cells."""
    if not bits:
        return Box.around([])
    (top, bottom), columns = _ends(bits), bits
    while columns.bit_length() > stride:  # fold the rows onto one another, half at a time
        half = (columns.bit_length() // stride + 1) // 2 * stride
        columns = columns >> half | columns & (1 << half) - 1
    left, right = _ends(columns)
    return Box(range(top // stride, bottom // stride + 1), range(left, right + 1))


def _ends(bits: int) -> tuple[int, int]:
    return (bits & -bits).bit_length() - 1, bits.bit_length() - 1
