"""CSV: a row for each generation, or for each live cell."""

from life.engines.world import Frame

STATS_HEADER = "generation,population\n"
COORDS_HEADER = "generation,row,col\n"


def stats(frame: Frame) -> str:
    return f"{frame.generation},{frame.world.population()}\n"


def coords(frame: Frame) -> str:
    cells = sorted(frame.world.cells(frame.world.whole))
    return "".join(f"{frame.generation},{row},{col}\n" for row, col in cells)
