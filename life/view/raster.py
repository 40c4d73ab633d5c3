"""Cells as pixels, for the window and for pictures: black on white, with light grey lines."""

LIVE, DEAD, LINE = b"\x00", b"\xff", b"\xd3"  # shades of grey
CELL = 20
RULED = 4  # smaller cells would be mostly line


def cell_to_fit(size: int, pixels: int) -> int:
    return max(1, min(CELL, pixels // size))


def raster(picture: list[str], cell: int) -> bytes:
    """Rows of `.` and `*` as a byte for each pixel, row by row."""
    line = 1 if cell >= RULED else 0  # its thickness
    live, dead = (LINE * line + shade * (cell - line) for shade in (LIVE, DEAD))
    ruling = [LINE * len(picture[0]) * cell] * line
    scans = []
    for row in picture:
        scan = row.encode().replace(b"*", live).replace(b".", dead)
        scans += ruling + [scan[: len(scan) - line] + LINE * line] * (cell - line)
    return b"".join(scans[: len(scans) - line] + ruling)
