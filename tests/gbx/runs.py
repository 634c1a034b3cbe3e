"""Replays, ghosts, clips and items of our own, written out by hand."""

import math
import struct
import zlib

from tests.gbx.maps import UID, container, modern
from tests.gbx.wire import END, ID_VERSION, NULL, chunk, f32, new_id, node, skippable, text, u8, u16, u32

REPLAY, GHOST, BASE, CLIP, ITEM, COLLECTOR = (
    0x03093000,
    0x03092000,
    0x0303F000,
    0x03079000,
    0x2E002000,
    0x2E001000,
)
CAR, VISIBLE_CAR = 0x0A02B000, 0x0A018000
WAY = [(10.0, 8.0, 20.0), (13.0, 8.0, 20.0), (16.0, 8.5, 20.0)]
"""Along x at 30 m/s, if the samples are 100 ms apart."""


def vector(length, yaw=math.pi / 2):
    """A level one, `yaw` from z towards x."""
    heading, pitch = (0 if math.sin(yaw) >= 0 else 127), math.asin(math.cos(yaw)) / (math.pi / 2)
    size = round(math.log(length) * 1000) if length else -32768
    return struct.pack("<hbb", size, heading, round(pitch * 127))


def pose(position, speed=30.0, yaw=math.pi / 2):
    angle = round(yaw % math.tau / math.tau * 65535)
    return f32(*position) + struct.pack("<Hhh", angle, 16384, 0) + vector(speed, yaw)


def car_state(position, size=61):
    return pose(position).ljust(size, b"\0")


def visible_state(position, speed=30.0, yaw=math.pi / 2, size=107):
    return (bytes(47) + pose(position, speed, yaw)).ljust(size, b"\0")


def driven_state(position, speed, yaw, steer, gas, rpm, gear):
    """A `visible_state` on all four wheels, with `steer` from -1 to 1."""
    state = bytearray(visible_state(position, speed, yaw))
    state[4:6], state[14:16] = u16(round(rpm / 30000 * 65535)), u8(int((steer + 1) * 127.5), 255 * gas)
    state[32:34], state[91] = u16(0x2A80), 4 * gear + 1
    return bytes(state)


def deflated(data):
    return u32(len(data)) + text(zlib.compress(data))


def series(states, sample_format=9, steps=None, class_id=CAR):
    """The inflated samples of chunk 0x0303F005."""
    sizes = [len(one) for one in states]
    data = u32(class_id, steps is None, 0, 100, sample_format) + text(b"".join(states)) + u32(len(states))
    if states:
        data += u32(0)
    if len(states) > 1:
        data += u32(sizes[0]) if len(set(sizes)) == 1 else u32(-1, *sizes[:-1])
    return data + (u32(len(steps), *steps) if steps else b"") + bytes(4 * (sample_format >= 10))


def plain_samples(states, sample_format, times=()):
    starts = [sum(map(len, states[:at])) for at in range(len(states))]
    lists = u32(len(starts), *starts, len(times), *times)
    return chunk(BASE + 3, text(b"".join(states)), lists, u32(not times, 100, sample_format))


def recording(entities, version=11):
    """Each entity is (type, id, {time: state}). Type 0 is a car, and 1 is something else."""
    types = b"".join(u32(class_id, 0, 0, 0) + text(b"") + u32(0) for class_id in (VISIBLE_CAR, 0x0A019000))
    data = u32(0, 1000, 2) + types + u32(0) + u8(bool(entities))
    for at, (kind, entity_id, states) in enumerate(entities):
        data += u32(kind, entity_id, 0, 1000) + u32(0) * (version >= 6)
        times, rows = list(states), list(states.values())
        if version < 11:
            data += b"".join(u8(1) + u32(time) + text(state) for time, state in states.items()) + u8(0)
        elif rows:
            data += u32(len(rows), len(rows[0]), *(b - a for a, b in zip([0, *times], times, strict=False)))
            for column in zip(*rows, strict=True):
                data += bytes((b - a) % 256 for a, b in zip((0, *column), column, strict=False))
        else:
            data += u32(0)
        data += u8(at < len(entities) - 1) + u8(1) + u32(0, 5) + text(b"event") + u8(0)
    return data + u8(0) + (u32(0) if version >= 8 else u8(0) * (version == 7))


