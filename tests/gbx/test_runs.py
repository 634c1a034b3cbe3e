"""Replays, ghosts, clips and objects, on bytes of our own."""

import copy
import gc
import io
import math
import weakref

import numpy as np
import pytest
from kaitaistruct import KaitaiStruct
from PIL import Image

import mapksy
from mapksy import LimitError, Limits, ParseError, UnknownFormatError, WriteError, gbx
from tests.gbx import maps, runs
from tests.gbx.runs import BASE, GHOST, REPLAY, SAME, WAY, tick, ticks
from tests.gbx.wire import chunk, f32, node, skippable, text, u8, u16, u32, wrapped

FILES = {
    "gbx-replay": (runs.replay(runs.forever_ghost()), gbx.load_replay, gbx.Replay),
    "gbx-ghost": (runs.ghost_file(runs.modern_ghost()), gbx.load_ghost, gbx.Ghost),
    "gbx-clip": (runs.clip_file(), gbx.load_clip, gbx.ClipFile),
    "gbx-object": (runs.item(), gbx.load_object, gbx.Object),
}


def ghost(*chunks, **limits):
    return gbx.load_ghost(runs.ghost_file(*chunks), Limits(**limits))


def places(samples):
    return list(zip(samples.x.tolist(), samples.y.tolist(), samples.z.tolist(), strict=True))


@pytest.mark.parametrize("format", FILES)
def test_each_class_has_its_loader_and_the_others_name_it(format):
    data, loader, cls = FILES[format]
    for document in (mapksy.load(data), mapksy.load(data, format), loader(data)):
        assert (type(document), document.format, document.to_bytes()) == (cls, format, data)
    assert next(iter(document.summary().items())) == ("format", format)
    assert document.check() == [] and copy.deepcopy(document).to_dict() == document.to_dict()
    for other in {gbx.load, gbx.read_header, *(one[1] for one in FILES.values())} - {loader}:
        with pytest.raises(UnknownFormatError, match=rf"read it with gbx\.{loader.__name__} "):
            other(data)
    with pytest.raises(UnknownFormatError, match=r"is a map .* gbx\.load "):
        loader(maps.forever())


@pytest.mark.parametrize("format", FILES)
def test_a_dropped_file_is_freed_at_once(format):
    document = mapksy.load(FILES[format][0])
    document.to_dict()
    header = weakref.ref(document._file.header)
    gc.disable()
    try:
        del document
        assert header() is None
    finally:
        gc.enable()


def test_a_replay():
    replay = gbx.load_replay(FILES["gbx-replay"][0])
    assert (replay.time, replay.login, replay.nickname, replay.map_uid) == (200, "me", "$0afMe", maps.UID)
    assert replay.map is replay.map and replay.map.to_bytes() == maps.modern()
    (one,) = replay.ghosts
    assert (one.time, one.checkpoints, one.respawns, one.stunt_score) == (200, [100, 200], 1, 7)
    assert (one.login, one.nickname, one.vehicle) == ("me", "$f00Mé", "StadiumCar")
    assert one.inputs[1:] == ((10, "accelerate", 1), (50, "steer", 32768), (90, "steer_left", 128))
    assert (places(one.samples), one.samples.time.tolist()) == (WAY, [0, 100, 200])
    row = one.samples[0]
    assert [row.speed, row.vx, row.vy, row.vz] == pytest.approx([30, 30, 0, 0], abs=0.02)
    assert [row.qx, row.qy, row.qz, row.qw] == pytest.approx([0, 0.5**0.5, 0, 0.5**0.5], abs=1e-3)


def test_a_header_is_read_without_the_body():
    file = io.BytesIO(FILES["gbx-replay"][0])
    header = gbx.read_replay_header(file)
    assert (header.time, header.environment, header.title_id) == (200, "Stadium", "TMStadium")
    assert file.tell() < 150
    with pytest.raises(UnknownFormatError, match="is a map"):
        gbx.read_replay_header(maps.forever())


def test_no_edit_is_dropped():
    replay = gbx.load_replay(FILES["gbx-replay"][0])
    one = replay.ghosts[0]
    for edit in (replay.ghosts.clear, one.checkpoints.clear, lambda: setattr(one, "time", 1)):
        with pytest.raises((AttributeError, TypeError)):
            edit()
    with pytest.raises(ValueError, match="read-only"):
        one.samples.x[0] = 1
    replay.map.name = "Other"
    assert gbx.load(replay.map.to_bytes()).name == "Other"
    with pytest.raises(WriteError, match="save the edited map on its own"):
        replay.to_bytes()


