"""A frame's cells combine and compare with every other kind of set, as a frozenset does."""

import operator

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyrsistent import pset

from life import CONWAY, Board
from life.engines.choice import ENGINES
from life.engines.packed.tilemap import Tiles
from life.model.space import PLANE

OPERATORS = [operator.or_, operator.and_, operator.sub, operator.xor]
COMPARISONS = [operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge]
METHODS = ["union", "intersection", "difference", "symmetric_difference"]
QUESTIONS = ["issubset", "issuperset", "isdisjoint"]

sets = st.frozensets(st.tuples(st.integers(0, 1), st.integers(0, 2)))
engines = st.sampled_from(list(ENGINES.values()))
KINDS = {
    "set": set,
    "frozenset": frozenset,
    "PSet": pset,
    "board": lambda live: Board(3, live).cells,
    "frame": lambda live: ENGINES["tiles"].of(Tiles.of(live), PLANE, CONWAY),
}


@pytest.mark.parametrize("kind", KINDS)
@given(engines, sets, sets)
def test_every_operator_and_method_agrees_with_frozenset_on_both_sides(kind, engine, a, b):
    ours, theirs = engine.of(Tiles.of(a), PLANE, CONWAY), KINDS[kind](b)
    for combine in OPERATORS:
        assert frozenset(combine(ours, theirs)) == combine(a, b)
        assert frozenset(combine(theirs, ours)) == combine(b, a)
    for compare in COMPARISONS:
        assert (compare(ours, theirs), compare(theirs, ours)) == (compare(a, b), compare(b, a))
    for name in METHODS + QUESTIONS:
        assert getattr(ours, name)(theirs) == getattr(a, name)(b)
        assert getattr(theirs, name)(ours) == getattr(b, name)(a)


@given(engines, sets)
def test_the_cells_hash_as_a_frozenset_does(engine, live):
    assert hash(engine.of(Tiles.of(live), PLANE, CONWAY)) == hash(live)
