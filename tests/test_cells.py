import copy
import operator
import pickle
import subprocess
import sys
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyrsistent import pset

from life import Board
from life.cells import Cells
from tests.support import soup

OPERATORS = [operator.or_, operator.and_, operator.sub, operator.xor]
sets = st.frozensets(st.tuples(st.integers(0, 3), st.integers(0, 3)))


@pytest.mark.parametrize("kind", [set, frozenset, pset, Cells])
@given(sets, sets)
def test_operators_take_any_kind_of_set_on_either_side(kind, a, b):
    in_place = [operator.ior, operator.iand, operator.isub, operator.ixor]
    for combine in OPERATORS + in_place:
        for result in combine(Cells(a), kind(b)), combine(kind(a), Cells(b)):
            assert isinstance(result, Cells)
            assert result == combine(a, b)
    for name, other in product(["lt", "le", "eq", "ne", "ge", "gt"], [a, b, a | b, a & b]):
        compare = getattr(operator, name)
        assert compare(Cells(a), kind(other)) is compare(a, other)
        assert compare(kind(a), Cells(other)) is compare(a, other)


@given(sets, sets, st.sampled_from([set, pset, list, iter]))
def test_each_method_takes_any_iterable_as_a_frozensets_does(a, b, kind):
    names = "union intersection difference symmetric_difference issubset issuperset isdisjoint"
    for name, other in product(names.split(), [b, a | b, a & b]):
        assert getattr(Cells(a), name)(kind(other)) == getattr(a, name)(other)


@given(sets)
def test_cells_equal_other_sets_and_hash_as_a_frozenset(members):
    assert Cells(members) == members == pset(members)
    assert hash(Cells(members)) == hash(members)


@given(sets)
def test_changes_leave_the_original_set_alone(members):
    cells = Cells(members)
    assert cells.add((9, 9)).update([(8, 8)]) == members | {(8, 8), (9, 9)}
    assert cells.add((9, 9)).remove((9, 9)) == cells.discard((9, 9)) == cells == members
    with pytest.raises(KeyError):
        cells.remove((9, 9))


class Counted(tuple):
    """A cell that counts how often it is compared."""

    comparisons = 0
    __hash__ = tuple.__hash__

    def __eq__(self, other):
        Counted.comparisons += 1
        return tuple(self) == tuple(other)


@pytest.mark.parametrize("combine", OPERATORS)
def test_lookups_take_constant_time_after_operators_and_copies(combine):
    a, b = soup(60).cells, soup(60, seed=1).cells
    changed = a.add((99, 99)).remove((99, 99)).discard((0, 0)).update([(1, 1)])
    copies = copy.copy(a), copy.deepcopy(a), pickle.loads(pickle.dumps(Board(60, a))).cells
    for result in combine(changed, b), combine(set(b), changed | a), *copies:
        assert isinstance(result, Cells)
        Counted.comparisons = 0
        assert all(Counted(cell) in result for cell in result)
        assert len(result) <= Counted.comparisons < 3 * len(result)


@pytest.mark.parametrize("combine", [*OPERATORS, Cells.update, Cells.union])
def test_one_cell_is_not_a_collection_of_cells(combine):
    with pytest.raises(TypeError, match="collection of"):
        combine(Cells([(2, 2)]), (0, 1))


def test_an_operator_takes_any_iterable_of_cells():
    assert Cells([(2, 2)]) | [(0, 1)] | iter([(1, 1)]) | ((3, 3),) == {
        (0, 1),
        (1, 1),
        (2, 2),
        (3, 3),
    }


def test_pytest_shows_how_two_sets_of_cells_differ(tmp_path):
    (tmp_path / "test_it.py").write_text(
        "from life import Board\n"
        "def test_it(): assert Board(3, {(0, 1), (2, 2)}).cells == {(2, 2), (1, 0)}\n"
    )
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "test_it.py"]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "assert {(0, 1), (2, 2)} == {(1, 0), (2, 2)}" in printed
    assert "details failed" not in printed
    if pytest.version_tuple >= (9, 2):  # earlier ones list the extra items only of built-in sets
        assert "Extra items in the left set:\nE     (0, 1)" in printed


def test_a_board_does_not_copy_cells_that_are_already_persistent():
    cells = soup(9).cells
    assert Board(20, cells).cells is cells