def test_a_broken_map_fails_only_when_it_is_used():
    replay = gbx.load_replay(runs.replay(runs.forever_ghost(), map_file=maps.forever()[:-9]))
    assert replay.ghosts[0].time == 200
    with pytest.raises(ParseError, match="of the replay's map"):
        _ = replay.map
    assert [one.code for one in replay.check()] == ["unreadable-part"]


def test_the_ghosts_of_the_clip_come_after_the_own():
    shown = u32(4) + node(GHOST, runs.race(900))
    block = node(0x030E5000, chunk(0x030E5001, f32(0, 1), shown, f32(0)))
    clip = chunk(REPLAY + 0x15, u32(2), node(runs.CLIP, runs.clip_chunks(block, 5)))
    replay = gbx.load_replay(runs.replay(runs.forever_ghost(), more=clip))
    assert [one.time for one in replay.ghosts] == [200, 900]
    assert [one.tracks[0].blocks[0].kind for one in replay.clips] == ["ghost"]


def test_the_oldest_replays_lend_their_inputs_to_the_ghost():
    replay = gbx.load_replay(runs.oldest_replay())
    assert (replay.time, replay.map, replay.ghosts[0].vehicle) == (None, None, "SnowCar")
    assert replay.ghosts[0].inputs == ((0, "accelerate", 1), (50, "steer", -0.5), (90, "steer_left", 128))
    assert places(replay.ghosts[0].samples) == WAY
    assert replay.ghosts[0].samples.qy[0] == pytest.approx(0.5**0.5, abs=0.01)


def test_an_event_of_no_control_is_located():
    data = runs.oldest_replay([(0, 0, u32(1)), (7, 0xABCD, u32(1))])
    with pytest.raises(ParseError, match="control 43981 does not exist") as caught:
        _ = gbx.load_replay(data).ghosts[0].inputs
    assert caught.value.field == "chunks[1].body.events[0].control_index"
    assert caught.value.offset == data.index(u32(0xABCD))


def test_inputs_count_from_the_start_mark():
    events = [(time + 65535, name, value) for time, name, value in runs.EVENTS]
    assert [one.time for one in ghost(runs.forever_ghost(events=events)).inputs] == [0, 10, 50, 90]


@pytest.mark.parametrize(("input_format", "width"), [(11, 33), (12, 34)])
def test_ticks_of_a_car(input_format, width):
    respawn, horn = tick(2 | 1 << 31, width=width), [(0, 1), (1, 1), (2, 2), *SAME, *SAME]
    each = [
        tick(2, (-127, 1, 0), width=width),
        tick(),
        tick(car=(5, 1, 1), mouse=(0, 9)),
        respawn,
        respawn,
        horn,
    ]
    assert ghost(ticks(*each, input_format=input_format)).inputs == (
        (-20, "steer", -127),
        (-20, "accelerate", 1),
        (0, "mouse_y", 9),
        (0, "steer", 5),
        (0, "brake", 1),
        (10, "respawn", 1),
        (20, "respawn", 1),
        (30, "horn", 1),
    )


def test_the_last_ticks_may_be_missing():
    data = runs.bits(*tick(2, (0, 1, 0)), *tick() * 5)
    one = ghost(runs.packed(data, 12))
    assert one.inputs == ((-20, "accelerate", 1),)
    assert len(one.raw.ghost.chunks[0].body.body.packed_inputs[0].unpacked.ticks) >= 4


def test_ticks_on_foot():
    buttons = 1 | 1 << 5 | 1 << 10 | 1 << 12 | 1 << 23 | 1 << 33
    found = ghost(ticks([(0, 2), (buttons, 34), *SAME, (0, 1), (3, 2), (1, 2), (0, 4)])).inputs
    pressed = dict.fromkeys(
        ["gun_trigger", "camera_2", "jump", "action_slot_0", "secondary_respawn", "walk"], 1
    )
    assert {one.name: one.value for one in found} == pressed | {"strafe": 3}


@pytest.mark.parametrize("input_format", [7, 8])
def test_ticks_of_shootmania(input_format):
    moved = [*SAME, (0, 1), (0, 1), (1, 2), (3, 2), *[(0, 2)] * (input_format == 8), (0, 1), (1, 1), (3, 2)]
    whole = [*SAME, (0, 1), *SAME, (0, 1), (0, 1), (1 << 7 | 1 << 14 | 1 << 26, 32)]
    found = ghost(ticks(moved, [*SAME, *SAME], whole, input_format=input_format, start=0)).inputs
    assert {one.name: one.value for one in found if one.time == 0} == {
        "strafe": 1,
        "walk": 3,
        "gun_trigger": 1,
        "action": 1,
    }
    assert {one.name: one.value for one in found if one.time == 20} == {
        "gun_trigger": 0,
        "action": 0,
        "jump": 1,
        "use_1": 1,
        "give_up": 1,
    }


