"""Blocks and items: what is checked when it is set, what follows from it, and where a thing belongs."""

import copy
import math
import pickle
import random
from collections import Counter

import pytest

import mapksy
from mapksy import gbx
from mapksy.gbx._file.chunks import content
from mapksy.gbx._map.elements.element_chunks import Placements
from tests.gbx.maps import forever, modern
from tests.gbx.wire import chunk, f32, node, skippable, text, u8, u32
from tests.support import corpus_path, each_corpus_file


def saved(m):
    return gbx.load(m.to_bytes())


def chunks_of(tree):
    return {one.chunk_id & 0xFFF: content(one) for one in tree.body.chunks}


@pytest.mark.parametrize(
    ("data", "members", "name", "value", "shown"),
    [
        (modern, "blocks", "grid_coord", (300, 9, 1), "300"),
        (modern, "blocks", "grid_coord", (1, 2), "3 numbers"),
        (modern, "blocks", "coord", (1, 2, 0.5), "0.5"),
        (modern, "blocks", "direction", -1, "-1"),
        (modern, "blocks", "flags", None, "None"),
        (modern, "blocks", "name", "\ud800", "ud800"),
        (modern, "blocks", "position", (1, 2, "3"), "'3'"),
        (modern, "blocks", "skin", gbx.Skin(gbx.FileRef("a", checksum=b"short")), "32"),
        (modern, "blocks", "waypoint", gbx.Waypoint("Goal", 2**31), "2147483648"),
        (modern, "blocks", "macroblock", "one", "one"),
        (modern, "items", "skin", "a.dds", "a.dds"),
        (modern, "items", "scale", None, "always have one"),
        (modern, "items", "cell", (1, 2, 256), "256"),
        (modern, "items", "animation_offset", 256, "256"),
        (modern, "baked_blocks", "macroblock", 3, "no place"),
        (forever, "blocks", "position", (1, 2, 3), "no place"),
        (forever, "blocks", "lightmap_quality", "high", "no place"),
        (forever, "blocks", "is_ghost", True, "no ghost blocks"),
    ],
)
def test_a_bad_value_is_refused_at_once_and_changes_nothing(data, members, name, value, shown):
    m = gbx.load(data())
    with pytest.raises(mapksy.WriteError, match=f"{name}: .*{shown}"):
        setattr(getattr(m, members)[0], name, value)
    assert m.to_bytes() == data()


def test_a_list_edit_that_fails_changes_nothing():
    m, good = gbx.load(modern()), gbx.Block("Good")
    with pytest.raises(mapksy.WriteError, match=r"grid_coord: \(255, 0, 0\)"):
        m.blocks[:2] = [good, gbx.Block("Far", (255, 0, 0))]
    assert (m.to_bytes(), good in m.blocks) == (modern(), False)


def test_an_object_stays_with_its_block_while_the_list_changes():
    m = gbx.load(modern())
    free, gone = m.blocks[3], m.blocks.pop(0)
    m.blocks.sort(key=lambda one: one.name)
    free.color, gone.name = "white", "Gone"
    assert (m.blocks.index(free), gone in m.blocks, gone.waypoint) == (0, False, None)
    assert [(one.name, one.color) for one in saved(m).blocks] == [
        ("Free", "white"),
        ("Sign", "green"),
        ("Sign", "blue"),
    ]


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))])
def test_a_copy_has_all_and_shares_nothing(clone):
    m = gbx.load(modern())
    for members in (m.blocks, m.items):
        copies = list(map(clone, members))
        assert [one.to_dict() for one in copies] == [one.to_dict() for one in members]
        for one in copies:
            one.position, one.skin, one.waypoint = (1, 2, 3), gbx.Skin("b.dds"), "Goal"
    assert m.to_bytes() == modern()


def test_a_copied_waypoint_is_a_node_of_its_own():
    m = gbx.load(modern())
    m.blocks.append(m.blocks[0])
    blocks = chunks_of(m.raw)[0x1F].block_list.blocks
    assert (
        blocks[0].waypoint.node.chunks[0].body.tag.value == blocks[4].waypoint.node.chunks[0].body.tag.value
    )


