"""The frames that `life run` prints state their space, rule and generation, so none is guessed."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from life.engines.packed.quadtree import as_tiles
from life.formats.cutting import pieces
from life.formats.draft import Overrides
from life.formats.lexing import Numbered
from life.formats.reading import read_piece
from life.formats.seedfile import ONLY_A_VIEW
from life.formats.settings import SETTINGS
from life.plumbing.errors import LifeError
from life.verify.steps import Printed

OURS = re.compile(r'(?:run: [0-9]+\n)?generation: [0-9]+\n|\{(?=.*"size").*"cells"|#CXRLE')
HEADING = re.compile(rf"(?:{'|'.join(SETTINGS)}): \S.*")
LONGEST_HEAD = 10  # At most this many lines are read to recognise the format.


def detect_own_format(lines: Iterator[Numbered]) -> tuple[bool, Iterator[Numbered]]:
    """Return whether the output is in a format of `life run`, and all of its lines, unconsumed."""
    head: list[Numbered] = []
    for at, line in lines:
        head.append((at, line))
        if not line or not HEADING.fullmatch(head[0][1]) or at == LONGEST_HEAD:
            break
    texts = [line for _, line in head]
    # Another program may also begin with `generation: 0`, and go on in its own way.
    is_as_we_write = all(HEADING.fullmatch(line) or set(line) <= set(".*") for line in texts[1:])
    is_one_frame = sum(line.startswith("generation: ") for line in texts) <= 1
    is_ours = bool(OURS.match("\n".join(texts))) and is_as_we_write and is_one_frame
    return is_ours, chain(head, lines)


def own_frames(lines: Iterable[Numbered]) -> Iterator[Printed]:
    for piece in pieces(line + "\n" for _, line in lines):
        frame, is_text = read_piece(piece, Overrides()), piece.format == "text"
        if ONLY_A_VIEW in frame.notes:
            raise LifeError(f"line {piece.line}: this frame is only a view; verify whole frames")
        space, blank_lines = frame.space, len(piece.text) - len(piece.text.lstrip("\n"))
        unwrapped = None if is_text else "dead"  # The `text` format never states dead edges.
        yield Printed(
            piece.line + (len(HEADING.findall(piece.text)) if is_text else 0) + blank_lines,
            as_tiles(frame.cells.packed),
            space.box,
            (space.box,),
            generation=frame.generation,
            rule=frame.rule,
            edges="open" if space.is_plane else "wrap" if space.wrap else unwrapped,
        )
