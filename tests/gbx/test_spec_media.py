"""MediaTracker clips, tracks and blocks: every chunk in every version, on bytes of our own."""

import pytest

from mapksy._errors import ParseError
from mapksy._kaitai.tree import parse
from mapksy.generated.gbx.gbx_control_effect import GbxControlEffect
from mapksy.generated.gbx.gbx_media_block import GbxMediaBlock
from mapksy.generated.gbx.gbx_media_clip import GbxMediaClip
from mapksy.generated.gbx.gbx_media_clip_group import GbxMediaClipGroup
from mapksy.generated.gbx.gbx_media_track import GbxMediaTrack

from . import wire
from .layouts import (
    BLOB,
    FILE,
    ID,
    IDENT,
    NO_NODE,
    RGB,
    VEC3,
    ZLIB,
    Counted,
    badge,
    byte,
    check,
    chunk,
    each,
    node,
    raw,
    real,
    reals,
    ref,
    short,
    skippable,
    small,
    string,
    when,
    word,
    words,
)

SPAN = reals("start_time end_time")
QUATERNION = reals("x y z w")
TRANSFORM = {"rotation": (VEC3,) * 3, "position": VEC3}
AIM = words("turns_with_anchor anchor is_anchor_visible target")
POSE = {"position": VEC3, "rotation": VEC3, "fov": real}
FREE_VIEW = POSE | reals("unknown_1 unknown_2 near_clip far_clip")
COLOR_FILTER = reals("inversion hue saturation brightness contrast") | {"color": RGB, "unknown": (real,) * 4}
STUNT = words("figure angle score") | {"factor": real, "is_straight": word, "unknown": (word,) * 3}
STUNT |= words("combo total_score")
TAPE = {"version": 0, "unknown_1": word, "unknown_2": Counted(word), "unknown_3": Counted(word)}
TAPE |= {"unknown_4": BLOB, "unknown_5": word, "unknown_6": BLOB}
TAPE_REF = ref(0x090CE000, chunk(0x090CE001, TAPE))
GHOST_REF = ref(0x03092000, chunk(0x0309200F, {"login": string}))
TRAILS_REF = ref(0x030A9000, chunk(0x030A9000, SPAN))


def keys(names="", **fields):
    return {"keys": Counted(reals(f"time {names}") | fields)}


def versions(chunk_id, newest, layout):
    return [(chunk_id, {"version": version, **layout(version)}) for version in range(newest + 1)]


def revisions(class_id, numbers, layout):
    return [(class_id + number, layout(number)) for number in numbers]


def animation(number):
    return {
        **keys(
            position=reals("x y"),
            rotation=real,
            scale=reals("x y"),
            opacity=real,
            **when(number >= 2, depth=real),
            **when(number >= 4, unknown=(real,) * 4),
        ),
        "is_centered": word,
        **when(number >= 4, color_blend=1, is_continuous=word),
        **when(number == 5, is_interpolated=word),
    }


ANIMATION_REF = ref(0x07010000, chunk(0x07010005, animation(5)))


def named_game_camera(number):
    return {
        **SPAN,
        "view_name": ID,
        "target": word,
        **when(number >= 4, free_view=FREE_VIEW),
        **when(number >= 5, unknown_1=word),
        **when(number == 6, unknown_2=word),
    }


def game_camera(version):
    return {
        **SPAN,
        **({"view_name": ID} if version < 2 else {"view": 6}),
        "target": word,
        "free_view": FREE_VIEW,
        **words("unknown_1 unknown_2 unknown_3"),
        **when(version >= 1, unknown_4=real),
        **when(version >= 3, unknown_5=word),
    }


def simple_camera(version):
    return SIMPLE_KEYS | words("unknown_1 unknown_2") | when(version == 2, unknown_3=word)


def orbital_keys(**tail):
    orbit = reals("radius longitude latitude")
    return keys(unknown_1=small, **orbit, target_position=VEC3, **reals("fov near_clip far_clip"), **tail)


