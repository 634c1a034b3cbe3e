"""Script metadata as Python values."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, MutableMapping
from typing import Any

from mapksy._core.views import Vec2, Vec3
from mapksy._errors import WriteError
from mapksy._kaitai.tree import Node, node
from mapksy.gbx._engine.chunks import END, content
from mapksy.gbx._engine.text import encode_text, new_text, read_text
from mapksy.gbx._map.file import MapFile
from mapksy.gbx._map.values import Int2, Int3
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_script_metadata import GbxScriptMetadata as Spec

_KIND = Spec.TypeKind
_POINTS: dict[str, tuple[Any, Any]] = {
    "vec2": (Vec2, GbxCommon.Vec2),
    "vec3": (Vec3, GbxCommon.Vec3),
    "int2": (Int2, Spec.Int2),
    "int3": (Int3, GbxCommon.Int3),
}
_SCALARS = {bool: _KIND.boolean, int: _KIND.integer, float: _KIND.real, str: _KIND.text}


class Struct(dict[str, Any]):
    """A ManiaScript struct: its members by name, and the `name` of its type. A plain dict is a keyed array."""

    def __init__(self, name: str, members: Mapping[str, Any] | None = None, /, **more: Any) -> None:
        super().__init__(members or {}, **more)
        self.name = name

    def __repr__(self) -> str:
        return f"Struct({self.name!r}, {super().__repr__()})"


class _Unfit(Exception):
    """A value is not of a given type."""


def _label(named: Node) -> str:
    """Decoded once, since every value of a type shares it."""
    if not hasattr(named, "label"):
        named.label = read_text(named.name)
    label: str = named.label
    return label


def _read(value: Node, type_: Node) -> Any:
    kind = type_.kind
    if kind == _KIND.array:
        elements = [_read(entry.value, type_.element_type) for entry in value.entries]
        if type_.key_type.kind == _KIND.nothing:
            return elements
        keys = [_read(entry.key, type_.key_type) for entry in value.entries]
        pairs = list(zip(keys, elements, strict=True))
        return pairs if type_.key_type.kind in (_KIND.array, _KIND.structure) else dict(pairs)
    if kind == _KIND.structure:
        members = zip(type_.members, value.members, strict=True)
        return Struct(_label(type_), {_label(one): _read(part, one.data_type) for one, part in members})
    if kind.name in _POINTS:
        point = getattr(value, kind.name)
        return _POINTS[kind.name][0](*(getattr(point, axis) for axis in point._ksy.fields))
    if kind == _KIND.boolean:
        return bool(value.flag)
    return read_text(value.text) if kind == _KIND.text else getattr(value, kind.name, None)


class _Writer:
    def __init__(self, layout: int) -> None:
        self.layout = layout

    def count(self, number: int) -> Node:
        if self.layout < 3 or number < 0x80:
            return node(Spec.Count, low=number, layout=self.layout)
        return node(Spec.Count, low=number & 0x7F | 0x80, high=number >> 7, layout=self.layout)

    def text(self, value: str) -> Node:
        data = encode_text(value)
        return node(Spec.ShortText, len_data=self.count(len(data)), data=data)

    def type_of(self, samples: list[Any]) -> Node:
        """The type of some values. With none to go by, as in an empty list, it is Integer."""
        first = samples[0] if samples else 0
        if isinstance(first, Struct):
            if self.layout < 4:
                raise _Unfit("this map's game has no structs")
            members = [self.member(name, [one[name] for one in samples if name in one]) for name in first]
            return node(Spec.DataType, kind=_KIND.structure, name=new_text(first.name), members=members)
        if isinstance(first, dict | list):
            is_keyed, alike = (
                isinstance(first, dict),
                [one for one in samples if isinstance(one, dict | list)],
            )
            keys = self.type_of([key for one in alike for key in one]) if is_keyed else None
            elements = self.type_of(
                [part for one in alike for part in (one.values() if isinstance(one, dict) else one)]
            )
            key_type = keys or node(Spec.DataType, kind=_KIND.nothing)
            return node(Spec.DataType, kind=_KIND.array, key_type=key_type, element_type=elements)
        if isinstance(first, tuple) and len(first) in (2, 3):
            is_whole = not isinstance(first, Vec2 | Vec3) and all(isinstance(one, int) for one in first)
            return node(Spec.DataType, kind=getattr(_KIND, f"{'int' if is_whole else 'vec'}{len(first)}"))
        kinds = [kind for cls, kind in _SCALARS.items() if isinstance(first, cls)]
        if not kinds:
            raise _Unfit(f"ManiaScript has no type for {type(first).__name__}")
        is_mixed = kinds[0] == _KIND.integer and any(isinstance(one, float) for one in samples)
        return node(Spec.DataType, kind=_KIND.real if is_mixed else kinds[0])

    def member(self, name: str, samples: list[Any]) -> Node:
        made = node(Spec.Member, name=new_text(name), data_type=self.type_of(samples))
        if self.layout < 6:
            made.default_value = self.value(_zero(samples[0]), made.data_type)
        return made

    def value(self, value: Any, type_: Node) -> Node:
        kind = type_.kind
        if kind == _KIND.array and isinstance(value, list if type_.key_type.kind == _KIND.nothing else dict):
            entries = [
                node(
                    Spec.Entry,
                    key=self.value(one, type_.key_type),
                    value=self.value(value[one], type_.element_type),
                )
                if isinstance(value, dict)
                else node(Spec.Entry, value=self.value(one, type_.element_type))
                for one in value
            ]
            return node(Spec.Value, num_entries=self.count(len(entries)), entries=entries)
        if kind == _KIND.structure and isinstance(value, dict):
            members = {read_text(one.name): one.data_type for one in type_.members}
            name = read_text(type_.name)
            if set(value) == set(members) and getattr(value, "name", name) == name:
                return node(Spec.Value, members=[self.value(value[key], one) for key, one in members.items()])
        if kind.name in _POINTS and isinstance(value, tuple) and len(value) == int(kind.name[-1]):
            allowed = int if kind.name.startswith("int") else int | float
            if all(isinstance(one, allowed) for one in value):
                point = node(_POINTS[kind.name][1], **dict(zip("xyz", value, strict=False)))
                return node(Spec.Value, **{kind.name: point})
        own = next((one for cls, one in _SCALARS.items() if isinstance(value, cls)), None)
        if own == kind or (own, kind) == (_KIND.integer, _KIND.real):
            if kind == _KIND.text:
                return node(Spec.Value, text=self.text(value))
            return node(Spec.Value, **{"flag" if kind == _KIND.boolean else kind.name: value})
        raise _Unfit(f"{value!r:.60} is not of the type of the other values ({kind.name})")


def _zero(value: Any) -> Any:
    if isinstance(value, Struct):
        return Struct(value.name, {name: _zero(one) for name, one in value.items()})
    return (0,) * len(value) if isinstance(value, tuple) else type(value)()


def _stored(variable: Node) -> Any:
    return _read(variable.value, variable.data_type)


def _assign(scope: Node, variable: Node, value: Any) -> None:
    """A variable keeps its type if the value fits it."""
    writer = _Writer(scope.layout)
    if hasattr(variable, "value"):
        try:
            variable.value = writer.value(value, variable.data_type)
            return
        except _Unfit:
            pass  # It gets a new type below.
    try:
        type_ = writer.type_of([value])
        variable.value = writer.value(value, type_)
    except (_Unfit, UnicodeError, RecursionError) as error:
        raise WriteError(str(error), f"metadata[{read_text(variable.name)!r}]") from None
    variable.__dict__.pop("_m_data_type", None)
    if scope.layout < 5:
        variable.inline_type = type_
    else:
        variable.type_index = writer.count(len(scope.data_types))
        scope.data_types.append(type_)
        scope.num_data_types = writer.count(len(scope.data_types))


class Metadata(MutableMapping[str, Any]):
    """A map's script variables. A list, dict or struct that is changed in place is saved too."""

    def __init__(self, chunks: MapFile) -> None:
        self._chunks = chunks

    def _scopes(self) -> list[Node]:
        part = self._chunks.find(Spec)
        bodies = [content(chunk) for chunk in part.node.chunks] if part else []
        holders = [one for body in bodies for one in getattr(body, "owners", [body])]
        return [holder.scope for holder in holders if hasattr(holder, "scope")]

    def _variables(self) -> dict[str, tuple[Node, Node]]:
        if (found := self.__dict__.get("_found")) is None:
            found = {read_text(one.name): (scope, one) for scope in self._scopes() for one in scope.variables}
            self._found: dict[str, tuple[Node, Node]] | None = found
        return found

    def __iter__(self) -> Iterator[str]:
        return iter(self._variables())

    def __len__(self) -> int:
        return len(self._variables())

    def __getitem__(self, name: str) -> Any:
        variable = self._variables()[name][1]
        if not hasattr(variable, "opened"):
            variable.opened = _stored(variable)
        return variable.opened

    def __setitem__(self, name: str, value: Any) -> None:
        scope, variable = self._variables().get(name) or (self._first_scope(), None)
        if variable is None:
            writer = _Writer(scope.layout)
            variable = node(
                Spec.Variable, name=writer.text(name), layout=scope.layout, data_types=scope.data_types
            )
            _assign(scope, variable, value)
            scope.variables.append(variable)
            scope.num_variables = writer.count(len(scope.variables))
            self._variables()[name] = scope, variable
        elif repr(value) != repr(_stored(variable)):
            _assign(scope, variable, value)
        vars(variable)["opened"] = value if isinstance(value, list | dict) else _stored(variable)

    def __delitem__(self, name: str) -> None:
        del self._variables()[name]
        for scope in self._scopes():
            scope.variables[:] = [one for one in scope.variables if read_text(one.name) != name]
            scope.num_variables = _Writer(scope.layout).count(len(scope.variables))

    def __repr__(self) -> str:
        return f"<Metadata {', '.join(self)[:200]}>"

    def _first_scope(self) -> Node:
        if scopes := self._scopes():
            return scopes[0]
        layout = 6 if self._chunks.is_trackmania_2020 else 5
        zero = _Writer(layout).count(0)
        scope = node(
            Spec.Scope, layout=layout, num_data_types=zero, data_types=[], num_variables=zero, variables=[]
        )
        part = self._chunks.find(Spec) or self._chunks.add(
            node(Spec, reserved=0, node=node(Spec.Node, chunks=[node(Spec.Chunk, chunk_id=END)]))
        )
        chunk = node(Spec.Chunk, chunk_id=0x11002000, body=node(Spec.Metadata, version=layout, scope=scope))
        part.node.chunks.insert(0, chunk)
        return scope

    def _flush(self) -> None:
        """Stores what was changed in place."""
        for name, (_, variable) in list((self.__dict__.get("_found") or {}).items()):
            if isinstance(getattr(variable, "opened", None), list | dict):
                self[name] = variable.opened
