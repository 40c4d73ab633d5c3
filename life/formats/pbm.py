"""Netpbm's bitmap: a header, and then a bit for each cell, where 1 is black and alive.

After `P4` the bits are packed, and each row fills whole bytes. After `P1` they are digits.
"""

import re
from collections.abc import Iterator
from io import BufferedIOBase
from string import whitespace

from more_itertools import sliced

from life.base.errors import LifeError, quote
from life.base.limits import check_bytes
from life.formats.draft import Draft
from life.formats.lexing import BINARY
from life.formats.style import Style
from life.model.box import Box, ceil_div
from life.stream.frame import Frame

COMMENT = rb"#[^\r\n]*+"
GAP = rb"(?:\s|%b)++" % COMMENT
KIND = rb"(?:\xef\xbb\xbf)?\s*+P(?P<kind>[14])" + GAP  # an editor may add a byte-order mark
START = re.compile(KIND + rb"(?:[-0-9]|\Z)")
HEADER = re.compile(KIND + rb"(?P<width>\d{1,18})%b(?P<height>\d{1,18})(?:%b)?\s" % (GAP, COMMENT))
DIGITS = re.compile(rb"(?:[01\s]++|%b)*+" % COMMENT)
NEXT = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?P[14]\s")
REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
PIECE = 2**22  # about the most cells that are spelt out at once


def recognises(data: bytes) -> bool:
    return bool(START.match(data))


def read(file: BufferedIOBase) -> Iterator[tuple[Draft, int | None]]:
    """Pictures of one size are one run. This gives the last of each, and the next one's number."""
    pictures = _pictures(file)
    last = next(pictures)
    for number, picture in enumerate(pictures, start=2):
        if _size(picture) != _size(last):
            yield _draft(last), number
        last = picture
    yield _draft(last), None


def _pictures(file: BufferedIOBase) -> Iterator[bytes]:
    held = b""
    while chunk := file.read1(max(2**20, len(held))):
        held, start = held + chunk, 0
        while (header := HEADER.match(held, start)) and (end := _next_picture(held, header)):
            yield held[start:end]
            start = end
        held = held[start:]
        check_bytes(len(held), "use a smaller picture")
    yield held


def _next_picture(data: bytes, header: re.Match[bytes]) -> int | None:
    """Where the one after this starts. After a plain one, any text may come first."""
    end = _end(data, header)
    if START.match(data, end):
        return end
    after_text = NEXT.search(data, end) if header["kind"] == b"1" else None
    return after_text.start() if after_text else None


def _end(data: bytes, header: re.Match[bytes]) -> int:
    """Where the cells under this header end."""
    if header["kind"] == b"1" and (digits := DIGITS.match(data, header.end())):
        return digits.end()
    return min(header.end() + int(header["height"]) * ceil_div(int(header["width"]), 8), len(data))


def _size(picture: bytes) -> tuple[int, int]:
    header = HEADER.match(picture)
    if not (header and int(header["height"]) and int(header["width"])):
        raise LifeError("a PBM starts with P1 or P4, and then a width and a height of 1 or more")
    return int(header["height"]), int(header["width"])


def _draft(picture: bytes) -> Draft:
    (height, width), header = _size(picture), HEADER.match(picture)
    assert header  # it has a size
    end = _end(picture, header)
    cells, rest = picture[header.end() : end], picture[end:].strip()
    if header["kind"] == b"1":
        rows = _plain_rows(cells, rest, height, width)
    elif rest:
        raise LifeError("what follows this PBM is not another; check its width and height")
    else:
        rows = _packed_rows(cells, height, width)
    strips = ((0, top, 0, bits) for top, bits in enumerate(rows))  # a picture has no lines
    return Draft(strips, (height, width))


def _plain_rows(body: bytes, rest: bytes, height: int, width: int) -> Iterator[int]:
    digits = re.sub(COMMENT, b"", body).translate(None, whitespace.encode())
    if rest and len(digits) < height * width:
        raise LifeError(f"a PBM's cells are 0 and 1, not {quote(rest.decode(errors='replace'))}")
    if rest:  # words may follow the cells, and may start with a digit
        digits = digits[: height * width]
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


def write(frame: Frame, style: Style) -> bytes:
    box = style.view or style.whole_of(frame)
    check_bytes(box.height * ceil_div(box.width, 8), "show a part of it, with `view=`")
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
