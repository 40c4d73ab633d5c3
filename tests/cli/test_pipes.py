"""The installed command, as a real process in real pipes."""

import os
import signal
import subprocess
import sys
import tracemalloc
from collections import deque
from itertools import islice
from pathlib import Path
from subprocess import PIPE

import pytest
from life.cli.playing import play

from life import Rule, Seed
from life.cli.progress import Progress
from tests.support import ENV, LIFE, read_until, refused, shell, soup


@pytest.mark.parametrize("format", ["text", "jsonl", "rle"])
def test_a_run_continues_a_run(life, format):
    piped = shell(f"life run -n 7 -f {format} | gzip | life run - -n 8 --last")
    assert (piped.stdout, piped.stderr) == (life("run --last").stdout, "")


def test_a_closed_pipe_is_a_quiet_success():
    done = shell("set -o pipefail; life run --forever | head -3")
    assert (done.returncode, done.stdout.count("\n"), done.stderr) == (0, 3, "")


def test_a_frame_arrives_at_once_and_ctrl_c_is_quiet():
    command = [*LIFE, "run", "--delay", "1000"]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE, env=ENV) as process:
        assert read_until(process.stdout.fileno(), "\n\n").startswith("generation: 0")
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can widen a pipe")
def test_a_large_frame_does_not_wait_for_the_reader():
    command = [*LIFE, "run", "--size", "400", "-n", "0"]
    with subprocess.Popen(command, stdout=PIPE, env=ENV) as process:
        assert process.wait(60) == 0
        assert len(process.stdout.read()) > 400 * 400


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no /dev/full")
def test_a_full_disk_is_a_plain_message():
    assert refused(shell("life run > /dev/full"), "No space left")


def test_endless_input_is_refused():
    assert refused(shell("yes '1 1' | life run -"), "standard input", "limit")


def test_verify_answers_while_the_frames_still_come():
    with subprocess.Popen([*LIFE, "verify"], stdin=PIPE, stdout=PIPE, env=ENV) as process:
        process.stdin.write(b"*.\n..\n\n*.\n..\n\n")
        process.stdin.flush()
        assert process.wait(60) == 1
        assert b"(0, 0) is alive with 0 live neighbours, so it should die" in process.stdout.read()


def test_progress_shows_on_a_terminal():
    screen, terminal = os.openpty()
    flags = f"run glider --wrap --size {10**9} -n {10**9} --last"
    with subprocess.Popen([*LIFE, *flags.split()], stderr=terminal, env=ENV) as process:
        try:
            assert "computing" in read_until(screen, "at generation")
        finally:
            process.kill()
    os.close(screen)
    os.close(terminal)


@pytest.mark.parametrize("until_stable", [False, True])
def test_memory_stays_flat(until_stable):
    chaos = Seed(soup(40, wrap=True), Rule({2}, set()), rounds=10**18)
    frames = play(chaos, Progress(""), until_stable=until_stable)
    tracemalloc.start()
    (last,) = deque(islice(frames, 1500), maxlen=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert last.generation == 1499
    assert peak < 50_000  # the frames' bits alone come to 300,000 bytes


def test_shell_completion_offers_patterns():
    done = shell("COMP_WORDS='life run gl' COMP_CWORD=2 _LIFE_COMPLETE=complete_bash life")
    assert done.stdout.split() == ["glider"]
