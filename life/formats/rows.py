"""A frame's live cells, a row at a time, for the writers that list them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import compress, groupby
from operator import itemgetter
from typing import TypeVar

from life.stream.frame import Frame

T = TypeVar("T")
SPARSE = 50  # if under 1 cell in 50 is live, to sort the cells is quicker than to draw their box


def live_rows(frame: Frame, spell: Callable[[int], T]) -> Iterator[tuple[int, Iterable[T]]]:
    """Yield each row that has live cells, with their columns as `spell` writes them.

    >>> [(row, [*cols]) for row, cols in live_rows(Frame({(0, 1), (2, 1), (2, 3)}), str)]
    [(0, ['1']), (2, ['1', '3'])]
    """
    box = frame.bounds
    if box.height * box.width > SPARSE * frame.population:
        for row, cells in groupby(frame.cells, itemgetter(0)):
            yield row, [spell(col) for _, col in cells]
        return
    columns = list(map(spell, box.cols))  # so that each is spelt only once
    picture = frame.picture(box).encode().replace(b".", b"\0")
    for row, marks in enumerate(picture.split(), box.top):
        if b"*" in marks:
            yield row, compress(columns, marks)
