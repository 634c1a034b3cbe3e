"""Every item in every version and length, on bytes written out by hand."""

import struct
import subprocess
import sys
from hashlib import sha256
from io import BytesIO

import numpy as np
import PIL.Image
import pytest

import mapksy
from mapksy import teeworlds
from mapksy._apps.extract import assets_of
from mapksy._apps.render import plan_of
from samples import make_teeworlds
from tests.apps.pictures import legend
from tests.support import SAMPLES, run_cli, strict_json
from tests.teeworlds import wire
from tests.teeworlds.wire import Builder, box, ints, name, quad, tiles


def everything():
    """A DDNet map with one of each thing."""
    b = Builder()
    texts = [b.block(text) for text in (b"Ann\0", b"v2\0", "Zoë\0".encode(), b"CC0\0", b"sv_a 1\0tune b\0")]
    b.item(wire.INFO, 1, *texts)
    b.image("grass_main", 1024, 1024)
    b.image("dots", 2, 1, bytes(range(8)))
    b.envelopes([(0, 5, 1, 2, 3), (1000, 1, 4, 5, 6)], [(0, 0, 7, 8, 9)])
    b.item(0xFFFC, *range(48))
    b.item(wire.SOUND, 1, 0, b.block(b"wind\0"), b.block(b"OggS..."), 7)
    b.group("Scenery", clipping=0)
    b.quad_layer(
        "Quads", quad(box(1, 2, 3, 4), 9, envelope=1, offset=5, pivot=(6, 7), color_envelope=0), image=1
    )
    b.tile_layer("Runs", 3, 1, bytes([5, 8, 1, 0, 6, 0, 0, 0]), version=4, image=0, envelope=1)
    b.layer(0, 10, 1, 2, 1, b.block(ints(*range(1, 7), 1, 8, 0, 10, 1, 12, 13)), 0, *name("Wind"))
    b.layer(0, 9, 0, 1, 1, b.block(ints(1, 2, 3, 4, 5, 1, 7, -1, 9)), 0, *name("Old"))
    b.game(2, 1, (1, 192))
    physics = [b"\1\2\3\4", struct.pack("<4Bh4Bh", 1, 2, 3, 0, -90, 5, 6, 7, 0, 300), tiles(9, 11)]
    physics += [bytes(range(1, 9)), b"\5\6\7\x08"]
    for slot, data in enumerate(physics):
        slots = [b.block(data) if at == slot else 12345 for at in range(5)]
        b.tile_layer("", 2, 1, bytes(8), flags=2 << slot, slots=slots)
    b.item(0xFFFD, 77, 0, 1, 2, 99, 1)
    b.item(0xFFFE, 1, 30)
    b.item(0xFFFE, 1, 100)
    for type_, words in enumerate((wire.HANDLES_UUID, wire.AUTOMAPPER_UUID, wire.EXTENSION_UUID), 0xFFFC):
        b.uuid(type_, words)
    return b


def read(builder, **options):
    """Loads a map, reads all of it, and makes sure that it saves as it came."""
    data = builder.build(**options)
    m = teeworlds.load(data)
    m.check()
    assert m.to_bytes() == data
    return m


def codes(m):
    """These maps are as small as can be, which is smaller than DDNet allows."""
    return [finding.code for finding in m.check() if finding.code != "small-layer"]


