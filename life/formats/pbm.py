"""Netpbm's bitmap: a header, and then a bit for each cell, where 1 is black and alive.

After `P4` the bits are packed, and each row fills whole bytes. After `P1` they are digits.
"""

import re
from collections.abc import Iterable, Iterator
from string import whitespace

from more_itertools import sliced

from life.base.checks import LifeError, check_bytes
from life.formats.draft import Draft, Style
from life.formats.grid import on_a_square
from life.formats.lexing import BINARY
from life.model.box import Box, ceil_div
from life.stream.frame import Frame

COMMENT = rb"#[^\r\n]*+"
GAP = rb"(?:\s|%b)++" % COMMENT
KIND = rb"(?:\xef\xbb\xbf)?\s*+P(?P<kind>[14])" + GAP  # an editor may add a byte-order mark
START = re.compile(KIND + rb"(?:[-0-9]|\Z)")
HEADER = re.compile(KIND + rb"(?P<width>\d{1,18})%b(?P<height>\d{1,18})(?:%b)?\s" % (GAP, COMMENT))
DIGITS = re.compile(rb"(?:[01\s]++|%b)*+" % COMMENT)
REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
PIECE = 2**22  # about the most cells that are spelt out at once


def recognises(data: bytes) -> bool:
    return bool(START.match(data))


def read(chunks: Iterable[bytes]) -> Draft:
    data = _last_picture(chunks)
    header = HEADER.match(data)
    width, height = (int(header["width"]), int(header["height"])) if header else (0, 0)
    if not (header and width and height):
        raise LifeError("a PBM starts with P1 or P4, and then a width and a height of 1 or more")
    end = _end(data, header)
    if data[end:].strip():
        raise LifeError("what follows this PBM is not another; check its width and height")
    read_rows = _plain_rows if header["kind"] == b"1" else _packed_rows
    rows = read_rows(data[header.end() : end], height, width)
    strips = ((0, top, 0, bits) for top, bits in enumerate(rows))  # a picture has no lines
    return on_a_square(strips, Box(0, 0, height, width))


def _plain_rows(body: bytes, height: int, width: int) -> Iterator[int]:
    digits = re.sub(COMMENT, b"", body).translate(None, whitespace.encode())
    return (int(row[::-1], 2) for row in _cut_up(digits, height, width))


def _packed_rows(body: bytes, height: int, width: int) -> Iterator[int]:
    rows = _cut_up(body.translate(REVERSED), height, ceil_div(width, 8))
    not_padding = (1 << width) - 1
    return (int.from_bytes(row, "little") & not_padding for row in rows)


def _cut_up(body: bytes, height: int, length: int) -> Iterator[bytes]:
    if len(body) != height * length:
        fault = "is cut off" if len(body) < height * length else "has too many cells"
        raise LifeError(f"the PBM {fault} for the width and height in its header")
    return sliced(body, length)


def _last_picture(chunks: Iterable[bytes]) -> bytes:
    kept = b""
    for chunk in chunks:
        kept, start = kept + chunk, 0
        while (header := HEADER.match(kept, start)) and START.match(kept, _end(kept, header)):
            start = _end(kept, header)
        kept = kept[start:]
        check_bytes(len(kept), "use a smaller picture")
    return kept


def _end(data: bytes, header: re.Match[bytes]) -> int:
    """Where the picture with this header ends."""
    if header["kind"] == b"1" and (digits := DIGITS.match(data, header.end())):
        return digits.end()
    return min(header.end() + int(header["height"]) * ceil_div(int(header["width"]), 8), len(data))


def write(frame: Frame, style: Style) -> bytes:
    box = style.view or frame.space.box
    check_bytes(box.height * ceil_div(box.width, 8), "show a part of it, with a smaller `view=`")
    pieces = (_packed(frame, piece) for piece in _pieces(box))
    return b"".join([b"P4\n%d %d\n" % (box.width, box.height), *pieces])


def _pieces(box: Box) -> Iterator[Box]:
    """Bands of whole rows, or parts of one row if it is very long."""
    height = max(PIECE // max(box.width, 64), 1)
    for top in box.rows[::height]:
        for left in box.cols[::PIECE]:
            yield Box(top, left, height, PIECE).overlap(box)


def _packed(frame: Frame, box: Box) -> bytes:
    padding = "." * (-box.width % 8)
    marks = frame.picture(box).replace("\n", padding)
    return int(marks.translate(BINARY), 2).to_bytes(len(marks) // 8)
