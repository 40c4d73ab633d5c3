"""The likely mistakes at a Python prompt either work, or raise an error that says what to do."""

import pickle

import numpy
import pytest
from more_itertools import take

import life
from life import Board, LifeError, Rule, Seed, advance, analyse, dumps, frames, load, parse, step
from tests.support import soup

BOARD, HIGHLIFE = soup(9), Rule({3, 6}, {2, 3})


def test_a_rule_may_be_given_as_a_string():
    assert step(BOARD, "B36/S23") == step(BOARD, rule="HighLife") == step(BOARD, HIGHLIFE)
    assert advance(BOARD, 5, "B36/S23") == advance(BOARD, 5, HIGHLIFE)
    assert load("glider", rule="B36/S23").rule == HIGHLIFE


def test_a_board_is_accepted_in_place_of_a_seed():
    assert analyse(BOARD) == analyse(Seed(BOARD))
    assert next(frames(BOARD)).cells == BOARD.cells


def test_numpys_integers_are_whole_numbers():
    two = numpy.int8(2)
    assert advance(BOARD, two) == advance(BOARD, 2)
    assert life.turn(BOARD, two) == life.turn(BOARD, 2)
    assert life.shift(Board(200, {(127, 0)}), two, two) == Board(200, {(129, 2)})
    assert life.overlay(Board(20), BOARD, at=(two, two)) == life.overlay(Board(20), BOARD, (2, 2))
    assert Rule(numpy.array([3, 6]), numpy.array([2, 3])) == HIGHLIFE
    assert load("glider", size=numpy.int8(127)) == load("glider", size=127)
    assert analyse(BOARD, numpy.int8(127)) == analyse(BOARD, 127)
    assert dumps(Seed(BOARD, generation=two), "jsonl").startswith('{"generation": 2,')
    assert [frame.generation for frame in take(2, frames(BOARD, every=two))] == [0, 2]


@pytest.mark.parametrize(
    ("slip", "wanted"),
    [
        (lambda: load(None), "a path or a pattern's name"),
        (lambda: life.overlay(BOARD, BOARD, at=1), r"`at=` is two whole numbers"),
        (lambda: life.overlay(BOARD, BOARD, at=(1, 2, 3)), r"`at=` is two whole numbers"),
        (lambda: Board(numpy.eye(3)), "argwhere"),
        (lambda: Board({(0, 1)}), r"Board\(3, "),
        (lambda: Seed(BOARD, rounds=-1), "from 0 up"),
        (lambda: Rule({3}, {2}, 1), "two sets of counts"),
        (lambda: life.Frame(BOARD), "a collection of"),
        (lambda: life.Frame(wrap=True), "no edges to wrap"),
        (lambda: life.Frame([(0, 4)], size=(5, 4)), "off a board"),
        (lambda: life.Frame(size=(5, 0)), "from 1 up"),
        (lambda: life.Frame(generation=-1), "from 0 up"),
        (lambda: life.Frame().after(-1), "from 0 up"),
        (lambda: life.Frame(size=(2, 3)).board, "a square"),
        (lambda: step({(0, 0)}), r"Board\(size, cells\)"),
        (lambda: step(BOARD, 23), "B3/S23"),
        (lambda: Rule("3", "23"), r"Rule\(\{3\}, \{2, 3\}\)"),
        (lambda: Seed("glider"), "a Board or a Frame"),
        (lambda: analyse("glider"), "or Frame"),
        (lambda: analyse(BOARD, 1e4), "whole number"),
        (lambda: frames(BOARD, every=0), "from 1 up"),
        (lambda: frames(BOARD, engine="gpu"), "one of set"),
        (lambda: parse(b"*"), "takes a str"),
        (lambda: parse("9o!", size=5), "`size=9`"),
        (lambda: parse("o!", size=5, plane=True), "does not go with"),
        (lambda: load("glider").board, r'load\("glider", size=15\)'),
        (lambda: dumps(BOARD, "csv"), "one of text"),
        (lambda: dumps(BOARD.cells), "a Board or a Frame"),
        (lambda: Seed(BOARD, bounded=False), r"take bounded.*Frame\(board.cells\)"),
        (lambda: Seed(BOARD, generation=-1), "from 0 up"),
    ],
)
def test_a_bad_argument_is_explained_without_naming_a_command_line_flag(slip, wanted):
    with pytest.raises(LifeError, match=wanted) as error:
        slip()
    assert "--" not in str(error.value)


def test_the_exported_functions_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(step)) is step
