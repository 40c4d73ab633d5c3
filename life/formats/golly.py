"""Golly's additions to a file: a position, a generation, and a bound, such as `:T40,20`."""

import re

from life.cells import Cell
from life.formats.draft import Draft
from life.formats.lexing import LineError, Numbered, comment, comments, number
from life.formats.style import Style
from life.model.space import Size, Space
from life.plumbing.errors import quote
from life.rule_parsing import looks_like_rule
from life.stream.frame import Frame

MAX_SIZE = 2 * 10**9
BOUND = re.compile(r"(?i)[PT]([1-9][0-9]*+)(?:\s*+,\s*+([1-9][0-9]*+))?")
NO_BOUND = re.compile(r"(?i)[PT]0(?:\s*+,\s*+0)?")  # infinite both ways
OTHER_BOUNDS = {
    r"k.*": "a Klein bottle, with twisted edges",
    r"c.*": "a cross-surface, with twisted edges",
    r"s.*": "a sphere",
    r"t.*[-+].*": "a torus with shifted edges",
    r"[pt](?:0\b.*|.*,\s*0)": "infinite in one direction",
}


def read_space(text: str, line: int, rule: str) -> Draft:
    """Make a draft with no cells from a file's rule, and any bound that is in a comment."""
    return bounded(line, rule + comment(text, r"C life-bound (:.*)")[1])


def write_space(frame: Frame, style: Style) -> tuple[str, list[str]]:
    """Return the rule and its bound, and comments for a run number or a bound too big for Golly."""
    space, comments = frame.space, [f"#C run: {style.run}"] if style.run else []
    bound = "" if space.is_plane else f":{'T' if space.wrap else 'P'}{space.width},{space.height}"
    if max(space.height, space.width) > MAX_SIZE:
        return str(frame.rule), [*comments, f"#C life-bound {bound}"]
    return f"{frame.rule}{bound}", comments


def split_bound(rule: str) -> tuple[str, Space]:
    """Split a text such as `B3/S23:T40,20` into the rule and the space that its bound gives."""
    draft = bounded(0, rule)
    if draft.size_error:
        raise draft.size_error
    return draft.rule[1], Space.of(draft.size, draft.wrap)


def bounded(line: int, text: str) -> Draft:
    """Make a draft with no cells from a rule such as `B3/S23` or `B3/S23:T40,20`."""
    name, colon, bound = map(str.strip, text.partition(":"))
    if NO_BOUND.fullmatch(bound):
        return Draft(rule=(line, name))
    draft = Draft(rule=(line, name), wrap=bound.startswith(("T", "t")))
    if sides := BOUND.fullmatch(bound):
        width, height = (number(line, "the bound", n) for n in sides.groups(sides[1]))
        return draft._replace(size=(height, width))
    if colon:
        kinds = (kind for form, kind in OTHER_BOUNDS.items() if re.fullmatch(form, bound.lower()))
        reason = f"the bound {quote(colon + bound)} is {next(kinds, 'not a rectangle or a torus')}"
        error = LineError(line, f"{reason}; replace it with `size=` or `plane=True`")
        return draft._replace(size_error=error)
    return draft


def placed(bound: Size | None, place: Cell | None, space: Space) -> Cell | None:
    """Convert Golly's coordinates, which on a board count from its middle, to ours.

    Return None, so that the pattern is centred, if a flag gave a board to a file with no bound,
    or replaced the file's oblong with a square.
    """
    if place is None or space.is_plane:
        return place
    if bound is None or (bound[0] != bound[1] and space.is_square):
        return None
    return space.height // 2 + place[0], space.width // 2 + place[1]


def generation(text: str) -> int:
    line, digits = comment(text, r"CXRLE.*?\bGen *= *(\S*)")
    return number(line, "Gen", digits, 0) if line else 0


def position(text: str) -> Cell | None:
    """Read a comment's `Pos=X,Y` as a row and a column."""
    line, pos = comment(text, r"CXRLE.*?\bPos *= *([^\s,]*(?:, *\S*)?)")
    x, _, y = pos.replace(" ", "").partition(",")
    return (number(line, "Pos", y), number(line, "Pos", x)) if line else None


def commented_rule(text: str, sure: str) -> Numbered:
    """Find a rule in a `#r` or `#R` comment, with its line number. The default is Life.

    `#R` can also start a position, a person's name or a word such as `#Random`, so its text must
    look like a rule. `sure` lists the letters, r or R, that always start a rule in this format.
    """
    for line, words in comments(text, r"([rR].*)"):
        rule = words[1:].strip()
        is_position = re.match(r"-?[0-9]++\s++-?[0-9]", rule)
        is_sure = words[0] in sure and words[1:2].isspace() and not is_position
        if is_sure or looks_like_rule(rule):
            return line, rule
    return 0, "Life"
