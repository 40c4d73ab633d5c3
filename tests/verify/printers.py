"""These small Life programs, right and wrong, print their grids in many different layouts."""

from itertools import product
from random import Random

import numpy
from more_itertools import intersperse

from life import LifeError
from life.verify import Options, Verdict, verify

BUGS = ["in place", "negative indexes", "a wrong count", "counts itself", "frozen", "a flat index"]


def judged(text, **flags):
    """Return the verdict on some text, even if it is unclear."""
    try:
        return verify(text.splitlines(), Options(**flags))
    except LifeError as error:
        return Verdict("unclear", title=str(error))


def soup(height, width, seed, density=0.4):
    dice = Random(seed)
    return [[int(dice.random() < density) for _ in range(width)] for _ in range(height)]


def glider(height, width):
    live = {(1, 2), (2, 3), (3, 1), (3, 2), (3, 3)}
    return [[int((row, col) in live) for col in range(width)] for row in range(height)]


def blinker(height, width):
    return [[int(row == 3 and 2 <= col <= 4) for col in range(width)] for row in range(height)]


AROUND = [move for move in product((-1, 0, 1), repeat=2) if move != (0, 0)]


def step(grid, bug=None):
    """Compute the next grid as a program with some bug would. The bug `wrapping` gives a torus."""
    height, width = len(grid), len(grid[0])
    after = grid if bug in ("in place", "by columns", "frozen") else [[0] * width for _ in grid]
    grid = [list(row) for row in grid] if bug == "frozen" else grid
    skip = int(bug in ("frozen", "a dead border"))
    first = -1 if bug in ("negative indexes", "wrapping") else 0
    extra = int(bug == "wrapping")

    def at(row, col):
        if bug == "a flat index":
            row, col = divmod(row * width + col, width)
        is_inside = first <= row < height + extra and first <= col < width + extra
        return is_inside and grid[row % height][col % width]

    cells = product(range(skip, height - skip), range(skip, width - skip))
    for row, col in sorted(cells, key=lambda cell: cell[::-1] if bug == "by columns" else cell):
        n = sum(at(row + down, col + right) for down, right in AROUND)
        n += grid[row][col] if bug == "counts itself" else 0
        survival = (2, 3, 4) if bug == "a wrong count" else (2, 3)
        after[row][col] = int(n in survival if grid[row][col] else n == 3)
    return grid if bug == "never changes" else after


def run(grid, frames, bug=None):
    grids = [grid]
    while len(grids) < frames:
        grids.append(step([list(row) for row in grids[-1]], bug))
    return grids


def on_the_plane(grid, frames, bug=None):
    """Run a grid inside a dead margin that is too wide for any cell to cross in time."""
    return run(numpy.pad(grid, frames).tolist(), frames, bug)


def window(grid, frames, bug=None):
    inside = slice(frames, -frames)
    return [[row[inside] for row in each[inside]] for each in on_the_plane(grid, frames, bug)]


def cropped(grid, frames, bug=None, margin=0):
    def crop(whole):
        places = numpy.argwhere(whole)
        (top, left), (bottom, right) = places.min(0), places.max(0)
        return numpy.pad(numpy.array(whole)[top : bottom + 1, left : right + 1], margin).tolist()

    return [crop(each) for each in on_the_plane(grid, frames, bug) if numpy.any(each)]


EDGES = {
    "dead": run,
    "wrap": lambda grid, frames: run(grid, frames, "wrapping"),
    "window": window,
    "cropped": cropped,
}


def rows(dead, live, gap="", left="", right="", trim=False):
    def show(grid):
        lines = (left + gap.join(live if cell else dead for cell in row) + right for row in grid)
        return [line.rstrip() if trim else line for line in lines]

    return show


def framed(show, corners, across, ruled=False):
    def show_framed(grid):
        lines = show(grid)
        rule = corners + (across * len(lines[0]))[: len(lines[0]) - 2] + corners
        if ruled:
            lines = f"\n{rule}\n".join(lines).split("\n")
        return [rule, *lines, rule]

    return show_framed


