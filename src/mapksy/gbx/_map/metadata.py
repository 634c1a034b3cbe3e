"""A map's metadata: the variables that scripts store in it."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping
from functools import cached_property
from typing import Any

from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank, stores
from mapksy._kaitai.spec_constants import keys_for, newest, since
from mapksy._kaitai.tree import node
from mapksy._kaitai.validate import fit
from mapksy.gbx._file.chunks import content
from mapksy.gbx._file.editing import new_count, new_short_text
from mapksy.gbx._file.text import decode_text
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.script_values import BAD_VALUE, Reader, infer_type, is_typed, to_node
from mapksy.generated.gbx.gbx_script_metadata import GbxScriptMetadata as Spec


def _retype(scope: Spec.Scope, variable: Spec.Variable, value: Any) -> None:
    """Gives a variable a value, and the type of that value."""
    type_ = fit(Spec.Variable, "inline_type", infer_type([value], scope.layout))
    variable.value = to_node(value, type_, scope.layout)
    vars(variable).pop("_m_data_type", None)
    if stores(variable, "inline_type"):
        variable.inline_type = type_
    else:
        variable.type_index = new_count(len(scope.data_types), scope.layout)
        scope.data_types.append(type_)
        scope.num_data_types = new_count(len(scope.data_types), scope.layout)


class Metadata(MutableMapping[str, Any]):
    """A map's script variables. Assigning stores a copy. A collection that is read from here can be edited in place."""

    def __init__(self, file: MapFile, assigned: set[str]) -> None:
        """Each variable that the program sets is recorded in `assigned`, as "metadata['name']"."""
        self._file, self._assigned = file, assigned
        self._opened: dict[str, Any] = {}
        """The values that the program has read. `_flush` stores their edits."""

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

    def _read(self, name: str) -> Any:
        scope, variable = self._variables[name]
        return Reader(name, scope.layout).read(variable.value, variable.data_type)

    def __getitem__(self, name: str) -> Any:
        value = self._opened.get(name)
        if not is_typed(value):
            if value is not None:  # In a copy of the map, the opened collections are plain ones.
                self._flush()
            if is_typed(value := self._read(name)):
                self._opened[name] = value
        return value

    def __setitem__(self, name: str, value: Any) -> None:
        self._store(name, value)
        self._assigned.add(f"metadata[{name!r}]")

    def _store(self, name: str, value: Any) -> None:
        try:
            self._change(name, value) if name in self._variables else self._add(name, value)
        except BAD_VALUE as error:
            raise WriteError(str(error), f"metadata[{name!r}]") from None
        if self._opened.get(name) is not value:
            self._opened.pop(name, None)

    def setdefault(self, name: str, default: Any = None) -> Any:
        if name not in self:
            self[name] = default
        return self[name]

    def _change(self, name: str, value: Any) -> None:
        """A variable keeps its type if the value fits it."""
        if repr(value) != repr(self._read(name)):
            scope, variable = self._variables[name]
            try:
                variable.value = to_node(value, variable.data_type, scope.layout)
            except ValueError:
                _retype(scope, variable, value)

    def _add(self, name: str, value: Any) -> None:
        file, scopes = self._file, self._scopes()
        layout = newest(Spec.Metadata) if file.is_trackmania_2020 else since(Spec.Scope, "num_data_types")
        scope = scopes[0] if scopes else blank(Spec.Scope, layout=layout)
        label = new_short_text(name, scope.layout)
        variable = node(Spec.Variable, name=label, layout=scope.layout, data_types=scope.data_types)
        _retype(scope, variable, value)
        scope.variables.append(variable)
        scope.num_variables = new_count(len(scope.variables), scope.layout)
        self._variables[name] = scope, variable
        if not scopes:
            (key,) = keys_for(Spec.Chunk, Spec.Metadata)
            body = node(Spec.Metadata, version=layout, scope=scope)
            holder = file.find(Spec) or file.add(blank(Spec))
            holder.node.chunks.insert(0, node(Spec.Chunk, chunk_id=key, body=body))

    def __delitem__(self, name: str) -> None:
        del self._variables[name]
        self._opened.pop(name, None)
        for scope in self._scopes():
            scope.variables[:] = [one for one in scope.variables if decode_text(one.name.data) != name]
            scope.num_variables = new_count(len(scope.variables), scope.layout)

    def __repr__(self) -> str:
        return f"<gbx.Metadata {', '.join(self)[:200]}>"

    def _flush(self) -> None:
        """Stores the collections that were edited in place."""
        for name, value in list(self._opened.items()):
            if repr(value) != repr(self._read(name)):
                self[name] = value

    def _move(self, file: MapFile) -> None:
        """Switches to the file that `edit()` made. A collection that is held stays live, unless it changed."""
        opened, self._opened, self._file = self._opened, {}, file
        vars(self).pop("_variables", None)
        self._opened |= {name: value for name, value in opened.items() if repr(self.get(name)) == repr(value)}
