"""Netpbm's binary bitmap, which ffmpeg reads: a bit for each cell, and 1 is black."""

from life.formats.draft import Style
from life.formats.lexing import BINARY
from life.model.limits import check_bytes
from life.stream.frame import Frame


def write(frame: Frame, style: Style) -> bytes:
    box = style.view or frame.space.box
    check_bytes(box.height * (box.width + 1), "show a part of it, with `view=`")
    padding = "." * (-box.width % 8)  # each row fills whole bytes
    marks = frame.picture(box).replace("\n", padding)
    pixels = int(marks.translate(BINARY), 2).to_bytes(len(marks) // 8)
    return b"P4\n%d %d\n" % (box.width, box.height) + pixels
