"""Merges a spec and its imports into one spec, with all types and enums at the top level.

`gbx_block::layout` becomes `gbx_block_layout`. No two types then share a name, which the Web IDE needs, and no
type shares a name with a field, which C# needs.
"""

from __future__ import annotations

import re
from typing import Any

from codegen.ksy import Spec, SpecError, Type

Keys = dict[str, Any]

_BUILT_IN = re.compile(r"([usf][1248]|b\d+)(le|be)?|strz?|bool|bytes|struct|io|any")
_NAMES = re.compile(r"""("[^"]*"|'[^']*')|\.as<([\w:]+)|(\w+(?:::\w+)+)|\b_root\b""")
_EXPRESSIONS = {"io", "pos", "size", "value", "repeat-expr", "repeat-until", "valid", "if"}
_INHERITED = ("encoding", "endian", "bit-endian")


def flatten(top: Spec) -> Keys:
    everything = [type_ for spec in top.closure for type_ in spec.root.walk()]
    renamer = _Renamer(top, everything)
    types: Keys = {}
    enums: Keys = {}
    for type_ in everything:
        named = [(enums, _flat(type_, name), one) for name, one in type_.keys.get("enums", {}).items()]
        for section, name, keys in [(types, _flat(type_), renamer.type_keys(type_)), *named]:
            if name in types or name in enums:
                raise SpecError(f"{type_}: two things would be called {name} in a bundle; rename one")
            section[name] = keys
    meta = {key: value for key, value in top.meta.items() if key != "imports"}
    return {"meta": meta, **types.pop(top.id), "types": types, "enums": enums}


def _flat(type_: Type, *more: str) -> str:
    return "_".join((*type_.path, *more))


class _Renamer:
    def __init__(self, top: Spec, types: list[Type]) -> None:
        self.top, self.types = top, types

    def type_keys(self, type_: Type) -> Keys:
        keys = {key: value for key, value in type_.keys.items() if key not in ("meta", "types", "enums")}
        keys["-name"] = type_.name.removeprefix(f"{type_.spec.game}_")
        if keys.get("-unseen"):
            keys["doc"] = f"{keys['doc'].strip()}\n\nNot seen in a real file.\n"
        meta = type_.spec.meta | type_.keys.get("meta", {})
        if own := {
            key: meta[key] for key in _INHERITED if key in meta and meta[key] != self.top.meta.get(key)
        }:
            keys["meta"] = own
        for section in {"params", "seq"} & set(keys):
            keys[section] = [self.field(one, type_) for one in keys[section]]
        if "instances" in keys:
            keys["instances"] = {name: self.field(one, type_) for name, one in keys["instances"].items()}
        return keys

    def field(self, keys: Keys, owner: Type) -> Keys:
        renamed = keys | {key: self.expression(keys[key], owner) for key in _EXPRESSIONS & set(keys)}
        if "enum" in keys:
            renamed["enum"] = _flat(*owner.find_enum(keys["enum"]))
        if isinstance(kind := keys.get("type"), dict):
            cases = {self.expression(key, owner): self.use(one, owner) for key, one in kind["cases"].items()}
            renamed["type"] = {"switch-on": self.expression(kind["switch-on"], owner), "cases": cases}
        elif kind:
            renamed["type"] = self.use(kind, owner)
        return renamed

    def use(self, text: str, owner: Type) -> str:
        """A type's name, with its arguments or `[]`."""
        name = re.split(r"[^\w:]", text.strip())[0]
        flat = name if _BUILT_IN.fullmatch(name) else _flat(owner.find_type(name.split("::")))
        return flat + str(self.expression(text.strip().removeprefix(name), owner))

    def expression(self, value: Any, owner: Type) -> Any:
        def rename(match: re.Match[str]) -> str:
            literal, cast, member = match.groups()
            if cast:
                return f".as<{self.use(cast, owner)}"
            if member:
                enum, name = member.rsplit("::", 1)
                return f"{_flat(*owner.find_enum(enum))}::{name}"
            return literal or self.root_of(owner)

        if isinstance(value, dict):
            return {key: self.expression(one, owner) for key, one in value.items()}
        if isinstance(value, list):
            return [self.expression(one, owner) for one in value]
        return _NAMES.sub(rename, value) if isinstance(value, str) else value

    def root_of(self, type_: Type) -> str:
        """Replaces the `_root` of an imported spec with a chain of `_parent`, because a bundle has only one root."""
        if type_.spec is self.top:
            return "_root"
        way = [type_]
        while way[-1] is not type_.spec.root:
            users = [
                one
                for one in self.types
                if any(way[-1] in field.types for field in (*one.seq, *one.instances.values()))
            ]
            if len(users) != 1 or users[0] in way:
                raise SpecError(
                    f"{type_} uses _root, so a bundle needs {way[-1]} to be read in one type only"
                )
            way += users
        if len(way) == 1:
            raise SpecError(f"{type_}: name its own fields without _root")
        return ".".join(["_parent"] * (len(way) - 1))