def box(grid):
    width = 2 * len(grid[0]) + 3
    ruled = intersperse(f"||{'-' * (width - 4)}||", rows(" ", "0", "|", "||", "||")(grid))
    return ["=" * width, *ruled, "=" * width]


def numbered(grid):
    heading = "   " + " ".join(str(col % 10) for col in range(len(grid[0])))
    return [heading, *(f"{n:2} {line}" for n, line in enumerate(rows(".", "*", " ")(grid)))]


def labelled(label, show):
    return lambda grid: [label.format(n=n, row=row) for n, row in enumerate(show(grid), 1)]


def printed(array):
    return str(array).splitlines()


LAYOUTS = {
    "usual": rows(".", "*"),
    "digits": rows("0", "1", " ", right=" "),
    "commas": rows("0", "1", ", "),
    "tabs": rows("0", "1", "\t"),
    "x is dead": rows("x", "o"),
    "a star is dead": rows("*", "#", " "),
    "0 is live": rows(".", "0"),
    "letters": rows("D", "A"),
    "squares": rows("□", "■", " "),
    "emoji": rows("⬜", "⬛"),
    "emoji and spaces": rows("  ", "🟩", left="|", right="|"),
    "spaces": rows(" ", "#"),
    "spaces, trimmed": rows(" ", "#", trim=True),
    "spaces, indented": rows(" ", "#", left="    "),
    "joined by spaces": rows(" ", "*", " "),
    "spaces between bars": rows(" ", "*", left="|", right="|"),
    "two wide": rows("  ", "██"),
    "two wide, with marks": rows("..", "[]"),
    "a mark and a space": rows("  ", "O ", left="| ", right="|"),
    "three wide": rows("[ ]", "[X]"),
    "three wide, padded": rows(" . ", " @ "),
    "bars": rows(" ", "X", "|", "|", "|"),
    "indented": rows("-", "O", " ", left="    "),
    "a border": framed(rows(" ", "#", left="|", right="|"), "+", "-"),
    "a border of the live mark": framed(rows(" ", "#", left="#", right="#"), "#", "#"),
    "a border of the dead mark": framed(rows("-", "o", left="|", right="|"), "-", "-"),
    "box drawing": framed(rows("·", "●", " ", "│ ", " │"), "┼", "─"),
    "ruled": framed(rows(" ", "o", " | ", "| ", " |"), "+", "---+", ruled=True),
    "ruled tightly": framed(rows(" ", "*", "|", "|", "|"), "-", "-", ruled=True),
    "box": box,
    "numbered": numbered,
    "numbered, unpadded": labelled("{n} {row}", rows(".", "*")),
    "numbered, padded on the right": labelled("{n:<3}{row}", rows(".", "#", " ")),
    "numbered, with a word": labelled("row {n}: {row}", rows(".", "o", " ")),
    "numbered digits": labelled("{n} {row}", rows("0", "1", " ")),
    "ink": rows("\x1b[90mo\x1b[0m", "\x1b[32mo\x1b[0m", " "),
    "paper": rows("\x1b[40m  \x1b[0m", "\x1b[47m  \x1b[0m"),
    "lists": lambda grid: list(map(str, grid)),
    "one list": lambda grid: [str(grid)],
    "lists of booleans": lambda grid: [str(list(map(bool, row))) for row in grid],
    "lists of marks": lambda grid: [str([" #"[cell] for cell in row]) for row in grid],
    "an array": lambda grid: printed(numpy.array(grid)),
    "an array of floats": lambda grid: printed(numpy.array(grid, float)),
    "an array of booleans": lambda grid: printed(numpy.array(grid, bool)),
    "an array's repr": lambda grid: printed(repr(numpy.array(grid))),
}
CAPTIONS = {
    "a blank line": "{grid}\n\n",
    "above": "Generation {n}:\n{grid}\n",
    "below": "{grid}\nstep {n}, {alive} alive\n\n",
    "a rule": "{grid}\n==============================\n",
    "a cleared screen": "\x1b[2J\x1b[H{grid}\n",
}


def transcript(grids, show, caption=CAPTIONS["a blank line"]):
    return "".join(
        caption.format(grid="\n".join(show(grid)), n=n, alive=sum(map(sum, grid)))
        for n, grid in enumerate(grids)
    )
