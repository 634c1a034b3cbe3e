"""Genealogies, lightmaps, embedded objects and car marks, on bytes written out by hand."""

import zlib

import pytest
from kaitaistruct import ValidationFailedError

from mapksy._kaitai.tree import parse, serialize
from mapksy._limits import DEFAULT_LIMITS
from mapksy.generated.gbx.gbx_car_marks import GbxCarMarks
from mapksy.generated.gbx.gbx_embedded import GbxEmbedded
from mapksy.generated.gbx.gbx_genealogy import GbxGenealogy
from mapksy.generated.gbx.gbx_lightmap import GbxLightmap

from .wire import ID_VERSION, NULL, chunk, f32, new_id, node, old_id, skippable, text, u32, wrapped


def read(spec, data, *params):
    tree = parse(spec, data, DEFAULT_LIMITS, *params)
    assert serialize(tree) == data
    return tree


def read_lazy(spec, data, *params):
    tree = read(spec, data, *params)
    assert tree.data == data
    assert serialize(tree.content) == data
    return tree.content


def test_genealogies():
    zones = u32(2) + ID_VERSION + new_id("VoidToGrass") + new_id("Cliff")
    data = wrapped(
        u32(3),
        node(0x0311D000, chunk(0x0311D002, zones, u32(9, 3), old_id(2))),
        NULL,
        node(0x0311D000, chunk(0x0311D001, u32(4, 1)), skippable(0x0311D003, b"new")),
    )
    first, empty, old = read_lazy(GbxGenealogy, data).terrain.columns
    body = first.node.chunks[0].body
    assert [zone.text.value for zone in body.zones] == ["VoidToGrass", "Cliff"]
    assert (body.current_index, body.direction, body.current_zone.number) == (9, 3, 2)
    assert empty.index == -1
    selection, unknown, _ = old.node.chunks
    assert (selection.body.current_index, selection.body.direction) == (4, 1)
    assert unknown.body.body == b"new"


def test_current_zone_can_open_the_string_table():
    data = wrapped(u32(1), node(0x0311D000, chunk(0x0311D002, u32(0, 0, 0), ID_VERSION, new_id("Dirt"))))
    (column,) = read_lazy(GbxGenealogy, data).terrain.columns
    assert column.node.chunks[0].body.current_zone.text.value == "Dirt"


def test_bad_genealogy_fails_only_when_used():
    tree = read(GbxGenealogy, wrapped(u32(1), node(0x03059000)))
    with pytest.raises(ValidationFailedError):
        _ = tree.content


@pytest.mark.parametrize("has_version", [False, True])
@pytest.mark.parametrize(
    ("version", "num_frames", "num_images"),
    [(2, 1, 1), (3, 1, 2), (4, 1, 2), (5, 2, 2), (6, 2, 3), (7, 1, 3), (8, 3, 3), (9, 3, 3), (10, 3, 3)],
)
def test_lightmap(has_version, version, num_frames, num_images):
    frames = [[b"image %d.%d" % (f, i) for i in range(num_images)] for f in range(num_frames)]
    data = (
        (u32(0, 1, 0, 1) if has_version else u32(1))
        + (u32(version, num_frames) if version >= 5 else u32(version))
        + b"".join(text(image) for frame in frames for image in frame)
        + u32(5)
        + text(zlib.compress(b"cache"))
    )
    lightmap = read_lazy(GbxLightmap, data, has_version).lightmap
    assert lightmap.version == version
    assert [[image.data for image in frame.images] for frame in lightmap.frames] == frames
    assert (lightmap.cache.uncompressed_size, zlib.decompress(lightmap.cache.data)) == (5, b"cache")


@pytest.mark.parametrize(("has_version", "data"), [(False, u32(0)), (True, u32(0, 0, 0, 0))])
def test_no_lightmap(has_version, data):
    assert read_lazy(GbxLightmap, data, has_version).has_lightmap == 0


@pytest.mark.parametrize(("stored", "images"), [(u32(8, 0), []), (u32(4, 0, 0), [[b"", b""]])])
def test_lightmap_without_images_has_no_cache(stored, images):
    lightmap = read_lazy(GbxLightmap, u32(1) + stored, False).lightmap
    assert [[image.data for image in frame.images] for frame in lightmap.frames] == images
    assert getattr(lightmap, "cache", None) is None


def test_oldest_lightmap_stays_as_bytes():
    lightmap = read_lazy(GbxLightmap, u32(1, 1) + b"a node", False).lightmap
    assert (lightmap.cache_node, lightmap.frames) == (b"a node", [])


@pytest.mark.parametrize("version", [0, 1])
def test_embedded_objects(version):
    models = ID_VERSION + new_id("Tree.Item.Gbx") + u32(26) + new_id("ann")
    models += new_id("Rock.Item.Gbx") + u32(3) + old_id(2)
    textures = u32(1) + text("Bark.dds") if version else b""
    objects = read(GbxEmbedded, u32(version) + wrapped(u32(2), models, text(b"PK\5\6"), textures)).objects
    assert [(model.name.text.value, model.collection.number) for model in objects.models] == [
        ("Tree.Item.Gbx", 26),
        ("Rock.Item.Gbx", 3),
    ]
    assert objects.zip == b"PK\5\6"
    if version:
        assert [texture.value for texture in objects.textures] == ["Bark.dds"]


def test_nothing_embedded():
    objects = read(GbxEmbedded, u32(1) + wrapped(u32(0, 0, 0))).objects
    assert (objects.models, objects.zip, objects.textures) == ([], b"", [])


def test_car_marks():
    recording = node(
        0x0A083000,
        chunk(0x0A083002, u32(1, 2)),
        chunk(0x0A083003, text("lap")),
        chunk(0x0A083004, u32(1)),
        chunk(0x0A083006, u32(0, 2), f32(1, 2, 3, 0, 1, 0), bytes(16), f32(4, 5, 6, 1, 0, 0), b"x" * 16),
    )
    new, none, again = read(GbxCarMarks, u32(0, 10, 3, 7) + recording + NULL + u32(7)).recordings
    assert (new.index, none.index, again.index) == (7, -1, 7)
    assert getattr(again, "node", None) is None
    stops, label, state, path = (part.body for part in new.node.chunks[:-1])
    assert (stops.stops, label.name.value, state.is_disabled) == ([2], "lap", 1)
    assert [(s.x, s.y, s.z, s.up_x, s.up_y, s.up_z, s.unknown) for s in path.samples] == [
        (1, 2, 3, 0, 1, 0, bytes(16)),
        (4, 5, 6, 1, 0, 0, b"x" * 16),
    ]


def test_no_car_marks():
    assert read(GbxCarMarks, u32(0, 10, 0)).recordings == []
