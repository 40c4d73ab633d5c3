"""The `life` command, and `python -m life`."""

import sys


def main() -> None:
    try:
        from life.cli import launch  # here, so that Ctrl-C is quiet while typer loads too

        launch()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
