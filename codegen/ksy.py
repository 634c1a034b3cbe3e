"""Loads the specs as `Spec`, `Type` and `Field` objects, and resolves the names of types and enums."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

ROOT = Path(__file__).resolve().parent.parent
KSY = ROOT / "ksy"

_CODES = {"u1": "B", "u2": "H", "u4": "I", "u8": "Q", "s1": "b", "s2": "h", "s4": "i", "s8": "q"}
_CODES |= {"f4": "f", "f8": "d"}
_FIELD_KEYS = {"id", "contents", "size", "size-eos", "type", "encoding", "enum", "repeat", "repeat-expr"}
_FIELD_KEYS |= {"repeat-until", "valid", "if", "doc", "doc-ref"}


class SpecError(Exception):
    """A spec is wrong, or uses something that a generator does not handle."""


@dataclass(frozen=True)
class Number:
    """A built-in integer or float type."""

    name: str
    order: str

    @property
    def code(self) -> str:
        return _CODES[self.name]

    @property
    def size(self) -> int:
        return int(self.name[1])


@dataclass(frozen=True)
class Use:
    """A user type with the expressions of its arguments."""

    type: Type
    args: tuple[str, ...]


Kind = Number | Use | str
"""The type of a field's value. The strings are "bytes", "str", "strz", and bit fields such as "b4"."""


class Field:
    """An entry of `seq` or `instances`."""

    def __init__(self, owner: Type, name: str, keys: dict[str, Any]) -> None:
        self.owner, self.name, self.keys = owner, name, keys

    def __str__(self) -> str:
        return f"{self.owner}.{self.name}"

    def expression(self, key: str) -> str | None:
        return source(self.keys[key]) if key in self.keys else None

    def mentions(self, name: str) -> bool:
        return any(re.search(rf"\b{name}\b", str(value)) for key, value in self.keys.items() if key != "doc")

    @property
    def is_arithmetic(self) -> bool:
        """Whether this is an instance that only computes with its type's own fields. Such a value is not cached."""
        value, own = self.expression("value"), {*self.owner.params, *(one.name for one in self.owner.seq)}
        if value is None or "if" in self.keys or "enum" in self.keys or "." in value:
            return False
        return set(re.findall(r"\b[a-z_]\w*", value)) <= own | {"and", "or", "not"}

    @property
    def is_sized(self) -> bool:
        return "size" in self.keys or "size-eos" in self.keys

    @cached_property
    def contents(self) -> bytes | None:
        if "contents" not in self.keys:
            return None
        parts = self.keys["contents"]
        parts = parts if isinstance(parts, list) else [parts]
        return b"".join(bytes([part]) if isinstance(part, int) else part.encode() for part in parts)

    @property
    def switch_on(self) -> str | None:
        kind = self.keys.get("type")
        return source(kind["switch-on"]) if isinstance(kind, dict) else None

    @cached_property
    def cases(self) -> dict[str, Kind]:
        """The field's type for each switch value. "_" is the default case, and the only key without a switch."""
        kind = self.keys.get("type")
        if not isinstance(kind, dict):
            return {"_": "bytes" if kind is None else self.owner.resolve(kind)}
        cases = {source(key): self.owner.resolve(name) for key, name in kind["cases"].items()}
        default = cases.pop("_", "bytes" if self.is_sized else None)
        return cases if default is None else cases | {"_": default}

    @property
    def types(self) -> list[Type]:
        return [kind.type for kind in self.cases.values() if isinstance(kind, Use)]

    @property
    def encoding(self) -> str:
        return str(self.keys.get("encoding") or self.owner.spec.meta["encoding"])

    @property
    def checks(self) -> list[str]:
        """The field's `valid` rules, as expressions in which `_` is the value."""
        rules = self.keys.get("valid", {})
        rules = rules if isinstance(rules, dict) else {"eq": rules}
        forms = {"eq": "_ == ({})", "min": "_ >= ({})", "max": "_ <= ({})", "expr": "{}"}
        if unknown := set(rules) - {*forms, "any-of"}:
            raise SpecError(f"{self}: valid/{unknown.pop()} is not handled")
        return [
            " or ".join(f"_ == ({source(one)})" for one in rule)
            if key == "any-of"
            else forms[key].format(source(rule))
            for key, rule in rules.items()
        ]

    def refuse_unhandled(self) -> None:
        unhandled = [key for key in self.keys if key not in _FIELD_KEYS and not key.startswith("-")]
        if "strz" in self.cases.values() and self.is_sized:
            unhandled.append("strz with a size")
        if unhandled:
            raise SpecError(f"{self}: {unhandled[0]} is not handled in seq")


