"""Parsers for the values of flags, and the flags that several commands share."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Annotated, Any

from typer import Argument, BadParameter, Option

from life.cells import Cell
from life.files import catalogue, names
from life.formats.csv import COLUMNS
from life.formats.draft import Overrides
from life.formats.lexing import exactly
from life.formats.reading import checked_overrides
from life.model.box import Box
from life.model.shapes import SYMMETRIES
from life.model.space import split_size
from life.plumbing.errors import LifeError, quote
from life.plumbing.limits import MAX_DIGITS


def pattern_names(incomplete: str) -> list[str]:
    """List the pattern names that start with a prefix. If none does, the shell completes files."""
    known = sorted({*catalogue(), *names().values()})
    return [name for name in known if incomplete and name.startswith(incomplete)]


def option(help: str, metavar: str, parser: Any, *flags: str) -> Any:
    """Declare a typer option whose text is converted by `parser`."""

    def parse(given: object) -> object:  # typer also passes defaults and already parsed values
        return parser(given) if isinstance(given, str) else given

    return Option(*flags, help=help, metavar=metavar, parser=parse, show_default=False)


def switch(help: str, name: str) -> Any:
    return Option(name, help=help)


def whole_number(least: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        value = exactly(re.sub(r"(?<=[0-9])_(?=[0-9])", "", text.strip()))
        if value is None:
            wanted = f"a whole number such as 15 or 1e6, within the limit of {MAX_DIGITS} digits"
            raise BadParameter(f"it must be {wanted}, not {quote(text)}")
        if least is not None and value < least:
            raise BadParameter(f"it must be {least} or more")
        return value

    return parse


def between(least: int, most: int, what: str) -> Callable[[str], float]:
    def parse(text: str) -> float:
        with suppress(ValueError):
            if least <= float(text) <= most:
                return float(text)
        raise BadParameter(f"it must be {what} from {least} to {most}, not {quote(text)}")

    return parse


def one_of(choices: Collection[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text not in choices:
            hint = "; stats and coords are CSV" if text.lower() == "csv" else ""
            raise BadParameter(f"{quote(text)} is not one of {', '.join(choices)}{hint}")
        return text

    return parse


def parse_size(text: str) -> tuple[int, int]:
    """Parse a size such as `20`, or `20x40` with the rows first."""
    if "," in text:
        raise BadParameter(f"write it as 20, or as 20x40 with the rows first, not {quote(text)}")
    rows, cols = map(whole_number(1), split_size(text))
    return rows, cols


def parse_cell(text: str) -> Cell:
    row, col = _numbers(text, "ROW,COL")
    return row, col


def parse_box(text: str) -> Box:
    found = Box(*_numbers(text, "TOP,LEFT,ROWS,COLS"))
    if min(found.height, found.width) < 1:
        raise BadParameter("it must have 1 or more rows and columns")
    return found


def parse_pick(text: str) -> int | str:
    if text in ("last", "ends"):
        return text
    if not re.fullmatch(r"[1-9][0-9]{0,17}", text):
        raise BadParameter(f"it must be a number from 1, or last or ends, not {quote(text)}")
    return int(text)


def parse_columns(text: str) -> tuple[str, ...]:
    return tuple(one_of(COLUMNS)(name.strip()) for name in text.split(","))


def _numbers(text: str, form: str) -> list[int]:
    if text.count(",") != form.count(","):
        raise BadParameter(f"write it as {form}, not {quote(text)}")
    return [whole_number()(part) for part in text.split(",")]


# A flag whose value is a tuple is typed as Any, or typer would expect several arguments.
SeedName = Annotated[
    str | None, Argument(metavar="SEED", hidden=True, autocompletion=pattern_names)
]
SeedNames = Annotated[
    list[str] | None, Argument(metavar="SEED", hidden=True, autocompletion=pattern_names)
]
BoardSize = Annotated[Any, option("The board's side, or ROWSxCOLS.", "N", parse_size)]
View = Annotated[Any, option("Show only TOP,LEFT,ROWS,COLS.", "BOX", parse_box)]
Plane = Annotated[bool, switch("The open plane, with no edges.", "--plane")]
RuleName = Annotated[
    str | None, Option("--rule", metavar="RULE", help="Such as B36/S23 or HighLife.")
]
LiveMarks = Annotated[
    str | None, Option(metavar="CHARS", help="The marks of live cells in a grid.")
]
Pick = Annotated[Any, option("Of several seeds: the Nth, last or ends.", "N", parse_pick)]
Wrap = Annotated[
    list[bool] | None,  # a list, so that giving both --wrap and --no-wrap can be refused
    Option("--wrap/--no-wrap", show_default=False, help="A torus, or dead edges."),
]
Rounds = Annotated[
    int | None, option("Generations to play.", "N", whole_number(0), "-n", "--rounds")
]
Every = Annotated[int | None, option("The first generation, then each Kth.", "K", whole_number(1))]
Symmetry = Annotated[str | None, option("C2, C4, D2, D4 or D8.", "KIND", one_of(SYMMETRIES))]
Delay = Annotated[
    float | None,
    option("The time between frames.", "SECONDS", between(0, 86_400, "seconds")),
]
Columns = Annotated[
    Any, option("Of stats, such as generation,births,deaths.", "A,B", parse_columns)
]
Density = Annotated[
    float,
    Option(metavar="P", parser=between(0, 1, "a chance"), help="Each cell's chance of life."),
]


def from_flags(
    size: BoardSize, rule: RuleName, wrap: Wrap, plane: Plane, live: LiveMarks, pick: Pick = None
) -> Overrides:
    if len(set(wrap or [])) > 1:
        raise LifeError("--wrap does not go with --no-wrap; drop one")
    return checked_overrides(size, rule, wrap[0] if wrap else None, plane, live, pick)
