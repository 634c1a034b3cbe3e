"""The lists of a document's parts. An edit changes the document at once, or raises and changes nothing."""

from __future__ import annotations

import operator
import weakref
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, MutableSequence
from copy import deepcopy
from itertools import islice
from typing import Any, Generic, NamedTuple, Self, SupportsIndex, TypeVar, overload

from mapksy._core.codecs import require_type
from mapksy._core.models import Model

T = TypeVar("T")
M = TypeVar("M", bound=Model)


class LiveList(MutableSequence[T]):
    """Implements the methods of `list` with `__len__`, `_at` and `_replace`."""

    __slots__ = ()

    @abstractmethod
    def _at(self, index: int) -> T:
        """The entry at an index that is in range and not negative."""

    @abstractmethod
    def _replace(self, start: int, stop: int, values: list[T]) -> None:
        """Replaces the slice `start:stop` with `values`, or raises and changes nothing."""

    def _assign(self, index: int, value: T) -> None:
        self._replace(index, index + 1, [value])

    def _position(self, index: SupportsIndex) -> int:
        length, number = len(self), operator.index(index)
        if not -length <= number < length:
            raise IndexError(f"index {number} is out of range for {length} entries")
        return number % length

    def __iter__(self) -> Iterator[T]:
        index = 0
        while index < len(self):
            yield self._at(index)
            index += 1

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        if isinstance(index, slice):
            return [self._at(one) for one in range(len(self))[index]]
        return self._at(self._position(index))

    @overload
    def __setitem__(self, index: int, value: T) -> None: ...
    @overload
    def __setitem__(self, index: slice, value: Iterable[T]) -> None: ...
    def __setitem__(self, index: int | slice, value: Any) -> None:
        if not isinstance(index, slice):
            self._assign(self._position(index), value)
        elif index.step in (None, 1):
            start, stop, _ = index.indices(len(self))
            self._replace(start, max(start, stop), list(value))
        else:
            self._redo(lambda draft: draft.__setitem__(index, value))

    def __delitem__(self, index: int | slice) -> None:
        if not isinstance(index, slice):
            start = self._position(index)
            self._replace(start, start + 1, [])
        elif index.step in (None, 1):
            self[index] = []
        else:
            self._redo(lambda draft: draft.__delitem__(index))

    def _draft(self) -> list[T]:
        """Returns the entries as a plain list, which `_redo` changes and then assigns to this list."""
        return list(self)

    def _redo(self, change: Callable[[list[T]], object]) -> None:
        change(draft := self._draft())
        self[:] = draft

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        start, stop, _ = slice(start, stop).indices(len(self))
        for position, one in enumerate(islice(self, start, stop), start):
            if one is value or one == value:
                return position
        raise ValueError(f"{value!r} is not in the list")

    def insert(self, index: int, value: T) -> None:
        self[index:index] = [value]

    def append(self, value: T) -> None:
        self._replace(end := len(self), end, [value])

    def extend(self, values: Iterable[T]) -> None:
        self[len(self) :] = values

    def clear(self) -> None:
        self[:] = []

    def reverse(self) -> None:
        self._redo(list.reverse)

    def sort(self, *, key: Callable[[T], Any] | None = None, reverse: bool = False) -> None:
        self._redo(lambda draft: draft.sort(key=key, reverse=reverse))

    def copy(self) -> list[T]:
        """A plain list of the same entries."""
        return list(self)

    __copy__ = copy

    def __deepcopy__(self, memo: dict[int, Any]) -> list[T]:
        return deepcopy(list(self), memo)

    def __add__(self, other: Iterable[T]) -> list[T]:
        return [*self, *other]

    def __radd__(self, other: Iterable[T]) -> list[T]:
        return [*other, *self]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LiveList | list) and list(self) == list(other)

    def __repr__(self) -> str:
        more = f", ... {len(self) - 3} more" if len(self) > 3 else ""
        return f"[{', '.join(map(repr, self[:3]))}{more}]"


class Members(list[M]):
    """The storage behind a `ModelList`. Each model in it has a weak reference to it, as `_home`.

    The first half of the swap `L[0], L[1] = L[1], L[0]` assigns a model that is still in the list, so a copy goes in.
    Until the program reads that copy, it is only a stand-in: if the original is overwritten, it replaces the copy.
    """

    __slots__ = ("__weakref__", "assignments", "originals", "replaced", "stand_ins")

    def __init__(self, models: Iterable[M] = ()) -> None:
        self.originals: dict[int, M] = {}
        """For the index of each stand-in, the model that it is a copy of."""
        self.stand_ins: dict[int, int] = {}
        """For the `id` of a model, the index of its last stand-in."""
        self.assignments = 0
        """How often the program has replaced the whole list, as in `m.blocks = ...`."""
        self.replaced: list[M] | None
        """The content before the last of those assignments, until the list changes again."""
        self.reset(models)

    def reset(self, models: Iterable[M]) -> None:
        """Replaces the content with models that were loaded. None is copied, and no hook is called."""
        models = list(models)
        self.release(self)
        self[:] = models
        self.claim(models)
        self.forget_history()

    def claim(self, models: Iterable[M]) -> None:
        home = weakref.ref(self)
        for model in models:
            model._home = home

    def release(self, models: Iterable[M]) -> None:
        for model in models:
            if (home := model._home) and home() is self:
                model._home = None

    def forget_stand_ins(self) -> None:
        self.originals.clear()
        self.stand_ins.clear()

    def forget_history(self) -> None:
        self.forget_stand_ins()
        self.replaced = None

    def __reduce__(self) -> tuple[type[Self], tuple[list[M]]]:
        return type(self), (list(self),)