def record(content, version=11, index=2):
    return u32(index) + node(0x0911F000, chunk(0x0911F000, u32(version), deflated(content)))


def bits(*fields):
    """Each field is (value, width), and the first goes into the lowest bits."""
    digits = "".join(f"{value % (1 << width):0{width}b}"[::-1] for value, width in fields)
    return bytes(int(digits[at : at + 8][::-1], 2) for at in range(0, len(digits), 8))


SAME = [(1, 1)]


def tick(buttons=None, car=None, mouse=None, width=34):
    """`buttons` is the whole word, whose low bits are the scheme, and `car` is (steer, accelerate, brake)."""
    fields = SAME if buttons is None else [(0, 2), (buttons, width)]
    fields = fields + (SAME if mouse is None else [(0, 1), (mouse[0], 16), (mouse[1], 16)])
    return fields + (SAME if car is None else [(0, 1), (car[0], 8), (car[1], 1), (car[2], 1)])


def packed(data, count, input_format=12, start=-20):
    return skippable(GHOST + 0x1D, u32(4, 1, input_format, 0, start, count), text(data))


def ticks(*each, **options):
    return packed(bits(*(field for one in each for field in one)), len(each), **options)


def input_log(events, opening=b""):
    """Each event is (time, control, value)."""
    names = list(dict.fromkeys(name for _, name, _ in events))
    data = u32(0, len(names)) + opening + b"".join(map(new_id, names)) + u32(len(events), 0)
    return data + b"".join(
        u32(time + 100000) + u8(names.index(name)) + u32(value) for time, name, value in events
    )


def race(time=200, checkpoints=(100, 200)):
    passed = b"".join(u32(one, 0) for one in checkpoints)
    times = skippable(GHOST + 5, u32(time)) + skippable(GHOST + 8, u32(1)) + skippable(GHOST + 0xA, u32(7))
    return times + skippable(GHOST + 0xB, u32(len(checkpoints)), passed) + chunk(GHOST + 0xF, text("me"))


def vehicle(name, opening=ID_VERSION):
    return opening + new_id(name) + new_id("Vehicles") + NULL


EVENTS = [
    (0, "_FakeIsRaceRunning", 1),
    (10, "Accelerate", 1),
    (50, "Steer", 0xFF8000),
    (90, "SteerLeft", 128),
]


def forever_ghost(content=None, events=EVENTS, opening=ID_VERSION, times=None):
    samples = chunk(BASE + 5, deflated(series([*map(car_state, WAY)]) if content is None else content))
    profile = skippable(GHOST + 0x17, u32(0), text("\ufeff$f00Mé"), text(""))
    run = chunk(GHOST + 0x19, u32(200), input_log(events), text("TmForever"), u32(0, 0, 0), text(""), u32(0))
    return samples + (times or race()) + profile + chunk(GHOST + 0x18, vehicle("StadiumCar", opening)) + run


def appearance(recorded, own=(0,)):
    car = u32(5) + vehicle("CarSport") + f32(1, 1, 1) + u32(0, 0) + text("$0afMe") + text("") + text("")
    return skippable(GHOST, car, u32(0), recorded, u32(len(own), *own))


def modern_ghost(content=None, version=11, own=(0,), inputs=None, times=None):
    if content is None:
        content = recording([(0, 6, {at * 100: visible_state(one) for at, one in enumerate(WAY)})], version)
    if inputs is None:
        inputs = ticks(tick(2), tick(car=(0, 1, 0)), tick(), tick(car=(-127, 1, 0)))
    empty = chunk(BASE + 6, u32(0), deflated(u32(-1)))
    return empty + appearance(record(content, version), own) + (times or race()) + inputs


def ghost_file(*chunks):
    return container({}, b"".join(chunks) + END, 3, GHOST)


