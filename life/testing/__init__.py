"""A kit for property-testing rules, and for finding bugs in other Life programs."""

try:
    import hypothesis  # noqa: F401
except ImportError:
    raise ImportError(
        "life.testing needs hypothesis; in life's folder: pip install '.[testing]'"
    ) from None

from life.testing.laws import (
    check_empty,
    check_independence,
    check_speed_limit,
    check_symmetry,
    check_translation,
)
from life.testing.programs import check_grid, check_plane, check_run, check_step
from life.testing.strategies import (
    boards,
    cells,
    oblongs,
    oscillators,
    patterns,
    planes,
    rules,
    spaceships,
    still_lifes,
)

__all__ = [
    "boards",
    "cells",
    "check_empty",
    "check_grid",
    "check_independence",
    "check_plane",
    "check_run",
    "check_speed_limit",
    "check_step",
    "check_symmetry",
    "check_translation",
    "oblongs",
    "oscillators",
    "patterns",
    "planes",
    "rules",
    "spaceships",
    "still_lifes",
]