def path_keys(version):
    return keys(
        **POSE,
        **when(version >= 3, near_clip=real),
        **AIM,
        target_position=VEC3,
        weight=real,
        unknown_1=QUATERNION,
        **when(version >= 4, unknown_2=(word, word)),
    )


def old_custom_keys(number):
    tail = {"unknown_2": (real, real)} if number == 1 else each(VEC3, "left_tangent right_tangent")
    return keys(interpolation=1, unknown_1=(word, word), **POSE, **AIM, target_position=VEC3, **tail)


def custom_keys(version):
    lens = {"fov": real, "target_position": VEC3, **when(version >= 1, near_clip=real)}
    tangent = {"position": VEC3, "rotation": VEC3, **when(version == 4, unknown=word), **lens}
    return keys(
        interpolation=3,
        **AIM,
        position=VEC3,
        rotation=VEC3,
        **lens,
        left_tangent=tangent,
        right_tangent=tangent,
        **when(version == 2, unknown_1=(word, word)),
        **when(version == 4, unknown_2=word),
    )


def focus_keys(number):
    return keys(
        "focus_distance lens_size", **when(number, target=word), **when(number == 2, target_position=VEC3)
    )


def sound_playback(version):
    return {
        **words("play_count is_looping is_music"),
        **when(version >= 1, stops_with_clip=word),
        **when(version == 2, drives_speech=word, speech_target=word),
    }


def capturable_coloring(version):
    return {"unknown": word, **keys("hue gauge", emblem=word), **when(version, capturable_index=word)}


def base_coloring(version):
    return {
        **when(version == 2, unknown=word),
        **keys("hue", **when(version, intensity=real), **when(version == 2, unknown=short)),
        **when(version, base_index=word),
    }


def fog_keys(version):
    return keys(
        "intensity sky_intensity distance",
        **when(version, coefficient=real, color=RGB),
        **when(version == 2, cloud_opacity=real, cloud_speed=real),
    )


def ghost_playback(version):
    return {
        **(keys("light_intensity") if version == 3 else SPAN),
        "ghost": GHOST_REF,
        "start_offset": real,
        **words("hides_damage forces_light forces_hue"),
    }


def entity(version):
    key = {
        "lights": 2,
        **when(version >= 6, unknown_1=real, unknown_2=(word, word), trail_intensity=real),
        **when(version >= 9, glow_intensity=real),
    }
    has_badge = version % 2
    return {
        "record": ref(0x0911F000, chunk(0x0911F000, {"version": 10, "compressed": ZLIB})),
        **when(version < 4, **SPAN),
        "start_offset": real,
        "notice_records": Counted(word),
        **when(version >= 2, **words("hides_damage unknown_1 forces_light forces_hue")),
        **when(2 <= version < 6, trail_color=RGB),
        **when(version == 11, unknown_2=word),
        **when(version >= 3, model=IDENT, unknown_3=VEC3, skins=Counted(FILE), has_badge=has_badge),
        **when(version >= 3 and has_badge, badge=badge(1)),
        **when(version == 11, skin_options=string),
        **when(version >= 4, **keys(**key)),
        **when(version == 5, unknown_4=real),
        **when(version >= 7, nickname=string),
        **when(version >= 8, race_time=word),
        **when(version == 11, unknown_5=(word, word)),
    }


def object_playback(version):
    if version == 0:
        item = {"unknown_1": word, "unknown_2": word, "unknown_3": (real,) * 3, "unknown_4": word}
        return SPAN | {"items": Counted(item)}
    lists = {"samples": Counted({"unknown": (word,) * 10}), "objects": Counted({"unknown": (word,) * 5})}
    return SPAN | {"record": ref(0x031A8000, chunk(0x031A8000, {"version": 0, **lists}))}


def skeleton(version):
    bones = Counted({"position": VEC3, "rotation": QUATERNION})
    return {
        **keys(**when(version >= 2, unknown=(real,) * 4), bones=bones),
        **when(version >= 1, unknown_1=word),
        **when(version == 4, unknown_2=word),
        **when(version >= 3, unknown_3=(real,) * 4),
        **when(version == 4, unknown_4=real),
    }


