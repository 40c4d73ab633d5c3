"""The tables in tests/README.md: `python -m tests.benchmark [BREEDER.rle]`.

Needs NumPy, bgolly and GNU time. Rivals take turns, so that they meet the same noise.
"""

import os
import re
import subprocess
import sys
from contextlib import chdir
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from timeit import timeit
from typing import NamedTuple

from life import step
from tests.peers import set_step
from tests.support import ENV, ROOT, soup

PATIENCE = 30  # seconds
EMPTY_TYPER = "import typer; app = typer.Typer(); app.command()(lambda: None); app()"


class Timing(NamedTuple):
    seconds: float
    megabytes: int
    population: str  # the last number printed

    def __str__(self):
        return f"{self.seconds:.2f} s" if self.seconds < PATIENCE else f"over {PATIENCE} s"


def once(command):
    measured = f"/usr/bin/time -f %M -o peak timeout {PATIENCE} {command} 2>errors | tail -c 99"
    began = perf_counter()
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", measured], env=ENV, capture_output=True, text=True
    )
    seconds = perf_counter() - began
    assert done.returncode in (0, 124), (command, Path("errors").read_text())
    number = re.split(r"[ \n]|^\d+,", done.stdout.strip().split("\n")[-1])[-1].replace(",", "")
    return Timing(seconds, int(Path("peak").read_text().split()[-1]) // 1024, number)


def race(*commands, turns=5):
    """Each command's median. One that is far behind the first is not run again."""
    runs = [[once(command)] for command in commands]
    for _ in range(turns - 1):
        for command, timings in zip(commands, runs, strict=True):
            if (
                timings[0].seconds < max(10, 3 * runs[0][0].seconds)
                and timings[0].seconds < PATIENCE
            ):
                timings.append(once(command))
    return [sorted(timings)[len(timings) // 2] for timings in runs]


def table(*columns):
    print()
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def make(command):
    subprocess.run(["bash", "-c", command], env=ENV, check=True)


def ratio(first, second):
    return f"{median(timeit(first, number=1) / timeit(second, number=1) for _ in range(15)):.1f}x"


def definition():
    table("the definition", "ratio", "target")
    small, large = soup(64), soup(203)
    plain = partial(set_step, set(small.cells), 64)
    row(
        "`step` on a 64x64 soup, to a plain `set` and `Counter`",
        ratio(partial(step, small), plain),
        "5x",
    )
    row("`step` on ten times the cells", ratio(partial(step, large), partial(step, small)), "40x")
    ours, empty = race("life run", f"python -c '{EMPTY_TYPER}'", turns=41)
    row(
        f"`life run` ({ours}), to an empty typer command",
        f"{ours.seconds / empty.seconds:.2f}x",
        "1.3x",
    )


def against_golly(work, ours, golly, target, peers=(), n=5000):
    """`golly` holds bgolly's arguments, and `peers` a file and the peers that can take it."""
    file, *kinds = peers or [""]
    ours, *others = race(
        f"life run {ours} -n {n}",
        *(f"bgolly -a {algorithm} -m {n} {golly}" for algorithm in ("QuickLife", "HashLife")),
        *(f"python {ROOT}/tests/peers.py {kind} {file} {n}" for kind in kinds),
    )
    answers = {
        t.population for t in (ours, *others) if t.seconds < PATIENCE and t.population.isdigit()
    }
    assert len(answers) <= 1, (work, answers)
    best, algorithm = min(zip(others, ("QuickLife", "HashLife"), strict=False))
    timings = dict(zip(kinds, others[2:], strict=True))
    row(
        work,
        f"{ours}, {ours.megabytes} MB",
        f"{best} {algorithm}",
        f"{ours.seconds / best.seconds:.2f}x",
        target,
        *(timings.get(kind, "") for kind in ("numpy", "set")),
    )


def golly():
    table("work", "life", "bgolly", "ratio", "target", "NumPy", "plain set")
    last = "--last -f stats"
    for name, flags in {"dead": "1024", "torus": "1024 --wrap", "small": "256"}.items():
        source = f"life soup --seed 1 --size {flags.split()[0]} | life run - -n 0 --size {flags}"
        make(f"{source} -f rle > {name}.rle; {source} -f jsonl > {name}.json")
    make("sed 's/:P256,256//' small.rle > open.rle")
    make("life run acorn -n 0 -f rle > acorn.rle; life run gosper-gun -n 0 -f rle > gun.rle")
    make("life run acorn -n 0 --size 1000000 -f jsonl > acorn.json")
    for name, edges in ("dead", "dead edges"), ("torus", "torus"):
        peers = f"{name}.json", "numpy", "set"
        against_golly(
            f"1024x1024 soup, {edges}", f"{name}.rle {last}", f"-q -q {name}.rle", "0.8x", peers
        )
    peers = "small.json", "numpy", "set"
    against_golly("256x256 soup, as `stats`", "small.rle -f stats", "-i 1 small.rle", "1x", peers)
    against_golly("256x256 soup, as `text`", "small.rle", "-i 1 small.rle", "2x")
    far = f"--size 1000000 {last}"
    against_golly("256x256 soup, open plane", f"open.rle {far}", "-i 4096 open.rle", "", n=4096)
    peers = "acorn.json", "set"
    against_golly("`acorn`, open plane", f"acorn {far}", "-i 4096 acorn.rle", "", peers, n=4096)
    far = f"gosper-gun --size {10**10} {last}"
    against_golly("`gosper-gun`, open plane", far, f"-i {2**30} gun.rle", "", n=2**30)


def leaps(breeder):
    table("leap", "cells", "life", "to a bare `life run`", "target")
    works = [("acorn", 10**6, 5206), ("gosper-gun", 10**10, 10**9)]
    for seed, size, n in works + [(breeder, 10**7, 2**20)] * bool(breeder):
        ours, bare = race(
            f"life run {seed} --size {size} -n {n} --last -f stats", "life run", turns=15
        )
        work = f"`{Path(seed).stem}`, size 10^{len(str(size)) - 1}, generation {n:,}"
        cost = f"{ours}, {ours.megabytes} MB"
        row(work, f"{int(ours.population):,}", cost, f"{ours.seconds / bare.seconds:.1f}x", "4x")


def reading():
    table("reading", "100,000 cells", "1,000,000 cells")
    for format in "rle", "text", "jsonl":
        for size in 535, 1690:
            make(f"life soup --seed 1 --size {size} | life run - -n 0 -f {format} > {size}")
        timings = race(*(f"life run {size} -n 0 -f stats" for size in (535, 1690)), turns=3)
        row(f"`{format}`", *(f"{timing}, {timing.megabytes} MB" for timing in timings))


if __name__ == "__main__":
    breeder = os.path.abspath(sys.argv[1]) if sys.argv[1:] else None
    ENV.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    with TemporaryDirectory() as folder, chdir(folder):
        definition()
        leaps(breeder)
        golly()
        reading()
