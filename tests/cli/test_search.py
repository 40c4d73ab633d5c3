"""`life patterns`, `life soup` and `life search`."""

import json
import os
import subprocess
from collections import Counter
from contextlib import contextmanager, suppress
from signal import SIG_DFL, SIGHUP, SIGINT, SIGKILL, SIGTERM, signal
from subprocess import PIPE

import pytest
from more_itertools import take

from life import LifeError, mirror, parse, turn
from life.cli.workers import in_order
from tests.support import ENV, LIFE, need, read_until, refused, shell


@pytest.mark.parametrize(
    ("word", "found"),
    [
        ("GALAXY", ["koks-galaxy"]),
        ("fishhook", ["eater"]),
        ("simkin", ["simkin-gun"]),
        ("norton", ["clock", "figure-8", "pinwheel", "toad"]),
        ("period-312", ["60p312"]),
        ("xs6_696", ["beehive"]),
        ("zzz", []),
    ],
)
def test_a_word_is_found_in_names_and_descriptions(life, word, found):
    result = life(f"patterns {word}")
    assert [line.split()[0] for line in result.stdout.splitlines()] == found
    assert result.returncode == (0 if found else 1)


def test_a_numbered_soup_never_changes(life):
    assert life("soup --size 2x9 --seed 1").stdout.splitlines()[1:] == [
        "size: 2x9",
        "*..*....*",
        "*...*..*.",
    ]


def test_a_symmetry_is_in_the_comment_and_must_suit_the_size(life):
    first = life("soup --size 40 --symmetry D4").stdout
    assert life(first.splitlines()[0].removeprefix("# life")).stdout == first
    assert refused(life("soup --size 4x6 --symmetry C4"), "square")
    assert refused(life("soup --size 4 --symmetry C3"), "C2, C4")


@pytest.mark.parametrize(
    ("symmetry", "size", "unchanged_by"),
    [
        ("C2", "60x61", {"half turn"}),
        ("C4", "61", {"half turn", "quarter turn"}),
        ("D2", "61x60", {"mirror"}),
        ("D4", "60", {"half turn", "mirror"}),
        ("D8", "61", {"half turn", "quarter turn", "mirror"}),
    ],
)
def test_a_soup_has_just_its_symmetry_and_keeps_its_density(life, symmetry, size, unchanged_by):
    soup = parse(life(f"soup --size {size} --seed 1 --symmetry {symmetry}").stdout).frame
    images = {"half turn": turn(soup, 2), "quarter turn": turn(soup), "mirror": mirror(soup)}
    assert {name for name, image in images.items() if image == soup} == unchanged_by
    assert 0.3 < soup.population / 60**2 < 0.4


@pytest.mark.parametrize("flags", ["--size 8", "--size 5x8 --symmetry C2"])
def test_a_search_says_what_info_says_of_each_soup(life, flags):
    found = life(f"search --soups 3 --seed 5 {flags} --rule HighLife --jobs 1").stdout
    for number, line in zip((5, 6, 7), found.splitlines(), strict=True):
        soup = life(f"soup {flags} --density 0.5 --seed {number}").stdout
        said = life("info seed.txt --plane --json --rule HighLife", soup)
        rle = json.loads(line)["seed"]
        assert json.loads(line) == {"soup": number} | json.loads(said.stdout) | {"seed": rle}


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_summary_totals_the_lines_and_names_the_first_soup_with_each_object(life, jobs):
    flags = "search --soups 12 --seed 3 --limit 500"
    lines = [json.loads(line) for line in life(f"{flags} --jobs 1").stdout.splitlines()]
    censuses = {line["soup"]: line["census"] for line in lines if line["census"] is not None}
    totals = sum(map(Counter, censuses.values()), Counter())
    result = shell(f"life {flags} --jobs {jobs} --summary")
    header, *rows = (row.split(",") for row in result.stdout.splitlines())
    assert header == ["count", "apgcode", "name", "soup"]
    assert [int(row[0]) for row in rows] == sorted(totals.values(), reverse=True)
    assert {code: (int(count), int(soup)) for count, code, _, soup in rows} == {
        code: (count, min(soup for soup in censuses if code in censuses[soup]))
        for code, count in totals.items()
    }
    assert ["xs4_33", "block"] in [row[1:3] for row in rows]
    assert f"no end was found for {12 - len(censuses)} soups" in result.stderr


