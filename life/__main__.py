"""The `life` command, and `python -m life`."""

import gc
import sys


def main() -> None:
    gc.set_threshold(1_000_000)  # immutable values form no cycles: frequent searches are wasted
    try:
        from life.cli import launch  # here, so that Ctrl-C is quiet while typer loads too

        gc.freeze()  # so that the search for cycles at exit skips all that was imported
        launch()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
