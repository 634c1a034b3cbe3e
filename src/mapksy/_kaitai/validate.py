"""Validates a value against one field of a spec. Rules that relate several fields are checked by the writers."""

import operator
import struct
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar

from mapksy._kaitai.packing import number_range

T = TypeVar("T")


class Holds(NamedTuple):
    """The type and size of one field."""

    element: str
    """The `struct` format of a number, "bytes", "str" or "strz". It is empty for a type or a switch."""
    is_list: bool
    least: int
    most: int | None
    """With `least`, the bounds of the length of a list, or of bytes."""


@cache
def _fields(cls: Any) -> dict[str, Holds]:
    layout = getattr(cls, "_ksy", None)
    return dict(zip(layout.fields, map(Holds._make, layout.holds), strict=True)) if layout else {}


def has_place(cls: type, name: str) -> bool:
    """Whether a class can store this field. A class that no spec describes can store any."""
    return not hasattr(cls, "_ksy") or name in _fields(cls)


def fit(cls: type, name: str, value: T) -> T:
    """Returns the value in the field's own type, such as `int` for a numpy integer, or raises `ValueError`.

    A node is validated with all its children. A class that no spec describes accepts any value.
    """
    holds = _fields(cls).get(name)
    if holds is None:
        return value
    given: Any = value
    if holds.is_list and isinstance(given, str | bytes | Mapping):
        raise ValueError(f"the format stores {name} as a list")
    fitted: Any = (
        [_element(holds, name, one) for one in given] if holds.is_list else _element(holds, name, given)
    )
    if holds.most is not None:
        require_length(cls, name, len(fitted))
    result: T = fitted
    return result


def require_length(cls: type, name: str, length: int) -> None:
    """Raises `ValueError` if a field cannot store this many entries or bytes."""
    holds = _fields(cls)[name]
    if holds.most is not None and not holds.least <= length <= holds.most:
        bound = holds.most if holds.least else f"at most {holds.most}"
        raise ValueError(f"the format stores {bound} {'entries' if holds.is_list else 'bytes'}, not {length}")


def _element(holds: Holds, name: str, value: Any) -> Any:
    element = holds.element
    if not element:
        cls: type = type(value)
        for inner in _fields(cls):
            if (part := getattr(value, inner, None)) is not None:
                setattr(value, inner, fit(cls, inner, part))
        return value
    if element == "bytes":
        if not isinstance(value, bytes | bytearray | memoryview):
            raise ValueError(f"the format stores {name} as bytes")
        return bytes(value)
    if element in ("str", "strz"):
        if not isinstance(value, str) or (element == "strz" and "\0" in value):
            raise ValueError(f"the format stores {name} as text{' without NUL' * (element == 'strz')}")
        value.encode()
        return value
    try:
        struct.pack(element, value)
    except (struct.error, OverflowError, TypeError):
        raise ValueError(f"the format stores {name} as {number_range(element)}") from None
    if element[1] in "fd":
        return float(value)
    return value if isinstance(value, int) and not isinstance(value, bool) else int(operator.index(value))
