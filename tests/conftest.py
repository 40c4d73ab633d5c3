import sys
from subprocess import CompletedProcess

import pytest
from hypothesis import HealthCheck, Phase, settings

from life.cli import launch

seeded = settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.register_profile("seeded", seeded)
settings.register_profile("deep", seeded, derandomize=False, max_examples=2000)
settings.register_profile("unshrunk", seeded, phases=[Phase.generate])
settings.load_profile("seeded")


@pytest.fixture
def life(capfd, monkeypatch, tmp_path):
    """Runs the command in this process, in an empty folder, with `seed` in the file seed.txt."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)

    def run(arguments, seed=None):
        if seed is not None:
            (tmp_path / "seed.txt").write_text(seed, "utf-8")
        monkeypatch.setattr(sys, "argv", ["life", *arguments.split()])
        with pytest.raises(SystemExit) as ending:
            launch()
        return CompletedProcess(arguments, ending.value.code, *capfd.readouterr())

    return run
