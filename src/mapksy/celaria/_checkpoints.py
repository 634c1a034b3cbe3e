"""Finds the lowest checkpoint id that a map does not use yet."""

from __future__ import annotations

from typing import Any

from mapksy._core.lists import Members


class EntityMembers(Members[Any]):
    """A map's entities, with a cache of their checkpoint ids, so that adding a checkpoint does not scan the map."""

    __slots__ = ("_lowest_free", "_used")
    _used: set[int | None] | None

    def forget_ids(self) -> None:
        """Drops the cache. Call it when an id may have become free."""
        self._used, self._lowest_free = None, 0

    def reset(self, models: Any) -> None:
        super().reset(models)
        self.forget_ids()

    def note_id(self, number: int | None) -> None:
        if self._used is not None:
            self._used.add(number)

    def take_id(self) -> int:
        if self._used is None:
            self._used = {one._fixed_id() for one in self}
        while self._lowest_free in self._used:
            self._lowest_free += 1
        self._used.add(self._lowest_free)
        return self._lowest_free
