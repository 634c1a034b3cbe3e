"""Script metadata as Python values."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, MutableMapping
from functools import cache, cached_property
from typing import Any

from mapksy._core.points import Vec2, Vec3
from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank, stores
from mapksy._kaitai.spec_constants import keys_for, newest, since
from mapksy._kaitai.tree import node
from mapksy._kaitai.validate import fit
from mapksy.gbx._file.chunks import content
from mapksy.gbx._file.editing import new_count, new_short_text
from mapksy.gbx._file.text import decode_text, new_text
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.values import Int2, Int3, new_point
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_script_metadata import GbxScriptMetadata as Spec

_KIND = Spec.TypeKind
_POINTS: dict[int, tuple[Any, Any]] = {
    _KIND.vec2: (Vec2, GbxCommon.Vec2),
    _KIND.vec3: (Vec3, GbxCommon.Vec3),
    _KIND.int2: (Int2, Spec.Int2),
    _KIND.int3: (Int3, GbxCommon.Int3),
}
_SCALARS = {bool: _KIND.boolean, int: _KIND.integer, float: _KIND.real, str: _KIND.text}


class Struct(dict[str, Any]):
    """A ManiaScript struct: its members by name, and the `name` of its type. A plain dict is a keyed array."""

    def __init__(self, name: str, members: Mapping[str, Any] | None = None, /, **more: Any) -> None:
        super().__init__(members or {}, **more)
        self.name = name

    def __repr__(self) -> str:
        return f"Struct({self.name!r}, {super().__repr__()})"


def _stored(variable: Spec.Variable) -> Any:
    return _read(variable.value, variable.data_type, cache(decode_text))


def _read(value: Spec.Value, type_: Spec.DataType, label: Any) -> Any:
    """`label` decodes each name once, since every value of a type shares it."""
    kind = _KIND(type_.kind)
    if kind == _KIND.array:
        elements = [_read(entry.value, type_.element_type, label) for entry in value.entries]
        if type_.key_type.kind == _KIND.nothing:
            return elements
        pairs = list(
            zip((_read(entry.key, type_.key_type, label) for entry in value.entries), elements, strict=True)
        )
        return pairs if type_.key_type.kind in (_KIND.array, _KIND.structure) else dict(pairs)
    if kind == _KIND.structure:
        members = zip(type_.members, value.members, strict=True)
        fields = {label(one.name.data): _read(part, one.data_type, label) for one, part in members}
        return Struct(label(type_.name.data), fields)
    if kind == _KIND.boolean:
        return bool(value.flag)
    if kind == _KIND.text:
        return decode_text(value.text.data)
    stored: Any = vars(value).get(kind.name)
    return _POINTS[kind][0](*map(vars(stored).get, stored._ksy.fields)) if kind in _POINTS else stored


def _type_of(samples: list[Any], layout: int) -> Spec.DataType:
    """The type of some values. With none to go by, as in an empty list, it is Integer."""
    first = samples[0] if samples else 0
    if isinstance(first, Struct):
        if layout < since(Spec.Scope, "has_structs"):
            raise ValueError("this map's game has no structs")
        alike = [one for one in samples if isinstance(one, dict)]
        members = [_member(name, [one[name] for one in alike if name in one], layout) for name in first]
        return node(Spec.DataType, kind=_KIND.structure, name=new_text(first.name), members=members)
    if isinstance(first, dict | list):
        arrays = [one for one in samples if isinstance(one, dict | list)]
        keys = node(Spec.DataType, kind=_KIND.nothing)
        if isinstance(first, dict):
            keys = _type_of([key for one in arrays for key in one], layout)
        elements = [part for one in arrays for part in (one.values() if isinstance(one, dict) else one)]
        return node(Spec.DataType, kind=_KIND.array, key_type=keys, element_type=_type_of(elements, layout))
    if isinstance(first, tuple) and len(first) in (2, 3):
        is_whole = not isinstance(first, Vec2 | Vec3) and all(isinstance(one, int) for one in first)
        return node(Spec.DataType, kind=Spec.TypeKind[f"{'int' if is_whole else 'vec'}{len(first)}"])
    if (kind := _scalar_kind(first)) is None:
        raise ValueError(f"ManiaScript has no type for {type(first).__name__}")
    is_mixed = kind == _KIND.integer and any(isinstance(one, float) for one in samples)
    return node(Spec.DataType, kind=_KIND.real if is_mixed else kind)


def _scalar_kind(value: object) -> Spec.TypeKind | None:
    return next((kind for cls, kind in _SCALARS.items() if isinstance(value, cls)), None)


def _member(name: str, samples: list[Any], layout: int) -> Spec.Member:
    made = node(Spec.Member, layout=layout, name=new_text(name), data_type=_type_of(samples, layout))
    if stores(made, "default_value"):
        made.default_value = _value(_zero(samples[0]), made.data_type, layout)
    return made


def _zero(value: Any) -> Any:
    if isinstance(value, Struct):
        return Struct(value.name, {name: _zero(one) for name, one in value.items()})
    return (0,) * len(value) if isinstance(value, tuple) else type(value)()


def _entry(key: Any, value: Any, type_: Spec.DataType, layout: int) -> Spec.Entry:
    made = node(Spec.Entry, value=_value(value, type_.element_type, layout))
    if type_.key_type.kind != _KIND.nothing:
        made.key = _value(key, type_.key_type, layout)
    return made


def _value(value: Any, type_: Spec.DataType, layout: int) -> Spec.Value:
    """Raises `ValueError` if it is not of this type."""
    kind, own = _KIND(type_.kind), _scalar_kind(value)
    if kind == _KIND.array and isinstance(value, list if type_.key_type.kind == _KIND.nothing else dict):
        pairs = value.items() if isinstance(value, dict) else enumerate(value)
        entries = [_entry(key, one, type_, layout) for key, one in pairs]
        return node(Spec.Value, num_entries=new_count(len(entries), layout), entries=entries)
    if kind == _KIND.structure and isinstance(value, dict):
        members = {decode_text(one.name.data): one.data_type for one in type_.members}
        is_other = isinstance(value, Struct) and value.name != decode_text(type_.name.data)
        if set(value) == set(members) and not is_other:
            return node(Spec.Value, members=[_value(value[key], one, layout) for key, one in members.items()])
    if kind in _POINTS and isinstance(value, tuple):
        return node(Spec.Value, **{kind.name: new_point(_POINTS[kind][1], value)})
    if own == kind == _KIND.text:
        return node(Spec.Value, text=new_short_text(value, layout))
    if own == kind or (own, kind) == (_KIND.integer, _KIND.real):
        field = "flag" if kind == _KIND.boolean else kind.name
        return node(Spec.Value, **{field: fit(Spec.Value, field, value)})
    raise ValueError(f"{value!r:.60} is not of the type of the other values ({kind.name})")


def _assign(scope: Spec.Scope, variable: Spec.Variable, value: Any) -> None:
    """Gives a variable a value, and with it a new type."""
    type_ = fit(Spec.Variable, "inline_type", _type_of([value], scope.layout))
    variable.value = _value(value, type_, scope.layout)
    vars(variable).pop("_m_data_type", None)
    if stores(variable, "inline_type"):
        variable.inline_type = type_
    else:
        variable.type_index = new_count(len(scope.data_types), scope.layout)
        scope.data_types.append(type_)
        scope.num_data_types = new_count(len(scope.data_types), scope.layout)


class Metadata(MutableMapping[str, Any]):
    """A map's script variables. A list, dict or struct that is changed in place is saved too."""

    def __init__(self, file: MapFile) -> None:
        self._file = file
        self._opened: dict[str, Any] = {}
        """The values that were given out or taken in, and can be changed in place."""

    def _scopes(self) -> list[Spec.Scope]:
        part, scopes = self._file.find(Spec), []
        for body in map(content, part.node.chunks if part else ()):
            if isinstance(body, Spec.OwnedMetadata):
                scopes += [owner.scope for owner in body.owners]
            elif isinstance(body, Spec.Metadata):
                scopes.append(body.scope)
        return scopes

    @cached_property
    def _variables(self) -> dict[str, tuple[Spec.Scope, Spec.Variable]]:
        return {
            decode_text(one.name.data): (scope, one) for scope in self._scopes() for one in scope.variables
        }

    def __iter__(self) -> Iterator[str]:
        return iter(self._variables)

    def __len__(self) -> int:
        return len(self._variables)

    def __getitem__(self, name: str) -> Any:
        if name not in self._opened:
            self._opened[name] = _stored(self._variables[name][1])
        return self._opened[name]

    def __setitem__(self, name: str, value: Any) -> None:
        try:
            self._change(*self._variables[name], value) if name in self._variables else self._add(name, value)
        except (TypeError, ValueError, RecursionError) as error:
            raise WriteError(str(error), f"metadata[{name!r}]") from None
        self._opened[name] = value if isinstance(value, list | dict) else _stored(self._variables[name][1])

    def _change(self, scope: Spec.Scope, variable: Spec.Variable, value: Any) -> None:
        """A variable keeps its type if the value fits it."""
        if repr(value) != repr(_stored(variable)):
            try:
                variable.value = _value(value, variable.data_type, scope.layout)
            except ValueError:
                _assign(scope, variable, value)

    def _add(self, name: str, value: Any) -> None:
        file, scopes = self._file, self._scopes()
        layout = newest(Spec.Metadata) if file.is_trackmania_2020 else since(Spec.Scope, "num_data_types")
        scope = scopes[0] if scopes else blank(Spec.Scope, layout=layout)
        label = new_short_text(name, scope.layout)
        variable = node(Spec.Variable, name=label, layout=scope.layout, data_types=scope.data_types)
        _assign(scope, variable, value)
        scope.variables.append(variable)
        scope.num_variables = new_count(len(scope.variables), scope.layout)
        self._variables[name] = scope, variable
        if not scopes:
            (key,) = keys_for(Spec.Chunk, Spec.Metadata)
            body = node(Spec.Metadata, version=layout, scope=scope)
            (file.find(Spec) or file.add(blank(Spec))).node.chunks.insert(
                0, node(Spec.Chunk, chunk_id=key, body=body)
            )

    def __delitem__(self, name: str) -> None:
        del self._variables[name]
        self._opened.pop(name, None)
        for scope in self._scopes():
            scope.variables[:] = [one for one in scope.variables if decode_text(one.name.data) != name]
            scope.num_variables = new_count(len(scope.variables), scope.layout)

    def __repr__(self) -> str:
        return f"<gbx.Metadata {', '.join(self)[:200]}>"

    def _flush(self) -> None:
        """Stores what was changed in place."""
        for name, value in list(self._opened.items()):
            if isinstance(value, list | dict):
                self[name] = value

    def _move(self, file: MapFile) -> None:
        """After `edit`. A value that was given out stays live, unless the edit changed it."""
        opened, self._opened, self._file = self._opened, {}, file
        vars(self).pop("_variables", None)
        self._opened |= {name: value for name, value in opened.items() if repr(self.get(name)) == repr(value)}
