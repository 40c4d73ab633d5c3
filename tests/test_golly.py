"""Golly, an independent program, continues our files as we do."""

import runpy
import subprocess

import pytest
from more_itertools import nth

from life import Graph, Rule, advance, dumps, frames, load, parse, parse_rule
from life.model.space import PLANE, Space
from life.plumbing.neighbourhoods import groups_by_letter
from tests.support import ROOT, need, seed_in, soup

LOPSIDED = Rule.from_function(lambda block: sum(map(sum, block)) + block[0][2] - block[1][0] == 3)


def golly(folder, text, generation, name="in.rle", **flags):
    """Golly's board at a generation. Only its macrocells say where the cells are."""
    need("bgolly")
    (folder / name).write_text(text)
    command = f"bgolly -a HashLife -m {generation} -i 1 -o out.mc {name}"
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True, timeout=60)
    return load(folder / "out.mc", **flags)


def soup_in(space, rule):
    live = filter(space.holds, soup(max(space.height, space.width) or 20).cells)
    return seed_in(space, live, rule, 40)


@pytest.mark.parametrize(
    "rule",
    [
        "B3/S23",
        "B36/S23",
        "B2/S",
        "B3678/S034678",
        "B2-a/S12",
        "B2/S013V",
        "B2/S34H",
        str(LOPSIDED),
    ],
    ids=lambda rule: rule[:13],
)
@pytest.mark.parametrize(("size", "n"), [((9, 9), 5), ((70, 70), 100), ((21, 48), 60)])
@pytest.mark.parametrize("edges", ["dead", "wrapped"])
def test_golly_agrees_on_soups_with_edges(tmp_path, edges, size, n, rule):
    seed = soup_in(Space(*size, edges), parse_rule(rule))
    theirs = golly(tmp_path, dumps(seed, "rle"), 40 + n)
    assert (theirs.space, theirs.rule, theirs.generation) == (seed.space, seed.rule, 40 + n)
    for engine in ["bitmap", "tiles"] + ["hashlife"] * (edges == "dead"):
        assert nth(frames(seed, every=n, engine=engine), 1).cells == set(theirs.frame.cells)


@pytest.mark.parametrize("rule", ["B3/S23", "B2-a/S12", str(LOPSIDED)], ids=lambda rule: rule[:9])
@pytest.mark.parametrize("engine", ["auto", "bitmap", "tiles", "hashlife"])
def test_golly_agrees_on_soups_on_the_plane(tmp_path, engine, rule):
    seed = soup_in(PLANE, parse_rule(rule))
    ours = nth(frames(seed, every=300, engine=engine), 1)
    assert golly(tmp_path, dumps(seed, "rle"), 340).frame == ours


@pytest.mark.parametrize("count", range(1, 8))
def test_golly_agrees_on_each_of_hensels_letters(tmp_path, count):
    for letter in groups_by_letter(count):
        seed = parse(dumps(soup(40, wrap=True)), rule=f"B{count}{letter}/S{8 - count}-{letter}")
        text = dumps(seed, "rle").replace(str(seed.rule), f"B{count}{letter}/S{8 - count}-{letter}")
        assert golly(tmp_path, text, 1).board == advance(seed.board, 1, seed.rule)


@pytest.mark.parametrize(
    "text",
    [
        "x = 3, y = 3, rule = B3/S23:P20,20\nbo$2bo$3o!\n",
        "x = 8, y = 5, rule = B3/S23:T11\nbo$2bo$3o!\n",
        "x = 0, y = 0, rule = B3/S23:P20,20\nbo$2bo$3o!\n",
        "x = 3, y = 3, rule = B3/S23:T13,6\nbo$2bo$3o!\n",
        "#CXRLE Pos=-7,3\nx = 3, y = 3, rule = B3/S23:T15,15\nbo$2bo$3o!\n",
        "#CXRLE Pos=-7,1\nx = 3, y = 3, rule = B3/S23:P72,48\nbo$2bo$3o!\n",
    ],
)
def test_cells_are_placed_where_golly_places_them(tmp_path, text):
    assert set(golly(tmp_path, text, 30).frame.cells) == nth(frames(parse(text)), 30).cells


@pytest.mark.parametrize("space", [Space(9, 9, "dead"), Space(21, 48, "wrapped"), PLANE])
def test_our_macrocell_opens_in_the_same_space_place_and_generation(tmp_path, space):
    seed = soup_in(space, parse_rule("B36/S23"))
    assert golly(tmp_path, dumps(seed, "mc"), 70, "in.mc").frame == seed.after(30)


@pytest.mark.parametrize("seed", range(5))
def test_the_klein_bottle_example_plays_as_gollys_does(tmp_path, seed):
    need("bgolly")
    neighbours = runpy.run_path(ROOT / "examples/klein.py")["neighbours"]
    board = soup(8, wrap=True, seed=seed)
    (tmp_path / "in.rle").write_text(dumps(board, "rle").replace(":T8,8", ":K8*,8"))
    command = "bgolly -a HashLife -m 6 -i 1 -o out.mc in.rle"
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True, timeout=60)
    theirs = parse((tmp_path / "out.mc").read_text().replace(":K8*,8", ":T8,8")).cells
    assert theirs == advance(Graph(board.cells, neighbours), 6).cells != advance(board, 6).cells
