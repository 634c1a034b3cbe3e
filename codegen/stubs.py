"""Generates the `.pyi` of a parser, so that a type checker knows each field.

A conditional field is not typed as optional: if the file lacks it, the attribute is missing. Use `hasattr`.
"""

from __future__ import annotations

import ast
import keyword
import re
from dataclasses import dataclass

from codegen import expressions
from codegen.code import Code
from codegen.ksy import Field, Kind, Number, Spec, Type, Use, camel


@dataclass(frozen=True)
class _Enum:
    scope: Type
    name: str


@dataclass(frozen=True)
class _List:
    of: _Union


_Union = tuple["str | Type | _Enum | _List", ...]
"""The types that a value can have. A string is a built-in type."""

_METHODS = {
    "size": "int",
    "length": "int",
    "to_i": "int",
    "to_s": "str",
    "substring": "str",
    "reverse": "str",
}
_STREAM = {"size": "int", "pos": "int", "eof": "bool"}
_PARAMS = {
    "bool": "bool",
    "bytes": "bytes",
    "str": "str",
    "any": "object",
    "io": "object",
    "struct": "object",
}


def generate(spec: Spec) -> str:
    code = Code(spec)
    code.imports |= {"import builtins", "import enum", "from mapksy._kaitai import nodes"}
    _Stub(code).declare(spec.root)
    return code.render(is_checked=True)


class _Stub:
    def __init__(self, code: Code) -> None:
        self.code = code

    def declare(self, type_: Type) -> None:
        code = self.code
        with code.block(f"class {camel(type_.name)}(nodes.AnyNode)"):
            for name in type_.keys.get("enums", {}):
                with code.block(f"class {camel(name)}(enum.IntEnum)"):
                    code.add(*(f"{member} = {value}" for member, value in type_.members(name).items()))
            for child in type_.types.values():
                self.declare(child)
            params = [f"{name}: {self.spell(_member(type_, name), type_)}" for name in type_.params]
            code.add(*params)
            for field in type_.seq:
                code.add(f"{field.name}: {self.spell(_field(field), type_)}")
            for name, union in _resolved(type_).items():
                code.add(f"{name}: {self.spell(union, type_)}")
            streams = "_io: object, _parent: object = None, _root: object = None"
            code.add(f"def __init__({', '.join(['self', *params, streams])}) -> None: ...")
            for name, instance in type_.instances.items():
                union = _field(instance) + (("None",) if "if" in instance.keys else ())
                code.add(f"@{self.spell(('property',), type_)}")
                code.add(f"def {name}(self) -> {self.spell(union, type_)}: ...")

    def spell(self, union: _Union, owner: Type) -> str:
        return " | ".join(dict.fromkeys(self.name(one, owner) for one in union))

    def name(self, one: str | Type | _Enum | _List, owner: Type) -> str:
        if isinstance(one, _List):
            return f"{self.name('list', owner)}[{self.spell(one.of, owner)}]"
        if isinstance(one, _Enum):
            return f"{self.name(one.scope, owner)}.{camel(one.name)}"
        if isinstance(one, str):
            is_hidden = one in owner.params or owner.find(one) is not None
            return f"builtins.{one}" if is_hidden and not keyword.iskeyword(one) else one
        if one.spec is self.code.spec:
            return one.class_name
        self.code.imports.add(f"from . import {one.spec.id} as _{one.spec.id}")
        return f"_{one.spec.id}.{one.class_name}"


def _resolved(type_: Type) -> dict[str, _Union]:
    """The attributes that mapksy adds to a GBX node when it resolves strings and node references."""
    if type_.role == "string-ref":
        return {"value": ("str",), "key": ("tuple[bytes, int]", "None"), "has_own_mark": ("bool",)}
    held = type_.find("node")
    return {"target": _field(held)} if type_.role == "node-ref" and held else {}


