"""The tables in life/engines/README.md: `python -m tests.benchmark [BREEDER.rle]`.

Needs the `dev` extra, Golly and GNU time. Rivals take turns, so that they meet the same noise.
"""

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
from life.engines.choice import ENGINES
from tests.peers import set_step
from tests.support import ENV, ROOT, soup

PATIENCE = 20  # seconds
GOLLY = Path("/usr/share/golly")  # where Debian puts its patterns
EMPTY_TYPER = "import typer; app = typer.Typer(); app.command()(lambda: None); app()"
POPULATIONS = """import life, itertools
for frame in itertools.islice(life.frames(life.load("small.rle")), 1001): print(frame.population)"""


class Timing(NamedTuple):
    seconds: float
    megabytes: int
    population: str  # the last number printed

    def to(self, other):
        return f"{self.seconds / other.seconds:.2f}x"

    def __str__(self):
        return f"{self.seconds:.2f} s" if self.seconds < PATIENCE else f"over {PATIENCE} s"


def once(command):
    """A command that is refused, as some are by some engines, counts as endless."""
    measured = f"/usr/bin/time -f %M -o peak timeout {PATIENCE} {command} 2>errors | tail -c 99"
    began = perf_counter()
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", measured], env=ENV, capture_output=True, errors="replace"
    )
    seconds = perf_counter() - began
    if done.returncode == 2 and "--engine" in command:
        return Timing(PATIENCE, 0, "")
    errors = Path("errors").read_text()
    assert done.returncode in (0, 124) or "orphan" in errors, (command, errors)
    number = re.split(r"[ \n]|^\d+,", done.stdout.strip().split("\n")[-1])[-1].replace(",", "")
    return Timing(seconds, int(Path("peak").read_text().split()[-1]) // 1024, number)


def race(*commands, turns=5):
    """Each command's median. One that is far behind the first is not run again."""
    runs = [[once(command)] for command in commands]
    for _ in range(turns - 1):
        for command, timings in zip(commands, runs, strict=True):
            if timings[0].seconds < min(PATIENCE, max(10, 3 * runs[0][0].seconds)):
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


def seeds():
    for name, flags in {"dead": "1024", "torus": "1024 --wrap", "small": "256"}.items():
        source = f"life soup --seed 1 --size {flags.split()[0]} | life run - -n 0 --size {flags}"
        make(f"{source} -f rle > {name}.rle; {source} -f jsonl > {name}.json")
    make("sed 's/:P256,256//' small.rle > open.rle")
    make("sed 's|B3/S23:P|B2-a/S12:T|' small.rle > hensel.rle")
    make("life run acorn -n 0 -f rle > acorn.rle; life run gosper-gun -n 0 -f rle > gun.rle")
    make("life run acorn -n 0 --size 1000000 -f jsonl > acorn.json")
    make("life soup --seed 1 --size 4000 --density 0.02 | life run - -n 0 -f rle > thin.rle")
    make("life soup --seed 1 --size 12 --count 300 > soups.txt")
    make("life run torus.rle -n 30000 --last -f rle > ash.rle")
    make("life run exercise -n 99999 > tiny.text")
    for format in "rle", "text", "jsonl":
        make(f"life soup --seed 1 --size 64 | life run --wrap -n 999 -f {format} > log.{format}")
        make(f"life soup --seed 1 --size 1690 | life run - -n 0 -f {format} > million.{format}")


def definition():
    table("work", "ratio")
    small, large = soup(64), soup(203)
    to_plain = ratio(partial(step, small), partial(set_step, set(small.cells), 64))
    row("`step` on a 64x64 soup, to a plain `set` and `Counter`", to_plain)
    row("`step` on ten times the cells", ratio(partial(step, large), partial(step, small)))
    ours, empty = race("life run exercise", f"python -c '{EMPTY_TYPER}'", turns=41)
    row(f"`life run` ({ours}), to an empty typer command", ours.to(empty))
    python, shell = race(f"python -c '{POPULATIONS}'", "life run small.rle -n 1000 -f stats")
    row("1,000 populations from `life.frames`, to `life run`", python.to(shell))


def against_golly(work, ours, golly, peers=(), n=5000):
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
        ours.to(best),
        *(timings.get(kind, "") for kind in ("numpy", "set")),
    )


def golly():
    table("work", "life", "bgolly", "ratio", "NumPy", "plain set")
    last = "--last -f stats"
    for name, edges in ("dead", "dead edges"), ("torus", "torus"):
        work, peers = f"1024x1024 soup, {edges}", (f"{name}.json", "numpy", "set")
        against_golly(work, f"{name}.rle {last}", f"-q -q {name}.rle", peers)
    peers = "small.json", "numpy", "set"
    against_golly("256x256 soup, as `stats`", "small.rle -f stats", "-i 1 small.rle", peers)
    against_golly("256x256 soup, as `text`", "small.rle", "-i 1 small.rle")
    against_golly("256x256 torus, `B2-a/S12`", f"hensel.rle {last}", "-q -q hensel.rle")
    peers = ("acorn.json", "set")
    against_golly("256x256 soup, plane", f"open.rle {last}", "-i 4096 open.rle", n=4096)
    against_golly("`acorn`, plane", f"acorn {last}", "-i 4096 acorn.rle", peers, n=4096)
    against_golly("`gosper-gun`, plane", f"gosper-gun {last}", f"-i {2**30} gun.rle", n=2**30)


