"""`life run`: open the seeds, play each one, select its frames, and write them."""

from typing import Annotated

from life.cli import options
from life.cli.console import widen_pipe
from life.cli.input import open_seeds
from life.cli.options import from_flags, one_of, option, switch
from life.cli.output import FORMATS, Format, check_format, write
from life.cli.progress import Progress
from life.cli.selection import Selection, selected, with_end
from life.engines.choice import ENGINES, engine_for_lone_run
from life.formats.style import Style
from life.plumbing.errors import LifeError
from life.stream.windows import extent, squares

EXAMPLES = """
life run acorn -n 5206 -f jsonl | jq .population
"""
CLASHES = {
    "--forever": ("--rounds", "--last", "--until-stable"),
    "--last": ("--every",),
    "--format classic": ("--forever", "--every", "--last", "--until-stable"),
}
CHOICES = ["auto", *ENGINES]
Engine = Annotated[str, option(help=" ".join(CHOICES), metavar="NAME", parser=one_of(CHOICES))]


def run(
    names: options.SeedNames = None,
    rounds: options.Rounds = None,
    size: options.BoardSize = None,
    plane: options.Plane = False,
    wrap: options.Wrap = None,
    rule: options.RuleName = None,
    live: options.LiveMarks = None,
    pick: options.Pick = None,
    forever: Annotated[bool, switch("Never stop.", "--forever")] = False,
    until_stable: Annotated[bool, switch("Stop once it repeats.", "--until-stable")] = False,
    every: options.Every = None,
    last: Annotated[bool, switch("Only the last generation.", "--last")] = False,
    delay: options.Delay = None,
    format: Format = "text",
    view: options.View = None,
    columns: options.Columns = None,
    engine: Engine = "auto",
) -> None:
    """Print generations of each SEED: a file, a pattern, or stdin."""
    selection = Selection(rounds, forever, until_stable, every, last)
    _refuse_clashes(selection, format)
    check_format(format, view, columns)
    widen_pipe()
    flags = from_flags(size, rule, wrap, plane, live, pick)
    for number, name, read_seed in open_seeds(names, flags):
        seed = read_seed()
        with Progress("computing") as progress:
            seed = with_end(seed, selection, progress.record)
            chosen = engine if number else engine_for_lone_run(engine, seed.space, seed.rounds)
            frames = selected(seed, selection, chosen, progress.record)
            style = Style(seed, is_run=True, run=number, source=name, view=view, columns=columns)
            write(frames, format, _fitted(style, format, selection, progress), progress, delay)


def _fitted(style: Style, format: str, selection: Selection, progress: Progress) -> Style:
    """Check that the format can hold the run, and set the style's window if the format needs it."""
    writer, seed = FORMATS[format], style.seed
    if writer.one_frame and style.run is not None:
        raise LifeError(f"--format {format} holds one frame, and there are several seeds; use rle")
    if writer.one_frame and seed.rounds and not selection.last:
        raise LifeError(f"--format {format} holds one frame; add --last or -n 0")
    if not writer.has_a_window or seed.bounded or style.view:
        return style
    if selection.forever:
        advice = "add --size, or --view" if format == "pbm" else "add --size"
        raise LifeError(f"--format {format} has no window that holds an endless run; {advice}")
    box = extent(seed, selection.gap(seed), progress.record)
    return style._replace(window=squares(box, seed.bounds))


def _refuse_clashes(selection: Selection, format: str) -> None:
    used = {
        "--rounds": selection.rounds is not None,
        "--forever": selection.forever,
        "--until-stable": selection.until_stable,
        "--every": selection.every is not None,
        "--last": selection.last,
        "--format classic": format == "classic",
    }
    for flag, others in CLASHES.items():
        for other in others:
            if used[flag] and used[other]:
                raise LifeError(f"{flag} does not go with {other}; drop one")
