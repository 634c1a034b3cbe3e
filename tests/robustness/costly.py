"""The costliest inputs that we know, each about as large as `Limits.uploads()` lets it be.

Each is a function of a seed. Two seeds give files that differ throughout, which is the worst for `diff`.
"""

import gzip
import io
import json
import struct

import numpy as np
from PIL import Image

from mapksy import Limits
from tests.gbx import runs
from tests.gbx.maps import MAP, forever, item, jpeg, modern, numbers, thumbnail
from tests.gbx.test_bad_input import compressed
from tests.gbx.test_model import archive, embedded
from tests.gbx.wire import (
    END,
    ID_VERSION,
    chunk,
    f32,
    new_id,
    node,
    old_id,
    skippable,
    text,
    u8,
    u32,
    wrapped,
)
from tests.gdplace.records import placement
from tests.robustness.test_bombs import metadata, with_blocks

UPLOADS = Limits.uploads()
FILE, PART, TOTAL = UPLOADS.max_file_size - 50_000, UPLOADS.max_part_size - 50_000, UPLOADS.max_total_size
COUNT, WORK = UPLOADS.max_count - 500, UPLOADS.max_work
SIDE = int((PART / 4) ** 0.5)
INPUTS = {}


def costly(suffix):
    def register(build):
        INPUTS[build.__name__ + suffix] = build
        return build

    return register


def noise(seed, size, values=256):
    return np.random.default_rng(seed).integers(0, values, size, np.uint8).tobytes()


