"""From frames to text, one piece for each frame."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from life.board import Board
from life.engines.frame import Frame, first_frame
from life.formats.draft import Style
from life.formats.table import WRITERS
from life.model.limits import check_bytes, check_cells
from life.model.seed import Seed
from life.values.errors import LifeError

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
    if isinstance(value, Frame):
        frame, seed = value, Seed(generation=value.generation, space=value.world.space)
    elif isinstance(value, Board | Seed):
        seed = value if isinstance(value, Seed) else Seed(value)
        frame = first_frame(seed, engine="tiles")
    else:
        raise LifeError(f"dumps takes a Board, a Seed or a frame, not a {type(value).__name__}")
    if format == "rle":  # a bare pattern that has played no rounds is written bare
        seed = replace(seed, rounds=0)
    return b"".join(render(format, [frame], Style(seed, rounds_line=True))).decode()
