"""Parsing a rule from any of the notations and names that people use."""

import re
from base64 import b64decode

from more_itertools import flatten

from life.plumbing.errors import LifeError, quote
from life.plumbing.neighbourhoods import (
    ALL_ONES,
    EXACT,
    HEXAGONAL,
    VON_NEUMANN,
    ThreeByThree,
    groups_by_letter,
)
from life.rules import Rule

NAMES = {
    "life": "B3/S23",
    "conway": "B3/S23",
    "conwayslife": "B3/S23",
    "2x2": "B36/S125",
    "34life": "B34/S34",
    "amoeba": "B357/S1358",
    "anneal": "B4678/S35678",
    "coagulations": "B378/S235678",
    "coral": "B3/S45678",
    "daynight": "B3678/S34678",
    "dayandnight": "B3678/S34678",
    "diamoeba": "B35678/S5678",
    "drylife": "B37/S23",
    "eightlife": "B3/S238",
    "gnarl": "B1/S1",
    "highlife": "B36/S23",
    "justfriends": "B2-a/S12",
    "lifewithoutdeath": "B3/S012345678",
    "livefreeordie": "B2/S0",
    "longlife": "B345/S5",
    "maze": "B3/S12345",
    "mazectric": "B3/S1234",
    "morley": "B368/S245",
    "move": "B368/S245",
    "pedestrianlife": "B38/S23",
    "replicator": "B1357/S1357",
    "seeds": "B2/S",
    "serviettes": "B234/S",
    "tlife": "B3/S2-i34q",
}
PART = r"(?:[0-8]-?[aceijknqrtwyz]*+)*+"  # counts, each perhaps with Hensel's letters
BIRTH, SURVIVAL = f"(?P<birth>{PART})", f"(?P<survival>{PART})"
SPELLINGS = [
    rf"b{BIRTH}(?:(?:[/_]?s|[/_]){SURVIVAL})?",
    rf"s{SURVIVAL}(?:[/_]?b|[/_]){BIRTH}",
    rf"{BIRTH}[/_]s{SURVIVAL}",
    rf"{SURVIVAL}[/_]b?{BIRTH}",
]
# In Golly, these suffixes add coloured states to a rule, but do not change which cells live.
HISTORY = re.compile(r"(?i)(?<=.)[- ]?(?:history|super)\s*+$")
SUFFIXES = {"": ALL_ONES, "v": VON_NEUMANN, "h": HEXAGONAL}
MAP = re.compile(r"(?i:map)([A-Za-z0-9+/]{6}|[A-Za-z0-9+/]{22}|[A-Za-z0-9+/]{86})(?:==)?")
MAP_CELLS = {  # for each length of MAP, which cells of the 3x3 block index its table
    86: (0, 1, 2, 3, 4, 5, 6, 7, 8),
    22: (7, 8, 3, 4, 5, 0, 1),  # hexagonal, whose rows Golly takes from the bottom up
    6: (1, 3, 4, 5, 7),
}
OTHER_FAMILIES = {
    rf"(?:[bs]?{PART}[/_][bs]?{PART}|map.{{6,}})[/_][cg]?[0-9]+[vh]?|g[0-9]+b{PART}s{PART}": (
        "a Generations rule, with more than two states"
    ),
    r"r[0-9]+,c[0-9]+,.*|[0-9]+(?:,[0-9]+){4}": "a Larger than Life rule, which looks further",
    r"(?:w|rule)[0-9]+": "one of Wolfram's one-dimensional rules",
}


def parse_rule(text: str) -> Rule:
    """Parse a rule from its name or from any supported notation.

    >>> parse_rule("b36s23") == parse_rule("23/36") == parse_rule("HighLife")
    True
    """
    if not isinstance(text, str):
        raise LifeError(f"a rule is a Rule, or a text such as 'B3/S23', not {text!r}")
    squeezed = HISTORY.sub("", "".join(text.split()))
    if table := MAP.fullmatch(squeezed):
        return _mapped(table[1])
    # Punctuation is ignored only inside a name, since LifeViewer's `Conway--` is another rule.
    name = NAMES.get(re.sub(r"(?<=\w)[-_&']+(?=\w)", "", squeezed.lower()), squeezed).lower()
    for spelling in SPELLINGS:
        if parts := re.fullmatch(f"{spelling}(?P<suffix>[vh]?)", name):
            return _counted(text, **parts.groupdict(""))
    if re.search(r":[ptkcs][0-9]", name):
        raise LifeError(f"{quote(text)} ends in a bound; here, give the size and the edges apart")
    raise LifeError(
        f"{quote(text)} is {_family(name) or 'not a known rule'}; "
        "use a two-state rule on the 3x3 neighbourhood, such as B3/S23"
    )


def as_rule(rule: Rule | str) -> Rule:
    return rule if isinstance(rule, Rule) else parse_rule(rule)


def _family(name: str) -> str | None:
    fitting = (family for form, family in OTHER_FAMILIES.items() if re.fullmatch(form, name))
    return next(fitting, None)


def _counted(text: str, birth: str, survival: str, suffix: str) -> Rule:
    weights = SUFFIXES[suffix]
    if not re.search(r"\D", birth + survival):
        if max(map(int, birth + survival), default=0) > sum(weights):
            raise LifeError(f"{quote(text)} counts past the {sum(weights)} neighbours that it has")
        return Rule(set(map(int, birth)), set(map(int, survival)), weights)
    if suffix:
        raise LifeError(f"{quote(text)} has Hensel's letters, which are for all eight neighbours")
    return Rule(_lettered(text, birth), _lettered(text, survival), EXACT)


def _lettered(text: str, part: str) -> set[int]:
    """List the neighbourhoods that Hensel's notation names, in a text such as `2-a3ce`."""
    chosen = set[int]()
    for count, minus, letters in re.findall(r"([0-8])(-?)([a-z]*)", part):
        groups = groups_by_letter(int(count))
        if unknown := set(letters) - groups.keys():
            raise LifeError(f"{quote(text)} is not a rule: Hensel has no {count}{min(unknown)}")
        wanted = groups.keys() - set(letters) if minus or not letters else set(letters)
        chosen.update(*(groups[letter] for letter in wanted))
    return chosen


def _mapped(base64: str) -> Rule:
    """Decode Golly's MAP notation: a table in base 64, with a bit for each neighbourhood."""
    table = "".join(f"{byte:08b}" for byte in b64decode(base64 + "=="))

    def lives(block: ThreeByThree) -> bool:
        cells = list(flatten(block))
        digits = "".join("1" if cells[n] else "0" for n in MAP_CELLS[len(base64)])
        return table[int(digits, 2)] == "1"

    return Rule.from_function(lives)


def looks_like_rule(text: str) -> bool:
    """Whether a text is meant as a rule, even one that is mistyped or of another family."""
    name = HISTORY.sub("", "".join(text.partition(":")[0].split()))
    return bool(
        MAP.fullmatch(name)
        or re.sub(r"[-_&']", "", name.lower()) in NAMES
        or (any(re.fullmatch(f"{form}[vh]?", name.lower()) for form in SPELLINGS) and len(name) > 1)
        or _family(name.lower())
        or re.match(r"(?i)b[0-9]*+/s", name)  # such as B9/S23
    )
