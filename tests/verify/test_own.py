"""Our own frames are judged by what they state, in each format that holds a run."""

import json

import pytest

FORMATS = ["text", "jsonl", "rle"]


def verdict(life, frames):
    return json.loads(life("verify seed.txt --json", frames).stdout)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("flags", "edges"),
    [("", "dead"), ("--wrap --rule HighLife", "wrap"), ("--plane --every 5", "plane")],
)
def test_the_output_of_life_run_passes_in_each_format(life, format, flags, edges):
    found = verdict(life, life(f"run exam {flags} -f {format}").stdout)
    assert (found["verdict"], found["edges"]) == ("right", edges)


@pytest.mark.parametrize(("format", "line"), [("text", 19), ("jsonl", 2)])
def test_a_frame_made_by_another_rule_is_wrong(life, format, line):
    frames = life(f"run exam -n 0 -f {format}").stdout
    frames += life(f"run exam -n 1 --last --rule HighLife -f {format}").stdout
    found = verdict(life, frames.replace("rule: B36/S23\n", "").replace("B36", "B3"))
    assert (found["verdict"], found["frame"], found["line"]) == ("wrong", 2, line)


def test_wrapping_frames_that_state_dead_edges_are_wrong(life):
    torus = life("run exam --wrap -f jsonl").stdout
    assert verdict(life, torus.replace('"wrap": true', '"wrap": false'))["verdict"] == "wrong"


@pytest.mark.parametrize("format", FORMATS)
def test_a_stream_that_is_cut_off_is_unclear(life, format):
    found = verdict(life, life(f"run exam -f {format}").stdout[:-20])
    assert found["verdict"] == "unclear"
    assert "the 15 frames before it follow" in found["reason"]


def test_another_programs_frames_pass_under_a_heading_like_ours(life):
    frames = life("run exam").stdout.replace(".", "x").replace("*", "o")
    assert verdict(life, frames)["verdict"] == "right"
    counted = life("run exam").stdout.replace(": 0\n", ": 0\nalive: 104\n")
    assert verdict(life, counted)["verdict"] == "right"


def test_frames_on_the_plane_are_not_passed_as_having_dead_edges(life):
    result = life("verify seed.txt --edges dead", life("run glider").stdout)
    assert (result.returncode, "on the plane" in result.stderr) == (2, True)


def test_one_generation_printed_twice_is_unclear(life):
    result = life("verify seed.txt", life("run glider -n 0").stdout * 2)
    assert (result.returncode, "repeat one generation" in result.stderr) == (2, True)
