"""The command line: arguments, streams, the clock and exit codes. A module for each command."""

import sys
from importlib import import_module
from typing import Annotated

import typer

from life.board import LifeError
from life.cli.output import emit, note

COMMANDS = ("run", "watch", "draw", "info", "verify", "patterns", "soup")
EXAMPLES = """
life run
life watch gosper-gun --size 60
life info acorn
"""


def launch() -> None:
    # Typer is slow to prepare a command, so when one is named the others are left out.
    names = [name for name in COMMANDS if [name] == sys.argv[1:2]] or COMMANDS
    app = typer.Typer(
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        no_args_is_help=True,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(epilog=_epilog(EXAMPLES))(life)
    for name in names:
        module = import_module(f"life.cli.{name}")
        app.command(epilog=_epilog(module.EXAMPLES))(getattr(module, name))
    try:
        app(prog_name="life")
    except LifeError as error:
        note(str(error))
        sys.exit(2)
    except MemoryError:
        note("out of memory; use a smaller board or seed")
        sys.exit(2)


def _epilog(examples: str) -> str:
    return "\b\nExamples:" + examples.replace("\n", "\n  ").rstrip()  # \b keeps the line breaks


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        emit(f"life {version('life')}\n")
        raise typer.Exit


def life(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Conway's Game of Life."""
