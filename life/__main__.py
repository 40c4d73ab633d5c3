"""The `life` command, and `python -m life`."""

import atexit
import gc
import os
import sys


def main() -> None:
    gc.set_threshold(1_000_000)  # immutable values form no cycles: frequent searches are wasted
    # After it has freed a block this large, glibc keeps what each step frees for the next step.
    bytes(2**22)
    sys.unraisablehook = _unless_out_of_memory
    try:
        from life.cli import launch  # here, so that Ctrl-C is quiet while typer loads too

        atexit.register(gc.freeze)  # or Python would search every cache for cycles as it exits
        launch()
    except KeyboardInterrupt:
        sys.exit(130)
    except (MemoryError, SystemError):  # Python raises the second if it cannot even make the first
        os.write(2, b"life: out of memory; use a smaller board or seed\n")
        os._exit(2)  # an orderly exit needs memory too


def _unless_out_of_memory(unraisable: "sys.UnraisableHookArgs") -> None:
    """Report an error in a generator's clean-up, unless it is the lack of memory that we report."""
    if unraisable.exc_type not in (MemoryError, SystemError):
        sys.__unraisablehook__(unraisable)


if __name__ == "__main__":
    main()
