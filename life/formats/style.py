"""The options and context that a writer needs, besides the frame itself."""

from typing import NamedTuple

from life.model.box import Box
from life.stream.frame import Frame
from life.stream.seed import Seed
from life.stream.windows import squares


class Style(NamedTuple):
    seed: Seed  # the first frame of the run
    is_run: bool = False  # False for a lone seed, which is written with its `rounds:`
    run: int | None = None  # the run's number, if there are several
    source: str = ""  # the name of the file or the pattern that the seed came from
    view: Box | None = None  # the only part to show
    window: Box | None = None  # the part of the plane to show, if the format cannot say where it is
    columns: tuple[str, ...] | None = None
    earlier: Frame | None = None  # the frame before this one, or else the seed

    def after(self, earlier: Frame) -> "Style":
        return self._replace(earlier=earlier) if self.columns else self  # only CSV columns need it

    def whole_of(self, frame: Frame) -> Box:
        """The box to draw: the whole board, or on the plane the run's window."""
        if frame.space.is_plane:
            return self.window or squares(frame.bounds, self.seed.bounds)
        return frame.space.box
