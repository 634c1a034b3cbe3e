"""Waypoints and world positions, checked against a second fact in the same file: the header, or a run on the map."""

import math
from collections import Counter

import pytest

import mapksy
from mapksy import gbx
from tests.gbx.maps import MAP, forever, modern
from tests.gbx.wire import new_id, skippable, u32
from tests.support import corpus_path, expected

FILES = [
    *(("gbx", name) for name in expected("gbx")),
    *(("gbx-other", name) for name in expected("gbx-other") if ".Replay." in name),
    ("gbx-odd", "green-coast.Map.Gbx"),
    ("gbx-odd", "shootmania.Replay.Gbx"),
]
STALE_HEADERS = {"mp4-b01.Map.Gbx"}
"""Its header counts 1 for a track with 6 checkpoints, and its XML names no build of the game."""
DAMAGED_RUNS = {"unknown-548753.Replay.Gbx"}
"""The list of its checkpoint times cannot be read."""


def distinct_checkpoints(m):
    """Linked checkpoints of one order count once."""
    points = [one.waypoint for one in m.waypoints("checkpoint")]
    linked = [point.order for point in points if point and point.tag == "LinkedCheckpoint"]
    return len(points) - len(linked) + len(set(linked))


def holds(m, start, point):
    """Whether a point is in the start's cell. A free block can be turned any way about its corner."""
    if isinstance(start, gbx.Item) or start.is_free:
        return math.dist(point, start.position) < math.hypot(*m.cell_size)
    offsets = point - start.world_position
    return all(0 <= offset <= size + 0.1 for offset, size in zip(offsets, m.cell_size, strict=True))


@pytest.mark.slow
@pytest.mark.parametrize(("folder", "name"), FILES)
def test_waypoints_agree_with_the_header_and_the_run(folder, name):
    loaded = mapksy.load(corpus_path(folder, name))
    m, run = (loaded.map, loaded.ghost) if ".Replay." in name else (loaded, loaded.validation_ghost)
    if m is None:
        pytest.skip("the replay holds no map")
    if m.environment == "Storm":
        assert m.waypoints("start") and m.waypoints("finish")
        return
    count = distinct_checkpoints(m)
    if m.checkpoint_count is not None and name not in STALE_HEADERS:
        assert count + m._node.is_maniaplanet == m.checkpoint_count  # ManiaPlanet counts the finish too.
    if run and name not in DAMAGED_RUNS and run.checkpoints:
        assert len(run.checkpoints) % (count + 1) == 0 and (m.laps or len(run.checkpoints) == count + 1)
    if run and len(run.samples):
        first = mapksy.Vec3(*(float(run.samples[axis][0]) for axis in "xyz"))
        assert any(holds(m, start, first) for start in m.waypoints("start"))


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("mp3-tb.Map.Gbx", (1, 8, 1)),
        ("tmu-rallyb5.Challenge.Gbx", (1, 3, 1)),
        ("mp4-b01.Map.Gbx", (1, 6, 1)),
        ("mp4-canyon-mp4-1.Map.Gbx", (1, 0, 1)),
    ],
)
def test_wrong_tags_pillars_and_podiums_do_not_count(name, counts):
    kinds = Counter(one.waypoint_kind for one in gbx.load(corpus_path("gbx", name)).waypoints())
    assert (kinds["start"], kinds["checkpoint"], kinds["finish"]) == counts


def test_the_model_outranks_the_tag():
    m = gbx.Map(game="mp4")
    m.blocks = [gbx.Block(name, waypoint="Goal") for name in ("RoadCheckpoint", "Unheard", "PodiumResort")]
    assert [one.waypoint_kind for one in m.blocks] == ["checkpoint", "finish", None]
    assert list(m.blocks.columns()["waypoint_kind"]) == ["checkpoint", "finish", ""]


def test_a_pillar_is_no_waypoint():
    m = gbx.load(forever())
    m.blocks = [gbx.Block(f"RallyCastle{part}") for part in ("CheckpointPillar", "StartPillar", "Checkpoint")]
    assert [one.name for one in m.waypoints()] == ["RallyCastleCheckpoint"]


def without_items(collection):
    """A map of this environment, which stores a base height of 0 as all but Stadium do."""
    data = modern(dict.fromkeys((0x40, 0x62, 0x68, 0x69)) | {0x52: skippable(MAP + 0x52, u32(0, 0))})
    return gbx.load(data.replace(u32(26) + new_id("me"), u32(collection) + new_id("me")))


@pytest.mark.parametrize(("collection", "height"), [(12, -6 * 16), (29, -6 * 8), (15, 4 * 8)])
def test_the_ground_layer_of_canyon_white_shore_and_green_coast(collection, height):
    m = without_items(collection)
    assert m.blocks.columns()["world_y"][0] == m.blocks[0].world_position.y == height


def test_an_unknown_ground_layer_gives_no_world_position():
    m = without_items(13)
    assert math.isnan(m.blocks.columns()["world_y"][0])
    assert (m.environment, m.blocks[0].world_position, m.blocks[3].world_position) == (
        "Lagoon",
        None,
        (100, 20, 300),
    )
    with pytest.raises(mapksy.WriteError, match=r"position: .*set `grid_coord` first"):
        m.blocks[3].position = None


def test_the_lake_of_a_real_green_coast_map_is_below_the_ground():
    m = gbx.load(corpus_path("gbx-odd", "green-coast.Map.Gbx"))
    assert {one.world_position.y for one in (*m.blocks, *m.baked_blocks) if one.name == "Lake"} == {-8}