class Type:
    """A spec's root, or an entry of `types`."""

    def __init__(self, spec: Spec, parent: Type | None, name: str, keys: dict[str, Any]) -> None:
        self.spec, self.parent, self.name, self.keys = spec, parent, name, keys
        self.path: tuple[str, ...] = (*parent.path, name) if parent else (name,)
        self.params = [str(param["id"]) for param in keys.get("params", [])]
        self.seq = [Field(self, field["id"], field) for field in keys.get("seq", [])]
        self.instances = {key: Field(self, key, one) for key, one in keys.get("instances", {}).items()}
        self.types = {key: Type(spec, self, key, one) for key, one in keys.get("types", {}).items()}

    def __str__(self) -> str:
        return "::".join(self.path)

    @property
    def role(self) -> str | None:
        return self.keys.get("-role")

    @property
    def is_written(self) -> bool:
        """Whether the type gets a writer. Types with `-written: false` and the types of bundles do not."""
        return bool(self.keys.get("-written", not self.spec.path.is_relative_to(ROOT / "generated")))

    @property
    def class_name(self) -> str:
        """The name of the generated Python class, relative to its module."""
        return ".".join(map(camel, self.path))

    @property
    def symbol(self) -> str:
        """A name for generated functions that is unique within the spec."""
        return "__".join(self.path[1:]) or "root"

    @property
    def order(self) -> str:
        endian = self.keys.get("meta", {}).get("endian")
        if endian is None and self.parent:
            return self.parent.order
        if endian not in ("le", "be"):
            raise SpecError(f"{self}: endian must be le or be")
        return "<" if endian == "le" else ">"

    @property
    def fields(self) -> list[Field]:
        return [*self.seq, *self.instances.values()]

    def find(self, name: str) -> Field | None:
        return next((field for field in self.fields if field.name == name), None)

    def derived(self, prefix: str, key: str) -> dict[str, Field]:
        """Maps each `num_x` or `len_x` that a writer computes to the field `x` that it measures."""
        own = {field.name for field in self.seq}
        return {
            prefix + field.name: field
            for field in self.seq
            if field.keys.get(key) == prefix + field.name
            and prefix + field.name in own
            and not (key == "size" and "repeat" in field.keys)
        }

    def members(self, enum: str) -> dict[str, int]:
        """The members of an enum that this type declares, by name."""
        entries = self.keys["enums"][enum].items()
        return {one["id"] if isinstance(one, dict) else one: int(value) for value, one in entries}

    def walk(self) -> Iterator[Type]:
        yield self
        for child in self.types.values():
            yield from child.walk()

    def reachable(self, enter: Callable[[Type], bool] = lambda _: True) -> set[Type]:
        """The types nested in this type's `seq`, at any depth. Only types that `enter` accepts are followed."""
        found: set[Type] = set()
        todo = [self]
        while todo:
            new = {one for field in todo.pop().seq for one in field.types if enter(one)} - found
            found |= new
            todo.extend(new)
        return found

    @cached_property
    def needs_root(self) -> bool:
        """Whether `_root` is used while this type is read."""
        inside = {self, *self.reachable(lambda one: one.spec is self.spec)}
        return any(field.mentions("_root") for one in inside for field in one.fields)

    def find_type(self, path: list[str]) -> Type:
        for scope in (*self._scopes(), None):
            found = scope.types.get(path[0]) if scope else self.spec.visible.get(path[0])
            for name in path[1:]:
                found = found.types.get(name) if found else None
            if found:
                return found
        raise SpecError(f"{self}: no type {'::'.join(path)}")

    def find_enum(self, name: str) -> tuple[Type, str]:
        """The type that declares an enum, and the enum's own name."""
        *path, enum = name.split("::")
        for scope in [self.find_type(path)] if path else self._scopes():
            if enum in scope.keys.get("enums", {}):
                return scope, enum
        raise SpecError(f"{self}: no enum {name}")

    def enum_value(self, literal: str) -> int:
        name, member = literal.rsplit("::", 1)
        scope, enum = self.find_enum(name)
        if member not in scope.members(enum):
            raise SpecError(f"{self}: no enum member {literal}")
        return scope.members(enum)[member]

    def resolve(self, text: str) -> Kind:
        if number := re.fullmatch(r"([us][1248]|f[48])(le|be)?", text):
            return Number(number[1], {"le": "<", "be": ">"}.get(number[2]) or self.order)
        if text in ("str", "strz"):
            return text
        if re.fullmatch(r"b\d+(le|be)?", text):
            if self.is_written:
                raise SpecError(f"{self}: bit fields are not handled")
            return text
        name, _, args = text.strip().partition("(")
        return Use(self.find_type(name.strip().split("::")), split_arguments(args[:-1]))

    def _scopes(self) -> list[Type]:
        return [self, *self.parent._scopes()] if self.parent else [self]


class Spec:
    """One .ksy file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.keys: dict[str, Any] = YAML(typ="safe").load(path)
        self.meta: dict[str, Any] = self.keys["meta"]
        self.id: str = self.meta["id"]
        self.game = path.parent.name
        self.root = Type(self, None, self.id, self.keys)

    @cached_property
    def imports(self) -> list[Spec]:
        return [load(self.path.with_name(f"{name}.ksy")) for name in self.meta.get("imports", [])]

    @cached_property
    def closure(self) -> list[Spec]:
        """This spec and all that it imports, directly or not."""
        found = [self]
        for spec in found:
            found.extend(one for one in spec.imports if one not in found)
        return found

    @cached_property
    def visible(self) -> dict[str, Type]:
        return {spec.id: spec.root for spec in self.closure}


@cache
def load(path: Path) -> Spec:
    return Spec(path)


def all_specs() -> list[Spec]:
    return [load(path) for path in sorted(KSY.glob("*/*.ksy"))]


def top_specs(specs: list[Spec]) -> list[Spec]:
    """The specs that none of the others imports. Compiling these compiles all of them."""
    imported = {one for spec in specs for one in spec.closure[1:]}
    return [spec for spec in specs if spec not in imported]


def as_list(value: str | list[str]) -> list[str]:
    """The value of a key that takes one string or a list of them, such as `doc-ref` and `-orig-id`."""
    return [value] if isinstance(value, str) else value


def camel(name: str) -> str:
    return "".join(part[:1].upper() + part[1:] for part in name.split("_"))


def source(value: object) -> str:
    """A YAML scalar as an expression."""
    return str(value).lower() if isinstance(value, bool) else str(value).strip()


def split_arguments(args: str) -> tuple[str, ...]:
    parts, depth = [""], 0
    for char in args:
        depth += (char in "([") - (char in ")]")
        if char == "," and not depth:
            parts.append("")
        else:
            parts[-1] += char
    return tuple(part.strip() for part in parts if part.strip())
