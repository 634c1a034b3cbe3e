"""Whole maps of our own, written out by hand. `chunks` and `header` replace, add or (with None) remove chunks."""

import io
import zlib

from PIL import Image

from tests.gbx.wire import (
    END,
    ID_VERSION,
    NULL,
    chunk,
    f32,
    file_ref,
    new_id,
    node,
    old_id,
    skippable,
    text,
    u8,
    u16,
    u32,
    wrapped,
)

MAP = 0x03043000
UID = "mapksyOwnTestMap0000000001"
XML = (
    f'<header type="map" title="TMStadium"><ident uid="{UID}" name="$f00Test" author="me" authorzone="World"/>'
    '<desc envir="Stadium" maptype="TrackMania\\TM_Race" mod=""/>'
    '<times bronze="40000" silver="30000" gold="20000" authortime="19000" authorscore="0"/><deps></deps></header>'
)
MEDALS = u32(40000, 30000, 20000, 19000)
AUTHOR = u32(1, 0) + text("me") + text("\ufeff$oMé") + text("World") + text("")


def container(header, body, node_count, class_id=MAP):
    header = {number: data for number, data in sorted(header.items()) if data is not None}
    table = u32(len(header)) + b"".join(u32(class_id + number, len(data)) for number, data in header.items())
    user_data = table + b"".join(header.values()) if header else b""
    return b"GBX" + u16(6) + b"BUUR" + u32(class_id) + text(user_data) + u32(node_count, 0) + body


def join(chunks):
    return b"".join(data for _, data in sorted(chunks.items()) if data is not None) + END


def parameters(*more):
    stock = u32(1) + node(0x0301B000, chunk(0x0301B000, u32(0)))
    medals = node(0x0305B000, chunk(0x0305B004, MEDALS, u32(0)), *more)
    return chunk(MAP + 0x11, stock, u32(2), medals, u32(8))


def waypoint(tag, order=0):
    return node(0x2E009000, chunk(0x2E009000, u32(2), text(tag), u32(order)))


def item(ident, position, point=NULL):
    fields = (
        f32(1.5, 0, 0) + u8(1, 9, 1) + NULL + f32(*position) + point + u16(0) + f32(0, 0, 0, 1) + bytes(24)
    )
    return node(0x03101000, chunk(0x03101002, u32(8), ident, fields))


def numbers(*values):
    return u32(len(values), *values)


def jpeg():
    Image.new("RGB", (2, 2)).save(buffer := io.BytesIO(), "JPEG")
    return buffer.getvalue()


def thumbnail(jpeg=b"", comments=""):
    picture = u32(1, len(jpeg)) + b"<Thumbnail.jpg>" + jpeg + b"</Thumbnail.jpg>"
    return picture + b"<Comments>" + text(comments) + b"</Comments>"


def password(hash_, uid=UID):
    checksum = zlib.crc32(f"0x{hash_[::-1].hex().upper()}???{uid}".encode())
    return skippable(MAP + 0x29, hash_, u32(checksum))


