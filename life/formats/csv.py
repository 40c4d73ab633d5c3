"""CSV: a row for each generation, or for each live cell."""

from collections.abc import Callable

from life.formats.style import Style
from life.stream.frame import Frame


def _changes(frame: Frame, earlier: Frame | None) -> tuple[int, int] | tuple[str, str]:
    """The births and deaths since the generation before, which an earlier frame leads to."""
    if earlier is None or earlier.generation >= frame.generation:
        return "", ""
    before = earlier.after(frame.generation - earlier.generation - 1)
    survivors = frame.cells.in_common(before.cells)
    return frame.population - survivors, before.population - survivors


COLUMNS: dict[str, Callable[[Frame, Style], object]] = {
    "run": lambda frame, style: style.run or 1,
    "generation": lambda frame, style: frame.generation,
    "population": lambda frame, style: frame.population,
    "births": lambda frame, style: _changes(frame, style.earlier)[0],
    "deaths": lambda frame, style: _changes(frame, style.earlier)[1],
    "top": lambda frame, style: frame.bounds.top if frame.population else "",
    "left": lambda frame, style: frame.bounds.left if frame.population else "",
    "height": lambda frame, style: frame.bounds.height if frame.population else "",
    "width": lambda frame, style: frame.bounds.width if frame.population else "",
}


def stats_header(style: Style) -> str:
    return ",".join(_columns(style)) + "\n"


def write_stats(frame: Frame, style: Style) -> str:
    return ",".join([str(COLUMNS[name](frame, style)) for name in _columns(style)]) + "\n"


def _columns(style: Style) -> tuple[str, ...]:
    usual = ("run", "generation", "population") if style.run else ("generation", "population")
    return style.columns or usual


def coords_header(style: Style) -> str:
    return "run,generation,row,col\n" if style.run else "generation,row,col\n"


def write_coords(frame: Frame, style: Style) -> str:
    when = f"{style.run},{frame.generation}" if style.run else str(frame.generation)
    return "".join(f"{when},{row},{col}\n" for row, col in frame.cells)
