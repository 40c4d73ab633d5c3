"""Which part of a space is on the screen, and at what scale."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from life.cells import Cell
from life.model.box import Box, ceil_div
from life.model.space import Space
from life.stream.frame import Frame

SCALES = [*map(Fraction, (40, 20, 10, 5, 3, 2)), *(Fraction(1, 2**n) for n in range(400))]


class Camera(NamedTuple):
    """A camera draws cells as marks, the `.` and `*` of a picture, and marks as screen dots.

    A dot is a pixel, or half a character in a terminal. Zoomed out, one mark stands for a square
    of cells. Zoomed in, one mark fills a square of dots.
    """

    space: Space
    centre: Cell
    scale: Fraction  # the side of a cell, in dots
    height: int = 1  # in dots
    width: int = 1

    @property
    def zoom(self) -> int:
        """The side of the square of cells that one mark of the picture stands for."""
        return ceil(1 / self.scale)

    @property
    def dots(self) -> int:
        """The side of the square of dots that one mark of the picture takes."""
        return ceil(self.scale)

    @property
    def marks(self) -> Box:
        """The box that is in view, measured in marks. It stays inside a board's edges."""
        height, width = max(1, self.height // self.dots), max(1, self.width // self.dots)
        row, col = self.centre[0] // self.zoom, self.centre[1] // self.zoom
        if self.space.is_plane:
            return Box(row - height // 2, col - width // 2, height, width)
        board = Box(0, 0, *(ceil_div(side, self.zoom) for side in self.space[:2]))
        return board.window((row, col), height, width)

    @property
    def view(self) -> Box:
        """The box that is in view, measured in cells."""
        return Box(*(n * self.zoom for n in self.marks))

    def picture(self, frame: Frame) -> list[str]:
        """Draw the view as rows of `.` and `*`. A mark is `*` if any of its cells is alive."""
        return frame.picture(self.view, self.zoom).splitlines()

    def panned(self, down: int, right: int) -> "Camera":
        (row, col), view = self.view.centre, self.view
        centre = row + down * (view.height // 8 + 1), col + right * (view.width // 8 + 1)
        return self._replace(centre=centre)

    def zoomed_in(self) -> "Camera":
        closer = (scale for scale in SCALES if scale > self.scale)
        return self._replace(scale=min(closer, default=self.scale))

    def zoomed_out(self) -> "Camera":
        """Zoom out one level, unless the whole board is already in view at 1:1 or smaller."""
        if self.scale <= 1 and not self.space.is_plane and self.view.covers(self.space.box):
            return self
        further = (scale for scale in SCALES if scale < self.scale)
        return self._replace(scale=max(further, default=self.scale))

    def fitted(self, box: Box, closest: Fraction) -> "Camera":
        """Centre the camera on a box, at the largest scale up to `closest` that shows all of it."""
        scales = [closest, *(scale for scale in SCALES if scale < closest)]
        cameras = (self._replace(centre=box.centre, scale=scale) for scale in scales)
        return next((camera for camera in cameras if camera.view.covers(box)), self)
