"""Limits on size. Reading and writing share them, so whatever is written can be read back."""

from life.plumbing.errors import LifeError

MAX_BYTES = 64 * 2**20
MAX_CELLS = 5_000_000
MAX_SIZE = 10**15  # coordinates stay exact in jq's doubles
MAX_DIGITS = 100
MAX_GENERATION: int = 10**MAX_DIGITS - 1


def check_population(count: int, hint: str = "use a smaller seed") -> None:
    if count > MAX_CELLS:
        raise LifeError(f"the live cells are past the limit of {MAX_CELLS:,}; {hint}")


def check_bytes(count: int, hint: str) -> None:
    if count > MAX_BYTES:
        raise LifeError(f"a frame is past the limit of {MAX_BYTES >> 20} MiB; {hint}")


def check_digits(*numbers: int) -> None:
    if max(map(abs, numbers)) > MAX_GENERATION:
        raise LifeError(f"a place or a generation is past the limit of {MAX_DIGITS} digits")


def check_size(side: int) -> None:
    if side > MAX_SIZE:
        raise LifeError(f"a side of {side:,} is past the limit of 10^15; use a smaller board")
