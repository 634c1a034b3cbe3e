"""A file's tree as lines of text, and their comparison with what Python reads.

Each language has a `dump` program, which takes a table and a file. A row of the table is a class, the most entries to
show of one of its lists, and its members; the first row is the root. The program walks all members, lazy ones too:

    {Class        an object, followed by its members; `seen` if it was shown before
    [length       a list, followed by its entries, or by an even spread of them
    xlength hex   bytes, or text as UTF-8, up to the first 4096
    a number      also for a boolean or an enum
    null          a member that is absent
    error why     a member that cannot be read
"""

import codecs
import math
import re
import zlib
from enum import Enum
from typing import NamedTuple

from kaitaistruct import KaitaiStruct, KaitaiStructError

from codegen import ksy

MOST = 100
"""Of a long list, such as a layer's tiles. The root's lists, which hold the resolved names, are shown whole."""


ZERO_IN_CSHARP = object()
"""An enum or a switch over numbers that is absent. C# does not make those nullable."""
END_MARK = 0xFACADE01


class Unlisted(int):
    """A number that its enum has no name for."""


class Line(NamedTuple):
    path: str
    value: object


def class_name(type_):
    return ".".join(map(ksy.camel, type_.path))


def members(type_):
    """All but the instances that look at where the stream stands, which mean nothing after the read."""
    return [*type_.seq, *(one for one in type_.instances.values() if not is_peek(one))]


def is_peek(instance, users=()):
    text = " ".join(instance.expression(key) or "" for key in ("pos", "value", "if"))
    used = {instance.owner.instances.get(name) for name in re.findall(r"(?<![.\w])\w+", text)}
    return bool(re.search(r"(?<!\.)\b_io\.(pos|eof)", text)) or any(
        is_peek(one, (*users, instance)) for one in used - {None, instance, *users}
    )


def most(type_):
    return MOST if type_.parent else 10**9


def table(spec, spell):
    rows = (
        [class_name(one), str(most(one)), *(spell(field.name) for field in members(one))]
        for one in spec.root.walk()
    )
    return "".join(" ".join(row) + "\n" for row in rows)


def python_lines(spec, root):
    types = {class_name(one): (members(one), most(one)) for one in spec.root.walk()}
    seen = set()
    lines = []

    def show(value, path, limit):
        if isinstance(value, list):
            lines.append(Line(path, f"[{len(value)}"))
            for at in range(0, len(value), len(value) // limit + 1):
                show(value[at], f"{path}[{at}]", limit)
        elif not isinstance(value, KaitaiStruct):
            lines.append(Line(path, value.encode() if isinstance(value, str) else value))
        elif value in seen:
            lines.append(Line(path, "seen"))
        else:
            seen.add(value)
            lines.append(Line(path, "{" + type(value).__qualname__))
            fields, limit = types[type(value).__qualname__]
            for field in fields:
                show(python_value(value, field), f"{path}.{field.name}", limit)

    show(root, spec.id, 0)
    return lines


def python_value(node, field):
    if field.name not in field.owner.instances:
        value = vars(node).get(field.name)
    else:
        try:
            value = getattr(node, field.name)
        except (KaitaiStructError, EOFError, IndexError, UnicodeDecodeError, zlib.error) as error:
            return error
    is_switched_number = field.switch_on and all(isinstance(one, ksy.Number) for one in field.cases.values())
    if value is None and ("enum" in field.keys or is_switched_number):
        return ZERO_IN_CSHARP
    if "enum" not in field.keys:
        return value
    return [marked(one) for one in value] if isinstance(value, list) else marked(value)


def marked(number):
    return number if isinstance(number, Enum) else Unlisted(number)


def first_difference(ours, theirs, language):
    """After a difference the lines may be out of step, so only the first counts."""
    for (path, value), line in zip(ours, theirs, strict=False):
        if not agrees(value, line, language):
            other = bytes.fromhex(line.partition(" ")[2]) if re.match(r"x\d+ ", line) else line
            return f"{path}: Python has {value!r:.80}, {language} {other!r:.80}"
    if len(ours) != len(theirs):
        return f"Python has {len(ours)} values, {language} {len(theirs)}"
    return None


def agrees(value, line, language):
    if language == "go" and (value is None or value is ZERO_IN_CSHARP):  # An absent value is its type's zero.
        return line in ("null", "0", "x0 ", "[0")
    if value is None:
        return line == "null"
    if value is ZERO_IN_CSHARP:
        return line == ("0" if language == "csharp" else "null")
    if isinstance(value, str):
        return line == value
    if isinstance(value, bytes):
        if language == "javascript" and line != bytes_line(value):  # Its text drops a byte order mark.
            value = value.removeprefix(codecs.BOM_UTF8)
        return line == bytes_line(value)
    if isinstance(
        value, UnicodeDecodeError
    ):  # Others replace or keep what is broken. The bytes are compared too.
        return line.startswith(("x", "error"))
    if isinstance(value, Exception):
        return line.startswith("error")
    if isinstance(value, Unlisted) and language in ("java", "lua"):
        return line == "null"
    if isinstance(value, Enum) and language == "ruby":
        return line.replace("_", "") == (type(value).__name__ + value.name).lower().replace("_", "")
    if value == END_MARK and language in (
        "java",
        "csharp",
        "cpp_stl",
    ):  # A chunk's `key` is a signed int there.
        return line in (str(END_MARK), str(END_MARK - 2**32))
    return is_number(line, value)


def bytes_line(data):
    return f"x{len(data)} {data[:4096].hex()}"


def is_number(line, number):
    if not re.fullmatch(r"(?i)-?(\d[\d.e+-]*|nan|inf(inity)?)", line):
        return False
    return float(line) == number or (math.isnan(number) and math.isnan(float(line)))