def _kind(kind: Kind) -> str | Type:
    if isinstance(kind, Use):
        return kind.type
    if isinstance(kind, Number):
        return "float" if kind.name[0] == "f" else "int"
    return {"bytes": "bytes", "str": "str", "strz": "str", "b1": "bool"}.get(kind, "int")


def _enum(owner: Type, name: str, is_closed: bool) -> _Union:
    """The type of an enum field. It includes `int`, because a value that the enum lacks stays a number."""
    return (_Enum(*owner.find_enum(name)),) + (() if is_closed else ("int",))


def _field(field: Field, seen: tuple[Field, ...] = ()) -> _Union:
    if field in seen:  # An instance that is defined through itself has the types of its other branches.
        return ()
    if enum := field.keys.get("enum"):
        union = _enum(field.owner, enum, "valid" in field.keys)
    elif value := field.expression("value"):
        union = _expression(expressions.parse(value, field.owner, typed=True), field.owner, (*seen, field))
    else:
        union = tuple(map(_kind, field.cases.values()))
        if field.owner.role == "skippable" and field.is_sized:
            union += ("bytes",)
    return (_List(union),) if "repeat" in field.keys else union


def _named(text: str, owner: Type) -> _Union:
    """The type of a parameter or a cast."""
    if text.endswith("[]"):
        return (_List(_named(text[:-2], owner)),)
    if re.fullmatch(r"b\d+", text):
        return ("bool" if text == "b1" else "int",)
    return (_PARAMS.get(text) or _kind(owner.resolve(text)),)


def _member(type_: Type, name: str, seen: tuple[Field, ...] = ()) -> _Union:
    if name == "_root":
        return (type_.spec.root,)
    if name == "_parent":
        users = (one for spec in type_.spec.closure for one in spec.root.walk())
        return tuple(one for one in users if any(type_ in field.types for field in one.fields))
    if field := type_.find(name):
        return _field(field, seen)
    for param in type_.keys.get("params", []):
        if param["id"] == name:
            enum = param.get("enum")
            return _enum(type_, enum, False) if enum else _named(param.get("type", "bytes"), type_)
    return ("int",) if name in ("_index", "_sizeof") else ()


def _expression(node: ast.expr, owner: Type, seen: tuple[Field, ...]) -> _Union:
    def of(part: ast.expr) -> _Union:
        return _expression(part, owner, seen)

    match node:
        case ast.Constant(value):
            return (type(value).__name__,)
        case ast.Name(name):
            return _member(owner, name, seen)
        case ast.Compare() | ast.BoolOp() | ast.UnaryOp(ast.Not()):
            return ("bool",)
        case ast.UnaryOp(_, operand):
            return of(operand)
        case ast.BinOp(left, _, right):
            return (next((one for one in ("str", "float") if one in of(left) + of(right)), "int"),)
        case ast.IfExp(_, yes, no):
            return of(yes) + of(no)
        case ast.List(entries):
            is_bytes = all(isinstance(one, ast.Constant) and one.value in range(256) for one in entries)
            return ("bytes",) if is_bytes else (_List(tuple(t for one in entries for t in of(one))),)
        case ast.Subscript(value):
            return _entries(of(value))
        case ast.Call(ast.Name("_enum"), [ast.Constant(str(name))]):
            return _enum(owner, name, True)
        case ast.Call(ast.Attribute(_, "_as"), [ast.Constant(str(name))]):
            return _named(name, owner)
        case ast.Call(method):
            return of(method)
        case ast.Attribute(ast.Name("_io") | ast.Attribute(_, "_io"), name):
            return (_STREAM[name],)
        case ast.Attribute(value, name):
            holders = of(value)
            if types := [one for one in holders if isinstance(one, Type)]:
                return tuple(found for one in types for found in _member(one, name, seen))
            return (_METHODS[name],) if name in _METHODS else _entries(holders)
    return ("object",)


def _entries(union: _Union) -> _Union:
    return tuple(entry for one in union for entry in (one.of if isinstance(one, _List) else ("int",)))
