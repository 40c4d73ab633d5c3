"""Prove what a property test could only sample: a claim about all 2**49 patterns in a box."""

from itertools import product

from life import periodic


def speeders(rule):
    """The ships in 7 by 7, up to period 3, whose vertical plus horizontal speed is over c/2."""
    for period in (1, 2, 3):
        # Both rules are the same when turned or mirrored, so one eighth of the directions will do.
        for down, right in product(range(period + 1), repeat=2):
            if down <= right and 2 * (down + right) > period:
                yield from periodic(7, period, move=(down, right), rule=rule)


for rule in ("B3/S23", "B2/S"):
    ship = next(speeders(rule), None)  # the stream ends only when the solver has a proof
    print(f"{rule}: " + ("none is faster than c/2" if ship is None else f"this one is\n{ship}"))
