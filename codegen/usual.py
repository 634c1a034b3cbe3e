"""The fields of a type marked `-usual`, as they are while earlier fields and parameters have their usual values."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

from codegen import expressions
from codegen.ksy import Field, Type, source

_TESTS = {"true": "{}", "false": "not {}"}


def split(type_: Type) -> tuple[list[Field], str, list[Field]]:
    """The fields up to the last that decides, the condition for the usual case, and the other fields in that case."""
    usual = {name: source(value) for name, value in type_.keys["-usual"].items()}
    known = {name: repr(ast.literal_eval(expressions.parse(one, type_))) for name, one in usual.items()}
    end = max((at + 1 for at, field in enumerate(type_.seq) if field.name in usual), default=0)
    condition = " and ".join(
        _TESTS.get(value, "{} == " + value).format(name) for name, value in usual.items()
    )
    return type_.seq[:end], condition, list(_settled(type_.seq[end:], known))


def _settled(fields: list[Field], known: dict[str, str]) -> Iterator[Field]:
    for field in fields:
        keys, is_stored = dict(field.keys), _value(field.expression("if"), field.owner, known)
        if is_stored is not None:
            del keys["if"]
        if (on := _value(field.switch_on, field.owner, known)) is not None:
            cases = {_value(source(key), field.owner, {}): one for key, one in keys["type"]["cases"].items()}
            keys["type"] = cases.get(on, keys["type"])
        if is_stored is not False:
            yield Field(field.owner, field.name, keys)


def _value(text: str | None, owner: Type, known: dict[str, str]) -> Any:
    """None if it depends on anything else."""
    if text is None or text == "_" or expressions.uses_stream(text, owner):
        return None
    try:
        return eval(expressions.translate(text, owner, "unknown", known), {})
    except NameError:
        return None
