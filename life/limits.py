"""The limits, the same for reading and writing, so that all that is written can be read."""

from life.board import LifeError

MAX_BYTES = 64 * 2**20
MAX_CELLS = 5_000_000
MAX_SIZE = 10**15  # coordinates stay exact in jq's doubles
MAX_DIGITS = 100
MAX_GENERATION: int = 10**MAX_DIGITS - 1


def check_cells(count: int, mend: str) -> None:
    if count > MAX_CELLS:
        raise LifeError(f"the live cells are past the limit of {MAX_CELLS:,}; {mend}")


def check_bytes(count: int, mend: str) -> None:
    if count > MAX_BYTES:
        raise LifeError(f"the text is past the limit of {MAX_BYTES >> 20} MiB a frame; {mend}")


def check_size(size: int) -> None:
    if size > MAX_SIZE:
        raise LifeError(f"a side of {size:,} is past the limit of 10^15; use a smaller board")
