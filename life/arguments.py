"""Forgiving the likely slips in a call, or saying what was wanted."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import Any, ParamSpec, TypeVar

from life.board import Board
from life.formats.golly.rulestring import as_rule
from life.model.seed import Seed
from life.values.errors import LifeError

P = ParamSpec("P")
R = TypeVar("R")


def as_board(value: Any) -> Board:
    if isinstance(value, Seed):
        raise LifeError("a Board is wanted here, not a Seed; pass seed.board, and seed.rule")
    if not (hasattr(value, "size") and hasattr(value, "cells")):
        raise LifeError(
            f"a Board is wanted here, not a {type(value).__name__}; use Board(size, cells)"
        )
    board: Board = value
    return board


def as_seed(value: Any) -> Seed:
    """A seed, or a board as a seed under Conway's rule."""
    if not isinstance(value, Seed | Board):
        raise LifeError(f"a Seed or a Board is wanted here, not a {type(value).__name__}; see load")
    return value if isinstance(value, Seed) else Seed(value)


CHECKS: dict[str, Callable[[Any], Any]] = {"board": as_board, "other": as_board, "rule": as_rule}


def checked(function: Callable[P, R], module: str) -> Callable[P, R]:
    """A function as `module` exports it: with its boards and its rule checked on the way in."""
    names = list(signature(function).parameters)

    def check(name: str, value: Any) -> Any:
        return CHECKS[name](value) if name in CHECKS else value

    @wraps(function)
    def exported(*args: Any, **keywords: Any) -> R:
        __tracebackhide__ = True
        call: Callable[..., R] = function
        given = [*map(check, names, args), *args[len(names) :]]
        return call(*given, **{name: check(name, value) for name, value in keywords.items()})

    exported.__module__ = module  # where pickle will find it
    return exported
