"""Plugins that hypothesis and pytest load at start-up, installed as the module `life_plugins`.

A user's project may have its own `life.py`, so the hooks do nothing until this package is imported.
"""

import sys
from typing import Any

SHOWN = 36  # the most rows and columns of a picture: two fit on a line
MOST_CELLS = 100_000  # frames with more cells would take too long to compare

_pictures: dict[str, str] = {}  # the last failed comparison's pictures, keyed by its headline


def register_strategies() -> None:
    """Register Board, Frame and Rule with hypothesis, so that `st.from_type` can draw them."""
    if _life_is_ours():
        import life.testing  # noqa: F401


def pytest_assertrepr_compare(op: str, left: object, right: object) -> list[str] | None:
    """Explain how two boards or frames differ, when pytest finds that they are not equal."""
    if op != "==" or not _life_is_ours():
        return None
    from life.board import Board
    from life.cells import literal
    from life.stream.frame import Frame, as_frame

    if not (isinstance(left, Board | Frame) and isinstance(right, Board | Frame)):
        return None
    a, b = as_frame(left), as_frame(right)
    if max(a.population, b.population) > MOST_CELLS:
        return None
    headline = " == ".join(_shortened(repr(each)) for each in (left, right))
    _pictures.clear()
    _pictures[headline] = _around_the_difference(a, b)
    settings = {
        "types": (type(left).__name__, type(right).__name__),
        "spaces": (a.space, b.space),
        "rules": (a.rule, b.rule),
        "generations": (a.generation, b.generation),
    }
    extras = {"left": a.cells - b.cells, "right": b.cells - a.cells}
    return [
        headline,
        *(f"the {name} differ: {x} and {y}" for name, (x, y) in settings.items() if x != y),
        *(f"alive only on the {side}: {_shortened(literal(c))}" for side, c in extras.items() if c),
    ]


def pytest_runtest_makereport(call: Any) -> None:
    """Attach the pictures as a note, since pytest cuts a comparison short after eight lines."""
    for headline, pictures in _pictures.items():
        if call.excinfo and headline in str(call.excinfo.value):
            call.excinfo.value.add_note(pictures)
    _pictures.clear()


def _around_the_difference(left: Any, right: Any) -> str:
    """Draw two frames side by side. Large ones are cropped around the first cell that differs."""
    from life.model.box import hull
    from life.verify.explain import side_by_side

    whole = hull(each.bounds if each.space.is_plane else each.space.box for each in (left, right))
    box = whole.window(min(left.cells ^ right.cells, default=left.bounds.centre), SHOWN, SHOWN)
    return "\n" + side_by_side(left.space, box, left=left.cells, right=right.cells)


def _shortened(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:35]}...{text[-22:]}"


def _life_is_ours() -> bool:
    return "life.stream.frame" in sys.modules
