"""Converts the values of ManiaScript, the games' scripting language, between Python and the specs' nodes.

A list, dict or struct that is read from a map knows its ManiaScript type, and validates whatever is put into it.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NoReturn, Self, SupportsIndex

from mapksy._core.points import Vec2, Vec3
from mapksy._core.value_lists import FixedList
from mapksy._errors import WriteError
from mapksy._kaitai.blanks import stores
from mapksy._kaitai.spec_constants import since
from mapksy._kaitai.tree import node
from mapksy._kaitai.validate import fit
from mapksy.gbx._file.editing import new_count, new_short_text
from mapksy.gbx._file.text import decode_text, new_text
from mapksy.gbx._map.values import Int2, Int3, new_point
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_script_metadata import GbxScriptMetadata as Spec

BAD_VALUE = (TypeError, ValueError, RecursionError)
"""What `infer_type` and `to_node` raise."""

_KIND = Spec.TypeKind
_POINTS: dict[int, tuple[Any, Any]] = {
    _KIND.vec2: (Vec2, GbxCommon.Vec2),
    _KIND.vec3: (Vec3, GbxCommon.Vec3),
    _KIND.int2: (Int2, Spec.Int2),
    _KIND.int3: (Int3, GbxCommon.Int3),
}
_SCALARS = {bool: _KIND.boolean, int: _KIND.integer, float: _KIND.real, str: _KIND.text}


class Reader:
    """Makes the Python value of one variable, and validates what is later put into its collections."""

    def __init__(self, name: str, layout: int) -> None:
        self.name, self.layout = name, layout
        self._label = cache(decode_text)
        """Every value of a struct type has the same names, so each is decoded once."""

    def read(self, value: Spec.Value, type_: Spec.DataType) -> Any:
        kind = _KIND(type_.kind)
        if kind in (_KIND.array, _KIND.structure):
            made = self._array(value, type_) if kind == _KIND.array else self._struct(value, type_)
            if isinstance(made, _Typed):
                made._reader, made._type = self, type_
            return made
        if kind == _KIND.boolean:
            return bool(value.flag)
        if kind == _KIND.text:
            return decode_text(value.text.data)
        stored: Any = vars(value).get(kind.name)
        return _POINTS[kind][0](*map(vars(stored).get, stored._ksy.fields)) if kind in _POINTS else stored

    def _array(self, value: Spec.Value, type_: Spec.DataType) -> Any:
        elements = [self.read(entry.value, type_.element_type) for entry in value.entries]
        if type_.key_type.kind == _KIND.nothing:
            return _List(elements)
        pairs = zip((self.read(entry.key, type_.key_type) for entry in value.entries), elements, strict=True)
        return _Pairs(pairs) if _has_unhashable_keys(type_) else _Dict(pairs)

    def _struct(self, value: Spec.Value, type_: Spec.DataType) -> Struct:
        members = zip(type_.members, value.members, strict=True)
        fields = {self._label(one.name.data): self.read(part, one.data_type) for one, part in members}
        return Struct(self._label(type_.name.data), fields)

    def convert(self, value: object, type_: Spec.DataType) -> Any:
        """A copy of `value` as the map stores it, or a `WriteError` if it is not of this type."""
        try:
            to_node(value, _copy_type(type_, self.layout), self.layout)  # A bad value must not decide a type.
            return self.read(to_node(value, type_, self.layout), type_)
        except BAD_VALUE as error:
            raise WriteError(str(error), f"metadata[{self.name!r}]") from None

    def unless_own(self, given: object, copy: Any) -> Any:
        """A collection that only moves within its variable, as in a swap, stays the same object."""
        is_own = isinstance(given, _Typed) and vars(given) == vars(copy)
        return given if is_own else copy


class _Typed:
    """A collection that validates new entries against `_type`. A copy of it is a plain collection."""

    _reader: Reader
    _type: Spec.DataType


def is_typed(value: object) -> bool:
    """Whether this is a collection that a `Reader` made."""
    return isinstance(value, _Typed) and hasattr(value, "_type")


class _List(_Typed, list[Any]):
    def _accept(self, values: Iterable[Any]) -> list[Any]:
        given = list(values)
        return list(map(self._reader.unless_own, given, self._reader.convert(given, self._type)))

    def append(self, value: Any) -> None:
        self.extend([value])

    def extend(self, values: Iterable[Any]) -> None:
        super().extend(self._accept(values))

    def insert(self, index: SupportsIndex, value: Any) -> None:
        super().insert(index, *self._accept([value]))

    def __iadd__(self, values: Iterable[Any]) -> Self:  # type: ignore[misc]
        self.extend(values)
        return self

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(
            index, self._accept(value) if isinstance(index, slice) else self._accept([value])[0]
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


class _Pairs(_Typed, FixedList[tuple[Any, Any]]):
    """An array whose keys are arrays or structs, which a dict cannot have."""


class _Dict(_Typed, dict[Any, Any]):
    def _accept(self, given: dict[Any, Any]) -> dict[Any, Any]:
        copies = self._reader.convert(given, self._type)
        if len(copies) != len(given):
            raise WriteError("two keys are equal as 32-bit floats", f"metadata[{self._reader.name!r}]")
        return dict(zip(copies, map(self._reader.unless_own, given.values(), copies.values()), strict=True))

    def update(self, other: Any = (), /, **more: Any) -> None:
        super().update(self._accept(dict(other, **more)))

    def setdefault(self, key: Any, default: Any = None) -> Any:
        if key in self:
            return self[key]
        return super().setdefault(*self._accept({key: default}).popitem())

    def __ior__(self, other: Any) -> Self:  # type: ignore[misc]
        self.update(other)
        return self

    def __setitem__(self, key: Any, value: Any) -> None:
        self.update({key: value})

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


class Struct(_Dict):
    """A ManiaScript struct: a dict of its members, with the `name` of its type. A plain dict is a keyed array.

    A struct that is read from a map keeps its set of members. To add or remove one, assign a new value to the variable.
    """

    def __init__(self, name: str, members: Mapping[str, Any] | None = None, /, **more: Any) -> None:
        super().__init__(members or {}, **more)
        self.name = name

    def _accept(self, given: dict[Any, Any]) -> dict[Any, Any]:
        if not is_typed(self):
            return given
        reader, types = self._reader, _member_types(self._type)
        if not given.keys() <= types.keys():
            self._refuse_other_members()
        return {key: reader.unless_own(one, reader.convert(one, types[key])) for key, one in given.items()}

    def _refuse_other_members(self) -> NoReturn:
        cause = f"the struct {self.name} has the members {list(self)}; to change them, assign a new value"
        raise WriteError(cause, f"metadata[{self._reader.name!r}]")

    def _removing(self) -> Any:
        return self._refuse_other_members() if is_typed(self) else super()

    def clear(self) -> None:
        self._removing().clear()

    def pop(self, /, *arguments: Any) -> Any:
        return self._removing().pop(*arguments)

    def popitem(self) -> Any:
        return self._removing().popitem()

    def __delitem__(self, key: str) -> None:
        self._removing().__delitem__(key)

    def __reduce__(self) -> tuple[Any, ...]:
        return Struct, (self.name, dict(self))

    def __repr__(self) -> str:
        return f"Struct({self.name!r}, {super().__repr__()})"


def _has_unhashable_keys(array: Spec.DataType) -> bool:
    return array.key_type.kind in (_KIND.array, _KIND.structure)


def _member_types(struct: Spec.DataType) -> dict[str, Spec.DataType]:
    return {decode_text(one.name.data): one.data_type for one in struct.members}


def _scalar_kind(value: object) -> Spec.TypeKind | None:
    return next((kind for cls, kind in _SCALARS.items() if isinstance(value, cls)), None)


def _undecided_type() -> Spec.DataType:
    """The entries' type in a new, empty collection. It is saved as Integer, unless an entry decides it before that."""
    made = node(Spec.DataType, kind=_KIND.integer)
    vars(made)["_is_undecided"] = True
    return made


