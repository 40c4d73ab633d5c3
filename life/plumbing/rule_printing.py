"""Writing a Rule as a rulestring, such as B3/S23. The parser is in rule_parsing.py."""

from base64 import b64encode
from collections.abc import Set
from typing import Any

from life.cells import literal
from life.plumbing.neighbourhoods import (
    ALL_ONES,
    HEXAGONAL,
    VON_NEUMANN,
    Weights,
    groups_by_letter,
    is_isotropic,
    split,
)

SUFFIXES = {ALL_ONES: "", VON_NEUMANN: "V", HEXAGONAL: "H"}


class Spelt:
    """A mixin that gives `Rule` its `str`, which is a rulestring, and its `repr`."""

    birth: Set[int]
    survival: Set[int]
    weights: Weights

    def __str__(self) -> str:
        if self.weights in SUFFIXES:
            birth, survival = ("".join(map(str, sorted(ns))) for ns in (self.birth, self.survival))
            return f"B{birth}/S{survival}{SUFFIXES[self.weights]}"
        if is_isotropic(self.birth) and is_isotropic(self.survival):
            return f"B{_hensel(self.birth)}/S{_hensel(self.survival)}"
        return _map(self.birth, self.survival)

    def __repr__(self) -> str:
        if self.weights == ALL_ONES:
            return f"Rule(birth={literal(self.birth)}, survival={literal(self.survival)})"
        return f"parse_rule({str(self)!r})"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Make hypothesis and IPython print the repr, instead of listing the fields."""
        printer.text(repr(self))


def _hensel(chosen: Set[int]) -> str:
    """Write Hensel notation: each count, then the letters it has, or `-` and those it lacks."""
    words = []
    for count in range(9):
        has = [letter for letter, group in groups_by_letter(count).items() if group <= chosen]
        lacks = [letter for letter in groups_by_letter(count) if letter not in has]
        if has:
            letters = min("".join(has), "-" + "".join(lacks), key=len) if lacks else ""
            words.append(f"{count}{letters}")
    return "".join(words)


def _map(birth: Set[int], survival: Set[int]) -> str:
    """Write Golly's MAP notation: the outcome of each of the 512 blocks as a bit, in base 64."""
    lives = (n in (survival if middle else birth) for middle, n in map(split, range(512)))
    bits = "".join("1" if alive else "0" for alive in lives)
    return "MAP" + b64encode(int(bits, 2).to_bytes(64)).decode().rstrip("=")