@costly(".Map.Gbx")
def blocks(seed, count=COUNT):
    return with_blocks(
        count + 3,
        b"".join(old_id(6) + u8(seed, at % 251, seed, at // 251 % 256) + bytes(4) for at in range(count)),
    )


@costly(".Map.Gbx")
def admitted_blocks(seed):
    return blocks(seed, WORK // 30)


@costly(".Map.Gbx")
def blocks_to_compare(seed):
    return blocks(seed, WORK // 17)


@costly(".Map.Gbx")
def irregular_blocks(seed, count=WORK // 30):
    """Each has a skin with its own author, so none is read as part of a run."""
    skinned = (old_id(6) + u8(0, at % 251, seed, 1) + u32(0x8000, at, -1) for at in range(count))
    return with_blocks(count + 3, b"".join(skinned))


@costly(".Map.Gbx")
def irregular_blocks_to_compare(seed):
    return irregular_blocks(seed, WORK // 60)


@costly(".Map.Gbx")
def named_blocks(seed):
    count = WORK // 300
    return with_blocks(
        count + 3,
        b"".join(new_id(f"{seed}Start{at}") + u8(0, at % 251, 1, 1) + bytes(4) for at in range(count)),
    )


@costly(".Map.Gbx")
def items(seed, count=WORK // 80, version=8):
    first = item(ID_VERSION + new_id("Flag") + u32(26) + new_id("Nadeo"), (0, 0, 0))
    rest = (item(old_id(1) + u32(26) + old_id(2), (at % 999, seed, at // 999)) for at in range(count - 1))
    listed = skippable(MAP + 0x40, u32(version), wrapped(u32(10, count), first, *rest, numbers() * 5))
    return modern({0x40: listed} | dict.fromkeys((0x62, 0x63, 0x65, 0x68, 0x69)))


@costly(".Map.Gbx")
def admitted_items(seed):
    return items(seed, FILE // 110)


@costly(".Map.Gbx")
def damaged_items(seed):
    """The chunk's end does not fit its version, so every item is parsed again to find the offset."""
    return items(seed, WORK // 200, version=7)


@costly(".Map.Gbx")
def unknown_chunks(seed):
    return forever({0x90: skippable(MAP + 0x90 + seed) * COUNT})


@costly(".Map.Gbx")
def broken_chunks(seed):
    return forever({0x90: skippable(MAP + 0x18, u8(seed)) * (COUNT // 42)})


@costly(".Map.Gbx")
def script_values(seed):
    count = COUNT // 2
    size = u8(count & 0x7F | 0x80) + struct.pack("<H", count >> 7)
    return metadata(u8(1, 7, 0, 2, 1, 1), b"A", u8(0), size, u32(seed) * count)


def bot_path(count):
    """A path of `count` points, each of which becomes a node."""
    path = u32(0, count) + bytes(12 * count) + u32(0, 0xFFFFFFFF, 0)
    return compressed(forever({0x90: skippable(MAP + 0x53, u32(3, 1), path)}))


@costly(".Map.Gbx")
def long_text(seed):
    return compressed(forever().replace(text("Old"), text(b"$%d\xff" % seed * (PART // 3))))


@costly(".Map.Gbx")
def style_codes(seed):
    return compressed(forever().replace(text("Old"), text(b"$%d\xff" % seed * (WORK * 9 // 10))))


@costly(".Map.Gbx")
def control_characters(seed):
    return compressed(forever().replace(text("Old"), text(b"%d\1" % seed * (PART // 2))))


@costly(".Map.Gbx")
def open_links(seed):
    return compressed(forever().replace(text("Old"), text(b"$l[%d" % seed * 200_000)))


@costly(".Map.Gbx")
def open_elements(seed):
    return modern(header={5: text(b"<header>" + b"<deps><times %d" % seed * 200_000)})


@costly(".Map.Gbx")
def many_scans(seed):
    """A progressive JPEG, each of whose scans goes through the whole picture."""
    Image.new("L", (SIDE, SIDE), seed).save(made := io.BytesIO(), "JPEG", progressive=True)
    start, mark, scan = made.getvalue()[:-2].rpartition(b"\xff\xda")
    return modern(header={7: thumbnail(start + (mark + scan) * 50_000 + b"\xff\xd9")})


@costly(".Map.Gbx")
def jpeg_segments(seed):
    start, rest = jpeg()[:2], jpeg()[2:]
    return modern(header={7: thumbnail(start + b"\xff\xe5\0\3%c" % seed * (PART // 5) + rest)})


@costly(".Map.Gbx")
def long_xml(seed):
    return modern(header={5: text(b"<header>" + b'<a b="%d"/>' % seed * (PART // 10) + b"</header>")})


@costly(".Map.Gbx")
def embedded_bytes(seed):
    return modern(embedded(archive({f"{at}": bytes([seed]) * PART for at in range(TOTAL // PART)})))


@costly(".Map.Gbx")
def embedded_folders(seed):
    return modern(
        embedded(archive({f"{at}/{'a/' * 290}b": bytes([seed]) for at in range(UPLOADS.max_zip_entries)}))
    )


@costly(".Map.Gbx")
def large_thumbnail(seed):
    Image.frombytes("RGB", (SIDE, SIDE), noise(seed, 3 * SIDE**2)).save(made := io.BytesIO(), "JPEG")
    return modern(header={7: thumbnail(made.getvalue())})


@costly(".Map.Gbx")
def cut_off_lzo(seed):
    return compressed(forever({0x90: skippable(MAP + 0x90, noise(seed, PART, 4))}), cut=9)


@costly(".Map.Gbx")
def cut_off_blocks(seed):
    return blocks(seed)[:-20]


def way(seed, count):
    return [(at % 2 * 1000.0, seed, at % 3 * 500.0) for at in range(count)]


@costly(".Ghost.Gbx")
def samples(seed):
    states = [runs.car_state(one) for one in way(seed, 6)] * (min(COUNT, PART // 61) // 6)
    return runs.ghost_file(runs.forever_ghost(runs.series(states)))


@costly(".Ghost.Gbx")
def input_events(seed):
    return runs.ghost_file(
        runs.forever_ghost(events=[(at, "Steer", at + seed) for at in range(COUNT // 2 - 9)])
    )


@costly(".Ghost.Gbx")
def long_controls(seed):
    events = [(at, "aB" * 2_000_000 + str(at + seed), 1) for at in range(3)]
    return runs.ghost_file(runs.forever_ghost(events=events))


@costly(".Ghost.Gbx")
def input_ticks(seed):
    pairs = runs.bits(*(field for at in range(8) for field in runs.tick(car=(at + seed, at % 2, 1 - at % 2))))
    return runs.ghost_file(runs.modern_ghost(inputs=runs.packed(pairs * (COUNT // 16), COUNT // 16 * 8)))


@costly(".Ghost.Gbx")
def checkpoints(seed):
    return runs.ghost_file(runs.modern_ghost(times=runs.race(checkpoints=range(seed, COUNT))))


@costly(".Replay.Gbx")
def inflated_ghosts(seed):
    ghost = chunk(runs.BASE + 5, runs.deflated(runs.series([runs.car_state((seed, 0, 0), PART // 2)] * 2)))
    return runs.replay(*[ghost] * (TOTAL // PART), nodes=999)


@costly(".Replay.Gbx")
def broken_ghosts(seed, count=300, chunks=WORK // 250):
    """The field path of each error leads past all the chunks of the first ghost."""
    large = runs.forever_ghost() + skippable(runs.GHOST + 0x90) * chunks
    broken = chunk(runs.BASE + 5, u32(9), text(b"no zlib %d" % seed))
    return runs.replay(large, *[broken] * count, nodes=10 * count + 9)


@costly(".Replay.Gbx")
def repeated_ghost(seed, count=40):
    """The list names one ghost many times, and `extract` copies all its chunks each time."""
    ghost = u32(1) + node(
        runs.GHOST, runs.forever_ghost(), skippable(runs.GHOST + 0x90 + seed) * (COUNT // 50)
    )
    listed = chunk(runs.REPLAY + 0x14, u32(10, count), ghost, u32(1) * (count - 1), u32(0, 0))
    return runs.container({}, chunk(runs.REPLAY + 2, text(modern())) + listed + END, 9, runs.REPLAY)


@costly(".Clip.Gbx")
def clip_blocks(seed, count=WORK // 60):
    made = (u32(2 + at) + node(0x030A9000, chunk(0x030A9000, f32(at, at + 1 + seed))) for at in range(count))
    track = node(0x03078000, chunk(0x03078001, text("Track"), u32(10, count), *made, u32(0)))
    clip = chunk(runs.CLIP + 5, u32(10, 1, 1), track, text("Clip"))
    return runs.container({}, clip + END, count + 2, runs.CLIP)


@costly(".Replay.Gbx")
def replay_of_blocks(seed):
    states = [runs.car_state(one) for one in way(seed, 6)] * (COUNT // 12)
    return runs.replay(runs.forever_ghost(runs.series(states)), map_file=blocks(seed, WORK // 60))


@costly(".Item.Gbx")
def large_icon(seed):
    return runs.item(icon=struct.pack("<2H", SIDE, SIDE) + noise(seed, 4 * SIDE**2, 16))


@costly(".cmap")
def celaria_blocks(seed, count=WORK // 160):
    head = b"celaria_map\3\1a\1\0" + struct.pack("<2f6dI", *[0] * 8, count)
    return head + b"".join(
        struct.pack("<2B6df", 0, 1, at % 99, seed, at % 7, 900, 900, 1, at) for at in range(count)
    )


@costly(".txt")
def level_spheres(seed, count=WORK // 120):
    return b"".join(b"Sphere,%d,%d,%d,900,red,0.5\n" % (at % 99, seed, at % 7) for at in range(count))


@costly(".txt")
def blank_space(seed):
    return b"Light,1,1,%d,white,1\nBox" % seed + b" " * 1_000_000 + b"1" * 1_000_000 + b"x,1,1,1,1,1,1,red,0"


@costly(".txt")
def long_line(seed):
    return b"Light,1,1,%d,white,1\nBox" % seed + b",1" * (FILE // 3)


def history(records):
    return gzip.compress(b"[" + b",".join(records) + b"]", 1)


def records(seed, count, **more):
    one = json.dumps(placement("KEY", 1 + seed, axes=(60, 0, 60, 18)) | more, separators=(",", ":")).encode()
    return [one.replace(b"KEY", b"%d-%d" % (seed, at)) for at in range(min(count, FILE // (len(one) + 9)))]


@costly(".json.gz")
def placements(seed):
    return history(records(seed, UPLOADS.max_records))


@costly(".json.gz")
def null_fields(seed):
    return history(records(seed, UPLOADS.max_records, chunk=None))


@costly(".json.gz")
def extra_values(seed):
    return history(records(seed, UPLOADS.max_records, more=[[]] * 1000))


@costly(".json.gz")
def escapes(seed):
    return history([records(seed, 1)[0].replace(b'"ada"', b'"' + b'\\"' * (FILE // 3) + b'"')])


@costly(".json.gz")
def empty_arrays(seed):
    return gzip.compress(b"[" + records(seed, 1)[0] + b"]" + b"[]" * (FILE // 2), 1)


@costly(".json.gz")
def long_gzip_name(seed):
    packed = history(records(seed, 1))
    return packed[:3] + b"\x08" + packed[4:10] + b"a" * FILE + b"\0" + packed[10:]


@costly(".json.gz")
def long_object(seed):
    return history(records(seed, 1, object="a" * (FILE // 2)))


@costly(".json.gz")
def empty_members(seed):
    return history(records(seed, 1)) + gzip.compress(b"") * (FILE // 20)
