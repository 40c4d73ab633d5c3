"""CSV: a row for each generation, or for each live cell."""

from life.formats.rows import live_rows
from life.formats.style import Style
from life.model.box import Box
from life.plumbing.errors import escaped
from life.stream.frame import Frame

COLUMNS = ("run", "seed", "rule", "generation", "population", "births", "deaths", *Box._fields)


def stats_header(style: Style) -> str:
    return ",".join(_columns(style)) + "\n"


def write_stats(frame: Frame, style: Style) -> str:
    """Write a frame's row. Costly columns are computed only if chosen; unknown ones are empty."""
    columns = _columns(style)
    row: dict[str, object] = {"generation": frame.generation, "population": frame.population}
    row["run"] = style.run or 1
    if "seed" in columns or "rule" in columns:
        row |= {"seed": _quoted(style.source), "rule": frame.rule}
    if "births" in columns or "deaths" in columns:
        row |= _changes(frame, style.earlier)
    if frame.population and not set(columns).isdisjoint(Box._fields):
        row.update(zip(Box._fields, frame.bounds, strict=True))
    return ",".join([str(row.get(name, "")) for name in columns]) + "\n"


def _quoted(name: str) -> str:
    """A name as a CSV field, with its control characters spelt out."""
    field = escaped(name)
    return '"' + field.replace('"', '""') + '"' if "," in field or '"' in field else field


def _changes(frame: Frame, earlier: Frame | None) -> dict[str, int]:
    """Count the births and deaths that led to a frame. The first frame of a run has none."""
    if earlier is None or earlier.generation >= frame.generation:
        return {}
    gap = frame.generation - earlier.generation
    before = earlier if gap == 1 else earlier.after(gap - 1)
    survivors = frame.cells.in_common(before.cells)
    return {"births": frame.population - survivors, "deaths": before.population - survivors}


def _columns(style: Style) -> tuple[str, ...]:
    usual = ("run", "generation", "population") if style.run else ("generation", "population")
    return style.columns or usual


def coords_header(style: Style) -> str:
    return "run,generation,row,col\n" if style.run else "generation,row,col\n"


def write_coords(frame: Frame, style: Style) -> str:
    when = f"{style.run},{frame.generation}" if style.run else str(frame.generation)
    rows = ((f"{when},{row},", cols) for row, cols in live_rows(frame, "{}\n".format))
    return "".join([start + start.join(cols) for start, cols in rows])
