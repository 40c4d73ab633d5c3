"""Draw frames as a PNG or a GIF: black cells on white, with light grey lines between them."""

from collections.abc import Iterable
from io import BytesIO
from itertools import count, groupby, islice
from math import isqrt
from typing import Any, NamedTuple

from life.model.box import Box, ceil_div
from life.plumbing.errors import LifeError, plural
from life.stream.frame import Frame

LIVE, DEAD, LINE = b"\x00", b"\xff", b"\xd3"  # shades of grey
CELL = 20  # the side of a cell in pixels, unless the picture would be too large
RULED = 4  # the fewest pixels for a cell with grid lines; a smaller one would be mostly line
BOLD, SPARSE = 3, 10_000  # zoomed out, a seed of under SPARSE cells gets marks BOLD pixels wide

SCREEN = 1000  # the preferred limit on a picture's side, in pixels
MAX_SIDE = 8192
MAX_PIXELS = 500_000_000  # Pillow holds all of a GIF's frames at once
MAX_SECONDS = 600
SHORTEST = 0.02  # the shortest delay, in seconds; GIF viewers slow down any shorter one
LONGEST = 65_535  # hundredths of a second: the most that one frame of a GIF can last
LARGE = 2**22  # a GIF of this many pixels is not optimised, as Pillow would use too much memory


class Canvas(NamedTuple):
    """What a picture shows, and at what scale."""

    box: Box
    zoom: int  # each mark, a black or white square, stands for zoom by zoom cells
    cell: int  # the side of a mark, in pixels

    @property
    def size(self) -> tuple[int, int]:
        """The picture's width and height in pixels."""
        across, down = ceil_div(self.box.width, self.zoom), ceil_div(self.box.height, self.zoom)
        return across * self.cell, down * self.cell

    def fits(self, frames: int) -> bool:
        width, height = self.size
        return max(width, height) <= MAX_SIDE and width * height * frames <= MAX_PIXELS


def canvas_for(seed: Frame, box: Box, frames: int, zoom: int | None, cell: int | None) -> Canvas:
    """Make a canvas for the box, choosing `zoom` and `cell` where they are None.

    If both are None, a picture of the plane is kept within SCREEN pixels. Any other picture is
    zoomed out only if it would be past MAX_SIDE or MAX_PIXELS.
    """
    side = max(box.height, box.width)
    pixels = min(SCREEN, isqrt(MAX_PIXELS // frames))

    def at(zoom: int) -> Canvas:
        return Canvas(box, zoom, cell or cell_to_fit(ceil_div(side, zoom), pixels))

    must_shrink = seed.space.is_plane and not (zoom or cell) and side > SCREEN
    if (asked := at(zoom or 1)).fits(frames) and not must_shrink:
        return asked
    if not at(side).fits(frames):  # too large even when zoomed out to a single mark
        raise _too_large(asked, frames, "use a smaller `cell=`")
    if zoom:
        raise _too_large(asked, frames, "use a larger `zoom=`, or none")
    # A power of two is the quickest to draw, and suits patterns that are built of tiles.
    canvases = (at(2**n) for n in count(1))
    marks = SCREEN // BOLD if must_shrink and seed.population < SPARSE else SCREEN
    small_enough = (each for each in canvases if ceil_div(side, each.zoom) <= marks)
    return next(each for each in small_enough if each.fits(frames))


def check_length(frames: int, delay: float) -> None:
    """Refuse a GIF that would play for too long, and advise only the changes that can help."""
    if frames * max(delay, SHORTEST) > MAX_SECONDS:
        helps = {
            "a smaller `delay=`": frames * SHORTEST <= MAX_SECONDS,
            "fewer `rounds=`, or a larger `every=`": delay <= MAX_SECONDS,
        }
        either = ", or ".join(way for way in helps if helps[way])
        both = "fewer `rounds=` and a smaller `delay=`"
        raise LifeError(
            f"{plural(frames, 'frame')} would play past the limit of {MAX_SECONDS} seconds; "
            f"use {either or both}"
        )


def _too_large(canvas: Canvas, frames: int, advice: str) -> LifeError:
    width, height = canvas.size
    limit = f"{MAX_SIDE:,} a side" if max(width, height) > MAX_SIDE else f"{MAX_PIXELS:,} in all"
    what = f"{plural(frames, 'frame')} of {width:,} by {height:,} pixels"
    return LifeError(f"{what} would be past the limit of {limit}; {advice}")


def png(frame: Frame, canvas: Canvas) -> bytes:
    _image(frame.picture(canvas.box, canvas.zoom), canvas).save(file := BytesIO(), "PNG")
    return file.getvalue()


def gif(frames: Iterable[Frame], canvas: Canvas, delay: float) -> bytes:
    hundredths, (width, height) = round(100 * max(delay, SHORTEST)), canvas.size
    pictures = (frame.picture(canvas.box, canvas.zoom) for frame in frames)
    # Pillow merges consecutive equal frames. Drop those that would make one last past LONGEST.
    most_merged = LONGEST // hundredths
    kept = (each for _, equal in groupby(pictures) for each in islice(equal, most_merged))
    images = (_image(picture, canvas) for picture in kept)
    next(images).save(
        file := BytesIO(),
        "GIF",
        save_all=True,
        append_images=images,
        duration=10 * hundredths,
        loop=0,
        optimize=width * height < LARGE,
    )
    return file.getvalue()


def _image(picture: str, canvas: Canvas) -> Any:
    from PIL import Image  # not at the top: `watch --window` uses `raster` without Pillow

    return Image.frombytes("L", canvas.size, raster(picture.splitlines(), canvas.cell))


def cell_to_fit(size: int, pixels: int) -> int:
    return max(1, min(CELL, pixels // size))


def raster(picture: list[str], cell: int) -> bytes:
    """Convert rows of `.` and `*` to greyscale pixels: a byte for each, row by row."""
    if cell < RULED:
        live, dead = LIVE * cell, DEAD * cell
        return b"".join(_scan(row, live, dead) * cell for row in picture)
    # A line covers each cell's top and left pixels, and the picture's bottom and right pixels.
    live, dead = LINE + LIVE * (cell - 1), LINE + DEAD * (cell - 1)
    ruling = LINE * len(picture[0]) * cell
    scans = (_scan(row, live, dead)[:-1] + LINE for row in picture)
    pixels = b"".join(ruling + scan * (cell - 1) for scan in scans)
    return pixels[: -len(ruling)] + ruling


def _scan(row: str, live: bytes, dead: bytes) -> bytes:
    return row.encode().replace(b"*", live).replace(b".", dead)
