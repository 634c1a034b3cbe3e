"""The roots of the bundles give ghosts, records, cells and group names, and they agree with mapksy's models."""

import re

import pytest

import mapksy
from mapksy import gbx
from mapksy._apps.inspect.unpack import unpack
from tests.bundles.test_names import block, layout, map_file
from tests.gbx.wire import END, NULL, chunk, f32, skippable, text, u16, u32
from tests.support import CORPUS, SAMPLES, corpus_path, each_corpus_file, expected

pytestmark = pytest.mark.slow
RUNS = [name for name in expected("gbx-other") if name.endswith((".Replay.Gbx", ".Ghost.Gbx"))]
SMALL_MAPS = [name for name in expected("gbx") if (CORPUS / "gbx" / name).stat().st_size < 400_000]
GHOST, REPLAY = 0x03092000, 0x03093000


def without_bom(value):
    return value and value.removeprefix("\ufeff")


def facts(ghost):
    try:
        checkpoints = ghost.checkpoints if ghost.checkpoints is None else list(ghost.checkpoints)
    except mapksy.ParseError:  # Where mapksy reports a damaged list, the bundle must have none.
        checkpoints = None
    return ghost.time, checkpoints, without_bom(ghost.login), without_bom(ghost.nickname)


def letters(name):
    return re.sub("[^a-z]", "", name.lower())


def check_inputs(rows, inputs):
    """Older games have a row for each of mapksy's inputs. Trackmania 2020 shows each in its tick's row."""
    if rows and not rows[0].control:
        by_time = {row.time: row for row in rows}
        shown = [one for one in inputs if one.name in ("steer", "accelerate", "brake")]
        scales = {"steer": 127}
        assert [round(getattr(by_time[one.time], one.name) * scales.get(one.name, 1)) for one in shown] == [
            one.value for one in shown
        ]
        states = [(row.steer, row.accelerate, row.brake) for row in rows]
        changes = {
            row.time for row, old, new in zip(rows, [(0, 0, 0), *states], states, strict=False) if old != new
        }
        assert changes == {one.time for one in shown}
        return
    assert [(row.time, letters(row.control), row.value) for row in rows] == [
        (one.time, letters(one.name), one.value) for one in inputs
    ]


def check_run(file, document):
    is_replay = document.format == "gbx-replay"
    ghosts = list(document.ghosts) if is_replay else [document]
    assert list(map(facts, file.ghosts)) == list(map(facts, ghosts))
    for ours, theirs in zip(file.ghosts, ghosts, strict=True):
        check_inputs(ours.inputs, theirs.inputs)
    if is_replay:
        own = [index for index, ghost in enumerate(ghosts) if ghost is document.ghost]
        assert [file.own_ghost.index] == own if own else file.own_ghost is None
        assert [one.name for one in file.map.blocks] == [one.name for one in document.map.blocks]
        assert [one.name for one in file.map.items] == [one.model for one in document.map.items]
        assert gbx.load(file.map_file).uid == document.map.uid


@pytest.mark.parametrize("name", RUNS or ["no-corpus"])
def test_real_runs(name, read):
    data = corpus_path("gbx-other", name).read_bytes()
    check_run(read("gbx_lzo", data), mapksy.load(data))


def test_the_sample_replay(read):
    data = (SAMPLES / "lap.Replay.Gbx").read_bytes()
    check_run(read("gbx_lzo", data), mapksy.load(data))


def file_of(class_id, *chunks):
    return b"GBX" + u16(6) + b"BUUR" + u32(class_id, 0, 9, 0) + b"".join(chunks) + END


def test_checkpoints_that_were_not_passed_are_left_out(read):
    times = skippable(GHOST + 0xB, u32(5), NULL, u32(7, 100, 8), NULL, u32(0, 200, 9), NULL, u32(0))
    (ghost,) = read("gbx", file_of(GHOST, skippable(GHOST + 5, NULL), times)).ghosts
    assert facts(ghost) == (None, [100, 200], None, None)
    assert ghost.inputs == []


def test_power_up_gets_its_finish(read):
    times = skippable(GHOST + 4, u32(1, 100), f32(55))
    (ghost,) = read("gbx", file_of(GHOST, times, skippable(GHOST + 5, u32(250)))).ghosts
    assert ghost.checkpoints == [100, 250]