def test_a_search_looks_past_the_usual_limit_as_info_does(life):
    line = json.loads(life("search --soups 1 --seed 2756").stdout)
    assert (line["fate"], line["generation"] > 10_000) == ("settles", True)


def test_a_search_is_the_same_on_any_number_of_cores(life):
    printed = shell("life search --soups 60 --size 5 --jobs 3").stdout
    assert printed == life("search --soups 60 --size 5 --jobs 1").stdout
    assert printed.count("\n") == 60


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--rule B0/S", "B0"), ("--limit 9999999", "at most"), ("--size 99999", "limit")],
)
def test_an_impossible_search_is_refused(life, flags, cause):
    assert refused(life(f"search --soups 2 {flags}"), cause)


def kill_a_worker(process):
    need("pgrep")
    os.kill(int(shell(f"pgrep -n -g {process.pid}").stdout), SIGKILL)


@pytest.mark.parametrize(
    ("end", "status", "message"),
    [
        (lambda process: process.stdout.close(), 0, ""),
        (lambda process: os.killpg(process.pid, SIGINT), 130, ""),
        (lambda process: os.killpg(process.pid, SIGTERM), 143, "stopped by SIGTERM"),
        (lambda process: process.send_signal(SIGHUP), 129, "stopped by SIGHUP"),
        (kill_a_worker, 2, "a worker was killed"),
    ],
    ids=["head", "Ctrl-C", "terminated", "hung up", "worker killed"],
)
def test_an_interrupted_search_prints_at_most_one_message_and_leaves_no_worker(
    end, status, message
):
    with endless_search() as process:
        end(process)
        said = process.communicate(timeout=60)[1].decode()  # a worker would hold the pipe open
        assert (process.returncode, said.count("\n")) == (status, 1 if message else 0)
        assert message in said


def test_workers_end_when_the_search_is_killed():
    with endless_search() as process:
        process.kill()
        assert process.communicate(timeout=60)[1] == b""  # a worker would hold the pipe open


@pytest.mark.parametrize("started", [1, 3])
def test_ctrl_c_is_quiet_while_workers_start(started):
    need("pgrep")
    with endless_search(jobs=8, awaited="") as process:
        while len(shell(f"pgrep -g {process.pid}").stdout.split()) <= started:
            assert process.poll() is None
        os.killpg(process.pid, SIGINT)
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 130)


def fail_at_five(number):
    if number == 5:
        raise LifeError("five")
    return number


def test_an_error_in_a_worker_is_raised_after_the_earlier_results(monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)  # the tests keep their own handlers
    results = in_order(fail_at_five, range(99), workers=3)
    assert take(5, results) == [0, 1, 2, 3, 4]
    with pytest.raises(LifeError, match="five"):
        next(results)


def test_too_many_jobs_are_refused_with_a_one_line_message():
    result = shell("ulimit -n 40; life search --soups 99 --jobs 30")
    assert refused(result, "lower --jobs")
    assert result.stderr.count("\n") == 1


@contextmanager
def endless_search(jobs=2, awaited="\n"):
    def hear_signals():  # the tests may be run under nohup, or in the background
        signal(SIGHUP, SIG_DFL)
        signal(SIGINT, SIG_DFL)

    command = [*LIFE, "search", "--soups", str(10**12), "--size", "3", "--jobs", str(jobs)]
    options = {"env": ENV, "process_group": 0, "preexec_fn": hear_signals}
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE, **options) as process:
        try:
            read_until(process.stdout.fileno(), awaited)
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, SIGKILL)