def _decide(type_: Spec.DataType, samples: list[Any], layout: int) -> None:
    if samples and hasattr(type_, "_is_undecided"):
        type_.__dict__ = vars(infer_type(samples, layout))


def _struct_type(name: str, members: dict[str, Spec.DataType], layout: int) -> Spec.DataType:
    if layout < since(Spec.Scope, "has_structs"):
        raise ValueError("this map's game has no structs")
    made = [
        node(Spec.Member, layout=layout, name=new_text(key), data_type=one) for key, one in members.items()
    ]
    for member in made:
        if stores(member, "default_value"):
            member.default_value = to_node(
                _zero(member.data_type), _copy_type(member.data_type, layout), layout
            )
    return node(Spec.DataType, kind=_KIND.structure, name=new_text(name), members=made)


def _zero(type_: Spec.DataType) -> Any:
    if type_.kind == _KIND.structure:
        return {name: _zero(one) for name, one in _member_types(type_).items()}
    if type_.kind == _KIND.array:
        return [] if type_.key_type.kind == _KIND.nothing else {}
    if type_.kind in _POINTS:
        return (0,) * len(_POINTS[type_.kind][0]._fields)
    return next((cls() for cls, kind in _SCALARS.items() if kind == type_.kind), None)


def _copy_type(type_: Spec.DataType, layout: int) -> Spec.DataType:
    """The same type, for the layout of any game's metadata."""
    if type_.kind == _KIND.structure:
        members = {name: _copy_type(one, layout) for name, one in _member_types(type_).items()}
        return _struct_type(decode_text(type_.name.data), members, layout)
    if type_.kind == _KIND.array:
        keys, elements = _copy_type(type_.key_type, layout), _copy_type(type_.element_type, layout)
        return node(Spec.DataType, kind=_KIND.array, key_type=keys, element_type=elements)
    return _undecided_type() if hasattr(type_, "_is_undecided") else node(Spec.DataType, kind=type_.kind)