@pytest.mark.parametrize("options", [{}, {"version": 3}, {"magic": b"ATAD"}, {"level": 0}])
def test_one_of_each(options):
    m = read(everything(), **options)
    assert codes(m) == ["runs"]
    assert m.info.to_dict() == {
        "author": "Ann",
        "version": "v2",
        "credits": "Zoë",
        "license": "CC0",
        "settings": ["sv_a 1", "tune b"],
    }
    assert [(one.name, one.is_external, one.width) for one in m.images] == [
        ("grass_main", True, 1024),
        ("dots", False, 2),
    ]
    assert m.images[0].pixels is None
    assert m.images[1].pixels.tolist() == [[[0, 1, 2, 3], [4, 5, 6, 7]]]
    assert (m.sounds[0].name, m.sounds[0].data) == ("wind", b"OggS...")
    quads, runs, sounds, old = m.groups[0].layers
    (one,) = quads.quads
    assert one["corners"].tolist() == [(1024, 2048), (3072, 2048), (1024, 4096), (3072, 4096)]
    assert (one["pivot"].tolist(), one.tolist()[-4:], quads.image) == ((6144, 7168), (1, 5, 0, 9), 1)
    assert runs.tiles.tolist() == [[(5, 8, 0, 0), (5, 8, 0, 0), (6, 0, 0, 0)]]
    assert (runs.color, runs.image, runs.color_envelope) == ((255, 254, 253, 252), 0, 1)
    assert (sounds.kind, sounds.is_detail, sounds.sound, old.kind) == ("sounds", True, 0, "sounds")
    assert sounds.sources[["falloff", "shape", "width"]].tolist() == [(6, 1, 12)]
    assert old.sources[["delay", "radius", "sound_offset"]].tolist() == [(4, 5, 9)]
    assert [(layer.kind, layer.indices.tolist()) for layer in m.groups[1].layers] == [
        ("game", [[1, 192]]),
        ("tele", [[2, 4]]),
        ("speedup", [[3, 7]]),
        ("front", [[9, 11]]),
        ("switch", [[2, 6]]),
        ("tune", [[6, 8]]),
    ]
    assert m.groups[1].layers[2].tiles["angle"].tolist() == [[-90, 300]]
    assert m.envelopes[0].points["values"].tolist() == [[1024, 2048, 3072, 0], [4096, 5120, 6144, 0]]
    assert m.envelopes[1].points["handles"]["out_time"].tolist() == [[40, 41, 42, 43]]


def test_the_raw_tree_reaches_tiles_from_their_layer_and_inflates_nothing_before():
    raw = teeworlds.load(everything().build()).raw
    sections = {section.kind.name: [entry.body for entry in section.entries] for section in raw.sections}
    assert [layer.body.name.text for layer in sections["layer"][:2]] == ["Quads", "Runs"]
    assert (sections["automapper"][0].seed, sections["group_extension"][0].parallax_zoom) == (99, 30)
    assert sections["handles"][0].handles[1].in_time == [16, 17, 18, 19]
    assert sections["points"][0].points[2].values[:3] == [7168, 8192, 9216]
    assert not any(hasattr(block, "_m_inflated") for block in raw.datafile.blocks)
    assert [tile.index for tile in sections["layer"][4].body.tiles] == [1, 192]
    assert sum(hasattr(block, "_m_inflated") for block in raw.datafile.blocks) == 1
    assert sections["layer"][0].body.quads[0].color_offset == 9
    assert sections["layer"][6].body.speedup_tiles[0].angle == -90
    assert sections["info"][0].credits.content == "Zoë\0"


@pytest.mark.parametrize(
    ("values", "clipping", "title"),
    [
        ([1], False, ""),
        ([2, 1, 2, 3, 4, 5], True, ""),
        ([3, 1, 2, 3, 4, 5], True, ""),
        ([2, 1, 2, 3, 4, 5, *name("junk")], True, ""),
        ([3, 1, 2, 3, 4, 5, *name("Eleven_long")], True, "Eleven_long"),
        ([9, 1, 2, 3, 4, 5, *name("Later"), 6, 7], True, "Later"),
    ],
)
def test_groups_go_by_version_and_length(values, clipping, title):
    b = Builder()
    b.item(wire.GROUP, values[0], 10, -20, 30, 40, 0, 0, *values[1:])
    (group,) = read(b).groups
    assert (group.offset, group.parallax, group.clipping, group.name) == (
        (10, -20),
        (30, 40),
        clipping,
        title,
    )
    assert group.clip == ((2, 3, 4, 5) if clipping else (0, 0, 0, 0))


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("num_slots", range(6))
def test_a_physics_flag_counts_only_with_its_slot(version, num_slots):
    b = Builder().game(1, 1, [0])
    b.tile_layer(
        "x", 1, 1, tiles(3), flags=8, version=version, slots=[-1, -1, b.block(tiles(9)), -1, -1][:num_slots]
    )
    m = read(b)
    layer = m.layers[1]
    assert (layer.kind, layer.indices[0, 0]) == (("front", 9) if num_slots >= 3 else ("tiles", 3))
    assert layer.name == ("x" if version == 3 else "")
    assert codes(m) == ([] if num_slots >= 3 else ["unknown-tile-flags"])


