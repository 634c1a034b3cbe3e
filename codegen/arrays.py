"""Emits code that reads a whole list of numbers, or of fixed-size records, with one `struct` call."""

from __future__ import annotations

import struct

from codegen.code import Code
from codegen.ksy import Field, Number, Type, Use

_PLAIN_KEYS = {"id", "type", "size", "doc", "doc-ref", "-orig-id", "-default"}


def read_at_once(code: Code, field: Field, target: str) -> bool:
    """Emits code that reads `times` entries into `target`. Returns False if the list does not qualify."""
    kind = field.cases["_"]
    if field.switch_on or field.is_sized or field.checks or "enum" in field.keys:
        return False
    if isinstance(kind, Number):
        _numbers(code, kind, field.keys["repeat-expr"], target)
        return True
    if isinstance(kind, Use) and (codes := _codes(kind.type)):
        _records(code, kind.type, codes, target)
        return True
    return False


def keep_nans(code: Code, order: str, floats: list[tuple[str, str]]) -> None:
    """Emits code that reads the floats again if one is a NaN, because `struct` can change a NaN's bits."""
    if floats:
        with code.block(f"if (total := {' + '.join(target for target, _ in floats)}) != total"):
            code.add(*(f"{target} = unpack_f4({order!r}, data, {offset})" for target, offset in floats))


def _numbers(code: Code, kind: Number, count: object, target: str) -> None:
    read = f"unpack_from(f'{kind.order}{{times}}{kind.code}', data, pos)"
    if isinstance(count, int):
        read = f"{code.unpacker(f'{kind.order}{count}{kind.code}')}(data, pos)"
    code.add(f"{target} = [*{read}]")
    if kind.name == "f4":
        code.add(
            f"if (total := sum({target})) != total: {target} = unpack_f4s({kind.order!r}, data, pos, times)"
        )
    code.add(f"pos += times * {kind.size}")


def _codes(type_: Type) -> list[str]:
    """The `struct` code of each field of a fixed-size record, or an empty list for any other type."""
    if type_.params or type_.role or any(one.mentions("_io") or "pos" in one.keys for one in type_.fields):
        return []
    codes = []
    for field in type_.seq:
        kind, size = field.cases.get("_"), field.keys.get("size")
        if field.switch_on or not field.keys.keys() <= _PLAIN_KEYS:
            return []
        if isinstance(kind, Number) and kind.order == type_.order and size is None:
            codes.append(kind.code)
        elif kind == "bytes" and isinstance(size, int) and size:
            codes.append(f"{size}s")
        else:
            return []
    return [] if type_.needs_root or "-fast" in type_.keys else codes


def _records(code: Code, type_: Type, codes: list[str], target: str) -> None:
    layout, names = type_.order + "".join(codes), [f"record.{field.name}" for field in type_.seq]
    size = struct.calcsize(layout)
    floats = [
        (name, f"at + {struct.calcsize(type_.order + ''.join(codes[:index]))}")
        for index, name in enumerate(names)
        if codes[index] == "f"
    ]
    code.add(f"start, pos = pos, pos + times * {size}", "if pos > len(data): raise Irregular")
    # Fill each record before creating the next, or CPython stops sharing their attribute keys.
    blanks = f"map(new, [{code.lazy_class(type_)}] * times)"
    rows = f"{blanks}, range(start, pos, {size}), {code.unpacker(layout, 'iter_unpack')}(data[start:pos])"
    code.add(f"records = {target} = []")
    with code.block(f"for record, at, ({', '.join(names)},) in zip({rows})"):
        code.add("records.append(record)")
        keep_nans(code, type_.order, floats)
