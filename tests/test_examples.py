"""What an example promises beyond the output that its page shows."""

import pytest

from tests.support import ROOT, refused, shell


@pytest.mark.parametrize("seed", ["", "hutton-glider", "replicator --size 20"])
def test_play_py_prints_what_life_run_prints(life, seed):
    assert shell(f"python examples/play.py {seed}", ROOT).stdout == life(f"run {seed}").stdout != ""


def test_play_py_explains_a_bad_seed():
    assert refused(shell("python examples/play.py glider", ROOT), "--size")
    assert refused(shell("python examples/play.py glidr", ROOT), "no such file")
