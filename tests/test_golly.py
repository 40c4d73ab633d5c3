"""Golly, an independent program, continues our files as we do."""

import subprocess

import pytest

from life import advance, load, parse, parse_rule
from life.engines import ENGINES
from life.engines.cycles import leap
from life.engines.world import Frame
from life.formats import rle
from tests.support import need, soup


def golly(folder, text, generation):
    """Golly's board at a generation. Only its macrocells say where the cells are."""
    need("bgolly")
    (folder / "in.rle").write_text(text)
    command = f"bgolly -a HashLife -m {generation} -i 1 -o out.mc in.rle"
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True, timeout=60)
    return load(folder / "out.mc")


@pytest.mark.parametrize("rule", ["B3/S23", "B36/S23", "B2/S", "B3678/S034678"])
@pytest.mark.parametrize(("size", "n"), [(9, 5), (70, 100)])
@pytest.mark.parametrize(
    ("engine", "wrap"), [("bitmap", True), ("bitmap", False), ("hashlife", False)]
)
def test_soups(tmp_path, engine, wrap, size, n, rule):
    rule = parse_rule(rule)
    world = ENGINES[engine].of(soup(size, wrap, seed=size), rule)
    theirs = golly(tmp_path, rle.write(Frame(40, world), bounded=True), 40 + n)
    assert (theirs.board, theirs.rule, theirs.generation) == (leap(world, n).board(), rule, 40 + n)


@pytest.mark.parametrize(
    "text",
    [
        "x = 3, y = 3, rule = B3/S23:P20,20\nbo$2bo$3o!\n",
        "x = 8, y = 5, rule = B3/S23:T11\nbo$2bo$3o!\n",
        "x = 0, y = 0, rule = B3/S23:P20,20\nbo$2bo$3o!\n",
        "#CXRLE Pos=-7,3\nx = 3, y = 3, rule = B3/S23:T15,15\nbo$2bo$3o!\n",
    ],
)
def test_cells_are_placed_where_golly_places_them(tmp_path, text):
    assert golly(tmp_path, text, 30).board == advance(parse(text).board, 30)
