"""A seed's run as a stream of the wanted frames, with a word on stderr where one is due."""

from collections import deque
from collections.abc import Iterator

from life.cli.output import note
from life.cli.progress import Progress
from life.engines import ENGINES, choose, timelines
from life.engines.world import Frame
from life.formats.seed import Seed


def start(seed: Seed, engine: str = "auto") -> Frame:
    chosen = choose(seed.board, seed.rounds) if engine == "auto" else ENGINES[engine]
    return Frame(seed.generation, chosen.of(seed.board, seed.rule))


def play(
    seed: Seed,
    progress: Progress,
    *,
    every: int = 1,
    last: bool = False,
    until_stable: bool = False,
    engine: str = "auto",
) -> Iterator[Frame]:
    first, goal = start(seed, engine), seed.generation + seed.rounds
    if until_stable:
        timeline = (timelines.leap_to_repeat if last else timelines.step_to_repeat)(first, goal)
    else:
        timeline = timelines.every(first, goal, (seed.rounds or 1) if last else every)
    frames = progress.follow(timeline if seed.bounded else _minding_the_edge(timeline, progress))
    if last:
        return iter(deque(frames, maxlen=1))
    return (frame for frame in frames if (frame.generation - seed.generation) % every == 0)


def _minding_the_edge(frames: Iterator[Frame], progress: Progress) -> Iterator[Frame]:
    """Say once when a pattern meets the edge of a board that the user did not choose."""
    yield (before := next(frames))
    for frame in frames:
        if contact := _contact(before, frame):
            with progress.hidden():
                size = frame.world.size
                note(f"the pattern {contact} on a board of size {size}; --size gives more room")
            yield frame
            break
        yield (before := frame)
    yield from frames


def _contact(before: Frame, after: Frame) -> str | None:
    leap = after.generation - before.generation
    if leap == 1:
        return f"reaches the edge at generation {after.generation}" if _room(after) == 0 else None
    if leap >= _room(before) and after.world != before.world:
        return f"may have reached the edge by generation {after.generation}"
    return None


def _room(frame: Frame) -> int:
    """How many dead cells lie between the pattern and the nearest edge."""
    size = frame.world.size
    return min(min(axis.start, size - axis.stop) if axis else size for axis in frame.world.bounds())
