"""Makes sure that no write to a numpy array is lost when a layer, image or envelope replaces its memory.

The arrays that a model returns are views of its memory. When the memory is replaced, for example by `resize()`, those
arrays and all their slices become read-only. numpy cannot do that to a single record such as `quads[0]`, or to the
result of `np.asarray`, so the old memory is also watched for as long as something refers to it.
"""

from __future__ import annotations

from math import prod
from typing import Any, NamedTuple, SupportsIndex
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray


class TrackedArray(np.ndarray[Any, Any]):
    """An array that registers each view taken from it. In every other way it is a plain array."""

    views: WeakValueDictionary[int, TrackedArray] | None

    def __array_finalize__(self, source: object) -> None:
        self.views = None if self.base is None else getattr(source, "views", None)
        if self.views is not None:
            self.views[id(self)] = self

    def __array_wrap__(self, array: Any, context: object = None, return_scalar: bool = False) -> Any:
        return array if array.ndim else array[()]

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        return np.asarray(self).__reduce_ex__(protocol)

    def __repr__(self) -> str:
        return repr(np.asarray(self))


class _OldMemory(NamedTuple):
    """Memory that a model has replaced, and that a record or an untracked view still refers to."""

    memory: bytearray
    before: bytearray
    """The content of `memory` when it was last looked at."""
    record: np.dtype[Any]
    successor: bytes | None
    """The data that replaced it. A record that this lacks was removed, and may be edited freely."""

    def copy_writes(self, current: NDArray[Any]) -> bool:
        """Finds each changed record in `current` by its old content, and updates it. Returns whether that worked."""
        if current.ndim != 1 or current.dtype != self.record:
            return False
        count = len(self.memory) // current.itemsize
        old, new = (np.frombuffer(one, self.record, count) for one in (self.before, self.memory))
        for index in np.flatnonzero(old != new):
            matches = np.flatnonzero(current == old[index])
            if index in matches or len(matches) == 1:
                current[index if index in matches else matches[0]] = new[index]
            elif self.successor is None or old[index].tobytes() in self.successor:
                return False
        return True


class ArrayTracker:
    """Tracks the arrays of one model. `memory`, `record` and `shape` describe the array that it returned last."""

    def __init__(self) -> None:
        self.memory: bytearray | None = None
        self.record: np.dtype[Any] = np.dtype(np.uint8)
        self.shape: tuple[int, ...] | None = None
        self.has_lost_write = False
        self.replaced: list[_OldMemory] = []
        self.cached: Any = None
        """A result that was computed from `memory`. It is dropped as soon as the memory could be written to."""
        self._bases: WeakValueDictionary[int, NDArray[Any]] = WeakValueDictionary()
        """Every view and record of an array keeps that array's base alive, even one that is not tracked."""
        self._views: WeakValueDictionary[int, TrackedArray] = WeakValueDictionary()

    def array(self, memory: bytearray, record: np.dtype[Any], shape: tuple[int, ...]) -> NDArray[Any]:
        """Returns a tracked array over the start of `memory`."""
        base = np.frombuffer(memory, record, prod(shape))
        array, self._bases[id(base)], self.cached = base.reshape(shape).view(TrackedArray), base, None
        array.views, self._views[id(array)] = self._views, array
        self.memory, self.record, self.shape = memory, record, shape
        if self.replaced:
            self.collect_writes(array)
        return array

    def cache(self, result: object) -> None:
        """Sets `cached`, unless an array exists through which the memory could change unnoticed."""
        self.cached = None if self._bases else result

    def freeze(self) -> None:
        """Makes the arrays so far read-only, because their shape is out of date."""
        if self.memory is not None:
            for view in list(self._views.values()):
                if np.may_share_memory(view, self.memory):  # Indexing with a mask or a list gave a copy.
                    view.flags.writeable = False
        self._views.clear()
        self.shape = self.cached = None

    def release(self, successor: bytes | None = None) -> None:
        """Freezes the arrays and starts to watch their memory, which the model no longer uses."""
        self.freeze()
        if self.memory is not None and _is_referenced(self.memory):
            self.replaced.append(_OldMemory(self.memory, self.memory.copy(), self.record, successor))
        self.memory = None

    def collect_writes(self, current: NDArray[Any] | None) -> None:
        """Copies the writes that reached old memory into `current`, or sets `has_lost_write` if it cannot."""
        for old in self.replaced:
            if old.memory != old.before:
                self.has_lost_write |= current is None or not old.copy_writes(current)
                old.before[:] = old.memory
        self.replaced = [old for old in self.replaced if _is_referenced(old.memory)]


def _is_referenced(memory: bytearray) -> bool:
    """Frees the memory, unless an array still refers to it."""
    try:
        memory.clear()
    except BufferError:
        return True
    return False
