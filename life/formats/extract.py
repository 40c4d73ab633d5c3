"""Finding the text of a seed in a file: its last frame, below any title, inside any code fence."""

import re
from codecs import getincrementaldecoder
from collections.abc import Iterable, Iterator
from io import BufferedIOBase, IncrementalNewlineDecoder
from itertools import chain

from life.base.checks import LifeError, check_bytes, plural, quote
from life.formats import apgcode, csv, jsonl, rle
from life.formats import text as text_format
from life.formats.grid import LIST
from life.formats.lexing import BARE_SIZE, NOT_TEXT, PAIR, SETTINGS, line_at

CHUNK = 2**23
# The formats whose streams are seeds. Each finds where the last frame starts.
LAST_FRAME = [text_format.last_frame, jsonl.last_frame, rle.last_frame]

PICTURES = [  # how each kind starts, once it is decoded as text
    r"P[2356](?:\s|#.*+)++[0-9]++(?:\s|#.*+)++[0-9]|P7\n",
    r"\ufffdPNG|GIF8[79]a|\ufffd+\0\x10JFIF|\ufffd+.{0,2}Exif|BM(?s:.{0,4})\0\0|II\*\0|MM\0\*",
    r"RIFF(?s:.{0,4})WEBP|\0\0\0.ftyp(?:avif|heic)|(?:<[?!][^<]*+)*+<svg",
]
NOT_SEEDS = {
    "|".join(PICTURES): (
        "this is a picture, and only a PBM is read as a seed; convert it, as ImageMagick does "
        "with: convert PICTURE -flatten -threshold 50% seed.pbm"
    ),
    r"\s*#MCell": "MCell files are not read; save it from Golly as RLE",
    r"generation,(row,col|population)\n": (
        "the formats coords and stats leave out the board, so they are not seeds; "
        "write text, jsonl or rle"
    ),
}
FENCED = re.compile(r"(?ms)([^!$]*?)^[ \t]*```\w*[ \t]*\n(.*?)(?:^[ \t]*```|\Z)")
SAYS_SOMETHING = re.compile(r"(?m)^[^\S\n]*+[^\s#!`].*")  # not blank, a comment or a fence
VIEWER_SCRIPT = re.compile(r'\[\[\s*+"?[A-Za-z].*\]\]')
SETTING_FORMS = [  # it may be misspelt, so it is never taken for a title
    r"[^\[{:=]*+[:=][^\[{]*+",
    rf"(?:{'|'.join(SETTINGS)})(?![a-z]).*",
    r"[^\W\d]++[\s,;]*+(?:[-+(]?[0-9][-+0-9\s,;.)ex\xd7]*+|yes|no|true|false)",
    BARE_SIZE.pattern,
]


def seed_text(chunks: Iterable[bytes], live: str | None) -> tuple[str, int, tuple[str, ...]]:
    """The text, the number of lines above it, and notes on what was passed over."""
    texts = _decoded(chunks)
    start = next(texts)
    _refuse_other_files(start)
    start, notes = _without_titles(start, live)
    last, lines_above = _last_frame(chain([start], texts))
    return _unfenced(last), lines_above, notes


def chunks_of(file: BufferedIOBase) -> Iterator[bytes]:
    while len(chunk := file.read(CHUNK)) == CHUNK:
        yield chunk
    yield chunk  # to read again would make a terminal wait for a second Ctrl-D


def _decoded(chunks: Iterable[bytes]) -> Iterator[str]:
    utf8 = getincrementaldecoder("utf-8-sig")(errors="replace")
    decoder = IncrementalNewlineDecoder(utf8, translate=True)
    for chunk in chunks:
        yield decoder.decode(chunk, final=len(chunk) < CHUNK)


def _last_frame(chunks: Iterable[str]) -> tuple[str, int]:
    """The last frame's text, and the number of lines before it. Earlier frames are not kept."""
    kept, skipped = "", 0
    for chunk in chunks:
        kept += chunk
        if "\0" in chunk:
            raise LifeError(NOT_TEXT)
        cut = _start_of_last_frame(kept)
        kept, skipped = kept[cut:], skipped + kept.count("\n", 0, cut)
        check_bytes(len(kept), "use a smaller seed, or a denser format such as RLE")
    return kept, skipped


def _start_of_last_frame(text: str) -> int:
    """It is 0 unless some format finds a stream of several frames."""
    for find in LAST_FRAME:
        if (start := find(text)) > 0:
            return start
    return 0


def _refuse_other_files(text: str) -> None:
    for start, reason in NOT_SEEDS.items():
        if re.match(start, text):
            raise LifeError(reason)


def _unfenced(text: str) -> str:
    """What is inside a Markdown code fence, on the same lines."""
    fenced = FENCED.match(text) if "```" in text else None
    return "\n" * (fenced[1].count("\n") + 1) + fenced[2] if fenced else text


def _without_titles(text: str, live: str | None) -> tuple[str, tuple[str, ...]]:
    """The text with the titles above its cells left blank, and a note if it had any."""
    titles = _titles(text, live)
    if not titles or not text[titles[-1].end() :].strip():  # then nothing is below them
        return text, ()
    starts = [0, *(title.end() for title in titles)]
    ends = [*(title.start() for title in titles), len(text)]
    kept = "".join(text[start:end] for start, end in zip(starts, ends, strict=True))
    more = f", with {plural(len(titles) - 1, 'more line')}" if titles[1:] else ""
    line, words = line_at(text, titles[0].start()), quote(titles[0][0].strip())
    return kept, (f"line {line}, {words}, is not cells or a setting, and was passed over{more}",)


def _titles(text: str, live: str | None) -> list[re.Match[str]]:
    last_row = text.rstrip("\n").rpartition("\n")[2]
    titles, in_rle = [], False
    for line in SAYS_SOMETHING.finditer(text):
        words = line[0].partition("#")[0].replace('"', "").strip(" \t,;")
        if VIEWER_SCRIPT.fullmatch(line[0].strip()) and not LIST.search(line[0]):
            titles.append(line)
        elif in_rle:
            break
        elif any(re.fullmatch(form, words, re.IGNORECASE) for form in SETTING_FORMS):
            in_rle = rle.has_header(words)
        elif _is_prose(words) and not (live and _is_like(line[0], last_row, live)):
            titles.append(line)
        else:
            break
    return titles


def _is_prose(line: str) -> bool:
    """Whether it has words, and is not cells or the heading of a table."""
    if re.search(r"[\[{$\0]", line) or rle.recognises(line) or apgcode.recognises(line):
        return False
    has_words = re.search(r"[^\W\d_]{2}", line) and _letters_besides("oOxXb", line) > 1
    is_row = re.match(r"[*OoXx]*+\.", line) or PAIR.match(line) or csv.BOOLEANS.fullmatch(line)
    is_heading = re.fullmatch(r"\w++(?:[,;\t]\w++)++", line) or csv.heading(line)
    return bool(has_words and not is_row and not is_heading)


def _is_like(line: str, row: str, live: str) -> bool:
    """Once the live marks are named, any letter may be a mark, so words may be a row."""
    is_as_wide = len(line) == len(row) and not set(line).isdisjoint(live + row)
    return is_as_wide or _letters_besides(live + row, line) < 2


def _letters_besides(marks: str, line: str) -> int:
    return sum(map(str.isalpha, set(line) - set(marks)))
