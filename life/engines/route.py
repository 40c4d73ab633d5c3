"""The way to a far generation: in leaps, in an engine that suits them, and past any laps."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from life.base.checks import MAX_DIGITS, MAX_GENERATION, LifeError
from life.engines import ENGINES, REVIEW, Chooser
from life.engines.world import Definition, World
from life.model.space import Space
from life.model.tree import Packed
from life.rules import Rule

FIRST_LEAP = 32  # generations


@dataclass(frozen=True, slots=True)
class State:
    """A generation, as an engine holds it. States are equal if their first two fields are."""

    generation: int
    world: World  # the cells, space and rule; worlds compare by those, whatever their engines
    # What picks the engine as the run goes on, or None if the caller has named one.
    chooser: Chooser | None = field(default=Chooser(), compare=False)
    # The world that this one was computed from, and how many generations earlier that was.
    source: tuple[World, int] | None = field(default=None, compare=False)


def start(live: Packed, space: Space, rule: Rule, generation: int) -> State:
    """`Definition` holds any cells as they are. A faster engine is chosen at the first step."""
    return State(generation, Definition.of(live, space, rule))


def route(first: State, n: int) -> Iterator[State]:
    """The states that are computed on the way to the one n generations on, which comes last.

    Each is compared with an earlier one, the checkpoint. If their cells are the same, the run
    is going round in laps. A lap may be several periods long, which does just as well.
    """
    if _needs_an_engine(first, n):
        first = in_engine(first, "auto", every=n)
    goal, checkpoint = first.generation + n, first
    for now in _leaps(first, goal):
        yield now
        possible_lap = now.generation - checkpoint.generation
        # Comparing takes time, and gains none unless a whole lap fits before the goal.
        is_worth_comparing = now.generation + possible_lap <= goal
        if is_worth_comparing and now.world == checkpoint.world:
            yield from _laps(now, goal, lap=possible_lap)
            return
        if has_doubled(first.generation, checkpoint.generation, now.generation):
            checkpoint = now


def _needs_an_engine(state: State, n: int) -> bool:
    """Whether none has been chosen yet, or one was chosen for shorter leaps than this."""
    if state.chooser is None:  # the caller's choice stands
        return False
    leap_it_was_chosen_for = state.chooser.every  # 0, until the first choice
    return n > leap_it_was_chosen_for


def has_doubled(first: int, checkpoint: int, now: int) -> bool:
    """Whether a run is now over twice as long as it was at the checkpoint, which must then move up.

    That is Brent's way to notice a cycle of any length while keeping only one earlier value.
    """
    return now - first > 2 * (checkpoint - first)


def _laps(state: State, goal: int, lap: int) -> Iterator[State]:
    """Whole laps change only the generation, so just what is left over is computed."""
    left_over = (goal - state.generation) % lap
    after_the_laps = replace(state, generation=goal - left_over)
    yield after_the_laps
    yield from _leaps(after_the_laps, goal)


def _leaps(state: State, goal: int) -> Iterator[State]:
    """Each leap is twice the one before, if the engine reaches so far."""
    n = FIRST_LEAP
    while state.generation < goal:
        n = min(n, state.world.reach, goal - state.generation)
        state = _leap(state, n)
        yield state
        n *= 2


def _leap(state: State, n: int) -> State:
    generation, world, chooser = state.generation + n, state.world.after(n), state.chooser
    is_time_to_review = generation // REVIEW > state.generation // REVIEW
    if chooser and is_time_to_review:  # another engine may suit the cells better by now
        world, chooser = chooser.review(world)
    return State(generation, world, chooser, source=(state.world, n))


def in_engine(state: State, engine: str, every: int) -> State:
    """An equal state, in the engine of this name. `every` is how far apart the wanted ones are."""
    world = state.world
    if every > MAX_GENERATION and world.space.is_plane:
        raise LifeError(f"on the plane, a leap is limited to {MAX_DIGITS} digits")
    if engine == "auto":
        chooser = (state.chooser or Chooser())._replace(every=every)
        return State(state.generation, chooser.start(world), chooser)
    if engine not in ENGINES:
        raise LifeError(f"the engine is auto or one of {', '.join(ENGINES)}, not {engine!r}")
    chosen = ENGINES[engine].of(world.packed, world.space, world.rule)
    return State(state.generation, chosen, chooser=None)


def births_and_deaths(state: State) -> tuple[int, int] | None:
    """Since the generation before, if this state was computed from an earlier one."""
    if state.source is None:
        return None
    earlier, leap = state.source
    before = earlier if leap == 1 else earlier.after(leap - 1)
    survivors = state.world.in_common(before)
    return state.world.population - survivors, before.population - survivors
