"""Guns and puffers. The patterns' cells and periods are those in the Life Lexicon."""

import pytest

from life import Frame, analyse, load, mirror, overlay, parse

GLIDER, BLOCK = "xq4_153", "xs4_33"
B_52 = (
    "b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$3bo23b2o7b2o$"
    "o2bo17b2o5bo$b2o18bo$21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$bo2bo17b2o4b2o5b2obo$"
    "5bo12bo3bo15bo$2bobo12bobo18bo$18bo16bo2bo$36b2o!"
)
SPACE_RAKE = (
    "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$"
    "11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!"
)
TEN_CELLS = "6bo$4bob2o$4bobo$4bo$2bo$obo!"  # which become a block-laying switch engine
TUBSTRETCHER = "7b3o$7bo$8bo$10b2o$11bo2$8b2o3bo$3o5b2o2bobo$o6bobo3bo$bo4b2o$3b4obo$4b2o!"
TINY_GUN = parse("2bo$o3bo$2bo$bobo!", rule="B2-ak3ain/S1", plane=True)


def plane(name):
    return load(name, plane=True).frame


@pytest.mark.parametrize(
    ("seed", "limit", "machine", "speed"),
    [
        (load("simkin-gun"), 500, ("gun", 120, (0, 0), {GLIDER: 1}), None),
        (parse(B_52), 400, ("gun", 104, (0, 0), {GLIDER: 2}), None),
        (TINY_GUN, 500, ("gun", 58, (0, 0), {"xq4_255": 2}), None),
        (parse(SPACE_RAKE), 200, ("puffer", 20, (0, 10), {GLIDER: 1}), "c/2 orthogonal"),
        (parse(TEN_CELLS), 1600, ("puffer", 288, (-24, -24), {BLOCK: 8}), "c/12 diagonal"),
        (parse(TUBSTRETCHER), 200, ("puffer", 4, (-1, -1), None), "c/4 diagonal"),
    ],
)
def test_a_gun_or_a_puffer_is_found_with_its_period_and_output(seed, limit, machine, speed):
    fate = analyse(seed, limit)
    assert (fate.fate, fate.machine, fate.speed) == ("unknown", machine, speed)


def test_the_tiny_gun_does_repeat_in_58_generations():
    before = TINY_GUN.frame.after(100)
    assert before.cells < before.after(58).cells


@pytest.mark.parametrize("bystander", ["pulsar", "lwss"])
def test_an_unrelated_object_does_not_change_a_guns_period_or_output(bystander):
    seed = overlay(Frame(parse(B_52).cells), plane(bystander), at=(10, 200))
    assert analyse(seed, 1200).machine == ("gun", 104, (0, 0), {GLIDER: 2})


def test_two_puffers_that_fly_apart_are_not_one_machine():
    rake = Frame(parse(SPACE_RAKE).cells)
    fate = analyse(overlay(rake, mirror(rake), at=(0, -100)), 300)
    assert (fate.growth, fate.machine) == ((20, 10), None)


def test_two_guns_are_one_machine_with_their_common_period():
    seed = overlay(plane("gosper-gun"), plane("simkin-gun"), at=(-200, 200))
    assert analyse(seed, 600).machine == ("gun", 120, (0, 0), {GLIDER: 5})


@pytest.mark.parametrize("seed", [load("acorn"), load("block", rule="B12345678/S012345678")])
def test_chaos_and_explosions_are_not_guns_or_puffers(seed):
    assert analyse(seed, 300).machine is None
