"""GameBox values written out by hand, independently of the specs."""

import struct

END = struct.pack("<I", 0xFACADE01)
NULL = struct.pack("<i", -1)
ID_VERSION = struct.pack("<I", 3)


def u8(*values):
    return bytes(values)


def u16(*values):
    return struct.pack(f"<{len(values)}H", *values)


def u32(*values):
    return b"".join(struct.pack("<i" if value < 0 else "<I", value) for value in values)


def f32(*values):
    return struct.pack(f"<{len(values)}f", *values)


def text(value):
    data = value.encode() if isinstance(value, str) else value
    return u32(len(data)) + data


def new_id(value, mark=0x40000000):
    return u32(mark) + text(value)


def old_id(number, mark=0x40000000):
    return u32(mark + number)


def file_ref(path="", url="", checksum=bytes(32)):
    return u8(3) + checksum + text(path) + text(url)


def chunk(chunk_id, *parts):
    return u32(chunk_id) + b"".join(parts)


def skippable(chunk_id, *parts):
    return u32(chunk_id) + b"PIKS" + text(b"".join(parts))


def wrapped(*parts):
    return u32(0) + text(b"".join(parts))


def node(class_id, *chunks):
    return u32(class_id) + b"".join(chunks) + END