def test_a_shuffle_keeps_what_is_snapped():
    m = gbx.load(modern())
    random.Random(3).shuffle(m.blocks)
    m.blocks[0], m.blocks[3] = m.blocks[3], m.blocks[0]
    at, _ = chunks_of(m.raw)[0x40].content.target_blocks
    assert m.blocks[at].coord == (12, 9, 21)


def test_flags_bring_and_drop_their_fields():
    m = gbx.load(modern())
    m.blocks[0].flags, m.blocks[1].flags, m.blocks[3].flags = 0x28000, 5, 0
    first, second = chunks_of(m.raw)[0x1F].block_list.blocks[:2]
    assert (first.decal.text.value, first.decal_intensity, first.decal_variant) == ("Unassigned1", 1, -1)
    assert (first.author.number, hasattr(first, "waypoint"), hasattr(second, "skin")) == (4, False, False)
    assert (saved(m).blocks[2].skin.text, saved(m).blocks[3].is_free) == ("!4", False)


@pytest.mark.parametrize(
    ("name", "tag"),
    [
        ("RoadTechStart", "Spawn"),
        ("RoadBumpCheckpointTiltLeft", "Checkpoint"),
        ("GateFinish", "Goal"),
        ("RoadTechMultilap", "StartFinish"),
        ("PlatformTechLoopStart", None),
        ("Mine\\Start.Block.Gbx_CustomBlock", None),
    ],
)
def test_a_waypoint_follows_the_name(name, tag):
    m = gbx.load(modern())
    m.blocks[0].name = m.blocks[1].name = name
    m.blocks.append(gbx.Block(name))
    m.baked_blocks.append(gbx.Block(name))
    again = saved(m)
    assert [again.blocks[at].waypoint for at in (0, 1, 4)] == [tag and (tag, 0)] * 3
    assert again.baked_blocks[-1].waypoint is None


def test_a_given_waypoint_wins():
    m, linked = gbx.load(modern()), gbx.Waypoint("LinkedCheckpoint", 4)
    m.blocks[:] = [gbx.Block("RoadTechCheckpoint", waypoint=one) for one in (linked, None, "Goal")]
    for block in m.blocks:
        block.name = "RoadDirtCheckpoint"
    assert [one.waypoint for one in saved(m).blocks] == [linked, None, ("Goal", 0)]


def test_waypoints_between_games():
    old, new = gbx.load(forever()), gbx.load(modern())
    new.blocks[:] = old.blocks
    old.blocks[:] = [*new.blocks, gbx.Block("StadiumRoadMainCheckpoint")]
    assert [one.waypoint and one.waypoint.tag for one in saved(new).blocks] == ["Spawn", None, "Goal", None]
    assert [one.waypoint_kind for one in saved(old).waypoints()] == ["start", "finish", "checkpoint"]


def test_a_new_gate_is_written_as_the_game_writes_one():
    m = gbx.load(modern())
    m.items.append(gbx.Item("GateCheckpointLeft16m", (70, 16, 40)))
    point = node(
        0x2E009000, chunk(0x2E009000, u32(2), text("Checkpoint"), u32(0)), skippable(0x2E009001, u32(0, 0))
    )
    rest = f32(0, 0, 0, 1, 0, 0, 0, -1, -1, -1) + skippable(0x03101004, u32(0, -1))
    assert f32(70, 16, 40) + point + u8(0, 0) + rest + skippable(0x03101005, u32(1, 4), u8(0)) in m.to_bytes()


def test_an_items_cell_follows_its_position():
    m = gbx.load(modern())
    m.items[1].cell = (255, 255, 255)
    m.items[0].position = m.items[1].position = (100, -1, 64)
    m.items[2].position = (-5, 8, 20)
    m.items.append(given := gbx.Item("Flag"))
    given.cell = (9, 9, 9)
    assert [one.cell for one in saved(m).items] == [(3, 7, 2), (255,) * 3, (255,) * 3, (9, 9, 9)]


