"""Helpers that inspect the fields of a flat bundle, and build expressions about them."""

from __future__ import annotations

import re
from collections.abc import Callable

from codegen.bundle.flatten import Keys
from codegen.ksy import source

_NAME = re.compile(r""""[^"]*"|'[^']*'|\.\s*as<[^>]*>|\.\s*\w+|\w+(?:::\w+)+|(\w+)""")


def all_fields(keys: Keys) -> dict[str, Keys]:
    """A type's parameters, fields and instances."""
    stored = {field["id"]: field for field in (*keys.get("params", ()), *keys.get("seq", ()))}
    return stored | dict(keys.get("instances", {}))


def switch_on(field: Keys) -> str | None:
    return source(field["type"]["switch-on"]) if isinstance(field.get("type"), dict) else None


def cases(field: Keys) -> dict[object, str]:
    """The names of a field's types, by switch value. "_" is the default, and the only key without a switch."""
    uses = field["type"]["cases"] if switch_on(field) else {"_": field.get("type", "")}
    return {key: use.partition("(")[0].strip() for key, use in uses.items()}


def reachable(bundle: Keys, starts: list[Keys], enter: Callable[[str], bool] = lambda _: True) -> set[str]:
    """The types nested in `starts`, at any depth. Only types that `enter` accepts are followed."""
    found: set[str] = set()
    todo = list(starts)
    while todo:
        keys = todo.pop()
        fields = (*keys.get("seq", ()), *keys.get("instances", {}).values())
        used = {name for field in fields for name in cases(field).values() if name in bundle["types"]}
        new = set(filter(enter, used - found))
        found |= new
        todo += [bundle["types"][name] for name in new]
    return found


def seen_from(way: str, expression: object, keys: Keys) -> str:
    """Rewrites an expression of the type `keys` for use elsewhere. `way` is the path from there to that type."""
    own = {*all_fields(keys), "_parent", "_io"}
    return _NAME.sub(lambda name: f"{way}.{name[0]}" if name[1] in own else name[0], source(expression))


def bracket(expression: str) -> str:
    """The expression in brackets. One of several lines starts on a new line, as `first_of` needs."""
    return f"(\n{expression})" if "\n" in expression else f"({expression})"


def group(expression: str) -> str:
    """The expression in brackets, if it needs them as an operand."""
    return bracket(expression) if " " in expression else expression


def literal(value: object) -> str:
    return f"{value:#010x}" if isinstance(value, int) and value > 0xFFFF else source(value)


def first_of(choices: list[tuple[str, str]], otherwise: str) -> str:
    """A chain of ternaries that gives the value of the first true condition.

    Each choice has its own line, which ends in the colon, so that a trimmed spec can leave the line out.
    """
    return " :\n".join([*(f"{condition} ? {value}" for condition, value in choices), otherwise])
