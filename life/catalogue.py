"""The patterns that ship with the package."""

from importlib import import_module
from pathlib import Path

SUFFIXES = (".txt", ".rle", ".cells", ".lif", ".mc")


def catalogue() -> dict[str, Path]:
    """Each pattern's file, by name."""
    folder = Path(import_module("life_patterns").__path__[0])
    return {file.stem: file for file in sorted(folder.iterdir()) if file.suffix in SUFFIXES}


def description(file: Path) -> str:
    """The comment that says what a pattern is: its file's one sentence."""
    sentence = next(line for line in file.read_text("utf-8").splitlines() if line.endswith("."))
    return sentence.partition(" ")[2]
