"""Ghosts and entity recordings: every chunk in every version, on bytes of our own."""

import pytest

from mapksy.generated.gbx.gbx_entity_record import GbxEntityRecord
from mapksy.generated.gbx.gbx_ghost import GbxGhost

from .layouts import (
    BLOB,
    FILE,
    ID,
    IDENT,
    NO_NODE,
    RGB,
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
    ref,
    skippable,
    small,
    string,
    when,
    word,
    words,
)

RECORD = node(0x0911F000, chunk(0x0911F000, {"version": 11, "compressed": ZLIB}))
GAME = {"exe_version": string} | words("exe_checksum os_kind cpu_kind")
EVENT = {"time": word, "control_index": small, "value": word}
INPUTS = {
    "unknown_1": word,
    "controls": Counted(ID),
    "num_events": 3,
    "unknown_2": word,
    "events": (EVENT,) * 3,
}
RUN = {"inputs": INPUTS, "game": GAME, "race_settings": string}
NEW_RUN = RUN | words("seed has_wheel_sensitivity")
TITLE = {"title_id": string, "title_checksum": raw(32)}
CONTEXT = {"game": GAME} | words("started_at ended_at") | TITLE
CONTEXT |= {"unknown_1": (word, word), "seed": word, "unknown_2": word, "race_settings": string}
OLD_CAR = {"model": IDENT, "skin_path": string}


def appearance(version, *, record=None, model=IDENT, appearance_version=1):
    has_badge = version < 2
    return {
        "version": version,
        **when(version == 9, appearance_version=appearance_version),
        "model": model,
        "trail_color": RGB,
        "skins": Counted(FILE),
        "has_badge": int(has_badge),
        **when(has_badge, badge=badge(version)),
        **when(version == 9 and appearance_version, unknown_1=string),
        **each(string, "nickname avatar"),
        **when(version >= 2, recording_context=string),
        **when(version >= 4, unknown_2=word),
        **when(version >= 5, record=record or {"index": word, "node": RECORD}, unknown_3=Counted(word)),
        **when(version >= 6, trigram=string),
        **when(version >= 7, zone=string),
        **when(version >= 8, club_tag=string),
    }


def packed_inputs(version):
    player = {"input_format": 12, "unknown": word, **when(version == 4, start_offset=-1540)}
    return {"version": version, "packed_inputs": Counted(player | {"tick_count": word, "bits": BLOB})}


def settings(version):
    if version < 2:
        return {"version": version, "old_settings": Counted({"unknown": (word,) * 3})}
    kinds = [word, word, small, word, real, word, real, Counted(real), string, words("x y z"), real]
    entry = {f"unknown_{number}": kind for number, kind in enumerate(kinds[: 7 + version], 1)}
    return {"version": version, "settings": Counted(entry)}


def anti_cheat(version):
    kinds = [string, word, string, (word, word), string, word, string]
    kinds += [small, (word, word)] * (version >= 2) + [(small, small)] * (version == 3)
    return {"version": version} | {f"unknown_{number}": kind for number, kind in enumerate(kinds, 1)}


def pixel_arrays(version):
    return {
        "version": version,
        "first_arrays": Counted(NO_NODE),
        **when(version >= 1, unknown=Counted(word)),
        **when(version >= 3, second_arrays=Counted(NO_NODE)),
    }


