"""Sorting a file's sections into pieces, each of which is the text of one seed."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from life.base.limits import check_bytes
from life.formats.lexing import CutOff, LineError, line_at, uncommented
from life.formats.notes import has_cells, holds_a_pattern, only_comments, without_notes
from life.formats.sections import SMALLER, Section, sections
from life.formats.settings import A_SETTING

TAGS = {  # lines that belong to the opening below them, such as `#r B36/S23` or `run: 2`
    "rle": re.compile(r"(?m)(?:^ *+#[A-Za-z].*+\n(?: *+\n)*+)++"),
    "text": re.compile(r"(?m)^run: [0-9]++\n"),
}
FIRST_LINES = ("generation: ", "run: ", "#CXRLE", "# life soup ")  # of the frames that we write


class Piece(NamedTuple):
    line: int  # the number of its first line
    format: str
    text: str


def pieces(chunks: Iterable[str | bytes], live: str | None = None) -> Iterator[Piece]:
    """Yield the text of each seed. A file with no seed gives one piece, for a reader to refuse."""
    line, above, is_first = 1, "", True
    is_fenced = is_in_notes = False
    for format, text, stop in _with_settings_below(sections(chunks), live):
        below = ""
        if format == "fence":
            above += "\n"
            is_in_notes, is_fenced = is_fenced, not is_fenced
            continue
        if stop != "end" or format == "typed":
            text, below = _split_off_tags(text, stop)
            may_be_notes = is_in_notes or (stop == "fence" and not is_fenced)
            is_a_seed, text = _sorted_out((format, text, stop), may_be_notes, live)
            if not is_a_seed:
                above += text + below
                check_bytes(len(above), SMALLER)
                continue
        if above and format == "pbm":  # a picture cannot take any text in
            yield from _left_over(line, above)
            line, above = line + above.count("\n"), ""
        if above:
            text = (above if format == "plaintext" else uncommented(above, "!")) + text
        yield Piece(line, format, text)
        line, above, is_first = line + text.count("\n"), below, False
        is_in_notes = text.endswith(("!", "!\n")) if format != "pbm" else text.startswith("P1")
    if _is_cut_off(above):
        raise CutOff
    yield from [Piece(line, "typed", above)] if is_first else _left_over(line, above)


def _with_settings_below(sections: Iterator[Section], live: str | None) -> Iterator[Section]:
    """Join a typed seed to any settings below it, which a list or `generation:` has cut off."""
    for section in sections:
        while section[0] == "typed" and (after := next(sections, None)):
            format, text, stop = after
            is_open = format == "typed" or (format == "text" and stop != "end")
            if is_open and A_SETTING.search(text) and not has_cells(text, live):
                section = "typed", section[1] + text, stop
                break
            yield section
            section = after
        yield section


def _split_off_tags(text: str, next_format: str) -> tuple[str, str]:
    """Split a text before any last lines that belong to the next section."""
    runs_of_tags = TAGS[next_format].finditer(text) if next_format in TAGS else ()
    start = next((tags.start() for tags in runs_of_tags if tags.end() == len(text)), len(text))
    return text[:start], text[start:]


def _sorted_out(section: Section, may_be_notes: bool, live: str | None) -> tuple[bool, str]:
    """Whether a section that has no end mark is a seed, and its text with any notes left blank."""
    format, text, stop = section
    if format not in ("typed", "plaintext") or re.search(r"(?m)\0|^!Generation [0-9]++$", text):
        return True, text
    if not stop and _is_cut_off(text):
        return has_cells(text.rpartition("\n")[0], live), text
    if not may_be_notes:
        return has_cells(text, live), text
    takes_settings = stop in ("fence", "text")
    if holds_a_pattern(text, live) and (has_cells(text, live) or not takes_settings):
        return True, without_notes(text, live)
    return False, only_comments(text, and_settings=takes_settings)


def _left_over(line: int, text: str) -> Iterator[Piece]:
    """Check some text that has no cells and belongs to no seed. A size makes it an empty board."""
    if re.search(r"(?im)^\W*+(?:size|plane|[0-9]++ ?x ?[0-9])", uncommented(text, "#!")):
        yield Piece(line, "typed", text)
    elif setting := A_SETTING.search(text):
        at = line - 1 + line_at(text, setting.start())
        raise LineError(at, "this setting comes after the end of a seed; move it above the cells")


def _is_cut_off(text: str) -> bool:
    """Whether the text stops within the first lines of one of our frames."""
    last_line = text.rpartition("\n")[2]
    is_mid_word = bool(last_line) and any(line.startswith(last_line) for line in FIRST_LINES)
    return is_mid_word or bool(re.search(r"(?m)^(?:#CXRLE|run: [0-9]++$)", text))
