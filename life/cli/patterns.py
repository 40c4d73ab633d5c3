"""`life patterns`: list the catalogue."""

from life.cli.console import emit
from life.files import catalogue, description

EXAMPLES = """
life patterns | grep oscillator
life run pulsar -n 3
"""


def patterns() -> None:
    """List the patterns that can be given by name as a SEED."""
    emit("".join(f"{name:15} {description(file)}\n" for name, file in catalogue().items()))
