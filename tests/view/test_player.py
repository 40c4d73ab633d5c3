from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from life import frames, load
from life.model.box import Box
from life.model.shapes import moved
from life.view.player import ARROWS, HISTORY_FRAMES, Resize, begin, status, update
from life.view.terminal import screen
from tests.support import cells, soup, stepped


def player(name, *events, **flags):
    return reduce(update, events, begin(load(name, **flags).frame, 0.5, Resize(16, 16)))


resizes = st.builds(Resize, st.integers(-2, 60), st.integers(-2, 60))
events = st.lists(st.sampled_from(["tick", *ARROWS, *" nb+-[]crqzioaf"]) | resizes).filter(
    lambda events: events.count("]") < 4
)


@given(events)
def test_after_any_events_the_frame_is_correct_and_the_view_is_on_the_board(events):
    now = player("glider", *events, size=64)
    assert now.frame.cells == stepped(load("glider", size=64).board, now.frame.generation).cells
    assert Box(0, 0, 64, 64).covers(now.camera.view)


@given(events)
def test_after_any_events_on_the_plane_the_screen_is_a_rectangle(events):
    lines = screen(player("glider", *events, plane=True))[1:-2]
    assert len(set(map(len, lines))) == 1


def test_keys_pause_step_rewind_change_speed_and_quit():
    def generation(*events):
        return player("glider", *events).frame.generation

    assert generation("tick", " ", "tick", " ", "tick") == 2
    assert generation("n", "tick", "n") == 2
    assert generation("tick", "tick", "b", "tick") == 1
    assert generation("n", "b", "b") == generation("n", "n", "r", "b") == 0
    assert [player("glider", key).delay for key in "+-"] == [0.25, 1.0]
    assert [player("glider", key).quit for key in "qz"] == [True, False]


def test_the_brackets_halve_and_double_the_step():
    keys = ["]]n", "]]n[n", "[[n", "]nnb"]
    assert [player("glider", *each).frame.generation for each in keys] == [4, 6, 1, 2]
    assert "every 1,024" in status(player("glider", *"]" * 10))
    assert player("glider", *"]" * 400, "n", plane=True).frame.population == 5


@pytest.mark.parametrize("keys", ["n" * 4, "]nnn", "]" * 60 + "nnn"])
@pytest.mark.parametrize(
    ("name", "words"),
    [("block", "still"), ("pulsar", "repeats with period 3"), ("glider", "travels with period 4")],
)
def test_the_status_gives_the_true_period_however_long_the_steps(name, words, keys):
    assert words in status(player(name, *keys)).split("  ")


def test_a_period_that_is_too_long_to_find_is_not_guessed(monkeypatch):
    monkeypatch.setattr("life.view.player.LONGEST_SOUGHT", 2)
    assert "period divides 6 " in status(player("pulsar", *"]nnn"))


def test_the_arrows_pan_and_c_centres_the_live_cells():
    assert player("glider", size=100).camera.view == Box(42, 42, 16, 16)
    assert player("glider", "down", "left", size=100).camera.view == Box(45, 39, 16, 16)
    assert player("glider", *"n" * 40, "c", size=100).camera.view == Box(52, 52, 16, 16)


def test_i_and_o_zoom_in_and_out():
    sides = [player("glider", *keys, plane=True).camera.view.width for keys in ("i", "io", "oo")]
    assert sides == [8, 16, 64]
    assert "zoom 1:4" in status(player("glider", *"oo", plane=True))


def test_a_large_pattern_opens_zoomed_out_and_a_dot_shows_any_of_its_cells():
    gun = player("gosper-gun", plane=True)
    camera, scale = gun.camera, gun.camera.zoom
    assert scale == 4
    assert camera.view.covers(gun.frame.bounds)
    dots = {(row // scale, col // scale) for row, col in gun.frame.cells}
    shown = cells(" ".join(camera.picture(gun.frame)))
    assert set(moved(shown, camera.marks.top, camera.marks.left)) == dots


def test_following_keeps_a_spaceship_in_sight():
    def in_sight(*keys):
        now = player("lwss", *keys, *["tick"] * 100, plane=True)
        return now.camera.view.covers(now.frame.bounds)

    assert [in_sight(), in_sight("f"), in_sight("f", "left")] == [False, True, False]


def test_the_status_tells_of_death_and_of_the_first_repeat():
    line = status(player("exercise", *["tick"] * 10))
    assert line == "generation 10  population 12  2/s  zoom 1:1"
    assert "population 12  repeats with period 2 " in status(player("exercise", *"n" * 11))
    assert "repeats" not in status(player("exercise", *"n" * 11, "b"))
    assert "died out" in status(player("diehard", *"n" * 130, size=60))


def test_history_is_bounded_by_its_memory(monkeypatch):
    monkeypatch.setattr("life.view.player.HISTORY_BYTES", 100_000)
    start = begin(next(frames(soup(200))), 1, Resize(16, 16))
    assert len(reduce(update, "n" * 30, start).history) < 10


def test_history_is_bounded_and_longer_periods_are_still_noticed(monkeypatch):
    assert len(player("block", *"n" * 1100).history) == HISTORY_FRAMES
    monkeypatch.setattr("life.view.player.HISTORY_FRAMES", 3)
    assert "period 20 " in status(player("hutton-glider", *"n" * 60))


def test_a_character_holds_two_cells():
    assert screen(player("glider", size=3))[1:-2] == ["┌───┐", "│ ▀▄│", "│▀▀▀│", "└───┘"]
    assert screen(player("glider", size=10**9))[1].startswith("┌┄")