@pytest.mark.parametrize(("direction", "turns"), [(0, 0), (1, -0.5), (2, 1), (3, 0.5)])
def test_a_block_leaves_the_grid_and_comes_back(direction, turns):
    m = gbx.load(modern())
    block = m.blocks[1]
    block.direction, block.is_ghost = direction, True
    assert block.world_position == (11 * 32, 8, 20 * 32)
    block.position = block.world_position
    m.blocks.append(gbx.Block("A", (3, 4, 5), direction, position=(1, 2, 3)))
    for free in saved(m).blocks[1::3]:
        assert (free.grid_coord, free.direction, free.is_ghost) == ((-1, 0, -1), 0, False)
        assert (free.rotation, free.world_position) == (pytest.approx((turns * math.pi, 0, 0)), free.position)
    block.position = None
    assert (block.grid_coord, block.direction, saved(m).blocks[1].is_free) == ((11, 9, 20), direction, False)


def test_a_new_macroblock_number_gets_its_record():
    m = gbx.load(modern())
    m.blocks[1].macroblock = 12
    assert [one.number for one in chunks_of(m.raw)[0x69].macroblocks] == [9, 12]


def test_blocks_and_items_stay_live_through_an_edit_of_the_tree():
    m = gbx.load(modern())
    blocks, first, free, item = m.blocks, m.blocks[0], m.blocks[3], m.items[2]
    with m.edit() as tree:
        nodes = chunks_of(tree)[0x1F].block_list.blocks
        nodes[3].name = "Renamed"
        nodes[:] = [nodes[3], nodes[1], nodes[1]]
    free.lightmap_quality, item.scale = "low", 2
    blocks.append(first)
    again = saved(m)
    expected = [("Renamed", "red"), ("Sign", "green"), ("Sign", "green"), ("Start", "white")]
    assert [(one.name, one.color) for one in again.blocks] == expected
    assert (again.blocks[0].position, again.blocks[0].lightmap_quality) == ((100, 20, 300), "low")
    assert (again.items[2].scale, chunks_of(again.raw)[0x40].content.target_blocks) == (2, [1, -1])


@each_corpus_file("gbx")
def test_what_is_derived_is_what_real_maps_store(name):
    m = gbx.load(corpus_path("gbx", name))
    stored = [one for one in m.waypoints() if one.waypoint and isinstance(one, gbx.Block)]
    with_cells = [one for one in m.items if one.cell != (255, 255, 255)]
    m.blocks.extend(blocks := [gbx.Block(one.name) for one in stored])
    m.items.extend(items := [gbx.Item(one.model, one.position) for one in with_cells])
    assert all(one.waypoint for one in blocks)
    heights = Counter(new.cell.y - old.cell.y for new, old in zip(items, with_cells, strict=True))
    assert len(items) < 4 or heights[0] > 0.8 * len(items)
    free = {(one.grid_coord, one.direction, one.is_ghost) for one in m.blocks[:2000] if one.is_free}
    assert free <= {((-1, 0, -1), 0, False)}


@pytest.mark.parametrize("name", ["mp4-testmap.Map.Gbx", "tm2020-niepodlegli-ft-mime.Map.Gbx"])
def test_an_embedded_model_gets_the_author_that_real_ones_have(name):
    def origins(members):
        return [
            (one.author, one._node.collection.value) if isinstance(one, gbx.Item) else one._node.author.value
            for one in members
        ]

    m = gbx.load(corpus_path("gbx", name))
    for members, cls in ((m.blocks, gbx.Block), (m.items, gbx.Item)):
        real = list({one._model: one for one in members if m._node.archive.file_of(one._model)}.values())
        members.extend(new := [cls(one._model) for one in real])
        members.extend(renamed := [cls("Flag") for _ in real])
        for one, like in zip(renamed, real, strict=True):
            setattr(one, cls._name_field, like._model)
        assert real and origins(new) == origins(renamed) == origins(real)
    renamed[0].model = "Flag"
    assert renamed[0].author == "Nadeo"


