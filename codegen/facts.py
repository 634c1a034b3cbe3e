"""Reads ids, flag bits and version thresholds out of a type's switches, conditions and instances."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from codegen import expressions
from codegen.ksy import Field, Number, Type, Use, source


def constant(text: str, owner: Type) -> int | None:
    try:
        value = ast.literal_eval(expressions.parse(text, owner))
    except ValueError:
        return None
    return value if isinstance(value, int) else None


def cases(type_: Type) -> Iterator[tuple[int, tuple[str, ...]]]:
    for field in type_.fields:
        for key, kind in field.cases.items() if field.switch_on else ():
            if isinstance(kind, Use) and key != "_" and (number := constant(key, type_)) is not None:
                yield number, kind.type.path


def specs(type_: Type) -> Iterator[tuple[str, str]]:
    for field in type_.seq if type_.parent is None else ():
        yield from ((field.name, one.path[0]) for one in field.types if one.parent is None)


def allowed(type_: Type) -> Iterator[tuple[str, tuple[int, ...]]]:
    for field in type_.seq:
        if values := allowed_in(field):
            yield field.name, values


def allowed_in(field: Field) -> tuple[int, ...]:
    rules = field.keys.get("valid", {})
    rules = rules if isinstance(rules, dict) else {"eq": rules}
    texts = [rules["eq"]] if "eq" in rules else rules.get("any-of", [])
    return tuple(value for one in texts if (value := constant(source(one), field.owner)) is not None)


def _terms(field: Field) -> Iterator[ast.expr]:
    """The `and`-joined parts of a field's condition or an instance's value, with other instances expanded."""
    owner = field.owner
    for part in expressions.conjuncts(field.expression("value") or field.expression("if") or "true", owner):
        instance = owner.instances.get(part)
        yield from _terms(instance) if instance else [expressions.parse(part, owner)]


def since(type_: Type) -> Iterator[tuple[str, int]]:
    for field in type_.fields:
        for term in _terms(field):
            match term:
                case ast.Compare(ast.Name(name), [ast.GtE() | ast.Gt() as test], [ast.Constant(int(first))]):
                    if name.endswith(("version", "layout")):
                        yield field.name, first + isinstance(test, ast.Gt)


def bits(type_: Type) -> Iterator[tuple[str, tuple[str, int]]]:
    for field in type_.fields:
        for term in _terms(field):
            match term:
                case ast.Compare(word, [ast.NotEq()], [ast.Constant(0)]):
                    term = word
            if isinstance(term, ast.BinOp) and (found := _masked(term, type_)):
                yield field.name, (found[0], found[1] << found[2])


def _masked(node: ast.expr, owner: Type) -> tuple[str, int, int] | None:
    """A field, and the mask and shift that an expression applies to it."""
    match node:
        case ast.Name(name) if (field := owner.find(name)) in owner.seq and field:
            sizes = [kind.size for kind in field.cases.values() if isinstance(kind, Number)]
            return (name, (1 << 8 * max(sizes)) - 1, 0) if sizes else None
        case ast.BinOp(left, ast.BitAnd(), ast.Constant(int(mask))) if inner := _masked(left, owner):
            return inner[0], inner[1] & mask, inner[2]
        case ast.BinOp(left, ast.RShift(), ast.Constant(int(shift))) if inner := _masked(left, owner):
            return inner[0], inner[1] >> shift, inner[2] + shift
    return None