@pytest.mark.parametrize(
    ("values", "title", "is_synchronized"),
    [([1, -1], "", True), ([1, *name("n" * 31, 8)], "n" * 31, True), ([2, *name("b", 8), 0], "b", False)],
)
def test_envelope_versions(values, title, is_synchronized):
    b = Builder()
    b.item(wire.ENVELOPE, values[0], 4, 0, 0, *values[1:])
    (envelope,) = read(b).envelopes
    assert (envelope.kind, envelope.name, envelope.is_synchronized) == ("color", title, is_synchronized)
    assert len(envelope.points) == 0


def test_wide_points():
    b = Builder()
    b.envelopes([(0, 5, 1, 0, 0, *range(16)), (500, 1, 2, 0, 0, *range(16, 32))], version=3)
    m = read(b)
    assert m.envelopes[0].points["time"].tolist() == [0, 500]
    assert m.envelopes[0].points["handles"]["in_value"].tolist() == [[4, 5, 6, 7], [20, 21, 22, 23]]
    assert m.raw.sections[-1].entries[0].body.wide_points[1].handles.out_value == [28, 29, 30, 31]


@pytest.mark.parametrize(("extra", "found"), [((0,), ["rgb-image"]), ((), ["undeclared-rgb"])])
def test_three_byte_pixels(extra, found):
    b = Builder().game()
    b.image("rgb", 1, 2, bytes(range(6)), extra)
    m = read(b)
    assert (m.images[0].pixels.tolist(), codes(m)) == ([[[0, 1, 2]], [[3, 4, 5]]], found)


def test_names_with_a_stray_last_byte_or_half_a_character():
    b = Builder().game()
    b.group("abcdefghijk")[-1] += 0x80
    b.group("ééééé".encode() + b"\xc3")
    m = read(b)
    assert [group.name for group in m.groups[1:]] == ["abcdefghijk", "ééééé"]
    assert codes(m) == ["broken-name"]


def test_runs_stop_where_the_layer_is_full():
    b = Builder().game()
    b.tile_layer("", 2, 2, bytes([1, 0, 2, 0, 2, 0, 255, 0, 3, 0, 0, 0]), version=4)
    assert read(b).layers[1].indices.tolist() == [[1, 1], [1, 2]]


def test_what_is_unknown_is_kept():
    b = Builder().game()
    b.layer(5, 77, 1, 4, 5)
    b.item(0x1234, 1, 2, 3)
    b.item(0xFFFE, 4)
    b.uuid(0xFFFE, (1, 2, 3, 4))
    b.block(b"nobody's")
    m = read(b)
    assert (m.layers[1].kind, m.layers[1].name, codes(m)) == ("unknown", "", ["unknown-layer"])
    with pytest.raises(mapksy.WriteError, match="unknown type"):
        m.layers[1].name = "x"


def test_a_datafile_without_a_version_item_is_only_a_container():
    data = wire.datafile([(1, 0, [1584, 304]), (4, 0, [1, 2]), (5, 0, [3])], [b"tiles"])
    m = mapksy.load(data)
    assert "holds no modern map" in m.summary()["note"]
    assert [(one.severity, one.code) for one in m.check()] == [("error", "not-a-map")]
    assert (list(m.groups), m.info.author, m.to_bytes()) == ([], "", data)
    m.groups.append(teeworlds.Group())
    with pytest.raises(mapksy.WriteError, match="no modern map"):
        m.to_bytes()


def test_assets():
    (image, png), sound = assets_of(teeworlds.load(everything().build()))
    assert (image, PIL.Image.open(BytesIO(png)).tobytes()) == ("images/dots.png", bytes(range(8)))
    assert sound == ("sounds/wind.opus", b"OggS...")


def test_the_sample_is_what_its_script_builds():
    data = (SAMPLES / "arena.map").read_bytes()
    assert wire.parts(make_teeworlds.build()) == wire.parts(data)
    m = teeworlds.load(data)
    assert m.check() == []
    assert m.zones["icDamage"].index_at(640, 360, np.array([0, 1, 2])).tolist() == [0, 1, 0]