def giants():
    table("pattern", "generation", "life", "bgolly", "ratio")
    for file, power in ("metapixel-galaxy.mc.gz", 15), ("catacryst.mc", 22), ("gotts-dots.mc", 24):
        path, n = GOLLY / "Patterns/HashLife" / file, 2**power
        ours, theirs = race(
            f"life run {path} -n {n} --last -f stats",
            f"bgolly -a HashLife -m {n} -i {n} {path}",
        )
        assert ours.population == theirs.population, file
        row(f"`{file}`", f"2^{power}", f"{ours}, {ours.megabytes} MB", theirs, ours.to(theirs))


def solver():
    table("`life …`", "time", "to a bare `life run`")
    make("life soup --size 25 --seed 1 | life run - --wrap -n 4 --last > torus.txt")
    make(f"cp {ROOT}/tests/solve/eden.cells .")
    for work in [
        "back torus.txt",
        "back eden.cells",
        "find --size 4 --period 4 --move 1,1",
        "find --size 6x12 --period 3 --symmetry D2",
    ]:
        ours, bare = race(f"life {work}", "life run exercise")
        row(f"`{work}`", ours, ours.to(bare))


def against_bare(breeder):
    table("`life …`", "time and memory", "to a bare `life run`")
    last = "--last -f stats"
    for work in [
        "run acorn -n 5206 -f stats",
        "run acorn --size 1000000 -n 5206 -f stats",
        f"run open.rle -n 4096 {last}",
        f"run acorn -n 5206 {last}",
        f"run gosper-gun -n {10**9} {last}",
        *([f"run {breeder} -n {2**20} {last}"] if breeder else []),
        "run gosper-gun -n 5000 -f stats --columns generation,births,top",
        f"run glider -n {10**7} --until-stable {last}",
        "run soups.txt -n 200 -f stats",
        "run tiny.text --pick last -n 0 -f stats",
        "run ash.rle -n 0 -f objects",
        "info acorn",
        "info acorn --rule B2/S",
        "search --soups 400 --jobs 1",
    ]:
        ours, bare = race(f"life {work}", "life run exercise", turns=7)
        row(f"`{work}`", f"{ours}, {ours.megabytes} MB", ours.to(bare))


def in_a_pipe():
    table("format", "write 300 frames of 256x256", "read 1,000 of 64x64", "read a million cells")
    for format in "text", "jsonl", "rle", "coords", "box":
        is_read = format in ("text", "jsonl", "rle")
        reads = (f"life run {file}.{format} -n 0 -f stats" for file in ("log", "million"))
        bare, *ours = race(
            "life run exercise", f"life run small.rle -n 299 -f {format}", *reads if is_read else ()
        )
        row(f"`{format}`", *(timing.to(bare) for timing in ours), *[""] * (3 - len(ours)))


def verifying():
    table("`life verify` on", "time", "to a bare `life run`")
    make("life soup --seed 1 --size 1000 | life run - -n 4 > five.txt")
    make("grep -v generation five.txt > grids.txt")
    make("mkdir class; life run exam -f box | tee class/{1..100}.txt > /dev/null")
    for work, files in {
        "five of our own frames of 1000x1000": "five.txt",
        "the same, as another program's grids": "grids.txt",
        "100 runs of `exam`, in ruled boxes": "class/*",
    }.items():
        ours, bare = race(f"life verify {files} --json", "life run exercise")
        row(work, ours, ours.to(bare))


def choice():
    table("`life run … -f stats`", "`auto`", "best engine", "ratio")
    engines = [name for name in ENGINES if name != "set"]
    for work in [
        "acorn --size 400 -n 5000",
        "r-pentomino --rule B3/S12345 --size 500 -n 1000",
        "acorn --rule B2/S --size 2000 --wrap -n 300 --last",
        "glider --size 1600 --wrap -n 6400 --last",
        "thin.rle -n 3000",
        "thin.rle -n 3000 --last",
    ]:
        commands = (f"life run {work} -f stats --engine {name}" for name in ["auto", *engines])
        auto, *others = race(*commands, turns=3)
        best, engine = min(zip(others, engines, strict=True))
        assert auto.population == best.population, work
        row(f"`{work}`", auto, f"{best} `{engine}`", auto.to(best))


if __name__ == "__main__":
    breeder = Path(sys.argv[1]).read_bytes() if sys.argv[1:] else None
    with TemporaryDirectory() as folder, chdir(folder):
        Path("breeder.rle").write_bytes(breeder or b"")
        seeds()
        definition()
        against_bare(breeder and "breeder.rle")
        in_a_pipe()
        verifying()
        choice()
        golly()
        giants()
        solver()
