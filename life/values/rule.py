"""What a Rule inherits: its checks, its one plainest form, and its spelling."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Set
from contextlib import suppress
from itertools import product
from operator import index
from typing import Any, Self

from life.cells import literal
from life.values.errors import LifeError
from life.values.neighbourhoods import (
    COUNTS,
    EXACT,
    HEXAGONAL,
    VON_NEUMANN,
    Weights,
    counts_of,
    is_isotropic,
    lettered,
    neighbourhoods,
    plainest_weights,
)

Block = tuple[tuple[bool, ...], ...]  # a cell and its neighbours, as three rows
SUFFIXES = {COUNTS: "", VON_NEUMANN: "V", HEXAGONAL: "H"}


class RuleValue:
    birth: Set[int]
    survival: Set[int]
    weights: Weights

    def __init__(
        self, birth: Iterable[int], survival: Iterable[int], weights: Weights = COUNTS
    ) -> None:
        sets = [_checked(counts, sum(weights)) for counts in (birth, survival)]
        if weights != COUNTS:  # rules that act alike must be equal, so keep the plainest form
            chosen = [neighbourhoods(counts, weights) for counts in sets]
            weights = plainest_weights(*chosen)
            sets = [counts_of(each, weights) for each in chosen]
        vars(self).update(birth=sets[0], survival=sets[1], weights=weights)
        if 0 in self.birth:
            raise LifeError(f"{self} would fill all empty space at once; use a rule without B0")

    @classmethod
    def from_function(cls, lives: Callable[[Block], object]) -> Self:
        """The rule in which a cell lives on if `lives` says so of the 3 by 3 block around it.

        >>> from life import Rule
        >>> print(Rule.from_function(lambda block: sum(map(sum, block)) == 3))
        B3/S2
        """
        blocks = ((nine[:3], nine[3:6], nine[6:]) for nine in product((False, True), repeat=9))
        alive = [_split(number) for number, block in enumerate(blocks) if lives(block)]
        birth = {neighbourhood for middle, neighbourhood in alive if not middle}
        survival = {neighbourhood for middle, neighbourhood in alive if middle}
        return cls(birth, survival, EXACT)

    def __str__(self) -> str:
        if self.weights in SUFFIXES:
            birth, survival = ("".join(map(str, sorted(ns))) for ns in (self.birth, self.survival))
            return f"B{birth}/S{survival}{SUFFIXES[self.weights]}"
        if is_isotropic(self.birth) and is_isotropic(self.survival):
            return f"B{_hensel(self.birth)}/S{_hensel(self.survival)}"
        return _map(self.birth, self.survival)

    def __repr__(self) -> str:
        if self.weights == COUNTS:
            return f"Rule(birth={literal(self.birth)}, survival={literal(self.survival)})"
        return f"parse_rule({str(self)!r})"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Hypothesis and IPython would otherwise list the fields."""
        printer.text(repr(self))


def _checked(counts: Iterable[int], most: int) -> frozenset[int]:
    with suppress(TypeError):
        numbers = frozenset(map(index, counts))
        if all(0 <= n <= most for n in numbers):
            return numbers
    raise LifeError(
        f"a rule takes two sets of counts from 0 to {most}, not {counts!r}; "
        "write Rule({3}, {2, 3}) or parse_rule('B3/S23')"
    )


def _split(block: int) -> tuple[int, int]:
    """A block's nine bits, as the middle one and the neighbourhood around it."""
    before, middle, after = block >> 5, block >> 4 & 1, block & 0b1111
    return middle, before << 4 | after


def _hensel(chosen: Set[int]) -> str:
    """Each count, with the letters that it has or, if that is shorter, those that it lacks."""
    words = []
    for count in range(9):
        has = [letter for letter, group in lettered(count).items() if group <= chosen]
        lacks = [letter for letter in lettered(count) if letter not in has]
        if has:
            letters = min("".join(has), "-" + "".join(lacks), key=len) if lacks else ""
            words.append(f"{count}{letters}")
    return "".join(words)


def _map(birth: Set[int], survival: Set[int]) -> str:
    """Golly's MAP: a bit for each of the 512 blocks, in base 64."""
    lives = (n in (survival if middle else birth) for middle, n in map(_split, range(512)))
    bits = "".join("1" if alive else "0" for alive in lives)
    return "MAP" + b64encode(int(bits, 2).to_bytes(64)).decode().rstrip("=")