def event_list(version):
    lap = {"race_time": real, "unknown_2": (word, word), **when(version > 1, unknown_3=word)}
    details = [
        (0, STUNT),
        (1, {"unknown_1": 0, "race_time": real, "unknown_2": (word,) * 3}),
        (1, {"unknown_1": 1}),
        (2, {"unknown_1": 0, **lap}),
        (2, {"unknown_1": 1, **lap}),
        (2, {"unknown_1": 2}),
        (3, {"unknown_1": 0, "race_time": real, "unknown_2": word}),
        (3, {"unknown_1": 1}),
    ]
    head = {"time": real, "version": byte(version)}
    head |= {"unknown_2": small} if version == 3 else {"unknown_1": word}
    events = tuple({**head, "kind": kind, "details": layout} for kind, layout in details)
    return SPAN | {"unknown": word, "num_events": len(events), "events": events}


SIMPLE_KEYS = keys(unknown_1=small, placement=TRANSFORM, unknown_2=(real,) * 3)
COLOR_KEYS = keys(
    "intensity depth_blend near_distance far_distance", near_filter=COLOR_FILTER, far_filter=COLOR_FILTER
)
TONE_KEYS = keys("exposure max_hdr light_trail_scale", unknown=word)
MESH = keys() | {"num_frames": 2, "vertices_per_frame": 3, "frames": ({"positions": (VEC3,) * 3},) * 2}
MESH |= {"num_vertex_colors": 3, "vertex_colors": (RGB | {"alpha": real},) * 3}
MESH |= {"triangles": Counted(words("a b c")), "unknown": raw(28)}
DECAL = {"placement": TRANSFORM, "scale": VEC3, "unknown_1": real, "unknown_2": word, "unknown_3": word}
EVENT_FILTER = words("shows_stunts shows_checkpoints shows_end_of_race shows_end_of_lap shows_ghost_names")

