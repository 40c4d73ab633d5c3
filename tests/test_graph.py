"""The definition plays any cells whose neighbours are given by a function."""

import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError
from itertools import product

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st
from more_itertools import nth, take
from pyrsistent import PSet

import life
from life import Board, Graph, LifeError, Rule, advance, generations, population, step, testing
from life.testing import boards, rules
from tests.support import ROOT, cells, stepped

GLIDER = cells(".* ..* ***")


def ring(cell):
    return [(cell - 1) % 11, (cell + 1) % 11]


def cube(cell):
    return (near for near in product(*((n - 1, n, n + 1) for n in cell)) if near != cell)


@given(boards(), rules())
def test_a_board_steps_as_the_graph_of_its_neighbours(board, rule):
    graph = Graph(board.cells, board.neighbours)
    assert step(graph, rule) == Graph(step(board, rule).cells, board.neighbours)
    assert life.survivors(graph, rule) == life.survivors(board, rule)
    assert life.births(graph, str(rule)) == life.births(board, rule)


@pytest.mark.parametrize(("extra", "published"), [((0,), 112), ((0, 0), 848)])
def test_a_glider_in_more_dimensions_gives_the_answers_of_advent_of_code_2020(extra, published):
    assert population(Graph({cell + extra for cell in GLIDER}, cube), 6) == published


@given(boards(max_size=6), st.frozensets(st.integers(1, 6)), st.frozensets(st.integers(0, 6)))
def test_six_neighbours_play_as_a_hexagonal_rule_does(board, birth, survival):
    def hexagon(cell):
        moves = (-1, -1), (-1, 0), (0, -1), (0, 1), (1, 0), (1, 1)
        return [(cell[0] + down, cell[1] + right) for down, right in moves]

    rule = Rule(birth, survival)
    on_the_plane = advance(life.Frame(board.cells), 3, f"{rule}H")
    assert advance(Graph(board.cells, hexagon), 3, rule).cells == on_the_plane.cells


@given(st.frozensets(st.integers(0, 10)), rules(), st.integers(0, 100))
def test_advance_is_repeated_step(live, rule, n):
    graph = Graph(live, ring)
    assert advance(graph, n, rule) == nth(generations(graph, rule), n) == stepped(graph, n, rule)


def test_advance_skips_the_cycles_of_a_graph():
    torus = Board(6, GLIDER, wrap=True)
    far = 10**18 + 7
    assert advance(Graph(GLIDER, torus.neighbours), far).cells == advance(torus, far).cells


def test_a_graph_is_a_frozen_value_with_a_persistent_set():
    graph = Graph(iter([2, 1, 2]), ring)
    assert isinstance(graph.cells, PSet)
    assert (graph.cells, graph.population) == ({1, 2}, 2)
    assert {graph} == {Graph((1, 2), ring), pickle.loads(pickle.dumps(graph))}
    assert graph != Graph({1, 2}, cube)
    assert graph.cells | (3, 4) == {1, 2, 3, 4}
    with pytest.raises(FrozenInstanceError):
        graph.cells = set()


def test_a_graphs_cells_need_not_be_sortable():
    edges = {"hub": [None, 1j], None: ["hub"], 1j: ["hub"]}
    after = step(Graph({"hub"}, edges.get), "B1/S0")
    assert repr(after).startswith("Graph(cells={'hub', 1j, None}, neighbours=")


@pytest.mark.parametrize("rule", ["B2/S34H", "B2/S013V", "B2-a/S12"])
@pytest.mark.parametrize(
    "play",
    [
        step,
        life.births,
        life.survivors,
        lambda graph, rule: take(2, generations(graph, rule)),
        lambda graph, rule: population(graph, 1, rule),
    ],
)
def test_a_graph_refuses_a_rule_that_depends_on_directions(play, rule):
    with pytest.raises(LifeError, match="depends on directions"):
        play(Graph(GLIDER, cube), rule)


@pytest.mark.parametrize(
    "use",
    [
        *(life.analyse, life.dumps, life.frames, life.mirror, life.predecessors, life.turn),
        *(life.objects, life.Seed, testing.cells, testing.check_empty, testing.check_speed_limit),
        *(testing.check_symmetry, testing.check_translation, numpy.array),
        lambda graph: life.shift(graph, 1, 1),
        lambda graph: life.overlay(graph, Board(3)),
        lambda graph: life.overlay(Board(3), graph),
        lambda graph: testing.check_independence(Board(3), graph),
    ],
)
def test_whatever_needs_rows_and_columns_refuses_a_graph(use):
    with pytest.raises(LifeError, match="a graph has no rows and columns"):
        use(Graph(GLIDER, cube))


@pytest.mark.parametrize(
    ("slip", "wanted"),
    [
        (lambda: Graph([[0, 1]], cube), "unhashable"),
        (lambda: Graph(3, ring), "a collection"),
        (lambda: Graph({1}, {1: [2]}), "a function from a cell"),
        (lambda: advance(Graph({1}, ring), -1), "from 0 up"),
        (lambda: Board(11, Graph({1}, ring).cells), "two whole numbers"),
    ],
)
def test_a_bad_argument_for_a_graph_is_explained(slip, wanted):
    with pytest.raises(LifeError, match=wanted):
        slip()


TYPED = """
from typing import assert_type
from life import *

def ring(cell: int) -> list[int]:
    return [cell - 1, cell + 1]

graph = Graph({1}, ring)
assert_type(step(graph), Graph[int])
assert_type(advance(graph, 2, "B1/S"), Graph[int])
assert_type(next(generations(graph)), Graph[int])
assert_type(set(births(graph) | survivors(graph)), set[int])
assert_type(step(Board(3)), Board)
assert_type(set(births(Board(3))), set[Cell])
assert_type(step(load("glider")), Frame)
Graph({"a"}, ring)  # type: ignore
turn(graph)  # type: ignore
"""


def test_strict_typing_carries_the_kind_of_cell():
    pytest.importorskip("mypy")
    command = [sys.executable, "-m", "mypy", "--config-file=", "--strict", "-c", TYPED]
    done = subprocess.run([*command, "--follow-imports=silent"], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stdout.decode()
