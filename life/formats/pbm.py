"""Netpbm's bitmap: a header, and then a bit for each cell, where 1 is black and alive.

After `P4` the bits are packed, and each row fills whole bytes. After `P1` they are digits.
"""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from io import BufferedIOBase
from itertools import chain
from string import whitespace

from more_itertools import sliced

from life.formats.draft import Draft
from life.formats.lexing import BINARY
from life.formats.style import Style
from life.model.box import Box, ceil_div
from life.plumbing.errors import LifeError, quote
from life.plumbing.limits import MAX_BYTES, check_bytes
from life.stream.frame import Frame

COMMENT = rb"#[^\r\n]*+"
SPACE = rb"(?:\s|%b)++" % COMMENT
KIND = rb"(?:\xef\xbb\xbf)?[ \t]*+P(?P<kind>[14])"  # an editor may add a byte-order mark
MAY_START = re.compile(rb"(?m)P[14][\s#]")
SO_FAR = re.compile(KIND + rb"(?:%b\d*+){1,2}" % SPACE)  # a header that is not yet complete
HEADER = re.compile(
    KIND + rb"%b(?P<width>\d{1,18})%b(?P<height>\d{1,18})(?:%b)?\s" % (SPACE, SPACE, COMMENT)
)
DIGITS = re.compile(rb"(?:[01\s]++|%b)*+" % COMMENT)
REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
BAND = 2**22  # about the most cells to draw as text at once, when writing
LONGEST_HEADER = 2**16  # bytes, with its comments
SMALLER = "use a smaller picture"


def take(line: bytes, file: BufferedIOBase) -> tuple[bytes, bytes]:
    """Read on from a line. Return the PBM that starts there, or b"", and the bytes left over."""
    data = line
    while not HEADER.match(data) and SO_FAR.fullmatch(data) and len(data) < LONGEST_HEADER:
        if not (line := file.readline(MAX_BYTES)):
            return data, b""  # the header is cut off, which `read` will report
        data += line
    if not (header := HEADER.match(data)):
        return b"", data
    height, width = int(header["height"]), int(header["width"])
    if header["kind"] == b"1":
        lines = chain([data[header.end() :]], iter(partial(file.readline, MAX_BYTES), b""))
        cells, rest = _take_digits(lines, height * width)
        return header[0] + cells, rest
    end = header.end() + height * ceil_div(width, 8)
    data += file.read(max(min(end, MAX_BYTES + 1) - len(data), 0))
    check_bytes(min(end, len(data)), SMALLER)
    return data[:end], data[end:]


def _take_digits(lines: Iterable[bytes], count: int) -> tuple[bytes, bytes]:
    """Return the digits of a `P1` picture, and whatever follows them on the last line read.

    Extra rows of digits are taken too, so that `read` refuses a picture whose header is wrong.
    """
    taken = bytearray()
    for line in lines:
        if count <= 0 and line.strip(b"01 \t\r\n"):
            return bytes(taken), line
        cells = DIGITS.match(line)
        assert cells  # the pattern matches even an empty text
        count -= len(_digits(cells[0]))
        taken += cells[0] if count <= 0 else line
        check_bytes(len(taken), SMALLER)
        if cells.end() < len(line):
            return bytes(taken), line[cells.end() :] if count <= 0 else b""
    return bytes(taken), b""


def _digits(cells: bytes) -> bytes:
    return re.sub(COMMENT, b"", cells).translate(None, whitespace.encode())


def read(picture: bytes) -> Draft:
    header = HEADER.match(picture)
    if not (header and int(header["height"]) and int(header["width"])):
        raise LifeError("a PBM starts with P1 or P4, and then a width and a height of 1 or more")
    height, width = int(header["height"]), int(header["width"])
    rows = _plain_rows if header["kind"] == b"1" else _packed_rows
    strips = enumerate(rows(picture[header.end() :], height, width))
    return Draft(((0, top, 0, bits) for top, bits in strips), (height, width))  # 0: no line number


def _plain_rows(body: bytes, height: int, width: int) -> Iterator[int]:
    digits = _digits(body)
    if odd := digits.lstrip(b"01"):
        raise LifeError(f"a PBM's cells are 0 and 1, not {quote(odd.decode(errors='replace'))}")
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
    bands = (_packed(frame, band) for band in _bands(box))
    return b"".join([b"P4\n%d %d\n" % (box.width, box.height), *bands])


def _bands(box: Box) -> Iterator[Box]:
    """Cut a box into bands of rows, or a very long row into parts, to bound the memory used."""
    height = max(BAND // max(box.width, 64), 1)
    for top in box.rows[::height]:
        for left in box.cols[::BAND]:
            yield Box(top, left, height, BAND).overlap(box)


def _packed(frame: Frame, box: Box) -> bytes:
    padding = "." * (-box.width % 8)
    marks = frame.picture(box).replace("\n", padding)
    return int(marks.translate(BINARY), 2).to_bytes(len(marks) // 8)