# For each kind of block: its class id, its old class id, and each chunk id with a layout.
BLOCKS = {
    "game_camera": (
        0x03084000,
        0x2406D000,
        [
            *revisions(0x03084000, [0, 1], lambda n: SPAN | {"view": 3} | when(n, target=word)),
            *revisions(0x03084000, [3, 4, 5, 6], named_game_camera),
            *versions(0x03084007, 4, game_camera),
        ],
    ),
    "simple_camera": (
        0x0309F000,
        0x2408B000,
        [(0x030A1000, SIMPLE_KEYS), (0x030A1001, words("unknown")), *versions(0x030A1002, 2, simple_camera)],
    ),
    "orbital_camera": (
        0x030A0000,
        0x24070000,
        [
            (0x030A0000, orbital_keys()),
            *versions(
                0x030A0001, 1, lambda v: orbital_keys(unknown_2=word, **when(v, unknown_3=(word,) * 4))
            ),
        ],
    ),
    "path_camera": (
        0x030A1000,
        0x2407A000,
        [*revisions(0x030A1000, [0, 1, 2], path_keys), *versions(0x030A1003, 5, path_keys)],
    ),
    "custom_camera": (
        0x030A2000,
        0x24067000,
        [*revisions(0x030A2000, [1, 2, 5], old_custom_keys), *versions(0x030A2006, 4, custom_keys)],
    ),
    "stereo_3d": (0x03024000, None, [(0x03024000, keys("separation screen_distance"))]),
    "colors": (0x03080000, 0x2405A000, revisions(0x03080000, range(4), lambda _: COLOR_KEYS)),
    "depth_blur": (
        0x03081000,
        0x2405F000,
        [(0x03081001, keys("lens_size", forces_focus=word, focus_distance=real))],
    ),
    "motion_blur": (0x03082000, 0x2406B000, [(0x03082000, SPAN)]),
    "bloom": (0x03083000, 0x240CF000, [(0x03083001, keys("intensity sensitivity"))]),
    "camera_shake": (0x030A4000, 0x24088000, [(0x030A4000, keys("intensity speed"))]),
    "fade": (0x030AB000, 0x24083000, [(0x030AB000, keys("opacity") | {"color": RGB, "unknown": real})]),
    "depth_of_field": (0x03126000, None, revisions(0x03126000, range(3), focus_keys)),
    "tone_mapping": (0x03127000, None, revisions(0x03127000, range(5), lambda _: TONE_KEYS)),
    "hdr_bloom": (
        0x03128000,
        None,
        revisions(0x03128000, range(3), lambda _: keys("intensity streak_intensity streak_attenuation")),
    ),
    "camera_map": (0x03139000, None, [(0x03139000, SPAN), (0x03139001, {"unknown": raw(61), "file": FILE})]),
    "camera_script": (
        0x03161000,
        None,
        versions(0x03161000, 1, lambda v: {"script": string} | when(v == 0, **SPAN) | keys("a b c")),
    ),
    "dirty_lens": (0x03165000, None, [(0x03165000, {"version": 0} | keys("intensity"))]),
    "inertial_tracking": (
        0x03166000,
        None,
        [(0x03166000, {"version": 0} | SPAN | words("is_tracking has_auto_zoom has_auto_focus"))],
    ),
    "camera_blend": (0x0316D000, None, [(0x0316D000, {"version": 0} | keys("capture_weight"))]),
    "color_grading": (0x03186000, None, [(0x03186000, {"file": FILE}), (0x03186001, keys("intensity"))]),
    "music_volume": (
        0x030A6000,
        0x24089000,
        [(0x030A6000, keys("music_volume")), (0x030A6001, keys("music_volume sound_volume"))],
    ),
    "sound": (
        0x030A7000,
        0x2406F000,
        [
            (0x030A7001, {"file": FILE} | keys("volume pan")),
            (0x030A7002, words("play_count is_looping")),
            *versions(0x030A7003, 2, sound_playback),
            (0x030A7004, {"file": FILE, "version": 0} | keys("volume pan")),
            (0x030A7004, {"file": FILE, "version": 1} | keys("volume pan", position=VEC3)),
        ],
    ),
    "triangles": (0x03029000, None, [(0x03029001, MESH)]),
    "triangles_2d": (0x0304B000, None, [(0x03029001, MESH)]),
    "triangles_3d": (0x0304C000, None, [(0x03029001, MESH)]),
    "user_interface": (
        0x0307D000,
        0x24091000,
        [(0x0307D000, {"controls": NO_NODE} | SPAN), (0x0307D001, SPAN)],
    ),
    "image": (
        0x030A5000,
        0x24081000,
        [(0x030A5000, {"effect": ANIMATION_REF, "file": FILE}), (0x030A5001, reals("unknown"))],
    ),
    "text": (
        0x030A8000,
        0x24068000,
        [
            (0x030A8001, {"text": string, "effect": ANIMATION_REF}),
            (0x030A8002, {"color": RGB}),
            (0x030A8003, reals("unknown")),
        ],
    ),
    "manialink": (0x0312A000, None, [(0x0312A001, {"version": 0, **SPAN, "url": string})]),
    "game_interface": (
        0x03195000,
        None,
        [(0x03195000, {"version": 0, **SPAN, "shows_interface": word, "manialink": string})],
    ),
    "time": (0x03085000, 0x24066000, [(0x03085000, keys("scene_time tangent"))]),
    "time_speed": (0x03129000, None, [(0x03129000, keys("speed")), (0x03085000, keys("speed"))]),
    "trails": (0x030A9000, 0x24075000, [(0x030A9000, SPAN)]),
    "lightmap": (0x030C0000, None, versions(0x030C0000, 1, lambda v: SPAN | when(v, unknown=real))),
    "spectators": (0x030EB000, None, versions(0x030EB000, 1, lambda _: keys("amount"))),
    "vehicle_light": (0x03133000, None, [(0x03133000, SPAN), (0x03133001, words("target"))]),
    "shoot": (0x03145000, None, [(0x03145000, SPAN)]),
    "capturable_coloring": (0x0316C000, None, versions(0x0316C000, 2, capturable_coloring)),
    "base_coloring": (0x03172000, None, versions(0x03172000, 2, base_coloring)),
    "scenery": (
        0x03188000,
        None,
        [
            (0x03188000, {"version": 0} | keys(unknown=(real,) * 3)),
            (0x03188001, {"version": 0, "unknown": word, "tape": TAPE_REF}),
        ],
    ),
    "fog": (0x03199000, None, versions(0x03199000, 2, fog_keys)),
    "decals": (0x031AA000, None, [(0x031AA000, SPAN | {"files": Counted(FILE), "decals": Counted(DECAL)})]),
    "opponent_visibility": (0x0338B000, None, [(0x0338B000, SPAN), (0x0338B001, {"visibility": 2})]),
    "ghost": (
        0x030E5000,
        None,
        [
            (0x030E5001, SPAN | {"ghost": GHOST_REF, "start_offset": real}),
            *versions(0x030E5002, 3, ghost_playback),
        ],
    ),
    "entity": (0x0329F000, None, [*versions(0x0329F000, 11, entity), (0x0329F002, {"skin_options": string})]),
    "skeleton": (0x0314A000, None, versions(0x0314A000, 4, skeleton)),
    "bullets": (0x03169000, None, [(0x03169000, SPAN | {"tape": TAPE_REF})]),
    "character": (0x0316A000, None, [(0x0316A000, SPAN | {"tape": TAPE_REF})]),
    "empty_cars": (0x0325E000, None, [(0x0325E000, SPAN | {"tape": NO_NODE})]),
    "turret": (0x03294000, None, [(0x03294000, {"version": 0, "tape": TAPE_REF})]),
    "objects": (0x03196000, None, versions(0x03196000, 1, object_playback)),
    "race_events": (
        0x2407F000,
        None,
        [
            (0x2407F000, SPAN | {"unknown": word, "stunts": Counted({"time": real, "details": STUNT})}),
            *[(0x2407F003, event_list(version)) for version in (1, 2, 3)],
        ],
    ),
    "race_event_display": (
        0x24092000,
        None,
        [
            (0x24091001, SPAN),
            (0x0307D001, SPAN),
            (0x24092000, {"mode": 1}),
            (0x24092001, EVENT_FILTER),
            (0x24092002, words("is_hidden")),
        ],
    ),
}
OLD_IDS = {class_id: old_id for class_id, old_id, _ in BLOCKS.values() if old_id}
BLOCK_CHUNKS = [
    pytest.param(kind, chunk_id, layout, id=f"{kind}-{chunk_id:08x}-v{layout.get('version', '')}")
    for kind, (_, _, chunks) in BLOCKS.items()
    for chunk_id, layout in chunks
]


