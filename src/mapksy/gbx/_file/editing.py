"""Prepares a tree for `edit()`. Its strings become `str`, and are turned back into nodes afterwards."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mapksy._core.editing import walk
from mapksy._core.tree_values import tree_values
from mapksy._errors import WriteError
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.spec_constants import class_at
from mapksy._kaitai.tree import node, serialize
from mapksy._kaitai.validate import fit
from mapksy.gbx._file.string_and_node_tables import new_id, target
from mapksy.gbx._file.text import decode_text, encode_text, new_text
from mapksy.generated.gbx.gbx_script_metadata import GbxScriptMetadata

_Count, _ShortText = GbxScriptMetadata.Count, GbxScriptMetadata.ShortText
_NULL = -1


def new_count(number: int, layout: int) -> GbxScriptMetadata.Count:
    made = node(_Count, layout=layout, low=number)
    if made.has_high:
        made = node(_Count, layout=layout, low=number & 0x7F | 0x80, high=fit(_Count, "high", number >> 7))
    return made


def new_short_text(value: str, layout: int) -> GbxScriptMetadata.ShortText:
    data = encode_text(value)
    return node(_ShortText, len_data=new_count(len(data), layout), data=data)


def _shown(stored: Any) -> str | int:
    """The value that the program sees for a string. A slot that holds a number, as most collections do, is an int."""
    if stored._ksy.role != "string-ref":
        return decode_text(stored.data)
    shown: str | int = stored.word if stored.key is None and stored.value else stored.value
    return shown


class _Draft:
    def __init__(self, root: AnyNode) -> None:
        self.root = root
        self.texts: dict[tuple[AnyNode, str], list[Any]] = {}
        """The original nodes of each text field. Unchanged text gets its node back, and so keeps its bytes."""
        self.known: dict[AnyNode, set[str]] = {}
        self.null: set[AnyNode] = set()
        for part, _ in walk(root):
            fields = vars(part)
            self.known[part] = set(fields)
            if part._ksy.role == "node-ref" and fields.get("index") == _NULL:
                self.null.add(part)
            for name, _ in part._ksy.texts:
                if (value := fields.get(name)) is not None:
                    self.texts[part, name] = value if isinstance(value, list) else [value]
                    fields[name] = list(map(_shown, value)) if isinstance(value, list) else _shown(value)

    def close(self) -> None:
        for part, path in walk(self.root):
            name = ""
            try:
                for name, kind in part._ksy.texts:
                    self._store_text(part, name, class_at(type(part), kind))
                for name in part._ksy.links:
                    _require_nodes(vars(part).get(name))
                for name in part._ksy.views:
                    _store_view(part, name)
                for name in part._ksy.fields:
                    _recount(part, name)
                if part._ksy.role == "node-ref":
                    self._empty_if_cleared(part)
            except (TypeError, ValueError) as error:
                raise WriteError(str(error), path + name) from None
            for name in part._ksy.values:
                vars(part).pop(f"_m_{name}", None)

    def _store_text(self, part: Any, name: str, cls: type[AnyNode]) -> None:
        had = self.texts.get((part, name), [])
        unchanged = {_shown(one): one for one in had}

        def stored(text: Any) -> Any:
            if isinstance(text, cls) or text is None:
                return text
            if text in unchanged:
                return unchanged[text]
            if cls._ksy.role == "string-ref":
                return new_id(text, had[0] if had else None, cls)
            return new_short_text(text, part.layout) if cls is _ShortText else new_text(text)

        if (value := vars(part).get(name)) is not None:
            is_list = part._ksy.holds[part._ksy.fields.index(name)][1]
            setattr(part, name, list(map(stored, value)) if is_list else stored(value))

    def _empty_if_cleared(self, ref: Any) -> None:
        """Empties a node reference whose `index` the program set to -1, or whose `node` it removed."""
        fields = vars(ref)
        is_emptied = fields.get("index") == _NULL and ref in self.known and ref not in self.null
        if is_emptied or (target(ref) is None and "node" in self.known.get(ref, ())):
            fields.update(index=_NULL, node=None, target=None)


def _require_nodes(value: object) -> None:
    for one in value if isinstance(value, list) else [value]:
        if not isinstance(one, AnyNode | bytes) and value is not None:
            raise ValueError(f"holds {type(one).__name__} where the format stores a node")


def _recount(part: Any, name: str) -> None:
    """Updates a count in script metadata. These counts are nodes, which the generated writer cannot derive."""
    if isinstance(vars(part).get(name), _Count) and name.startswith("num_"):
        count = vars(part)[name]
        if (number := len(vars(part)[name.removeprefix("num_")])) != count.value:
            setattr(part, name, new_count(number, part.layout))


def _store_view(part: Any, name: str) -> None:
    """Writes an instance that the program has read and changed back into the bytes that it was parsed from."""
    if (opened := vars(part).pop(f"_m_{name}", None)) is None:
        return
    if repr(tree_values(opened)) != repr(tree_values(getattr(part, name))):
        if part._ksy.fields[-1] != "data" or len(part._ksy.views) > 1:
            raise ValueError("this is a read-only view of bytes")
        part.data = b"".join(map(serialize, opened if isinstance(opened, list) else [opened]))


@contextmanager
def with_plain_strings(root: AnyNode) -> Iterator[None]:
    """Shows the strings of a resolved tree as `str` inside the `with` block. After an error the tree is unusable."""
    draft = _Draft(root)
    yield
    draft.close()
