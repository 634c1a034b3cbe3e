"""Datafiles written and read by hand, independently of the specs. Items are (type, id, integers)."""

import struct
import zlib
from itertools import accumulate, groupby

VERSION, INFO, IMAGE, ENVELOPE, GROUP, LAYER, POINTS, SOUND = range(8)
AUTOMAPPER_UUID = struct.unpack(">4i", bytes.fromhex("3e1b2716178c39789bd9b11ae0410dd8"))
HANDLES_UUID = struct.unpack(">4i", bytes.fromhex("3ab4f84dd9cc3c78b5850d6ccdb2e25c"))
EXTENSION_UUID = struct.unpack(">4i", bytes.fromhex("4a26ca1f64bd30e3907a707eacd1f080"))


def ints(*values):
    return struct.pack(f"<{len(values)}i", *values)


class Stored(tuple):
    """A block given as (stored bytes, stated size)."""


def datafile(items, blocks=(), version=4, magic=b"DATA", level=6, size_error=0):
    items = sorted(items, key=lambda item: item[0])
    bodies = [
        struct.pack("<HHi", id_, type_, 4 * len(values)) + ints(*values) for type_, id_, values in items
    ]
    pairs = [
        block
        if isinstance(block, Stored)
        else (zlib.compress(block, level) if version == 4 else block, len(block))
        for block in blocks
    ]
    types, first = [], 0
    for type_, same in groupby(item[0] for item in items):
        count = len(list(same))
        types.append(ints(type_, first, count))
        first += count
    *item_offsets, items_end = accumulate(map(len, bodies), initial=0)
    *block_offsets, blocks_end = accumulate((len(stored) for stored, _ in pairs), initial=0)
    sizes = [size for _, size in pairs] if version == 4 else []
    swapped = ints(len(types), len(items), len(pairs), items_end, blocks_end)
    swapped += b"".join([*types, ints(*item_offsets, *block_offsets, *sizes), *bodies])
    head = magic + ints(version, len(swapped) + blocks_end + size_error, len(swapped) + size_error)
    return head + swapped + b"".join(stored for stored, _ in pairs)


def stored_parts(data):
    """The items, and the blocks as they are stored."""
    version, _, _, num_types, num_items, num_blocks, _, blocks_end = struct.unpack_from("<8i", data, 4)
    at = 36 + 12 * num_types + 4 * num_items
    ends = (*struct.unpack_from(f"<{num_blocks}i", data, at), blocks_end)
    at += num_blocks * (8 if version == 4 else 4)
    items = []
    for _ in range(num_items):
        id_, type_, size = struct.unpack_from("<HHi", data, at)
        items.append((type_, id_, list(struct.unpack_from(f"<{size // 4}i", data, at + 8))))
        at += 8 + size
    return items, [data[at + ends[number] : at + ends[number + 1]] for number in range(num_blocks)]


def parts(data):
    """The items and the inflated blocks."""
    items, blocks = stored_parts(data)
    return items, list(map(zlib.decompress, blocks)) if data[4] == 4 else blocks


def of_type(data, type_):
    return [values for found, _, values in stored_parts(data)[0] if found == type_]


def name(text, words=3):
    data = text if isinstance(text, bytes) else text.encode()
    shifted = bytes((byte + 128) % 256 for byte in data.ljust(4 * words - 1, b"\0")) + b"\0"
    return list(struct.unpack(f">{words}i", shifted))


def tiles(*indices):
    return b"".join(bytes([index, 0, 0, 0]) for index in indices)


def quad(corners, index=0, envelope=-1, offset=0, pivot=(0, 0), color_envelope=-1):
    points = [round(1024 * value) for point in (*corners, pivot) for value in point]
    return ints(
        *points, *[255] * 16, 0, 0, 1024, 0, 0, 1024, 1024, 1024, envelope, offset, color_envelope, index
    )


def box(left, top, right, bottom):
    return [(left, top), (right, top), (left, bottom), (right, bottom)]


class Builder:
    """A map that is put together item by item. A layer joins the group that was added last."""

    def __init__(self):
        self.items, self.blocks = [(VERSION, 0, [1])], []

    def count(self, type_):
        return sum(item[0] == type_ for item in self.items)

    def item(self, type_, *values):
        self.items.append((type_, self.count(type_), list(values)))
        return self.items[-1][2]

    def block(self, data):
        """Takes content, or the number of a block."""
        if isinstance(data, int):
            return data
        self.blocks.append(data)
        return len(self.blocks) - 1

    def group(self, title="", clipping=1):
        self._group = self.item(
            GROUP, 3, 0, 0, 100, 100, self.count(LAYER), 0, clipping, 0, 0, 0, 0, *name(title)
        )
        return self._group

    def layer(self, *values):
        self._group[6] += 1
        return self.item(LAYER, *values)

    def tile_layer(self, title, width, height, data, flags=0, version=3, slots=(), image=-1, envelope=-1):
        head = [
            0,
            2,
            0,
            version,
            width,
            height,
            flags,
            255,
            254,
            253,
            252,
            envelope,
            0,
            image,
            self.block(data),
        ]
        return self.layer(*head, *(name(title) if version >= 3 else ()), *slots)

    def quad_layer(self, title, *quads, image=-1):
        return self.layer(0, 3, 0, 2, len(quads), self.block(b"".join(quads)), image, *name(title))

    def game(self, width=2, height=2, indices=(0, 1, 2, 3)):
        self.group("Game", clipping=0)
        self.tile_layer("Game", width, height, tiles(*indices), flags=1)
        return self

    def image(self, title, width=1, height=1, pixels=None, extra=()):
        head = [1 + len(extra), width, height, int(pixels is None), self.block(title.encode() + b"\0")]
        return self.item(IMAGE, *head, -1 if pixels is None else self.block(pixels), *extra)

    def envelopes(self, *envelopes, version=2):
        """Each is a list of (ms, curve, x, y, degrees), with 16 handle numbers more in version 3."""
        table, first = [], 0
        for points in envelopes:
            self.item(ENVELOPE, version, 3, first, len(points), *name("move", 8), 1)
            first += len(points)
            for time, curve, *rest in points:
                table += [time, curve, *(round(1024 * value) for value in rest[:3]), 0, *rest[3:]]
        self.item(POINTS, *table)

    def uuid(self, type_, words):
        self.items.append((0xFFFF, type_, list(words)))

    def build(self, **options):
        return datafile(self.items, self.blocks, **options)
