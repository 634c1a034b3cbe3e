"""The one descriptor for the attributes of a model that can be set."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from typing import TYPE_CHECKING, Any, Generic, Literal, Self, TypedDict, TypeVar, Unpack, overload

from mapksy._core.codecs import Codec
from mapksy._core.field_paths import Edit, as_place
from mapksy._core.lists import LiveValues
from mapksy._core.models import checked
from mapksy._errors import WriteError

S = TypeVar("S")
T = TypeVar("T")
A = TypeVar("A")
U = TypeVar("U")
B = TypeVar("B")

_REQUIRED: Any = object()


if TYPE_CHECKING:

    class _Options(TypedDict, total=False):
        prepare: Callable[[Any], object]
        """Makes room in a model whose tree lacks the field. It runs only once the value is known to fit."""
        then: Callable[[Any], object]
        """Brings what follows from the field up to date, after a change. It must not fail."""
        doc: str


class Field(property, Generic[T, A]):
    """An attribute that lives at a place in the tree (see `places`). It shows a `T`, and accepts an `A`.

    A value is checked against the spec before anything changes, and one that is stored already changes no byte.
    Where the tree lacks the field, it reads as `default`, and can be set only with `prepare`. An `optional` field
    reads as None there, and comes and goes as it is set. A list that it gives writes every edit through.
    """

    @overload
    def __init__(self: Field[S, S], place: S, /, **options: Unpack[_Options]) -> None: ...
    @overload
    def __init__(
        self: Field[S | None, S | None], place: S, /, *, optional: Literal[True], **options: Unpack[_Options]
    ) -> None: ...
    @overload
    def __init__(
        self: Field[S | None, S], place: S, /, *, default: None, **options: Unpack[_Options]
    ) -> None: ...
    @overload
    def __init__(self: Field[S, S], place: S, /, *, default: S, **options: Unpack[_Options]) -> None: ...
    @overload
    def __init__(self, place: S, codec: Codec[S, T, A], /, **options: Unpack[_Options]) -> None: ...
    @overload
    def __init__(
        self: Field[U | None, B | None],
        place: S,
        codec: Codec[S, U, B],
        /,
        *,
        optional: Literal[True],
        **options: Unpack[_Options],
    ) -> None: ...
    @overload
    def __init__(
        self: Field[U | None, B],
        place: S,
        codec: Codec[S, U, B],
        /,
        *,
        default: None,
        **options: Unpack[_Options],
    ) -> None: ...
    @overload
    def __init__(
        self, place: S, codec: Codec[S, T, A], /, *, default: T, **options: Unpack[_Options]
    ) -> None: ...
    def __init__(
        self,
        place: object,
        codec: Codec[Any, Any, Any] | None = None,
        /,
        *,
        default: object = _REQUIRED,
        optional: bool = False,
        **options: Unpack[_Options],
    ) -> None:
        self.place, self.codec = as_place(place), codec or Codec(lambda same: same, lambda same: same)
        self._default, self._is_optional, self._options = None if optional else default, optional, options
        self._has_codec = codec is not None
        super().__init__()

    def __set_name__(self, owner: type, name: str) -> None:
        read, default = self.place.read, self._default
        load = self.codec.load if self._has_codec else None

        def get(model: object) -> Any:
            try:
                value = read(model)
            except AttributeError:
                if default is _REQUIRED:
                    raise
                return default
            if load:
                value = load(value)
            return LiveValues(value, model, name) if type(value) is list else value

        super().__init__(get, checked(self._set, name))
        self.__doc__ = self._options.get("doc", "")

    def _set(self, model: object, value: Any) -> None:
        place, load = self.place, self.codec.load
        old = place.stored(model)
        if value is None and self._is_optional:
            for edit in place.edits(model, old[0]) if old else ():
                delattr(edit.owner, edit.name)
        else:
            stored = self.codec.store(value)
            edits = place.edits(model, stored)
            if self._has_codec and old and all(load(one) == load(stored) for one in old):
                return
            if not old and self._default is not _REQUIRED and not self._is_optional:
                if load(stored) == self._default:
                    return
                edits = self._make_room(model, stored)
            _apply(edits)
        if then := self._options.get("then"):
            then(model)

    def _make_room(self, model: object, stored: object) -> list[Edit]:
        if prepare := self._options.get("prepare"):
            prepare(model)
        return self.place.edits(model, stored) if self.place.stored(model) else []

    if TYPE_CHECKING:

        @overload  # type: ignore[no-overload-impl]
        def __get__(self, model: None, owner: type | None = None, /) -> Self: ...
        @overload
        def __get__(self, model: object, owner: type | None = None, /) -> T: ...
        def __set__(self, model: object, value: A, /) -> None: ...


def _apply(edits: list[Edit]) -> None:
    if not edits or None in [edit.owner for edit in edits]:
        raise WriteError("this version of the format does not store it")
    used = set()
    for owner, name, value in edits:
        setattr(owner, name, deepcopy(value) if id(value) in used else value)
        used.add(id(value))