def test_a_summary_needs_neither_numpy_nor_pillow(tmp_path):
    (tmp_path / "all.map").write_bytes(everything().build())
    code = "import sys, mapksy.teeworlds as t\nfor path in sys.argv[1:]: t.load(path).summary()\n"
    code += "print({'numpy', 'PIL'} & set(sys.modules))"
    command = [sys.executable, "-c", code, tmp_path / "all.map", SAMPLES / "arena.map"]
    assert subprocess.check_output(command, text=True) == "set()\n"


def test_info_and_dump(tmp_path):
    path = tmp_path / "all.map"
    path.write_bytes(everything().build())
    assert "Scenery: Quads (quads), Runs (tiles), Wind (sounds), Old (sounds)" in run_cli("info", path).stdout
    model = strict_json(run_cli("dump", path).stdout)
    assert model["groups"][1]["layers"][0]["tiles"] == {
        "shape": [1, 2],
        "sha256": sha256(tiles(1, 192)).hexdigest(),
    }
    assert model["entities"] == [
        {"name": "spawn", "position": [48, 16], "source": "tile", "is_animated": False}
    ]
    done = run_cli("dump", "--raw", "--lazy", path)
    layers = next(one for one in strict_json(done.stdout)["sections"] if one["kind"] == "layer")["entries"]
    assert (done.returncode, layers[4]["body"]["body"]["tiles"][1]["index"]) == (0, 192)


def test_an_embedded_image_without_a_name():
    b = Builder().game()
    b.image("", pixels=b"rgba")[4] = -1
    m = teeworlds.load(b.build())
    assert (m.images[0].name, m.images[0].pixels.tobytes(), m.check()) == ("", b"rgba", [])


@pytest.mark.parametrize(
    ("slot", "stored", "today", "view"),
    [
        (
            1,
            struct.pack("<2Bh2Bh", 0, 0, 0, 5, 0, 305),
            [(0, 0, 0, 0, 0), (5, 0, 28, 0, 305)],
            "old_speedup_tiles",
        ),
        (3, bytes([0, 0, 2, 212]), [(0, 0, 0, 0), (2, 212, 0, 0)], "numbered_switch_tiles"),
        (3, bytes([0, 0, 0, 2, 224, 8]), [(0, 0, 0, 0), (2, 224, 8, 0)], "old_switch_tiles"),
    ],
)
def test_the_tiles_of_2010_read_and_are_saved_as_todays_once_edited(slot, stored, today, view):
    b = Builder().game(2, 1, [0, 0])
    b.tile_layer("", 2, 1, bytes(8), flags=2 << slot, version=2, slots=[-1] * slot + [b.block(stored)])
    m = read(b)
    assert m.layers[1].tiles[0].tolist() == m.layers[1].copy().tiles[0].tolist() == today
    assert len(getattr(m.raw.sections[-1].entries[1].body.body, view)) == 2
    assert mapksy.render(m).size
    m.layers[1].indices[0, 0] = 1
    assert wire.parts(m.to_bytes())[1][1] == m.layers[1].tiles.tobytes()


def test_a_map_that_lacks_only_its_version_item_reads():
    b = everything()
    del b.items[0]
    assert read(b).to_dict() == read(everything()).to_dict()


def test_a_picture_shows_what_can_be_read_and_says_what_it_leaves_out():
    b = Builder().game(20, 2, [0] * 39 + [1])
    for slot, data in (
        (0, b"short"),
        (3, bytes(40) + b"\1\x18\0\0" + bytes(116)),
        (4, bytes(78) + b"\1\x44"),
    ):
        b.tile_layer("", 20, 2, bytes(160), flags=2 << slot, slots=[-1] * slot + [b.block(data)])
    plan = plan_of(read(b), None)
    assert plan.caption == "20 x 2 tiles, cropped to 14 x 2, 1 layer left out as unreadable"
    assert legend(plan) == ["ground", "switch", "tune zone"]
    b = Builder().game(2, 2, [0])
    b.group("#Zones")
    b.tile_layer("z", 2, 2, b"short")
    b.quad_layer("z", quad(box(0, 0, 9, 9), 5))
    b.group("#Entities")
    b.layer(0, 3, 0, 2, 1, 99, -1)
    plan = plan_of(read(b), None)
    assert ("3 layers left out" in plan.caption, legend(plan)) == (True, ["z 5"])
    assert mapksy.render(read(b)).size