def modern(chunks=(), header=()):
    """Trackmania 2020. Its strings: 1 the uid, 2 "me", 3 "Day", 4 "Nadeo", 5 "Start", 6 "Sign", 7 "Free"."""
    skin = node(0x03059000, chunk(0x03059002, text("!4"), file_ref("Skins\\a.dds", "u"), file_ref()))
    blocks = [
        new_id("Start") + u8(1, 11, 9, 21) + u32(0x101000) + u32(3) + waypoint("Spawn"),
        new_id("Sign") + u8(2, 12, 9, 21) + u32(0x8000) + old_id(4) + u32(4) + skin,
        old_id(6) + u8(3, 13, 9, 21) + u32(0x8000) + old_id(4) + u32(4),
        new_id("Free") + u8(0, 0, 0, 0) + u32(0x20000000),
    ]
    items = [
        item(ID_VERSION + new_id("Flag") + u32(26) + new_id("Nadeo"), (10, 8, 20)),
        item(new_id("Gate") + u32(26) + old_id(2), (30, 8, 40), waypoint("Goal")),
        item(old_id(1) + u32(26) + old_id(2), (50, 8, 60)),
    ]
    targets = numbers(1, -1) + numbers(-1, 1) + numbers(5, 6) + numbers(-1, -1) + numbers(0, -1, 1)
    idents = new_id(UID, 0x80000000) + u32(26) + new_id("me") + text("$f00Test") + new_id("Day") + u32(26)
    layout = idents + new_id("Nadeo") + u32(48, 40, 48, 0, 6)
    camera = f32(1, 2, 3, 0.25, 0.5, 0, 90, 10, 0, -1, -1)
    baked = new_id("Grass") + u8(0, 1, 9, 1) + u32(0) + old_id(7) + u8(0, 0, 0, 0) + u32(0x20000000)
    skippables = {
        0x18: u32(1, 5),
        0x19: file_ref(),
        0x36: camera + text("Hello"),
        0x40: u32(8) + wrapped(u32(10, len(items)), *items, targets),
        0x42: AUTHOR,
        0x48: u32(0, 6, 2) + baked + u32(0, 0),
        0x50: u32(0, 3, 1, 3, 1, 1, 2, 3, 4, 5, 6),
        0x51: u32(0) + new_id("TMStadium") + text("build"),
        0x52: u32(0, 8),
        0x5D: b"kept as it is",
        0x5F: u32(0) + f32(100, 20, 300, 0.5, 0.25, 0.125) + f32(101, 21, 301, 0, 0, 0),
        0x62: u32(0) + u8(1, 2, 3, 4, 5, 0, 4, 77, 1),
        0x63: u32(0) + u8(0, 4, 7),
        0x65: u32(0) + u8(0, 1) + file_ref("front.png") + u8(0),
        0x68: u32(1) + u8(0, 0, 0, 3, 0, 0, 6, 0, 0),
        0x69: u32(0, -1, 7, -1, 9, -1, -1, 9) + u32(2, 7, 1, 9, 2),
        0x6B: u32(0, 32768, 0, 0, -1),
    }
    body = {number: skippable(MAP + number, data) for number, data in skippables.items()} | {
        0x0D: chunk(MAP + 0x0D, ID_VERSION, NULL * 3),
        0x11: parameters(skippable(0x0305B00E, text("TrackMania\\TM_Race"), text(""), u32(1))),
        0x1F: chunk(MAP + 0x1F, layout, u32(len(blocks)), *blocks),
        0x24: chunk(MAP + 0x24, file_ref()),
        0x29: password(bytes(range(16))),
    }
    identity = u8(11) + ID_VERSION + new_id(UID, 0x80000000) + u32(26) + new_id("me") + text("$f00Test")
    identity += u8(8) + u32(0) + text("") + new_id("Day") + u32(26) + new_id("Nadeo") + bytes(32)
    identity += text("TrackMania\\TM_Race") + text("") + bytes(9) + new_id("TMStadium")
    description = u8(13) + u32(0) + MEDALS + u32(100, 1, 0, 0, 0, 0, 0, 0, 5)
    head = {2: description, 3: identity, 5: text(XML), 7: thumbnail(comments="Hello"), 8: AUTHOR}
    return container(head | dict(header), join(body | dict(chunks)), 5)


def forever(chunks=(), header=(), node_count=3):
    """TrackMania Forever. Its strings: 1 the uid, 2 "Stadium", 3 "me", 4 "Day", 5 "Nadeo", then three blocks."""
    names = ("StadiumRoadMainStartLine", "StadiumRoadMainBiSlopeStart", "StadiumRoadMainFinishLine")
    blocks = [new_id(name) + u8(0, 5, 1, 6 + at) + u32(0x1000) for at, name in enumerate(names)]
    blocks.append(old_id(7) + u8(1, 9, 1, 9) + u32(0))
    idents = (
        new_id(UID)
        + new_id("Stadium")
        + new_id("me")
        + text("Old")
        + new_id("Day")
        + old_id(2)
        + new_id("Nadeo")
    )
    body = {
        0x0D: chunk(MAP + 0x0D, ID_VERSION, NULL * 3),
        0x11: parameters(),
        0x1C: skippable(MAP + 0x1C, u32(5)),
        0x1F: chunk(MAP + 0x1F, idents, u32(32, 32, 32, 0, 1, len(blocks)), *blocks),
        0x24: chunk(MAP + 0x24, u8(2), text("")),
    }
    return container(dict(header), join(body | dict(chunks)), node_count)


def with_clips(*clips):
    """A Forever map with in-game clips. Each is given as a text, and the number of the clip that it waits for."""
    nodes, triggers = [], []
    for at, (words, after) in enumerate(clips):
        block = node(0x030A8000, chunk(0x030A8001, text(words), NULL))
        track = node(0x03078000, chunk(0x03078001, text("Track"), u32(10, 1, 6 + 3 * at), block, NULL))
        nodes.append(
            u32(4 + 3 * at) + node(0x03079000, chunk(0x03079003, u32(10, 1, 5 + 3 * at), track, text("Go")))
        )
        triggers.append(NULL * 4 + u32(3) + f32(after) + u32(1, len(words), 0, 0))
    group = node(0x0307A000, chunk(0x0307A003, u32(10, len(clips)), *nodes, u32(len(clips)), *triggers))
    return forever({0x21: chunk(MAP + 0x21, NULL, u32(3), group, NULL)}, node_count=4 + 3 * len(clips))
