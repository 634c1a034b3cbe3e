"""`Field`, which declares every attribute of a model that can be set."""

from __future__ import annotations

import reprlib
from collections.abc import Callable, Iterable
from copy import deepcopy
from typing import TYPE_CHECKING, Any, Generic, Literal, Self, TypedDict, TypeVar, Unpack, overload

from mapksy._core.codecs import Codec
from mapksy._core.field_paths import Edit, as_place
from mapksy._core.lists import ModelList
from mapksy._errors import ParseError, WriteError

S = TypeVar("S")
T = TypeVar("T")
A = TypeVar("A")
U = TypeVar("U")
B = TypeVar("B")
L = TypeVar("L", bound=ModelList[Any])

_REQUIRED: Any = object()
_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 60


if TYPE_CHECKING:

    class _Options(TypedDict, total=False):
        prepare: Callable[[Any], object]
        """Adds the chunk or version that stores the field, if it is missing. It runs after the value is validated."""
        then: Callable[[Any], object]
        """Updates the values that depend on the field, after a change. It must not fail."""
        doc: str


class Field(property, Generic[T, A]):
    """An attribute of a model that can be set. Reading gives a `T`, and setting accepts an `A`.

    Most fields name a path in the model's node, as in `Field(at.scene.sun_vertical)`; see `field_paths`. The value is
    validated against the spec before anything changes, and setting the current value changes no byte. A `Codec`
    converts between the stored value and the public one. If the node lacks the field, it reads as `default` and can
    be set only with `prepare`. An `optional` field reads as None then, and setting it adds or removes the field.

    A value that no single path holds takes two functions: `Field(read, write=write)`. A path takes `write` too, if
    setting the value does more than store it. `write` has to validate before it changes anything.

    In both forms a bad value is a `WriteError` that names the attribute. A list of values is a `ValuesField`.
    """

    @overload
    def __init__(
        self, read: Callable[[Any], T], /, *, write: Callable[[Any, A], object], doc: str = ""
    ) -> None: ...
    @overload
    def __init__(
        self,
        place: float | str | tuple[float, ...],
        codec: Codec[Any, Any, Any] | None = None,
        /,
        *,
        write: Callable[[Any, A], object],
        optional: bool = False,
        doc: str = "",
    ) -> None: ...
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
        place: Any,
        codec: Codec[Any, Any, Any] | None = None,
        /,
        *,
        write: Callable[[Any, Any], object] | None = None,
        default: object = _REQUIRED,
        optional: bool = False,
        **options: Unpack[_Options],
    ) -> None:
        self.place, self._write = as_place(place), write
        self.codec = codec or Codec(lambda same: same, lambda same: same, keeps_numbers=True)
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
            return load(value) if load else value

        is_direct = default is _REQUIRED and not load
        super().__init__(read if is_direct else get, checked(self._write or self._set, name))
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


def list_field(read: Callable[[Any], L]) -> Field[L, Iterable[Any]]:
    """Declares a method that returns a live list as a `Field`. Assigning to the field replaces the list's content."""
    return Field(read, write=lambda model, values: read(model)._assign_all(values), doc=read.__doc__ or "")


def checked(setter: Callable[[Any, Any], object], name: str) -> Callable[[Any, Any], None]:
    """Wraps a setter, so that any error about a value becomes a `WriteError` that names the attribute."""

    def set_checked(model: Any, value: Any) -> None:
        try:
            setter(model, value)
        except (WriteError, ParseError, TypeError, ValueError, OverflowError) as error:
            field = model._called(name.lstrip("_"))
            if isinstance(error, WriteError) and error.field.startswith(f"{field}."):
                raise
            is_ours = isinstance(error, WriteError | ParseError)
            cause = error.args[0] if is_ours else f"{_BRIEF.repr(value)} does not fit: {error}"
            raise WriteError(cause, field) from None

    return set_checked


def _apply(edits: list[Edit]) -> None:
    if not edits or None in [edit.owner for edit in edits]:
        raise WriteError("this version of the format does not store it")
    used = set()
    for owner, name, value in edits:
        setattr(owner, name, deepcopy(value) if id(value) in used else value)
        used.add(id(value))
