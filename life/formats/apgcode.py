"""Adam P. Goucher's apgcodes, by which Catagolue names objects: the glider is `xq4_153`.

After the `_`, each character is a column of five cells, as a number in base 32. `z` starts the
next five rows. Repeated empty columns are shortened: `w` is two, `x` three, and `y0` to `yz` are
4 to 39.
"""

import re
from string import ascii_lowercase, digits

from life.formats.draft import Draft, unplaced
from life.formats.lexing import LineStrip, bits_of, uncommented
from life.model.box import Box
from life.model.shapes import Shape
from life.plumbing.errors import LifeError, quote

CODE = re.compile(r"\s*+(x[spq])([0-9]{1,9})_((?:y[0-9a-z]|[0-9a-xz])++)\s*+")
BASE_36 = digits + ascii_lowercase


def recognises(text: str) -> bool:
    return bool(re.fullmatch(r"\s*+(?:x[spq][0-9]++|ov)_\S*+\s*+", text))


def read(text: str, live: str | None) -> Draft:
    text = uncommented(text)
    if not (code := CODE.fullmatch(text)):
        raise LifeError(f"{quote(text.strip())} is not a whole apgcode, such as xq4_153")
    kind, count, body = code.groups()
    bands = re.sub("y.|w|x", _zeros, body).split("z")
    strips: list[LineStrip] = [
        (1, 5 * n + row, 0, bits_of("".join(".*"[int(column, 32) >> row & 1] for column in band)))
        for n, band in enumerate(bands)
        for row in range(5)
    ]
    if kind == "xs" and sum(strip[3].bit_count() for strip in strips) != int(count):
        raise LifeError(f"{quote(text.strip())} does not have {count} cells; copy the whole code")
    return Draft(strips, placing=unplaced)


def _zeros(code: re.Match[str]) -> str:
    return "0" * ({"w": 2, "x": 3}.get(code[0]) or 4 + int(code[0][1], 36))


def encode(shape: Shape) -> str:
    """Encode a shape, without turning it, as the part of an apgcode after the `_`.

    >>> encode(frozenset({(0, 0), (0, 1), (0, 2), (1, 2), (2, 1)}))
    '153'
    """
    box = Box.around(shape)
    bands = [[0] * box.right for _ in range(0, box.bottom, 5)]
    for row, col in shape:
        bands[row // 5][col] += 1 << row % 5
    spelt = ("".join([BASE_36[column] for column in band]).rstrip("0") for band in bands)
    return re.sub("0{2,39}", _shortened, "z".join(spelt))


def _shortened(zeros: re.Match[str]) -> str:
    return {2: "w", 3: "x"}.get(len(zeros[0])) or "y" + BASE_36[len(zeros[0]) - 4]