def clip_chunks(block, first_index):
    track = node(0x03078000, chunk(0x03078001, text("Track"), u32(10, 1, first_index + 1), block, u32(0)))
    return chunk(CLIP + 5, u32(10, 1, first_index), track, text("$oClip"))


def clip_file():
    return container({}, clip_chunks(node(0x030A9000, chunk(0x030A9000, f32(1, 4))), 1) + END, 3, CLIP)


def replay(*ghosts, more=b"", map_file=None, time=200, uid=UID, nodes=9, xml=None):
    ident = ID_VERSION + new_id(uid) + u32(26) + new_id("me")
    summary = u32(8) + ident + u32(time) + text("$0afMe") + text("me") + u8(0) + new_id("TMStadium")
    listed = b"".join(u32(1 + 10 * at) + node(GHOST, one) for at, one in enumerate(ghosts))
    body = chunk(REPLAY + 2, text(modern() if map_file is None else map_file))
    body += chunk(REPLAY + 0x14, u32(10, len(ghosts)), listed, u32(0, 0))
    header = {0: summary} | ({1: text(xml)} if xml else {})
    return container(header, body + more + END, nodes, REPLAY)


OLDEST_EVENTS = [(0, 0, u32(1)), (50, 2, f32(-0.5)), (90, 1, u32(128))]


def oldest_replay(events=OLDEST_EVENTS):
    """As TrackMania 1.0 writes them. Each event is (time, control, value)."""
    names = [(0, "Accelerate"), (0, "Steer left"), (1, "Steer (analog)")]
    controls = u32(3) + b"".join(u32(is_analog, 1) + text(name) for is_analog, name in names)
    stored = b"".join(u32(time + 10000, control) + value for time, control, value in reversed(events))
    log = chunk(0x2403F003, u32(200, 0), controls, u32(len(events) + 1), stored, u32(0))
    states = [(u8(0x70) + f32(*one) + u8(64, 64, 0) + vector(30)).ljust(46, b"\0") for one in WAY]
    look = chunk(0x2401B003, vehicle("SnowCar"), text(""), text("Me"))
    ghosts = chunk(0x2403F004, u32(1, 10, 1, 1), node(0x2401B000, plain_samples(states, 2), look), u32(0, 0))
    return container({}, chunk(0x2403F002, text(b"")) + log + ghosts + END, 2, 0x2403F000)


BGRA_ICON = u16(1, 2) + u8(255, 0, 0, 255) + u8(0, 0, 255, 128)
"""A blue pixel at the bottom, and a half clear red one above it."""


def item(icon=BGRA_ICON, entry=None):
    ident = ID_VERSION + NULL + u32(26) + new_id("me")
    if entry is None:
        entry = ident + u32(8) + text("Items") + NULL + u32(16) + u16(1) + text("$oCone") + u8(3)
    body = (
        chunk(COLLECTOR + 0xB, ident) + chunk(COLLECTOR + 0xD, text("\ufeffÉté")) + chunk(ITEM + 8, b"rest")
    )
    header = {COLLECTOR + 3 - ITEM: entry, COLLECTOR + 4 - ITEM: icon}
    return container(header, body + END, 1, ITEM)


INNER = {
    "series": (
        series([car_state(WAY[0]), b"", car_state(WAY[2], 80)], 16, [0, 100, 100]),
        lambda data: ghost_file(forever_ghost(data)),
    ),
    "columns": (
        recording(
            [(0, 6, {0: visible_state(WAY[0], size=69), 50: visible_state(WAY[1], size=69)}), (1, 7, {})]
        ),
        lambda data: ghost_file(modern_ghost(data)),
    ),
    "states": (
        recording([(0, 6, {0: visible_state(WAY[0]), 50: visible_state(WAY[1])}), (1, 7, {0: b"x"})], 10),
        lambda data: ghost_file(modern_ghost(data, 10)),
    ),
}
"""What a ghost holds behind zlib, which no mutation of a file gets past, and how to put it into a file."""
