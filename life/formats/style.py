"""What a writer is told besides the frame."""

from typing import NamedTuple

from life.model.box import Box
from life.stream.frame import Frame
from life.stream.seed import Seed
from life.stream.windows import squares


class Style(NamedTuple):
    seed: Seed  # of the run that is written
    is_run: bool = False  # if not, frames are written by themselves, and no rounds are played
    run: int | None = None  # its number, if it is one of several
    source: str = ""  # the name of the file or the pattern that the seed came from
    view: Box | None = None  # the only part to show
    window: Box | None = None  # on the plane, what is shown by a format that has no `origin:`
    columns: tuple[str, ...] | None = None
    earlier: Frame | None = None  # the frame before this one, or else the seed

    def after(self, earlier: Frame) -> "Style":
        return self._replace(earlier=earlier) if self.columns else self  # only they can ask

    def whole_of(self, frame: Frame) -> Box:
        """The board, or what stands for it on the plane."""
        if frame.space.is_plane:
            return self.window or squares(frame.bounds, self.seed.bounds)
        return frame.space.box
