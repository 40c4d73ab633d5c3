"""The `life` command, and `python -m life`."""

import atexit
import gc
import os
import sys


def main() -> None:
    gc.set_threshold(1_000_000)  # immutable values form no cycles, so collect garbage rarely
    # Freeing one large block makes glibc reuse freed memory, instead of returning it at each step.
    bytes(2**24)
    sys.unraisablehook = _unless_out_of_memory
    try:
        from life.cli import launch  # inside the `try`, to catch Ctrl-C while typer loads

        atexit.register(gc.freeze)  # skip the last garbage collection, which scans every cache
        launch()
    except KeyboardInterrupt:
        sys.exit(130)
    except (MemoryError, SystemError):  # SystemError: too little memory to build a MemoryError
        os.write(2, b"life: out of memory; use a smaller board or seed\n")
        os._exit(2)  # an orderly exit needs memory too


def _unless_out_of_memory(unraisable: "sys.UnraisableHookArgs") -> None:
    """Report an error that Python cannot raise, except a lack of memory, which `main` reports."""
    if unraisable.exc_type not in (MemoryError, SystemError):
        sys.__unraisablehook__(unraisable)


if __name__ == "__main__":
    main()
