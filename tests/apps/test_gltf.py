"""Celaria maps and text levels as glTF scenes."""

import io
import json
import math
import struct
import subprocess

import numpy as np
import pytest

import mapksy
from mapksy import celaria, oglr
from tests.apps.helpers import ROOM, TOWER, cli
from tests.support import CORPUS, ROOT, expected, missing, require_node


def celaria_map(*entities):
    m = celaria.Map("Test")
    m.entities = entities
    return m


EVERY_KIND = celaria_map(
    celaria.Block((10, 20, 30), (8, 2, 4), 30, "checkpoint", 5),
    celaria.PlayerStart((1, 2, 3), 90),
    celaria.Sphere((4, 5, 6)),
    celaria.BarrierWall((0, 0, 0), (6, 2)),
    celaria.BarrierFloor((0, 0, 0), (6, 2)),
    celaria.Empty((0, 0, 0), (1, 2, 3), empty_id=7),
    celaria.Block((0, 0, 0), (0, 0, 0)),
    celaria.Block((0, 0, 0), (-1, 1e-9, 1e9), 1e9, 77),
)
LEVEL = oglr.Level(
    [
        oglr.Box(1, 2, 3, 4, 5, 6, "#808000", 0.25),
        oglr.Sphere(0, 0, 0, 2, "Light Blue", -3),
        oglr.Box(0, 0, 0, 0, 1, 1, "light blue", 0),
        oglr.Light(0, 9, 0, "mauvish", 2),
    ]
)


def exported(document, folder, **options):
    data = mapksy.convert(document, folder / "out.glb", force=True, **options).path.read_bytes()
    (length,) = struct.unpack_from("<I", data, 12)
    return json.loads(data[20 : 20 + length]), data


def corners(data, name):
    """The vertices of a node in the world."""
    import trimesh

    scene = trimesh.load(io.BytesIO(data), "glb")
    matrix, geometry = scene.graph[name]
    return trimesh.transform_points(scene.geometry[geometry].vertices, matrix)


def bounds(data, name):
    points = corners(data, name)
    return [*points.min(axis=0), *points.max(axis=0)]


def material_of(tree, node):
    return tree["materials"][tree["meshes"][node["mesh"]]["primitives"][0]["material"]]


def test_each_entity_is_a_named_node_with_its_own_transform(tmp_path):
    tree, data = exported(EVERY_KIND, tmp_path)
    block, start = tree["nodes"][:2]
    assert [node["name"] for node in tree["nodes"][:3]] == [
        "checkpoint block 0",
        "player_start 1",
        "sphere 2",
    ]
    assert tree["scenes"] == [{"name": "Test", "nodes": list(range(8))}]
    assert (block["translation"], block["scale"], block["extras"]) == (
        [10, 30, 20],
        [8, 4, 2],
        {"checkpoint_id": 5},
    )
    assert (start["translation"], material_of(tree, block)["name"]) == ([1, 3, 2], "checkpoint")
    assert bounds(data, "sphere 2") == pytest.approx([3, 6, 4, 5, 8, 6])
    assert bounds(data, "barrier_wall 3") == [-3, -1, 0, 3, 1, 0]
    assert bounds(data, "barrier_floor 4") == [-3, 0, -1, 3, 0, 1]
    assert bounds(data, "player_start 1")[1] == pytest.approx(3)


def test_a_block_is_turned_as_in_the_plan(tmp_path):
    m = celaria_map(celaria.Block((0, 0, 0), (40, 2, 2), 30, "speed"))
    x, _, y = max(corners(exported(m, tmp_path)[1], "speed block 0").tolist()) * np.array([0.9, 1, 0.9])
    assert math.degrees(math.atan2(y, x)) == pytest.approx(-30, abs=3)
    picture = mapksy.render(m, region=(x - 4, y - 4, x + 2, y + 2), size=300)
    assert (245, 205, 60) in {color for _, color in picture.crop(picture.info["area"]).getcolors(1 << 16)}


def test_a_level_has_a_linear_material_for_each_color(tmp_path):
    tree, data = exported(LEVEL, tmp_path)
    box, ball, flat, light = (material_of(tree, node) for node in tree["nodes"])
    assert box["pbrMetallicRoughness"]["baseColorFactor"] == pytest.approx(
        [0.21586, 0.21586, 0, 0.75], abs=1e-5
    )
    assert (box["alphaMode"], ball["alphaMode"], ball is flat, light["name"]) == (
        "BLEND",
        "OPAQUE",
        True,
        "mauvish light",
    )
    assert bounds(data, "box 0") == [-1, -0.5, 0, 3, 4.5, 6]
    assert bounds(data, "sphere 1") == pytest.approx([-2, -2, -2, 2, 2, 2])


def test_an_entity_without_a_place_is_a_loss(tmp_path):
    m = celaria_map(celaria.Sphere((math.nan, 0, 0)), celaria.Block(scale=(1e300, 1, 1)), celaria.Sphere())
    with pytest.raises(mapksy.LossError, match="2 nodes"):
        exported(m, tmp_path)
    assert [node["name"] for node in exported(m, tmp_path, lossy=True)[0]["nodes"]] == ["sphere 2"]


def test_the_command(tmp_path):
    assert cli("convert", TOWER, tmp_path / "a.glb").exit_code == 0
    assert cli("convert", TOWER, tmp_path / "b.glb", "--version", 2).exit_code == 2
    with pytest.raises(mapksy.WriteError, match="convert"):
        mapksy.load(ROOM).save(tmp_path / "c.glb")


@pytest.mark.slow
def test_the_khronos_validator_finds_nothing(tmp_path):
    require_node()
    if not (ROOT / "codegen" / "node_modules" / "gltf-validator").is_dir():
        missing("needs the glTF validator, which `make generate` installs")
    real = [CORPUS / "celaria" / name for name in expected("celaria")]
    sources = [EVERY_KIND, LEVEL, celaria_map(), oglr.Level(), TOWER, ROOM, *real]
    paths = [mapksy.convert(source, tmp_path / f"{at}.glb").path for at, source in enumerate(sources)]
    (tmp_path / "bad.glb").write_bytes(paths[0].read_bytes().replace(b'"mesh":0', b'"mesh":9'))
    command = ["node", ROOT / "tests" / "apps" / "validate_gltf.js", *paths, tmp_path / "bad.glb"]
    *reports, damaged = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (reports, len(damaged)) == ([[]] * len(sources), 1)
