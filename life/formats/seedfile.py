"""The seed file that people type: settings, and live cells as pairs or as a grid."""

import re
from collections.abc import Iterator
from typing import Any

from life.formats import grid
from life.formats.draft import SIDE, Draft
from life.formats.golly import commented_rule
from life.formats.grid import AMONG_CELLS
from life.formats.lexing import PAIR, LineError, LineStrip, check_pairs, line_at, number
from life.formats.lists import EITHER_WAY, OPENS_NESTED
from life.formats.settings import SETTINGS, read_setting, setting_in
from life.formats.table import HEADINGS, Line, lines_of
from life.model.space import spell_size
from life.plumbing.errors import LifeError, quote

BRACKETED = re.compile(rf"[(\[]\s*+{PAIR.pattern}\s*+[)\]]")
ONLY_A_VIEW = "this frame shows only a view, so any live cells outside it are missing"


def read(text: str, live: str | None, may_be_one_line: bool = False) -> Draft:
    check_pairs(text)
    given, body = _settings_and_body(lines_of(text, live))
    body = body if live else grid.without_banners(body)
    if not given and not any(line.text.strip("])}, ") for line in body):
        raise LifeError(
            "it is empty, with no cells and no settings; "
            "name a seed such as glider, or for an empty board write 'size: 15'"
        )
    if _is_grid(body, live):
        draft = _grid(body, given, live)
        if matrix := OPENS_NESTED.search(text):
            draft = _only_the_matrix(draft, line_at(text, matrix.start()))
        if may_be_one_line or matrix or "size" in given or given.get("plane"):
            draft = draft._replace(size_error=None)
    else:
        draft = _pairs(body, given, live)
    return with_settings(draft._replace(rule=commented_rule(text, sure="")), given)


def with_settings(draft: Draft, given: dict[str, Any]) -> Draft:
    """Apply a seed file's settings to the draft of its cells."""
    if given.get("plane") and ("size" in given or given.get("wrap")):
        raise LifeError("'plane: yes' does not go with a size or with 'wrap: yes'; remove one")
    return draft._replace(
        size=None if given.get("plane") else given.get("size", draft.size),
        rule=given.get("rule", draft.rule),
        notes=(ONLY_A_VIEW,) if given.get("view") else (),
        **{name: given[name] for name in given.keys() & {"wrap", "plane", "rounds", "generation"}},
    )


def _settings_and_body(lines: list[Line]) -> tuple[dict[str, Any], list[Line]]:
    """Separate the settings from the other lines, and leave a blank line where each one stood."""
    given: dict[str, Any] = {}
    body = []
    for line in lines:
        if line.is_pair or line.fields in HEADINGS or not (setting := setting_in(line.text)):
            body.append(line)
            continue
        name, value = setting
        if name not in SETTINGS:
            raise grid.unreadable(line, f"cells or a setting ({', '.join(SETTINGS)})", [], None)
        if name in given:
            raise LineError(line.at, f"{name} is set twice; keep one")
        given[name] = read_setting(line.at, name, value)
        body.append(Line(line.at, setting=name))
    return given, body


def _is_grid(body: list[Line], live: str | None) -> bool:
    """Whether the lines are a grid: some rows, with at most one pair above them for the size."""
    lines = [line for line in body if line.text]
    marks_are_digits = bool(live and re.search("[0-9]", live))
    are_pairs = [
        line.is_pair and not (marks_are_digits and grid.is_row(line, live)) for line in lines
    ]
    if not lines or are_pairs[-1] or sum(are_pairs) > 1:
        return False
    has_heading = any(line.fields in HEADINGS for line in lines)
    below_the_dimensions = lines[1:] if are_pairs[0] else lines
    return not has_heading and any(grid.is_row(line, live) for line in below_the_dimensions)


def _grid(body: list[Line], given: dict[str, Any], live: str | None) -> Draft:
    draft = grid.read(body, live, given.get("origin", (0, 0)))
    if draft.rounds not in (None, given.get("rounds", draft.rounds)):
        raise LifeError(f"rounds is set twice, once as the bare number {draft.rounds}; keep one")
    return draft


def _only_the_matrix(draft: Draft, line: int) -> Draft:
    """Refuse any rows besides those of the nested list that starts on this line."""
    strips = list(draft.strips)
    if any(at != line for at, *_ in strips):
        raise LineError(line, "this list stands among other rows; give each seed a file of its own")
    return draft._replace(strips=strips)


def _pairs(body: list[Line], given: dict[str, Any], live: str | None) -> Draft:
    strips = list(_read_pairs(body, live))
    breaks = (line.at for line in body if line.setting or line.fields in HEADINGS)
    if strips and (at := next((at for at in breaks if strips[0][0] < at < strips[-1][0]), None)):
        raise LineError(at, AMONG_CELLS)
    if "origin" in given and strips:
        raise LineError(strips[0][0], "origin places a grid, but these cells are pairs; remove it")
    draft = Draft(strips, torus_side=max([SIDE, *(max(row, col) + 1 for _, row, col, _ in strips)]))
    is_plain = "size" in given or given.get("plane") or any(n.fields in HEADINGS for n in body)
    return draft if is_plain or len(strips) < 2 else draft._replace(size_error=_doubt(strips, body))


def _read_pairs(body: list[Line], live: str | None) -> Iterator[LineStrip]:
    is_swapped = False
    for line in body:
        if line.is_pair:
            found = [line.fields]
        elif line.fields in HEADINGS:
            found, is_swapped = [], line.fields[0] == "col"
        elif not BRACKETED.sub("", line.text).strip("()[]{},; \t\xa0"):
            found = BRACKETED.findall(line.text)
        else:
            raise grid.unreadable(line, "a pair such as '5 6'", body, live)
        for pair in found:
            row, col = reversed(pair) if is_swapped else pair
            yield line.at, number(line.at, "a row", row), number(line.at, "a column", col), 1


def _doubt(strips: list[LineStrip], body: list[Line]) -> LineError | None:
    """Refuse pairs that may be a matrix. Return an error if the first pair may be a size."""
    cells = [(row, col) for _, row, col, _ in strips]
    first = next(line for line in body if line.at == strips[0][0])
    if set(cells) <= {(0, 0), (0, 1), (1, 0), (1, 1)} and len(set(cells)) < len(cells):
        raise LifeError(EITHER_WAY)
    rows, cols = cells[0]
    if first.is_pair and all(0 <= row < rows and 0 <= col < cols for row, col in cells[1:]):
        doubt = (
            f"{quote(first.text)} may be the board's size, or a live cell; "
            f"write 'size: {spell_size(rows, cols)}' for a size, "
            "or put the line 'row col' above a cell"
        )
        return LineError(first.at, doubt)
    return None
