"""A frozen set that is cheap to add to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set
from itertools import chain
from typing import TypeVar

T = TypeVar("T")


class Growing(Set[T]):
    """A game keeps the table of every step, so copying a set at each addition would be quadratic.

    The items are in frozen layers, largest first, and a new set shares the old one's layers.
    Layers of similar size are merged, which keeps them few.
    """

    def __init__(self, items: Iterable[T] = (), under: Iterable[frozenset[T]] = ()) -> None:
        layers, top = list(under), frozenset(items)
        while layers and len(layers[-1]) <= len(top):
            top |= layers.pop()
        self._layers = (*layers, top)

    def __contains__(self, item: object) -> bool:
        return any(item in layer for layer in self._layers)

    def __iter__(self) -> Iterator[T]:
        return chain.from_iterable(self._layers)

    def __len__(self) -> int:
        return sum(map(len, self._layers))

    def __hash__(self) -> int:
        return self._hash()

    def __repr__(self) -> str:
        return repr(frozenset(self))

    def __or__(self, more: Set[T]) -> Growing[T]:  # type: ignore[override]
        if not self and isinstance(more, Growing):
            return more
        fresh = [item for item in more if item not in self]
        return Growing(fresh, self._layers) if fresh else self

    def __sub__(self, gone: Set[object]) -> Growing[T]:
        return Growing(
            (), (each if each.isdisjoint(gone) else each - gone for each in self._layers)
        )
