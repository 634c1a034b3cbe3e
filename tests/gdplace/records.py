"""Records written out without the spec or the package."""

import struct

LAYOUT = struct.Struct("<HffbbbbBb5B5B")
WHITE = (255, 255, 255, 255, 0)


def base126(data):
    number, text = int.from_bytes(data), ""
    while number:
        number, text = number // 126, chr(number % 126) + text
    return "\0" * (len(data) - len(data.lstrip(b"\0"))) + text


def packed(id=1, x=15, y=45, axes=(0, 0, 0, 18), layer=4, order=0, main=WHITE, detail=WHITE):
    return LAYOUT.pack(id, x, y, *axes, layer, order, *main, *detail)


def placement(key, time, username="ada", **fields):
    return {"objKey": key, "object": base126(packed(**fields)), "time": time, "username": username}


def deletion(key, time, username="ben", chunk="0,0"):
    return {"chunk": chunk, "objKey": key, "time": time, "username": username}


KEYED = {
    "-p1": placement("b", 2000, id=256, x=600),
    "-p2": placement("a", 1000),
    "-p3": deletion("a", 3000),
    "-p4": placement("c", 3000, "cleo", y=1300, axes=(12, 18, -12, 36), main=(1, 2, 3, 4, 1)),
    "-p5": deletion("c", 4000, chunk="0,2"),
}
