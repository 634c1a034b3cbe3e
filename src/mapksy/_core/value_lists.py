"""Lists and dicts of plain values that a model returns. Each one saves an edit or refuses it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NoReturn, TypeVar

K = TypeVar("K")
T = TypeVar("T")


def _writing(method: Callable[..., Any]) -> Any:
    def edit(self: LiveValues[Any], /, *arguments: Any, **options: Any) -> Any:
        draft = list(getattr(self._model, self._name))
        result = method(draft, *arguments, **options)
        setattr(self._model, self._name, draft)
        list.__init__(self, getattr(self._model, self._name))
        return self if result is draft else result

    return edit


class LiveValues(list[T]):
    """A list that is the attribute `name` of a model. Each edit assigns the whole list to that attribute."""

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
