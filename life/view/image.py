"""Frames as the bytes of a PNG or a GIF."""

from collections.abc import Iterator
from io import BytesIO

from PIL import Image

from life.board import LifeError
from life.engines.world import Frame
from life.view.look import raster

MAX_SIDE = 8192
MAX_PIXELS = 500_000_000  # Pillow holds all of a GIF's frames at once
MAX_SECONDS = 600  # equal frames are merged, and a GIF's frame cannot last much longer
SHORTEST = 0.02  # viewers slow down anything quicker


def check(side: int, frames: int, delay: float) -> None:
    """Refuse an absurd picture, of so many pixels a side."""
    if side > MAX_SIDE:
        raise LifeError(
            f"the picture would be {side:,} pixels wide, past the limit of {MAX_SIDE:,}; "
            f"use a smaller --cell or --size"
        )
    if side * side * frames > MAX_PIXELS:
        raise LifeError(
            f"{frames:,} frames {side:,} pixels wide are past the limit of {MAX_PIXELS:,} pixels; "
            f"use a smaller -n or --cell, or --every"
        )
    if frames * max(delay, SHORTEST) > MAX_SECONDS:
        raise LifeError(
            f"{frames:,} frames would play past the limit of {MAX_SECONDS} seconds; "
            f"use a smaller -n or --delay, or --every"
        )


def png(frame: Frame, cell: int) -> bytes:
    _image(frame, cell).save(file := BytesIO(), "PNG")
    return file.getvalue()


def gif(frames: Iterator[Frame], cell: int, delay: float) -> bytes:
    images = (_image(frame, cell) for frame in frames)
    duration, file = round(1000 * max(delay, SHORTEST)), BytesIO()
    next(images).save(file, "GIF", save_all=True, append_images=images, duration=duration, loop=0)
    return file.getvalue()


def _image(frame: Frame, cell: int) -> Image.Image:
    world = frame.world
    side = world.size * cell
    return Image.frombytes("L", (side, side), raster(world.picture(world.whole), cell))
