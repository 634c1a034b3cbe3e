"""The lists that models give. Each is live: an edit reaches the document at once, or raises and changes nothing."""

from __future__ import annotations

import operator
import weakref
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, MutableSequence
from copy import deepcopy
from itertools import islice
from typing import Any, NoReturn, Self, SupportsIndex, TypeVar, overload

from mapksy._core.codecs import require_type
from mapksy._core.models import Model

K = TypeVar("K")
T = TypeVar("T")
M = TypeVar("M", bound=Model)


class LiveList(MutableSequence[T]):
    """All of a list's methods, over `__len__`, `_at` and `_replace`."""

    __slots__ = ()

    @abstractmethod
    def _at(self, index: int) -> T:
        """The entry at an index that is in range and not negative."""

    @abstractmethod
    def _replace(self, start: int, stop: int, values: list[T]) -> None:
        """Puts `values` in the place of the entries from `start` to before `stop`, or raises and changes nothing."""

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
            start = self._position(index)
            self._replace(start, start + 1, [value])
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

    def _redo(self, change: Callable[[list[T]], object]) -> None:
        change(draft := list(self))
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

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LiveList | list) and list(self) == list(other)

    def __repr__(self) -> str:
        more = f", ... {len(self) - 3} more" if len(self) > 3 else ""
        return f"[{', '.join(map(repr, self[:3]))}{more}]"


class Held(list[M]):
    """Where a document keeps the models of a `ModelList`. They stay placed in a copy of the document."""

    __slots__ = ("__weakref__",)

    def __init__(self, models: Iterable[M] = ()) -> None:
        list.__init__(self, models)
        self.claim(self)

    def claim(self, models: Iterable[M]) -> None:
        home = weakref.ref(self)
        for model in models:
            model._home = home

    def put(self, start: int, stop: int, values: list[M], adopt: Callable[[M], object] | None = None) -> None:
        """A new or removed model joins itself. One that has a place, here or elsewhere, goes in as a copy."""
        leaving = {id(one): one for one in self[start:stop]}
        joining: dict[int, M] = {}
        models = []
        for model in values:
            if leaving.pop(id(model), None) is None:
                if getattr(model, "_home", None) or id(model) in joining:
                    model = model.copy()
                joining[id(model)] = model
            models.append(model)
        if adopt:
            for model in joining.values():
                adopt(model)
        for model in leaving.values():
            model._home = None
        self.claim(joining.values())
        list.__setitem__(self, slice(start, stop), models)

    def __reduce__(self) -> tuple[type[Self], tuple[list[M]]]:
        return type(self), (list(self),)


class ModelList(LiveList[M]):
    """The models of one class that a document holds. `adopt` fits each that joins to the document."""

    __slots__ = ("_adopt", "_class", "_held")

    def __init__(self, held: Held[M], cls: type[M], adopt: Callable[[M], object] | None = None) -> None:
        self._held, self._class, self._adopt = held, cls, adopt

    def __len__(self) -> int:
        return len(self._held)

    def __iter__(self) -> Iterator[M]:
        return iter(self._held)

    def _at(self, index: int) -> M:
        return self._held[index]

    def _replace(self, start: int, stop: int, values: list[M]) -> None:
        self._held.put(start, stop, [require_type(one, self._class) for one in values], self._adopt)


def _writing(method: Callable[..., Any]) -> Any:
    def edit(self: LiveValues[Any], /, *arguments: Any, **options: Any) -> Any:
        draft = list(getattr(self._model, self._name))
        result = method(draft, *arguments, **options)
        setattr(self._model, self._name, draft)
        list.__init__(self, getattr(self._model, self._name))
        return self if result is draft else result

    return edit


class LiveValues(list[T]):
    """A real list of plain values, the attribute `name` of a model. Each edit sets that attribute anew."""

    __slots__ = ("_model", "_name")

    def __init__(self, values: Iterable[T], model: object, name: str) -> None:
        super().__init__(values)
        self._model, self._name = model, name

    def __reduce__(self) -> tuple[type[list[T]], tuple[list[T]]]:
        return list, (list(self),)

    append = _writing(list.append)
    clear = _writing(list.clear)
    extend = _writing(list.extend)
    insert = _writing(list.insert)
    pop = _writing(list.pop)
    remove = _writing(list.remove)
    reverse = _writing(list.reverse)
    sort = _writing(list.sort)
    __delitem__ = _writing(list.__delitem__)
    __iadd__ = _writing(list.__iadd__)
    __imul__ = _writing(list.__imul__)
    __setitem__ = _writing(list.__setitem__)


def _refuse(self: object, /, *arguments: object, **options: object) -> NoReturn:
    raise TypeError(
        "this is a read-only view of the document; if that has `edit()`, it can change what it shows"
    )


class FixedList(list[T]):
    """A real list that refuses edits, since they could not reach the document."""

    __slots__ = ()

    def __reduce__(self) -> tuple[type[list[T]], tuple[list[T]]]:
        return list, (list(self),)

    append = clear = extend = insert = pop = remove = reverse = sort = _refuse
    __delitem__ = __iadd__ = __imul__ = __setitem__ = _refuse


class FixedDict(dict[K, T]):
    """The same for a dict."""

    __slots__ = ()

    def __reduce__(self) -> tuple[type[dict[K, T]], tuple[dict[K, T]]]:
        return dict, (dict(self),)

    clear = pop = popitem = setdefault = update = __delitem__ = __ior__ = __setitem__ = _refuse