def test_every_block_class_is_in_the_table():
    assert {kind.name: kind.value for kind in GbxMediaBlock.BlockClass} == {
        kind: class_id for kind, (class_id, _, _) in BLOCKS.items()
    }


@pytest.mark.parametrize(("kind", "chunk_id", "layout"), BLOCK_CHUNKS)
def test_block(kind, chunk_id, layout):
    assert check(GbxMediaBlock, node(BLOCKS[kind][0], chunk(chunk_id, layout))).kind.name == kind


@pytest.mark.parametrize("kind", [kind for kind, (_, old_id, _) in BLOCKS.items() if old_id])
def test_block_with_old_ids(kind):
    _, old_id, chunks = BLOCKS[kind]
    renumbered = [
        chunk(OLD_IDS[chunk_id & ~0xFFF] + (chunk_id & 0xFFF), layout) for chunk_id, layout in chunks
    ]
    assert check(GbxMediaBlock, node(old_id, *renumbered)).kind.name == kind


def test_skippable_chunks_of_a_block():
    check(
        GbxMediaBlock,
        node(0x0304B000, skippable(0x03029002, words("unknown")), skippable(0x03029003, raw(3))),
    )


def test_unknown_block_class_survives_if_its_chunks_can_be_skipped():
    block = check(GbxMediaBlock.Ref, ref(0x03FFF000, skippable(0x03FFF000, raw(9)))).node
    assert block.kind == 0x03FFF000


