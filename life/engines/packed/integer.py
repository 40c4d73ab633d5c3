"""A Python integer as an immutable set of cells: (row, col) is bit `row * stride + col`.

`rectangle` and `cropped` need a stride that is a multiple of 8, so that a row is whole bytes.
"""

import re
import struct
from collections.abc import Iterator

from life.cells import Cell
from life.model.box import NOWHERE, Box, ceil_div

# MARKS[n] is a `bytes.translate` table that turns a byte into `*` if its bit n is set, or else `.`.
MARKS = [bytes(b".*"[byte >> place & 1] for byte in range(256)) for place in range(8)]


def rectangle(box: Box, stride: int) -> int:
    """A bit mask of every cell in a box."""
    row = ((1 << box.width) - 1).to_bytes(stride // 8, "little")
    return int.from_bytes(row * box.height, "little") << (box.top * stride + box.left)


def cropped(bits: int, box: Box, stride: int, new_stride: int) -> int:
    """Move the cells so that a box around them starts at bit 0, and change their stride."""
    bits >>= box.top * stride + box.left
    if stride == new_stride:
        return bits
    old, new, used = stride // 8, new_stride // 8, ceil_div(box.width, 8)  # bytes in a row
    rows = struct.unpack(
        f"{used}s{old - used}x" * box.height, bits.to_bytes(old * box.height, "little")
    )
    return int.from_bytes(bytes(new - used).join(rows), "little")


def unpack(bits: int, stride: int) -> Iterator[Cell]:
    """Yield each live cell.

    >>> list(unpack(0b100_010, stride=3))
    [(0, 1), (1, 2)]
    """
    return (divmod(one.start(), stride) for one in re.finditer("1", f"{bits:b}"[::-1]))


def spell(bits: int, length: int) -> bytearray:
    """Write at least `length` bits, lowest first, as `.` for 0 and `*` for 1."""
    octets = bytearray(bits.to_bytes(length // 8 + 1, "little"))  # translates faster than bytes
    marks = bytearray(8 * len(octets))
    for place, table in enumerate(MARKS):
        marks[place::8] = octets.translate(table)
    return marks


def spell_rows(bits: int, box: Box, stride: int) -> tuple[bytes, ...]:
    """Write the cells in a box as rows of `.` and `*`.

    >>> spell_rows(0b100_010_111, Box(top=1, left=1, height=2, width=2), stride=3)
    (b'*.', b'.*')
    """
    corner, length = box.top * stride + box.left, box.height * stride
    marks = spell((bits >> corner) & ((1 << length) - 1), length)
    row = f"{box.width}s{stride - box.width}x"  # keep the box's marks, and skip the rest
    return struct.unpack_from(row * box.height, marks)


def bounds(bits: int, stride: int) -> Box:
    """The bounding box of the cells."""
    if not bits:
        return NOWHERE
    columns = bits
    while columns.bit_length() > stride:  # fold the rows onto one another, half at a time
        half = (columns.bit_length() // stride + 1) // 2 * stride
        columns = (columns >> half) | (columns & ((1 << half) - 1))
    top, bottom = _lowest(bits) // stride, (bits.bit_length() - 1) // stride + 1
    return Box.between(top, _lowest(columns), bottom, columns.bit_length())


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1
