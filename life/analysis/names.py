"""An object's apgcode, and its name if the catalogue has it."""

from functools import lru_cache
from itertools import product, starmap

from life.analysis.objects import Object
from life.base.neighbourhoods import is_isotropic, neighbourhoods
from life.formats.apgcode import encode
from life.model.box import Box
from life.model.shapes import Shape, oriented
from life.rules import Rule

MOST_AREA = 2_000_000  # cells in the boxes of all an object's phases

# The tests hold this table to the catalogue's files.
NAMES = {
    "xs6_25a4": "barge",
    "xp2_318c": "beacon",
    "xs6_696": "beehive",
    "xp2_7": "blinker",
    "xs4_33": "block",
    "xs5_253": "boat",
    "xs6_39c": "carrier",
    "xp2_2a54": "clock",
    "xq10_o5995ozes88sezw33": "copperhead",
    "xs7_178c": "eater",
    "xq4_153": "glider",
    "xq4_27deee6": "hwss",
    "xs7_2596": "loaf",
    "xs8_25ak8": "long-barge",
    "xs7_25ac": "long-boat",
    "xs8_35ac": "long-ship",
    "xq4_6frc": "lwss",
    "xs8_69ic": "mango",
    "xq4_27dee6": "mwss",
    "xp15_4r4z4r4": "pentadecathlon",
    "xs8_6996": "pond",
    "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401": "pulsar",
    "xs12_g8o653z11": "ship-tie",
    "xs6_356": "ship",
    "xs6_bd": "snake",
    "xp2_7e": "toad",
    "xs4_252": "tub",
}


def apgcode(thing: Object, rule: Rule) -> str:
    """The code of the phase and orientation that has the shortest, and then the first in order.

    An object that is too large has only its kind, as in Catagolue: `ov_p30`.
    """
    if thing.period == 1 and not any(thing.displacement):
        kind = f"s{len(thing.phases[0].shape)}"
    else:
        kind = f"{'q' if any(thing.displacement) else 'p'}{thing.period}"
    body = _least_code(frozenset(phase.shape for phase in thing.phases), rule)
    return f"x{kind}_{body}" if body else f"ov_{kind}"


@lru_cache(maxsize=1024)
def _least_code(shapes: frozenset[Shape], rule: Rule) -> str | None:
    if sum(box.height * box.width for box in map(Box.around, shapes)) > MOST_AREA:
        return None
    # Under a rule that tells directions apart, a turned object is another object.
    born, survive = (neighbourhoods(each, rule.weights) for each in (rule.birth, rule.survival))
    if is_isotropic(born) and is_isotropic(survive):
        shapes = frozenset(starmap(oriented, product(shapes, range(4), (False, True))))
    return min(map(encode, shapes), key=lambda code: (len(code), code))
