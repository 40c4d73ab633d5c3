"""From frames to text, one piece for each frame."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from life.base.errors import LifeError
from life.board import Board
from life.formats.draft import Style
from life.formats.table import WRITERS
from life.model.limits import check_bytes, check_cells
from life.stream.frame import Frame
from life.stream.seed import Seed, as_seed

HINT = "`format='stats'` gives just the population"


def render(format: str, frames: Iterable[Frame], style: Style) -> Iterator[bytes]:
    """A header waits for the first frame, in case that is refused."""
    writer = WRITERS[format]
    if writer.needs_edges and style.seed.space.is_plane and not style.view:
        hint = "choose a window with `view=`" if format == "pbm" else "use `format='text'`"
        raise LifeError(
            f"`format={format!r}` shows a whole board, and the plane has no end; {hint}"
        )
    header = writer.header(style).encode()
    for frame in frames:
        if writer.lists_cells and not style.view:
            check_cells(frame.population, HINT)
        piece = writer.frame(frame, style)
        check_bytes(len(piece), HINT)
        if header or piece:
            yield header + (piece.encode() if isinstance(piece, str) else piece)
        header = b""


def dumps(value: Board | Seed | Frame, format: str = "text") -> str:
    """A board, a seed or a frame as text. `parse` reads text, jsonl, rle and cells back.

    >>> print(dumps(Board(3, {(1, 0), (1, 1), (1, 2)}), "rle"), end="")
    #CXRLE Pos=-1,0 Gen=0
    x = 3, y = 1, rule = B3/S23:P3,3
    3o!
    """
    formats = [name for name in WRITERS if name != "pbm"]
    if format not in formats:
        raise LifeError(f"the format is one of {', '.join(formats)}, not {format!r}")
    if not isinstance(value, Board | Seed | Frame):
        raise LifeError(f"dumps takes a Board, a Seed or a Frame, not a {type(value).__name__}")
    seed = as_seed(value)
    if format == "rle":  # a bare pattern that has played no rounds is written bare
        seed = replace(seed, rounds=0)
    return b"".join(render(format, [seed.frame], Style(seed, rounds_line=True))).decode()