class ListChange(NamedTuple, Generic[M]):
    """What the hook of a `ModelList` is told."""

    added: list[M]
    """The models that were not in the list before. Some may be copies of what the program passed."""
    removed: list[M]
    assigned: M | None
    """The `value` of `L[index] = value`. It is None for every other kind of change."""
    undo: list[tuple[slice, list[M]]]
    """The slice assignments that restore the list."""

    def order_before(self, members: Iterable[M]) -> list[M]:
        before = list(members)
        for where, models in self.undo:
            before[where] = models
        return before


class ModelList(LiveList[M]):
    """A list of a document's models, such as blocks or layers.

    A new or removed model is added itself. A model that is already in a list, of any document, is copied.
    `on_change` is called after each change. If it raises, the list is restored, so it has to validate first.
    A document stores the `Members` and makes this view on each access, so the hook can refer to the document.
    """

    __slots__ = ("_assignments", "_class", "_members", "_on_change")

    def __init__(
        self, members: Members[M], cls: type[M], on_change: Callable[[ListChange[M]], object] | None = None
    ) -> None:
        self._members, self._class, self._on_change = members, cls, on_change
        self._assignments = members.assignments

    def __len__(self) -> int:
        return len(self._members)

    def __iter__(self) -> Iterator[M]:
        self._members.forget_stand_ins()
        return iter(self._members)

    def __contains__(self, value: object) -> bool:
        return value in self._members

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        return self._members.index(value, start, len(self) if stop is None else stop)

    def _at(self, index: int) -> M:
        self._members.originals.pop(index, None)
        return self._members[index]

    def _replace(self, start: int, stop: int, values: list[M]) -> None:
        if values and len(values) == stop - start:
            self._overwrite(start, values, None)
        else:
            self._change([(start, stop, values)], None)
            self._members.forget_history()

    def _assign(self, index: int, value: M) -> None:
        if value is not self._members[index]:
            self._overwrite(index, [value], value)

    def _assign_all(self, values: Iterable[M]) -> None:
        """Replaces the whole content, when a program assigns to an attribute such as `m.blocks`.

        In `a.blocks, b.blocks = b.blocks, a.blocks`, `values` is a view of a list that has just been replaced.
        The old content of that list is used then, so that the two documents exchange their lists.
        """
        if isinstance(values, ModelList) and values._assignments == values._members.assignments - 1:
            values = values if values._members.replaced is None else values._members.replaced
        members = self._members
        before = list(members)
        self[:] = values
        members.replaced, members.assignments = before, members.assignments + 1

    def _draft(self) -> list[M]:
        return list(self._members)

    def _overwrite(self, start: int, values: list[M], assigned: M | None) -> None:
        """Replaces models without changing the length. An overwritten model takes the place of its stand-in."""
        members, stop = self._members, start + len(values)
        new, staying = list(values), set(map(id, values))
        splices = [(start, stop, new)]
        for old in members[start:stop] if members.stand_ins else ():
            at = members.stand_ins.get(id(old), -1)
            if members.originals.get(at) is old and id(old) not in staying:
                if not start <= at < stop:
                    splices.append((at, at + 1, [old]))
                elif new[at - start] is members[at]:
                    new[at - start] = old
        self._change(splices, assigned)
        members.replaced = None
        for at, _, _ in splices[1:]:
            del members.originals[at]
        for at, value in enumerate(values, start):
            members.originals.pop(at, None)
            if members[at] is not value and value._home and value._home() is members:
                members.originals[at], members.stand_ins[id(value)] = value, at

    def _change(self, splices: list[tuple[int, int, list[M]]], assigned: M | None) -> None:
        """Replaces each slice `start:stop` with its values. If there are several, none may change the length."""
        members = self._members
        leaving = {id(one): one for start, stop, _ in splices for one in members[start:stop]}
        joining: dict[int, M] = {}
        for _, _, values in splices:
            for at, model in enumerate(values):
                if leaving.pop(id(require_type(model, self._class)), None) is None:
                    if getattr(model, "_home", None) or id(model) in joining:
                        model = values[at] = model.copy()
                    joining[id(model)] = model
        change = ListChange([*joining.values()], [*leaving.values()], assigned, [])
        for start, stop, values in splices:
            change.undo.append((slice(start, start + len(values)), members[start:stop]))
            members[start:stop] = values
        members.release(change.removed)
        members.claim(change.added)
        try:
            if self._on_change:
                self._on_change(change)
        except BaseException:
            members[:] = change.order_before(members)
            members.release(change.added)
            members.claim(change.removed)
            raise
