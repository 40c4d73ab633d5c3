"""CSV: a row for each generation, or for each live cell."""

from collections.abc import Callable

from life.formats.draft import Style
from life.stream.frame import Frame

COLUMNS: dict[str, Callable[[Frame], object]] = {
    "generation": lambda frame: frame.generation,
    "population": lambda frame: frame.population,
    "births": lambda frame: frame.births_and_deaths[0] if frame.births_and_deaths else "",
    "deaths": lambda frame: frame.births_and_deaths[1] if frame.births_and_deaths else "",
    "top": lambda frame: frame.bounds.top if frame.population else "",
    "left": lambda frame: frame.bounds.left if frame.population else "",
    "height": lambda frame: frame.bounds.height if frame.population else "",
    "width": lambda frame: frame.bounds.width if frame.population else "",
}


def stats_header(style: Style) -> str:
    return ",".join(style.columns) + "\n"


def write_stats(frame: Frame, style: Style) -> str:
    return ",".join([str(COLUMNS[name](frame)) for name in style.columns]) + "\n"


def coords_header(style: Style) -> str:
    return "generation,row,col\n"


def write_coords(frame: Frame, style: Style) -> str:
    return "".join(f"{frame.generation},{row},{col}\n" for row, col in sorted(frame.live))
