"""`life patterns`: list the catalogue, or look for a word or an apgcode among all the names."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument

from life.cli.console import emit, note
from life.files import NamedObject, catalogue, named_objects, names, squeezed
from life.plumbing.errors import quote

EXAMPLES = """
life patterns oscillator
life patterns xs6_696
life watch "Kok's galaxy"
"""
KINDS = {
    "xs": "A still life of {} cells.",
    "xp": "An oscillator of period {}.",
    "xq": "A spaceship of period {}.",
}


def patterns(word: Annotated[str | None, Argument(metavar="WORD", hidden=True)] = None) -> None:
    """List the catalogue, or find a WORD or an apgcode among all the named patterns."""
    listed = {name: _comment(file) for name, file in catalogue().items()}
    if word is not None:
        listed = {
            name: text
            for name, text in sorted(_with_named_objects(listed).items())
            if squeezed(word) in squeezed(name)
            or _words(word) in _words(text)
            or name == names().get(word)
        }
        if not listed:
            note(f"no name, description or apgcode matches {quote(word)}")
            sys.exit(1)
    width = max(map(len, listed))
    emit("".join(f"{name:{width}}  {text}\n" for name, text in listed.items()))


def _comment(file: Path) -> str:
    sentence = next(line for line in file.read_text("utf-8").splitlines() if line.endswith("."))
    return sentence.partition(" ")[2]


def _with_named_objects(comments: dict[str, str]) -> dict[str, str]:
    return comments | {
        thing.name: (comments.get(thing.name) or _description(thing)) + _other_names(thing)
        for thing in named_objects()
    }


def _description(thing: NamedObject) -> str:
    prefix = thing.apgcode.partition("_")[0]
    kind = KINDS[prefix[:2]].format(prefix[2:])
    credit = ", ".join(filter(None, [thing.finder, thing.year]))
    return f"{kind} {credit}." if credit else kind


def _other_names(thing: NamedObject) -> str:
    return f" Also called {', '.join(thing.aliases.split())}." if thing.aliases else ""


def _words(text: str) -> str:
    return text.lower().replace("-", " ")
