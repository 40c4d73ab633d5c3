"""Frames as pixels, black on white with light grey lines, and as a PNG or a GIF."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

from life.base.errors import LifeError
from life.model.box import Box
from life.stream.frame import Frame

LIVE, DEAD, LINE = b"\x00", b"\xff", b"\xd3"  # shades of grey
CELL = 20
RULED = 4  # smaller cells would be mostly line

MAX_SIDE = 8192
MAX_PIXELS = 500_000_000  # Pillow holds all of a GIF's frames at once
MAX_SECONDS = 600  # equal frames are merged, and a GIF's frame cannot last much longer
SHORTEST = 0.02  # viewers slow down anything quicker
LARGE = 2**22  # pixels; to shrink a GIF, Pillow makes several copies of a frame in full colour


def check(box: Box, cell: int, frames: int, delay: float) -> None:
    """Refuse an absurd picture."""
    height, width = box.height * cell, box.width * cell
    if max(height, width) > MAX_SIDE:
        raise LifeError(
            f"the picture would be {width:,} by {height:,} pixels, past the limit of {MAX_SIDE:,} "
            "a side; use a smaller `cell=`, or show less with `fit=True` or `view=`"
        )
    if height * width * frames > MAX_PIXELS:
        raise LifeError(
            f"{frames:,} frames of {width:,} by {height:,} are past the limit of {MAX_PIXELS:,} "
            "pixels; use a smaller `rounds=` or `cell=`, or `every=`"
        )
    if frames * max(delay, SHORTEST) > MAX_SECONDS:
        raise LifeError(
            f"{frames:,} frames would play past the limit of {MAX_SECONDS} seconds; "
            "use a smaller `rounds=` or `delay=`, or `every=`"
        )


def png(frame: Frame, box: Box, cell: int) -> bytes:
    _image(frame, box, cell).save(file := BytesIO(), "PNG")
    return file.getvalue()


def gif(frames: Iterator[Frame], box: Box, cell: int, delay: float) -> bytes:
    images = (_image(frame, box, cell) for frame in frames)
    next(images).save(
        file := BytesIO(),
        "GIF",
        save_all=True,
        append_images=images,
        duration=10 * round(100 * max(delay, SHORTEST)),  # a GIF counts in hundredths of a second
        loop=0,
        optimize=box.height * box.width * cell**2 < LARGE,
    )
    return file.getvalue()


def _image(frame: Frame, box: Box, cell: int) -> Any:
    from PIL import Image  # the window needs only `raster`

    pixels = raster(frame.picture(box).splitlines(), cell)
    return Image.frombytes("L", (box.width * cell, box.height * cell), pixels)


def cell_to_fit(size: int, pixels: int) -> int:
    return max(1, min(CELL, pixels // size))


def raster(picture: list[str], cell: int) -> bytes:
    """Rows of `.` and `*` as a byte for each pixel, row by row."""
    line = 1 if cell >= RULED else 0  # its thickness
    live, dead = (LINE * line + shade * (cell - line) for shade in (LIVE, DEAD))
    ruling = [LINE * len(picture[0]) * cell] * line
    scans = []
    for row in picture:
        scan = row.encode().replace(b"*", live).replace(b".", dead)
        scans += ruling + [scan[: len(scan) - line] + LINE * line] * (cell - line)
    return b"".join(scans[: len(scans) - line] + ruling)
