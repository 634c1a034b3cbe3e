"""The helpers that the generated writers and fast readers import."""

from __future__ import annotations

import struct
from collections.abc import Callable
from struct import Struct, unpack_from
from typing import Any, NoReturn

from mapksy._kaitai.lazy_import import Lazy

__all__ = [
    "FAULTS",
    "Irregular",
    "Lazy",
    "Mismatch",
    "Struct",
    "give_way",
    "invalid",
    "lend",
    "member",
    "pack_all",
    "pack_fields",
    "pack_str",
    "pack_strz",
    "packer",
    "take_back",
    "unpack_f4",
    "unpack_f4s",
    "unpack_from",
    "within",
    "wrong_amount",
    "wrong_type",
]


class Irregular(Exception):
    """A fast reader met unusual input, and falls back to the official parser."""


def give_way() -> NoReturn:
    raise Irregular


class Mismatch(Exception):
    """A tree disagrees with its spec. `path` grows as the writers unwind."""

    path = ""


FAULTS = (Mismatch, struct.error, ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


def within(error: Exception, field: str, index: int | None) -> Mismatch:
    if not isinstance(error, Mismatch):
        is_missing = isinstance(error, AttributeError) and error.name == field
        error = Mismatch("has no value, but the format stores one here" if is_missing else str(error))
    step = field if index is None else f"{field}[{index}]"
    error.path = ".".join(filter(None, (step, error.path)))
    return error


def lend(root: Any, node: Any) -> None:
    """Sets a node's root while the node is written. `take_back` clears it again, because it forms a cycle."""
    if node._root is None and root is not None:
        vars(root).setdefault("_borrowers", []).append(node)
    node._root = root


def take_back(root: Any) -> None:
    for node in vars(root).pop("_borrowers", ()):
        node._root = None


def wrong_type(value: object, expected: str) -> Mismatch:
    return Mismatch(f"holds {type(value).__name__} where the format stores {expected}")


def wrong_amount(found: int, expected: int, unit: str, rule: str) -> Mismatch:
    source = "" if rule.isdigit() else f" ({rule})"
    return Mismatch(f"has {found} {unit} where the format stores {expected}{source}")


def invalid(value: object, rule: str) -> Mismatch:
    return Mismatch(f"{value!r} is not allowed; the rule is {rule}")


def number_range(layout: str) -> str:
    """Describes the range of a `struct` format of one number, for an error message."""
    code, bits = layout[1], 8 * struct.calcsize(layout)
    low = -(1 << bits - 1) if code.islower() else 0
    return f"a {bits}-bit float" if code in "fd" else f"an integer from {low} to {low + (1 << bits) - 1}"


def packer(layout: str) -> Callable[[Any], bytes]:
    """Returns a function that packs one number. Its error gives the allowed range."""
    order, code, pack = layout[0], layout[1], Struct(layout).pack

    def pack_number(value: Any) -> bytes:
        try:
            return _pack_nan(order, value) if code == "f" and value != value else pack(value)
        except (struct.error, OverflowError, TypeError):
            raise Mismatch(f"{value!r} is not {number_range(layout)}") from None

    return pack_number


def pack_fields(node: Any, layout: str, names: list[str]) -> bytes:
    """Packs numbers one by one, so that a NaN keeps its bits and an error names its field."""
    packed = b""
    for code, name in zip(layout[1:], names, strict=True):
        try:
            packed += packer(layout[0] + code)(getattr(node, name))
        except FAULTS as error:
            raise within(error, name, None) from None
    return packed


def unpack_f4(order: str, data: bytes, offset: int) -> float:
    """A 32-bit float. `struct` makes a signalling NaN quiet, so a NaN is widened bit by bit."""
    value: float = struct.unpack_from(order + "f", data, offset)[0]
    if value != value:
        (bits,) = struct.unpack_from(order + "I", data, offset)
        (value,) = struct.unpack(
            "<d", struct.pack("<Q", bits >> 31 << 63 | 0x7FF << 52 | (bits & 0x7FFFFF) << 29)
        )
    return value


def unpack_f4s(order: str, data: bytes, offset: int, count: int) -> list[float]:
    return [unpack_f4(order, data, offset + 4 * at) for at in range(count)]


def _pack_nan(order: str, value: float) -> bytes:
    (bits,) = struct.unpack("<Q", struct.pack("<d", value))
    return struct.pack(order + "I", bits >> 63 << 31 | 0xFF << 23 | (bits >> 29 & 0x7FFFFF or 0x400000))


def pack_all(layout: str, values: Any) -> bytes | None:
    """Packs a list of integers at once. Returns None if any does not fit, so that the caller can find which."""
    try:
        return struct.pack(f"{layout[0]}{len(values)}{layout[1]}", *values)
    except struct.error:
        return None


def pack_str(value: str, encoding: str) -> bytes:
    return str.encode(value, encoding)


def pack_strz(value: str, encoding: str) -> bytes:
    if "\0" in value:
        raise Mismatch("holds a NUL character, which would end it")
    return str.encode(value, encoding) + b"\0"


_METHODS: dict[str, Callable[[Any], Any]] = {"size": len, "length": len, "min": min, "max": max}
_METHODS |= {"first": lambda values: values[0], "last": lambda values: values[-1]}


def member(value: Any, name: str) -> Any:
    """A method of the expression language, or a field that has a method's name."""
    return getattr(value, name) if hasattr(value, "_ksy") else _METHODS[name](value)
