"""New nodes, with the fields that their spec stores for their version and flags."""

from collections.abc import Callable
from typing import Any, NamedTuple

from mapksy._kaitai import lazy_import
from mapksy._kaitai.nodes import AnyNode, N
from mapksy._kaitai.tree import node


class Rule(NamedTuple):
    """How to fill one field or parameter of a new node. Each function gets the node, with the earlier fields set."""

    default: Callable[[Any], object]
    is_stored: Callable[[Any], object] = lambda _: True
    """The field's `if`, without the terms that need a file, such as whether bytes are left."""
    is_wanted: Callable[[Any], object] = lambda _: True
    """Whether a new node gets the field when those terms would decide."""


def _rules(cls: type[AnyNode]) -> dict[str, Rule]:
    rules: dict[str, Rule] = lazy_import.companion(cls, "blanks", "rules")
    return rules


def blank(cls: type[N], /, **fields: Any) -> N:
    """A new node that can be written as it is. The fields and parameters that are left out get their defaults."""
    made = conform(node(cls, **fields))
    for name in fields:
        if not hasattr(made, name):
            raise ValueError(f"this {cls._ksy.path[-1]} does not store {name}")
    return made


def conform(part: N) -> N:
    """Adds and removes a node's conditional fields after its version or flags have changed."""
    for name in part._ksy.values:
        vars(part).pop(f"_m_{name}", None)
    for name, rule in _rules(type(part)).items():
        if not rule.is_stored(part):
            vars(part).pop(name, None)
        elif getattr(part, name, None) is None and rule.is_wanted(part):
            setattr(part, name, rule.default(part))
    if part._ksy.role == "string-ref" and not hasattr(part, "value"):
        data = vars(part)["text"].data if hasattr(part, "text") else b""
        vars(part).update(value=data.decode(), key=(data, 0) if data else None)
    return part


def stores(part: AnyNode, name: str) -> bool:
    """Whether the version, flags and parameters of a node give it this field."""
    return bool(_rules(type(part))[name].is_stored(part))