@pytest.mark.parametrize("version", [5, 6, 7, 8, 10, 11])
def test_only_the_own_cars_of_a_recording_are_joined(version):
    first, second, third = map(runs.visible_state, WAY)
    longer = runs.visible_state(WAY[1], size=116 if version < 11 else 107)
    entities = [
        (1, 1, {0: b"xy"}),
        (0, 2, {200: third}),
        (0, 3, {50: second}),
        (0, 4, {0: first, 100: longer}),
    ]
    one = ghost(runs.modern_ghost(runs.recording(entities, version), version, own=(1, 3)))
    assert (places(one.samples), one.samples.time.tolist()) == (WAY, [0, 100, 200])
    view = one.raw.ghost.chunks[1].body.body.record.node.chunks[0].body.inflated
    assert [entity.head.entity_id for entity in view.entities] == [1, 2, 3, 4]


def test_a_car_in_the_record_of_the_scene():
    content = runs.recording(
        [(0, 5, {0: runs.visible_state(WAY[0])}), (0, 6, {0: runs.visible_state(WAY[1])})]
    )
    more = chunk(REPLAY + 0x24, u32(1, -1), runs.record(content)) + skippable(
        REPLAY + 0x26, u32(0, 1, 0, 6, 1)
    )
    ghosts = gbx.load_replay(runs.replay(runs.race(), runs.race(), more=more)).ghosts
    assert [places(one.samples) for one in ghosts] == [[], [WAY[1]]]
    with pytest.raises(WriteError, match="no place for the replay's samples"):
        ghosts[1].to_bytes()


def test_samples_of_uneven_sizes_and_times():
    content = runs.series([runs.car_state(WAY[0], 73), b"", runs.car_state(WAY[2], 92)], 16, [10, 30, 50])
    samples = ghost(runs.forever_ghost(content)).samples
    assert (samples.time.tolist(), places(samples[::2])) == ([10, 40, 90], WAY[::2])
    assert np.isnan(samples[1].tolist()[1:]).all()


def test_relayed_samples_have_no_speed():
    state = b"".join(
        u8(0x80 + (steps >> 16)) + u16(steps & 0xFFFF) for steps in (500, 70_000, -1000)
    ) + bytes(8)
    samples = ghost(runs.forever_ghost(runs.series([state], 13))).samples
    assert places(samples) == [(1, 140, -2)] and math.isnan(samples.speed[0])


@pytest.mark.parametrize("version", [10, 11])
def test_samples_make_no_node_each(version, monkeypatch):
    states = dict.fromkeys(range(5000), runs.visible_state(WAY[0], size=69))
    one, made = ghost(runs.modern_ghost(runs.recording([(0, 6, states)], version), version)), []
    monkeypatch.setattr(KaitaiStruct, "__init__", lambda self, io: made.append(setattr(self, "_io", io)))
    assert len(one.samples) == 5000
    assert 0 < len(made) < 50


CHARACTER = runs.series([bytes(40)], class_id=0x0A401000)
FINE_STEERING = ticks([(0, 2), (13, 34), *SAME, (0, 1), (0, 32)])