def test_unknown_chunk_without_a_size_is_an_error():
    with pytest.raises(ParseError) as caught:
        parse(GbxMediaBlock, wire.node(0x030A9000, wire.chunk(0x030A9001, wire.f32(0, 1))))
    assert caught.value.offset == 8


def test_triangles_cannot_have_more_frames_than_keys():
    with pytest.raises(ParseError, match="num_frames"):
        parse(
            GbxMediaBlock, wire.node(0x0304B000, wire.chunk(0x03029001, wire.u32(0, 5, 0, 0, 0), bytes(28)))
        )


@pytest.mark.parametrize("number", [1, 2, 4, 5])
def test_animation(number):
    check(GbxControlEffect, node(0x07010000, chunk(0x07010000 + number, animation(number))))


@pytest.mark.parametrize("class_id", [0x03078000, 0x0307B000, 0x24061000, 0x24062000], ids=hex)
def test_track(class_id):
    flags = words("keeps_playing is_read_only")
    blocks = (TRAILS_REF, NO_NODE, {"index": 7}, ref(0x24075000, chunk(0x24075000, SPAN)), {"index": 7})
    chunks = [
        (1, {"name": string, "list_version": 10, "num_blocks": 5, "blocks": blocks, "unknown": -1}),
        (2, words("keeps_playing")),
        (3, words("is_read_only")),
        (4, flags),
        (5, {"version": 0, **flags, "is_cycling": word}),
        (5, {"version": 1, **flags, "is_cycling": word, **reals("cycle_start cycle_end")}),
    ]
    check(GbxMediaTrack.Ref, ref(class_id, *[chunk(class_id + number, layout) for number, layout in chunks]))


@pytest.mark.parametrize("class_id", [0x03079000, 0x24076000], ids=hex)
def test_clip(class_id):
    tracks = {"list_version": 10, "tracks": Counted(ref(0x03078000)), "name": string}
    rules = words("stops_on_leave unknown_1 stops_on_respawn")
    rules |= {"unknown_2": string, "unknown_3": real, "local_player_entity": -1}
    chunks = [
        (0x2, tracks | {"unknown": word}),
        (0x3, tracks),
        (0x4, {"layout": NO_NODE}),
        (0x5, tracks),
        (0x7, words("local_player_entity")),
        (0x8, reals("unknown")),
        (0x9, {"unknown": string}),
        (0xA, words("stops_on_leave")),
        (0xB, words("unknown")),
        (0xC, words("unknown")),
        *versions(0xD, 1, lambda _: tracks | rules),
    ]
    sized = [skippable(class_id + 0xE, {"version": 1, "unknown": word}), skippable(class_id + 0xF, raw(2))]
    check(GbxMediaClip.Ref, ref(class_id, *[chunk(class_id + n, layout) for n, layout in chunks], *sized))


@pytest.mark.parametrize("class_id", [0x0307A000, 0x24077000], ids=hex)
@pytest.mark.parametrize("number", [1, 2, 3])
def test_clip_group(class_id, number):
    trigger = {
        **when(number == 3, unknown_1=(word,) * 4, condition=4, condition_value=real),
        "cells": Counted(words("x y z")),
        **when(number == 2, unknown_2=(word,) * 4),
    }
    clips = {"list_version": 10, "clips": Counted(ref(0x03079000)), "triggers": Counted(trigger)}
    sized = skippable(class_id + 4, words("unknown"))
    check(GbxMediaClipGroup.Ref, ref(class_id, chunk(class_id + number, clips), sized))


@pytest.mark.parametrize(
    "spec", [GbxMediaClipGroup, GbxMediaClip, GbxMediaTrack, GbxMediaBlock, GbxControlEffect]
)
@pytest.mark.parametrize("index", [-1, 5])
def test_reference_without_a_node_can_end_its_stream(spec, index):
    check(spec.Ref, {"index": index})
