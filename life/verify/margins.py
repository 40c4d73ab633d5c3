"""If dead cells are spaces or dashes, then an indent or a ruled line looks like dead cells."""

from itertools import product
from math import dist

from life.model.box import Box
from life.verify.layouts import Layout
from life.verify.runs import Options


def boards_in(
    printed: Box, lived_in: Box, layout: Layout, options: Options
) -> tuple[Box, tuple[Box, ...]]:
    """Return the box in which the frames must follow, and every box that may be the real board.

    The first is all that was printed, unless the user gave a size. Spare columns are then an
    indent, or padding inside a border, and spare rows lie evenly above and below the board.
    """
    has_blank_rows = layout.is_trimmed or (layout.dead[0] in "-_" and not layout.right)
    rows = _spans(printed.height, lived_in.rows, options.rows, has_blank_rows)
    unprinted = (options.cols or 1) if layout.is_trimmed else 0  # Trimmed rows hide the right edge.
    cols = _spans(printed.width + unprinted, lived_in.cols, options.cols, layout.dead.isspace())
    boxes = [Box(ys.start, xs.start, len(ys), len(xs)) for ys, xs in product(rows, cols)]
    size = options.rows or boxes[0].height, options.cols or boxes[0].width
    top, spare = (printed.height - size[0]) // 2, printed.width - size[1]
    left = 0 if layout.is_trimmed else spare // 2 if layout.right else spare
    of_that_size = (box for box in boxes if (box.height, box.width) == size)
    board = min(of_that_size, key=lambda box: dist(box[:2], (top, left)), default=boxes[0])
    return board, tuple(dict.fromkeys(boxes))


def _spans(length: int, lived_in: range, stated: int | None, may_have_margins: bool) -> list[range]:
    """Return each range of rows, or of columns, that holds every live cell and may be the board."""
    if not (may_have_margins and lived_in):
        return [range(length)]
    if stated:
        starts = range(max(0, lived_in.stop - stated), min(lived_in.start, length - stated) + 1)
        return [range(length), *(range(start, start + stated) for start in starts)]
    return [range(*ends) for ends in product((0, lived_in.start), (length, lived_in.stop))]
