"""`life watch` in a real pseudo-terminal."""

import os
import re
import signal
import subprocess
import termios

import pytest

from tests.support import ENV, LIFE, read_until

LEAVE_FULL_SCREEN = "\x1b[?1049l"


@pytest.fixture
def watch():
    keyboard, terminal = os.openpty()
    started = []

    def start(*arguments, stdin=terminal, size=(24, 80), **variables):
        termios.tcsetwinsize(terminal, size)
        env = (
            ENV
            | {"TERM": "xterm", "NO_COLOR": "1", "BLESSED_QUERY_TIMEOUT_SECONDS": "0.01"}
            | variables
        )
        command = [*LIFE, "watch", "--delay", "1000", *arguments]
        started.append(
            subprocess.Popen(command, stdin=stdin, stdout=terminal, stderr=terminal, env=env)
        )
        return started[0], keyboard, terminal

    yield start
    started[0].kill()
    started[0].wait()
    os.close(keyboard)
    os.close(terminal)


def test_keys_answer_at_the_slowest_speed_and_the_seed_can_come_down_a_pipe(watch):
    process, keyboard, terminal = watch("-", stdin=subprocess.PIPE)
    process.stdin.write(b"size: 200\n100 99\n100 100\n100 101\n")
    process.stdin.close()
    shown = read_until(keyboard, "q quit")
    assert re.search("▀▀▀|▄▄▄", shown)
    for keys, answer in [
        ("nn", "repeats with period 2"),
        ("b", "generation 1 "),
        ("\x1b[C" * 9, "│"),
    ]:
        os.write(keyboard, keys.encode())
        shown += read_until(keyboard, answer)
    termios.tcsetwinsize(terminal, (10, 22))
    shown += read_until(keyboard, f"┌{'┄' * 20}┐")
    assert not re.search(r"\x1b\[([0-9;]+m|2J)", shown[shown.index("generation") :])
    os.write(keyboard, b"q")
    read_until(keyboard, LEAVE_FULL_SCREEN)
    assert process.wait(60) == 0


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_the_terminal_is_restored(watch, ending):
    process, keyboard, terminal = watch()
    read_until(keyboard, "q quit")
    assert not termios.tcgetattr(terminal)[3] & termios.ECHO
    process.send_signal(ending)
    assert "Traceback" not in read_until(keyboard, LEAVE_FULL_SCREEN)
    assert process.wait(60) == 128 + ending
    assert termios.tcgetattr(terminal)[3] & termios.ECHO


def test_a_terminal_without_unicode_gets_ascii(watch):
    _, keyboard, _ = watch("block", PYTHONIOENCODING="latin-1")
    shown = read_until(keyboard, "f follow")
    assert shown.isascii()
    assert "+...." in shown


def test_watch_takes_long_steps_on_a_terminal_that_reports_no_size(watch):
    _, keyboard, _ = watch("glider", "--every", "500", size=(0, 0))
    read_until(keyboard, "q quit")
    os.write(keyboard, b"]n")
    assert "every 1,000" in read_until(keyboard, "paused")
