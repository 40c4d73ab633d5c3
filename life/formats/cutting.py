"""Turning a file's sections into pieces: the text of one seed, with the comments above it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from life.formats.lexing import CutOff, LineError, line_at, uncommented
from life.formats.notes import has_cells, holds_a_pattern, only_comments, without_notes
from life.formats.sections import SMALLER, Section, sections
from life.formats.settings import A_SETTING
from life.plumbing.limits import check_bytes

TAGS = {  # lines that belong to the opening below them, such as `#r B36/S23` or `run: 2`
    "rle": re.compile(r"(?m)(?:^ *+#[A-Za-z].*+\n(?: *+\n)*+)++"),
    "text": re.compile(r"(?m)^run: [0-9]++\n"),
}
RLE_ENDS = ("!", "!\n")
ALWAYS_SEEDS = {"json", "rle", "macrocell", "apgcode", "lif", "soup"}  # once they have opened
FIRST_LINES = ("generation: ", "run: ", "#CXRLE", "# life soup ")  # how our own output starts


class Piece(NamedTuple):
    line: int  # the line of the file on which the piece starts
    format: str
    text: str
    is_followed: bool = False  # whether another seed is already known to have started


def pieces(chunks: Iterable[str | bytes], live: str | None = None) -> Iterator[Piece]:
    """Yield the text of each seed. A file with no seed gives one piece, for a reader to refuse."""
    line, is_first = 1, True
    above = ""  # the comments and settings since the last seed, which belong to the next
    for format, text, stop in _classified(_with_settings_below(sections(chunks), live), live):
        if not format:
            above += text
            check_bytes(len(above), SMALLER)
            continue
        if above and format == "pbm":  # a picture is bytes, so no text can be joined to it
            yield from _left_over(line, above)
            line += above.count("\n")
        elif above:
            text = (above if format == "plaintext" else uncommented(above, "!")) + text
        yield Piece(line, format, text, is_followed=stop in ALWAYS_SEEDS)
        line, above, is_first = line + text.count("\n"), "", False
    if _is_cut_off(above):
        raise CutOff
    yield from [Piece(line, "typed", above)] if is_first else _left_over(line, above)


def _with_settings_below(sections: Iterator[Section], live: str | None) -> Iterator[Section]:
    """Join a typed seed to the next section, if that has settings and no cells.

    Such settings are in a section of their own if they follow a list, or start with `generation:`.
    """
    for section in sections:
        while _takes_settings(section) and (after := next(sections, None)):
            is_typed = after.format == "typed" or (after.format == "text" and after.stop != "end")
            if is_typed and A_SETTING.search(after.text) and not has_cells(after.text, live):
                section = Section("typed", section.text + after.text, after.stop)
                break
            yield section
            section = after
        yield section


def _takes_settings(section: Section) -> bool:
    return section.format == "typed" and not section.text.endswith(RLE_ENDS)


def _classified(sections: Iterable[Section], live: str | None) -> Iterator[Section]:
    """Yield each section, but with the format "" if its text is not a seed.

    Free notes may stand outside a code fence, and after an RLE's `!` or a `P1` picture. They are
    left blank, so that the lines below them keep their numbers.
    """
    is_fenced = is_in_notes = False
    for format, text, stop in sections:
        if format == "fence":
            yield Section("", only_comments(text, and_settings=False), stop)
            is_in_notes, is_fenced = is_fenced, not is_fenced
            continue
        is_a_seed, tags = True, ""
        if stop != "end" or format == "typed":
            text, tags = _split_off_tags(text, stop)
            may_be_notes = is_in_notes or (stop == "fence" and not is_fenced)
            is_a_seed, text = _seed_or_notes(Section(format, text, stop), may_be_notes, live)
        yield Section(format if is_a_seed else "", text, stop)
        if tags:
            yield Section("", tags, stop)
        if is_a_seed:
            is_in_notes = text.startswith("P1") if format == "pbm" else text.endswith(RLE_ENDS)


def _split_off_tags(text: str, next_format: str) -> tuple[str, str]:
    """Split a section into its own text, and any TAGS at its end, which belong to the next."""
    groups = TAGS[next_format].finditer(text) if next_format in TAGS else ()
    start = next((tags.start() for tags in groups if tags.end() == len(text)), len(text))
    return text[:start], text[start:]


def _seed_or_notes(section: Section, may_be_notes: bool, live: str | None) -> tuple[bool, str]:
    """Return whether a section is a seed, and its text with any notes left blank."""
    format, text, stop = section
    # Text with a NUL must reach a reader, to be refused. Our own plaintext may have no cells.
    if format not in ("typed", "plaintext") or re.search(r"(?m)\0|^!Generation [0-9]++$", text):
        return True, text
    if not stop and _is_cut_off(text):
        return has_cells(text.rpartition("\n")[0], live), text
    if not may_be_notes:
        return has_cells(text, live), text
    next_takes_settings = stop in ("fence", "text")
    is_only_settings = A_SETTING.search(text) and not next_takes_settings
    if (has_cells(text, live) or is_only_settings) and holds_a_pattern(text, live):
        return True, without_notes(text, live)
    return False, only_comments(text, and_settings=next_takes_settings)


def _left_over(line: int, text: str) -> Iterator[Piece]:
    """Yield text that no seed took as an empty board if it has a size. Refuse other settings."""
    if re.search(r"(?im)^\W*+(?:size|plane|[0-9]++ ?x ?[0-9])", uncommented(text, "#!")):
        yield Piece(line, "typed", text)
    elif setting := A_SETTING.search(text):
        at = line - 1 + line_at(text, setting.start())
        raise LineError(at, "this setting comes after the end of a seed; move it above the cells")


def _is_cut_off(text: str) -> bool:
    """Whether the text ends in the first lines of a frame that we wrote, before any cells."""
    last_line = text.rpartition("\n")[2]
    is_mid_word = bool(last_line) and any(line.startswith(last_line) for line in FIRST_LINES)
    return is_mid_word or bool(re.search(r"(?m)^(?:#CXRLE|run: [0-9]++$)", text))