BASE_CHUNKS = [
    chunk(
        0x0303F003,
        {"samples": BLOB, "sample_offsets": Counted(word), "sample_times": Counted(word)}
        | words("has_fixed_period sample_period sample_format"),
    ),
    chunk(0x0303F004, words("state_class_id")),
    chunk(0x0303F005, {"samples": ZLIB}),
    chunk(0x0303F006, {"is_replaying": word, "samples": ZLIB}),
    skippable(0x0303F007, raw(4)),
    skippable(0x0304F001, raw(6)),
]
CHUNKS = [
    *[(skippable, 0x00, appearance(version)) for version in range(10)],
    (skippable, 0x00, appearance(9, record=NO_NODE, appearance_version=0)),
    (skippable, 0x00, appearance(9, record={"index": 4})),
    (chunk, 0x03, OLD_CAR | {"nickname": string}),
    (skippable, 0x04, {"checkpoints": Counted({"time": word, "speed": real})}),
    (skippable, 0x05, {"race_time": -1}),
    (chunk, 0x06, OLD_CAR | {"unknown_1": word, "nickname": string}),
    (chunk, 0x07, {"trail_color": RGB}),
    (skippable, 0x08, {"respawns": -1}),
    (skippable, 0x09, {"trail_color": RGB}),
    (skippable, 0x0A, words("stunt_score")),
    (skippable, 0x0B, {"checkpoints": Counted(words("time stunt_score"))}),
    (chunk, 0x0C, words("unknown")),
    (chunk, 0x0D, OLD_CAR | {"unknown_2": raw(16), "nickname": string}),
    (chunk, 0x0E, {"uid": words("word")}),
    (chunk, 0x0F, {"login": string}),
    (chunk, 0x10, {"map_uid": ID}),
    (chunk, 0x11, {"duration": 0}),
    (chunk, 0x11, {"duration": word} | RUN),
    (chunk, 0x12, {"unknown": word, "security_key": raw(16)}),
    (skippable, 0x13, words("unknown_1 unknown_2")),
    (skippable, 0x14, words("ghost_version")),
    (chunk, 0x15, {"name": ID}),
    (skippable, 0x17, {"skins": Counted(FILE), "nickname": string, "avatar": string}),
    (chunk, 0x18, {"model": IDENT}),
    (chunk, 0x19, {"duration": 0}),
    (chunk, 0x19, {"duration": word} | RUN | {"seed": word}),
    (skippable, 0x1A, words("checkpoint_count")),
    (chunk, 0x1C, {"security_key": raw(32)}),
    *[(skippable, 0x1D, packed_inputs(version)) for version in (3, 4)],
    *[(skippable, 0x22, settings(version)) for version in range(5)],
    *[(skippable, 0x23, anti_cheat(version)) for version in range(4)],
    (skippable, 0x24, {"version": 0, "separators": Counted(words("unknown_1 unknown_2"))}),
    (skippable, 0x25, {"version": 0, "duration": 0}),
    (skippable, 0x25, {"version": 0, "duration": word} | NEW_RUN),
    (skippable, 0x25, {"version": 1, "duration": 0} | NEW_RUN),
    (skippable, 0x26, {"uid_bytes": raw(16)}),
    *[(skippable, 0x27, pixel_arrays(version)) for version in range(5)],
    (skippable, 0x28, {}),
    (skippable, 0x28, TITLE),
    (skippable, 0x29, {"version": 1, "unknown_1": word, "unknown_2": (string,) * 3}),
    (skippable, 0x2A, words("unknown_1 unknown_2")),
    (skippable, 0x2C, {"version": 1} | words("started_at ended_at")),
    (skippable, 0x2D, {"has_inputs": 0} | CONTEXT),
    (skippable, 0x2D, {"has_inputs": 1, "inputs": INPUTS} | CONTEXT),
    (skippable, 0x2E, {"unknown": string}),
    *[(skippable, number, raw(10)) for number in (0x1B, 0x1F, 0x21, 0x2B, 0xFF)],
]


@pytest.mark.parametrize("class_id", [0x03092000, 0x2401B000], ids=hex)
@pytest.mark.parametrize(("form", "number", "layout"), CHUNKS, ids=[f"{row[1]:03x}" for row in CHUNKS])
def test_ghost_chunk(class_id, form, number, layout):
    check(GbxGhost.Ref, ref(class_id, form(class_id + number, layout)), True)


@pytest.mark.parametrize("layout", BASE_CHUNKS, ids=lambda layout: hex(layout["chunk_id"]))
def test_chunk_of_another_class(layout):
    check(GbxGhost, node(0x03092000, layout), True)


@pytest.mark.parametrize("record", [{"node": RECORD}, NO_NODE], ids=["recording", "none"])
def test_wrapped_ghost_has_no_indices_and_opens_a_string_table(record):
    model = IDENT | {"name": {"version": 3} | ID}
    ghost = node(0x03092000, skippable(0x03092000, appearance(9, record=record, model=model)))
    check(GbxGhost.Ref, {"node": ghost}, False)


@pytest.mark.parametrize(("index", "has_index"), [(-1, False), (-1, True), (5, True)])
def test_reference_without_a_ghost(index, has_index):
    check(GbxGhost.Ref, {"index": index}, has_index)


def until_zero(element):
    return ({"is_present": byte(1)} | element,) * 2 + ({"is_present": byte(0)},)


def timeline(version, has_entities):
    def entity(has_next):
        return {
            "type_index": word,
            "unknown": (word,) * 3,
            "samples": until_zero({"time": word, "state": BLOB}),
            "has_next": byte(has_next),
            **when(version >= 2, events=until_zero({"type_index": word, "time": word, "state": BLOB})),
        }

    entity_type = {"state_class_id": word, "unknown_1": (word,) * 3, "unknown_2": BLOB, "unknown_3": word}
    notice_type = {"unknown": (word, word), **when(version == 4, state_class_id=word)}
    return {
        **when(version >= 1, start_time=word, end_time=word),
        "entity_types": Counted(entity_type),
        **when(version >= 2, notice_types=Counted(notice_type)),
        "has_entities": byte(has_entities),
        **when(has_entities, entities=(entity(1), entity(0))),
        **when(version >= 3, notices=until_zero({"unknown": (word, word), "state": BLOB})),
    }


@pytest.mark.parametrize("has_entities", [0, 1])
@pytest.mark.parametrize("version", range(5))
def test_plain_recording(version, has_entities):
    content = {"version": version, "plain": timeline(version, has_entities)}
    check(GbxEntityRecord, node(0x0911F000, chunk(0x0911F000, content)))


@pytest.mark.parametrize("version", range(5, 12))
def test_compressed_recording(version):
    check(GbxEntityRecord, node(0x0911F000, chunk(0x0911F000, {"version": version, "compressed": ZLIB})))
