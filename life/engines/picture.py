"""Drawing the cells of any engine as text."""

from life.engines.bitmap import Bitmap
from life.engines.packed import integer
from life.engines.packed.cellset import CellSet
from life.engines.packed.tilemap import Tiles
from life.model.box import NOWHERE, Box, ceil_div


def picture(cells: CellSet, box: Box, zoom: int = 1) -> str:
    """Draw a box as lines of `.` and `*`, with one mark for each square of zoom by zoom cells."""
    if zoom > 1:
        marks = Box(0, 0, ceil_div(box.height, zoom), ceil_div(box.width, zoom))
        return cells.packed.zoomed_out(box, zoom).picture(marks)
    if isinstance(cells, Bitmap) and box.overlap(cells.layout.box) != NOWHERE:
        core = _picture_of_core(cells, box)  # several times faster than converting it to tiles
        return Tiles.of_patches(cells.ships).picture(box, over=core) if cells.ships else core
    return cells.packed.within(box).picture(box)


def _picture_of_core(cells: Bitmap, box: Box) -> str:
    held = cells.layout.box
    part = box.overlap(held)
    rows = integer.spell_rows(cells.core, part.moved(-held.top, -held.left), cells.layout.stride)
    before, beyond = "." * (part.left - box.left), "." * (box.right - part.right) + "\n"
    middle = (beyond + before).encode().join(rows).decode()
    blank = "." * box.width + "\n"
    above, below = blank * (part.top - box.top), blank * (box.bottom - part.bottom)
    return f"{above}{before}{middle}{beyond}{below}"
