"""The `life` command. Each subcommand is the function of that name in the module of that name."""

import sys
from contextlib import redirect_stdout
from importlib import import_module
from io import StringIO
from textwrap import indent
from typing import Annotated

import typer

from life.cli.console import emit, note
from life.plumbing.errors import LifeError

COMMANDS = (
    "run", "watch", "draw", "info", "search", "back", "find", "verify", "place", "patterns", "soup"
)  # fmt: skip
EXAMPLES = """
life watch gosper-gun  # Conway's Game of Life
"""


def launch() -> None:
    try:
        with redirect_stdout(StringIO()) as from_typer:  # so that help goes through `emit` too
            try:
                _app()(prog_name="life", windows_expand_args=False)  # `--live *` is not a glob
            finally:
                emit(from_typer.getvalue())
    except LifeError as error:
        note(str(error))
        sys.exit(2)


def _app() -> typer.Typer:
    app = typer.Typer(
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        no_args_is_help=True,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(epilog=_epilog(EXAMPLES))(life)
    # Typer is slow to prepare a command, so only the one that the user named is registered.
    named = [name for name in sys.argv[1:2] if name in COMMANDS]
    for name in named or COMMANDS:
        module = import_module(f"life.cli.{name}")
        app.command(epilog=_epilog(module.EXAMPLES))(getattr(module, name))
    return app


def _epilog(examples: str) -> str:
    heading = "Examples:\n" if "\n" in examples.strip() else "Example:"  # a lone one is inline
    return "\b\n" + heading + indent(examples.strip(), "  ")  # \b stops typer rewrapping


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
    pass  # a docstring would be shown, and the help would no longer fit a screen