@pytest.mark.parametrize(
    ("chunks", "name", "words", "code"),
    [
        (runs.forever_ghost(CHARACTER), "samples", "class 0x0A401000", "unknown-layout"),
        (runs.modern_ghost(runs.recording([(1, 0, {0: b"x"})])), "samples", "0x0A019000", "unknown-layout"),
        (runs.plain_samples([bytes(46)], 2), "samples", "have flags", "unknown-layout"),
        (FINE_STEERING, "inputs", "scheme 13", "unknown-layout"),
        (
            runs.forever_ghost(runs.series([bytes(9)])),
            "samples",
            r"sample 0 has 9 bytes.*chunks\[0\]\.body\.inflated",
            None,
        ),
        (
            runs.forever_ghost(runs.series([bytes(61)])[:40]),
            "samples",
            "ends early.*of the inflated data",
            None,
        ),
        (runs.forever_ghost(runs.series([bytes(61)] * 2, 9, [1])), "samples", "1 times for 2", None),
        (
            chunk(BASE + 5, u32(9), text(b"no zlib")),
            "samples",
            "zlib data is damaged.*offset 37 of the file",
            None,
        ),
        (runs.modern_ghost(runs.recording([(2, 0, {})])), "samples", "of type 2", None),
        (runs.packed(b"\xff", 99), "inputs", r"ends early.*packed_inputs\[0\]\.unpacked", None),
        (runs.packed(b"\xff", 1), "inputs", "left over", None),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_part_that_cannot_be_read_costs_only_itself(chunks, name, words, code):
    one = ghost(chunks)
    with pytest.raises(ParseError, match=words):
        getattr(one, name)
    assert [finding.code for finding in one.check()] == [code or "unreadable-part"]
    assert [key for key, value in one.to_dict().items() if isinstance(value, dict) and "error" in value] == [
        name
    ]


MANY_EMPTY = u32(runs.CAR, 1, 0, 100, 9) + text(b"") + u32(2**31, 0, 0)


@pytest.mark.parametrize(
    ("chunks", "name", "limits"),
    [
        (runs.forever_ghost(MANY_EMPTY), "samples", {}),
        (runs.forever_ghost(bytes(10_000)), "samples", {"max_part_size": 5000}),
        (runs.packed(b"\xff" * 1000, 4000), "inputs", {"max_count": 2000}),
        (
            runs.modern_ghost(runs.recording([(1, 0, dict.fromkeys(range(3000), b""))])),
            "samples",
            {"max_count": 2000},
        ),
    ],
    ids=["count", "size", "ticks", "states"],
)
def test_limits(chunks, name, limits):
    one = ghost(chunks, **limits)
    with pytest.raises(LimitError, match=next(iter(limits), "max_count")):
        getattr(one, name)


def test_the_ghosts_of_a_replay_share_its_limits():
    one = chunk(BASE + 5, runs.deflated(runs.series([bytes(4000)])))
    ghosts = gbx.load_replay(runs.replay(one, one), Limits(max_total_size=7000)).ghosts
    assert len(ghosts[0].samples) == 1
    with pytest.raises(LimitError, match="max_total_size"):
        _ = ghosts[1].samples


def test_ghosts_count_against_the_limits():
    with pytest.raises(LimitError, match="max_count"):
        _ = gbx.load_replay(runs.replay(*[b""] * 30), Limits(max_count=20_000)).ghosts


def test_a_validation_ghost():
    assert gbx.load(maps.forever()).validation_ghost is None
    recorded = runs.record(runs.recording([(0, 6, {0: runs.visible_state(WAY[0])})]))[4:]
    inline = node(GHOST, runs.appearance(recorded), runs.race())
    m = gbx.load(maps.modern({0x11: maps.parameters(skippable(0x0305B00F, wrapped(inline)))}))
    for one in (m.validation_ghost, gbx.load_ghost(m.validation_ghost.to_bytes())):
        assert (one.time, one.vehicle, places(one.samples)) == (200, "CarSport", WAY[:1])
    assert m.to_dict()["validation_ghost"]["checkpoints"] == [100, 200]


def test_a_damaged_ghost_makes_the_dependencies_of_its_map_unknown():
    damaged = node(GHOST, skippable(GHOST + 0x17, u32(5)), runs.race())
    m = gbx.load(maps.modern({0x11: maps.parameters(chunk(0x0305B00D, u32(20), damaged))}))
    with pytest.raises(ParseError):
        _ = m.dependencies
    m.blocks[1].skin = None
    assert gbx.load(m.to_bytes()).blocks[1].skin is None


def test_a_clip_file():
    clip = gbx.load_clip(runs.clip_file()).clip
    (block,) = clip.tracks[0].blocks
    assert (clip.name, block.kind, block.start, block.end) == ("$oClip", "trails", 1, 4)


def test_an_item():
    item = gbx.load_object(runs.item())
    assert (item.class_id, item.class_name) == (0x2E002000, "CGameItemModel")
    assert (item.name, item.author, item.description) == ("$oCone", "me", "Été")
    assert np.array(item.icon_image()).tolist() == [[[255, 0, 0, 128]], [[0, 0, 255, 255]]]
    assert item.body.endswith(b"rest\x01\xde\xca\xfa")


def test_a_webp_icon_is_turned_upright_and_limited():
    Image.linear_gradient("L").save(webp := io.BytesIO(), "WEBP", lossless=True)
    data = runs.item(u16(0x8001, 0x8001, 1) + text(webp.getvalue()))
    assert gbx.load_object(data).icon_image().getpixel((0, 0)) == (255, 255, 255, 255)
    with pytest.raises(LimitError, match="icon"):
        gbx.load_object(data, Limits(max_part_size=10_000)).icon_image()


def test_an_object_opens_whatever_its_class_and_header():
    unknown = gbx.load_object(maps.container({7: b"?"}, b"anything", 1, 0x12345000))
    facts = (unknown.class_name, unknown.name, unknown.author, unknown.description, unknown.icon_image())
    assert (facts, unknown.body) == ((None,) * 5, b"anything")
    odd = gbx.load_object(runs.item(entry=u32(3, -1)))
    with pytest.raises(ParseError, match=r"header\.user_data\.chunks\[0\]\.content\.ident"):
        _ = odd.name
    assert odd.summary()["name"] is None and odd.icon_image().size == (1, 2)
