"""Memoised tiles, for streaming large sparse boards and the plane.

Nothing travels faster than one cell a generation, so a block of two by two tiles decides its
middle tile for the next 16 generations. Those 16 pictures are the block's film. The middles of
all blocks cover the board, on a grid that has moved by half a tile. Most blocks have been seen
before, so their films are looked up. The rest are stacked in one integer and stepped together.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, reduce
from itertools import islice
from operator import or_
from typing import NamedTuple, Self

from more_itertools import chunked, iterate

from life.cells import Cell
from life.engines import bits
from life.engines.world import World
from life.model import tiles
from life.model.space import Space
from life.model.tiles import FULL, MIDDLE, SIDE, STRIDE, WHOLE_BLOCK, Tiles
from life.rules import Rule

LENGTH = SIDE // 2  # generations in a film
BLOCK_BYTES = STRIDE * STRIDE // 8
MEMO_SIZE = 20_000  # films, of up to 6 kB each

# Four tiles. A block that crosses an edge has a fifth number: its cells that are on the board.
Block = tuple[int, ...]


class Film(NamedTuple):
    tiles: Sequence[int]
    populations: Sequence[int]


@dataclass(frozen=True, eq=False)
class Reel:
    """The films that cover a board, by the corners of their tiles."""

    films: dict[Cell, Film]
    misses: int  # how many of them were not in the memo

    @cached_property
    def populations(self) -> list[int]:
        each = [film.populations for film in self.films.values()]
        return list(map(sum, zip(*each, strict=True))) or [0] * LENGTH

    def tiles(self, time: int) -> Tiles:
        return Tiles({at: tile for at, film in self.films.items() if (tile := film.tiles[time])})


@dataclass(frozen=True, eq=False)
class Tiled(World):
    reel: Reel = field(repr=False)
    time: int  # which picture of the reel this is, counted from the end: -1 is the last
    memos: dict[int, dict[Block, Film]] = field(repr=False)  # by length; a run's worlds share them

    @classmethod
    def of(cls, live: Tiles, space: Space, rule: Rule) -> Self:
        stills = {at: Film([tile], [tile.bit_count()]) for at, tile in live.at.items()}
        return cls(space, rule, Reel(stills, len(stills)), -1, {1: {}, LENGTH: {}})

    def after(self, n: int) -> Self:
        reel, time = self.reel, self.time
        for _ in range(n // LENGTH):  # a leap needs only the last picture of each film
            reel, time = self._next_reel(reel.tiles(time), pictures=1), -1
        time += n % LENGTH
        if time >= 0:
            reel, time = self._next_reel(reel.tiles(-1), pictures=LENGTH), time - LENGTH
        return type(self)(self.space, self.rule, reel, time, self.memos)

    def _next_reel(self, live: Tiles, pictures: int) -> Reel:
        memo, blocks = self.memos[pictures], _blocks(live, self.space)
        films = dict(zip(blocks, map(memo.get, blocks.values()), strict=True))
        missing = list({blocks[at] for at, film in films.items() if film is None})
        fresh: dict[Block, Film] = {}
        for batch in chunked(missing, 64):  # a larger integer would outgrow the CPU's cache
            fresh.update(zip(batch, _shoot(batch, self.space, self.rule, pictures), strict=True))
        if len(memo) > MEMO_SIZE + 2 * len(blocks):
            memo.clear()
        memo.update(fresh)
        return Reel({at: film or fresh[blocks[at]] for at, film in films.items()}, len(missing))

    @cached_property
    def live(self) -> Tiles:
        return self.reel.tiles(self.time)

    @property
    def reach(self) -> int:
        return 2 * LENGTH  # after two films the grid is back in place

    @property
    def population(self) -> int:
        return self.reel.populations[self.time]

    @property
    def footprint(self) -> int:
        return 400 * len(self.reel.films) + 6000 * self.reel.misses // LENGTH


def _blocks(live: Tiles, space: Space) -> dict[Cell, Block]:
    """Every block that has a live tile, by the corner of its middle."""
    if space.wrap:
        live = _with_rim(live, space)
    found: dict[Cell, list[int]] = defaultdict(lambda: [0, 0, 0, 0])
    for (top, left), tile in live.at.items():
        above, below, before, beyond = top - LENGTH, top + LENGTH, left - LENGTH, left + LENGTH
        found[below, beyond][0] = found[below, before][1] = tile
        found[above, beyond][2] = found[above, before][3] = tile
    if not space.is_plane:
        last_top, last_left = space.height - SIDE - LENGTH, space.width - SIDE - LENGTH
        for (top, left), block in found.items():
            if not (LENGTH <= top <= last_top and LENGTH <= left <= last_left):
                block.append(tiles.mask(space.box, (top - LENGTH, left - LENGTH), STRIDE))
    return dict(zip(found, map(tuple, found.values()), strict=True))


def _with_rim(live: Tiles, space: Space) -> Tiles:
    """The cells of a torus, and those of its copies that can reach it within a film."""
    near = space.box.grown(LENGTH)
    rim = (
        live.within(near.moved(-down, -right)).moved(down, right)
        for down, right in space.copies(LENGTH)
        if down or right
    )
    return reduce(or_, filter(None, rim), live)


def _shoot(blocks: list[Block], space: Space, rule: Rule, pictures: int) -> list[Film]:
    """The ends of some blocks' films. Their rims go wrong, but too slowly to reach the middles."""
    live = _stacked([tiles.interlock(*block[:4]) for block in blocks])
    room, middles = _repeated(WHOLE_BLOCK, len(blocks)), _repeated(FULL << MIDDLE, len(blocks))
    if any(len(block) > 4 for block in blocks):
        board = _stacked([block[4] if len(block) > 4 else WHOLE_BLOCK for block in blocks])
        middles &= board
        room = room if space.wrap else board  # beyond a torus's seam are cells of its copies
    generations = iterate(lambda cells: bits.step(cells, room, STRIDE, rule), live)
    length = BLOCK_BYTES * len(blocks)
    shots = [
        ((cells & middles) >> MIDDLE).to_bytes(length, "little")
        for cells in islice(generations, LENGTH + 1 - pictures, LENGTH + 1)
    ]
    return [
        _film([shot[at : at + BLOCK_BYTES // 2] for shot in shots])
        for at in range(0, length, BLOCK_BYTES)
    ]


def _film(pictures: Sequence[bytes]) -> Film:
    """Equal pictures share one integer, so the film of a still life is small."""
    numbers = {picture: int.from_bytes(picture, "little") for picture in set(pictures)}
    shown = [numbers[picture] for picture in pictures]
    return Film(shown, [tile.bit_count() for tile in shown])


def _stacked(blocks: list[int]) -> int:
    """Blocks one below another, in one integer."""
    octets = b"".join([block.to_bytes(BLOCK_BYTES, "little") for block in blocks])
    return int.from_bytes(octets, "little")


@cache
def _repeated(block: int, times: int) -> int:
    return _stacked([block] * times)
