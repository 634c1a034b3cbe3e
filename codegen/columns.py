"""Generates the tables with which `gbx/_file/scanning.py` reads a list marked `-columns` without a node per record.

The head of a record is its first bytes, as far as they have a fixed layout when the record defines no string and no
node. The columns are the numbers and string slots in the head that belong to the type which `-columns` names. The mask
marks the bits of the head that decide which other fields are read. Two records that agree in those bits, and in every
byte after the head, therefore differ only in their columns.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import reduce
from itertools import groupby
from operator import or_
from struct import calcsize
from types import SimpleNamespace
from typing import Any, NamedTuple

from codegen import expressions
from codegen.code import Code
from codegen.ksy import Field, Kind, Number, Spec, SpecError, Type, Use

_VERSIONS = range(256)


class _Part(NamedTuple):
    """A field of a head."""

    field: Field
    number: Number
    slot: Type | None = None
    is_column: bool = False


def generate(spec: Spec) -> str | None:
    lists = [type_ for type_ in spec.root.walk() if "-columns" in type_.keys]
    if not lists:
        return None
    code = Code(spec)
    for type_ in lists:
        _function(code, type_)
    return code.render()


def _function(code: Code, type_: Type) -> None:
    match type_.seq:
        case [count, field] if field.expression("repeat-expr") == count.name and not field.switch_on:
            number, use = count.cases["_"], field.cases["_"]
        case _:
            raise SpecError(f"{type_}: -columns needs a count and a list, and nothing else")
    if not (isinstance(number, Number) and isinstance(use, Use) and type_.order == "<"):
        raise SpecError(f"{type_}: -columns needs little-endian records of one type")
    holder = type_.find_type(type_.keys["-columns"].split("::"))
    others = set() if use.type is holder else use.type.reachable(lambda one: one is not holder)
    if any(one.role in ("string-ref", "node-ref") for one in others):
        raise SpecError(f"{type_}: with -columns, only {holder} may hold strings and nodes")
    heads = [list(_head(use.type, holder, version)) for version in _VERSIONS]
    fillers: dict[tuple[str, ...], str] = {}
    for names in dict.fromkeys(map(_column_names, heads)):
        fillers[names] = f"fill_{type_.symbol}_{len(fillers)}"
        with code.block(f"def {fillers[names]}(nodes, columns)"):
            code.add(f"for o, {', '.join(f'o.{name}' for name in names)} in zip(nodes, *columns): pass")
        code.add("", "")
    forms = enumerate(f"{_form(code, head, holder)}, {fillers[_column_names(head)]}" for head in heads)
    with code.block(f"def read_{type_.symbol}(o, io)"):
        code.add(f"o.{count.name} = io.read_{number.name}le()")
        params = [expressions.translate(arg, type_, "o", {}) for arg in use.args]
        record = f"{code.parser_class(use.type)}, [{', '.join(params)}]"
        code.add(f"o.{field.name} = io.read_columns(o.{count.name}, {record}, {type_.symbol})")
    code.add("", "", f"{type_.symbol} = (", f"    {code.parser_class(holder)},")
    code.add(
        "    (  # From this version on: the columns, the mask, the words that may not follow a record, and `fill`."
    )
    code.add(*(f"        ({next(same)[0]}, {form})," for form, same in groupby(forms, lambda pair: pair[1])))
    code.add("    ),", ")", "")


def _column_names(head: list[_Part]) -> tuple[str, ...]:
    return tuple(part.field.name for part in head if part.is_column)


def _value(text: str, owner: Type, version: int) -> Any:
    return eval(expressions.translate(text, owner, "o", {}), {"o": SimpleNamespace(version=version)})


def _head(type_: Type, holder: Type, version: int) -> Iterator[_Part]:
    for field in type_.seq:
        if type_ is not holder:
            if inner := next((one for one in field.types if holder in {one, *one.reachable()}), None):
                yield from _head(inner, holder, version)
                return
            yield _Part(field, _number(field))
            continue
        condition, switch = field.expression("if") or "true", field.switch_on or "0"
        if {*expressions.names(condition, type_), *expressions.names(switch, type_)} - {"version"}:
            return
        if not _value(condition, type_, version):
            continue
        on = _value(switch, type_, version)
        key = next(key for key in field.cases if key == "_" or _value(key, type_, version) == on)
        if field.is_sized or "repeat" in field.keys or not (part := _part(field, field.cases[key])):
            return
        yield part


def _number(field: Field | None) -> Number:
    if field is None or not isinstance(kind := field.cases.get("_"), Number):
        raise SpecError(f"{field}: the head of a record needs a number here")
    return kind


def _part(field: Field, kind: Kind) -> _Part | None:
    if isinstance(kind, Number):
        is_free = not (field.checks or {"-newest", "enum"} & set(field.keys))
        return _Part(field, kind, is_column=is_free)
    if isinstance(kind, Use) and kind.type.role == "string-ref":
        return _Part(field, _number(kind.type.find("word")), kind.type, is_column=True)
    if isinstance(kind, Use) and kind.type.role == "node-ref":
        return _Part(field, _number(kind.type.find("index")))
    return None


def _form(code: Code, head: list[_Part], holder: Type) -> str:
    columns, mask = [], b""
    for field, number, slot, is_column in head:
        if is_column:
            words = tuple(sorted(_compared(slot))) if slot else ()
            columns.append(
                f"({field.name!r}, {number.code!r}, {len(mask)}, {slot and code.parser_class(slot)}, {words})"
            )
        size = calcsize(number.order + number.code)
        bits = _deciding(field.name, holder) if is_column else -1
        mask += (bits % (1 << 8 * size)).to_bytes(size, "little")
    refs = (one for one in holder.reachable() if one.role == "node-ref")
    peeked = tuple(sorted({word for one in refs for word in _compared(one)}))
    return f"({', '.join(columns)},), bytes.fromhex({mask.hex()!r}), {peeked}"


def _compared(type_: Type) -> set[int]:
    """The values of the first word after which a string slot or a reference has more fields."""
    conditions = (expressions.parse(field.expression("if") or "true", type_) for field in type_.seq)
    return {
        right.value
        for condition in conditions
        for node in ast.walk(condition)
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Eq)
        if isinstance(right := node.comparators[0], ast.Constant) and isinstance(right.value, int)
    }


def _deciding(name: str, holder: Type) -> int:
    """The bits of a field that decide how other fields are read."""
    texts = [field.expression(key) for field in holder.seq for key in ("if", "size", "repeat-expr")]
    texts += [field.switch_on for field in holder.seq]
    texts += [
        arg for one in holder.seq for use in one.cases.values() if isinstance(use, Use) for arg in use.args
    ]
    trees = (ast.parse(expressions.translate(text, holder, "o", {})) for text in texts if text)
    return reduce(or_, (bits for tree in trees for bits in _uses(tree, name)), 0)


def _uses(node: ast.AST, name: str) -> Iterator[int]:
    match node:
        case ast.BinOp(ast.Attribute(ast.Name(), used), ast.BitAnd(), ast.Constant(int(bits))) if (
            used == name
        ):
            yield bits
        case ast.Attribute(ast.Name(), used) if used == name:
            yield -1
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _uses(child, name)
