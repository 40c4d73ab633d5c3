"""`Census`: how many objects of each kind a pattern has."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping


class Census(Mapping[str, int]):
    """An immutable count of objects by apgcode, commonest first. It compares equal to a dict.

    >>> Census(["xs4_33", "xp2_7", "xs4_33"])
    {'xs4_33': 2, 'xp2_7': 1}
    """

    __slots__ = ("_counts",)

    def __init__(self, codes: Iterable[str] | Mapping[str, int] = ()) -> None:
        self._counts = dict(sorted(Counter(codes).items(), key=lambda item: (-item[1], item[0])))

    def __getitem__(self, code: str) -> int:
        return self._counts[code]

    def __iter__(self) -> Iterator[str]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return Census, (dict(self),)

    def __repr__(self) -> str:
        return repr(self._counts)
