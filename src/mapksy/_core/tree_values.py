"""A tree as dicts and lists."""

from collections.abc import Callable
from enum import Enum
from typing import Any

from mapksy._core.models import plain
from mapksy._errors import ParseError
from mapksy._kaitai.tracing import FAULTS


def tree_values(value: Any, on_fault: Callable[[Exception], Any] | None = None) -> Any:
    """A Kaitai tree as dicts and lists: its fields, and the instances that are plain values. An enum is its name.

    With `on_fault`, lazy parts are opened too, and its result stands for one that does not parse.
    """
    if isinstance(value, list):
        return [tree_values(one, on_fault) for one in value]
    if not hasattr(value, "_ksy"):
        return plain(value.name if isinstance(value, Enum) else value)
    layout, stored = value._ksy, vars(value)
    result = {name: tree_values(stored[name], on_fault) for name in layout.fields if name in stored}
    for name in layout.values:
        try:
            computed = getattr(value, name)
        except UnicodeDecodeError:  # Broken text, whose bytes are among the fields.
            continue
        if isinstance(computed, str | int | float):
            result[name] = tree_values(computed)
    for name in layout.views if on_fault else ():
        assert on_fault
        try:
            opened = getattr(value, name)
        except (ParseError, *FAULTS) as fault:
            result[name] = on_fault(fault)
        else:
            if opened is not None:
                result[name] = tree_values(opened, on_fault)
    return result