def test_a_variant_is_the_low_bits_of_the_flags():
    m = gbx.load(forever())
    m.blocks[0].variant, m.keep_validation = 5, True
    m.blocks.append(gbx.Block("StadiumRoadMain", (1, 2, 3), variant=3))
    assert u8(0, 5, 1, 6) + u32(0x1005) in m.to_bytes() and u8(0, 1, 2, 3) + u32(3) in m.to_bytes()
    assert (m.blocks[0].to_dict()["variant"], list(m.blocks.columns()["variant"])) == (5, [5, 0, 0, 0, 3])
    assert "variant" in str(mapksy.diff(gbx.load(forever()), m)[0])
    with pytest.raises(mapksy.WriteError, match=r"variant: 64 does not fit: .* 0 to 63"):
        m.blocks[0].variant = 64


def test_counting_and_tabulating_build_no_objects():
    m = gbx.load(modern())
    assert (m.summary()["blocks"], len(m.items), len(m.blocks.columns()["name"])) == (4, 3, 4)
    assert m.dependencies and m.to_bytes() == modern() and not m._elements.opened


@pytest.mark.parametrize(
    ("members", "at", "name", "value", "is_driven"),
    [
        ("blocks", 1, "name", "Other", True),
        ("blocks", 1, "direction", 0, True),
        ("blocks", 1, "variant", 1, True),
        ("blocks", 0, "waypoint", "Goal", True),
        ("blocks", 3, "rotation", (1, 0, 0), True),
        ("items", 0, "position", (10, 8, 20.5), True),
        ("items", 0, "scale", 2, True),
        ("blocks", 0, "color", "black", False),
        ("blocks", 0, "skin", gbx.Skin(gbx.FileRef("a.dds")), False),
        ("items", 0, "skin", gbx.Skin(gbx.FileRef("a.dds")), False),
        ("baked_blocks", 0, "direction", 1, False),
    ],
)
def test_only_what_is_driven_changes_the_track(members, at, name, value, is_driven):
    m = gbx.load(modern())
    one = getattr(m, members)[at]
    before = getattr(one, name)
    m.blocks.reverse(), m.items.reverse()
    setattr(one, name, value)
    assert bool(m._elements.track_changes()) == is_driven
    with m.edit():
        pass
    assert bool(m._elements.track_changes()) == is_driven
    setattr(one, name, before)
    assert not m._elements.track_changes()


def test_two_blocks_that_trade_places_change_the_track():
    m = gbx.load(modern())
    m.blocks[0].coord, m.blocks[1].coord = m.blocks[1].coord, m.blocks[0].coord
    assert m._elements.track_changes()


@each_corpus_file("gbx")
def test_a_map_whose_lists_were_opened_saves_the_same_bytes(name):
    m = gbx.load(path := corpus_path("gbx", name))
    for members in (m.blocks, m.baked_blocks, m.items, m.unlimiter_blocks):
        iter(members)
    assert (m.to_bytes(), m._elements.track_changes()) == (path.read_bytes(), {})


def test_the_variants_of_a_forever_road_are_open_where_real_neighbours_are():
    """The manual's table. Side 0 is ahead, and each further side is a quarter turn on."""
    steps = [(0, 0, 1), (-1, 0, 0), (0, 0, -1), (1, 0, 0)]
    open_sides = {0: set(), 1: {0}, 2: {0, 1}, 3: {0, 2}, 4: {0, 1, 2}, 5: {0, 1, 2, 3}}
    verdicts = Counter()
    for path in corpus_path("gbx").glob("tm[fun]-*"):
        roads = {one.grid_coord: one for one in gbx.load(path).blocks if one.name == "StadiumRoadMain"}
        for cell, one in roads.items():
            for side in open_sides[one.variant]:
                if other := roads.get(cell + steps[way := (one.direction + side) % 4]):
                    verdicts[(way + 2 - other.direction) % 4 in open_sides[other.variant]] += 1
    assert verdicts[True] > 100 and not verdicts[False]


def test_a_placement_is_found_by_its_row_in_a_long_list():
    column = [at.to_bytes(24, "little") if at % 3 else None for at in range(700)]
    placements = Placements.of(column)
    assert [placements[row] for row in range(700)] == column