def infer_type(samples: list[Any], layout: int) -> Spec.DataType:
    """The type that these values have in common. An array from a map keeps its type, even if it is empty."""
    if not samples:
        return _undecided_type()
    first = samples[0]
    if isinstance(first, Struct):
        alike = [one for one in samples if isinstance(one, dict)]
        members = {name: infer_type([one[name] for one in alike if name in one], layout) for name in first}
        return _struct_type(first.name, members, layout)
    if is_typed(first) and len(samples) == 1:
        return _copy_type(first._type, layout)
    if isinstance(first, dict | list):
        arrays = [one for one in samples if isinstance(one, dict | list)]
        keys = node(Spec.DataType, kind=_KIND.nothing)
        if isinstance(first, dict):
            keys = infer_type([key for one in arrays for key in one], layout)
        elements = [part for one in arrays for part in (one.values() if isinstance(one, dict) else one)]
        return node(Spec.DataType, kind=_KIND.array, key_type=keys, element_type=infer_type(elements, layout))
    if isinstance(first, tuple) and len(first) in (2, 3):
        is_whole = not isinstance(first, Vec2 | Vec3) and all(isinstance(one, int) for one in first)
        return node(Spec.DataType, kind=Spec.TypeKind[f"{'int' if is_whole else 'vec'}{len(first)}"])
    if (kind := _scalar_kind(first)) is None:
        raise ValueError(f"ManiaScript has no type for {type(first).__name__}")
    is_mixed = kind == _KIND.integer and any(isinstance(one, float) for one in samples)
    return node(Spec.DataType, kind=_KIND.real if is_mixed else kind)


def _array_node(pairs: list[tuple[Any, Any]], type_: Spec.DataType, layout: int) -> Spec.Value:
    _decide(type_.key_type, [key for key, _ in pairs], layout)
    _decide(type_.element_type, [value for _, value in pairs], layout)
    entries = [node(Spec.Entry, value=to_node(value, type_.element_type, layout)) for _, value in pairs]
    if type_.key_type.kind != _KIND.nothing:
        for entry, (key, _) in zip(entries, pairs, strict=True):
            entry.key = to_node(key, type_.key_type, layout)
    return node(Spec.Value, num_entries=new_count(len(entries), layout), entries=entries)


def to_node(value: Any, type_: Spec.DataType, layout: int) -> Spec.Value:
    """The node that stores `value`. It raises `ValueError` if the value is not of this type."""
    kind, own = _KIND(type_.kind), _scalar_kind(value)
    if kind == _KIND.array:
        if type_.key_type.kind == _KIND.nothing:
            if isinstance(value, list):
                return _array_node(list(enumerate(value)), type_, layout)
        elif isinstance(value, dict) and not isinstance(value, Struct):
            return _array_node(list(value.items()), type_, layout)
        elif isinstance(value, list) and _has_unhashable_keys(type_):
            return _array_node(value, type_, layout)
    if kind == _KIND.structure and isinstance(value, dict):
        members = _member_types(type_)
        is_other = isinstance(value, Struct) and value.name != decode_text(type_.name.data)
        if set(value) == set(members) and not is_other:
            return node(
                Spec.Value, members=[to_node(value[key], one, layout) for key, one in members.items()]
            )
    if kind in _POINTS and isinstance(value, tuple):
        return node(Spec.Value, **{kind.name: new_point(_POINTS[kind][1], value)})
    if own == kind == _KIND.text:
        return node(Spec.Value, text=new_short_text(value, layout))
    if own == kind or (own, kind) == (_KIND.integer, _KIND.real):
        field = "flag" if kind == _KIND.boolean else kind.name
        return node(Spec.Value, **{field: fit(Spec.Value, field, value)})
    raise ValueError(f"{value!r:.60} is not of the type that is stored here ({kind.name})")
