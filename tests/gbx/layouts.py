"""Layouts as plain data, from which a test gets both the bytes and the tree that they should give.

A layout is a dict of named layouts in file order, a tuple of layouts for a list without a count, an int for
that very word, or one of the values below. Every value in a sample is different, so a swap shows.
"""

from dataclasses import dataclass
from itertools import count

from mapksy._kaitai.tree import parse, serialize
from mapksy._limits import DEFAULT_LIMITS
from mapksy.generated.gbx.gbx_common import GbxCommon

from . import wire


@dataclass
class Counted:
    """A list of two, after its `num_` field."""

    element: object


@dataclass
class Sized:
    """A layout after its size in bytes."""

    content: object


def exactly(data, value):
    return lambda _: (data, value)


def byte(value):
    return exactly(wire.u8(value), value)


def raw(size):
    return lambda serial: (bytes([serial % 256]) * size,) * 2


def real(serial):
    return wire.f32(serial + 0.5), serial + 0.5


def word(serial):
    return wire.u32(serial), serial


def short(serial):
    return wire.u16(serial), serial


def small(serial):
    return wire.u8(serial % 256), serial % 256


def string(serial):
    return wire.text(f"text {serial}"), f"text {serial}"


def each(layout, names):
    return dict.fromkeys(names.split(), layout)


def reals(names):
    return each(real, names)


def words(names):
    return each(word, names)


def when(condition, /, **fields):
    return fields if condition else {}


def chunk(chunk_id, body):
    return {"chunk_id": chunk_id, "body": body}


def skippable(chunk_id, body):
    return chunk(chunk_id, {"magic": exactly(b"PIKS", b"PIKS"), "body": Sized(body)})


def node(class_id, *chunks):
    return {"class_id": class_id, "chunks": (*chunks, {"chunk_id": 0xFACADE01})}


def ref(class_id, *chunks):
    return {"index": word, "node": node(class_id, *chunks)}


NO_NODE = {"index": -1}
VEC3 = reals("x y z")
RGB = reals("red green blue")
BLOB = {"data": Sized(raw(5))}
ZLIB = {"uncompressed_size": word, "data": Sized(raw(7))}
ID = {"word": 0x40000000, "text": string}
IDENT = {"name": ID, "collection": {"word": 26}, "author": ID}
FILE = {"version": byte(3), "checksum": raw(32), "path": string, "url": string}


def badge(version):
    return {
        "version": version,
        "color": RGB,
        **when(version == 0, unknown_1=word, unknown_2=string),
        "stickers": Counted(each(string, "unknown_1 unknown_2")),
        "layers": Counted(string),
    }


def sample(layout, serials):
    """The bytes of a layout, and the values that they hold."""
    if isinstance(layout, int):
        return wire.u32(layout), layout
    if isinstance(layout, Sized):
        data, value = sample(layout.content, serials)
        return wire.text(data), value
    if isinstance(layout, tuple):
        parts = [sample(part, serials) for part in layout]
        return b"".join(data for data, _ in parts), [value for _, value in parts]
    if isinstance(layout, dict):
        fields = {}
        for name, part in layout.items():
            is_counted = isinstance(part, Counted)
            fields |= {f"num_{name}": 2, name: (part.element,) * 2} if is_counted else {name: part}
        data, values = sample(tuple(fields.values()), serials)
        return data, dict(zip(fields, values, strict=True))
    return layout(next(serials))


def plain(value):
    """A tree as dicts and lists, with texts as strings and without its `len_` fields and places."""
    if isinstance(value, list):
        return [plain(element) for element in value]
    if not hasattr(value, "_ksy"):
        return value
    if value._ksy.path == ("gbx_common", "text"):
        return value.value
    names = [name for name in value._ksy.fields if hasattr(value, name) and not name.startswith("len_")]
    fields = {name: getattr(value, name) for name in names}
    return {name: plain(one) for name, one in fields.items() if not isinstance(one, GbxCommon.Place)}


def check(spec, layout, *params):
    """Reads a sample to its last byte, compares every value, and writes it back."""
    data, expected = sample(layout, count(100))
    tree = parse(spec, data, DEFAULT_LIMITS, *params)
    assert plain(tree) == expected
    assert serialize(tree) == data
    return tree
