"""The installed command, as a real process in real pipes."""

import fcntl
import os
import select
import signal
import subprocess
import sys
import time
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.support import ENV, LIFE, need, read_until, refused, shell


@pytest.mark.parametrize("format", ["text", "jsonl", "rle"])
def test_a_run_resumed_through_a_pipe_ends_as_one_long_run_does(life, format):
    piped = shell(f"life run -n 7 -f {format} | gzip | life run --pick last -n 8 --last")
    assert (piped.stdout, piped.stderr) == (life("run --last").stdout, "")


@pytest.mark.parametrize("format", ["text", "jsonl", "rle"])
def test_a_run_resumed_on_the_plane_ends_as_one_long_run_does(life, format):
    first = life(f"run acorn --plane -n 300 --every 100 -f {format}").stdout
    whole = life("run acorn --plane -n 1000 --last -f rle").stdout
    assert life("run seed.txt --pick last -n 700 --last -f rle", first).stdout == whole


def test_help_into_a_closed_pipe_is_a_quiet_success():
    output, intake = os.pipe()
    os.close(output)
    done = subprocess.run([*LIFE, "-h"], stdout=intake, stderr=PIPE, env=ENV)
    os.close(intake)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_closed_pipe_is_a_quiet_success():
    done = shell("set -o pipefail; life run --forever | head -3")
    assert (done.returncode, done.stdout.count("\n"), done.stderr) == (0, 3, "")


def test_a_frame_arrives_at_once_and_ctrl_c_is_quiet():
    command = [*LIFE, "run", "exercise", "--delay", "1000"]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE, env=ENV) as process:
        assert read_until(process.stdout.fileno(), "\n\n").startswith("generation: 0")
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can widen a pipe")
def test_a_large_frame_does_not_wait_for_the_reader():
    command = [*LIFE, "run", "exercise", "--size", "400", "-n", "0"]
    with subprocess.Popen(command, stdout=PIPE, env=ENV) as process:
        assert process.wait(60) == 0
        assert len(process.stdout.read()) > 400 * 400


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can widen a pipe")
def test_a_pipe_with_a_large_buffer_is_not_shrunk():
    output, intake = os.pipe()
    fcntl.fcntl(intake, fcntl.F_SETPIPE_SZ, 2**20)
    subprocess.run([*LIFE, "run", "exercise"], stdout=intake, env=ENV, check=True)
    assert fcntl.fcntl(intake, fcntl.F_GETPIPE_SZ) == 2**20
    os.close(output)
    os.close(intake)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no /dev/full")
@pytest.mark.parametrize("command", ["run", "-h"])
def test_a_full_disk_is_a_plain_message(command):
    assert refused(shell(f"life {command} > /dev/full"), "No space left")


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("yes '1 1'", "limit"),
        ("yes bo", "limit"),
        ("yes 'generation: 1'", "cut off"),
        ("life run glider --forever -f stats", "not seeds"),
    ],
)
def test_endless_input_that_is_not_seeds_is_refused(program, cause):
    assert refused(shell(f"{program} | life run -"), "standard input", cause)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux obeys ulimit -v")
def test_running_out_of_memory_is_a_plain_message():
    done = shell("ulimit -v 160000; life run glider --size 16000 --wrap --engine bitmap -f stats")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "out of memory" in done.stderr


@pytest.mark.parametrize(("error", "is_shown"), [("MemoryError", False), ("KeyError", True)])
def test_a_generator_that_runs_out_of_memory_as_it_closes_prints_no_traceback(error, is_shown):
    program = f"""
import life.__main__, life.cli
def frames():
    try: yield
    finally: raise {error}
life.cli.launch = lambda: next(frames())
life.__main__.main()"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, env=ENV, check=True)
    assert (b"Traceback" in done.stderr) == is_shown


def test_verify_answers_before_its_input_ends():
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


def test_with_no_seed_named_a_pipe_or_a_file_is_read(tmp_path):
    assert shell("echo '1 1' | life info").stdout.startswith("dies")
    assert shell("echo '1 1' > seed; life info < seed", tmp_path).stdout.startswith("dies")
    assert shell("life info < /dev/null").stdout.startswith("oscillates")
    assert refused(shell("true | life run"), "empty", "glider")


@pytest.mark.parametrize(
    "seeds",
    [
        "xs4_33\nxp2_7\n",
        "2o$2o!\n3o!\n",
        "# life soup --size 2\n**\n**\n# life soup --size 3\n",
        "generation: 0\n**\n**\n\ngeneration: 5\n...\n***\n...\n\n",
    ],
)
def test_a_seed_is_answered_as_soon_as_the_next_has_started(seeds):
    command = [*LIFE, "run", "-n", "0", "-f", "stats"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=ENV) as process:
        try:
            os.write(process.stdin.fileno(), seeds.encode())
            assert read_until(process.stdout.fileno(), "1,0,4\n").startswith("run,")
        finally:
            process.kill()


def test_huge_coordinates_survive_a_round_trip_through_jq():
    need("jq")
    far = "life run glider -n 1e20 --last -f jsonl"
    assert shell(f"{far} | jq . | life run -n 0 -f jsonl").stdout == shell(far).stdout != ""


def test_one_ctrl_d_ends_a_typed_seed():
    keyboard, terminal = os.openpty()
    with subprocess.Popen([*LIFE, "info", "-"], stdin=terminal, stdout=PIPE, env=ENV) as process:
        os.write(keyboard, b"**\n**\n\x04")
        try:
            assert "block" in read_until(process.stdout.fileno(), "box")
        finally:
            process.kill()
    os.close(keyboard)
    os.close(terminal)


def test_a_pause_in_a_non_blocking_pipe_is_not_its_end():
    output, intake = os.pipe()
    os.set_blocking(output, False)
    command = [*LIFE, "run", "-", "-n", "0", "-f", "stats"]
    with subprocess.Popen(command, stdin=output, stdout=PIPE, env=ENV) as process:
        os.write(intake, b"1 1\n")
        while select.select([output], [], [], 0)[0] and process.poll() is None:  # until it is read
            time.sleep(0.1)
        time.sleep(0.1)
        os.write(intake, b"2 2\n")
        os.close(intake)
        assert process.communicate(timeout=60)[0].endswith(b"0,2\n")
    os.close(output)


def test_ffmpeg_makes_a_video(tmp_path):
    need("ffmpeg")
    done = shell(
        "life run glider --size 10x18 -n 9 -f pbm | "
        "ffmpeg -v error -f image2pipe -i - -f rawvideo -pix_fmt gray video",
        tmp_path,
    )
    pixels = (tmp_path / "video").read_bytes()
    assert (done.stderr, len(pixels), pixels.count(0)) == ("", 10 * 10 * 18, 10 * 5)


def test_shell_completion_offers_patterns():
    done = shell("COMP_WORDS='life run gl' COMP_CWORD=2 _LIFE_COMPLETE=complete_bash life")
    assert done.stdout.split() == ["glasses", "glider"]
