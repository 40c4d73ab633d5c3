"""A kit for property-testing rules, and for finding the bug in another Life."""

try:
    import hypothesis  # noqa: F401
except ImportError:
    raise ImportError(
        "life.testing needs hypothesis; in life's folder: pip install '.[testing]'"
    ) from None

from life.arguments import checked
from life.testing import checks, laws, strategies
from life.testing.strategies import boards, cells, patterns, rules

still_lifes = checked(strategies.still_lifes, __name__)
oscillators = checked(strategies.oscillators, __name__)
check_step = checked(checks.check_step, __name__)
check_grid = checked(checks.check_grid, __name__)
check_plane = checked(checks.check_plane, __name__)
check_run = checked(checks.check_run, __name__)
check_empty = checked(laws.check_empty, __name__)
check_independence = checked(laws.check_independence, __name__)
check_speed_limit = checked(laws.check_speed_limit, __name__)
check_symmetry = checked(laws.check_symmetry, __name__)
check_translation = checked(laws.check_translation, __name__)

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
    "oscillators",
    "patterns",
    "rules",
    "still_lifes",
]