def test_a_repeated_reference_gives_the_same_ghost(read):
    def ghost(index, login):
        return u32(index, GHOST) + chunk(GHOST + 0xF, text(login)) + END

    refs = ghost(1, "ann") + NULL + ghost(2, "bob") + u32(1)
    file = read("gbx", file_of(REPLAY, chunk(REPLAY + 0x14, u32(10, 4), refs, u32(0, 0))))
    assert [one.login for one in file.ghosts] == ["ann", "bob", "ann"]
    assert (file.map, file.blocks) == (None, [])


def test_keys_and_axes_become_steering_and_pedals(read):
    names = ["SteerLeft", "SteerRight", "Steer", "Accelerate", "BrakeReal"]
    controls = u32(3) + b"".join(u32(0x40000000) + text(name) for name in names)
    events = [(1, 128), (3, 1), (0, 1), (0, 0), (1, 0), (2, 16384), (4, 32768), (3, 0)]
    rows = b"".join(
        u32(100000 + 10 * at) + bytes([one]) + u32(value) for at, (one, value) in enumerate(events)
    )
    log = u32(0, len(names)) + controls + u32(len(events), 0) + rows
    (ghost,) = read("gbx", file_of(GHOST, chunk(GHOST + 0x11, u32(90), log, u32(0, 0, 0, 0, 0)))).ghosts
    assert [(row.time, row.steer, row.accelerate, row.brake) for row in ghost.inputs] == [
        (0, 1, 0, 0),
        (10, 1, 1, 0),
        (20, -1, 1, 0),
        (30, 1, 1, 0),
        (40, 0, 1, 0),
        (50, -0.25, 1, 0),
        (60, -0.25, 1, 0.5),
        (70, -0.25, 0, 0.5),
    ]


@pytest.mark.parametrize("name", SMALL_MAPS or ["no-corpus"])
def test_cells_and_records(name, read):
    path = corpus_path("gbx", name)
    map_ = gbx.load(path)
    file = read("gbx_lzo", path.read_bytes())
    for ours, theirs in zip(file.blocks + file.baked_blocks, [*map_.blocks, *map_.baked_blocks], strict=True):
        cell = (None, None, None) if theirs.is_free else theirs.grid_coord
        assert (ours.cell_x, ours.cell_y, ours.cell_z) == cell
        assert ours.cell_text == ("free" if theirs.is_free else str(tuple(cell)))
        assert ours.record.flags == theirs.flags
    for ours, theirs in zip(file.items, map_.items, strict=True):
        assert (ours.record.x, hasattr(ours.record.waypoint, "node")) == (ours.x, bool(theirs.waypoint))


def test_a_record_has_the_skin(read):
    data = map_file(layout(block(NULL, 5), block(NULL, 6, 0x8000, NULL, NULL)))
    first, second = read("gbx", data).blocks
    assert (first.cell_x, first.cell_y, first.cell_z, first.record.flags) == (4, 2, 2, 0)
    assert (second.record.flags, second.record.skin.index) == (0x8000, -1)


def test_a_compressed_file_says_that_it_needs_unpacking(read, tmp_path):
    path = SAMPLES / "oval.Map.Gbx"
    part, *_ = unpack(path, tmp_path).parts.values()
    assert "mapksy unpack" in read("gbx", path.read_bytes()).needs_unpacking
    assert read("gbx", part.data).needs_unpacking is None


def test_a_plain_map_does_not_mention_unlimiter(read):
    (marker, _) = read("gbx", map_file(skippable(0x03043055))).body.chunks
    assert marker.chunk_name == "UNKNOWN_055"


@each_corpus_file("teeworlds")
def test_a_layer_has_the_name_of_its_group(name, read):
    data = corpus_path("teeworlds", name).read_bytes()
    file = read("teeworlds", data)
    stored = [item.body for item in file.group_items or ()]
    for group, model in zip(stored, mapksy.load(data).groups, strict=True):
        if model.name.isascii():
            assert {one.group_name for one in file.layers[group.first : group.first + group.count]} <= {
                model.name
            }
