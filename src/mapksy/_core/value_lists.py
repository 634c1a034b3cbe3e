"""Lists and dicts of plain values that a model returns. Each one saves an edit or refuses it."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NoReturn, Self, SupportsIndex, TypeVar

from mapksy._core.fields import Field, checked
from mapksy._core.lists import LiveList

A = TypeVar("A")
K = TypeVar("K")
T = TypeVar("T")


class ValuesField(Field[list[T], Iterable[A]]):
    """An attribute that is a list of plain values. An edit of the list converts only the entries that it adds.

    `stored(model)` is the list that the model stores, and `splice(model, where, values)` validates values and puts them
    into a slice of that list. `load` converts a stored entry. The converted list is cached until the model is freed or
    stores another list, so the model needs a `__weakref__` slot. Without `load` each read is a copy, which suits a
    list that the format keeps short.
    """

    def __init__(
        self,
        stored: Callable[[Any], list[Any]],
        splice: Callable[[Any, slice, Iterable[A]], object],
        load: Callable[[Any], T] | None = None,
        *,
        doc: str,
    ) -> None:
        self._stored, self._splice, self._load = stored, splice, load
        self._cache: dict[int, LiveValues[T]] = {}
        """The current list of each model, by the model's `id`."""
        super().__init__(self._read, write=self._assign, doc=doc)

    def __set_name__(self, owner: type, name: str) -> None:
        super().__set_name__(owner, name)
        self._edit = checked(lambda model, change: self._splice(model, *change), name)

    def forget(self, model: object) -> None:
        """Drops the model's list from the cache. If a program holds that list, its next edit reads the model again."""
        if (values := self._cache.pop(id(model), None)) is not None:
            values._model = lambda: model

    def _read(self, model: object) -> list[T]:
        values = self._cache.get(id(model))
        return self._refresh(LiveValues(self) if values is None else values, model)

    def _assign(self, model: object, values: Iterable[A]) -> None:
        if values is not self._cache.get(id(model), self):  # `+=` assigns the list that it has just edited.
            self._splice(model, slice(None), values)
            self.forget(model)

    def _refresh(self, values: LiveValues[T], model: object) -> LiveValues[T]:
        """Makes `values` the model's current list."""
        key, stored = id(model), self._stored(model)
        if self._cache.get(key) is not values or values._stored is not stored:
            self.forget(model)
            list.__init__(values, self._converted(stored))
            values._stored, values._model = stored, lambda: model
            if self._load and stored:  # A weak reference lets the model be freed, which empties the cache.
                self._cache[key], values._model = values, weakref.ref(model, lambda _: self._cache.pop(key))
        return values

    def _converted(self, stored: list[Any]) -> list[T]:
        return list(map(self._load, stored)) if self._load else stored


def _editing(method: Callable[..., Any]) -> Any:
    def edit(self: LiveValues[Any], /, *arguments: Any, **options: Any) -> Any:
        if (model := self._model()) is not None:
            self._field._refresh(self, model)
        return method(self, *arguments, **options)

    return edit


class LiveValues(list[T]):
    """The value of a `ValuesField`: a real list that passes each edit on to its model, for as long as that exists."""

    __slots__ = ("_field", "_model", "_stored")
    _model: Callable[[], object | None]
    _stored: list[Any]

    def __init__(self, field: ValuesField[T, Any]) -> None:
        self._field = field

    def __reduce__(self) -> tuple[type[list[T]], tuple[list[T]]]:
        return list, (self[:],)

    def __iter__(self) -> Iterator[T]:
        """Iterates over a copy, so that a loop over the attribute can remove entries from it."""
        return iter(self[:])

    def _replace(self, start: int, stop: int, values: list[T]) -> None:
        field, where = self._field, slice(start, stop)
        if (model := self._model()) is not None:
            field._edit(model, (where, values))
            if field._stored(model) is not self._stored:  # The model had no list before this entry.
                field._refresh(self, model)
                return
            values = field._converted(self._stored[start : start + len(values)])
        list.__setitem__(self, where, values)

    def __imul__(self, count: SupportsIndex) -> Self:
        self._redo(lambda draft: draft.__imul__(count))
        return self

    _assign: Any = LiveList._assign
    _draft: Any = LiveList._draft
    _position: Any = LiveList._position
    _redo = _editing(LiveList._redo)
    append = _editing(LiveList.append)
    clear = _editing(LiveList.clear)
    extend = _editing(LiveList.extend)
    insert = _editing(LiveList.insert)
    pop = _editing(LiveList.pop)
    remove = _editing(LiveList.remove)
    reverse = _editing(LiveList.reverse)
    sort = _editing(LiveList.sort)
    __delitem__ = _editing(LiveList.__delitem__)
    __iadd__ = _editing(LiveList.__iadd__)
    __setitem__ = _editing(LiveList.__setitem__)


def _refuse(self: object, /, *arguments: object, **options: object) -> NoReturn:
    raise TypeError("this collection is read-only; to change its content, use the map's `edit()`")


class FixedList(list[T]):
    """A list that refuses edits, because they would not be saved."""

    __slots__ = ()

    def __reduce__(self) -> tuple[type[list[T]], tuple[list[T]]]:
        return list, (list(self),)

    append = clear = extend = insert = pop = remove = reverse = sort = _refuse
    __delitem__ = __iadd__ = __imul__ = __setitem__ = _refuse


class FixedDict(dict[K, T]):
    """A dict that refuses edits, because they would not be saved."""

    __slots__ = ()

    def __reduce__(self) -> tuple[type[dict[K, T]], tuple[dict[K, T]]]:
        return dict, (dict(self),)

    clear = pop = popitem = setdefault = update = __delitem__ = __ior__ = __setitem__ = _refuse
