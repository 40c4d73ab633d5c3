"""A teacher can check a whole folder of outputs with one command."""

import json
from pathlib import Path

import pytest

from tests.verify.printers import LAYOUTS, run, soup, transcript


@pytest.fixture
def life(life):
    for name, habit in {"ann": None, "bob": "wrapping", "cy": "in place"}.items():
        Path(name).write_text(transcript(run(soup(8, 11, 1), 4, habit), LAYOUTS["usual"]))
    Path("crash").write_text("Segmentation fault\n")
    Path("binary").write_bytes(b"\x7fELF\0\0")
    Path("folder").mkdir()
    return life


@pytest.mark.parametrize(
    ("arguments", "verdicts", "status"),
    [
        ("ann bob --edges either", "right right", 0),
        ("ann bob", "right right", 0),
        ("ann bob --edges dead", "right wrong", 1),
        ("crash ann", "unclear right", 2),
        ("binary folder missing cy ann", "unclear unclear unclear wrong right", 1),
    ],
)
def test_each_file_gets_a_verdict_line_and_the_worst_sets_the_status(
    life, arguments, verdicts, status
):
    result = life(f"verify {arguments}")
    lines = [tuple(line.split(": ")[:2]) for line in result.stdout.splitlines()]
    assert lines == list(zip(arguments.split(), verdicts.split(), strict=False))
    assert (result.returncode, result.stderr) == (status, "")


def test_json_has_the_same_fields_for_every_verdict(life):
    right, wrong, unclear = map(
        json.loads, life("verify --json ann cy missing").stdout.splitlines()
    )
    assert list(right) == list(wrong) == list(unclear)
    assert right == {
        "file": "ann",
        "verdict": "right",
        "frames": 4,
        "size": [8, 11],
        "edges": "dead",
        "frame": None,
        "line": None,
        "cell": None,
        "untested": ["B7", "B8", "S7", "S8"],
        "reason": "all 4 frames follow (8x11, B3/S23, dead edges); "
        "untested: birth on 7, 8 and survival on 7, 8",
    }
    assert (wrong["verdict"], wrong["frame"], wrong["line"]) == ("wrong", 2, 10)
    assert f"{tuple(wrong['cell'])} is" in wrong["reason"]
    assert (unclear["verdict"], unclear["reason"][:12]) == ("unclear", "No such file")


def test_escapes_and_backticks_in_a_file_name_are_not_interpreted(life):
    name = "\x1b[31m`wrap=True`"
    Path("ann").rename(name)
    assert life(f"verify {name} bob").stdout.startswith(f"{name!r}: right")
    assert json.loads(life(f"verify {name} --json").stdout)["file"] == name


def test_the_hint_names_the_edges_that_would_fit(life):
    result = life("verify bob --no-wrap")
    assert result.returncode == 1
    assert "try --edges wrap" in result.stdout


def test_cols_settles_whether_a_blank_column_is_an_indent(life):
    text = transcript(run(soup(8, 11, 4), 6), LAYOUTS["spaces, indented"])
    unclear, settled = life("verify seed.txt", text), life("verify seed.txt --cols 11")
    assert (unclear.returncode, "--cols" in unclear.stderr) == (2, True)
    assert (settled.returncode, "(8x11, " in settled.stdout) == (0, True)


@pytest.mark.parametrize(("layout", "lines"), [("usual", 1), ("x is dead", 2)])
def test_a_pass_says_on_stdout_how_it_read_unusual_marks(life, layout, lines):
    result = life("verify seed.txt", transcript(run(soup(8, 11, 1), 4), LAYOUTS[layout]))
    assert len(result.stdout.splitlines()) == lines
    assert (result.stdout + result.stderr).count("Read with") == 1


def test_the_edges_flag_overrides_a_frames_own_edges_and_conflicts_with_wrap(life):
    assert life("verify seed.txt --edges dead", life("run hutton-glider").stdout).returncode == 1
    result = life("verify ann --edges wrap --wrap")
    assert (result.returncode, result.stdout) == (2, "")
    assert "--edges does not go with --wrap" in result.stderr
