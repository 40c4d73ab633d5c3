"""Rules as people write them."""

import re

from life.board import LifeError
from life.formats.lexing import comment, located, quote
from life.formats.seed import Given
from life.rules import CONWAY, Rule

SPELLINGS = (
    r"b(?P<birth>[0-8]*+)(?:[/_]?s(?P<survival>[0-8]*+)|/?)",
    r"s(?P<survival>[0-8]*+)[/_]?b(?P<birth>[0-8]*+)",
    r"(?P<survival>[0-8]*+)/(?P<birth>[0-8]*+)",
)
FAMILIES = {
    r"b?[0-8]*+/s?[0-8]*+/[cg]?[0-9]+": "a Generations rule",
    r"[bs0-8/]+h": "a hexagonal rule",
    r"[bs0-8/]+v": "a von Neumann rule",
    r"b[0-8]++[-aceijknqrtwyz][-\w/]*|b[0-8]*+[/_]s[0-8]++[-aceijknqrtwyz][-\w]*": "a Hensel rule",
}


def parse_rule(text: str) -> Rule:
    """The rule that a text names.

    >>> parse_rule("b3s23") == parse_rule("23/3") == parse_rule("Life") == CONWAY
    True
    """
    name = "".join(text.lower().split())
    if name in ("life", "lifehistory", "conway"):
        return CONWAY
    for spelling in SPELLINGS:
        if match := re.fullmatch(spelling, name):
            return Rule(**{key: set(map(int, ns)) for key, ns in match.groupdict("").items()})
    family = next((f for form, f in FAMILIES.items() if re.fullmatch(form, name)), "no B/S rule")
    raise LifeError(
        f"{quote(text)} is {family}; use two states and counts of 0 to 8 neighbours, as in B3/S23"
    )


def read_rule(line: int, text: str, given: Given) -> Rule:
    """A file's rule, which need not be playable if another is given."""
    with located(line):
        return given.rule or parse_rule(text)


def commented_rule(text: str) -> tuple[int, str]:
    """The line and text of a rule in a comment. `#R` before two numbers is a position instead."""
    line, rule = comment(text, r"(?:r|R(?!\s++-?[0-9]++\s++-?[0-9]))[^\S\n](.*)")
    return line, rule or "Life"
